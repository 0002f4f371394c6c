import { explainErrors } from '../explain/errors.ts'
import { addressesOf, isData, resourceOf } from '../model/address.ts'
import { unique } from '../model/collections.ts'
import { RunError } from '../model/failure.ts'
import type { Blocker, Cause } from '../phases/blockers/blocker.ts'
import { triage } from '../phases/blockers/triage.ts'
import type { Plan } from '../terraform/engine.ts'
import { assess, watchOf } from './assess.ts'
import { passOnWarnings } from './diagnostics.ts'
import type { Run } from './run.ts'
import { givingUp } from './survey.ts'

/** What a manifest that was never created can block a plan with. */
const OF_UNCREATED: readonly Cause[] = ['kind', 'keys', 'field']

export async function destroyFailure(run: Run, plan: Plan): Promise<RunError> {
  const ofState = ({ cause }: Blocker): boolean => cause === 'stale' || cause === 'conversion'
  if (!triage(plan.transcript.diagnostics, 'plan').blockers.some(ofState))
    return new RunError(explainErrors('plan-failed', plan.errors))
  const watch = watchOf(await assess(run, plan))
  return givingUp(run, { ...watch, blockers: watch.blockers.filter(ofState) })
}

function blockedByUncreated({ transcript }: Plan): boolean {
  const { blockers, incurable } = triage(transcript.diagnostics, 'plan')
  return incurable.length === 0 && blockers.length > 0 && blockers.every(({ cause }) => OF_UNCREATED.includes(cause))
}

/**
 * The engine refreshes before a destroy by planning the whole configuration, so what was never created can block it.
 */
export async function planWholeDestroy(run: Run): Promise<Plan> {
  const {
    root,
    engine,
    settings: { targets },
  } = run
  let plan = await root.planWhole({ mode: 'destroy', targets })
  passOnWarnings(run, plan.transcript.diagnostics)
  if (blockedByUncreated(plan) && targets.length === 0) {
    const stored = addressesOf(await engine.state()).filter((address) => !isData(address))
    plan = await root.planWhole({ mode: 'destroy', targets: unique(stored.map(resourceOf)) })
  }
  // With no refresh it plans nothing but the deletes. That is the last resort, since data sources go stale.
  if (blockedByUncreated(plan)) plan = await root.planWhole({ mode: 'destroy', targets, refresh: false })
  if (plan.errors.length > 0) throw await destroyFailure(run, plan)
  return plan
}
