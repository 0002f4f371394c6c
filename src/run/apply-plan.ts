// No other code applies a plan to the user's state.

import { addressesOf } from '../model/address.ts'
import { unique } from '../model/collections.ts'
import type { RunEvent } from '../model/events.ts'
import { RunError } from '../model/failure.ts'
import { isCrdUpgrade } from '../model/object-change.ts'
import type { Phase } from '../model/report.ts'
import { inline } from '../model/text.ts'
import { NO_CHARTS } from '../objects/owned.ts'
import type { Resources } from '../phases/analysis.ts'
import { isRetry } from '../phases/retry.ts'
import { pendingReplacements, untriggered } from '../phases/safety/triggers.ts'
import { bringsKinds } from '../phases/select/installers.ts'
import { advance, type RunState } from '../phases/state.ts'
import { failedBodyUpdates, unsentAmong } from '../phases/unsent.ts'
import { failedApplyOf } from '../preview/evidence.ts'
import { readObjectChanges } from '../preview/objects.ts'
import { mayPoolApply } from '../setup/pooling.ts'
import type { Run } from '../setup/run.ts'
import type { ApplyResult, PlanSnapshot } from '../terraform/engine.ts'
import { interrupted } from '../terraform/errors.ts'
import { readableValues } from '../terraform/snapshot.ts'
import type { Candidate } from './checks/check.ts'
import { enforce, runChecks } from './checks/index.ts'
import { DeleteWatch } from './finalizers.ts'
import { recover } from './recover.ts'
import { upgradeCrds } from './upgrade-crds.ts'
import { passOnWarnings } from './warnings.ts'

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
  const isAgain = isRetry(recorder.phases.at(-1), phase)
  const number = recorder.phases.length + (isAgain ? 0 : 1)
  const announce = async (): Promise<string> => {
    // Nobody is asked to approve what they could not see. Otherwise a diff that fails is no reason to leave an apply.
    const diff = await (host.confirm ? diffOf(plan) : diffOf(plan).catch(() => ''))
    recorder.emit({ type: 'phase', number, phase, diff })
    return diff
  }
  const isShown = !isAgain || host.confirm !== undefined
  if (!isShown) recorder.note(`Trying the rest of phase ${number} again: ${inline(addressesOf(phase.changes))}`)
  const announced = isShown ? announce() : Promise.resolve('')
  if (host.confirm) await announced.then(() => confirm(run, `Apply phase ${number}?`))

  const emit = (event: RunEvent): void => {
    void announced.then(() => recorder.emit(event))
    watch.hear(event)
  }
  const seen = await readObjectChanges(run, plan, plan.changes)
  const pooled = await mayPoolApply(run.root, plan.changes, seen)
  if (seen.objects.some(isCrdUpgrade)) await announced
  const apply = async (): Promise<ApplyResult> => {
    const failed = await upgradeCrds(run, plan, seen.objects)
    if (failed) return failed
    const applied = await engine.apply(plan, { ...watch.control, emit, pooled })
    // The engine has nothing to do for a release whose CRDs alone change.
    const ofCrds = plan.changes.filter(({ reason }) => reason === 'upgrade_crds')
    return { ...applied, completed: unique([...applied.completed, ...ofCrds]) }
  }
  const result = await apply().finally(() => Promise.all([announced, watch.end()]))
  const done = new Set(result.completed)
  const left = addressesOf(plan.changes.filter((change) => !done.has(change)))
  const unfinished = hasFailed(result) || left.length > 0 ? left : undefined
  if (isAgain) recorder.retried(unfinished)
  else recorder.record({ ...phase, ...(unfinished && { unfinished }) }, await announced)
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

/** Applies a plan, and records what came of that. It throws on any failure that is incurable. */
export async function applyPlan(
  run: Run,
  candidate: Candidate,
  { phase, question, mayFail }: Showing,
  before: RunState,
): Promise<Attempt> {
  const { recorder, engine, host } = run
  const { plan, changes, analysis } = candidate
  // The loop has checked the whole plan. The plan of a part may hold what that did not show.
  if (candidate.role !== 'whole') enforce(recorder, await runChecks(run, candidate, before))
  await confirm(run, question)
  if (host.signal.aborted) throw interrupted()

  const [watch, since] = [new DeleteWatch(run, plan), Date.now()]
  const result = await (phase ? applyShown(run, plan, phase, watch) : engine.apply(plan))
  const { completed, failed } = result
  const succeeded = !hasFailed(result)
  if (mayFail && !result.failure) return { state: before, succeeded }
  run.failedApply = succeeded ? undefined : failedApplyOf(run, plan, result, { since, steps: watch.steps })
  // After a whole plan, what was installed matters only if there is to be another try.
  const known = succeeded || result.failure || host.signal.aborted ? analysis : await knownOf(run, candidate)
  const installers = addressesOf(completed).filter((address) => known && bringsKinds(known, address))
  const triggered = addressesOf(analysis ? pendingReplacements(analysis, completed) : untriggered(changes, completed))
  const updates = failedBodyUpdates(plan.changes, result)
  const unsent = updates.length > 0 ? unsentAmong(updates, await readableValues(plan), result) : []
  const state = advance(before, { type: 'applied', changes, completed, failed, installers, triggered, unsent })
  recorder.state = state
  await passOnWarnings(run, plan, result.diagnostics)
  if (succeeded) return { state, succeeded }
  const progressed = state.applied.size > before.applied.size
  return {
    state: await recover(run, { candidate, phase, result, progressed, abandoned: watch.abandoned }, state),
    succeeded,
  }
}
