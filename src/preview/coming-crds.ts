// The CRDs that a plan's changes will install or upgrade.
import { objectsIn } from '../documents/objects.ts'
import type { Address } from '../model/address.ts'
import { type Change, creates } from '../model/change.ts'
import type { StreamObject } from '../model/chart.ts'
import { lazy } from '../model/collections.ts'
import { hasUnknown, textAt, valueAt } from '../model/instance.ts'
import { kindOfCrd } from '../model/kinds.ts'
import { isCrd } from '../model/object.ts'
import { manifestObject } from '../model/resource-types.ts'
import { type Contents, declaredKinds } from '../objects/owned.ts'
import { altersValues } from '../phases/analysis.ts'
import type { KnownKind } from '../phases/blockers/spelling.ts'
import { type Crd, crdFrom } from './crd.ts'

export interface ComingCrd extends KnownKind {
  address: Address
  /** This is the very schema that the cluster will have. */
  exact: boolean
  /** From a crds/ folder: Helm leaves a CRD that is there as it is. */
  ifMissing: boolean
  /** The length of its text, which is what parsing it costs. */
  size: number
  crd: () => Crd | undefined
}

function fromStream(
  address: Address,
  objects: readonly StreamObject[],
  exact: boolean,
  ifMissing: boolean,
): ComingCrd[] {
  return objects.flatMap((object) => {
    const kind = kindOfCrd(object)
    return kind
      ? [{ ...kind, address, exact, ifMissing, size: object.text.length, crd: lazy(() => crdFrom(object.body())) }]
      : []
  })
}

function broughtBy(contents: Contents, change: Change): ComingCrd[] {
  const { address } = change
  const chart = contents.charts.planned.get(address)
  if (chart) {
    const upgraded = new Set(chart.changes.filter(({ writer }) => writer === 'server-side').map(({ ref }) => ref.name))
    const fresh = chart.crds.filter(({ name }) => upgraded.has(name))
    const left = creates(change) ? chart.crds.filter(({ name }) => !upgraded.has(name)) : []
    return [
      ...fromStream(address, [...chart.objects, ...fresh], chart.exact, false),
      ...fromStream(address, left, chart.exact, true),
    ]
  }
  const { after, unknown } = contents.planValues.planned.get(address) ?? {}
  if (!isCrd(manifestObject(address, after))) return []
  const body = textAt(after, 'yaml_body')
  if (body) return fromStream(address, objectsIn(body).slice(0, 1), true, false)
  const exact = !hasUnknown(valueAt(unknown, 'manifest', 'spec'))
  return declaredKinds(contents, address).map((kind) => ({
    ...kind,
    address,
    exact,
    ifMissing: false,
    size: 0,
    crd: lazy(() => crdFrom(after?.manifest)),
  }))
}

export const comingCrdsOf = (contents: Contents, changes: readonly Change[]): ComingCrd[] =>
  changes
    .filter((change) => altersValues(change) && change.action !== 'delete')
    .flatMap((change) => broughtBy(contents, change))
