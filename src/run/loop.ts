import { believedChanges } from '../phases/analysis.ts'
import { isBlocked, nextStep, type Step } from '../phases/decide.ts'
import { initialState } from '../phases/state.ts'
import type { Run } from '../setup/run.ts'
import type { Candidate } from './checks/check.ts'
import { warnOfBareSplits } from './checks/documents.ts'
import { enforce, runChecks } from './checks/index.ts'
import { type Inspection, inspect } from './inspect.ts'
import { showPlan, showPreview } from './show.ts'
import { take } from './steps.ts'

/** All that can be seen of the rest of the run. No part of it is applied unless all of it passes. */
function outstanding({ settings }: Run, seen: Inspection, step: Step): Candidate {
  const { plan, changes, analysis, preview } = seen
  if (analysis && preview) return { role: 'preview', plan: preview.plan, changes: preview.changes, analysis }
  if (isBlocked(seen))
    return { role: 'blocked', plan, changes: believedChanges(seen.analysis), analysis: seen.analysis }
  const awaitsValues = step.kind === 'phase' && settings.command !== 'plan'
  return awaitsValues ? { role: 'preview', plan, changes, analysis: step.analysis } : { role: 'whole', plan, changes }
}

/** Plans, applies or destroys, in as many phases as it takes. The last plan is the whole one. */
export async function runLoop(run: Run): Promise<void> {
  const { settings, recorder } = run
  if (!settings.destroy) await warnOfBareSplits(run)
  for (let state = initialState(settings.replace); !state.finished; ) {
    const seen = await inspect(run, state)
    const step = nextStep(seen, state)
    recorder.debug(`With ${seen.changes.length} changes in sight, the next step is: ${step.kind}`)

    // The updates that are sent again have passed already.
    const findings = step.kind === 'resend' ? [] : await runChecks(run, outstanding(run, seen, step), state)
    if (settings.command === 'plan') return showPlan(run, seen, findings, state)
    state = await showPreview(run, seen, step, state)
    enforce(recorder, findings)

    state = await take(run, step, seen.plan, state)
  }
}
