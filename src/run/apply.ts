import { decide } from '../phases/decide.ts'
import { applyPhase } from './apply-phase.ts'
import { blockage, givingUpOn, watchOf } from './assess.ts'
import { warnOfBareSplits } from './documents.ts'
import { finish } from './finish.ts'
import { headStart } from './head-start.ts'
import { refusal } from './plan-phase.ts'
import type { Run } from './run.ts'
import { waitFor } from './wait.ts'
import { planEverything, vet } from './whole-plan.ts'

/** Applies everything, in as many phases as it takes. The last plan is the whole one. */
export async function apply(run: Run): Promise<void> {
  const { progress, settings } = run
  await warnOfBareSplits(run)
  for (;;) {
    const plan = await planEverything(run)
    const early = headStart(run, plan)
    const analysis = await blockage(run, plan)
    if (!analysis) {
      if (await finish(run, plan)) return
      continue
    }
    await vet(run, analysis)
    const step = decide(analysis, { waitedMs: progress.waitedMs(), timeoutMs: settings.waitTimeoutMs })
    switch (step.kind) {
      case 'phase':
        await applyPhase(run, analysis, step.proposal, early)
        break
      case 'wait':
        if ((await waitFor(run, watchOf(analysis), step.untilMs)) === 'retry') progress.applyBlockers = []
        break
      case 'refuse':
        throw refusal(analysis, step.violations)
      case 'give-up':
        throw await givingUpOn(run, analysis)
    }
  }
}
