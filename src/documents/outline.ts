// The YAML parser takes seconds a megabyte, and nearly all of a manifest says nothing about which object it is. This
// scanner decides what the parser need not see. It gives no value and no verdict: whatever is not plainly well formed
// is kept, for the parser to judge.

/** An open entry of a block collection. That of a sequence has no key. */
interface Level {
  column: number
  key?: string
  /** Its first line, up to its value. */
  head: string
  /** Where that line is among those kept. */
  index: number
  /** `identity` leads to an object's own fields, `whole` is needed with all beneath it, and `spare` is not needed. */
  role: 'identity' | 'whole' | 'spare'
  /** All of it so far is well formed, and has no anchor, alias or tag. */
  plain: boolean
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
/** The commonest values, on a line of their own, which need no closer look. */
const SIMPLE = /(?:\w[\w ./=-]*|"[^"\\\n]*"|\{\}|\[(?:\w+(?:, \w+)*)?\])(?=\n)/y
const BLANK = /^\s*(#.*)?$/
const MAX_LEVELS = 100
const IDENTIFYING = /^["']?(apiVersion|kind|metadata)["']?$/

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
  const simpleEnd = start + (matchAt(SIMPLE, text, start)?.[0].length ?? 0)
  if (simpleEnd > start && endOfIndented(text, simpleEnd, column) === simpleEnd) return { end: simpleEnd, plain: true }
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

function roleOf(key: string | undefined, parent: Level['role']): Level['role'] {
  if (key === '<<') return 'whole'
  if (parent !== 'identity' || key === undefined || /^["']?items["']?$/.test(key)) return parent
  return IDENTIFYING.test(key) ? 'whole' : 'spare'
}

class Scanner {
  /** The lines that are kept, each with the further lines of its value, and where each starts in the document. */
  readonly kept: { text: string; offset: number }[] = []
  readonly #levels: Level[] = []
  readonly #text: string
  readonly #role: Level['role']
  #awaitsValue = true

  constructor(text: string, role: Level['role']) {
    this.#text = text
    this.#role = role
    for (let at = 0; at < text.length; ) at = this.#scanLine(at) + 1
    while (this.#levels.length > 0) this.#close()
  }

  #close(): void {
    const { role, plain, index, head } = this.#levels.pop() as Level
    const first = this.kept[index]
    if (role !== 'spare' || !plain || !first) return
    first.text = head
    this.kept.length = index + 1
  }

  /** Opens an entry, and tells whether the indentation allows one there. */
  #open(column: number, key: string | undefined, head: string): boolean {
    const levels = this.#levels
    const isKey = key !== undefined
    let top = levels.at(-1)
    let sound = this.#awaitsValue
    // A sequence may stand at the column of its key.
    if (top && column + (!isKey && top.key !== undefined ? 1 : 0) <= top.column) {
      while (top && (top.column > column || (top.column === column && isKey && top.key === undefined))) {
        this.#close()
        top = levels.at(-1)
      }
      sound = top?.column === column && (top.key !== undefined) === isKey
      if (sound) this.#close()
    }
    const role = roleOf(key, levels.at(-1)?.role ?? this.#role)
    levels.push({ column, key, head, role, index: this.kept.length, plain: true })
    this.#awaitsValue = true
    return sound && levels.length < MAX_LEVELS
  }

  /** Returns where the line ends, or the last line of its value. */
  #scanLine(offset: number): number {
    const text = this.#text
    const lineEnd = endOfLine(text, offset)
    const line = text.slice(offset, lineEnd)
    if (BLANK.test(line) || (offset === 0 && /^---\s*(#.*)?$/.test(line))) {
      this.kept.push({ text: line, offset })
      return lineEnd
    }
    const match = matchAt(START, text, offset) as RegExpExecArray
    const [indent, key, properties] = [match[1]?.length ?? 0, match[3], match[4]]
    const keyColumn = indent + (match[2]?.length ?? 0)
    let plain = !properties && (key?.length ?? 0) < 1000
    for (let column = indent; column < keyColumn; column++)
      if (line[column] === '-') plain = this.#open(column, undefined, line.slice(0, column + 1)) && plain
    if (key !== undefined) plain = this.#open(keyColumn, key, `${line.slice(0, keyColumn + key.length)}:`) && plain
    const level = this.#levels.at(-1)
    const column = level?.column ?? -1
    if (key === undefined && keyColumn === indent) plain &&= this.#awaitsValue && indent > column
    // An alias may bring it into the metadata.
    if (level?.role === 'spare' && properties?.includes('&')) level.role = 'whole'

    this.#awaitsValue = BLANK.test(line.slice(match[0].length))
    const value = this.#awaitsValue ? { end: lineEnd, plain } : scanValue(text, offset + match[0].length, column)
    if (!plain || !value.plain) for (const each of this.#levels) each.plain = false
    let written = text.slice(offset, value.end)
    // Go's parser, unlike the specification, lets quoted text and brackets go on at any indentation.
    if (value.flow) written = written.replaceAll('\n', `\n${' '.repeat(column + 1)}`)
    this.kept.push({ text: written, offset })
    return value.end
  }
}

/** The line that an offset is on, counted from 0. */
export function lineAt(text: string, offset: number): number {
  let line = 0
  for (let end = text.indexOf('\n'); end >= 0 && end < offset; end = text.indexOf('\n', end + 1)) line++
  return line
}

export interface Outline {
  text: string
  /** The line of the document that an offset into `text` comes from. */
  sourceLine(offset: number): number
}

/** A document as the parser is to read it. With `identity`, fields that do not identify an object are left empty. */
export function outlineOf(document: string, keep: 'identity' | 'whole'): Outline {
  const { kept } = new Scanner(document, keep)
  const text = kept.map((line) => line.text).join('\n')
  return {
    text: document.endsWith('\n') && (kept.at(-1)?.text === '' || !text.endsWith('\n')) ? `${text}\n` : text,
    sourceLine(offset) {
      let start = 0
      for (const line of kept) {
        if (offset <= start + line.text.length) return lineAt(document, line.offset) + lineAt(line.text, offset - start)
        start += line.text.length + 1
      }
      return lineAt(document, document.length)
    },
  }
}
