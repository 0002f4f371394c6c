// Folds the schemas of CRDs, which run to thousands of lines each.
import { plural } from '../../model/text.ts'
import { forcesReplacement, type Line, remark, valueIn } from './lines.ts'
import { linesOf, type Node, nameOf } from './tree.ts'

const SCHEMA = 'openAPIV3Schema'
const YAML_KEY = new RegExp(`^( *)["']?${SCHEMA}["']?: *\\{?\\s*$`)

function summary(lines: readonly Line[], column: number): Line {
  // A `~` before an opening bracket only leads to a change.
  const changed = lines.filter((line) => line.mark && (line.mark !== '~' || !/[{[(]$/.test(valueIn(line))))
  const marks = new Set(changed.map(({ mark }) => mark))
  const [mark = ''] = marks.size > 1 ? ['~'] : marks
  const count = mark ? `${plural(changed.length, 'line')} changed` : `${plural(lines.length, 'line')}, unchanged`
  return remark(column, `schema folded: ${count}${lines.some(forcesReplacement) ? ', forces replacement' : ''}`, mark)
}

/** The old and the new text are interleaved, so each side is followed by itself. */
function foldYaml(lines: readonly Line[]): Line[] {
  const keys = new Map<string, number | undefined>()
  const kept: Line[] = []
  let folded: Line[] = []
  for (const line of lines) {
    const indent = line.content.search(/\S/)
    const inside = (line.mark ? [line.mark] : ['-', '+']).filter((side) => {
      const key = keys.get(side)
      if (line.inHeredoc && key !== undefined && (indent < 0 || indent > key)) return true
      keys.set(side, YAML_KEY.exec(line.content)?.[1]?.length)
      return false
    })
    if (inside.length > 0) {
      folded.push(line)
      continue
    }
    const [first] = folded
    if (first) {
      const { text, content, ...rest } = summary(folded, first.column)
      const indented = ' '.repeat(Math.max(0, first.content.search(/\S/))) + content
      kept.push({ ...rest, text: text.slice(0, first.column) + indented, content: indented, inHeredoc: true })
    }
    folded = []
    kept.push(line)
  }
  return [...kept, ...folded]
}

export function foldSchemas(node: Node): Node {
  const { head, children, tail } = node
  const [first] = children
  if (!first || nameOf(node) !== SCHEMA) return { head, children: children.map(foldSchemas), tail: foldYaml(tail) }
  const folded = summary(children.flatMap(linesOf), first.head.column)
  return { head, children: [{ head: folded, children: [], tail: [] }], tail }
}
