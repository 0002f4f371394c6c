import { type Address, typeOf } from '../../model/address.ts'
import type { Change } from '../../model/change.ts'
import { clusterObject, isManifest, type ObjectRef } from '../../model/object.ts'
import type { PlanAnalysis } from '../analysis.ts'
import { heldAfter } from '../objects.ts'

const NEIGHBOURS = /^(namespace|secret|configmap|serviceaccount)$/i

/** Whether its resource type could manage a namespace, Secret, ConfigMap or service account. */
export const mayBeNeighbour = (address: Address): boolean =>
  isManifest(address) || /^kubernetes_(namespace|secret|config_map|service_account)(_v1)?$/.test(typeOf(address))

/** The names that the members of a phase use, in their values and in their charts. */
function namesIn({ planValues, charts }: PlanAnalysis, members: readonly Change[]): Set<string> {
  const texts = members.flatMap(({ address }) => {
    const values = planValues.planned.get(address)?.after
    // A CRD names nothing, and its descriptions hold every word.
    if (clusterObject(address, values)?.kind === 'CustomResourceDefinition') return []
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
    const object = clusterObject(change.address, analysis.planValues.planned.get(change.address)?.after)
    return change.action === 'create' && object && NEIGHBOURS.test(object.kind) ? [{ change, object }] : []
  })
  if (candidates.length === 0) return []
  const holdings = members.flatMap(({ address }) => heldAfter(analysis, address))
  const namespaces = new Set(
    holdings.map(({ object, defaultNamespace }) => object.namespace ?? defaultNamespace ?? 'default'),
  )
  const names = namesIn(analysis, members)
  const isNamed = ({ kind, name, namespace = 'default' }: ObjectRef): boolean =>
    /^namespace$/i.test(kind) ? namespaces.has(name) : namespaces.has(namespace) && names.has(name)
  return candidates.filter(({ object }) => isNamed(object)).map(({ change }) => change)
}
