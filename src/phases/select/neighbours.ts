import type { Address } from '../../model/address.ts'
import type { Change } from '../../model/change.ts'
import type { ObjectRef } from '../../model/object.ts'
import { isManifest, objectOf, typedKind } from '../../model/resource-types.ts'
import { ownedAfter } from '../../objects/owned.ts'
import { recordAfter } from '../../objects/records.ts'
import type { PlanAnalysis } from '../analysis.ts'

const NEIGHBOURS = /^(Namespace|Secret|ConfigMap|ServiceAccount)$/

/** Whether its resource type could manage a namespace, Secret, ConfigMap or service account. */
export const mayBeNeighbour = (address: Address): boolean =>
  isManifest(address) || NEIGHBOURS.test(typedKind(address)?.kind ?? '')

/** The names that the members of a phase use, in their values and in their charts. */
function namesIn({ planValues, charts }: PlanAnalysis, members: readonly Change[]): Set<string> {
  const texts = members.flatMap(({ address }) => {
    const values = planValues.planned.get(address)?.after
    // A CRD names nothing, and its descriptions hold every word.
    if (objectOf(address, values)?.kind === 'CustomResourceDefinition') return []
    const objects = charts.planned.get(address)?.objects.filter(({ kind }) => kind !== 'CustomResourceDefinition') ?? []
    return [JSON.stringify(values ?? {}).replaceAll('\\n', ' '), ...objects.map(({ text }) => text)]
  })
  return new Set(texts.flatMap((text) => text.match(/[a-z0-9][a-z0-9.-]*/g) ?? []))
}

/** The creates of the namespaces that a phase puts objects in, and of the Secrets, ConfigMaps and accounts it names. */
export function namedNeighbours(
  analysis: PlanAnalysis,
  members: readonly Change[],
  others: readonly Change[],
): Change[] {
  const candidates = others.flatMap((change) => {
    const object = objectOf(change.address, analysis.planValues.planned.get(change.address)?.after)
    return change.action === 'create' && object && NEIGHBOURS.test(object.kind) ? [{ change, object }] : []
  })
  if (candidates.length === 0) return []
  const owned = members.flatMap(({ address }) => [...recordAfter(analysis, address), ...ownedAfter(analysis, address)])
  const namespaces = new Set(owned.map(({ ref }) => ref.namespace ?? 'default'))
  const names = namesIn(analysis, members)
  const isNamed = ({ kind, name, namespace = 'default' }: ObjectRef): boolean =>
    kind === 'Namespace' ? namespaces.has(name) : namespaces.has(namespace) && names.has(name)
  return candidates.filter(({ object }) => isNamed(object)).map(({ change }) => change)
}
