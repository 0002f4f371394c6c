// The objects of releases, in a summary or a comment.
import type { ObjectDiff, ReleaseDiff } from '../../model/report.ts'
import { plural } from '../../model/text.ts'
import { cut, fairShare } from '../diff/fit.ts'
import { code, fenced, folded, paragraphs } from '../markup.ts'
import { headOf } from './text.ts'

/** Less than this of an object's diff tells nothing, so its title stands alone. */
const LEAST_SHARE = 200

/** The highlighter wants each marker in the first column, and knows `!` for a change. */
const highlighted = (line: string, indent = ''): string => `${line[0] === '~' ? '!' : line[0]}${indent}${line.slice(1)}`

const textOf = (object: ObjectDiff): string =>
  [highlighted(headOf(object)), ...object.lines.map((line) => highlighted(line, '    '))].join('\n')

/** The title of an object whose fields found no room. */
const bare = (object: ObjectDiff): string => `${highlighted(headOf(object))} ...`

const lengthOf = (objects: readonly ObjectDiff[]): number =>
  objects.reduce((sum, object) => sum + textOf(object).length + 1, 0)

/** Every title is kept before any field is, and the title of a deletion beyond `characters`. */
function fitted(objects: readonly ObjectDiff[], characters: number, deletions: number): string {
  let room = characters
  const kept = objects.filter((object, index) => {
    room -= headOf(object).length + 1
    return room >= 0 || (object.action === 'delete' && index < deletions)
  })
  const share = fairShare(
    kept.map((object) => textOf(object).length - headOf(object).length),
    Math.max(room, 0),
  )
  const texts = kept.map((object) => {
    const [text, head] = [textOf(object), highlighted(headOf(object))]
    if (text.length <= head.length + share) return text
    return share < LEAST_SHARE ? bare(object) : cut(text, head.length + share)
  })
  const more = objects.length - kept.length
  const isCut = more > 0 || kept.some((object, index) => texts[index] === bare(object))
  const text = [
    ...texts,
    ...(isCut ? [`... ${more > 0 ? `${more} more ` : ''}cut to fit; the log has it all`] : []),
  ].join('\n')
  return fenced(text, text.length, 'diff')
}

const isFolded = ({ action, open, lines }: ObjectDiff): boolean => action === 'create' && !open && lines.length > 0

/** A new object is one line, with its body folded below. Those bodies get the room that the rest leaves. */
export function releaseSections(
  releases: readonly ReleaseDiff[],
  { characters, deletions }: { characters: number; deletions: number },
): string {
  const parts = releases.map(({ address, count, objects }) => ({
    heading: `**Objects of ${code(address)}:** ${count}`,
    open: objects.map((object) => (isFolded(object) ? { ...object, lines: [] } : object)),
    bodies: objects.filter(isFolded),
  }))
  const lengths = parts.map(({ open }) => lengthOf(open))
  const share = fairShare(lengths, characters)
  const left = lengths.reduce((room, length) => room - Math.min(length, share), characters)
  const bodyShare = fairShare(
    parts.map(({ bodies }) => lengthOf(bodies)),
    left,
  )
  const deletes = ({ open }: (typeof parts)[number]): number => Number(open[0]?.action === 'delete')
  return paragraphs(
    parts
      .sort((a, b) => deletes(b) - deletes(a))
      .flatMap(({ heading, open, bodies }) => [
        heading,
        fitted(open, share, deletions),
        bodies.length > 0 &&
          bodyShare >= Math.min(LEAST_SHARE, lengthOf(bodies)) &&
          folded(`Bodies of ${plural(bodies.length, 'new object')}`, fitted(bodies, bodyShare, 0)),
      ]),
  )
}
