// Which Kubernetes objects each address holds, before a plan and after it.
import { type Address, isData, typeOf } from '../model/address.ts'
import { type Change, destroys } from '../model/change.ts'
import { isHook, isKept, type StreamObject } from '../model/chart.ts'
import { groupBy } from '../model/collections.ts'
import { textAt, type Values, valueAt } from '../model/instance.ts'
import { clusterObject, isBuiltIn, isCrd, isRelease, type ObjectRef, objectKey } from '../model/object.ts'
import type { Contents } from './analysis.ts'
import type { KnownKind } from './blockers/spelling.ts'

export interface Holding {
  address: Address
  object: ObjectRef
  /** Where it goes if it names no namespace and its kind has them. */
  defaultNamespace?: string
  /** The kind that it declares, if it is a CRD. The `kind` is empty if only the CRD's name is known. */
  declares?: KnownKind
}

/** These edit an object that something else owns. */
const EDITORS = /^kubernetes_(.*_data|labels|annotations|env|node_taint|default_service_account.*)$/

/** A release counts as an object too: two addresses may name the same one. */
const RELEASE = { group: 'helm.sh', kind: 'release' }

export const isReleaseItself = ({ group, kind }: ObjectRef): boolean => group === RELEASE.group && kind === RELEASE.kind

/** Reads `spec.names.kind` from YAML or JSON without parsing it, as a CRD may be a megabyte long. */
function kindIn(text: string): string | undefined {
  const block = /^( {1,4})"?names"?:[ \t]*\r?\n(?:\1[ -].*\r?\n)*?\1 +"?kind"?: *["']?(\w+)/m.exec(text)?.[2]
  return block ?? /\bnames"?:\s*\{[^{}]*?\bkind"?:\s*["']?(\w+)/.exec(text)?.[1]
}

function declaredKind(object: ObjectRef, kind: () => string | undefined): KnownKind | undefined {
  if (!isCrd(object)) return undefined
  const [plural = '', ...group] = object.name.split('.')
  return { group: group.join('.'), plural, kind: kind() ?? '' }
}

export const kindOfCrd = (crd: StreamObject): KnownKind | undefined =>
  declaredKind(crd, () => kindIn(crd.text) ?? textAt(crd.body(), 'spec', 'names', 'kind'))

function holdings(address: Address, values: Values | undefined, inChart: readonly StreamObject[] = []): Holding[] {
  if (!values || isData(address) || EDITORS.test(typeOf(address))) return []
  if (isRelease(address)) {
    const [name = '', namespace] = [textAt(values, 'name'), textAt(values, 'namespace')]
    return [
      { address, object: { ...RELEASE, name, namespace } },
      ...inChart.map((object) => ({ address, object, defaultNamespace: namespace, declares: kindOfCrd(object) })),
    ]
  }
  const object = clusterObject(address, values)
  const kind = (): string | undefined =>
    textAt(valueAt(values, 'manifest', 'spec'), 'names', 'kind') ?? kindIn(textAt(values, 'yaml_body_parsed') ?? '')
  return object?.name ? [{ address, object, declares: declaredKind(object, kind) }] : []
}

export const valuesBefore = ({ planValues }: Contents, address: Address): Values | undefined =>
  planValues.planned.get(address)?.before ?? planValues.stored.get(address)?.values

export const heldBefore = (contents: Contents, address: Address): Holding[] =>
  holdings(address, valuesBefore(contents, address), contents.charts.installed.get(address)?.objects)

/** An instance that the plan did not reach stays as state has it. */
export function heldAfter(contents: Contents, address: Address): Holding[] {
  const planned = contents.planValues.planned.get(address)
  if (!planned) return heldBefore(contents, address)
  const templated = contents.charts.planned.get(address)?.objects.filter((object) => !isHook(object))
  return holdings(address, planned.after, templated)
}

/** The kinds whose CRDs an address will install or upgrade. */
export function declaredKinds(contents: Contents, address: Address): KnownKind[] {
  const chart = contents.charts.planned.get(address)
  const isNew = contents.planValues.planned.get(address)?.before === undefined
  if (chart) return [...chart.objects, ...(isNew ? chart.crds : [])].flatMap((object) => kindOfCrd(object) ?? [])
  return contents.planValues.planned.has(address)
    ? heldAfter(contents, address).flatMap(({ declares }) => declares ?? [])
    : []
}

export const isOfKind = (object: Pick<ObjectRef, 'group' | 'kind'>, { group, kind }: KnownKind): boolean =>
  object.group === group && (object.kind === kind || kind === '')

const nameKey = ({ object }: Holding): string => objectKey({ ...object, namespace: undefined })

/** A custom kind's scope is not known here, so two of its objects that name no namespace are the same. */
const isSameObject = (a: Holding, b: Holding): boolean =>
  objectKey(a.object, a.defaultNamespace) === objectKey(b.object, b.defaultNamespace) ||
  (!isBuiltIn(a.object) && !a.object.namespace && !b.object.namespace)

/** Gives, for any holding, those of `all` that are of the same object. */
export function lookUpIn(all: readonly Holding[]): (holding: Holding) => Holding[] {
  const byName = groupBy(all, nameKey)
  return (holding) => (byName.get(nameKey(holding)) ?? []).filter((other) => isSameObject(holding, other))
}

/** The objects that a change deletes from the cluster, even if it then creates them again. */
export function deletedBy(contents: Contents, change: Change): Holding[] {
  const { address, action } = change
  const upgraded = action === 'update' && contents.charts.planned.get(address)?.exact
  if (!(destroys(change) || upgraded) || valuesBefore(contents, address)?.apply_only === true) return []
  // The delete of a deposed object shares its address with an instance that stays.
  if (action === 'delete' && contents.planValues.planned.get(address)?.after) return []
  const kept = new Set<ObjectRef>(contents.charts.installed.get(address)?.objects.filter(isKept))
  const staying = lookUpIn(upgraded ? heldAfter(contents, address) : [])
  return heldBefore(contents, address).filter((holding) => !kept.has(holding.object) && staying(holding).length === 0)
}
