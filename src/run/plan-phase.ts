import { describePhase } from '../explain/phase.ts'
import { type Address, addressesOf, covers } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import type { Phase } from '../model/report.ts'
import { inline } from '../model/text.ts'
import { hasPendingProviderConfig, type PlanAnalysis } from '../phases/analysis.ts'
import type { Blocker } from '../phases/blockers/blocker.ts'
import { triage } from '../phases/blockers/triage.ts'
import type { EarlyStep, StepOf } from '../phases/decide.ts'
import { guard, informedBy, isForeseen } from '../phases/safety/guard.ts'
import { pendingReplacements } from '../phases/safety/triggers.ts'
import { collapse, pulledIn, withinTargets } from '../phases/select/targets.ts'
import type { RunState } from '../phases/state.ts'
import { planFailure } from '../preview/error-context.ts'
import { moduleInstances } from '../setup/evaluate.ts'
import type { Run } from '../setup/run.ts'
import type { PlanSnapshot } from '../terraform/engine.ts'
import { NO_VALUES } from '../terraform/plan-json.ts'
import type { Candidate } from './checks/check.ts'
import { planPart } from './plan-part.ts'

export interface PlannedPhase {
  phase: Phase
  /** Absent only for `plan`, when pending moves stand in the way of a targeted plan. */
  candidate?: Candidate
}

const clearOf = (targets: readonly Address[], blockers: readonly Blocker[]): Address[] =>
  targets.filter((target) => !blockers.some(({ addresses }) => addresses.some((address) => covers(target, address))))

async function siblingTargets(run: Run, analysis: PlanAnalysis, calls: readonly Address[]): Promise<Address[]> {
  const instances: Address[] = []
  for (const call of calls) instances.push(...(await moduleInstances(run, call)))
  return clearOf(instances, analysis.blockers).filter((instance) => withinTargets(analysis.targets, instance))
}

const phaseOf = (analysis: PlanAnalysis, changes: readonly Change[]): Phase =>
  describePhase(analysis, changes, pendingReplacements(analysis, changes))

/** Plans a proposal with -target, until that plan holds all that must go together. */
async function planProposal(
  run: Run,
  { request: { replace, files } }: PlanSnapshot,
  { analysis, proposal }: StepOf<'phase'>,
  state: RunState,
): Promise<PlannedPhase | undefined> {
  const distrusted = (address: Address): boolean => hasPendingProviderConfig(analysis, address)
  let targets = proposal.siblingsOf ? await siblingTargets(run, analysis, proposal.siblingsOf) : proposal.targets
  const added = new Set<Address>()
  while (targets.length > 0) {
    const plan = await planPart(run, { mode: 'normal', targets, replace, files }, state, { distrusted })
    if (!plan) return { phase: phaseOf(analysis, proposal.changes) }
    const { changes, diagnostics, errors } = plan

    if (errors.length > 0) {
      // The engine merges alike errors, so a sibling instance may be blocked without having been named.
      const { blockers, incurable } = triage(diagnostics, 'plan')
      if (incurable.length > 0) throw await planFailure(run, plan, incurable)
      const rest = clearOf(targets, blockers)
      targets = rest.length < targets.length ? rest : []
      continue
    }

    const foreseen = isForeseen(analysis, changes)
    const values = foreseen ? NO_VALUES : await plan.values()
    const informed = foreseen ? analysis : informedBy(analysis, changes, values)
    const verdict = guard(informed, changes, values)
    run.recorder.debug(`The plan of ${inline(targets)} is judged: ${verdict.kind}`)
    const unnamed = verdict.kind === 'safe' ? pulledIn(informed, targets, changes) : []
    const more = (verdict.kind === 'extend' ? verdict.targets : unnamed).filter((target) => !added.has(target))
    // Refusing is the checks' part.
    if ((verdict.kind === 'safe' && more.length === 0) || verdict.kind === 'refuse')
      return { phase: phaseOf(informed, changes), candidate: { role: 'phase', plan, changes, analysis: informed } }
    for (const target of more) added.add(target)
    targets = more.length > 0 ? [...targets, ...more] : []
  }
  return undefined
}

const isDelete = ({ action }: Change): boolean => action === 'delete'

async function planDeletes(
  run: Run,
  whole: PlanSnapshot,
  { addresses }: StepOf<'delete-first'>,
  state: RunState,
): Promise<PlannedPhase | undefined> {
  const { settings, recorder } = run
  const { refresh, files } = whole.request
  const deletes = new Set(addressesOf(whole.changes.filter(isDelete)))
  // Only a destroy takes every instance of a resource.
  const targets = settings.destroy
    ? collapse(addresses, whole.changes, (resource) => withinTargets(settings.targets, resource))
    : addresses
  // A targeted destroy takes dependents along, and a targeted apply dependencies. Either may reach too far.
  for (const mode of settings.destroy ? (['destroy'] as const) : (['destroy', 'normal'] as const)) {
    const plan = await planPart(run, { mode, targets, refresh, files }, state)
    const changes = plan?.changes ?? whole.changes.filter(({ address }) => addresses.includes(address))
    const fits = changes.length > 0 && changes.every((change) => isDelete(change) && deletes.has(change.address))
    if (!fits || plan?.errors.length) continue
    const taken = new Set(addressesOf(changes))
    const held = whole.changes.filter(({ address }) => !taken.has(address))
    return { phase: { changes: [...changes], held, deferred: [] }, candidate: plan && { role: 'part', plan, changes } }
  }
  recorder.warn({
    message:
      'Custom objects could not be planned for deletion ahead of their operators. They go in the order that the engine gives them.',
  })
  return undefined
}

/** Plans a step that goes ahead of the whole plan. Undefined means that it holds nothing to apply. */
export const planPhase = (
  run: Run,
  whole: PlanSnapshot,
  step: EarlyStep,
  state: RunState,
): Promise<PlannedPhase | undefined> =>
  step.kind === 'phase' ? planProposal(run, whole, step, state) : planDeletes(run, whole, step, state)
