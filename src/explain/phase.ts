import { addressesOf } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import { unique } from '../model/collections.ts'
import type { Deferred, Phase } from '../model/report.ts'
import { inline } from '../model/text.ts'
import { believedChanges, type Deferral, type PlanAnalysis } from '../phases/analysis.ts'
import type { Blocker } from '../phases/blockers/blocker.ts'
import { cureFor } from '../phases/select/cures.ts'
import { describeNeed } from './need.ts'

const needsOf = (blockers: readonly Blocker[]): string => unique(blockers.map(describeNeed)).join(', ')

function describeDeferral({ own, upstream }: Deferral): string {
  if (own.length > 0) return `needs ${needsOf(own)}`
  if (upstream.length > 0) return `depends on a resource that needs ${needsOf(upstream)}`
  return 'has a provider whose configuration is changing'
}

export const describeDeferred = ({ deferred }: PlanAnalysis): Deferred[] =>
  [...deferred].map(([address, deferral]) => ({ address, reason: describeDeferral(deferral) }))

/** A phase of these changes, with what it leaves for later. */
export function describePhase(
  analysis: PlanAnalysis,
  changes: readonly Change[],
  alsoHeld: readonly Change[] = [],
): Phase {
  const taken = new Set(addressesOf(changes))
  const waiting = believedChanges(analysis).filter(({ address }) => !taken.has(address))
  const listed = new Set(addressesOf(waiting))
  return {
    changes: [...changes],
    held: [...waiting, ...alsoHeld.filter(({ address }) => !listed.has(address))],
    deferred: describeDeferred(analysis),
  }
}

/** For blockers whose cure no pending change is known to hold. */
export function describeReliance(
  analysis: PlanAnalysis,
  blockers: readonly Blocker[],
  phase: readonly Change[],
): string {
  const likeliest = new Set(blockers.flatMap((blocker) => addressesOf(cureFor(analysis, blocker).changes)))
  const counted = phase.filter(({ address }) => likeliest.has(address))
  const users = inline(unique(blockers.flatMap(({ addresses }) => addresses)))
  return `No chart or manifest in this plan is known to bring ${needsOf(blockers)}, which ${users} needs. The apply counts on ${inline(addressesOf(counted.length > 0 ? counted : phase))}, or on a controller, to bring it. Check the spelling.`
}
