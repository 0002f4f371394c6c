import type { ResourceGraph, ResourceMeta } from '../configuration/resources.ts'
import { describeLack } from '../explain/lack.ts'
import { type Address, addressesOf, blockOf, covers, isData, typeOf } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import type { Deferred, Phase } from '../model/report.ts'
import type { PlanValues } from '../terraform/plan-json.ts'
import { type Blocker, merged } from './blockers/blocker.ts'

/** What is known of the resources: how they are written, and what values the latest whole plan gives them. */
export interface Resources {
  resources: ResourceGraph
  planValues: PlanValues
}

/** All that is known after a blocked plan. */
export interface PlanFacts extends Resources {
  blockers: readonly Blocker[]
  /** What the failed plan could still plan. */
  changes: readonly Change[]
  /** Addresses that this run has applied, or has tried to plan in vain. Choosing one again is no progress. */
  attempted: ReadonlySet<Address>
  /** The applied addresses that may bring a kind, at once or in time. */
  installed: ReadonlySet<Address>
  targets: readonly Address[]
  allowEarlyDestroy: readonly Address[]
}

export interface PlanAnalysis extends PlanFacts {
  /** Providers whose configuration depends on a pending change. What a plan says of their resources is false. */
  changingProviders: ReadonlySet<string>
  /** The blocks that cannot be planned yet, each with its reason. */
  deferred: ReadonlyMap<Address, string>
}

/** The traits of a resource's block. One whose block has gone has the default provider of its type. */
export function metaOf({ blocks }: ResourceGraph, address: Address): ResourceMeta {
  const known = blocks.get(blockOf(address))
  if (known) return known
  const type = typeOf(address).split('_')[0] ?? ''
  const none = { hasProvisioner: false, hasDestroyProvisioner: false, createBeforeDestroy: false, volatile: false }
  return { ...none, provider: { id: `provider.${type}`, type }, triggers: [] }
}

export const hasPendingProviderConfig = ({ resources, changingProviders }: PlanAnalysis, address: Address): boolean =>
  changingProviders.has(metaOf(resources, address).provider.id)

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

function deferredBlocks(facts: PlanFacts, changingProviders: ReadonlySet<string>): Map<Address, string> {
  const { resources } = facts
  const blockers = merged(facts.blockers)
  const reasons = new Map<Address, string>()
  const defer = (block: Address, reason: string): void => void (reasons.has(block) || reasons.set(block, reason))
  for (const blocker of blockers)
    for (const address of blocker.addresses) defer(blockOf(address), `needs ${describeLack(blocker)}`)
  for (const blocker of blockers)
    for (const node of resources.graph.downstream(blocker.addresses.map(blockOf)))
      if (resources.blocks.has(node) && !isData(node))
        defer(node, `depends on a resource that needs ${describeLack(blocker)}`)
  // A resource of a changing provider may show no change now, and one later.
  for (const block of [...resources.blocks.keys(), ...facts.changes.map(({ address }) => blockOf(address))])
    if (changingProviders.has(metaOf(resources, block).provider.id) && !isData(block))
      defer(block, 'has a provider whose configuration is changing')
  const bounded = inBounds(facts)
  return new Map([...reasons].filter(([block]) => bounded(block) || !resources.blocks.has(block)))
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

/** A phase of these changes, with what it leaves for later. */
export function describePhase(
  analysis: PlanAnalysis,
  changes: readonly Change[],
  alsoHeld: readonly Change[] = [],
): Phase {
  const taken = new Set(addressesOf(changes))
  const waiting = believedChanges(analysis).filter(({ address }) => !taken.has(address))
  const listed = new Set(addressesOf(waiting))
  const deferred = [...analysis.deferred].map(([address, reason]): Deferred => ({ address, reason }))
  return {
    changes: [...changes],
    held: [...waiting, ...alsoHeld.filter(({ address }) => !listed.has(address))],
    deferred,
  }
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
