import { type Address, addressesOf } from '../../model/address.ts'
import { type Change, describeChange, destroys } from '../../model/change.ts'
import type { PlanValues } from '../../terraform/plan-json.ts'
import { analysisOf, hasPendingProviderConfig, type PlanAnalysis } from '../analysis.ts'
import { targetsFor } from '../select/targets.ts'
import { PhaseConstraints, type Violation } from './constraints.ts'
import { holdsNothing } from './exemptions.ts'

export type Verdict =
  | { kind: 'safe' }
  | { kind: 'refuse'; violations: Violation[] }
  /** It lacks changes that must go with it, and that the guards allow. */
  | { kind: 'extend'; targets: Address[] }
  /** It brings nothing new, or changes that a changing provider planned. */
  | { kind: 'useless' }

/** Whether the list of changes is enough to judge a targeted plan by: the whole plan showed each, and none replaces. */
export function isForeseen({ changes }: PlanAnalysis, planned: readonly Change[]): boolean {
  const known = new Set(changes.map(describeChange))
  return planned.every((change) => change.action !== 'replace' && known.has(describeChange(change)))
}

/** Adds what a targeted plan revealed. What the whole plan said of an instance's order of replacement stands. */
export function informedBy(analysis: PlanAnalysis, planned: readonly Change[], planValues: PlanValues): PlanAnalysis {
  const taken = new Set(addressesOf(planned))
  return analysisOf({
    ...analysis,
    changes: [...planned, ...analysis.changes.filter(({ address }) => !taken.has(address))],
    planValues: { ...analysis.planValues, planned: new Map([...planValues.planned, ...analysis.planValues.planned]) },
  })
}

/** Judges a targeted plan by what it really holds, since targeting pulls dependencies in. */
export function guard(analysis: PlanAnalysis, planned: readonly Change[], planValues: PlanValues): Verdict {
  const constraints = new PhaseConstraints(analysis)
  const reordered = planned.filter(
    ({ address }) =>
      analysis.planValues.planned.get(address)?.createsFirst &&
      planValues.planned.get(address)?.createsFirst === false &&
      !holdsNothing(analysis, address),
  )
  const violations = [
    ...constraints.violations(planned),
    ...reordered.map((change): Violation => ({ change, why: 'order' })),
  ]
  if (violations.length > 0) return { kind: 'refuse', violations }

  const fresh = planned.some(({ address }) => !analysis.attempted.has(address))
  if (!fresh || planned.some(({ address }) => hasPendingProviderConfig(analysis, address))) return { kind: 'useless' }

  const taken = new Set(addressesOf(planned))
  const missing = constraints.closure(planned).filter((change) => destroys(change) && !taken.has(change.address))
  return missing.length > 0 ? { kind: 'extend', targets: targetsFor(analysis, missing) } : { kind: 'safe' }
}
