import type { Change } from '../model/change.ts'
import type { RunEvent } from '../model/events.ts'
import { changesOf, type Report } from '../model/report.ts'
import type { RawOptions } from '../options/table.ts'
import { logEvents } from '../report/console.ts'
import type { Log } from '../report/log.ts'
import { plainLog } from '../report/terminal.ts'
import { printable } from '../report/wording.ts'
import type { EngineIdentity } from '../terraform/identity.ts'
import { completeLine, countsOf, noChangesLine, planLine } from './engine-lines.ts'
import type { Presenter, Told } from './presenter.ts'

/** Tools cut a plan at the engine's headings, and this one follows the count. */
const OUTPUTS = /^(?=Changes to Outputs:$)/m

/** The usual log, with the engine's own lines where it has them. */
export function textPresenter({ command, isSaved }: Told, options: RawOptions, log: Log): Presenter {
  const hear = logEvents(log, options)
  let engine: EngineIdentity | undefined
  let outputs = ''
  let isCounted = isSaved
  const count = (changes: readonly Change[]): void => {
    if (changes.length > 0) log.line(`\n${planLine(countsOf(changes, engine))}`)
    if (outputs) log.line(`\n${printable(outputs).trimEnd()}`)
    isCounted = true
  }
  return {
    log,
    async begin(reader) {
      engine = (await reader()).identity
    },
    hear(event) {
      if (isCounted || (event.type !== 'preview' && event.type !== 'phase')) return hear(event)
      const [diff = '', ...rest] = event.diff.split(OUTPUTS)
      outputs = rest.at(-1) ?? ''
      hear({ ...event, diff: [diff, ...rest.slice(0, -1)].join('') })
      if (command === 'plan') return
      count(event.type === 'preview' ? event.preview.changes : [...event.phase.changes, ...event.phase.held])
      log.line('')
    },
    end(report) {
      const { failure, status, destroy } = report
      engine = report.engine
      if (failure || (command !== 'plan' && status !== 'no-changes')) hear({ type: 'finished', report })
      if (failure) return
      if (status === 'no-changes' && !isSaved) log.line(`\n${noChangesLine(destroy)}`)
      if (command === 'plan') count(changesOf(report))
      else log.line(`\n${completeLine(command, countsOf(changesOf(report), engine))}`)
    },
    async outputs(reader, mask) {
      if (Object.keys(await reader.outputs()).length > 0)
        log.line(`\nOutputs:\n\n${printable(mask(await reader.outputsText())).trimEnd()}`)
    },
  }
}

/** What `show` prints of a saved plan, from the events of its run. */
export function planText(events: readonly RunEvent[], report: Report, options: RawOptions): string {
  const pieces: string[] = []
  const presenter = textPresenter(
    { command: 'plan', isSaved: false },
    options,
    plainLog(false, (text) => pieces.push(text)),
  )
  for (const event of events) if (['drift', 'preview', 'warning'].includes(event.type)) presenter.hear(event)
  presenter.end(report)
  return pieces.join('')
}
