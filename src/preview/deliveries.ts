// The CRDs that a plan's changes will install or upgrade.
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

export interface Delivery extends KnownKind {
  address: Address
  /** This is the very schema that the cluster will have. */
  exact: boolean
  /** From a crds/ folder: Helm leaves a CRD that is there as it is. */
  ifMissing: boolean
  /** The length of its text, which is what parsing it costs. */
  size: number
  crd: () => Crd | undefined
}

type Parse = (stream: string) => StreamObject[]

function fromStream(
  address: Address,
  objects: readonly StreamObject[],
  exact: boolean,
  ifMissing: boolean,
): Delivery[] {
  return objects.flatMap((object) => {
    const kind = kindOfCrd(object)
    return kind
      ? [{ ...kind, address, exact, ifMissing, size: object.text.length, crd: lazy(() => crdFrom(object.body())) }]
      : []
  })
}

function deliveredBy(contents: Contents, change: Change, parse: Parse): Delivery[] {
  const { address } = change
  const chart = contents.charts.planned.get(address)
  if (chart)
    return [
      ...fromStream(address, chart.objects, chart.exact, false),
      ...fromStream(address, creates(change) ? chart.crds : [], chart.exact, true),
    ]
  const { after, unknown } = contents.planValues.planned.get(address) ?? {}
  if (!isCrd(manifestObject(address, after))) return []
  const body = textAt(after, 'yaml_body')
  if (body) return fromStream(address, parse(body).slice(0, 1), true, false)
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

export const deliveriesOf = (contents: Contents, changes: readonly Change[], parse: Parse): Delivery[] =>
  changes
    .filter((change) => altersValues(change) && change.action !== 'delete')
    .flatMap((change) => deliveredBy(contents, change, parse))
