import { groupBy } from '../../model/collections.ts'
import { readLines, remark, textOf } from './lines.ts'
import type { Section } from './sections.ts'
import { becomesUnknown, leavesOf, linesOf, missingFrom, prunedTo, treeOf } from './tree.ts'

export interface Departure extends Section {
  /** How it departs from the preview. */
  note: string
}

const headerOf = ({ text }: Section): string => text.split('\n', 1).join()

/** Whether a section deletes the deposed object of a `create_before_destroy` replacement that the preview showed. */
const completesReplacement = (section: Section, previewed: Section): boolean =>
  headerOf(section).includes(' (deposed object ') && /^\+\/- resource /m.test(previewed.text)

/** Where the only news is that unknown values are now known, just those are shown. */
function departure(section: Section, previewed: Section): Departure | undefined {
  if (completesReplacement(section, previewed)) return undefined
  const nodes = treeOf(readLines(section.text))
  const [now, before] = [leavesOf(nodes), leavesOf(treeOf(readLines(previewed.text)))]
  const [added, gone] = [missingFrom(now, before), missingFrom(before, now)]
  const foreseen = gone.every(({ node }) => becomesUnknown(node))
  const wasUnknown = (path: string): boolean => gone.some((leaf) => `${path}/`.startsWith(`${leaf.path}/`))
  if (headerOf(section) !== headerOf(previewed) || !foreseen || !added.every(({ path }) => wasUnknown(path)))
    return { ...section, note: 'differs from the preview' }
  const [resource] = prunedTo(nodes, added)
  if (!resource) return undefined
  const rest = { head: remark(resource.head.column + 4, 'the rest is as previewed'), children: [], tail: [] }
  const body = textOf(linesOf({ ...resource, children: [...resource.children, rest] }))
  return { ...section, text: `${headerOf(section)}\n${body}`, note: 'values that are now known' }
}

/** The parts of a phase's diff that a reader of the preview has not seen. */
export function departures(phase: readonly Section[], preview: readonly Section[]): Departure[] {
  const seen = new Set(preview.map(({ text }) => text))
  const byAddress = groupBy(preview, ({ address }) => address)
  return phase.flatMap((section) => {
    if (seen.has(section.text)) return []
    if (!section.address) return { ...section, note: '' }
    const [previewed] = byAddress.get(section.address) ?? []
    return previewed ? (departure(section, previewed) ?? []) : { ...section, note: 'not in the preview' }
  })
}
