// Plans of everything.

import { addressesOf, isData, resourceOf } from '../model/address.ts'
import { unique } from '../model/collections.ts'
import type { RunError } from '../model/failure.ts'
import { inline } from '../model/text.ts'
import { hasCause } from '../phases/blockers/blocker.ts'
import { triage } from '../phases/blockers/triage.ts'
import { blocksToFreeze, type FrozenBlock } from '../phases/safety/repeats.ts'
import { type RunState, toReplace } from '../phases/state.ts'
import { planWithCrds } from '../preview/crds-folder.ts'
import { planFailure } from '../preview/error-context.ts'
import type { Run } from '../setup/run.ts'
import type { PlanRequest, PlanSnapshot } from '../terraform/engine.ts'
import { overriding } from '../terraform/shadow.ts'
import { analyzeFailed } from './analyze.ts'
import { givingUp, waitTargetOf } from './discovery.ts'
import { passOnWarnings } from './warnings.ts'

/** Plans, and plans again while something that this run has applied is to change a second time, merely as it differs in every plan. */
export async function planWithoutRepeats(
  run: Run,
  request: PlanRequest,
  state: RunState,
  frozen: readonly FrozenBlock[] = [],
): Promise<PlanSnapshot> {
  const { root, recorder } = run
  const plan = await planWithCrds(run, request)
  if (!plan.changes.some(({ address }) => state.applied.has(address))) return plan
  const fresh = blocksToFreeze(await root.resources(), plan.changes, state).filter(
    ({ address }) => !addressesOf(frozen).includes(address),
  )
  if (fresh.length === 0) return plan
  recorder.debug(`Left as this run applied them, though they differ in every plan: ${inline(addressesOf(fresh))}`)
  const all = [...frozen, ...fresh]
  const freezing = overriding(
    'once',
    all.map((block) => ({ ...block, body: 'lifecycle { ignore_changes = all }' })),
  )
  const next = await planWithoutRepeats(run, await root.overridden(request, freezing), state, all)
  // Keys that only this makes known would be unknown again in the next run, which could never converge.
  return next.errors.length === plan.errors.length ? next : plan
}

async function destroyFailure(run: Run, plan: PlanSnapshot, state: RunState): Promise<RunError> {
  const isOfState = hasCause('stale', 'conversion')
  if (!triage(plan.diagnostics, 'plan').blockers.some(isOfState)) return planFailure(run, plan, plan.errors)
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
async function planDestroy(run: Run, state: RunState): Promise<PlanSnapshot> {
  const { engine, settings } = run
  const { targets } = settings
  const planWith = (request: Partial<PlanRequest>): Promise<PlanSnapshot> =>
    engine.plan({ mode: 'destroy', targets, ...request })
  let plan = await planWith({})
  if (isBlockedByUncreated(plan) && targets.length === 0) {
    const stored = addressesOf(await engine.state()).filter((address) => !isData(address))
    plan = await planWith({ targets: unique(stored.map(resourceOf)) })
  }
  // With no refresh it plans nothing but the deletes. That is the last resort, since data sources go stale.
  const isStuck = isBlockedByUncreated(plan) || (plan.errors.length > 0 && state.applied.size > 0)
  return isStuck ? planWith({ refresh: false }) : plan
}

export async function planWhole(run: Run, state: RunState): Promise<PlanSnapshot> {
  const { settings, root } = run
  const plan = settings.destroy
    ? await planDestroy(run, state)
    : await planWithoutRepeats(run, { mode: 'normal', targets: settings.targets, replace: toReplace(state) }, state)
  root.latest = plan
  await passOnWarnings(run, plan, plan.diagnostics)
  if (settings.destroy && plan.errors.length > 0) throw await destroyFailure(run, plan, state)
  return plan
}
