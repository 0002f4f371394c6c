import { type Address, blockOf, typeOf } from '../../model/address.ts'
import { type Change, destroys } from '../../model/change.ts'
import { unique } from '../../model/collections.ts'
import { altersValues, hasPendingProviderConfig, metaOf, type PlanAnalysis } from '../analysis.ts'
import type { Blocker } from '../blockers/blocker.ts'
import { holdsNothing } from '../safety/exemptions.ts'
import { declares, Rank, rank } from './installers.ts'

/** The changes that stand the best chance of curing one blocker. */
export interface Cure {
  changes: Change[]
  /** `all`: each one is needed. `any`: at least one is. `guess`: perhaps none is. */
  need: 'all' | 'any' | 'guess'
}

export const freshChanges = ({ changes, attempted }: PlanAnalysis): Change[] =>
  changes.filter(({ address }) => !attempted.has(address))

/** The fresh changes of everything that these graph nodes depend on. */
export function changedAncestors(analysis: PlanAnalysis, nodes: Iterable<string>): Change[] {
  const upstream = analysis.resources.graph.upstream(nodes)
  return freshChanges(analysis).filter((change) => altersValues(change) && upstream.has(blockOf(change.address)))
}

/** The changes that must be made before a plan of these resources can be believed. */
export function providerChanges(analysis: PlanAnalysis, addresses: readonly Address[]): Change[] {
  const providers = addresses.map((address) => metaOf(analysis.resources, address).provider.id)
  return changedAncestors(analysis, providers).filter(({ address }) => !hasPendingProviderConfig(analysis, address))
}

/** The changes of the highest rank. */
function best(analysis: PlanAnalysis, changes: readonly Change[], blocker: Blocker, linked = false): Change[] {
  const ranked = changes.map((change) => ({ change, rank: rank(analysis, change, blocker, linked) }))
  const top = ranked.reduce<number>((highest, each) => Math.max(highest, each.rank), Rank.none)
  return top === Rank.none ? [] : ranked.filter((each) => each.rank === top).map(({ change }) => change)
}

const isSteady = ({ resources }: PlanAnalysis, { address }: Change): boolean => !metaOf(resources, address).volatile

/** One that differs in every plan would be applied twice, so it goes early only when there is nothing else. */
export function preferSteady(analysis: PlanAnalysis, changes: Change[]): Change[] {
  const steady = changes.filter((change) => isSteady(analysis, change))
  return steady.length > 0 ? steady : changes
}

function installers(analysis: PlanAnalysis, blocker: Blocker, blocks: readonly string[]): Cure {
  const blocked = new Set(blocker.addresses)
  const candidates = freshChanges(analysis).filter(({ address }) => !blocked.has(address))
  const declaring = candidates.filter((change) => rank(analysis, change, blocker) === Rank.declared)
  const upstream = analysis.resources.graph.upstream(blocks)
  const isLinked = ({ address }: Change): boolean => upstream.has(blockOf(address))
  if (declaring.length > 0)
    return {
      changes: preferSteady(analysis, declaring.some(isLinked) ? declaring.filter(isLinked) : declaring),
      need: 'any',
    }

  const linked = best(analysis, candidates.filter(isLinked), blocker, true)
  // An installer that the resource depends on has been applied, and its controller may still be at work.
  const delivering = [...analysis.installed].some((address) => upstream.has(blockOf(address)))
  if (linked.length > 0) return { changes: preferSteady(analysis, linked), need: delivering ? 'guess' : 'any' }
  const steady = delivering ? [] : candidates.filter((change) => isSteady(analysis, change))
  return { changes: best(analysis, steady, blocker), need: 'guess' }
}

/** The changes that a block's keys are made from or, if none is found, all that it depends on. */
function keyChanges(analysis: PlanAnalysis, block: Address): Change[] {
  const ancestors = changedAncestors(analysis, [block])
  const sources = new Set(analysis.resources.flow.keySources(block))
  const read = ancestors.filter(({ address }) => sources.has(blockOf(address)))
  return preferSteady(analysis, read.length > 0 ? read : ancestors)
}

export function cureFor(analysis: PlanAnalysis, blocker: Blocker): Cure {
  const forProviders = providerChanges(analysis, blocker.addresses)
  if (forProviders.length > 0 || blocker.cause === 'provider') return { changes: forProviders, need: 'all' }
  const blocks = blocker.addresses.map(blockOf)
  if (blocker.cause === 'keys')
    return { changes: unique(unique(blocks).flatMap((block) => keyChanges(analysis, block))), need: 'any' }
  if (blocker.cause === 'token') return { changes: [], need: 'guess' }
  return installers(analysis, blocker, blocks)
}

/** Types that make no cluster, whatever a provider's configuration takes from them. */
const NO_CLUSTER =
  /^(time|tls|local|null|vault)_|iam|_token|_key$|password|secret|role|policy|access_entry|node_?(group|pool)/

/** Whether the changes to these resources' providers may put another cluster in place of the one that they use. */
export const replacesCluster = (analysis: PlanAnalysis, addresses: readonly Address[]): boolean =>
  providerChanges(analysis, addresses).some(
    (change) => destroys(change) && !holdsNothing(analysis, change.address) && !NO_CLUSTER.test(typeOf(change.address)),
  )

/**
 * While its token is unknown, helm reports a live release as gone, and with no error. Applying that drops the release
 * from state. If the cluster is being replaced, though, the report is about to come true.
 */
export function falselyGone(analysis: PlanAnalysis, releases: readonly Address[]): Blocker[] {
  const addresses = releases.filter((address) => hasPendingProviderConfig(analysis, address))
  if (addresses.length === 0 || replacesCluster(analysis, addresses)) return []
  const summary = 'The provider reports this release as gone, while its own configuration is still unknown'
  return [{ cause: 'provider', addresses, diagnostic: { severity: 'error', summary, detail: '' } }]
}

/** The blockers whose keys no pending change can make known. */
export const unknowable = (analysis: PlanAnalysis): Blocker[] =>
  analysis.blockers.filter(
    ({ cause, addresses }) =>
      cause === 'keys' && addresses.length > 0 && changedAncestors(analysis, addresses.map(blockOf)).length === 0,
  )

/** The blockers whose kind or field nothing in the plan is known to bring. */
export const undeclared = (analysis: PlanAnalysis): Blocker[] =>
  analysis.blockers.filter(
    (blocker) =>
      ['kind', 'stale', 'field'].includes(blocker.cause) &&
      !analysis.changes.some(({ address, action }) => action !== 'delete' && declares(analysis, address, blocker)),
  )
