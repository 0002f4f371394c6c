// Masks the data of Secrets in the engine's diff by its place. That reaches what a search for known values cannot: a
// short value, and one that the engine has folded, wrapped or printed as `jsonencode`.
import type { Address } from '../../model/address.ts'
import { forcesReplacement, type Line, readLines, textOf, valueIn } from './lines.ts'
import { joinSections, sectionsOf } from './sections.ts'

type MayHold = (key: string) => boolean

const MASKED = '(sensitive value)'
const OPENER = /^[\s-]*["']?(?:data|stringData)["']? *[=:]/
const KIND = /^[\s-]*["']?kind["']? *[=:] *(.*)/
const MEMBER = /^\s*(?:"([^"]*)"|'([^']*)'|([^\s"'#][^\s=:]*)) *[=:]/
const HAS_NO_VALUE = /[=:] *(null|\(known after apply\)|\{\},?)$/
/** A Secret's data between braces on one line, as in JSON that is quoted. */
const IN_BRACES = /(\b(?:data|stringData)\\*["']?: *\{)(?:"(?:[^"\\]|\\.)*"|[^}"])*/g
const SAYS_SECRET = /\bkind\\*["']?: *\\*["']?Secret\b/

/** In YAML, the dash of a list counts as indentation. A blank line belongs to whatever surrounds it. */
function depthOf({ column, content, inHeredoc }: Line): number {
  if (!content.trim()) return Number.POSITIVE_INFINITY
  return column + (inHeredoc ? (/^(?: |- )*/.exec(content)?.[0].length ?? 0) : 0)
}

const startsItem = ({ content, inHeredoc }: Line): boolean => inHeredoc && /^ *- /.test(content)

/** What `kind` says beside the line at `index`. An update hides it, among the unchanged attributes. */
function kindBeside(lines: readonly Line[], index: number, depth: number): string | undefined {
  const kinds: string[] = []
  for (const step of [-1, 1])
    for (let at = step < 0 ? index : index + 1; ; at += step) {
      const line = lines[at]
      if (!line || depthOf(line) < depth || /^---/.test(line.content)) break
      if (depthOf(line) > depth) continue
      if (step > 0 && startsItem(line)) break
      kinds.push(...(KIND.exec(line.content)?.slice(1) ?? []))
      if (startsItem(line)) break
    }
  return kinds.length > 0 ? kinds.join(' ') : undefined
}

function withContent(line: Line, content: string, mark = line.mark): Line {
  const gutter = mark === line.mark ? line.text.slice(0, line.column) : `${mark} `.padStart(line.column)
  return { ...line, text: gutter + content }
}

/** Each key on one line, marked if any line of its value is. */
function maskMembers(block: readonly Line[], isSecret: MayHold): Line[] {
  const depth = block.reduce((least, line) => Math.min(least, depthOf(line)), Number.POSITIVE_INFINITY)
  const members: Line[][] = []
  for (const line of block) {
    const continues = depthOf(line) > depth || (!line.inHeredoc && /^(EOT|[)\]}])/.test(line.content))
    if (continues && members.length > 0) members.at(-1)?.push(line)
    else members.push([line])
  }
  return members.flatMap((member) => {
    const [head] = member
    const [label, ...names] = MEMBER.exec(head?.content ?? '') ?? []
    if (!head || !label) return head?.inHeredoc && isSecret('') ? [] : member
    if (!isSecret(names.join('')) || (member.length === 1 && HAS_NO_VALUE.test(head.content))) return member
    const remark = member.some(forcesReplacement) ? ' # forces replacement' : ''
    const mark = head.mark || (member.some((line) => line.mark) ? '~' : '')
    return withContent(head, `${label} ${MASKED}${remark}`, mark)
  })
}

function maskLines(lines: readonly Line[], mayHold: MayHold): Line[] {
  const kept: Line[] = []
  let next = 0
  for (const [index, line] of lines.entries()) {
    if (index < next) continue
    const opener = OPENER.exec(line.content)?.[0]
    if (!opener) {
      const inline = SAYS_SECRET.test(line.content)
      kept.push(inline ? withContent(line, line.content.replace(IN_BRACES, `$1${MASKED}`)) : line)
      continue
    }
    const depth = depthOf(line)
    const kind = kindBeside(lines, index, depth)
    const isSecret: MayHold = kind === undefined ? mayHold : () => /\bSecret\b/.test(kind)
    const isInside = (other: Line | undefined): boolean => other !== undefined && depthOf(other) > depth
    let end = index + 1
    while (isInside(lines[end])) end++
    const block = lines.slice(index + 1, end)
    const rest = valueIn(line).slice(opener.length).trim()
    if (line.inHeredoc && /^\{\s*[^\s}]/.test(rest) && isSecret('')) {
      kept.push(withContent(line, `${opener} ${MASKED}`))
      next = end
    } else if (block.some(({ content }) => isSecret(MEMBER.exec(content)?.slice(1).join('') ?? ''))) {
      kept.push(line)
      for (const masked of maskMembers(block, isSecret)) kept.push(masked)
      next = end
    } else kept.push(line)
  }
  return kept
}

/** `mayHold` decides for the keys of an object whose kind the diff does not show. */
export function maskSecretData(diff: string, mayHold: (address: Address | undefined, key: string) => boolean): string {
  if (!/\b(data|stringData)\b/.test(diff)) return diff
  return joinSections(
    sectionsOf(diff.replaceAll('\r\n', '\n')).map(({ text, address }) => ({
      text: textOf(maskLines(readLines(text), (key) => mayHold(address, key))),
    })),
  )
}
