import { unknowable } from '../phases/cures.ts'
import type { Situation } from '../phases/situation.ts'
import type { Plan } from '../terraform/engine.ts'
import { givingUpOn, watchOf } from './assess.ts'
import { passOnWarnings } from './diagnostics.ts'
import { checkPlannedDocuments } from './documents.ts'
import { checkReviewedAhead } from './review.ts'
import type { Run } from './run.ts'
import { rejectHopeless, survey } from './survey.ts'

export async function planEverything(run: Run): Promise<Plan> {
  const plan = await run.project.planWhole({
    mode: 'normal',
    targets: run.settings.targets,
    replace: [...run.progress.replace],
  })
  passOnWarnings(run, plan.transcript.diagnostics)
  return plan
}

/** Ends the run on anything in a blocked plan that would end it later, so that no phase is applied in vain. */
export async function vet(run: Run, situation: Situation): Promise<void> {
  const watch = watchOf(situation)
  const keys = unknowable(situation)
  if (keys.length > 0) throw await givingUpOn(run, situation, keys)
  await checkPlannedDocuments(run, run.project.details)
  rejectHopeless(run, watch, await survey(run, watch.blockers))
  checkReviewedAhead(run, situation)
}
