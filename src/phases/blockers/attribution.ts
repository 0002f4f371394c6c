import type { Configuration } from '../../configuration/configuration.ts'
import { talksToCluster } from '../../configuration/providers.ts'
import type { ResourceGraph } from '../../configuration/resources.ts'
import { type Address, addressesOf, blockOf, isData } from '../../model/address.ts'
import type { Location } from '../../model/failure.ts'
import type { Instance } from '../../model/instance.ts'
import { manifestObject, needsSchema } from '../../model/resource-types.ts'
import type { PlanValues } from '../../terraform/plan-json.ts'
import type { Blocker, BlockerOf } from './blocker.ts'

export interface Evidence {
  resources: ResourceGraph
  configuration: Pick<Configuration, 'blocksAt'>
  planValues: PlanValues
  /** From `state pull`; needed only for stale state, which the plan cannot read. */
  state: readonly Instance[]
}

/** The resources that an error in a block stops: the block's own, a module's contents, or a provider's users. */
function stoppedAt(location: Location, { resources, configuration }: Evidence): Address[] {
  return configuration.blocksAt(location).flatMap(([address, { type }]) => {
    if (resources.blocks.has(address)) return [address]
    const holds = ([block, { provider }]: [Address, { provider: { id: string } }]): boolean =>
      type === 'provider' ? provider.id === address : block.startsWith(`${address}.`)
    return [...resources.blocks].filter(holds).map(([block]) => block)
  })
}

/** Of these, the ones that did not plan although nothing else among them stood in their way. */
function firstToFail(addresses: readonly Address[], named: readonly Address[], { graph }: ResourceGraph): Address[] {
  const hidden = graph.downstream([...addresses, ...named].map(blockOf))
  const explained = new Set(named.map(blockOf))
  return addresses.filter((address) => !hidden.has(blockOf(address)) && !explained.has(blockOf(address)))
}

/** One blocker for each object in state that a stale-state error may be about. */
function staleObjects(
  blocker: BlockerOf<'stale'>,
  named: readonly Address[],
  { state, planValues, resources }: Evidence,
): Blocker[] {
  const objects = state.flatMap(({ address, values }) => {
    const object = planValues.planned.has(address) ? undefined : manifestObject(address, values)
    return object ? [{ address, object }] : []
  })
  const suspects = new Set(
    blocker.addresses.length > 0 ? blocker.addresses : firstToFail(addressesOf(objects), named, resources),
  )
  const { type } = blocker
  const found = objects.filter(({ address, object }) =>
    type ? object.kind === type.kind && object.group === type.group : suspects.has(address),
  )
  return found.length > 0
    ? found.map(({ address, object }) => ({ ...blocker, addresses: [address], type: object, object }))
    : [blocker]
}

/** Gives addresses to the blockers that the engine reported without one. */
export function attribute(blockers: readonly Blocker[], evidence: Evidence): Blocker[] {
  const { resources, planValues } = evidence
  const named = blockers.flatMap(({ cause, addresses }) => (cause === 'stale' ? [] : addresses))
  const planned = new Set([...planValues.planned.keys()].map(blockOf))
  const unplanned = [...resources.blocks].filter(([block]) => !planned.has(block) && !isData(block))
  return blockers.flatMap((blocker) => {
    if (blocker.cause === 'stale') return staleObjects(blocker, named, evidence)
    if (blocker.addresses.length > 0) return [blocker]
    const { location } = blocker.diagnostic
    const placed = location ? stoppedAt(location, evidence) : []
    if (placed.length > 0) return [{ ...blocker, addresses: placed }]
    const suspects = unplanned.filter(([block, { provider }]) => {
      if (blocker.cause === 'keys') return true
      return blocker.cause === 'provider' ? talksToCluster(provider) : needsSchema(block)
    })
    const blocks = suspects.map(([block]) => block)
    return [{ ...blocker, addresses: firstToFail(blocks, named, resources) }]
  })
}
