import { addressesOf } from '../model/address.ts'
import { inline } from '../model/text.ts'
import { blocksToFreeze, type FrozenBlock } from '../phases/safety/repeats.ts'
import { type RunState, toReplace } from '../phases/state.ts'
import type { Run } from '../setup/run.ts'
import type { PlanRequest, PlanSnapshot } from '../terraform/engine.ts'
import { overriding } from '../terraform/shadow.ts'
import { passOnWarnings } from './warnings.ts'

/** Plans again until nothing that this run has applied is to be changed a second time, merely as it differs in every plan. */
export async function withoutRepeats(
  run: Run,
  plan: PlanSnapshot,
  state: RunState,
  frozen: readonly FrozenBlock[] = [],
): Promise<PlanSnapshot> {
  const { root, engine, recorder } = run
  if (!plan.changes.some(({ address }) => state.applied.has(address)) || !root.fitsShadow) return plan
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

export async function planWhole(run: Run, state: RunState): Promise<PlanSnapshot> {
  const { settings, engine, root } = run
  const request: PlanRequest = { mode: 'normal', targets: settings.targets, replace: toReplace(state) }
  root.latest = await engine.plan(request)
  const plan = await withoutRepeats(run, root.latest, state)
  root.latest = plan
  await passOnWarnings(run, plan, plan.diagnostics)
  return plan
}
