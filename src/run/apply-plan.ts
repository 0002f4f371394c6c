// The one gate. No other code applies a plan.

import { type Address, addressesOf } from '../model/address.ts'
import { signalled } from '../model/collections.ts'
import type { RunEvent } from '../model/events.ts'
import { RunError } from '../model/failure.ts'
import type { Phase } from '../model/report.ts'
import { NO_CHARTS, type Resources } from '../phases/analysis.ts'
import { pendingReplacements, untriggered } from '../phases/safety/triggers.ts'
import { bringsKinds } from '../phases/select/installers.ts'
import { advance, type RunState } from '../phases/state.ts'
import { failedBodyUpdates, unsentAmong } from '../phases/unsent.ts'
import type { Run } from '../setup/run.ts'
import type { ApplyResult, PlanSnapshot } from '../terraform/engine.ts'
import { interrupted } from '../terraform/errors.ts'
import { NO_VALUES } from '../terraform/plan-json.ts'
import type { Candidate } from './checks/check.ts'
import { enforce, runChecks } from './checks/index.ts'
import { DeleteWatch } from './finalizers.ts'
import { recover } from './recover.ts'
import { passOnWarnings } from './warnings.ts'

/** The engine's default parallelism. An apply of no more changes is likely to end before its diff is rendered. */
const FEW_CHANGES = 10

interface Showing {
  /** Absent for a plan that only tends state: a refresh, moves, or a switch that a later plan sets back. */
  phase?: Phase
  question?: string
  /** An error of a resource does not end the run. A failure to lock or save state still does. */
  mayFail?: boolean
}

export interface Attempt {
  state: RunState
  /** False when it failed on something curable, and it is time to plan afresh. */
  succeeded: boolean
}

/** Sensitive values are masked once their plan has been read, so the diff waits for that. */
export const diffOf = async (plan: PlanSnapshot): Promise<string> =>
  (await Promise.all([plan.diff(), plan.values()]))[0]

async function confirm({ host }: Run, question: string | undefined): Promise<void> {
  if (!question || !host.confirm || (await host.confirm(question))) return
  throw host.signal.aborted
    ? interrupted()
    : new RunError({ reason: 'interrupted', message: 'The answer was not "yes", so the run ends here.' })
}

/** Applies a plan while its diff is rendered, and holds progress back until the diff is in the log. */
async function applyShown(run: Run, plan: PlanSnapshot, phase: Phase, watch: DeleteWatch): Promise<ApplyResult> {
  const { recorder, engine, host } = run
  const number = recorder.phases.length + 1
  const start = signalled()
  // A long apply soon waits for the network. Until then, rendering would slow it.
  if (host.confirm || plan.changes.length <= FEW_CHANGES) start.give()
  const rendering = start.given.then(() => diffOf(plan))
  // Nobody is asked to approve what they could not see. Otherwise a diff that fails is no reason to leave an apply.
  const diff = host.confirm ? rendering : rendering.catch(() => '')
  const announced = diff.then((text) => recorder.emit({ type: 'phase', number, phase, diff: text }))
  if (host.confirm) await announced.then(() => confirm(run, `Apply phase ${number}?`))

  const emit = (event: RunEvent): void => {
    void announced.then(() => recorder.emit(event))
    watch.hear(event)
  }
  const onStart = (address: Address, action: string): void => {
    start.give()
    watch.control.onStart?.(address, action)
  }
  const result = await engine
    .apply(plan, { ...watch.control, emit, onStart })
    .finally(start.give)
    .finally(() => Promise.all([announced, watch.end()]))
  const done = new Set(result.completed)
  const unfinished = addressesOf(plan.changes.filter((change) => !done.has(change)))
  recorder.record(hasFailed(result) ? { ...phase, unfinished } : phase, await diff)
  return result
}

const hasFailed = ({ diagnostics }: ApplyResult): boolean => diagnostics.some(({ severity }) => severity === 'error')

const knownOf = async ({ root }: Run, { plan, analysis }: Candidate): Promise<Resources> =>
  analysis ?? {
    resources: await root.resources(),
    planValues: await plan.values(),
    charts: NO_CHARTS,
    servers: new Map(),
  }

/** Checks a plan, applies it, and records what came of that. It throws on any failure that is incurable. */
export async function applyPlan(
  run: Run,
  candidate: Candidate,
  { phase, question, mayFail }: Showing,
  before: RunState,
): Promise<Attempt> {
  const { recorder, engine, host } = run
  const { plan, changes, analysis } = candidate
  enforce(recorder, await runChecks(run, candidate, before))
  await confirm(run, question)
  if (host.signal.aborted) throw interrupted()

  const watch = new DeleteWatch(run, plan)
  const result = await (phase ? applyShown(run, plan, phase, watch) : engine.apply(plan))
  const { completed, failed } = result
  const succeeded = !hasFailed(result)
  if (mayFail && !result.failure) return { state: before, succeeded }
  // After a whole plan, what was installed matters only if there is to be another try.
  const known = succeeded ? analysis : await knownOf(run, candidate).catch(() => undefined)
  const installers = addressesOf(completed).filter((address) => known && bringsKinds(known, address))
  const triggered = addressesOf(analysis ? pendingReplacements(analysis, completed) : untriggered(changes, completed))
  const updates = failedBodyUpdates(plan.changes, result)
  const unsent = updates.length > 0 ? unsentAmong(updates, await plan.values().catch(() => NO_VALUES), result) : []
  const state = advance(before, { type: 'applied', changes, completed, failed, installers, triggered, unsent })
  recorder.state = state
  await passOnWarnings(run, plan, result.diagnostics).catch(() => {})
  if (succeeded) return { state, succeeded }
  const progressed = state.applied.size > before.applied.size
  return {
    state: await recover(run, { candidate, phase, result, progressed, abandoned: watch.abandoned }, state),
    succeeded,
  }
}
