import { typeOf } from '../model/address.ts'
import { RunError } from '../model/failure.ts'
import { attribute } from '../phases/attribution.ts'
import { awaitsKind, type Blocker, triage } from '../phases/blockers.ts'
import { falselyGone } from '../phases/cures.ts'
import { placedDiagnostic } from '../phases/explain/circumstances.ts'
import { explainErrors } from '../phases/explain/errors.ts'
import { foregoneTargets } from '../phases/foregone.ts'
import { definedBy } from '../phases/installers.ts'
import { isUnsettled, type Known, type Situation, situationOf, unexplained } from '../phases/situation.ts'
import type { Plan } from '../terraform/engine.ts'
import { startsFromNothing } from '../terraform/plan-file.ts'
import { NO_DETAILS, type PlanDetails } from '../terraform/plan-json.ts'
import { manifestTypes } from './evaluate.ts'
import type { Run } from './run.ts'
import { givingUp, type Watch } from './survey.ts'

const MOST_EVALUATED = 50

/** Finds the kind where an error names only the resource, and the resource where it names only the kind. */
async function completed(run: Run, blockers: readonly Blocker[]): Promise<Blocker[]> {
  const isVague = ({ cause, type, diagnostic }: Blocker): boolean =>
    (cause === 'kind' || cause === 'field') && !(type && diagnostic.address)
  const addresses = blockers
    .filter(isVague)
    .flatMap((blocker) => blocker.addresses)
    .filter((address) => typeOf(address) === 'kubernetes_manifest')
    .slice(0, MOST_EVALUATED)
  if (addresses.length === 0) return [...blockers]
  const found = await manifestTypes(run, addresses)
  const types = new Map(addresses.map((address, index) => [address, found[index]]))
  return blockers.map((blocker) => {
    const { type } = blocker
    if (!isVague(blocker)) return blocker
    if (!type) return { ...blocker, type: types.get(blocker.addresses[0] ?? '') }
    return {
      ...blocker,
      addresses: blocker.addresses.filter((address) => (types.get(address)?.kind ?? type.kind) === type.kind),
    }
  })
}

/** With nothing in state and one release to choose, no value can bear on the phase, and `show` is not needed. */
async function bearingDetails({ project }: Run, { transcript, errors, file }: Plan): Promise<PlanDetails> {
  const moot = foregoneTargets(transcript.changes, errors) && (await startsFromNothing(file))
  return moot ? NO_DETAILS : project.details()
}

function situationWith({ progress, settings }: Run, plan: Plan, known: Known, blockers: readonly Blocker[]): Situation {
  const { targets, allowEarlyDestroy } = settings
  const history = { spent: progress.spent, installed: new Set(progress.installed) }
  return situationOf({
    blockers,
    changes: plan.transcript.changes,
    ...known,
    ...history,
    targets,
    allowEarlyDestroy,
  })
}

/** Works out what blocks a failed plan. Any error that is incurable ends the run here, before it changes anything. */
export async function assess(run: Run, plan: Plan): Promise<Situation> {
  const { project, progress, engine } = run
  const { blockers: reported, incurable } = triage(plan.transcript.diagnostics, 'plan')
  if (incurable.length > 0) throw new RunError(explainErrors('plan-failed', incurable))

  const [layout, details, state, configuration] = await Promise.all([
    project.layout(),
    bearingDetails(run, plan),
    reported.some(({ cause }) => cause === 'stale') ? engine.state() : [],
    project.configuration(),
    // Discovery is asked next, and its client can load while the engine works.
    reported.some(awaitsKind) && import('../kubernetes/connection.ts'),
  ])
  const blockers = await completed(run, attribute(reported, { layout, details, state, configuration }))
  const situation = situationWith(run, plan, { layout, details }, [...blockers, ...progress.setbacks])
  const uncredentialed = unexplained(situation, progress.applied).map((blocker) => placedDiagnostic(blocker, layout))
  if (uncredentialed.length > 0) throw new RunError(explainErrors('plan-failed', uncredentialed))
  return situation
}

/** What keeps a whole plan from being applied, or undefined if it is clean and can be believed. */
export async function blockage(run: Run, plan: Plan): Promise<Situation | undefined> {
  if (plan.errors.length > 0) return assess(run, plan)
  const { vanished, changes } = plan.transcript
  const releases = vanished.filter((address) => typeOf(address) === 'helm_release')
  if (releases.length === 0 || changes.length <= releases.length) return undefined
  const known = await run.project.known()
  const blockers = falselyGone(situationWith(run, plan, known, []), releases)
  return blockers.length > 0 ? situationWith(run, plan, known, blockers) : undefined
}

/**
 * What to ask discovery about. A changing provider may be about to use another cluster, so its blockers are left out.
 */
export const watchOf = (situation: Situation): Watch => ({
  blockers: situation.blockers.filter(({ addresses }) => !addresses.some((address) => isUnsettled(situation, address))),
  layout: situation.layout,
  stage: 'plan',
  declared: situation.changes.flatMap(({ address }) => definedBy(situation, address) ?? []),
})

/** The failure for a plan's blockers, when nothing is left to try. */
export const givingUpOn = (run: Run, situation: Situation, blockers = situation.blockers): Promise<RunError> =>
  givingUp(run, { ...watchOf(situation), blockers })
