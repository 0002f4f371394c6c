import { Composer, type CST, isAlias, isMap, isScalar, isSeq, Lexer, Parser, type Scalar, type Tags } from 'yaml'
import { lineAt, outlineOf } from './outline.ts'

/** Far above any real manifest: the API server takes no object over 3 MB. */
export const LIMITS = { megabytes: 100, depth: 500, nodes: 10_000_000 } as const

/** Why a body cannot be counted. The parser's own message is never passed on, since it quotes the text. */
export class Unreadable extends Error {}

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

// As Kubernetes reads YAML: version 1.1, with only the types that JSON has. A repeated key wins over the earlier one.
const OPTIONS = {
  version: '1.1',
  uniqueKeys: false,
  resolveKnownTags: false,
  customTags: (tags: Tags): Tags =>
    tags.filter(
      (tag) => typeof tag === 'object' && /:(map|seq|str|null|bool|int|float)$/.test(tag.tag) && tag.format !== 'TIME',
    ),
} as const

const tooDeep = (): Unreadable => new Unreadable(`it nests deeper than ${LIMITS.depth} levels`)
const tooMany = (): Unreadable => new Unreadable(`its aliases expand to more than ${LIMITS.nodes} values`)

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
  return new Unreadable(`it is not valid YAML near line ${firstLine + line}${cause ? `, which has ${cause}` : ''}`)
}

/** The depth is checked here, before anything recurses. */
function* tokensOf(text: string): Generator<CST.Token> {
  const parser = new Parser()
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme)
    if (parser.stack.length > LIMITS.depth + 1) throw tooDeep()
  }
  yield* parser.end()
}

/** The library's own conversion writes every merge out anew, and drops repeated keys. */
function convert(root: unknown, scalarValue: (node: Scalar) => unknown, invalid: (offset: number) => Error): Parsed {
  const anchors = new Map<string, { value?: unknown; size: number }>()
  let entries: [string, unknown][] = []
  let size = 0
  const read = (node: unknown): unknown => {
    if (isAlias(node)) {
      const target = anchors.get(node.source)
      if (!target) throw invalid(node.range?.[0] ?? 0)
      size += target.size
      if (size > LIMITS.nodes) throw tooMany()
      return target.value
    }
    if (!isScalar(node) && !isSeq(node) && !isMap(node)) return null
    // A value that holds itself never ends.
    if (node.anchor) anchors.set(node.anchor, { size: Number.POSITIVE_INFINITY })
    const before = size++
    let value: unknown
    if (isScalar(node)) value = scalarValue(node)
    else if (isSeq(node)) value = node.items.map(read)
    else {
      const merged: [string, unknown][][] = []
      const own = node.items.flatMap(({ key, value: item }): [string, unknown][] => {
        const [name, content] = [read(key), read(item)]
        if (!isScalar(key)) return [[typeof name === 'object' ? '' : String(name), content]]
        if (key.source !== '<<' || key.type !== 'PLAIN') return [[key.source ?? '', content]]
        for (const source of [content].flat()) {
          if (typeof source !== 'object' || source === null) throw invalid(key.range?.[0] ?? 0)
          merged.unshift(Object.entries(source))
        }
        return []
      })
      if (node === root) entries = own
      value = Object.fromEntries([...merged.flat(), ...own])
    }
    if (node.anchor) anchors.set(node.anchor, { value, size: size - before })
    return value
  }
  return { value: read(root), entries }
}

function parseYaml(document: YamlDocument, keep: 'identity' | 'whole', scalarValue: (node: Scalar) => unknown): Parsed {
  const control = document.text.search(/[^\t\n -~\u0080-\uffff]/)
  if (control >= 0) throw invalidAt(document, lineAt(document.text, control))
  const { text, sourceLine } = outlineOf(document.text, keep)
  const invalid = (offset: number): Error => invalidAt(document, sourceLine(offset))
  const [parsed, second] = new Composer(OPTIONS).compose(tokensOf(text), true, text.length)
  // Any tag is accepted, as the provider accepts it.
  const error = parsed?.errors.find(({ code }) => code !== 'TAG_RESOLVE_FAILED')
  // A key that runs over several lines is noticed at its colon.
  if (error) throw invalid(error.pos[error.code === 'MULTILINE_IMPLICIT_KEY' ? 1 : 0])
  if (second) throw invalid(second.range[0])
  return convert(parsed?.contents, scalarValue, invalid)
}

/** Node reads JSON a hundred times faster. It hides repeated keys, so a document that repeats `kind` is left out. */
function parseJson({ text }: YamlDocument): object | undefined {
  const json = /^(?:---\s)?\s*([{[][\s\S]*)/.exec(text)?.[1]
  if (json === undefined) return undefined
  const kindsIn = (source: string): number | undefined => source.match(/"kind"\s*:/g)?.length
  try {
    const value: object = JSON.parse(json)
    return kindsIn(json) === kindsIn(JSON.stringify(value)) ? value : undefined
  } catch {
    return undefined
  }
}

function withTextScalars(value: unknown, depth: number): unknown {
  if (typeof value !== 'object' || value === null) return value === null ? null : String(value)
  if (depth > LIMITS.depth) throw tooDeep()
  if (Array.isArray(value)) return value.map((item) => withTextScalars(item, depth + 1))
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withTextScalars(item, depth + 1)]))
}

/**
 * Checks a document's syntax, and reads `apiVersion`, `kind`, `metadata` and the same of its `items`. Other fields may
 * be empty. Scalars stay text, so that a name such as 007 keeps its spelling.
 */
export function parseIdentity(document: YamlDocument): Parsed {
  const json = parseJson(document)
  if (!json) return parseYaml(document, 'identity', ({ value, source }) => (value === null ? null : source))
  const value = withTextScalars(json, 1) as object
  return { value, entries: Object.entries(value) }
}

/** The whole value, with numbers and booleans. The library takes `.` and `e5` for numbers that it cannot read. */
export const parseWhole = (document: YamlDocument): unknown =>
  parseJson(document) ??
  parseYaml(document, 'whole', ({ value, source }) => (Number.isNaN(value) ? source : value)).value

// At the start of a line, `---` and `...` end a document even inside a block scalar. JSON objects also follow each
// other with no marker.
const BOUNDARY = /^(?=---(?:\s|$))|^\.\.\.(?=\s|$)/m
const JSON_BOUNDARY = /(?<=^(?:\{.*)?\}[ \t]*\n)(?=\s*^\{)/m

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
      firstLine += lineAt(text, text.length)
    }
}
