// What follows an apply that failed: another try, or the end of the run.
import { adviceForInterrupted, explainErrors } from '../explain/errors.ts'
import { explainStuck, type Stuck } from '../explain/finalizers.ts'
import { describeNeed } from '../explain/need.ts'
import { addressesOf } from '../model/address.ts'
import { destroys } from '../model/change.ts'
import { unique } from '../model/collections.ts'
import type { Diagnostic } from '../model/diagnostic.ts'
import { type Failure, RunError } from '../model/failure.ts'
import { describeObject } from '../model/object.ts'
import type { Phase } from '../model/report.ts'
import { isRelease, manifestObject } from '../model/resource-types.ts'
import { duration, inline } from '../model/text.ts'
import { type Contents, declaredKinds } from '../objects/owned.ts'
import { altersValues } from '../phases/analysis.ts'
import { type Blocker, merged } from '../phases/blockers/blocker.ts'
import { triage } from '../phases/blockers/triage.ts'
import {
  ABSENT_OBJECT,
  awaitedObject,
  concerns,
  decideRetry,
  mayBeRepeated,
  misplanned,
  retryDeadlineMs,
  strandsRelease,
} from '../phases/retry.ts'
import { advance, type RunState } from '../phases/state.ts'
import { errorContext } from '../preview/error-context.ts'
import { liveObjects } from '../preview/live-objects.ts'
import { waitUntil } from '../setup/clock.ts'
import { type Run, timeOf } from '../setup/run.ts'
import type { ApplyResult } from '../terraform/engine.ts'
import { diagnosticText, interrupted } from '../terraform/errors.ts'
import { readableValues } from '../terraform/snapshot.ts'
import type { Candidate } from './checks/check.ts'
import { givingUp, type WaitTarget } from './discovery.ts'
import { deletedOperators, stuckObjects } from './finalizers.ts'
import { waitFor } from './wait.ts'

/** The API server takes about this long to serve a CRD as it was just written. */
const SETTLE_MS = 2000

export interface Setback {
  candidate: Candidate
  phase?: Phase
  result: ApplyResult
  /** Whether anything was applied for the first time in this run. */
  progressed: boolean
  /** The deletes that the run stopped waiting for. */
  abandoned: readonly Stuck[]
}

const withLines = (failure: Failure, lines: readonly string[]): RunError =>
  new RunError({ ...failure, message: [failure.message, ...lines].join('\n') })

/** Whether each error is about a kind whose CRD this very apply wrote, so that a second run might well succeed. */
async function racedWithCrds(
  { charts }: Run,
  { candidate, result }: Setback,
  errors: readonly Diagnostic[],
): Promise<boolean> {
  const written = addressesOf(result.completed.filter((change) => altersValues(change) && change.action !== 'delete'))
  if (written.length === 0 || !errors.every(mayBeRepeated)) return false
  const planValues = await candidate.plan.values()
  const contents: Contents = {
    planValues,
    charts: { planned: await charts.planned(planValues, written.filter(isRelease)), installed: new Map() },
  }
  const kinds = written.flatMap((address) => declaredKinds(contents, address))
  return errors.every((error) =>
    concerns(error, manifestObject(error.address ?? '', planValues.planned.get(error.address ?? '')?.after), kinds),
  )
}

/** Why a fresh plan may well succeed where errors seem incurable. After one that `isLast`, a run has no other. */
interface Replan {
  cause: string
  isLast: boolean
}

/** Waits, if each error is of an object that a controller may make after something that this run applied. */
async function awaitObjects(
  run: Run,
  { candidate, progressed }: Setback,
  errors: readonly Diagnostic[],
  state: RunState,
): Promise<Replan | undefined> {
  const { clock, settings, recorder } = run
  const { planned } = await readableValues(candidate.plan)
  const cause = 'an object that was not there yet'
  if (state.applied.size === 0 || !errors.every((error) => ABSENT_OBJECT.test(diagnosticText(error)))) return undefined
  // Its name or its namespace may have been unknown at plan.
  if (progressed) return { cause, isLast: false }
  const sought = errors.flatMap((error) => {
    const address = error.address ?? ''
    const ref = awaitedObject(address, diagnosticText(error), planned.get(address)?.after)
    return ref ? [{ address, ref }] : []
  })
  if (sought.length < errors.length) return undefined
  const subject = inline(unique(sought.map(({ ref }) => describeObject(ref))))
  recorder.note(`Waiting for ${subject} (up to ${duration(settings.waitTimeoutMs / 1000)})`)
  const startedAt = clock.now()
  const look = async (): Promise<boolean> => ![...(await liveObjects(run, sought)).values()].includes(null)
  const isThere = await waitUntil(clock, startedAt + settings.waitTimeoutMs, look, Boolean)
  recorder.waited(subject, (clock.now() - startedAt) / 1000)
  return isThere ? { cause, isLast: true } : undefined
}

