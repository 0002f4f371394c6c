// A refresh is nearly all of a large plan, and is lost if that plan is blocked. So a quick plan, with no refresh and no
// lock, runs beside the real one, and takes its place if it is blocked.
import { signalled } from '../model/collections.ts'
import { additionsOf } from '../phases/additions.ts'
import { isPlainlyBlocked } from '../phases/blockers/triage.ts'
import type { PlanRequest, PlanSnapshot } from '../terraform/engine.ts'
import { preloadClient } from './clusters.ts'
import type { Run } from './run.ts'

/** With fewer instances to refresh, a second plan costs more than it can save. */
const WORTH_A_QUICK_PLAN = 10

interface RealPlan {
  /** Once it refreshes, it holds the lock and stops cleanly. */
  refreshing: Promise<void>
  /** It has ended by itself. */
  ended: AbortSignal
  cancel: AbortController
}

/** Starts what a blocked plan calls for next. */
function readAhead({ root }: Run): void {
  preloadClient(root)
  Promise.all([root.resources(), import('../documents/index.ts')]).catch(() => {})
}

/** The quick plan, if one is worth making and it is blocked. */
async function planQuickly(run: Run, request: PlanRequest, real: RealPlan): Promise<PlanSnapshot | undefined> {
  const { engine, root } = run
  if (engine.waitsForLock) await real.refreshing
  const [stored, configuration] = await Promise.all([engine.state(), root.configuration()])
  if (real.ended.aborted) return undefined
  const additions = additionsOf(configuration, stored)
  if (stored.length < WORTH_A_QUICK_PLAN) return void (additions !== 'none' && readAhead(run))

  // The engine starts sooner in a shadow folder.
  const files = root.fitsShadow ? new Map() : undefined
  const quick = engine
    .plan({ ...request, refresh: false, lookahead: true, files }, { cancel: real.ended })
    .catch(() => undefined)
  await real.refreshing
  if (real.ended.aborted) return undefined
  // It is all but sure to be blocked, and would only take time from the quick plan.
  if (additions === 'operator' && request.targets.length === 0) real.cancel.abort()
  if (additions !== 'none') readAhead(run)
  const plan = await quick
  return plan && !real.ended.aborted && isPlainlyBlocked(plan.diagnostics) ? plan : undefined
}

export async function planWithQuick(run: Run, request: PlanRequest): Promise<PlanSnapshot> {
  const [cancel, end] = [new AbortController(), new AbortController()]
  const { given: refreshing, give: onRefresh } = signalled()
  const real = run.engine.plan(request, { cancel: cancel.signal, onRefresh })
  const quick = planQuickly(run, request, { refreshing, ended: end.signal, cancel }).catch(() => undefined)
  const afterReal = (): Promise<PlanSnapshot | undefined> | undefined =>
    cancel.signal.aborted ? quick : void end.abort()
  const blocked = await Promise.race([quick, real.then(afterReal, afterReal)])
  if (!blocked) return cancel.signal.aborted ? run.engine.plan(request) : real
  // The real plan takes a moment to stop. Whatever needs the lock next queues behind it.
  cancel.abort()
  return blocked
}
