// Carries out what `nextStep` has decided.
import { metaOf } from '../configuration/resources.ts'
import { explainViolations } from '../explain/violations.ts'
import type { Address } from '../model/address.ts'
import { RunError } from '../model/failure.ts'
import { inline } from '../model/text.ts'
import { type EarlyStep, type Step, type StepOf, skipping } from '../phases/decide.ts'
import { advance, type RunState } from '../phases/state.ts'
import { resendsOnly } from '../phases/unsent.ts'
import { previewOfClean } from '../preview/preview-plan.ts'
import type { Run } from '../setup/run.ts'
import type { PlanSnapshot } from '../terraform/engine.ts'
import { overriding } from '../terraform/shadow.ts'
import { applyPlan } from './apply-plan.ts'
import { confirmObjects } from './confirm-objects.ts'
import { givingUp, waitTargetOf } from './discovery.ts'
import { waitUntilGone } from './finalizers.ts'
import { noteDrift } from './inspect.ts'
import { planPhase } from './plan-phase.ts'
import { planWithoutRepeats } from './plan-whole.ts'
import { awaitDiscovery, waitFor } from './wait.ts'

export const isEmpty = ({ changes, outputsChange }: PlanSnapshot): boolean => changes.length === 0 && !outputsChange

/** Plans a part with -target, applies it, and waits until the cluster has caught up with it. */
async function applyEarly(run: Run, whole: PlanSnapshot, step: EarlyStep, before: RunState): Promise<RunState> {
  const { phase, candidate } = (await planPhase(run, whole, step, before)) ?? {}
  if (!candidate) return skipping(step, before)
  const { plan, analysis } = candidate
  if (analysis) await noteDrift(run, plan, before, analysis)
  const { state, succeeded } = await applyPlan(run, candidate, { phase }, before)
  if (!succeeded) return state
  await (analysis ? confirmObjects(run, plan, { final: false }) : waitUntilGone(run, plan))
  return analysis ? awaitDiscovery(run, analysis, state) : state
}

async function applyWhole(run: Run, plan: PlanSnapshot, before: RunState): Promise<RunState> {
  const { recorder, settings } = run
  const { changes } = plan
  // A run that was blocked has a preview, even if it only had to wait.
  if (recorder.hasWaited && recorder.phases.length === 0) recorder.preview ??= previewOfClean(changes)
  const phase = isEmpty(plan) ? undefined : { changes: [...changes], held: [], deferred: [] }
  const { state, succeeded } =
    phase || (await plan.refreshesState())
      ? await applyPlan(run, { role: 'whole', plan, changes }, { phase }, before)
      : { state: before, succeeded: true }
  if (!succeeded) return state
  if (!settings.destroy) await confirmObjects(run, plan, { final: true })
  return advance(state, { type: 'finished' })
}

/**
 * Makes the next plan hold these unsent updates again. It applies the opposite of their `wait`, which only a delete reads, and
 * the next plan sets that back. State takes the value whether this apply succeeds or not.
 */
async function resend(run: Run, whole: PlanSnapshot, addresses: Address[], state: RunState): Promise<RunState> {
  const { root, recorder } = run
  const [resources, values] = await Promise.all([root.resources(), whole.values()])
  const switches = addresses.flatMap((address) => {
    const { location } = metaOf(resources, address)
    return location ? [{ address, location, body: `wait = ${!values.planned.get(address)?.before?.wait}` }] : []
  })
  const request = await root.overridden({ mode: 'normal', targets: addresses }, overriding('resend', switches))
  const plan = await planWithoutRepeats(run, request, state)
  if (plan.errors.length > 0 || !resendsOnly(addresses, plan.changes, await plan.values(), values))
    throw new RunError({
      reason: 'apply-failed',
      message: `The failed update of ${inline(addresses)} cannot be tried again.`,
    })

  recorder.note(
    `State holds the failed update of ${inline(addresses)} as done. Switching "wait" and back sends it again.`,
  )
  // The checks have passed these very updates.
  await applyPlan(run, { role: 'part', plan, changes: [] }, { mayFail: true }, state)
  recorder.state = advance(state, { type: 'resent', addresses })
  return recorder.state
}

/** The failure for a step that leads nowhere. */
export async function deadEnd(
  run: Run,
  step: StepOf<'refuse' | 'give-up' | 'wait'>,
  state: RunState,
): Promise<RunError> {
  const { blockers, resources } = step.analysis
  if (step.kind === 'refuse') return new RunError(explainViolations(step.violations, blockers, resources))
  return givingUp(run, state, { ...waitTargetOf(step.analysis), blockers })
}

export async function take(run: Run, step: Step, whole: PlanSnapshot, state: RunState): Promise<RunState> {
  switch (step.kind) {
    case 'whole':
      return applyWhole(run, whole, state)
    case 'phase':
    case 'delete-first':
      return applyEarly(run, whole, step, state)
    case 'resend':
      return resend(run, whole, step.addresses, state)
    case 'wait':
      return advance(state, await waitFor(run, state, waitTargetOf(step.analysis), step.untilMs))
    case 'refuse':
    case 'give-up':
      throw await deadEnd(run, step, state)
  }
}
