import { type EventType, load, type State, YAMLException } from 'js-yaml'
import { Literal, SCHEMA } from './scalars.ts'

/** Far above any real manifest: the API server takes no object over 3 MB. `values` is for one document. */
export const LIMITS = { megabytes: 100, objects: 100_000, depth: 500, values: 2_000_000, aliasMegabytes: 4 } as const

/** Why a body cannot be counted. The parser's own message is never passed on, since it quotes the text. */
export class Unreadable extends Error {}

/** The parser here does not read it. The provider's own may. */
export class InvalidYaml extends Unreadable {}

export interface YamlDocument {
  text: string
  firstLine: number
  /** It starts after a `---` that has a line to itself. */
  afterPlainMarker: boolean
}

export interface Parsed {
  value: unknown
  /** The top-level keys and values as written, repeated keys too. */
  entries: [string, unknown][]
}

/** What aliases may still add. The documents of one body share it. */
export interface Allowance {
  bytes: number
}

export const newAllowance = (): Allowance => ({ bytes: LIMITS.aliasMegabytes * 1e6 })

/** What a value weighs beside its text. */
const VALUE_BYTES = 8

const tooDeep = (): Unreadable => new Unreadable(`it nests deeper than ${LIMITS.depth} levels`)
const tooMany = (): Unreadable => new Unreadable(`one of its documents has more than ${LIMITS.values} values`)
const tooExpanded = (): Unreadable => new Unreadable(`its aliases expand to more than ${LIMITS.aliasMegabytes} MB`)

/** Common causes of a syntax error, which can be named without quoting the text. */
const SLIPS: readonly [RegExp, string][] = [
  [/^ *\t/m, 'a tab in its indentation'],
  [/\u00a0/, 'a no-break space'],
  [/^```/m, 'a Markdown fence'],
  [/\{\{/, 'a template that was not rendered'],
]

function invalidAt({ text, firstLine }: YamlDocument, line: number): Unreadable {
  const near = text
    .split('\n', line + 2)
    .slice(Math.max(0, line - 1))
    .join('\n')
  const cause = SLIPS.find(([pattern]) => pattern.test(near))?.[1]
  return new InvalidYaml(`it is not valid YAML near line ${firstLine + line}${cause ? `, which has ${cause}` : ''}`)
}

interface Tree extends Parsed {
  /** How many keys and values are written out. An alias is one. */
  written: number
}

/** An empty entry of a sequence, before an entry of an outer one. The parser would take that for the inner one's next. */
const EMPTY_ENTRY = /^ *(?:- +)*-(?=(?:[ \t]+#.*|[ \t]*)\n(?:[ \t]*(?:#.*)?\n)*( *)-\s)/gm
/** It fills such an entry. Inside a block scalar it is text, and is taken out again. */
const FILLER = '\uE000empty\uE000'

const filled = (text: string): string =>
  text.replace(EMPTY_ENTRY, (dashes, outer: string) =>
    outer.length < dashes.length - 1 ? `${dashes} ${FILLER}` : dashes,
  )

const unfilled = (text: string): string | null => (text === FILLER ? null : text.replaceAll(` ${FILLER}`, ''))

const COLON = /[ \t]*:/y

/** Aliases are not expanded yet. The parser keeps only the last of a repeated key, so its events give the entries. */
function readTree(text: string, { bytes }: Allowance): Tree {
  const open: { key?: string; entries: Parsed['entries']; last?: Parsed }[] = [{ entries: [] }]
  let written = 0
  const listener = (event: EventType, { result: value, input, position }: State): void => {
    if (event === 'open') {
      if (++written > LIMITS.values) throw tooMany()
      if (open.push({ entries: [] }) > LIMITS.depth + 3) throw tooDeep()
      return
    }
    const [node, parent] = [open.pop(), open.at(-1)]
    if (!node || !parent || open.length > 3) return
    // A collection in brackets is first tried as a key, and so is heard of twice.
    parent.last = node.last && node.last.value === value ? node.last : { value, entries: node.entries }
    if (parent.key !== undefined) parent.entries.push([parent.key, value])
    COLON.lastIndex = position
    parent.key = typeof value === 'string' && COLON.test(input) ? value : undefined
  }
  const limits = { maxDepth: Number.POSITIVE_INFINITY, maxTotalMergeKeys: Math.floor(bytes / VALUE_BYTES) }
  // With `json`, a repeated key wins over the earlier one.
  const value = load(text, { schema: SCHEMA, json: true, listener, ...limits })
  return { value, entries: open[0]?.last?.entries ?? [], written }
}

const MOST_MENDS = 20

/** Go's parser also reads a comment straight after a block's `|`, and `\'` in double quotes. */
function mend(text: string, { reason, mark: { position } }: YAMLException): string | undefined {
  if (reason === 'a line break is expected' && text[position] === '#')
    return `${text.slice(0, position)} ${text.slice(position)}`
  if (reason === 'unknown escape sequence' && text[position] === "'")
    return text.slice(0, position - 1) + text.slice(position)
  return undefined
}

function treeOf(document: YamlDocument, allowance: Allowance, mends = 0): Tree {
  try {
    return readTree(document.text, allowance)
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error
    if (error.reason.startsWith('merge keys exceeded')) throw tooExpanded()
    const text = error.mark && mends < MOST_MENDS ? mend(document.text, error) : undefined
    if (text === undefined) throw invalidAt(document, error.mark?.line ?? 0)
    return treeOf({ ...document, text }, allowance, mends + 1)
  }
}

/** Writes each alias out, and so makes a value that is safe to walk. */
function expand(root: unknown, literals: 'text' | 'value', allowance: Allowance): unknown {
  const spend = (value: unknown): void => {
    allowance.bytes -= VALUE_BYTES + (typeof value === 'string' ? value.length : 0)
    if (allowance.bytes < 0) throw tooExpanded()
  }
  let count = 0
  const copy = (value: unknown, depth: number): unknown => {
    spend(value instanceof Literal ? value.text : value)
    if (++count > LIMITS.values) throw tooMany()
    if (value instanceof Literal) return value[literals]
    if (typeof value === 'string') return unfilled(value)
    if (typeof value !== 'object' || value === null) return null
    if (depth > LIMITS.depth) throw tooDeep()
    if (Array.isArray(value)) return value.map((item) => copy(item, depth + 1))
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [copy(key, depth), copy(item, depth + 1)]))
  }
  return copy(root, 1)
}

