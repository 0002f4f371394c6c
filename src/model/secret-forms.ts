import { quoteHcl } from './address.ts'

const json = (text: string): string => JSON.stringify(text).slice(1, -1)

/** Go's encoder, and so `jsonencode`, also escapes what HTML would read. */
const goJson = (text: string): string =>
  json(text).replace(/[<>&\u2028\u2029]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)

const hcl = (text: string): string => quoteHcl(text).slice(1, -1)

/** As `urlencode` has it. */
const query = (text: string): string =>
  new URLSearchParams({ '': text }).toString().slice(1).replaceAll('*', '%2A').replaceAll('%7E', '~')

/** Inside a longer text, base64 has one of three alignments, and its first and last characters depend on that text. */
function base64(text: string): string[] {
  const bytes = Buffer.from(text)
  const inside = [0, 1, 2].map((skip) => bytes.subarray(skip, bytes.length - ((bytes.length - skip) % 3)))
  return [bytes, ...inside].map((part) => part.toString('base64'))
}

/** Lines that any file has. Masking them would blank unrelated settings. */
const COMMON_LINE = /^(-----.*|\S+:|\S+ ?[:=] ?(true|false|null|\{\}|\[\]|\{|\[),?)$/

/** A secret as it may turn up: escaped once or twice, encoded, or a line at a time in an indented diff. */
export function formsOf(value: string): string[] {
  const lines = value.includes('\n') ? value.split('\n').map((line) => line.trim()) : []
  const escaped = [value, json(value), goJson(value), value.replaceAll("'", "''")]
  return [
    ...escaped.flatMap((form) => [form, json(form), hcl(form)]),
    query(value),
    query(value).replaceAll('+', '%20'),
    ...[...new Set(escaped)].flatMap(base64),
    ...lines.filter((line) => !COMMON_LINE.test(line)).flatMap((line) => [line, json(line)]),
  ]
}
