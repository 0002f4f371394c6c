import { metaOf } from '../configuration/resources.ts'
import type { Address } from '../model/address.ts'
import { RunError } from '../model/failure.ts'
import { inline } from '../model/text.ts'
import { advance, type RunState } from '../phases/state.ts'
import { resendsOnly } from '../phases/unsent.ts'
import type { Run } from '../setup/run.ts'
import type { PlanSnapshot } from '../terraform/engine.ts'
import { overriding } from '../terraform/shadow.ts'
import { applyPlan } from './apply-plan.ts'
import { withoutRepeats } from './plan-whole.ts'

/**
 * Makes the next plan hold these unsent updates again. It applies the opposite of their `wait`, which only a delete reads, and
 * the next plan sets that back. State takes the value whether this apply succeeds or not.
 */
export async function resend(run: Run, whole: PlanSnapshot, addresses: Address[], state: RunState): Promise<RunState> {
  const { engine, root, recorder } = run
  const [resources, values] = await Promise.all([root.resources(), whole.values()])
  const switches = addresses.flatMap((address) => {
    const { location } = metaOf(resources, address)
    return location ? [{ address, location, body: `wait = ${!values.planned.get(address)?.before?.wait}` }] : []
  })
  const request = { mode: 'normal', targets: addresses, files: overriding('resend', switches) } as const
  const plan = await withoutRepeats(run, await engine.plan(request), state)
  if (plan.errors.length > 0 || !resendsOnly(addresses, plan.changes, await plan.values(), values))
    throw new RunError({
      reason: 'apply-failed',
      message: `The failed update of ${inline(addresses)} cannot be tried again.`,
    })

  recorder.note(
    `State holds the failed update of ${inline(addresses)} as done. Switching "wait" and back sends it again.`,
  )
  // The checks have passed these very updates.
  await applyPlan(run, { role: 'part', plan, changes: [] }, { mayFail: true }, state)
  recorder.state = advance(state, { type: 'resent', addresses })
  return recorder.state
}
