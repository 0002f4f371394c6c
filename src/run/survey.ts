// Plans everything, and works out what that plan calls for. Nothing here changes anything.
import { explainViolations } from '../explain/violations.ts'
import { RunError } from '../model/failure.ts'
import { inline } from '../model/text.ts'
import { believedChanges, hasPendingProviderConfig, NO_CHARTS, type PlanAnalysis } from '../phases/analysis.ts'
import { isPlainlyBlocked, triage } from '../phases/blockers/triage.ts'
import { decide, firstStep, type Step } from '../phases/decide.ts'
import { relevantDrift } from '../phases/drift.ts'
import { evidentTargets } from '../phases/select/choose.ts'
import { unknowable } from '../phases/select/cures.ts'
import type { RunState } from '../phases/state.ts'
import { type Forecast, informedByForecast } from '../preview/forecast.ts'
import { lookAhead } from '../preview/look-ahead.ts'
import { type Run, timeOf } from '../setup/run.ts'
import type { PlanSnapshot } from '../terraform/engine.ts'
import { NO_VALUES } from '../terraform/plan-json.ts'
import { analysisWith, analyzePlan } from './analyze.ts'
import { type Finding, isFailure } from './checks/check.ts'
import { runChecks } from './checks/index.ts'
import { givingUp, queryDiscovery, rejectHopeless, waitTargetOf } from './discovery.ts'
import { EarlyPlan } from './early-plan.ts'
import { type Blocked, phaseRequest } from './plan-phase.ts'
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

/** A person or a policy goes by the preview, so it must be of what is really there. */
const isJudged = ({ settings, review }: Run): boolean =>
  settings.command === 'plan' || review !== undefined || settings.policyCommand !== undefined

const isQuick = ({ request }: PlanSnapshot): boolean => request.lookahead === true

/** Starts the plan of the first phase while the blocked plan's values are still being read. */
async function startIfEvident(run: Run, plan: PlanSnapshot, state: RunState, early: EarlyPlan): Promise<void> {
  if (state.preview || !isPlainlyBlocked(plan.diagnostics)) return
  const known = { resources: await run.root.resources(), planValues: NO_VALUES, charts: NO_CHARTS, servers: new Map() }
  const targets = evidentTargets(analysisWith(run, plan, state, known, triage(plan.diagnostics, 'plan').blockers))
  if (targets) early.start(phaseRequest(plan, targets))
}

async function judge(run: Run, plan: PlanSnapshot, state: RunState, early: EarlyPlan): Promise<Survey> {
  const started = startIfEvident(run, plan, state, early).catch(() => {})
  const analysis = await analyzePlan(run, plan, state).finally(() => started)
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
    return { plan, analysis, step, early, findings }
  }
  if (step.kind === 'phase' && !step.proposal.siblingsOf) early.start(phaseRequest(plan, step.proposal.targets))
  const forecast = await lookAhead(run, { plan, analysis, refresh: !isQuick(plan) || isJudged(run) }, state)
  const informed = await informedByForecast(analysis, forecast, isQuick(plan))
  const findings = await runChecks(
    run,
    { role: 'preview', plan: forecast.plan, changes: forecast.changes, analysis: informed },
    state,
  )
  return { plan, analysis: informed, step: stepFor(run, informed, state), forecast, early, findings }
}

/** Ends the run on anything in a blocked plan that would end it later, so that no phase is applied in vain. */
async function examine(run: Run, plan: PlanSnapshot, state: RunState): Promise<Survey> {
  const early = new EarlyPlan(run)
  try {
    return await judge(run, plan, state, early)
  } catch (error) {
    await early.take()
    throw error
  }
}

/** A quick plan may lead to a phase, which is refreshed and checked itself. It never stops a run. */
function canStandIn(run: Run, { analysis, step, forecast, findings }: BlockedSurvey): boolean {
  if (analysis.changingProviders.size > 0) return false
  if (forecast && isJudged(run)) return forecast.unseen.length === 0 && forecast.plan.request.refresh !== false
  return !findings.some(isFailure) && (step.kind === 'phase' || (step.kind === 'wait' && analysis.installed.size > 0))
}

async function examineQuick(run: Run, plan: PlanSnapshot, state: RunState): Promise<Survey | undefined> {
  try {
    const found = await examine(run, plan, state)
    if (!found.analysis || canStandIn(run, found)) return found
    await found.early?.take()
  } catch (error) {
    if (!(error instanceof RunError) || run.host.signal.aborted) throw error
  }
  run.recorder.debug('The quick plan does not settle the next step, so everything is planned with a refresh')
  return undefined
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

/** `mayBeBlocked` is false when discovery has all that the last plan lacked. */
export async function survey(run: Run, state: RunState, mayBeBlocked = true): Promise<Survey> {
  const plan = await planWhole(run, state, mayBeBlocked)
  const quick = isQuick(plan) ? await examineQuick(run, plan, state) : undefined
  const found = quick ?? (await examine(run, isQuick(plan) ? await planWhole(run, state, false) : plan, state))
  await noteDrift(run, (found.analysis && found.forecast?.plan) ?? found.plan, state, found.analysis)
  return found
}
