import { explainErrors } from '../explain/errors.ts'
import { explainViolations } from '../explain/violations.ts'
import { type Address, covers } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import { RunError } from '../model/failure.ts'
import type { Phase } from '../model/report.ts'
import { describePhase, hasPendingProviderConfig, type PlanAnalysis } from '../phases/analysis.ts'
import type { Blocker } from '../phases/blockers/blocker.ts'
import { triage } from '../phases/blockers/triage.ts'
import type { Violation } from '../phases/safety/constraints.ts'
import { guard, informedBy, isForeseen } from '../phases/safety/guard.ts'
import { pendingReplacements } from '../phases/safety/triggers.ts'
import type { Proposal } from '../phases/select/propose.ts'
import { withinTargets } from '../phases/select/targets.ts'
import type { Plan } from '../terraform/engine.ts'
import { NO_VALUES } from '../terraform/plan-json.ts'
import { checkPlannedDocuments } from './documents.ts'
import { moduleInstances } from './evaluate.ts'
import type { HeadStart } from './head-start.ts'
import { planTargeted } from './moves.ts'
import type { Run } from './run.ts'

export interface PlannedPhase {
  phase: Phase
  /** With what the targeted plan revealed. */
  analysis: PlanAnalysis
  /** Absent only for `plan`, when pending moves stand in the way of a targeted plan. */
  plan?: Plan
  /** The replacements that the phase triggers and leaves for later. */
  owed: Change[]
}

export const refusal = ({ blockers, resources }: PlanAnalysis, violations: readonly Violation[]): RunError =>
  new RunError(explainViolations(violations, blockers, resources))

const clearOf = (targets: readonly Address[], blockers: readonly Blocker[]): Address[] =>
  targets.filter((target) => !blockers.some(({ addresses }) => addresses.some((address) => covers(target, address))))

async function siblingTargets(run: Run, analysis: PlanAnalysis, calls: readonly Address[]): Promise<Address[]> {
  const instances: Address[] = []
  for (const call of calls) instances.push(...(await moduleInstances(run, call)))
  return clearOf(instances, analysis.blockers).filter((instance) => withinTargets(analysis.targets, instance))
}

function planned(analysis: PlanAnalysis, changes: readonly Change[], plan?: Plan): PlannedPhase {
  const owed = pendingReplacements(analysis, changes)
  return { phase: describePhase(analysis, changes, owed), analysis, plan, owed }
}

/** Plans a proposal with -target, and guards that plan. Undefined means that it turned out to hold nothing to apply. */
export async function planPhase(
  run: Run,
  analysis: PlanAnalysis,
  proposal: Proposal,
  early?: HeadStart,
): Promise<PlannedPhase | undefined> {
  const distrusted = (address: Address): boolean => hasPendingProviderConfig(analysis, address)
  let ready = await early?.(proposal.changes)
  let targets = proposal.siblingsOf ? await siblingTargets(run, analysis, proposal.siblingsOf) : proposal.targets
  const added = new Set<Address>()
  while (targets.length > 0) {
    const plan =
      ready ?? (await planTargeted(run, { mode: 'normal', targets, replace: [...run.progress.replace] }, distrusted))
    ready = undefined
    if (!plan) return planned(analysis, proposal.changes)
    const { changes, diagnostics } = plan.transcript

    if (plan.errors.length > 0) {
      // The engine merges alike errors, so a sibling instance may be blocked without having been named.
      const { blockers, incurable } = triage(diagnostics, 'plan')
      if (incurable.length > 0) throw new RunError(explainErrors('plan-failed', incurable))
      const rest = clearOf(targets, blockers)
      targets = rest.length < targets.length ? rest : []
      continue
    }

    const foreseen = isForeseen(analysis, changes)
    const details = foreseen ? NO_VALUES : await plan.details()
    const informed = foreseen ? analysis : informedBy(analysis, changes, details)
    const verdict = guard(informed, changes, details)
    if (verdict.kind === 'refuse') throw refusal(informed, verdict.violations)
    if (verdict.kind === 'safe') {
      if (!foreseen) await checkPlannedDocuments(run, plan.details)
      return planned(informed, changes, plan)
    }
    const more = verdict.kind === 'extend' ? verdict.targets.filter((target) => !added.has(target)) : []
    for (const target of more) added.add(target)
    targets = more.length > 0 ? [...targets, ...more] : []
  }
  run.progress.giveUpOn([...proposal.changes.map(({ address }) => address), ...(proposal.siblingsOf ?? [])])
  return undefined
}
