import { addressesOf } from '../model/address.ts'
import type { Phase } from '../model/report.ts'
import { analysisOf, hasPendingProviderConfig, type PlanAnalysis } from '../phases/analysis.ts'
import { preview } from '../phases/decide.ts'
import { blockage, givingUpOn } from './assess.ts'
import { diffOf } from './diff.ts'
import { checkFinalDocuments, warnOfBareSplits } from './documents.ts'
import { type HeadStart, headStart } from './head-start.ts'
import { type PlannedPhase, planPhase, refusal } from './plan-phase.ts'
import type { Run } from './run.ts'
import { planEverything, vet } from './whole-plan.ts'

export function showPreview({ recorder }: Run, phase: Phase, diff: string): void {
  recorder.record(phase, diff)
  recorder.emit({ type: 'phase', number: 1, phase, diff })
}

async function firstPhase(run: Run, analysis: PlanAnalysis, early?: HeadStart): Promise<PlannedPhase> {
  const step = preview(analysis)
  if (step.kind === 'refuse') throw refusal(analysis, step.violations)
  if (step.kind === 'give-up') throw await givingUpOn(run, analysis)
  return (
    (await planPhase(run, analysis, step.proposal, early)) ??
    firstPhase(run, analysisOf({ ...analysis, attempted: run.progress.attempted }))
  )
}

/** Shows what an apply would do first, and what it would leave for later. It changes nothing. */
export async function plan(run: Run): Promise<void> {
  await warnOfBareSplits(run)
  const whole = await planEverything(run)
  const { changes, outputsChange } = whole.transcript
  const early = headStart(run, whole)
  const blocked = await blockage(run, whole)
  if (!blocked) {
    const changed = changes.length > 0 || outputsChange
    const [diff] = await Promise.all([changed ? diffOf(run, whole) : '', checkFinalDocuments(run)])
    if (changed) showPreview(run, { changes, held: [], deferred: [] }, diff)
    return
  }

  await vet(run, blocked)
  const [{ phase, plan: targeted }, wholeDiff] = await Promise.all([
    firstPhase(run, blocked, early),
    diffOf(run, whole),
  ])
  // A reviewer approves the held changes too, and only the whole plan has their diff.
  const shown = new Set(addressesOf(changes))
  const revealed =
    targeted && phase.changes.some(({ address }) => !shown.has(address)) ? await diffOf(run, targeted) : ''
  const doubtful = changes.some(({ address }) => hasPendingProviderConfig(blocked, address))
  const caution = doubtful
    ? 'What this diff says of a deferred resource may be false: its provider is not configured yet.'
    : ''
  showPreview(run, phase, [caution, revealed, changes.length > 0 ? wholeDiff : ''].filter(Boolean).join('\n'))
}
