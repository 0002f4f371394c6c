// Which Kubernetes objects each address owns, before a plan and after it.
import { objectsIn } from '../documents/objects.ts'
import type { Address } from '../model/address.ts'
import { type Change, destroys } from '../model/change.ts'
import { type Chart, type InstalledRelease, isHook, isKept, type StreamObject } from '../model/chart.ts'
import { groupBy, lazy } from '../model/collections.ts'
import { isMap, textAt, type Values, valueAt } from '../model/instance.ts'
import { BUILT_IN_KINDS, type DefinedKind, kindOfCrd, type ScopedKind } from '../model/kinds.ts'
import { type GroupVersionKind, isBuiltIn, isCrd, type ObjectRef, sameKind } from '../model/object.ts'
import type { KubernetesObject, Writer } from '../model/object-change.ts'
import { objectOf, writerOf } from '../model/resource-types.ts'
import type { PlanValues } from '../terraform/plan-json.ts'

/** What releases hold. One that was not read, or could not be, is absent. */
export interface Charts {
  planned: ReadonlyMap<Address, Chart>
  installed: ReadonlyMap<Address, InstalledRelease>
}

export const NO_CHARTS: Charts = { planned: new Map(), installed: new Map() }

/** What a plan's instances hold, before and after it. */
export interface Contents {
  planValues: PlanValues
  charts: Charts
  /** Scopes, from discovery and from CRDs. An object of a kind that is not here keeps the namespace that it is given. */
  kinds?: readonly ScopedKind[]
}

/** An object as an address declares it: one side of an `ObjectChange`, or an object that stays as it is. */
export interface OwnedObject {
  address: Address
  ref: ObjectRef
  writer: Writer
  /** Its owner leaves it in the cluster when it goes. */
  kept: boolean
  defines?: DefinedKind
  source?: string
  /** Undefined for a typed resource, and for a body that is not known yet. */
  body(): KubernetesObject | undefined
}

export const scopeOf = ({ kinds = [] }: Pick<Contents, 'kinds'>, type: GroupVersionKind): boolean | undefined =>
  (BUILT_IN_KINDS.find((each) => sameKind(each, type)) ?? kinds.find((each) => sameKind(each, type)))?.namespaced

/** The server ignores the namespace of a kind that has none, and a provider fills in a missing one. */
function placed(contents: Contents, object: ObjectRef, defaultNamespace: string | undefined): ObjectRef {
  const { group, version, kind, name } = object
  const namespaced = scopeOf(contents, object)
  const namespace = namespaced === false ? undefined : (object.namespace ?? (namespaced ? defaultNamespace : undefined))
  return { group, version, kind, namespace, name }
}

const asObject = (value: unknown): KubernetesObject | undefined => (isMap(value) ? value : undefined)

function bodyOf(writer: Writer, values: Values): KubernetesObject | undefined {
  if (writer !== 'kubectl') return writer === 'server-side' ? asObject(values.manifest) : undefined
  const body = asObject(objectsIn(textAt(values, 'yaml_body') ?? '')[0]?.body())
  const namespace = textAt(values, 'override_namespace')
  return body && namespace ? { ...body, metadata: { ...asObject(body.metadata), namespace } } : body
}

const hasUnknownNamespace = (unknown: unknown): boolean =>
  [['override_namespace'], ['manifest', 'metadata', 'namespace'], ['metadata', 0, 'namespace']].some(
    (path) => valueAt(unknown, ...path) === true,
  )

function ofResource(
  contents: Contents,
  address: Address,
  values: Values | undefined,
  unknown?: unknown,
): OwnedObject[] {
  const [writer, object] = [writerOf(address), objectOf(address, values)]
  if (!writer || !values || !object?.name) return []
  const body = lazy(() => bodyOf(writer, values))
  return [
    {
      address,
      ref: placed(contents, object, hasUnknownNamespace(unknown) ? undefined : 'default'),
      writer,
      kept: values.apply_only === true,
      defines: kindOfCrd({ ...object, text: textAt(values, 'yaml_body_parsed') ?? '', body }),
      body,
    },
  ]
}

const ofRelease = (
  contents: Contents,
  address: Address,
  values: Values | undefined,
  objects: readonly StreamObject[] = [],
): OwnedObject[] =>
  objects.map((object) => ({
    address,
    ref: placed(contents, object, textAt(values, 'namespace')),
    writer: 'helm',
    kept: isKept(object),
    defines: kindOfCrd(object),
    source: object.source,
    body: () => asObject(object.body()),
  }))

