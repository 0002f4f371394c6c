// A refresh is nearly all of a large plan, and is lost if that plan is blocked. So a quick plan, with no refresh and no
// lock, runs beside the real one, and takes its place if it is blocked.
import { lazy, signalled } from '../model/collections.ts'
import { type Additions, additionsOf } from '../phases/additions.ts'
import { isPlainlyBlocked } from '../phases/blockers/triage.ts'
import { preloadClient } from '../setup/clusters.ts'
import type { Run } from '../setup/run.ts'
import type { PlanRequest, PlanSnapshot } from '../terraform/engine.ts'

/** With fewer instances to refresh, a second plan costs more than it can save. */
const WORTH_A_QUICK_PLAN = 10
/** The engine validates every block before it refreshes. With this many, that costs more than waiting to read state. */
const SLOW_TO_START = 100

interface Outlook {
  additions: Additions
  isWorthQuick: boolean
  /** The real plan would only take time from the quick one. */
  isLikelyBlocked: boolean
}

interface RealPlan {
  /** Once it refreshes, it holds the lock and stops cleanly. */
  refreshing: Promise<void>
  /** It has ended by itself. */
  ended: AbortSignal
  cancel: AbortController
}

async function outlookOf({ engine, root }: Run, request: PlanRequest): Promise<Outlook> {
  const [stored, configuration] = await Promise.all([engine.state(), root.configuration()])
  const additions = additionsOf(configuration, stored)
  const isWorthQuick = stored.length >= WORTH_A_QUICK_PLAN
  const isLikelyBlocked = isWorthQuick && additions === 'operator' && request.targets.length === 0
  return { additions, isWorthQuick, isLikelyBlocked }
}

/** Starts what a blocked plan calls for next. */
function readAhead({ root }: Run): void {
  preloadClient(root)
  Promise.all([root.resources(), import('../documents/index.ts')]).catch(() => {})
}

/** The quick plan, if it is blocked. */
function planQuickly(run: Run, request: PlanRequest, cancel?: AbortSignal): Promise<PlanSnapshot | undefined> {
  // The engine starts sooner in a shadow folder.
  const files = run.root.fitsShadow ? new Map() : undefined
  return run.engine.plan({ ...request, refresh: false, lookahead: true, files }, { cancel }).then(
    (plan) => (isPlainlyBlocked(plan.diagnostics) ? plan : undefined),
    () => undefined,
  )
}

/** The quick plan, if one is worth making and it is blocked before the real one ends. */
async function planBeside(
  run: Run,
  request: PlanRequest,
  outlook: () => Promise<Outlook>,
  real: RealPlan,
): Promise<PlanSnapshot | undefined> {
  if (run.engine.waitsForLock) await real.refreshing
  const { additions, isWorthQuick, isLikelyBlocked } = await outlook()
  if (real.ended.aborted) return undefined
  if (!isWorthQuick) return void (additions !== 'none' && readAhead(run))

  const quick = planQuickly(run, request, real.ended)
  await real.refreshing
  if (real.ended.aborted) return undefined
  if (isLikelyBlocked) real.cancel.abort()
  if (additions !== 'none') readAhead(run)
  const plan = await quick
  return real.ended.aborted ? undefined : plan
}

async function race(run: Run, request: PlanRequest, outlook: () => Promise<Outlook>): Promise<PlanSnapshot> {
  const [cancel, end] = [new AbortController(), new AbortController()]
  const { given: refreshing, give: onRefresh } = signalled()
  const real = run.engine.plan(request, { cancel: cancel.signal, onRefresh })
  const quick = planBeside(run, request, outlook, { refreshing, ended: end.signal, cancel }).catch(() => undefined)
  const afterReal = (): Promise<PlanSnapshot | undefined> | undefined =>
    cancel.signal.aborted ? quick : void end.abort()
  const blocked = await Promise.race([quick, real.then(afterReal, afterReal)])
  if (!blocked) return cancel.signal.aborted ? run.engine.plan(request) : real
  // The real plan takes a moment to stop. Whatever needs the lock next queues behind it.
  cancel.abort()
  return blocked
}

export async function planWithQuick(run: Run, request: PlanRequest): Promise<PlanSnapshot> {
  const { engine, root } = run
  const outlook = lazy(() => outlookOf(run, request))
  const looksFirst =
    !engine.waitsForLock && root.mentions(/helm_release/) && root.count(/^\s*resource\s/gm) >= SLOW_TO_START
  const known = looksFirst ? await outlook().catch(() => undefined) : undefined
  if (!known?.isLikelyBlocked) return race(run, request, outlook)
  const quick = planQuickly(run, request)
  readAhead(run)
  return (await quick) ?? engine.plan(request)
}
