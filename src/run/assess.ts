import { placedDiagnostic } from '../explain/context.ts'
import { explainErrors } from '../explain/errors.ts'
import { typeOf } from '../model/address.ts'
import { RunError } from '../model/failure.ts'
import {
  analysisOf,
  hasPendingProviderConfig,
  type PlanAnalysis,
  type Resources,
  unexplained,
} from '../phases/analysis.ts'
import { attribute } from '../phases/blockers/attribution.ts'
import { awaitsKind, type Blocker, gvkOf } from '../phases/blockers/blocker.ts'
import { triage } from '../phases/blockers/triage.ts'
import { foregoneTargets } from '../phases/foregone.ts'
import { falselyGone } from '../phases/select/cures.ts'
import { declaredKinds } from '../phases/select/installers.ts'
import type { Plan } from '../terraform/engine.ts'
import { startsFromNothing } from '../terraform/plan-file.ts'
import { NO_VALUES, type PlanValues } from '../terraform/plan-json.ts'
import { manifestTypes } from './evaluate.ts'
import type { Run } from './run.ts'
import { givingUp, type WaitTarget } from './survey.ts'

const MOST_EVALUATED = 50

/** Finds the kind where an error names only the resource, and the resource where it names only the kind. */
async function completed(run: Run, blockers: readonly Blocker[]): Promise<Blocker[]> {
  const isVague = (blocker: Blocker): boolean =>
    (blocker.cause === 'kind' || blocker.cause === 'field') && !(blocker.type && blocker.diagnostic.address)
  const addresses = blockers
    .filter(isVague)
    .flatMap((blocker) => blocker.addresses)
    .filter((address) => typeOf(address) === 'kubernetes_manifest')
    .slice(0, MOST_EVALUATED)
  if (addresses.length === 0) return [...blockers]
  const found = await manifestTypes(run, addresses)
  const types = new Map(addresses.map((address, index) => [address, found[index]]))
  return blockers.map((blocker) => {
    const type = gvkOf(blocker)
    if (!isVague(blocker)) return blocker
    if (!type) return { ...blocker, type: types.get(blocker.addresses[0] ?? '') }
    return {
      ...blocker,
      addresses: blocker.addresses.filter((address) => (types.get(address)?.kind ?? type.kind) === type.kind),
    }
  })
}

/** With nothing in state and one release to choose, no value can bear on the phase, and `show` is not needed. */
async function bearingDetails({ root }: Run, { transcript, errors, file }: Plan): Promise<PlanValues> {
  const moot = foregoneTargets(transcript.changes, errors) && (await startsFromNothing(file))
  return moot ? NO_VALUES : root.details()
}

function analysisWith(
  { progress, settings }: Run,
  plan: Plan,
  known: Resources,
  blockers: readonly Blocker[],
): PlanAnalysis {
  const { targets, allowEarlyDestroy } = settings
  const history = { attempted: progress.attempted, installed: new Set(progress.installed) }
  return analysisOf({
    blockers,
    changes: plan.transcript.changes,
    ...known,
    ...history,
    targets,
    allowEarlyDestroy,
  })
}

/** Works out what blocks a failed plan. Any error that is incurable ends the run here, before it changes anything. */
export async function assess(run: Run, plan: Plan): Promise<PlanAnalysis> {
  const { root, progress, engine } = run
  const { blockers: reported, incurable } = triage(plan.transcript.diagnostics, 'plan')
  if (incurable.length > 0) throw new RunError(explainErrors('plan-failed', incurable))

  const [resources, details, state, configuration] = await Promise.all([
    root.resources(),
    bearingDetails(run, plan),
    reported.some(({ cause }) => cause === 'stale') ? engine.state() : [],
    root.configuration(),
    // Discovery is asked next, and its client can load while the engine works.
    reported.some(awaitsKind) && import('../kubernetes/connection.ts'),
  ])
  const blockers = await completed(run, attribute(reported, { resources, planValues: details, state, configuration }))
  const analysis = analysisWith(run, plan, { resources, planValues: details }, [...blockers, ...progress.applyBlockers])
  const uncredentialed = unexplained(analysis, progress.applied).map((blocker) => placedDiagnostic(blocker, resources))
  if (uncredentialed.length > 0) throw new RunError(explainErrors('plan-failed', uncredentialed))
  return analysis
}

/** What keeps a whole plan from being applied, or undefined if it is clean and can be believed. */
export async function blockage(run: Run, plan: Plan): Promise<PlanAnalysis | undefined> {
  if (plan.errors.length > 0) return assess(run, plan)
  const { vanished, changes } = plan.transcript
  const releases = vanished.filter((address) => typeOf(address) === 'helm_release')
  if (releases.length === 0 || changes.length <= releases.length) return undefined
  const known = await run.root.known()
  const blockers = falselyGone(analysisWith(run, plan, known, []), releases)
  return blockers.length > 0 ? analysisWith(run, plan, known, blockers) : undefined
}

/**
 * What to ask discovery about. A changing provider may be about to use another cluster, so its blockers are left out.
 */
export const watchOf = (analysis: PlanAnalysis): WaitTarget => ({
  blockers: analysis.blockers.filter(
    ({ addresses }) => !addresses.some((address) => hasPendingProviderConfig(analysis, address)),
  ),
  resources: analysis.resources,
  stage: 'plan',
  declared: analysis.changes.flatMap(({ address }) => declaredKinds(analysis, address) ?? []),
})

/** The failure for a plan's blockers, when nothing is left to try. */
export const givingUpOn = (run: Run, analysis: PlanAnalysis, blockers = analysis.blockers): Promise<RunError> =>
  givingUp(run, { ...watchOf(analysis), blockers })
