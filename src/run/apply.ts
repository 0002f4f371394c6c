import { unknowable } from '../phases/cures.ts'
import { decide } from '../phases/decide.ts'
import type { Situation } from '../phases/situation.ts'
import type { Plan } from '../terraform/engine.ts'
import { applyPhase } from './apply-phase.ts'
import { blockage, watchOf } from './assess.ts'
import { passOnWarnings } from './diagnostics.ts'
import { checkPlannedDocuments, warnOfBareSplits } from './documents.ts'
import { finish } from './finish.ts'
import { refusal } from './plan-phase.ts'
import { checkReviewedAhead } from './review.ts'
import type { Run } from './run.ts'
import { givingUp, rejectHopeless, survey } from './survey.ts'
import { waitFor } from './wait.ts'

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
  if (keys.length > 0) throw await givingUp(run, { ...watch, blockers: keys })
  await checkPlannedDocuments(run, run.project.details)
  rejectHopeless(run, watch, await survey(run, watch.blockers))
  checkReviewedAhead(run, situation)
}

export async function apply(run: Run): Promise<void> {
  const { progress, settings } = run
  await warnOfBareSplits(run)
  for (;;) {
    const plan = await planEverything(run)
    const situation = await blockage(run, plan)
    if (!situation) {
      if (await finish(run, plan)) return
      continue
    }
    await vet(run, situation)
    const step = decide(situation, { waitedMs: progress.waitedMs(), timeoutMs: settings.waitTimeoutMs })
    switch (step.kind) {
      case 'phase':
        await applyPhase(run, situation, step.proposal)
        break
      case 'wait':
        if ((await waitFor(run, watchOf(situation), step.untilMs)) === 'retry') progress.setbacks = []
        break
      case 'refuse':
        throw refusal(situation, step.refusals)
      case 'give-up':
        throw await givingUp(run, { ...watchOf(situation), blockers: situation.blockers })
    }
  }
}
