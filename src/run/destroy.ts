import { addressesOf } from '../model/address.ts'
import { isManifest } from '../model/object.ts'
import type { Phase } from '../model/report.ts'
import { destroyFirst } from '../phases/safety/teardown.ts'
import { collapse, withinTargets } from '../phases/select/targets.ts'
import type { Plan } from '../terraform/engine.ts'
import { refreshesState } from '../terraform/plan-file.ts'
import { commit, commitQuietly } from './commit.ts'
import { destroyFailure, planWholeDestroy } from './destroy-plan.ts'
import { diffOf } from './diff.ts'
import { waitUntilGone } from './finalizers.ts'
import { planTargeted } from './moves.ts'
import { showPreview } from './plan.ts'
import { checkReviewed } from './review.ts'
import type { Run } from './run.ts'
import { waitOutSetbacks } from './setbacks.ts'

/** The custom objects and their dependents, or else everything. */
async function nextPhase(run: Run, whole: Plan): Promise<{ phase: Phase; plan?: Plan }> {
  const { root, settings } = run
  const all = whole.transcript.changes
  const manifests = all.some(({ address }) => isManifest(address))
  const first = manifests ? destroyFirst(await root.known(), all) : []
  if (first.length === 0) return { phase: { changes: all, held: [], deferred: [] }, plan: whole }

  const targets = collapse(first, all, (resource) => withinTargets(settings.targets, resource))
  const plan = await planTargeted(run, { ...whole.request, targets })
  if (plan && plan.errors.length > 0) throw await destroyFailure(run, plan)
  const taken = new Set(plan ? addressesOf(plan.transcript.changes) : first)
  const changes = plan?.transcript.changes ?? all.filter(({ address }) => taken.has(address))
  if (changes.length === 0) return { phase: { changes: all, held: [], deferred: [] }, plan: whole }
  return { phase: { changes, held: all.filter(({ address }) => !taken.has(address)), deferred: [] }, plan }
}

const isEmpty = ({ transcript }: Plan): boolean => transcript.changes.length === 0 && !transcript.outputsChange

export async function planDestroy(run: Run): Promise<void> {
  const whole = await planWholeDestroy(run)
  if (isEmpty(whole)) return
  const [{ phase }, diff] = await Promise.all([nextPhase(run, whole), diffOf(run, whole)])
  showPreview(run, phase, diff)
}

/** Removes custom objects while their operators still run, and then the rest. */
export async function destroy(run: Run): Promise<void> {
  for (;;) {
    const whole = await planWholeDestroy(run)
    if (isEmpty(whole)) return (await refreshesState(whole.file)) ? commitQuietly(run, whole) : undefined
    checkReviewed(run, whole.transcript.changes)
    const { phase, plan = whole } = await nextPhase(run, whole)
    const committed = await commit(run, plan, phase)
    if (committed.blockers.length > 0) await waitOutSetbacks(run, committed)
    else if (plan === whole) return
    else await waitUntilGone(run, addressesOf(phase.changes).filter(isManifest))
  }
}