function parse(document: YamlDocument, literals: 'text' | 'value', shared: Allowance): Parsed {
  const { value, entries, written } = treeOf({ ...document, text: filled(document.text) }, shared)
  // What is written out costs nothing. A key may stand for an empty value too.
  const allowance = { bytes: shared.bytes + document.text.length + 2 * written * VALUE_BYTES }
  try {
    const whole = expand(value, literals, allowance) as Record<string, unknown>
    const last = new Map(entries)
    const itemOf = ([key, item]: [string, unknown]): unknown =>
      last.get(key) === item ? whole[key] : expand(item, literals, allowance)
    return { value: whole, entries: entries.map((entry) => [entry[0], itemOf(entry)]) }
  } finally {
    shared.bytes = Math.max(0, Math.min(shared.bytes, allowance.bytes))
  }
}

/** Scalars stay text, so that a name such as 007 keeps its spelling. */
export const parseAsText = (document: YamlDocument, allowance: Allowance): Parsed => parse(document, 'text', allowance)

/** The value with its numbers and booleans. */
export const parseWhole = (document: YamlDocument, allowance = newAllowance()): unknown =>
  parse(document, 'value', allowance).value

// At the start of a line, `---` and `...` end a document even inside a block scalar. JSON objects also follow each
// other with no marker.
const BOUNDARY = /^(?=---(?:\s|$))|^\.\.\.(?=\s|$)/m
const JSON_BOUNDARY = /(?<=^(?:\{.*)?\}[ \t]*\n)(?=\s*^\{)/m

export function linesIn(text: string): number {
  let lines = 0
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) lines++
  return lines
}

/** The documents of a YAML stream, not yet parsed. */
export function* documentsIn(body: string): Generator<YamlDocument> {
  // Files that were joined keep their byte-order marks.
  const stream = body.replace(/\r\n?/g, '\n').replace(/^\uFEFF/gm, '')
  let firstLine = 1
  for (const chunk of stream.split(BOUNDARY))
    for (const text of /^(---)?\s*\{/.test(chunk) ? chunk.split(JSON_BOUNDARY) : [chunk]) {
      const afterPlainMarker = /^---[ \t]*(#.*)?\n/.test(text)
      // A directive belongs to the next document, and changes nothing that is read.
      yield { text: text.replace(/^%(YAML|TAG)\s.*$/gm, ''), firstLine, afterPlainMarker }
      firstLine += linesIn(text)
    }
}
