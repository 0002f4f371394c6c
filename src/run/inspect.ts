// Plans everything, and learns all that the next step depends on. Nothing here changes anything.
import { addressesOf } from '../model/address.ts'
import { isRelease } from '../model/resource-types.ts'
import { NO_CHARTS } from '../objects/owned.ts'
import { hasPendingProviderConfig, type PlanAnalysis } from '../phases/analysis.ts'
import { nextStep, type Situation } from '../phases/decide.ts'
import { relevantDrift } from '../phases/drift.ts'
import { blindUpgrades } from '../phases/safety/blind-upgrades.ts'
import { unknowable } from '../phases/select/cures.ts'
import type { RunState } from '../phases/state.ts'
import { noteHiddenDrift } from '../preview/drift.ts'
import { type KindCheck, lookAhead } from '../preview/look-ahead.ts'
import { informedByPreview, type PreviewPlan } from '../preview/preview-plan.ts'
import { type Run, timeOf } from '../setup/run.ts'
import type { PlanSnapshot } from '../terraform/engine.ts'
import { NO_VALUES } from '../terraform/plan-json.ts'
import { analysisWith, analyzePlan } from './analyze.ts'
import { givingUp, queryDiscovery, rejectHopeless, waitTargetOf } from './discovery.ts'
import { planWhole } from './plan-whole.ts'

export interface Inspection extends Situation {
  /** The plan of everything. */
  plan: PlanSnapshot
  /** Made once a run, before the first phase of a blocked plan. */
  preview?: PreviewPlan
}

async function inspectClean(run: Run, plan: PlanSnapshot, state: RunState): Promise<Inspection> {
  const { changes } = plan
  if (changes.length === 0 && state.unsent.size === 0)
    return { plan, changes, contents: { planValues: NO_VALUES, charts: NO_CHARTS } }
  const planValues = await plan.values()
  const installed = await run.charts.installed(planValues, addressesOf(changes).filter(isRelease))
  const contents = { planValues, charts: { planned: new Map(), installed } }
  if (blindUpgrades(contents, changes).length === 0) return { plan, changes, contents }
  const known = { ...contents, resources: await run.root.resources(), servers: new Map() }
  return { plan, changes, contents, analysis: analysisWith(run, plan, state, known, []) }
}

/** Ends the run on anything that would end it later, so that no phase is applied for nothing. */
async function inspectBlocked(
  run: Run,
  plan: PlanSnapshot,
  analysis: PlanAnalysis,
  state: RunState,
): Promise<Inspection> {
  const keys = unknowable(analysis)
  if (keys.length > 0) throw await givingUp(run, state, { ...waitTargetOf(analysis), blockers: keys })
  const checkKinds: KindCheck = async (blockers, declared) => {
    const target = { ...waitTargetOf({ ...analysis, blockers }), declared }
    rejectHopeless(run, state, target, await queryDiscovery(run, target.blockers))
  }
  await checkKinds(analysis.blockers, waitTargetOf(analysis).declared)

  const time = run.settings.command === 'plan' ? undefined : timeOf(run)
  const seen = { plan, changes: plan.changes, contents: analysis, analysis, time }
  if (state.preview || !['phase', 'refuse'].includes(nextStep(seen, state).kind)) return seen
  const preview = await lookAhead(run, { plan, analysis }, checkKinds)
  return { ...seen, analysis: informedByPreview(analysis, preview), preview }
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

export async function inspect(run: Run, state: RunState): Promise<Inspection> {
  const plan = await planWhole(run, state)
  if (run.settings.destroy) return inspectClean(run, plan, state)
  const blocked = await analyzePlan(run, plan, state)
  const seen = await (blocked ? inspectBlocked(run, plan, blocked, state) : inspectClean(run, plan, state))
  await noteDrift(run, seen.preview?.plan ?? plan, state, blocked)
  if (state.applied.size === 0 && !run.recorder.hasWaited)
    await noteHiddenDrift(run, plan, (address) => !(blocked && hasPendingProviderConfig(blocked, address)))
  return seen
}
