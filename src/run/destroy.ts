import { explainErrors } from '../explain/errors.ts'
import { addressesOf, isData, resourceOf } from '../model/address.ts'
import { unique } from '../model/collections.ts'
import { RunError } from '../model/failure.ts'
import { hasCause } from '../phases/blockers/blocker.ts'
import { triage } from '../phases/blockers/triage.ts'
import { initialState, type RunState } from '../phases/state.ts'
import type { Run } from '../setup/run.ts'
import type { PlanSnapshot } from '../terraform/engine.ts'
import { analyzeFailed } from './analyze.ts'
import { givingUp, waitTargetOf } from './discovery.ts'
import { applyWhole } from './teardown.ts'
import { passOnWarnings } from './warnings.ts'

async function destroyFailure(run: Run, plan: PlanSnapshot, state: RunState): Promise<RunError> {
  const isOfState = hasCause('stale', 'conversion')
  if (!triage(plan.diagnostics, 'plan').blockers.some(isOfState))
    return new RunError(
      explainErrors('plan-failed', plan.errors, {
        binary: run.engine.identity.name,
        values: await plan.values().catch(() => undefined),
      }),
    )
  const target = waitTargetOf(await analyzeFailed(run, plan, state))
  return givingUp(run, state, { ...target, blockers: target.blockers.filter(isOfState) })
}

function isBlockedByUncreated({ diagnostics }: PlanSnapshot): boolean {
  const { blockers, incurable } = triage(diagnostics, 'plan')
  return incurable.length === 0 && blockers.length > 0 && blockers.every(hasCause('kind', 'keys', 'field'))
}

/**
 * The engine refreshes before a destroy by planning the whole configuration. So what was never created can block it,
 * and so can a data source that reads what this run has deleted.
 */
export async function planDestroy(run: Run, state: RunState): Promise<PlanSnapshot> {
  const { root, engine, settings } = run
  const { targets } = settings
  let plan = await engine.plan({ mode: 'destroy', targets })
  root.latest = plan
  await passOnWarnings(run, plan, plan.diagnostics)
  if (isBlockedByUncreated(plan) && targets.length === 0) {
    const stored = addressesOf(await engine.state()).filter((address) => !isData(address))
    plan = await engine.plan({ mode: 'destroy', targets: unique(stored.map(resourceOf)) })
  }
  // With no refresh it plans nothing but the deletes. That is the last resort, since data sources go stale.
  if (isBlockedByUncreated(plan) || (plan.errors.length > 0 && state.applied.size > 0))
    plan = await engine.plan({ mode: 'destroy', targets, refresh: false })
  root.latest = plan
  if (plan.errors.length > 0) throw await destroyFailure(run, plan, state)
  return plan
}

/** Removes custom objects while their operators still run, and then the rest. */
export async function destroy(run: Run): Promise<void> {
  for (let state = initialState([]); ; ) {
    const attempt = await applyWhole(run, await planDestroy(run, state), state)
    if (attempt.succeeded) return
    state = attempt.state
  }
}
