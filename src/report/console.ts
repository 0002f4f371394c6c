import type { Change } from '../model/change.ts'
import type { Emit, RunEvent } from '../model/events.ts'
import type { Phase } from '../model/report.ts'
import { duration, indented } from '../model/text.ts'
import type { Log } from './log.ts'
import { describeChanges, describeDeferred, headline, printable, symbolOf } from './wording.ts'

const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 } as const
const ACTION_STYLES: Readonly<Record<string, Style>> = { create: 'green', delete: 'red' }
const WIDEST_ADDRESS = 70

type Style = keyof typeof CODES
type EventOf<Type> = Extract<RunEvent, { type: Type }>

export const paint = (colour: boolean, style: Style, text: string): string =>
  colour ? `\x1b[${CODES[style]}m${text}\x1b[0m` : text

function titleOf(number: number, { changes, held, deferred }: Phase): string {
  const parts = [
    `Phase ${number}: ${describeChanges(changes)}`,
    held.length > 0 && `Held: ${describeChanges(held)}`,
    deferred.length > 0 && `Deferred: ${describeDeferred(deferred)}`,
  ]
  return parts.filter(Boolean).join('. ')
}

/** The diff of a preview does not say which phase a change is in. */
function listByPhase(log: Log, { changes, held, deferred }: Phase): void {
  const lineOf = ({ action, address }: Change): string => `${symbolOf(action)} ${address}`
  const lists = {
    'First phase': changes.map(lineOf),
    'Held for a later phase': held.map(lineOf),
    'Deferred, with no diff yet': deferred.map(({ address, reason }) => `? ${address} ${reason}`),
  }
  for (const [title, lines] of Object.entries(lists))
    if (lines.length > 0) log.line(printable(`${title}:\n${indented(lines, 500)}`))
}

function showPhase(log: Log, { number, phase, diff }: EventOf<'phase'>, preview = false): void {
  const { held, deferred } = phase
  const others = preview && held.length > 0 ? ' and of what is held' : ''
  log.line(paint(log.colour, 'bold', printable(titleOf(number, phase))))
  log.section(`Diff of phase ${number}${others}`, printable(diff).replace(/^\n+|\s+$/g, ''))
  if (preview && held.length + deferred.length > 0) listByPhase(log, phase)
}

function progressLine(
  { colour }: Log,
  { address, action, state, seconds }: EventOf<'progress'>,
  width: number,
): string {
  const name = printable(address).padEnd(width)
  if (state === 'running')
    return paint(colour, 'dim', `  ${symbolOf(action)} ${name}   still at work after ${duration(seconds)}`)
  const symbol = paint(colour, ACTION_STYLES[action] ?? 'yellow', symbolOf(action))
  return `  ${symbol} ${name}   ${state === 'failed' ? paint(colour, 'red', 'failed after ') : ''}${duration(seconds)}`
}

/** Turns a run's events into the lines of its log. */
export function logEvents(log: Log): Emit {
  let width = 0
  return (event) => {
    switch (event.type) {
      case 'drift':
        return log.line(printable(`Changed outside: ${event.drift.map(({ address }) => address).join(', ')}`))
      case 'preview':
        return showPhase(
          log,
          {
            ...event,
            type: 'phase',
            number: 1,
            phase: event.first ?? { changes: event.preview.changes, held: [], deferred: event.preview.unseen },
          },
          true,
        )
      case 'debug':
      case 'note':
        return log.line(printable(event.text))
      case 'warning':
        return log.warning({ ...event.notice, message: printable(event.notice.message) })
      case 'secret':
        return log.mask(event.value)
      case 'phase':
        width = event.phase.changes.reduce(
          (widest, { address }) => Math.max(widest, Math.min(address.length, WIDEST_ADDRESS)),
          0,
        )
        return showPhase(log, event)
      case 'progress':
        return log.line(progressLine(log, event, width))
      case 'provisioner':
        return log.line(printable(event.text).replace(/^/gm, () => `    ${printable(event.address)} | `))
      case 'finished': {
        const { failure } = event.report
        if (failure) log.error({ ...failure, message: printable(failure.message) })
        return log.line(paint(log.colour, failure ? 'red' : 'bold', headline(event.report)))
      }
    }
  }
}
