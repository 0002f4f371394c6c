import type { PlanAnalysis } from '../phases/analysis.ts'
import { unknowable } from '../phases/select/cures.ts'
import type { Plan } from '../terraform/engine.ts'
import { givingUpOn, watchOf } from './assess.ts'
import { passOnWarnings } from './diagnostics.ts'
import { checkPlannedDocuments } from './documents.ts'
import { checkReviewedAhead } from './review.ts'
import type { Run } from './run.ts'
import { queryDiscovery, rejectHopeless } from './survey.ts'

export async function planEverything(run: Run): Promise<Plan> {
  const plan = await run.root.planWhole({
    mode: 'normal',
    targets: run.settings.targets,
    replace: [...run.progress.replace],
  })
  passOnWarnings(run, plan.transcript.diagnostics)
  return plan
}

/** Ends the run on anything in a blocked plan that would end it later, so that no phase is applied in vain. */
export async function vet(run: Run, analysis: PlanAnalysis): Promise<void> {
  const watch = watchOf(analysis)
  const keys = unknowable(analysis)
  if (keys.length > 0) throw await givingUpOn(run, analysis, keys)
  await checkPlannedDocuments(run, run.root.details)
  rejectHopeless(run, watch, await queryDiscovery(run, watch.blockers))
  checkReviewedAhead(run, analysis)
}
