import type { RunEvent } from '../model/events.ts'
import { changesOf, type Report } from '../model/report.ts'
import type { RawOptions } from '../options/table.ts'
import { logEvents } from '../report/console.ts'
import type { Log } from '../report/log.ts'
import { plainLog } from '../report/terminal.ts'
import { printable } from '../report/wording.ts'
import { completeLine, noChangesLine, planLine } from './engine-lines.ts'
import type { Presenter } from './presenter.ts'

/** Tools cut a plan at the engine's headings, and this one follows the count. */
const OUTPUTS = /^(?=Changes to Outputs:$)/m

/** The usual log, which ends with the engine's own last lines. */
export function textPresenter(command: string, options: RawOptions, log: Log): Presenter {
  const hear = logEvents(log, options)
  let outputs = ''
  return {
    log,
    begin: () => Promise.resolve(),
    hear(event) {
      if (command !== 'plan' || event.type !== 'preview') return hear(event)
      const [diff = '', ...rest] = event.diff.split(OUTPUTS)
      outputs = rest.at(-1) ?? ''
      hear({ ...event, diff: [diff, ...rest.slice(0, -1)].join('') })
    },
    end(report) {
      const { failure, status, destroy } = report
      if (failure || (command !== 'plan' && status !== 'no-changes')) hear({ type: 'finished', report })
      if (failure) return
      if (status === 'no-changes') log.line(`\n${noChangesLine(destroy)}`)
      if (command !== 'plan') log.line(`\n${completeLine(command, changesOf(report))}`)
      else if (changesOf(report).length > 0) log.line(`\n${planLine(changesOf(report))}`)
      if (outputs) log.line(`\n${printable(outputs).trimEnd()}`)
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
