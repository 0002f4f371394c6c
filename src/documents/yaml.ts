import yaml from 'js-yaml'

/** Far above any real manifest: the API server takes no object over 3 MB. */
export const LIMITS = { megabytes: 100, depth: 500, nodes: 10_000_000 } as const

/** Why a body cannot be counted. The parser's own message is never passed on, since it quotes the text. */
export class Unreadable extends Error {}

export interface YamlDocument {
  value: unknown
  /** The top-level keys and values as written, repeated keys too. */
  entries: [string, unknown][]
  /** It starts after a `---` that has a line to itself. */
  afterPlainMarker: boolean
}

const KINDS = ['scalar', 'sequence', 'mapping'] as const
const MERGE = new yaml.Type('tag:yaml.org,2002:merge', { kind: 'scalar', resolve: (text) => text === '<<' })
const NULL = new yaml.Type('tag:yaml.org,2002:null', {
  kind: 'scalar',
  resolve: (text) => text === null || ['~', 'null', 'Null', 'NULL'].includes(text),
  construct: () => null,
})
// Scalars stay text, so that a name such as 007 keeps its spelling. Any tag is accepted, as the provider accepts it.
const SCHEMA = yaml.FAILSAFE_SCHEMA.extend({
  implicit: [NULL, MERGE],
  explicit: ['!', 'tag:'].flatMap((prefix) => KINDS.map((kind) => new yaml.Type(prefix, { kind, multi: true }))),
})

/** How many nodes a value has once its aliases are written out, in time that is linear in its text. */
function expandedSize(value: unknown, sizes: Map<object, number>): number {
  if (typeof value !== 'object' || value === null) return 1
  const known = sizes.get(value)
  if (known !== undefined) return known
  // A value that holds itself never ends.
  sizes.set(value, Number.POSITIVE_INFINITY)
  const size = Object.values(value).reduce((sum: number, item) => sum + expandedSize(item, sizes), 1)
  sizes.set(value, size)
  return size
}

/** Common causes of a syntax error, which can be named without quoting the text. */
const SLIPS: readonly [RegExp, string][] = [
  [/^ *\t/m, 'a tab in its indentation'],
  [/\u00a0/, 'a no-break space'],
  [/^```/m, 'a Markdown fence'],
  [/\{\{/, 'a template that was not rendered'],
]

function parseDocument(text: string, firstLine: number): YamlDocument {
  const topLevel: unknown[] = []
  let depth = 0
  const listener = (event: yaml.EventType, state: yaml.State): void => {
    depth += event === 'open' ? 1 : -1
    if (event === 'close' && depth === 1) topLevel.push(state.result)
  }
  const limits = { maxDepth: LIMITS.depth, maxTotalMergeKeys: LIMITS.nodes }
  let value: unknown
  try {
    // `json` lets a repeated key win over the earlier one, as the provider does.
    value = yaml.load(text, { schema: SCHEMA, json: true, listener, ...limits })
  } catch (error) {
    const { mark, reason = '' } = error as Partial<yaml.YAMLException>
    if (/maxDepth/.test(reason)) throw new Unreadable(`it nests deeper than ${LIMITS.depth} levels`)
    const line = mark?.line ?? 0
    const near = text
      .split('\n', line + 2)
      .slice(Math.max(0, line - 1))
      .join('\n')
    const cause = SLIPS.find(([pattern]) => pattern.test(near))?.[1]
    throw new Unreadable(`it is not valid YAML near line ${firstLine + line}${cause ? `, which has ${cause}` : ''}`)
  }
  if (text.includes('*') && expandedSize(value, new Map()) > LIMITS.nodes)
    throw new Unreadable(`its aliases expand to more than ${LIMITS.nodes} values`)
  const entries = topLevel.flatMap((key, index): [string, unknown][] =>
    index % 2 === 0 && typeof key === 'string' ? [[key, topLevel[index + 1]]] : [],
  )
  return { value, entries, afterPlainMarker: /^---[ \t]*(#.*)?\n/.test(text) }
}

// At the start of a line, `---` and `...` end a document even inside a block scalar. JSON objects also follow each
// other with no marker.
const BOUNDARY = /^(?=---(?:\s|$))|^\.\.\.(?=\s|$)/m
const JSON_BOUNDARY = /(?<=^(?:\{.*)?\}[ \t]*\n)(?=\s*^\{)/m

/** The documents of a YAML stream, one at a time, so that memory does not grow with the stream. */
export function* documentsIn(body: string): Generator<YamlDocument> {
  if (body.length > LIMITS.megabytes * 1e6) throw new Unreadable(`it is larger than ${LIMITS.megabytes} MB`)
  // Files that were joined keep their byte-order marks.
  const stream = body.replace(/\r\n?/g, '\n').replace(/^\uFEFF/gm, '')
  let line = 1
  for (const chunk of stream.split(BOUNDARY))
    for (const text of /^(---)?\s*\{/.test(chunk) ? chunk.split(JSON_BOUNDARY) : [chunk]) {
      // A directive belongs to the next document, and changes nothing that is counted.
      yield parseDocument(text.replace(/^%(YAML|TAG)\s.*$/gm, ''), line)
      line += text.split('\n').length - 1
    }
}
