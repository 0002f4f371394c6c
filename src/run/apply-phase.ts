import type { Change } from '../model/change.ts'
import { awaitsKind } from '../phases/blockers.ts'
import { nextChanceMs } from '../phases/decide.ts'
import { bringsKinds } from '../phases/installers.ts'
import type { Proposal } from '../phases/propose.ts'
import { type Situation, situationOf } from '../phases/situation.ts'
import { owedReplacements } from '../phases/triggers.ts'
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
async function awaitDiscovery(run: Run, before: Situation, done: readonly Change[]): Promise<void> {
  const { progress, settings } = run
  const watch = watchOf(before)
  const onlyKinds = watch.blockers.length === before.blockers.length && watch.blockers.every(awaitsKind)
  if (!onlyKinds || !done.some(({ address }) => progress.installed.has(address))) return
  const after = situationOf({ ...before, spent: progress.spent, installed: progress.installed })
  await waitFor(run, watch, nextChanceMs(after, 1, settings.waitTimeoutMs))
}

/** One early phase: plan it with -target, guard, apply, check documents, wait for discovery. */
export async function applyPhase(run: Run, blocked: Situation, proposal: Proposal, early?: HeadStart): Promise<void> {
  const { progress } = run
  const planned = await planPhase(run, blocked, proposal, early)
  if (!planned?.plan) return
  const { phase, situation, plan, owed } = planned
  checkReviewedAhead(run, situation, owed)
  await warnOfRepeats(run, phase.changes)

  const committed = await commit(run, plan, phase, (done) => {
    for (const { address } of done) if (bringsKinds(situation, address)) progress.installed.add(address)
    // A dependent that was in the phase, and was not reached, is owed as well.
    for (const { address } of owedReplacements(situation, done)) progress.owe(address)
  })
  await checkPhaseDocuments(run, committed.done)
  if (committed.blockers.length > 0) progress.setbacks = await noteSetbacks(run, committed)
  else {
    progress.setbacks = []
    await awaitDiscovery(run, situation, committed.done)
  }
}
