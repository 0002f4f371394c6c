import type { Emit } from '../model/events.ts'
import { type Failure, failureOf } from '../model/failure.ts'
import { textAt } from '../model/instance.ts'
import type { Outcome, Report } from '../model/report.ts'

/** Of a run that could not give an account of itself. */
export const failedOutcome = (failure: Failure): Outcome => ({
  report: {
    schema: 1,
    status: 'failed',
    destroy: false,
    seconds: 0,
    phases: [],
    objects: [],
    drift: [],
    waits: [],
    documents: [],
    warnings: [],
    failure,
  },
  diffs: [],
  outputs: {},
})

/** Nothing has masked the message of such an error, so only its code or its class is told. */
const nameOf = (error: unknown): string => textAt(error, 'code') || (error instanceof Error ? error.name : 'an error')

/** Gives an outcome even if `run` throws. A fault in `listener` does not reach the run, which may be half applied. */
export async function outcomeOf(run: (emit: Emit) => Promise<Outcome>, listener: Emit): Promise<Outcome> {
  let finished: Report | undefined
  const emit: Emit = (event) => {
    if (event.type === 'finished') finished = event.report
    try {
      listener(event)
    } catch (error) {
      listener({ type: 'warning', notice: { message: `A part of the log could not be written (${nameOf(error)}).` } })
    }
  }
  try {
    return await run(emit)
  } catch (error) {
    if (finished) {
      emit({ type: 'warning', notice: { message: `The run could not clean up after itself (${nameOf(error)}).` } })
      return { report: finished, diffs: [], outputs: {} }
    }
    const outcome = failedOutcome(failureOf(nameOf(error)))
    emit({ type: 'finished', report: outcome.report })
    return outcome
  }
}
