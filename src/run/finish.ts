import { explainErrors } from '../explain/errors.ts'
import { addressesOf } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import { at, RunError } from '../model/failure.ts'
import { metaOf } from '../phases/analysis.ts'
import { replacedAgain, withoutRepeats } from '../phases/safety/repeats.ts'
import { untriggered } from '../phases/safety/triggers.ts'
import { bringsKinds } from '../phases/select/installers.ts'
import { collapse, withinTargets } from '../phases/select/targets.ts'
import type { PlanRequest } from '../terraform/arguments.ts'
import type { Plan } from '../terraform/engine.ts'
import { refreshesState } from '../terraform/plan-file.ts'
import { type Committed, commit, commitQuietly } from './commit.ts'
import { checkAppliedDocuments, checkFinalDocuments, checkPlannedDocuments } from './documents.ts'
import type { Run } from './run.ts'
import { waitOutSetbacks } from './setbacks.ts'

export async function warnOfRepeats({ progress, root, recorder }: Run, changes: readonly Change[]): Promise<void> {
  for (const { address } of replacedAgain(changes, progress.applied)) {
    const { hasProvisioner, location } = metaOf(await root.resources(), address)
    const message = `${at(location)}${address} differs again, and what is left depends on it, so its provisioners run a second time.`
    if (hasProvisioner) recorder.warn({ message, location })
  }
}

async function planOrFail({ engine }: Run, request: PlanRequest): Promise<Plan> {
  const plan = await engine.plan(request)
  if (plan.errors.length > 0) throw new RunError(explainErrors('plan-failed', plan.errors))
  return plan
}

async function commitLast(run: Run, plan: Plan): Promise<Committed> {
  const { changes } = plan.transcript
  await warnOfRepeats(run, changes)
  return commit(run, plan, { changes, held: [], deferred: [] }, (done) => {
    for (const { address } of untriggered(changes, done)) run.progress.owe(address)
  })
}

/**
 * Applies what is left of a whole plan, without running a provisioner a second time, and then brings the outputs up to
 * date.
 */
async function commitRest(run: Run, whole: Plan, rest: readonly Change[]): Promise<Committed | undefined> {
  const { targets: bounds } = run.settings
  const targets = collapse(addressesOf(rest), whole.transcript.changes, (resource) => withinTargets(bounds, resource))
  const committed =
    rest.length > 0 ? await commitLast(run, await planOrFail(run, { mode: 'normal', targets })) : undefined
  if (!committed?.blockers.length)
    await commitQuietly(run, await planOrFail(run, { mode: 'refresh-only', targets: bounds }))
  return committed
}

/** Applies a clean whole plan. Returns false if it failed on something curable, and it is time to plan afresh. */
export async function finish(run: Run, plan: Plan): Promise<boolean> {
  const { progress, root } = run
  const { changes, outputsChange } = plan.transcript
  if (changes.length === 0 && !outputsChange) {
    await checkFinalDocuments(run)
    if (await refreshesState(plan.file)) await commitQuietly(run, plan)
    return true
  }

  await checkPlannedDocuments(run, root.details)
  const repeats = replacedAgain(changes, progress.applied).length > 0
  const rest = repeats ? withoutRepeats(await root.resources(), changes, progress.applied) : undefined
  const committed = await (rest ? commitRest(run, plan, rest) : commitLast(run, plan))
  if (!committed?.blockers.length) {
    await checkAppliedDocuments(run)
    return true
  }

  const known = await root.known()
  for (const { address } of committed.done) if (bringsKinds(known, address)) progress.installed.add(address)
  progress.applyBlockers = []
  await waitOutSetbacks(run, committed)
  return false
}
