import { blockOf } from '../model/address.ts'
import type { PlanAnalysis } from './analysis.ts'
import type { Blocker, Cause } from './blockers/blocker.ts'
import type { Violation } from './safety/constraints.ts'
import { choicesOf, SCOPES, type Scope } from './select/choose.ts'
import type { Proposal } from './select/propose.ts'
import { type RunState, waitedMs } from './state.ts'

export type Remedy =
  | { kind: 'phase'; proposal: Proposal }
  /** `untilMs` counts from the last progress. */
  | { kind: 'wait'; untilMs: number }
  | { kind: 'refuse'; violations: Violation[] }
  | { kind: 'give-up' }

export interface Time {
  now: number
  /** The wait-timeout option. */
  timeoutMs: number
}

/** How long to stay blocked before a phase may widen to each scope. */
function graceMs({ installed, blockers, resources }: PlanAnalysis, timeoutMs: number): Record<Scope, number> {
  const [short, long] = [Math.min(15_000, timeoutMs / 4), Math.min(60_000, timeoutMs / 2)]
  if (installed.size === 0) return { likely: 0, installers: 0, all: Math.min(15_000, long) }
  // An operator that the blocked resources depend on is the likeliest cure, however slow it is.
  const linked = resources.graph.downstream([...installed].map(blockOf))
  const delivering = blockers.every(({ addresses }) => addresses.some((address) => linked.has(blockOf(address))))
  return delivering
    ? { likely: 0, installers: timeoutMs / 2, all: timeoutMs * 0.75 }
    : { likely: 0, installers: short, all: long }
}

/** How long time alone may cure a blocker. */
function patienceFor(cause: Cause, expecting: boolean, timeoutMs: number): number {
  const ifExpecting = expecting ? timeoutMs : 0
  const patience: Record<Cause, number> = {
    kind: timeoutMs,
    webhook: timeoutMs,
    stale: ifExpecting,
    conversion: ifExpecting,
    // Some operators upgrade their own CRDs as they start; a mistyped field looks the same, and should not cost
    // minutes.
    field: Math.min(60_000, ifExpecting),
    // A new cluster's address and access rights take a moment to spread.
    provider: Math.min(30_000, timeoutMs),
    keys: 0,
    namespace: 0,
    token: 0,
  }
  return patience[cause]
}

/** While something is on its way, curing one blocker may open the way for the others. */
export function patienceMs(blockers: readonly Blocker[], expecting: boolean, timeoutMs: number): number {
  const each = [...new Set(blockers.map(({ cause }) => cause))].map((cause) => patienceFor(cause, expecting, timeoutMs))
  return expecting ? Math.max(...each) : Math.min(...each)
}

/** When a phase that is wider than `tried` is next worth trying; else when patience ends. */
export function nextChanceMs(
  analysis: PlanAnalysis,
  tried: Scope,
  timeoutMs: number,
  choose = choicesOf(analysis),
): number {
  const scope = SCOPES.slice(SCOPES.indexOf(tried) + 1).find((each) => choose(each).proposal)
  const patience = patienceMs(analysis.blockers, analysis.installed.size > 0, timeoutMs)
  return scope === undefined ? patience : Math.min(patience, graceMs(analysis, timeoutMs)[scope])
}

/** What to do about a blocked plan. */
export function unblock(analysis: PlanAnalysis, state: RunState, { now, timeoutMs }: Time): Remedy {
  const waited = waitedMs(state, now)
  const expecting = analysis.installed.size > 0
  const outOfPatience = waited >= patienceMs(analysis.blockers, expecting, timeoutMs)
  const grace = graceMs(analysis, timeoutMs)
  const scope = SCOPES.findLast((each) => grace[each] <= waited) ?? 'likely'
  const choose = choicesOf(analysis)
  // When waiting is over, the installers get their turn even if their grace is not.
  const { proposal, violations, stuck } = choose(outOfPatience && scope === 'likely' ? 'installers' : scope)
  if (proposal) return { kind: 'phase', proposal }
  if (violations.length > 0 && (stuck || !expecting || outOfPatience)) return { kind: 'refuse', violations }
  if (outOfPatience) return { kind: 'give-up' }
  return { kind: 'wait', untilMs: nextChanceMs(analysis, scope, timeoutMs, choose) }
}

/** What an apply would do first, had it no time to wait. */
export function firstRemedy(analysis: PlanAnalysis): Exclude<Remedy, { kind: 'wait' }> {
  const choose = choicesOf(analysis)
  const narrow = choose('installers')
  if (narrow.violations.length > 0) return { kind: 'refuse', violations: narrow.violations }
  const proposal = narrow.proposal ?? choose('all').proposal
  return proposal ? { kind: 'phase', proposal } : { kind: 'give-up' }
}
