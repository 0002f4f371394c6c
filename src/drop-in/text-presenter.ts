import type { RunEvent } from '../model/events.ts'
import { changesOf, type Report } from '../model/report.ts'
import type { RawOptions } from '../options/table.ts'
import { logEvents } from '../report/console.ts'
import type { Log } from '../report/log.ts'
import { plainLog } from '../report/terminal.ts'
import { printable } from '../report/wording.ts'
import { completeLine, noChangesLine, planLine } from './engine-lines.ts'
import type { Presenter } from './presenter.ts'

/** A diff's own count may be of a part of the plan, and tools read the first that they find. */
const COUNT = /^Plan: .*\n*/gm

/** The usual log, which ends with the engine's own last lines. */
export function textPresenter(command: string, options: RawOptions, log: Log): Presenter {
  const hear = logEvents(log, options)
  return {
    log,
    begin: () => Promise.resolve(),
    hear: (event) =>
      hear(command === 'plan' && 'diff' in event ? { ...event, diff: event.diff.replace(COUNT, '') } : event),
    end(report) {
      const { failure, status, destroy } = report
      if (failure || (command !== 'plan' && status !== 'no-changes')) hear({ type: 'finished', report })
      if (failure) return
      if (status === 'no-changes') log.line(`\n${noChangesLine(destroy)}`)
      if (command !== 'plan') log.line(`\n${completeLine(command, changesOf(report))}`)
      else if (status === 'planned') log.line(`\n${planLine(changesOf(report))}`)
    },
    async outputs(reader) {
      if (Object.keys(await reader.outputs()).length > 0)
        log.line(`\nOutputs:\n\n${printable(await reader.outputsText()).trimEnd()}`)
    },
  }
}

/** What `show` prints of a saved plan, from the events of its run. */
export function planText(events: readonly RunEvent[], report: Report, options: RawOptions): string {
  const pieces: string[] = []
  const presenter = textPresenter(
    'plan',
    options,
    plainLog(false, (text) => pieces.push(text)),
  )
  for (const event of events) if (['drift', 'preview', 'warning'].includes(event.type)) presenter.hear(event)
  presenter.end(report)
  return pieces.join('')
}
