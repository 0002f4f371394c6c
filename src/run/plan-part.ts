import { describeDiagnostic } from '../explain/errors.ts'
import { type Address, addressesOf } from '../model/address.ts'
import { RunError } from '../model/failure.ts'
import { indented, inline } from '../model/text.ts'
import { excludedMoves } from '../phases/blockers/moves.ts'
import type { RunState } from '../phases/state.ts'
import { planWithCrds } from '../preview/crds-folder.ts'
import type { Run } from '../setup/run.ts'
import type { PlanRequest, PlanSnapshot } from '../terraform/engine.ts'
import { applyPlan } from './apply-plan.ts'

interface PartOptions {
  /** Tells the resources whose provider may wrongly report them as gone. */
  distrusted?: (address: Address) => boolean
  /** The moves have just been recorded. */
  recorded?: true
}

async function recordMoves(
  run: Run,
  ends: readonly Address[],
  { targets }: PlanRequest,
  state: RunState,
  { distrusted }: PartOptions,
): Promise<void> {
  // The error leaves out an end that the targets cover, and the engine needs both.
  const plan = await run.engine.plan({ mode: 'refresh-only', targets: [...ends, ...targets] })
  const dropped = addressesOf(plan.drift.filter(({ address, action }) => action === 'delete' && distrusted?.(address)))
  if (plan.errors.length > 0 || dropped.length > 0) {
    const cause =
      dropped.length > 0
        ? `Doing so would drop ${inline(dropped)} from state.`
        : indented(plan.errors.map(describeDiagnostic), 5)
    const message = `Pending moves must be recorded before a phase can be planned, and that failed.\n${cause}\nApply the moved blocks in a run of their own first, without the change that blocks the plan.`
    throw new RunError({ reason: 'plan-failed', message })
  }
  await applyPlan(
    run,
    { role: 'part', plan, changes: [] },
    { question: `Record the pending moves of ${inline(ends)} in state?` },
    state,
  )
  run.recorder.movedState = true
  run.recorder.note(`Recorded the pending moves of ${inline(ends)}`)
}

/**
 * A targeted plan fails unless it covers both ends of every pending move, and covering them could pull a blocked
 * resource in. So the moves are recorded first. `plan` may change nothing, and gets undefined instead.
 */
export async function planPart(
  run: Run,
  request: PlanRequest,
  state: RunState,
  options: PartOptions = {},
): Promise<PlanSnapshot | undefined> {
  const plan = await planWithCrds(run, request)
  const ends = excludedMoves(plan.errors)
  if (!ends || options.recorded) return plan
  if (run.settings.command === 'plan') return undefined
  await recordMoves(run, ends, request, state, options)
  return planPart(run, request, state, { recorded: true })
}
