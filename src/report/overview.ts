// Many root modules in one summary: a table of all, and then a section for each.

import { compare } from '../model/address.ts'
import { destroys } from '../model/change.ts'
import { changesOf, type Outcome } from '../model/report.ts'
import { plural } from '../model/text.ts'
import { fairShare } from './diff/fit.ts'
import { ICONS, shorteningsOf } from './markdown.ts'
import { cell, code, fenced, folded, paragraphs, table } from './markup.ts'
import { describeChanges, headline } from './wording.ts'

/** What one root module adds to an overview. It is rendered once, by its own run. */
export interface Unit {
  name: string
  /** `📋 Plan: 2 to add`. */
  result: string
  failed: boolean
  /** The count of its objects' changes. */
  objects: string
  /** The resources and the objects that it deletes. */
  deletions: string[]
  /** Its summary in several lengths, the shortest first. Each has every deletion. */
  sections: string[]
}

/** Of a run that gave no account of itself. */
export const bareUnit = (name: string, result: string, failed = false): Unit => ({
  name,
  result,
  failed,
  objects: '',
  deletions: [],
  sections: [],
})

export function unitOutcome(name: string, outcome: Outcome, limitBytes: number): Unit {
  const { report, releases = [] } = outcome
  const { objects = [] } = report
  const sections: string[] = []
  for (const text of shorteningsOf(outcome, limitBytes, true)) {
    if (text.length < 0.8 * (sections[0]?.length ?? limitBytes)) sections.unshift(text.slice(text.indexOf('\n')).trim())
    if (text.length < 1000) break
  }
  const deleted = releases
    .flat()
    .flatMap(({ address, objects }) =>
      objects.filter(({ action }) => action === 'delete').map(({ title }) => `${title} of ${address}`),
    )
  const resources = changesOf(report).filter(destroys)
  return {
    name,
    result: `${ICONS[report.status]} ${headline(report)}`,
    failed: report.failure !== undefined,
    objects: objects.length > 0 ? describeChanges(objects) : '',
    deletions: [
      ...resources.map(({ address, action }) => address + (action === 'replace' ? ' (replaced)' : '')),
      ...deleted,
    ],
    sections,
  }
}

const CUT = 'The rest is cut to fit; the log has it all.'
const bytesOf = (text: string): number => Buffer.byteLength(text) + '\n\n'.length

const gravity = ({ failed, deletions }: Unit): number => 2 * Number(failed) + Number(deletions.length > 0)

function headOf(units: readonly Unit[], rows: number): string {
  const failed = units.filter((unit) => unit.failed).length
  const deleting = units.filter(({ deletions }) => deletions.length > 0).length
  const counts = [
    plural(units.length, 'unit'),
    failed > 0 && `${failed} failed`,
    deleting > 0 && `${deleting} with deletions`,
  ]
  const cells = units.map(({ name, result, objects, deletions }) => [
    cell(name),
    result,
    objects,
    deletions.length > 0 ? `**${deletions.length}**` : '',
  ])
  return paragraphs([
    `## ${counts.filter(Boolean).join(', ')}`,
    table(['Unit', 'Result', 'Objects', 'Deletions'], cells, rows),
  ])
}

/** What a unit shows when there is room for nothing else. */
function deletionsOf({ name, deletions }: Unit, characters = Number.POSITIVE_INFINITY): string {
  if (deletions.length === 0) return ''
  return `### ${code(name)}\n\n${fenced(deletions.map((each) => `- ${each}`).join('\n'), characters, 'diff')}`
}

/** Each unit's section grows a step at a time, the smallest first, so that a large unit cannot push a small one out. */
function grown(units: readonly Unit[], bytes: number): string[] | undefined {
  const ladders = units.map((unit) => {
    const open = gravity(unit) > 0
    const longer = unit.sections.map((text) => `### ${code(unit.name)}\n\n${folded(unit.result, text, open)}`)
    return [deletionsOf(unit), ...longer].map((text) => ({ text, bytes: text ? bytesOf(text) : 0, open }))
  })
  const chosen = ladders.map(([least]) => least ?? { text: '', bytes: 0 })
  let room = chosen.reduce((left, step) => left - step.bytes, bytes)
  if (room < 0) return undefined
  // Why a unit failed, and what else one that deletes does, come before the first word of any other.
  const steps = ladders
    .flatMap((ladder, index) => ladder.slice(1).map((step, rung) => ({ step, index, first: rung === 0 && step.open })))
    .sort((a, b) => Number(b.first) - Number(a.first) || a.step.bytes - b.step.bytes)
  for (const { step, index } of steps) {
    const more = step.bytes - (chosen[index]?.bytes ?? 0)
    if (more > room) continue
    room -= more
    chosen[index] = step
  }
  const isCut = chosen.some((step, index) => step !== ladders[index]?.at(-1))
  return [...chosen.map(({ text }) => text), isCut ? CUT : '']
}

/** In at most `limitBytes`. A deletion is left out only if the deletions alone do not fit. */
export function overviewOf(all: readonly Unit[], limitBytes: number): string {
  const units = all.toSorted((a, b) => gravity(b) - gravity(a) || compare(a.name, b.name))
  const lengths = units.map((unit) => deletionsOf(unit).length)
  for (let share = 1; ; share *= 0.8) {
    const head = headOf(units, Math.floor((share * limitBytes) / 200))
    const room = limitBytes - bytesOf(head) - bytesOf(CUT)
    const characters = fairShare(lengths, share * room)
    const parts = grown(units, room) ?? (characters < 50 ? [CUT] : units.map((unit) => deletionsOf(unit, characters)))
    const text = `${paragraphs([head, ...parts])}\n`
    if (Buffer.byteLength(text) <= limitBytes || share < 0.001) return text
  }
}
