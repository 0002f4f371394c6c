import { analysisOf, type PlanAnalysis } from '../phases/analysis.ts'
import { awaitsKind } from '../phases/blockers/blocker.ts'
import { nextChanceMs } from '../phases/decide.ts'
import type { Proposal } from '../phases/select/propose.ts'
import { advance, attemptedIn, initialState, type RunState } from '../phases/state.ts'
import { overlooked } from '../phases/unsent.ts'
import { type Forecast, previewOf, previewOfClean } from '../preview/forecast.ts'
import type { Run } from '../setup/run.ts'
import { applyPlan, diffOf } from './apply-plan.ts'
import { warnOfBareSplits } from './checks/documents.ts'
import { enforce, runChecks } from './checks/index.ts'
import { confirmObjects } from './confirm-objects.ts'
import { waitTargetOf } from './discovery.ts'
import { type Blocked, inVain, planPhase } from './plan-phase.ts'
import { resend } from './resend.ts'
import { type BlockedSurvey, deadEnd, noteDrift, survey } from './survey.ts'
import { applyWhole } from './teardown.ts'
import { valuesFirst } from './values-first.ts'
import { waitFor } from './wait.ts'

/**
 * Waits for the kinds that a phase should bring. If it may have cured anything else, the next plan is the quickest way
 * to tell.
 */
async function awaitDiscovery(run: Run, before: PlanAnalysis, state: RunState): Promise<RunState> {
  const target = waitTargetOf(before)
  const onlyKinds = target.blockers.length === before.blockers.length && target.blockers.every(awaitsKind)
  if (!onlyKinds || target.blockers.length === 0 || state.installed.size === before.installed.size) return state
  const after = analysisOf({ ...before, attempted: attemptedIn(state), installed: state.installed })
  return advance(state, await waitFor(run, state, target, nextChanceMs(after, 'likely', run.settings.waitTimeoutMs)))
}

/** One early phase: plan it with -target, apply it, see that its objects are there, and wait for discovery. */
async function applyPhase(run: Run, blocked: Blocked, proposal: Proposal, before: RunState): Promise<RunState> {
  const { phase, candidate } = (await planPhase(run, blocked, proposal, before)) ?? {}
  if (!phase || !candidate) return advance(before, inVain(proposal))
  await noteDrift(run, candidate.plan, before, candidate.analysis)
  const { state, succeeded } = await applyPlan(run, candidate, { phase }, before)
  if (!succeeded) return state
  await confirmObjects(run, candidate.plan, { final: false })
  return awaitDiscovery(run, candidate.analysis, state)
}

async function showForecast(
  { recorder, settings, host }: Run,
  { analysis, step }: BlockedSurvey,
  forecast: Forecast,
  state: RunState,
): Promise<RunState> {
  const preview = previewOf(forecast, analysis, step.kind === 'phase' ? step.proposal.changes : [])
  recorder.preview = preview
  // With the preview off, each phase shows its own diff.
  if (settings.preview || host.confirm) recorder.emit({ type: 'preview', preview, diff: await diffOf(forecast.plan) })
  return advance(state, { type: 'previewed', changes: preview.complete ? forecast.changes : undefined })
}

async function takeStep(run: Run, blocked: BlockedSurvey, before: RunState): Promise<RunState> {
  const { analysis, step, forecast, findings } = blocked
  const state = forecast ? await showForecast(run, blocked, forecast, before) : before
  enforce(run.recorder, findings)
  if (step.kind === 'phase') return applyPhase(run, blocked, step.proposal, state)
  if (step.kind === 'wait') return advance(state, await waitFor(run, state, waitTargetOf(analysis), step.untilMs))
  throw await deadEnd(run, analysis, step, state)
}

/** Applies everything, in as many phases as it takes. The last plan is the whole one. */
export async function apply(run: Run): Promise<void> {
  const { recorder, settings } = run
  await warnOfBareSplits(run)
  let state = initialState(settings.replace)
  for (;;) {
    const found = await survey(run, state)
    const unsent = state.unsent.size > 0 ? overlooked(state.unsent, found.plan.changes, await found.plan.values()) : []
    if (unsent.length > 0) {
      state = await resend(run, found.plan, unsent, state)
      continue
    }
    if (found.analysis) {
      state = await takeStep(run, found, state)
      continue
    }
    const ahead = await valuesFirst(run, found.plan, state)
    if (ahead) {
      const { plan, analysis, proposal } = ahead
      enforce(recorder, await runChecks(run, { role: 'preview', plan, changes: plan.changes, analysis }, state))
      state = await applyPhase(run, ahead, proposal, state)
      continue
    }
    // A run that was blocked has a preview, even if it only had to wait.
    if (recorder.hasWaited && recorder.phases.length === 0) recorder.preview ??= previewOfClean(found.plan.changes)
    const attempt = await applyWhole(run, found.plan, state)
    if (attempt.succeeded) return confirmObjects(run, found.plan, { final: true })
    state = attempt.state
  }
}
