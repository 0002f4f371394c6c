import { explainErrors } from '../explain/errors.ts'
import { describePhase } from '../explain/phase.ts'
import { type Address, addressesOf, covers } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import { RunError } from '../model/failure.ts'
import type { Phase } from '../model/report.ts'
import { inline } from '../model/text.ts'
import { hasPendingProviderConfig, type PlanAnalysis } from '../phases/analysis.ts'
import type { Blocker } from '../phases/blockers/blocker.ts'
import { triage } from '../phases/blockers/triage.ts'
import { guard, informedBy, isForeseen } from '../phases/safety/guard.ts'
import { pendingReplacements } from '../phases/safety/triggers.ts'
import type { Proposal } from '../phases/select/propose.ts'
import { withinTargets } from '../phases/select/targets.ts'
import type { RunOutcome, RunState } from '../phases/state.ts'
import { moduleInstances } from '../setup/evaluate.ts'
import type { Run } from '../setup/run.ts'
import type { PlanRequest, PlanSnapshot } from '../terraform/engine.ts'
import { NO_VALUES } from '../terraform/plan-json.ts'
import type { Candidate } from './checks/check.ts'
import { planPart } from './plan-part.ts'

export interface PlannedPhase {
  phase: Phase
  /** Absent only for `plan`, when pending moves stand in the way of a targeted plan. */
  candidate?: Candidate & { role: 'phase' }
}

export interface Blocked {
  /** The plan of everything. */
  plan: PlanSnapshot
  analysis: PlanAnalysis
}

/** A phase is always refreshed, whatever the whole plan was. */
export const phaseRequest = (
  { request: { replace, files } }: PlanSnapshot,
  targets: readonly Address[],
): PlanRequest => ({ mode: 'normal', targets, replace, files: files?.size ? files : undefined })

/** What to remember of a proposal that held nothing to apply. */
export const inVain = ({ changes, siblingsOf = [] }: Proposal): RunOutcome => ({
  type: 'planned-in-vain',
  addresses: [...addressesOf(changes), ...siblingsOf],
})

const clearOf = (targets: readonly Address[], blockers: readonly Blocker[]): Address[] =>
  targets.filter((target) => !blockers.some(({ addresses }) => addresses.some((address) => covers(target, address))))

async function siblingTargets(run: Run, analysis: PlanAnalysis, calls: readonly Address[]): Promise<Address[]> {
  const instances: Address[] = []
  for (const call of calls) instances.push(...(await moduleInstances(run, call)))
  return clearOf(instances, analysis.blockers).filter((instance) => withinTargets(analysis.targets, instance))
}

const phaseOf = (analysis: PlanAnalysis, changes: readonly Change[]): Phase =>
  describePhase(analysis, changes, pendingReplacements(analysis, changes))

/** Plans a proposal with -target, until that plan holds all that must go together. Undefined means that it holds nothing to apply. */
export async function planPhase(
  run: Run,
  { plan: whole, analysis }: Blocked,
  proposal: Proposal,
  state: RunState,
): Promise<PlannedPhase | undefined> {
  const distrusted = (address: Address): boolean => hasPendingProviderConfig(analysis, address)
  let targets = proposal.siblingsOf ? await siblingTargets(run, analysis, proposal.siblingsOf) : proposal.targets
  const added = new Set<Address>()
  while (targets.length > 0) {
    const plan = await planPart(run, phaseRequest(whole, targets), state, { distrusted })
    if (!plan) return { phase: phaseOf(analysis, proposal.changes) }
    const { changes, diagnostics, errors } = plan

    if (errors.length > 0) {
      // The engine merges alike errors, so a sibling instance may be blocked without having been named.
      const { blockers, incurable } = triage(diagnostics, 'plan')
      if (incurable.length > 0)
        throw new RunError(
          explainErrors('plan-failed', incurable, { binary: run.engine.identity.name, values: await plan.values() }),
        )
      const rest = clearOf(targets, blockers)
      targets = rest.length < targets.length ? rest : []
      continue
    }

    const foreseen = isForeseen(analysis, changes)
    const values = foreseen ? NO_VALUES : await plan.values()
    const informed = foreseen ? analysis : informedBy(analysis, changes, values)
    const verdict = guard(informed, changes, values)
    run.recorder.debug(`The plan of ${inline(targets)} is judged: ${verdict.kind}`)
    // Refusing is the checks' part.
    if (verdict.kind === 'safe' || verdict.kind === 'refuse')
      return { phase: phaseOf(informed, changes), candidate: { role: 'phase', plan, changes, analysis: informed } }
    const more = verdict.kind === 'extend' ? verdict.targets.filter((target) => !added.has(target)) : []
    for (const target of more) added.add(target)
    targets = more.length > 0 ? [...targets, ...more] : []
  }
  return undefined
}
