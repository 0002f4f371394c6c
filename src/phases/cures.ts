import { blockOf } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import type { Blocker } from './blockers.ts'
import { namedAfter, Rank, rank } from './installers.ts'
import { altersValues, isUnsettled, type Situation, traitsOf } from './situation.ts'

/** The changes that stand the best chance of curing one blocker. */
export interface Cure {
  changes: Change[]
  /** `all`: each one is needed. `any`: at least one is. `guess`: perhaps none is. */
  need: 'all' | 'any' | 'guess'
}

export const freshChanges = ({ changes, spent }: Situation): Change[] =>
  changes.filter(({ address }) => !spent.has(address))

/** The fresh changes of everything that these graph nodes depend on. */
export function changedAncestors(situation: Situation, nodes: Iterable<string>): Change[] {
  const upstream = situation.layout.graph.upstream(nodes)
  return freshChanges(situation).filter((change) => altersValues(change) && upstream.has(blockOf(change.address)))
}

/** The changes that must be made before a plan of these resources can be believed. */
export function providerChanges(situation: Situation, addresses: readonly string[]): Change[] {
  const providers = addresses.map((address) => traitsOf(situation.layout, address).provider.id)
  return changedAncestors(situation, providers).filter(({ address }) => !isUnsettled(situation, address))
}

/** The changes of the highest rank. */
function best(situation: Situation, changes: readonly Change[], blocker: Blocker): { changes: Change[]; rank: number } {
  const ranked = changes.map((change) => ({ change, rank: rank(situation, change, blocker) }))
  const top = ranked.reduce<number>((highest, each) => Math.max(highest, each.rank), Rank.none)
  const found = top === Rank.none ? [] : ranked.filter((each) => each.rank === top).map(({ change }) => change)
  return { changes: found, rank: top }
}

const isSteady = ({ layout }: Situation, { address }: Change): boolean => !traitsOf(layout, address).volatile

function installers(situation: Situation, blocker: Blocker, blocks: readonly string[]): Cure {
  const blocked = new Set(blocker.addresses)
  const candidates = freshChanges(situation).filter(({ address }) => !blocked.has(address))
  const likely = best(
    situation,
    candidates.filter((change) => isSteady(situation, change)),
    blocker,
  )
  if (likely.rank === Rank.declared) return { changes: likely.changes, need: 'any' }

  const upstream = situation.layout.graph.upstream(blocks)
  const ancestors = candidates.filter(({ address }) => upstream.has(blockOf(address)))
  const linked = best(situation, ancestors, blocker)
  // An installer that the resource depends on has been applied, and its controller may still be at work.
  const delivering = [...situation.installed].some((address) => upstream.has(blockOf(address)))
  if (linked.changes.length > 0) {
    const steady = linked.changes.filter((change) => isSteady(situation, change))
    return { changes: steady.length > 0 ? steady : linked.changes, need: delivering ? 'guess' : 'any' }
  }
  if (delivering) return { changes: [], need: 'guess' }

  const { type } = blocker
  const named = type ? likely.changes.filter(({ address }) => namedAfter(situation, address, type)) : []
  return { changes: named.length > 0 ? named : likely.changes, need: 'guess' }
}

export function cureFor(situation: Situation, blocker: Blocker): Cure {
  const forProviders = providerChanges(situation, blocker.addresses)
  if (forProviders.length > 0 || blocker.cause === 'provider') return { changes: forProviders, need: 'all' }
  const blocks = blocker.addresses.map(blockOf)
  if (blocker.cause === 'keys') return { changes: changedAncestors(situation, blocks), need: 'any' }
  if (blocker.cause === 'token') return { changes: [], need: 'guess' }
  return installers(situation, blocker, blocks)
}
