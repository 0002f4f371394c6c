import { metaOf, type ResourceGraph } from '../configuration/resources.ts'
import { type Address, blockOf, covers, isData } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import type { Contents } from '../objects/owned.ts'
import { type Blocker, merged } from './blockers/blocker.ts'

export { metaOf }

/** What is known of the resources: how they are written, what they hold, and where. */
export interface Resources extends Contents {
  resources: ResourceGraph
  /** The API server of each provider, by its id, where that matters and is known. */
  servers: ReadonlyMap<string, string>
}

/** All that is known after a blocked plan. */
export interface PlanFacts extends Resources {
  blockers: readonly Blocker[]
  /** What the failed plan could still plan. */
  changes: readonly Change[]
  /** The changes of the deferred resources, from a complete preview. */
  previewed?: readonly Change[]
  /** Addresses that this run has applied, or whose targeted plan held nothing to apply. Choosing one again is no progress. */
  attempted: ReadonlySet<Address>
  /** The applied addresses that may bring a kind, at once or in time. */
  installed: ReadonlySet<Address>
  targets: readonly Address[]
  allowEarlyDestroy: readonly Address[]
}

/** Why a block cannot be planned yet. With no blocker at all, its provider's configuration is changing. */
export interface Deferral {
  own: Blocker[]
  upstream: Blocker[]
}

export interface PlanAnalysis extends PlanFacts {
  /** Providers whose configuration depends on a pending change. What a plan says of their resources is false. */
  changingProviders: ReadonlySet<string>
  deferred: ReadonlyMap<Address, Deferral>
}

export const hasPendingProviderConfig = ({ resources, changingProviders }: PlanAnalysis, address: Address): boolean =>
  changingProviders.has(metaOf(resources, address).provider.id)

/** Two providers count as one cluster's unless their servers are known to differ. */
export function onSameCluster(
  { resources, servers }: Pick<Resources, 'resources' | 'servers'>,
  ...addresses: [Address, Address]
): boolean {
  const [first, second] = addresses.map((address) => servers.get(metaOf(resources, address).provider.id))
  return first === undefined || second === undefined || first === second
}

/** The changes that can be shown as held. A delete follows from the configuration, whatever its provider thinks. */
export const believedChanges = (analysis: PlanAnalysis): Change[] =>
  analysis.changes.filter(({ address, action }) => action === 'delete' || !hasPendingProviderConfig(analysis, address))

/** Moves, imports and removals from state alter no value that anything else reads. */
export const altersValues = ({ action }: Change): boolean => ['create', 'update', 'replace', 'delete'].includes(action)

/** The blocks that the user's targets let the engine plan. */
function inBounds({ resources, targets }: PlanFacts): (block: Address) => boolean {
  if (targets.length === 0) return () => true
  const targeted = [...resources.blocks.keys()].filter((block) =>
    targets.some((target) => covers(blockOf(target), block)),
  )
  const blocks = new Set([...targeted, ...resources.graph.upstream(targeted)])
  return (block) => blocks.has(block)
}

function deferredBlocks(facts: PlanFacts, changingProviders: ReadonlySet<string>): Map<Address, Deferral> {
  const { resources } = facts
  const deferred = new Map<Address, Deferral>()
  const defer = (block: Address): Deferral => {
    const deferral = deferred.get(block) ?? { own: [], upstream: [] }
    deferred.set(block, deferral)
    return deferral
  }
  const blockers = merged(facts.blockers)
  for (const blocker of blockers)
    for (const block of new Set(blocker.addresses.map(blockOf))) defer(block).own.push(blocker)
  for (const blocker of blockers)
    for (const node of resources.graph.downstream(blocker.addresses.map(blockOf)))
      if (resources.blocks.has(node) && !isData(node)) defer(node).upstream.push(blocker)
  // A resource of a changing provider may show no change now, and one later.
  for (const block of [...resources.blocks.keys(), ...facts.changes.map(({ address }) => blockOf(address))])
    if (changingProviders.has(metaOf(resources, block).provider.id) && !isData(block)) defer(block)
  const bounded = inBounds(facts)
  return new Map([...deferred].filter(([block]) => bounded(block) || !resources.blocks.has(block)))
}

export function analysisOf(facts: PlanFacts): PlanAnalysis {
  const { resources, changes, attempted } = facts
  const pending = changes.filter((change) => altersValues(change) && !attempted.has(change.address))
  const affected = resources.graph.downstream(pending.map(({ address }) => blockOf(address)))
  const known = [
    ...resources.blocks.keys(),
    ...changes.map(({ address }) => address),
    ...facts.blockers.flatMap(({ addresses }) => addresses),
  ]
  const providers = known.map((address) => metaOf(resources, address).provider.id)
  const changingProviders = new Set(providers.filter((id) => affected.has(id)))
  return { ...facts, changingProviders, deferred: deferredBlocks(facts, changingProviders) }
}

/** Connection errors that no change of this run, made or pending, can account for: credentials are missing. */
export function unexplained(
  { blockers, resources, changingProviders }: PlanAnalysis,
  applied: Iterable<Address>,
): Blocker[] {
  const reconfigured = resources.graph.downstream([...applied].map(blockOf))
  const explained = (address: Address): boolean => {
    const { id } = metaOf(resources, address).provider
    return changingProviders.has(id) || reconfigured.has(id)
  }
  return blockers.filter(({ cause, addresses }) => cause === 'provider' && !addresses.some(explained))
}