export const valuesBefore = ({ planValues }: Pick<Contents, 'planValues'>, address: Address): Values | undefined =>
  planValues.planned.get(address)?.before ?? planValues.stored.get(address)?.values

export const everyAddress = ({ planValues }: Pick<Contents, 'planValues'>): Address[] => [
  ...new Set([...planValues.planned.keys(), ...planValues.stored.keys()]),
]

export function ownedBefore(contents: Contents, address: Address): OwnedObject[] {
  const values = valuesBefore(contents, address)
  if (writerOf(address) !== 'helm') return ofResource(contents, address, values)
  // With upgrade_install, a release that state does not hold may be installed.
  const release = values ?? contents.planValues.planned.get(address)?.after
  return ofRelease(contents, address, release, contents.charts.installed.get(address)?.objects)
}

/** The chart of a release, if its rehearsal tells which objects it holds. */
export function rehearsed({ charts }: Pick<Contents, 'charts'>, address: Address): Chart | undefined {
  const chart = charts.planned.get(address)
  const isUpgrade = charts.installed.has(address)
  return chart?.unrehearsed || (chart?.lacksValues && isUpgrade) ? undefined : chart
}

/** An instance that the plan did not reach, and a release that was not rehearsed, stay as they are. */
export function ownedAfter(contents: Contents, address: Address): OwnedObject[] {
  const planned = contents.planValues.planned.get(address)
  if (!planned) return ownedBefore(contents, address)
  if (writerOf(address) !== 'helm') return ofResource(contents, address, planned.after, planned.unknown)
  if (!planned.after) return []
  const objects = rehearsed(contents, address)?.objects.filter((object) => !isHook(object))
  if (objects) return ofRelease(contents, address, planned.after, objects)
  const [from, to] = [textAt(planned.before, 'namespace'), textAt(planned.after, 'namespace')]
  return ownedBefore(contents, address).map((object) =>
    from && object.ref.namespace === from ? { ...object, ref: { ...object.ref, namespace: to } } : object,
  )
}

/** The kinds whose CRDs an address will install or upgrade. */
export function declaredKinds(contents: Contents, address: Address): DefinedKind[] {
  const planned = contents.planValues.planned.get(address)
  if (!planned) return []
  if (writerOf(address) !== 'helm') return ownedAfter(contents, address).flatMap(({ defines }) => defines ?? [])
  const { objects = [], crds = [], changes = [] } = contents.charts.planned.get(address) ?? {}
  const written = new Set(changes.filter(({ ref }) => isCrd(ref)).map(({ ref }) => ref.name))
  const fromFolder = crds.filter(({ name }) => planned.before === undefined || written.has(name))
  return [...objects, ...fromFolder].flatMap((object) => kindOfCrd(object) ?? [])
}

/** A kind of Kubernetes itself may have moved between its groups. */
const nameKey = ({ ref }: { ref: ObjectRef }): string =>
  JSON.stringify([isBuiltIn(ref) ? '' : ref.group, ref.kind, ref.name])

/** Where the scope of a custom kind is not known, an object with no namespace may be in any. */
const inSamePlace = (a: ObjectRef, b: ObjectRef): boolean =>
  a.namespace === b.namespace || (!isBuiltIn(a) && !(a.namespace && b.namespace))

/** Gives, for any object, those of `all` that are the same one, in whatever version and through whatever resource. */
export function lookUpIn<T extends { ref: ObjectRef }>(all: readonly T[]): (object: { ref: ObjectRef }) => T[] {
  const byName = groupBy(all, nameKey)
  return (object) => (byName.get(nameKey(object)) ?? []).filter(({ ref }) => inSamePlace(object.ref, ref))
}

/** Whether a change takes an instance away. The delete of a deposed object shares its address with one that stays. */
export const removes = ({ planValues }: Pick<Contents, 'planValues'>, change: Change): boolean =>
  change.action === 'replace' || (change.action === 'delete' && !planValues.planned.get(change.address)?.after)

/** The objects that a change deletes from the cluster, even if it then creates them again. */
export function deletedBy(contents: Contents, change: Change): OwnedObject[] {
  const { address } = change
  if (destroys(change))
    return removes(contents, change) ? ownedBefore(contents, address).filter(({ kept }) => !kept) : []
  const deletes = rehearsed(contents, address)?.changes.filter(({ action }) => action === 'delete') ?? []
  const isDeleted = lookUpIn(deletes)
  return deletes.length > 0 ? ownedBefore(contents, address).filter((each) => isDeleted(each).length > 0) : []
}
