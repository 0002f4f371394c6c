// Fits a diff into a comment. Each resource is cut by itself, so that a large one cannot push a small one out.
import { plural } from '../../model/text.ts'
import { readLines } from './lines.ts'
import { joinSections, type Section } from './sections.ts'

/** Less than this of a resource's diff tells nothing. */
const LEAST_SHARE = 1000
const LONGEST_LINE = 300
const CONTEXT = 2

/** The engine indents its markers; the highlighter wants them in the first column. */
const highlighted = (text: string): string =>
  readLines(text)
    .map(({ text, mark, column, content }) => (mark ? (mark === '~' ? '!' : mark).padEnd(column) + content : text))
    .join('\n')

/** Unchanged lines go first, as the one change of a long heredoc may be at its end. */
export function cut(text: string, characters: number): string {
  if (text.length <= characters) return text
  const lines = text.split('\n')
  const changesNear = (index: number): boolean =>
    lines.slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1).some((line) => /^\S/.test(line))
  const kept: string[] = []
  let [room, shown] = [characters, 0]
  for (const [index, whole] of lines.entries()) {
    const wanted = index === 0 || changesNear(index)
    if (!wanted && kept.at(-1) === '...') continue
    const line = !wanted ? '...' : whole.length > LONGEST_LINE ? `${whole.slice(0, LONGEST_LINE)}...` : whole
    room -= line.length + 1
    if (room < 0) break
    kept.push(line)
    if (line === whole) shown++
  }
  return `${kept.join('\n')}\n... ${plural(lines.length - shown, 'line')} cut to fit; the log has it all`
}

/** The most that any one may take, when those that need less leave their share to the others. */
export function fairShare(lengths: readonly number[], total: number): number {
  let left = total
  for (const [index, length] of lengths.toSorted((a, b) => a - b).entries()) {
    const share = left / (lengths.length - index)
    if (length > share) return Math.floor(share)
    left -= length
  }
  return total
}

/** In about `characters`, for a `diff` fence. What destroys comes first, and is the last to be left out. */
export function fitDiff(sections: readonly Section[], characters: number): string {
  const all = sections
    .toSorted((a, b) => Number(b.destroys) - Number(a.destroys))
    .map((section) => ({ ...section, text: highlighted(section.text) }))
  const lengths = all.map(({ text }) => text.length)
  const share = Math.max(fairShare(lengths, characters), Math.min(LEAST_SHARE, characters))
  let room = characters
  const chosen = new Set(
    all
      .toSorted((a, b) => Number(b.destroys) - Number(a.destroys) || a.text.length - b.text.length)
      .filter(({ text }) => {
        room -= Math.min(text.length, share)
        return room >= 0
      }),
  )
  const kept = all.filter((section) => chosen.has(section)).map(({ text }) => ({ text: cut(text, share) }))
  const omitted = all.filter((section) => section.address && !chosen.has(section)).length
  const more = omitted > 0 ? plural(omitted, 'more resource') : 'the rest'
  return joinSections(
    kept.length < all.length ? [...kept, { text: `... ${more} cut to fit; the log has it all` }] : kept,
  )
}
