import { addressesOf } from '../model/address.ts'
import { type Change, destroys } from '../model/change.ts'
import type { Emit, RunEvent } from '../model/events.ts'
import type { Phase, Preview, ReleaseDiff } from '../model/report.ts'
import { duration, indented, inline, plural } from '../model/text.ts'
import type { RawOptions } from '../options/table.ts'
import { departures } from './diff/compare.ts'
import { annotated, joinSections, type Section, sectionsOf } from './diff/sections.ts'
import type { Log } from './log.ts'
import { beyondPreview, withObjects } from './objects/text.ts'
import {
  byPhase,
  describeUnseen,
  isPhased,
  lacksSchema,
  marksOf,
  UNCHECKED,
  UNCHECKED_MEANS,
  withFirstPhase,
} from './preview.ts'
import {
  describeChanges,
  describeDeferred,
  describeDrift,
  gravestFirst,
  headline,
  printable,
  symbolOf,
} from './wording.ts'

const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 } as const
const ACTION_STYLES: Readonly<Record<string, Style>> = { create: 'green', delete: 'red' }
const WIDEST_ADDRESS = 70
const LONGEST_LIST = 500
const LONGEST_REMINDER = 8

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

const lineOf = ({ action, address }: Change): string => `${symbolOf(action)} ${address}`

const say = (log: Log, style: Style, text: string): void => log.line(paint(log.colour, style, printable(text)))

function list(log: Log, style: Style, title: string, items: readonly string[]): void {
  if (items.length === 0) return
  say(log, style, title)
  log.line(printable(indented(items, LONGEST_LIST)))
}

function showDiff(log: Log, title: string, sections: readonly { text: string }[]): void {
  if (sections.length > 0) log.section(title, printable(joinSections(sections)))
}

/** These lines are outside the diff, which a platform folds away. */
function showGaps(log: Log, preview: Preview): void {
  const unchecked = addressesOf(preview.changes.filter(lacksSchema))
  const unseen = preview.unseen.map(({ address, reason }) => `? ${address} ${reason}`)
  list(log, 'yellow', `${plural(unchecked.length, 'change')} with ${UNCHECKED}: ${UNCHECKED_MEANS}`, unchecked)
  list(log, 'yellow', `${describeUnseen(preview)}.`, unseen)
}

function showPreview(
  log: Log,
  { preview: given, first, diff, releases = [] }: EventOf<'preview'>,
  compact: boolean,
): void {
  const preview = withFirstPhase(given, first)
  const phased = !first || isPhased(preview)
  const sections = sectionsOf(diff)
  say(log, 'bold', `${phased ? 'Preview of all phases' : 'Phase 1'}: ${describeChanges(preview.changes)}`)
  showDiff(
    log,
    `Diff of ${phased ? 'all phases' : 'phase 1'}`,
    withObjects(compact ? annotated(sections, marksOf(preview)) : sections, releases),
  )
  // An apply goes on to name each phase, and its marked diff says the rest.
  if (phased && (first || !compact))
    for (const { title, changes } of byPhase(preview))
      list(log, 'bold', `${title}: ${describeChanges(changes)}`, gravestFirst(changes).map(lineOf))
  else if (sections.length === 0 && preview.changes.length > 0)
    log.line(printable(indented(gravestFirst(preview.changes).map(lineOf), LONGEST_LIST)))
  showGaps(log, preview)
}

/** Whoever is asked to approve a phase is told its members, and always all that it destroys. */
function remind(log: Log, label: string, changes: readonly Change[]): void {
  const most = Math.max(LONGEST_REMINDER, changes.filter(destroys).length)
  if (changes.length > 0) log.line(printable(`  ${label}: ${inline(gravestFirst(changes).map(lineOf), most)}`))
}

interface Previewed {
  sections: Section[]
  releases: ReleaseDiff[]
}

/** After a preview, only what the reader has not seen there. */
function showPhase(log: Log, { number, phase, diff, releases = [] }: EventOf<'phase'>, previewed?: Previewed): void {
  const sections = sectionsOf(diff)
  say(log, 'bold', titleOf(number, phase))
  if (sections.length === 0) remind(log, 'Changes', phase.changes)
  else if (!previewed?.sections.length) showDiff(log, `Diff of phase ${number}`, withObjects(sections, releases))
  else {
    const news = departures(sections, previewed.sections)
    const objects = beyondPreview(releases, previewed.releases)
    const notes = new Map(news.map(({ address, note }) => [address, note]))
    const printed = new Set(sections.map(({ address }) => address))
    const same = ({ address }: Change): boolean =>
      printed.has(address) && !notes.has(address) && !addressesOf(objects).includes(address)
    const marked = annotated(news, (address) => notes.get(address))
    showDiff(log, `Diff of phase ${number}, beyond the preview`, withObjects(marked, objects))
    remind(log, 'As previewed', phase.changes.filter(same))
    remind(
      log,
      'Beyond the preview',
      phase.changes.filter((change) => !same(change)),
    )
  }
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
export function logEvents(log: Log, options: RawOptions = new Map()): Emit {
  const compact = (options.get('diff')?.at(-1) ?? 'compact') === 'compact'
  let previewed: Previewed | undefined
  let width = 0
  return (event) => {
    switch (event.type) {
      case 'drift':
        return list(
          log,
          'yellow',
          `Changed outside Terraform: ${plural(event.drift.length, 'resource')}`,
          gravestFirst(event.drift).map((change) => `${change.address} was ${describeDrift(change)}`),
        )
      case 'preview':
        if (compact) previewed = { sections: sectionsOf(event.diff), releases: event.releases ?? [] }
        return showPreview(log, event, compact)
      case 'debug':
        return say(log, 'dim', printable(event.text).replace(/^/gm, 'debug: '))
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
        return showPhase(log, event, previewed)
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
