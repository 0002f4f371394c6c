// When an update of a kubectl_manifest fails, its provider writes the new body to state all the same, and no later plan
// shows the update. A run that tried again would then succeed without it.
import { metaOf } from '../configuration/resources.ts'
import { type Address, addressesOf } from '../model/address.ts'
import { RunError } from '../model/failure.ts'
import { inline } from '../model/text.ts'
import { advance, type RunState } from '../phases/state.ts'
import type { PlanSnapshot } from '../terraform/engine.ts'
import { overriding } from '../terraform/shadow.ts'
import { applyPlan } from './apply-plan.ts'
import { withoutRepeats } from './plan-whole.ts'
import type { Run } from './run.ts'

/** The failed updates that a plan takes for done. */
export async function overlooked(plan: PlanSnapshot, { unsent }: RunState): Promise<Address[]> {
  if (unsent.size === 0) return []
  const { planned } = await plan.values()
  const changing = new Set(addressesOf(plan.changes))
  return [...unsent].filter((address) => planned.has(address) && !changing.has(address))
}

/**
 * Makes the next plan hold these updates again. It applies the opposite of their `wait`, which only a delete reads, and
 * the next plan sets that back. State takes the value whether this apply succeeds or not.
 */
export async function resend(run: Run, whole: PlanSnapshot, addresses: Address[], state: RunState): Promise<RunState> {
  const { engine, root, recorder } = run
  const [resources, { planned }] = await Promise.all([root.resources(), whole.values()])
  const switches = addresses.flatMap((address) => {
    const { location } = metaOf(resources, address)
    return location ? [{ address, location, body: `wait = ${!planned.get(address)?.before?.wait}` }] : []
  })
  const request = { mode: 'normal', targets: addresses, files: overriding('resend', switches) } as const
  const plan = await withoutRepeats(run, await engine.plan(request), state)
  const values = await plan.values()
  const sendsTheSame = (address: Address): boolean =>
    plan.changes.some((change) => change.address === address && change.action === 'update') &&
    values.planned.get(address)?.after?.yaml_body === planned.get(address)?.before?.yaml_body
  if (plan.errors.length > 0 || plan.changes.length > addresses.length || !addresses.every(sendsTheSame))
    throw new RunError({
      reason: 'apply-failed',
      message: `The failed update of ${inline(addresses)} cannot be tried again.`,
    })

  recorder.note(
    `State holds the failed update of ${inline(addresses)} as done. Switching "wait" and back sends it again.`,
  )
  // The checks have passed these very updates.
  await applyPlan(run, { role: 'part', plan, changes: [] }, { mayFail: true }, state)
  const next = advance(state, { type: 'resent', addresses })
  recorder.unsent = [...next.unsent]
  return next
}
