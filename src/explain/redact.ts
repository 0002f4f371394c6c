// Providers and the API server quote values, and whole objects, in their errors. What they say about them is kept.
import { unique } from '../model/collections.ts'
import { inline } from '../model/text.ts'

const LEFT_OUT = '(left out)'

/** Text in double quotes, also when it has been quoted a second time. */
const QUOTED = String.raw`(?:"[^"\\]*(?:\\.[^"\\]*)*"|\\".*?(?<!\\)\\")`
/** The API server gives the type in place of a value that has the wrong one. */
const NOT_A_TYPE = '(?!"(?:string|integer|number|boolean|object|array|null)")'
const LABEL = '(?:Invalid|Unsupported|Duplicate) value: '

/** Bodies that have no bracket to end them. */
const BODIES: readonly [RegExp, string][] = [
  [/(Error parsing yaml document: .*)\n[\s\S]*/, '$1'],
  [/(Object '\w+' is missing) in '[\s\S]*'/, '$1'],
  [/(cannot unmarshal !!\w+) `[^`]*`/g, '$1'],
  [/(error when applying patch:|for: "[^"]*": error when patching)\n[\s\S]*\nfor: /, `$1 ${LEFT_OUT}\nfor: `],
  [/, error found in #\d+ byte of \.\.\.\|[\s\S]*\|\.\.\./, ''],
  // The helm provider puts a release's values right after the parser's complaint.
  [/(---> error [\w ]+(?:: yaml: line \d+)?)[\s\S]*/, `$1 ${LEFT_OUT}`],
  [new RegExp(String.raw`([Ff]ailed parsing key ${QUOTED} with value )[\s\S]*`), `$1${LEFT_OUT}`],
]

/** The API server shows a refused update of a pod or a claim as a diff of its spec, with every value near the change. */
const SPEC_DIFF = /\n@@ -\d.* @@(?:\n(?! &&)[-+ @].*)+/g

function changedFields(diff: string): string {
  const names = [...diff.matchAll(/^[-+] +"([A-Z]\w*)": /gm)].map(([, name = '']) => name)
  return names.length > 0 ? `\nThe update changes: ${inline(unique(names))}` : ''
}

/** What goes before the first bracket of a dump. */
const DUMP = new RegExp(
  [
    // The engine's and the providers' own values.
    String.raw`\b(?:tftypes|cty)\.[A-Z]\w*`,
    // Go's %#v.
    String.raw`(?:\[\]|\bmap\[\w+\]){1,9}(?:interface \{\}|[\w.*]+)(?=\{)|&?\b[a-z]\w*\.\w+(?=\{)`,
    // JSON.
    String.raw`(?=\[?\{\s*"[^"\n]*"\s*:)|(?<=${LABEL})(?=[[{])`,
    // Go's %v, and JSON inside a string: in these, quotes do not show where a text ends.
    String.raw`(?<unquoted>(?<![\w.])map(?=\[[^\]:]*:)|&(?=\{)|(?=\{\\+"))`,
  ].join('|'),
)

/** Single values, known by the words before them. */
const VALUES: readonly RegExp[] = [
  new RegExp(String.raw`(${LABEL})${NOT_A_TYPE}(?:${QUOTED}|[\w.+-]+(?=[:,\]]|$))`, 'gm'),
  new RegExp(String.raw`(must be of type [\w,-]+: |: parsing |invalid duration |, got:? )${NOT_A_TYPE}${QUOTED}`, 'g'),
  /(cannot unmarshal number )[-\d][\d.e+-]*/g,
  /(: was )(?!(?:null|absent|present|known|unknown),).*(?=, but now )/g,
  /(: was .*?, but now )(?!(?:null|absent|present|known|unknown)\b).*?(?=\.?$)/gm,
]

/** Where the brackets that open at `start` end, with any that follow at once, as in `Object[...]<...>`. */
function endOfQuoted(text: string, start: number): number {
  const tokens = /"[^"\\]*(?:\\.[^"\\]*)*"|[([{<]|[)\]}>]/gs
  let depth = 0
  let end = start
  while (depth > 0 || /[([{<]/.test(text.charAt(end))) {
    tokens.lastIndex = end
    const token = tokens.exec(text)?.[0]
    if (!token) return text.length
    if (token.length === 1) depth += '([{<'.includes(token) ? 1 : -1
    end = tokens.lastIndex
  }
  return end
}

/** A value may hold brackets of its own, so the dump runs to the last one that closes more than was opened. */
function endOfUnquoted(text: string, start: number): number {
  const [open, close] = text[start] === '[' ? '[]' : '{}'
  let [depth, least, end] = [0, 1, text.length]
  for (let index = start; index < text.length; index++) {
    if (text[index] === open) depth++
    else if (text[index] === close && --depth < least) [least, end] = [depth, index + 1]
  }
  return end
}

function withoutDumps(text: string): string {
  const kept: string[] = []
  let rest = text
  for (let found = DUMP.exec(rest); found; found = DUMP.exec(rest)) {
    const endOf = found.groups?.unquoted === undefined ? endOfQuoted : endOfUnquoted
    kept.push(rest.slice(0, found.index))
    rest = rest.slice(endOf(rest, found.index + found[0].length))
  }
  return [...kept, rest].join(LEFT_OUT)
}

/** An error's text with its field paths and its cause, and without the values that it quotes. */
export function withoutValues(text: string): string {
  const short = BODIES.reduce(
    (result, [pattern, rest]) => result.replace(pattern, rest),
    text.replace(SPEC_DIFF, changedFields),
  )
  // Single values go first: one may hold the start of a dump, which would take the cause with it.
  return withoutDumps(VALUES.reduce((result, pattern) => result.replace(pattern, `$1${LEFT_OUT}`), short))
}
