import type { PlanAnalysis } from './analysis.ts'
import type { Blocker, Cause } from './blockers/blocker.ts'
import type { Violation } from './safety/constraints.ts'
import { choicesOf, type Reach } from './select/choose.ts'
import type { Proposal } from './select/propose.ts'

export type Step =
  | { kind: 'phase'; proposal: Proposal }
  /** `untilMs` counts from the last progress. */
  | { kind: 'wait'; untilMs: number }
  | { kind: 'refuse'; violations: Violation[] }
  | { kind: 'give-up' }

export interface Clock {
  /** Since the last progress. */
  waitedMs: number
  timeoutMs: number
}

const REACHES: readonly Reach[] = [0, 1, 2]

/**
 * How long to stay blocked before a phase may reach this far. A controller that this run started gets time to deliver.
 */
function graceMs(reach: Reach, expecting: boolean, timeoutMs: number): number {
  const [short, long] = [Math.min(15_000, timeoutMs / 4), Math.min(60_000, timeoutMs / 2)]
  return (expecting ? [0, short, long] : [0, 0, Math.min(15_000, long)])[reach] ?? 0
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

/** When a wider phase is next worth trying, from `first` on; else when patience ends. */
export function nextChanceMs(
  analysis: PlanAnalysis,
  first: Reach,
  timeoutMs: number,
  choose = choicesOf(analysis),
): number {
  const expecting = analysis.installed.size > 0
  const reach = REACHES.slice(first).find((each) => choose(each).proposal)
  const patience = patienceMs(analysis.blockers, expecting, timeoutMs)
  return reach === undefined ? patience : Math.min(patience, graceMs(reach, expecting, timeoutMs))
}

/** What to do about a blocked plan. */
export function decide(analysis: PlanAnalysis, { waitedMs, timeoutMs }: Clock): Step {
  const expecting = analysis.installed.size > 0
  const patience = patienceMs(analysis.blockers, expecting, timeoutMs)
  const reach = REACHES.findLast((each) => graceMs(each, expecting, timeoutMs) <= waitedMs) ?? 0
  const choose = choicesOf(analysis)
  // When waiting is over, the installers get their turn even if their grace is not.
  const { proposal, violations, stuck } = choose(waitedMs >= patience && reach === 0 ? 1 : reach)
  if (proposal) return { kind: 'phase', proposal }
  if (violations.length > 0 && (stuck || !expecting || waitedMs >= patience)) return { kind: 'refuse', violations }
  if (waitedMs >= patience) return { kind: 'give-up' }
  const untilMs = reach === 2 ? patience : nextChanceMs(analysis, reach === 0 ? 1 : 2, timeoutMs, choose)
  return { kind: 'wait', untilMs }
}

/** The first step of an apply, had it no time to wait. */
export function preview(analysis: PlanAnalysis): Exclude<Step, { kind: 'wait' }> {
  const choose = choicesOf(analysis)
  const narrow = choose(1)
  if (narrow.violations.length > 0) return { kind: 'refuse', violations: narrow.violations }
  const proposal = narrow.proposal ?? choose(2).proposal
  return proposal ? { kind: 'phase', proposal } : { kind: 'give-up' }
}
