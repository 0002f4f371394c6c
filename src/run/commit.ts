import { explainErrors } from '../explain/errors.ts'
import { addressesOf } from '../model/address.ts'
import { type Change, creates, destroys } from '../model/change.ts'
import type { RunEvent } from '../model/events.ts'
import { RunError } from '../model/failure.ts'
import type { Phase } from '../model/report.ts'
import type { Blocker } from '../phases/blockers/blocker.ts'
import { triage } from '../phases/blockers/triage.ts'
import type { Plan } from '../terraform/engine.ts'
import { interrupted } from '../terraform/errors.ts'
import type { Transcript } from '../terraform/stream.ts'
import { confirm } from './confirm.ts'
import { passOnWarnings } from './diagnostics.ts'
import { diffOf } from './diff.ts'
import { explainStuck, stuckObjects, watchSlowDeletes } from './finalizers.ts'
import { checkReviewed } from './review.ts'
import type { Run } from './run.ts'

export interface Committed {
  done: Change[]
  /** Whether anything was applied for the first time in this run. */
  progressed: boolean
  /** What the apply failed on. Empty when it succeeded. */
  blockers: Blocker[]
}

/** Applies a plan while its diff is rendered, and holds progress back until the diff is in the log. */
async function applyShown(run: Run, plan: Plan, phase: Phase): Promise<{ transcript: Transcript; diff: string }> {
  const { recorder, engine, host } = run
  const number = recorder.phases.length + 1
  const diff = diffOf(run, plan)
  const announced = diff.then((text) => recorder.emit({ type: 'phase', number, phase, diff: text }))
  if (host.confirm) await announced.then(() => confirm(run, `Apply phase ${number}?`))

  const slowDeletes = watchSlowDeletes(run)
  const onEvent = (event: RunEvent): void => {
    void announced.then(() => recorder.emit(event))
    slowDeletes.hear(event)
  }
  const transcript = await engine.apply(plan, onEvent).finally(() => Promise.all([announced, slowDeletes.settled()]))
  return { transcript, diff: await diff }
}

async function incurableFailure(
  run: Run,
  transcript: Transcript,
  errors: Transcript['errors'],
  phase: Phase,
): Promise<RunError> {
  const failure = explainErrors('apply-failed', errors, { held: [...phase.held, ...phase.deferred] })
  const deletes = phase.changes.filter((change) => destroys(change) && transcript.failed.has(change.address))
  const stuck = await stuckObjects(run, addressesOf(deletes))
  return new RunError(
    stuck.length > 0 ? { ...failure, message: `${failure.message}\n${explainStuck(stuck)}` } : failure,
  )
}

/**
 * Applies a saved plan as the next phase, and records what came of it. It throws on any error that is incurable.
 * `onDone` hears what was completed even then.
 */
export async function commit(
  run: Run,
  plan: Plan,
  phase: Phase,
  onDone?: (done: Change[]) => void,
): Promise<Committed> {
  const { recorder, progress, host } = run
  checkReviewed(run, phase.changes)
  const { transcript, diff } = await applyShown(run, plan, phase)
  const failed = transcript.errors.length > 0
  const done = phase.changes.filter((change) => !failed || transcript.finished(change))
  const finished = new Set(done)
  const unfinished = phase.changes.filter((change) => !finished.has(change)).map(({ address }) => address)
  recorder.record(failed ? { ...phase, unfinished } : phase, diff)
  for (const change of phase.changes.filter(creates))
    if (finished.has(change) || transcript.failed.has(change.address)) progress.created.add(change.address)
  const progressed = progress.complete(done)
  onDone?.(done)

  if (failed && host.signal.aborted) throw interrupted()
  passOnWarnings(run, transcript.diagnostics)
  const { blockers, incurable } = triage(transcript.diagnostics, 'apply')
  if (incurable.length > 0) throw await incurableFailure(run, transcript, incurable, phase)
  return { done, progressed, blockers }
}

/** Applies a plan that changes no resource: it only writes a refresh, or moves, to state. */
export async function commitQuietly(run: Run, plan: Plan): Promise<void> {
  const { errors } = await run.engine.apply(plan)
  if (errors.length > 0)
    throw run.host.signal.aborted ? interrupted() : new RunError(explainErrors('apply-failed', errors))
}
