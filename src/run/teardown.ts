// Objects go before their operators.
import { addressesOf } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import { isManifest, isRelease } from '../model/object.ts'
import type { Phase } from '../model/report.ts'
import { deleteFirst } from '../phases/safety/teardown.ts'
import { collapse, withinTargets } from '../phases/select/targets.ts'
import type { RunState } from '../phases/state.ts'
import type { Run } from '../setup/run.ts'
import type { PlanSnapshot } from '../terraform/engine.ts'
import { type Attempt, applyPlan } from './apply-plan.ts'
import { enforce, runChecks } from './checks/index.ts'
import { contentsBefore, waitUntilGone } from './finalizers.ts'
import { planPart } from './plan-part.ts'

interface FirstDeletes {
  phase: Phase
  /** Absent only for `plan`, when pending moves stand in the way of a targeted plan. */
  plan?: PlanSnapshot
}

export const wholePhase = ({ changes }: PlanSnapshot): Phase => ({ changes: [...changes], held: [], deferred: [] })

export const isEmpty = ({ changes, outputsChange }: PlanSnapshot): boolean => changes.length === 0 && !outputsChange

const isDelete = ({ action }: Change): boolean => action === 'delete'

/** The deletes of a clean whole plan that must be made before the rest, if any must. */
export async function firstDeletes(run: Run, whole: PlanSnapshot, state: RunState): Promise<FirstDeletes | undefined> {
  const { settings, recorder } = run
  const deletes = addressesOf(whole.changes.filter(isDelete))
  if (deletes.length < 2 || !deletes.some((address) => isManifest(address) || isRelease(address))) return undefined
  const first = deleteFirst(await contentsBefore(run, whole, deletes), whole.changes).filter(
    (address) => !state.applied.has(address),
  )
  if (first.length === 0) return undefined
  // Nothing goes until the plan as a whole may be applied. `plan` has checked it already.
  if (settings.command !== 'plan')
    enforce(recorder, await runChecks(run, { role: 'whole', plan: whole, changes: whole.changes }, state))

  // Only a destroy takes every instance of a resource.
  const targets = settings.destroy
    ? collapse(first, whole.changes, (resource) => withinTargets(settings.targets, resource))
    : first
  // A targeted destroy takes dependents along, and a targeted apply dependencies. Either may reach too far.
  for (const mode of settings.destroy ? (['destroy'] as const) : (['destroy', 'normal'] as const)) {
    const plan = await planPart(
      run,
      { mode, targets, refresh: whole.request.refresh, files: whole.request.files },
      state,
    )
    const changes = plan?.changes ?? whole.changes.filter(({ address }) => first.includes(address))
    const taken = new Set(addressesOf(changes))
    const fits = changes.length > 0 && changes.every((change) => isDelete(change) && deletes.includes(change.address))
    if (fits && !plan?.errors.length)
      return {
        plan,
        phase: {
          changes: [...changes],
          held: whole.changes.filter(({ address }) => !taken.has(address)),
          deferred: [],
        },
      }
  }
  recorder.warn({
    message:
      'Custom objects could not be planned for deletion ahead of their operators. They go in the order that the engine gives them.',
  })
  return undefined
}

/** Applies a clean whole plan, or else the deletes that go first. It has `succeeded` once nothing is left. */
export async function applyWhole(run: Run, plan: PlanSnapshot, state: RunState): Promise<Attempt> {
  const candidate = { role: 'whole', plan, changes: plan.changes } as const
  if (isEmpty(plan)) {
    if (await plan.refreshesState()) return applyPlan(run, candidate, {}, state)
    enforce(run.recorder, await runChecks(run, candidate, state))
    return { state, succeeded: true }
  }
  const { movedState } = run.recorder
  const first = await firstDeletes(run, plan, state)
  // Once moves are recorded, the engine refuses the whole plan as stale.
  if (!first && run.recorder.movedState !== movedState) return { state, succeeded: false }
  if (!first?.plan) return applyPlan(run, candidate, { phase: wholePhase(plan) }, state)
  const attempt = await applyPlan(
    run,
    { role: 'part', plan: first.plan, changes: first.plan.changes },
    { phase: first.phase },
    state,
  )
  if (attempt.succeeded) await waitUntilGone(run, first.plan)
  return { state: attempt.state, succeeded: false }
}
