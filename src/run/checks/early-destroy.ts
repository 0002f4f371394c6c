import { explainViolations } from '../../explain/violations.ts'
import { guard, isForeseen } from '../../phases/safety/guard.ts'
import { NO_VALUES } from '../../terraform/plan-json.ts'
import type { PlanCheck } from './check.ts'

/** An early phase destroys nothing unasked. */
export const checkEarlyDestroy: PlanCheck = async (_, { role, plan, changes, analysis }) => {
  if (role !== 'phase') return []
  const verdict = guard(analysis, changes, isForeseen(analysis, changes) ? NO_VALUES : await plan.values())
  return verdict.kind === 'refuse' ? [explainViolations(verdict.violations, analysis.blockers, analysis.resources)] : []
}
