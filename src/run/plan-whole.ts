import { addressesOf } from '../model/address.ts'
import { inline } from '../model/text.ts'
import { hasCause } from '../phases/blockers/blocker.ts'
import { triage } from '../phases/blockers/triage.ts'
import { blocksToFreeze, type FrozenBlock } from '../phases/safety/repeats.ts'
import { type RunState, toReplace } from '../phases/state.ts'
import type { PlanRequest, PlanSnapshot } from '../terraform/engine.ts'
import { overriding } from '../terraform/shadow.ts'
import { preloadClient } from './clusters.ts'
import type { Run } from './run.ts'
import { passOnWarnings } from './warnings.ts'

/** With fewer instances to refresh, a second plan costs more than it can save. */
const WORTH_A_QUICK_PLAN = 10

/** In a shadow folder, abspath() gives another path, and one that is about to vanish. */
const fitsShadow = (root: Run['root']): boolean => !root.mentions(/\babspath\(/)

/** Blocked by nothing that a refresh could change. */
function isPlainlyBlocked({ diagnostics }: PlanSnapshot): boolean {
  const { blockers, incurable } = triage(diagnostics, 'plan')
  return incurable.length === 0 && blockers.length > 0 && blockers.every(hasCause('kind', 'field', 'keys'))
}

/**
 * A refresh is nearly all of a large plan, and is lost if that plan is blocked. So a quick plan, with no refresh and no
 * lock, runs beside the real one, and takes its place if it is blocked.
 */
function planWithQuick({ engine, root }: Run, request: PlanRequest): Promise<PlanSnapshot> {
  const [endReal, endQuick] = [new AbortController(), new AbortController()]
  let refreshes = 0
  return new Promise((resolve, reject) => {
    const planQuickly = async (): Promise<void> => {
      // The engine starts sooner in a shadow folder.
      const files = fitsShadow(root) ? new Map() : undefined
      const quick: PlanRequest = { ...request, refresh: false, lookahead: true, files }
      // A refresh mostly waits for the network, so there is time to read what a blocked plan calls for.
      preloadClient(root)
      root.resources().catch(() => {})
      const plan = await engine.plan(quick, { cancel: endQuick.signal })
      if (endQuick.signal.aborted || !isPlainlyBlocked(plan)) return
      // The real plan takes a moment to stop. Whatever needs the lock next queues behind it.
      resolve(plan)
      endReal.abort()
    }
    const onRefresh = (): void => {
      if (++refreshes === WORTH_A_QUICK_PLAN) planQuickly().catch(() => {})
    }
    engine
      .plan(request, { cancel: endReal.signal, onRefresh })
      .finally(() => endQuick.abort())
      .then(resolve, reject)
  })
}

/** Plans again until nothing that this run has applied is to be changed a second time, merely as it differs in every plan. */
export async function withoutRepeats(
  run: Run,
  plan: PlanSnapshot,
  state: RunState,
  frozen: readonly FrozenBlock[] = [],
): Promise<PlanSnapshot> {
  const { root, engine, recorder } = run
  if (!plan.changes.some(({ address }) => state.applied.has(address)) || !fitsShadow(root)) return plan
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
  const next = await engine.plan({ ...plan.request, files: new Map([...(plan.request.files ?? []), ...freezing]) })
  // Keys that only this makes known would be unknown again in the next run, which could never converge.
  return next.errors.length === plan.errors.length ? withoutRepeats(run, next, state, all) : plan
}

/** Plans everything. With `mayBeQuick`, a blocked plan may be one that only looks ahead. */
export async function planWhole(run: Run, state: RunState, mayBeQuick: boolean): Promise<PlanSnapshot> {
  const { settings, engine, root } = run
  const request: PlanRequest = { mode: 'normal', targets: settings.targets, replace: toReplace(state) }
  const races = mayBeQuick && settings.refresh && root.mentions(/kubernetes_manifest/)
  root.latest = await (races ? planWithQuick(run, request) : engine.plan(request))
  const plan = await withoutRepeats(run, root.latest, state)
  root.latest = plan
  await passOnWarnings(run, plan, plan.diagnostics)
  return plan
}
