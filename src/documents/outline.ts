// The YAML parser takes seconds a megabyte, and nearly all of a manifest says nothing about which object it is. This
// scanner decides what the parser need not see. It gives no value and no verdict: whatever is not plainly well formed
// is kept, for the parser to judge.

/** A line, with the further lines of its value. */
interface Entry {
  text: string
  /** Counted from 0. */
  line: number
  /** It is well formed, and has no anchor, alias or tag. */
  plain: boolean
  /** The entry of an object's top-level field, such as `spec`, that this one is or is under. */
  field?: { head: string; plain: boolean }
}

/** An open block collection. A sequence has no key. */
interface Level {
  column: number
  key?: string
}

const DOUBLE = String.raw`"[^"\\]*(?:\\[^][^"\\]*)*"`
const SINGLE = `'[^']*(?:''[^']*)*'`
const PLAIN_START = String.raw`(?:[^\s\-?:,[\]{}#&*!|>'"%@\x60]|[-?:](?=[^\s,[\]{}]))`
const PROPERTIES = String.raw`((?:[&!]\S*[ \t]*)*)`
const KEY = String.raw`"[^"\\\n]*"|'[^'\n]*'|${PLAIN_START}[^\s:]*(?:(?::(?=\S)| +(?=[^\s#:]))[^\s:]*)*`
const START = new RegExp(String.raw`( *)((?:-(?: +|$))*)(?:(${KEY}) *:(?:[ \t]+|$))?${PROPERTIES}`, 'my')
const QUOTED = new RegExp(`${DOUBLE}|${SINGLE}`, 'y')
const FLOW_TOKEN = new RegExp(
  String.raw`\s+|#.*|[,:[\]{}]|${DOUBLE}|${SINGLE}|[&!]\S*|[^\n,:[\]{}#]+(?:(?::(?![\s,[\]{}])|(?<=\S)#)[^\n,:[\]{}#]*)*`,
  'y',
)
const STARTS_PLAIN = new RegExp(`^${PLAIN_START}`)
const BLANK = /^\s*(#.*)?$/
const MAX_LEVELS = 100
const IDENTIFYING = /^["']?(apiVersion|kind|metadata|items|<<)["']?$/

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at
  return pattern.exec(text)
}

function endOfLine(text: string, at: number): number {
  const end = text.indexOf('\n', at)
  return end < 0 ? text.length : end
}

const hasSoundEscapes = (scalar: string): boolean =>
  scalar[0] !== '"' || !scalar.replace(/\\(?:[0abtnvfre "/\\N_LP\n]|x[\da-fA-F]{2}|u[\da-fA-F]{4})/g, '').includes('\\')

/** Where the quoted scalar or flow collection at `start` ends. One that is never closed has no end. */
function scanFlow(text: string, start: number): { end?: number; plain: boolean } {
  if (text[start] === '"' || text[start] === "'") {
    const scalar = matchAt(QUOTED, text, start)?.[0]
    return scalar ? { end: start + scalar.length, plain: hasSoundEscapes(scalar) } : { plain: false }
  }
  // Each open collection, with `s` for a value and `?` for anything odd.
  const shapes = ['']
  for (let end = start; end < text.length; ) {
    const token = matchAt(FLOW_TOKEN, text, end)?.[0] ?? ''
    end += token.length
    if (/^[\s#]/.test(token)) continue
    if (token === '[' || token === '{') {
      shapes.push(shapes.length > MAX_LEVELS ? '?' : token)
      continue
    }
    let shape = token
    if (token === ']' || token === '}')
      shape = /^(\[(s(,s)*,?)?\]|\{(s:s(,s:s)*,?)?\})$/.test(shapes.pop() + token) ? 's' : '?'
    else if (/^["']/.test(token)) shape = matchAt(QUOTED, token, 0) && hasSoundEscapes(token) ? 's' : '?'
    else if (token !== ',' && token !== ':') shape = STARTS_PLAIN.test(token) ? 's' : '?'
    shapes[shapes.length - 1] += shape
    if (shapes.length === 1) return { end, plain: shape === 's' }
  }
  return { plain: false }
}

/** Where the lines end that are blank or indented past `column`. */
function endOfIndented(text: string, from: number, column: number): number {
  let end = from
  while (end < text.length) {
    let first = end + 1
    while (text[first] === ' ') first++
    if (first - end - 1 <= column && first < text.length && text[first] !== '\n') break
    end = endOfLine(text, first)
  }
  return end
}

/** Reads the value at `start`, in a collection at `column`. */
function scanValue(text: string, start: number, column: number): { end: number; plain: boolean; flow?: boolean } {
  const first = text[start] ?? ''
  if (/["'[{]/.test(first)) {
    const { end, plain } = scanFlow(text, start)
    if (end === undefined) return { end: text.length, plain }
    const rest = text.slice(end, endOfLine(text, end))
    return { end: end + rest.length, plain: plain && /^( +#.*| *)$/.test(rest), flow: true }
  }
  const lineEnd = endOfLine(text, start)
  const end = endOfIndented(text, lineEnd, column)
  const value = text.slice(start, end)
  if (first === '|' || first === '>') {
    // The first line sets the indentation of the rest.
    const indent = /^[|>][-+]? *\n+( +)\S/.exec(value)?.[1]
    return { end, plain: indent !== undefined && endOfIndented(text, lineEnd, indent.length - 1) >= end }
  }
  const scalar = value.replace(/\s#.*(\n *(#.*)?)*$/, '')
  return { end, plain: STARTS_PLAIN.test(scalar) && !/:(\s|$)|\s#|\t/.test(scalar) }
}

/** Moves `levels` to a line that starts with `next`, and tells whether the indentation allows it. */
function enter(levels: Level[], next: Level, awaitsValue: boolean): boolean {
  const isKey = next.key !== undefined
  const parent = levels.at(-1)
  // A sequence may stand at the column of its key.
  const isChild = !parent || next.column + (!isKey && parent.key !== undefined ? 1 : 0) > parent.column
  let sound = awaitsValue
  if (!isChild) {
    const isClosed = ({ column, key }: Level): boolean =>
      column > next.column || (column === next.column && isKey && key === undefined)
    while (levels.length > 0 && isClosed(levels.at(-1) as Level)) levels.pop()
    const sibling = levels.at(-1)
    sound = sibling?.column === next.column && (sibling.key !== undefined) === isKey
    if (sound) levels.pop()
  }
  levels.push(next)
  return sound && levels.length < MAX_LEVELS
}

function* entriesOf(text: string): Generator<Entry> {
  const levels: Level[] = []
  let field: (NonNullable<Entry['field']> & { level: Level; depth: number }) | undefined
  let awaitsValue = true
  for (let at = 0, line = 0; at < text.length; ) {
    let end = endOfLine(text, at)
    let written = text.slice(at, end)
    if (BLANK.test(written) || (at === 0 && /^---\s*(#.*)?$/.test(written)))
      yield { text: written, line, plain: true, field }
    else {
      const [start = '', indent = '', dashes = '', key, properties] = matchAt(START, text, at) ?? []
      let plain = !properties && (key?.length ?? 0) < 1000
      const opened: Level[] = [...dashes.matchAll(/-/g)].map(({ index }) => ({ column: indent.length + index }))
      if (key !== undefined) opened.push({ column: indent.length + dashes.length, key })
      for (const [index, level] of opened.entries()) plain = enter(levels, level, awaitsValue || index > 0) && plain
      const column = levels.at(-1)?.column ?? -1
      if (opened.length === 0) plain &&= awaitsValue && indent.length > column

      awaitsValue = BLANK.test(written.slice(start.length))
      if (!awaitsValue) {
        const value = scanValue(text, at + start.length, column)
        plain &&= value.plain
        end = value.end
        written = text.slice(at, end)
        // Go's parser, unlike the specification, lets quoted text and brackets go on at any indentation.
        if (value.flow) written = written.replaceAll('\n', `\n${' '.repeat(column + 1)}`)
      }

      if (field && levels[field.depth] !== field.level) field = undefined
      const level = opened.at(-1)
      if (!field && level && key !== undefined && !IDENTIFYING.test(key)) {
        const isOfObject = levels.every((outer) => outer === level || outer.key === undefined || outer.key === 'items')
        if (isOfObject) field = { head: `${indent}${dashes}${key}:`, plain: true, level, depth: levels.length - 1 }
      }
      yield { text: written, line, plain, field }
    }
    for (let next = at; next <= end; next = endOfLine(text, next) + 1) line++
    at = end + 1
  }
}

export interface Outline {
  text: string
  /** The line of the document that a line of `text` comes from. Both count from 0. */
  sourceLine(line: number): number
}

/** A document as the parser is to read it. With `identity`, fields that do not identify an object are left empty. */
export function outlineOf(document: string, keep: 'identity' | 'all'): Outline {
  const entries = [...entriesOf(document)]
  for (const { field, plain } of entries) if (field && !plain) field.plain = false
  const kept = entries.flatMap((entry, index) => {
    if (keep === 'all' || !entry.field?.plain) return [entry]
    return entries[index - 1]?.field === entry.field ? [] : [{ ...entry, text: entry.field.head }]
  })
  const lines = () => kept.flatMap(({ text, line }) => text.split('\n').map((_, offset) => line + offset))
  return {
    text: `${kept.map(({ text }) => text).join('\n')}${document.endsWith('\n') && !kept.at(-1)?.text.endsWith('\n') ? '\n' : ''}`,
    sourceLine: (line) => lines()[line] ?? document.split('\n').length - 1,
  }
}
