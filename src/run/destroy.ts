import { isData, resourceOf } from '../model/address.ts'
import { unique } from '../model/collections.ts'
import { RunError } from '../model/failure.ts'
import { isManifest } from '../model/object.ts'
import type { Phase } from '../model/report.ts'
import { triage } from '../phases/blockers.ts'
import { explainErrors } from '../phases/explain/errors.ts'
import { collapse, withinTargets } from '../phases/targets.ts'
import { destroyFirst } from '../phases/teardown.ts'
import type { Plan } from '../terraform/engine.ts'
import { refreshesState } from '../terraform/plan-file.ts'
import { assess, watchOf } from './assess.ts'
import { commit, commitQuietly, diffOf } from './commit.ts'
import { passOnWarnings } from './diagnostics.ts'
import { waitUntilGone } from './finalizers.ts'
import { planTargeted } from './moves.ts'
import { showPreview } from './plan.ts'
import { checkReviewed } from './review.ts'
import type { Run } from './run.ts'
import { waitOutSetbacks } from './setbacks.ts'
import { givingUp } from './survey.ts'

async function failureOf(run: Run, plan: Plan): Promise<RunError> {
  if (
    !triage(plan.transcript.diagnostics, 'plan').blockers.some(
      ({ cause }) => cause === 'stale' || cause === 'conversion',
    )
  )
    return new RunError(explainErrors('plan-failed', plan.errors))
  const watch = watchOf(await assess(run, plan))
  return givingUp(run, { ...watch, blockers: watch.blockers.filter(({ cause }) => cause !== 'kind') })
}

/** A destroy first plans the whole configuration, so a manifest that was never created can block it. Then it is bounded to what state holds. */
async function planEverything(run: Run): Promise<Plan> {
  const { project, settings, engine } = run
  const plan = await project.planWhole({ mode: 'destroy', targets: settings.targets })
  passOnWarnings(run, plan.transcript.diagnostics)
  if (plan.errors.length === 0) return plan
  const { blockers, incurable } = triage(plan.transcript.diagnostics, 'plan')
  if (incurable.length > 0 || blockers.some(({ cause }) => cause === 'stale')) throw await failureOf(run, plan)

  const stored = (await engine.state()).map(({ address }) => address).filter((address) => !isData(address))
  const targets = settings.targets.length > 0 ? settings.targets : unique(stored.map(resourceOf))
  const bounded = await project.planWhole({ mode: 'destroy', targets })
  // With no refresh, the engine plans nothing but the deletes. It is the last resort, since data sources go stale.
  const last =
    bounded.errors.length > 0 &&
    blockers.every(({ cause }) => cause === 'kind' || cause === 'keys' || cause === 'field')
      ? await project.planWhole({ mode: 'destroy', targets: settings.targets, refresh: false })
      : bounded
  if (last.errors.length > 0) throw await failureOf(run, last)
  return last
}

/** The custom objects and their dependents, or else everything. */
async function nextPhase(run: Run, whole: Plan): Promise<{ phase: Phase; plan?: Plan }> {
  const { project, settings } = run
  const all = whole.transcript.changes
  const manifests = all.some(({ address }) => isManifest(address))
  const first = manifests ? destroyFirst(...(await Promise.all([project.layout(), project.details()])), all) : []
  if (first.length === 0) return { phase: { changes: all, held: [], deferred: [] }, plan: whole }

  const targets = collapse(first, all, (resource) => withinTargets(settings.targets, resource))
  const plan = await planTargeted(run, { ...whole.request, targets })
  if (plan && plan.errors.length > 0) throw await failureOf(run, plan)
  const taken = new Set(plan ? plan.transcript.changes.map(({ address }) => address) : first)
  const changes = plan?.transcript.changes ?? all.filter(({ address }) => taken.has(address))
  if (changes.length === 0) return { phase: { changes: all, held: [], deferred: [] }, plan: whole }
  return { phase: { changes, held: all.filter(({ address }) => !taken.has(address)), deferred: [] }, plan }
}

const isEmpty = ({ transcript }: Plan): boolean => transcript.changes.length === 0 && !transcript.outputsChange

export async function planDestroy(run: Run): Promise<void> {
  const whole = await planEverything(run)
  if (isEmpty(whole)) return
  const [{ phase }, diff] = await Promise.all([nextPhase(run, whole), diffOf(run, whole)])
  showPreview(run, phase, diff)
}

/** Removes custom objects while their operators still run, and then the rest. */
export async function destroy(run: Run): Promise<void> {
  for (;;) {
    const whole = await planEverything(run)
    if (isEmpty(whole)) return (await refreshesState(whole.file)) ? commitQuietly(run, whole) : undefined
    checkReviewed(run, whole.transcript.changes)
    const { phase, plan = whole } = await nextPhase(run, whole)
    const committed = await commit(run, plan, phase)
    if (committed.blockers.length > 0) await waitOutSetbacks(run, committed)
    else if (plan === whole) return
    else await waitUntilGone(run, phase.changes.map(({ address }) => address).filter(isManifest))
  }
}
