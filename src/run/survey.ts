// Plans everything, and works out what that plan calls for. Nothing here changes anything.
import { explainViolations } from '../explain/violations.ts'
import { RunError } from '../model/failure.ts'
import { inline } from '../model/text.ts'
import { believedChanges, hasPendingProviderConfig, type PlanAnalysis } from '../phases/analysis.ts'
import { decide, firstStep, type Step } from '../phases/decide.ts'
import { relevantDrift } from '../phases/drift.ts'
import { unknowable } from '../phases/select/cures.ts'
import type { RunState } from '../phases/state.ts'
import { type Forecast, informedByForecast } from '../preview/forecast.ts'
import { lookAhead } from '../preview/look-ahead.ts'
import { type Run, timeOf } from '../setup/run.ts'
import type { PlanSnapshot } from '../terraform/engine.ts'
import { analyzePlan } from './analyze.ts'
import type { Finding } from './checks/check.ts'
import { runChecks } from './checks/index.ts'
import { givingUp, queryDiscovery, rejectHopeless, waitTargetOf } from './discovery.ts'
import type { Blocked } from './plan-phase.ts'
import { planWhole } from './plan-whole.ts'

export interface BlockedSurvey extends Blocked {
  step: Step
  /** Made once a run, before its first phase. */
  forecast?: Forecast
  /** Of the checks, on all that can be seen. They are not enforced yet. */
  findings: Finding[]
}

export type Survey = BlockedSurvey | { plan: PlanSnapshot; analysis?: undefined }

export function stepFor(run: Run, analysis: PlanAnalysis, state: RunState): Step {
  const step = run.settings.command === 'plan' ? firstStep(analysis) : decide(analysis, state, timeOf(run))
  const detail = step.kind === 'phase' ? ` of ${inline(step.proposal.siblingsOf ?? step.proposal.targets)}` : ''
  run.recorder.debug(
    `With ${analysis.blockers.length} blockers and ${analysis.changes.length} changes, the next step is: ${step.kind}${detail}`,
  )
  return step
}

/** The failure for a step that leads nowhere. */
export async function deadEnd(run: Run, analysis: PlanAnalysis, step: Step, state: RunState): Promise<RunError> {
  if (step.kind === 'refuse')
    return new RunError(explainViolations(step.violations, analysis.blockers, analysis.resources))
  return givingUp(run, state, { ...waitTargetOf(analysis), blockers: analysis.blockers })
}

/** Ends the run on anything in a blocked plan that would end it later, so that no phase is applied in vain. */
async function examine(run: Run, plan: PlanSnapshot, state: RunState): Promise<Survey> {
  const analysis = await analyzePlan(run, plan, state)
  if (!analysis) return { plan }
  const target = waitTargetOf(analysis)
  const keys = unknowable(analysis)
  if (keys.length > 0) throw await givingUp(run, state, { ...target, blockers: keys })
  rejectHopeless(run, state, target, await queryDiscovery(run, target.blockers))

  const step = stepFor(run, analysis, state)
  if (state.preview || step.kind === 'wait' || step.kind === 'give-up') {
    const findings = await runChecks(
      run,
      { role: 'blocked', plan, changes: believedChanges(analysis), analysis },
      state,
    )
    return { plan, analysis, step, findings }
  }
  const forecast = await lookAhead(run, { plan, analysis }, state)
  const informed = informedByForecast(analysis, forecast)
  const findings = await runChecks(
    run,
    { role: 'preview', plan: forecast.plan, changes: forecast.changes, analysis: informed },
    state,
  )
  return { plan, analysis: informed, step: stepFor(run, informed, state), forecast, findings }
}

/** Notes what a plan found changed outside the engine. */
export async function noteDrift(
  { recorder }: Run,
  plan: PlanSnapshot,
  state: RunState,
  analysis?: PlanAnalysis,
): Promise<void> {
  const drift = plan.drift.filter(
    ({ address }) => !state.applied.has(address) && !(analysis && hasPendingProviderConfig(analysis, address)),
  )
  if (drift.length > 0 && (plan.changes.length > 0 || plan.outputsChange))
    recorder.drifted(relevantDrift(drift, plan.changes, await plan.values()))
}

export async function survey(run: Run, state: RunState): Promise<Survey> {
  const found = await examine(run, await planWhole(run, state), state)
  await noteDrift(run, (found.analysis && found.forecast?.plan) ?? found.plan, state, found.analysis)
  return found
}
