import type { Change } from '../model/change.ts'
import { analysisOf, type PlanAnalysis } from '../phases/analysis.ts'
import { awaitsKind } from '../phases/blockers/blocker.ts'
import { nextChanceMs } from '../phases/decide.ts'
import { pendingReplacements } from '../phases/safety/triggers.ts'
import { bringsKinds } from '../phases/select/installers.ts'
import type { Proposal } from '../phases/select/propose.ts'
import { watchOf } from './assess.ts'
import { commit } from './commit.ts'
import { checkPhaseDocuments } from './documents.ts'
import { warnOfRepeats } from './finish.ts'
import type { HeadStart } from './head-start.ts'
import { planPhase } from './plan-phase.ts'
import { checkReviewedAhead } from './review.ts'
import type { Run } from './run.ts'
import { noteSetbacks } from './setbacks.ts'
import { waitFor } from './wait.ts'

/**
 * Waits for the kinds that a phase should bring. If it may have cured anything else, the next plan is the quickest way
 * to tell.
 */
async function awaitDiscovery(run: Run, before: PlanAnalysis, done: readonly Change[]): Promise<void> {
  const { progress, settings } = run
  const watch = watchOf(before)
  const onlyKinds = watch.blockers.length === before.blockers.length && watch.blockers.every(awaitsKind)
  if (!onlyKinds || !done.some(({ address }) => progress.installed.has(address))) return
  const after = analysisOf({ ...before, attempted: progress.attempted, installed: progress.installed })
  await waitFor(run, watch, nextChanceMs(after, 1, settings.waitTimeoutMs))
}

/** One early phase: plan it with -target, guard, apply, check documents, wait for discovery. */
export async function applyPhase(
  run: Run,
  blocked: PlanAnalysis,
  proposal: Proposal,
  early?: HeadStart,
): Promise<void> {
  const { progress } = run
  const planned = await planPhase(run, blocked, proposal, early)
  if (!planned?.plan) return
  const { phase, analysis, plan, owed } = planned
  checkReviewedAhead(run, analysis, owed)
  await warnOfRepeats(run, phase.changes)

  const committed = await commit(run, plan, phase, (done) => {
    for (const { address } of done) if (bringsKinds(analysis, address)) progress.installed.add(address)
    // A dependent that was in the phase, and was not reached, is owed as well.
    for (const { address } of pendingReplacements(analysis, done)) progress.owe(address)
  })
  await checkPhaseDocuments(run, committed.done)
  if (committed.blockers.length > 0) progress.applyBlockers = await noteSetbacks(run, committed)
  else {
    progress.applyBlockers = []
    await awaitDiscovery(run, analysis, committed.done)
  }
}