async function reasonToReplan(
  run: Run,
  failed: Setback,
  errors: readonly Diagnostic[],
  state: RunState,
): Promise<Replan | undefined> {
  if (state.replanned) return undefined
  if (errors.every(misplanned)) return { cause: 'a value that was unknown at plan', isLast: true }
  if (await racedWithCrds(run, failed, errors)) return { cause: 'a kind whose CRD was changing', isLast: true }
  return awaitObjects(run, failed, errors, state)
}

const describeBlocked = (blockers: readonly Blocker[]): string[] =>
  merged(blockers).map((blocker) => {
    const addresses = unique(blocker.addresses).sort()
    const needs = addresses.length > 1 ? 'they need' : 'it needs'
    return `${inline(addresses) || 'The apply'} failed, as ${needs} ${describeNeed(blocker)}`
  })

async function incurableFailure(
  run: Run,
  failed: Setback,
  errors: readonly Diagnostic[],
  blockers: readonly Blocker[] = [],
): Promise<RunError> {
  const { candidate, result } = failed
  const deletes = addressesOf(
    candidate.changes.filter((change) => destroys(change) && result.failed.includes(change.address)),
  )
  const stuck = await stuckObjects(run, candidate.plan, deletes)
  const lines = stuck.length > 0 ? [explainStuck(stuck, await deletedOperators(run, candidate.plan))] : []
  return withLines(explainErrors('apply-failed', errors, await errorContext(run, candidate.plan, errors)), [
    ...lines,
    ...describeBlocked(blockers),
  ])
}

/** After a whole plan failed to apply, no phase can help: only time can. */
async function waitOut(run: Run, target: WaitTarget, state: RunState): Promise<RunState> {
  const untilMs = retryDeadlineMs(state, timeOf(run))
  const waited = untilMs === undefined ? undefined : await waitFor(run, state, target, untilMs)
  const next = waited ? advance(state, waited) : state
  if (!waited || waited.missing) throw await givingUp(run, next, target)
  return next
}

/** Gives the state to plan afresh from, or throws the failure of the run. */
export async function recover(run: Run, failed: Setback, state: RunState): Promise<RunState> {
  const { recorder, host, root, clock } = run
  const { candidate, phase, result, progressed, abandoned } = failed
  if (result.failure) throw new RunError(result.failure)
  const stuck = abandoned.length > 0 ? [explainStuck(abandoned, await deletedOperators(run, candidate.plan))] : []
  const values = await readableValues(candidate.plan)
  if (host.signal.aborted) {
    const unfinished = candidate.changes.filter((change) => !result.completed.includes(change))
    throw withLines(interrupted().failure, [
      ...stuck,
      ...adviceForInterrupted(unfinished, { values, stored: result.stored }),
    ])
  }
  if (stuck.length > 0)
    throw withLines(
      { reason: 'apply-failed', message: 'The wait-timeout passed, and a delete has not finished.' },
      stuck,
    )

  const errors = result.diagnostics.filter(({ severity }) => severity === 'error')
  if (!phase || errors.some((error) => strandsRelease(error, result.stored, values)))
    throw await incurableFailure(run, failed, errors)
  const { blockers, incurable } = triage(errors, 'apply')
  if (incurable.length > 0) {
    const replan = await reasonToReplan(run, failed, incurable, state)
    if (!replan) throw await incurableFailure(run, failed, incurable, blockers)
    const subject = inline(unique(incurable.flatMap(({ address }) => address ?? []))) || 'A manifest'
    recorder.note(`${subject} failed on ${replan.cause}. Planning afresh${replan.isLast ? ', once' : ''}.`)
    await clock.sleep(SETTLE_MS)
    return advance(state, { type: 'retry', blockers: [], renewsToken: false, unexplained: replan.isLast })
  }

  const resources = await root.resources()
  const targetOf = (open: readonly Blocker[]): WaitTarget => ({
    blockers: open,
    resources,
    stage: 'apply',
    declared: [],
  })
  const retry = decideRetry(blockers, progressed, state, timeOf(run))
  if (!retry) throw await givingUp(run, state, targetOf(blockers))
  for (const line of describeBlocked(blockers)) recorder.note(line)
  const next = advance(state, retry)
  return candidate.role === 'phase' || retry.blockers.length === 0 ? next : waitOut(run, targetOf(retry.blockers), next)
}
