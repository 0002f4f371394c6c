import type { ResourceGraph } from '../configuration/resources.ts'
import { placedDiagnostic } from '../explain/context.ts'
import { addressesOf, blockOf } from '../model/address.ts'
import { isRelease, MENTIONS } from '../model/resource-types.ts'
import { NO_CHARTS } from '../objects/owned.ts'
import { altersValues, analysisOf, type PlanAnalysis, type Resources, unexplained } from '../phases/analysis.ts'
import { type Blocker, hasCause } from '../phases/blockers/blocker.ts'
import { triage } from '../phases/blockers/triage.ts'
import { falselyGone, undeclared } from '../phases/select/cures.ts'
import { mayBeNeighbour } from '../phases/select/neighbours.ts'
import { attemptedIn, type RunState } from '../phases/state.ts'
import { planFailure } from '../preview/error-context.ts'
import { errorsOf, isMistyped } from '../preview/plan-errors.ts'
import { serversOf } from '../setup/clusters.ts'
import type { Run } from '../setup/run.ts'
import type { PlanSnapshot } from '../terraform/engine.ts'

/**
 * With no preview and no field at stake, charts can only choose among releases and name their neighbours. A release that
 * a blocked resource depends on goes early whatever it holds.
 */
function needsCharts({ settings, root }: Run, plan: PlanSnapshot, state: RunState, { graph }: ResourceGraph): boolean {
  const { blockers, incurable } = triage(plan.diagnostics, 'plan')
  const previews = settings.preview && !state.preview && root.mentions(MENTIONS.needsSchema)
  if (previews || incurable.length > 0 || blockers.some(hasCause('field'))) return true
  const lacking = [...blockers, ...state.applyBlockers].filter((each) => !hasCause('keys', 'provider', 'token')(each))
  const linked = graph.upstream(lacking.flatMap(({ addresses }) => addresses.map(blockOf)))
  const releases = addressesOf(plan.changes).filter(isRelease)
  const hasChoice = releases.length > 1 && releases.some((address) => !linked.has(blockOf(address)))
  const hasNeighbours = plan.changes.some(({ address, action }) => action === 'create' && mayBeNeighbour(address))
  return lacking.length > 0 && (hasChoice || hasNeighbours)
}

async function resourcesOf(run: Run, plan: PlanSnapshot, state: RunState): Promise<Resources> {
  const { root, charts } = run
  const releases = plan.changes.filter((change) => isRelease(change.address) && altersValues(change))
  const reading = async (): Promise<Resources['charts']> => {
    if (releases.length === 0) return NO_CHARTS
    const [values, resources] = await Promise.all([plan.values(), root.resources()])
    const [planned, installed] = await Promise.all([
      charts.planned(values, needsCharts(run, plan, state, resources) ? addressesOf(releases) : []),
      charts.installed(values, addressesOf(releases)),
    ])
    return { planned, installed }
  }
  const [resources, planValues, read] = await Promise.all([root.resources(), plan.values(), reading()])
  return { resources, planValues, charts: read, servers: await serversOf(run, resources) }
}

export function analysisWith(
  { settings }: Run,
  plan: PlanSnapshot,
  state: RunState,
  known: Resources,
  blockers: readonly Blocker[],
): PlanAnalysis {
  const { targets, allowEarlyDestroy } = settings
  const history = { attempted: attemptedIn(state), installed: state.installed, previewed: state.preview?.changes }
  return analysisOf({ ...known, ...history, blockers, changes: plan.changes, targets, allowEarlyDestroy })
}

/** Works out what blocks a failed plan. Any error that is incurable ends the run here, before it changes anything. */
export async function analyzeFailed(run: Run, plan: PlanSnapshot, state: RunState): Promise<PlanAnalysis> {
  const { incurable } = triage(plan.diagnostics, 'plan')
  if (!incurable.every(isMistyped)) throw await planFailure(run, plan, incurable)

  const [known, { blockers, mistyped }] = await Promise.all([resourcesOf(run, plan, state), errorsOf(run, plan)])
  const analysis = analysisWith(run, plan, state, known, [...blockers, ...mistyped, ...state.applyBlockers])
  const lasting = undeclared(analysis).filter((blocker) => mistyped.includes(blocker))
  const errors = [...lasting, ...unexplained(analysis, state.applied)].map((blocker) =>
    placedDiagnostic(blocker, known.resources),
  )
  if (errors.length > 0) throw await planFailure(run, plan, errors)
  return analysis
}

/** What keeps a plan of everything from being applied, or undefined if it is clean and can be believed. */
export async function analyzePlan(run: Run, plan: PlanSnapshot, state: RunState): Promise<PlanAnalysis | undefined> {
  if (plan.errors.length > 0) return analyzeFailed(run, plan, state)
  const gone = addressesOf(plan.drift.filter(({ address, action }) => action === 'delete' && isRelease(address)))
  if (gone.length === 0 || plan.changes.every(({ address }) => gone.includes(address))) return undefined
  const [resources, planValues] = await Promise.all([run.root.resources(), plan.values()])
  const known = { resources, planValues, charts: NO_CHARTS, servers: new Map() }
  const blockers = falselyGone(analysisWith(run, plan, state, known, []), gone)
  return blockers.length > 0 ? analysisWith(run, plan, state, known, blockers) : undefined
}
