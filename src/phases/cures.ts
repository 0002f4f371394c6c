import { type Address, blockOf } from '../model/address.ts'
import { type Change, destroys } from '../model/change.ts'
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
export function providerChanges(situation: Situation, addresses: readonly Address[]): Change[] {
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

/** One that differs in every plan would be applied twice, so it goes early only when there is nothing else. */
function preferSteady(situation: Situation, changes: Change[]): Change[] {
  const steady = changes.filter((change) => isSteady(situation, change))
  return steady.length > 0 ? steady : changes
}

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
  if (linked.changes.length > 0)
    return { changes: preferSteady(situation, linked.changes), need: delivering ? 'guess' : 'any' }
  if (delivering) return { changes: [], need: 'guess' }

  const { type } = blocker
  const named = type ? likely.changes.filter(({ address }) => namedAfter(situation, address, type)) : []
  return { changes: named.length > 0 ? named : likely.changes, need: 'guess' }
}

export function cureFor(situation: Situation, blocker: Blocker): Cure {
  const forProviders = providerChanges(situation, blocker.addresses)
  if (forProviders.length > 0 || blocker.cause === 'provider') return { changes: forProviders, need: 'all' }
  const blocks = blocker.addresses.map(blockOf)
  if (blocker.cause === 'keys')
    return { changes: preferSteady(situation, changedAncestors(situation, blocks)), need: 'any' }
  if (blocker.cause === 'token') return { changes: [], need: 'guess' }
  return installers(situation, blocker, blocks)
}

/**
 * While its token is unknown, helm reports a live release as gone, and with no error. Applying that drops the release
 * from state. If the cluster is being replaced, though, the report is about to come true.
 */
export function falselyGone(situation: Situation, releases: readonly Address[]): Blocker[] {
  const addresses = releases.filter((address) => isUnsettled(situation, address))
  if (addresses.length === 0 || providerChanges(situation, addresses).some(destroys)) return []
  const summary = 'The provider reports this release as gone, while its own configuration is still unknown'
  return [{ cause: 'provider', addresses, diagnostic: { severity: 'error', summary, detail: '' } }]
}

/** The blockers whose keys no pending change can make known. */
export const unknowable = (situation: Situation): Blocker[] =>
  situation.blockers.filter(
    ({ cause, addresses }) =>
      cause === 'keys' && addresses.length > 0 && changedAncestors(situation, addresses.map(blockOf)).length === 0,
  )
