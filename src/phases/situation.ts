import type { Layout, Traits } from '../configuration/layout.ts'
import { type Address, addressesOf, blockOf, covers, isData, typeOf } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import type { Deferred, Phase } from '../model/report.ts'
import type { PlanDetails } from '../terraform/plan-json.ts'
import { type Blocker, lack, merged } from './blockers.ts'

/** What is known of the resources: how they are written, and what values the latest whole plan gives them. */
export interface Known {
  layout: Layout
  details: PlanDetails
}

/** All that is known after a blocked plan. */
export interface Facts extends Known {
  blockers: readonly Blocker[]
  /** What the failed plan could still plan. */
  changes: readonly Change[]
  /** Addresses that this run has applied, or has tried to plan in vain. Choosing one again is no progress. */
  spent: ReadonlySet<Address>
  /** The applied addresses that may bring a kind, at once or in time. */
  installed: ReadonlySet<Address>
  targets: readonly Address[]
  allowEarlyDestroy: readonly Address[]
}

export interface Situation extends Facts {
  /** Providers whose configuration depends on a pending change. What a plan says of their resources is false. */
  changingProviders: ReadonlySet<string>
  /** The blocks that cannot be planned yet, each with its reason. */
  deferred: ReadonlyMap<Address, string>
}

/** The traits of a resource's block. One whose block has gone has the default provider of its type. */
export function traitsOf({ blocks }: Layout, address: Address): Traits {
  const known = blocks.get(blockOf(address))
  if (known) return known
  const type = typeOf(address).split('_')[0] ?? ''
  const none = { hasProvisioner: false, hasDestroyProvisioner: false, createBeforeDestroy: false, volatile: false }
  return { ...none, provider: { id: `provider.${type}`, type }, triggers: [] }
}

export const isUnsettled = ({ layout, changingProviders }: Situation, address: Address): boolean =>
  changingProviders.has(traitsOf(layout, address).provider.id)

/** The changes that can be shown as held. A delete follows from the configuration, whatever its provider thinks. */
export const believedChanges = (situation: Situation): Change[] =>
  situation.changes.filter(({ address, action }) => action === 'delete' || !isUnsettled(situation, address))

/** Moves, imports and removals from state alter no value that anything else reads. */
export const altersValues = ({ action }: Change): boolean => ['create', 'update', 'replace', 'delete'].includes(action)

/** The blocks that the user's targets let the engine plan. */
function inBounds({ layout, targets }: Facts): (block: Address) => boolean {
  if (targets.length === 0) return () => true
  const targeted = [...layout.blocks.keys()].filter((block) => targets.some((target) => covers(blockOf(target), block)))
  const blocks = new Set([...targeted, ...layout.graph.upstream(targeted)])
  return (block) => blocks.has(block)
}

function deferredBlocks(facts: Facts, changingProviders: ReadonlySet<string>): Map<Address, string> {
  const { layout } = facts
  const blockers = merged(facts.blockers)
  const reasons = new Map<Address, string>()
  const defer = (block: Address, reason: string): void => void (reasons.has(block) || reasons.set(block, reason))
  for (const blocker of blockers)
    for (const address of blocker.addresses) defer(blockOf(address), `needs ${lack(blocker)}`)
  for (const blocker of blockers)
    for (const node of layout.graph.downstream(blocker.addresses.map(blockOf)))
      if (layout.blocks.has(node) && !isData(node)) defer(node, `depends on a resource that needs ${lack(blocker)}`)
  // A resource of a changing provider may show no change now, and one later.
  for (const block of [...layout.blocks.keys(), ...facts.changes.map(({ address }) => blockOf(address))])
    if (changingProviders.has(traitsOf(layout, block).provider.id) && !isData(block))
      defer(block, 'has a provider whose configuration is changing')
  const bounded = inBounds(facts)
  return new Map([...reasons].filter(([block]) => bounded(block) || !layout.blocks.has(block)))
}

export function situationOf(facts: Facts): Situation {
  const { layout, changes, spent } = facts
  const pending = changes.filter((change) => altersValues(change) && !spent.has(change.address))
  const affected = layout.graph.downstream(pending.map(({ address }) => blockOf(address)))
  const known = [
    ...layout.blocks.keys(),
    ...changes.map(({ address }) => address),
    ...facts.blockers.flatMap(({ addresses }) => addresses),
  ]
  const providers = known.map((address) => traitsOf(layout, address).provider.id)
  const changingProviders = new Set(providers.filter((id) => affected.has(id)))
  return { ...facts, changingProviders, deferred: deferredBlocks(facts, changingProviders) }
}

/** A phase of these changes, with what it leaves for later. */
export function describePhase(
  situation: Situation,
  changes: readonly Change[],
  alsoHeld: readonly Change[] = [],
): Phase {
  const taken = new Set(addressesOf(changes))
  const waiting = believedChanges(situation).filter(({ address }) => !taken.has(address))
  const listed = new Set(addressesOf(waiting))
  const deferred = [...situation.deferred].map(([address, reason]): Deferred => ({ address, reason }))
  return {
    changes: [...changes],
    held: [...waiting, ...alsoHeld.filter(({ address }) => !listed.has(address))],
    deferred,
  }
}

/** Connection errors that no change of this run, made or pending, can account for: credentials are missing. */
export function unexplained({ blockers, layout, changingProviders }: Situation, applied: Iterable<Address>): Blocker[] {
  const reconfigured = layout.graph.downstream([...applied].map(blockOf))
  const explained = (address: Address): boolean => {
    const { id } = traitsOf(layout, address).provider
    return changingProviders.has(id) || reconfigured.has(id)
  }
  return blockers.filter(({ cause, addresses }) => cause === 'provider' && !addresses.some(explained))
}
