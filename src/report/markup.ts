// Pieces of Markdown in which any text stays text.
import { markdownTable } from 'markdown-table'
import { printable } from './wording.ts'

const longestRun = (text: string): number =>
  [...text.matchAll(/`+/g)].reduce((longest, [run]) => Math.max(longest, run.length), 0)

/** Text of any kind, as code on one line. */
export function code(text: string): string {
  const line = printable(text).replaceAll('\n', ' ').slice(0, 500)
  const ticks = '`'.repeat(longestRun(line) + 1)
  return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : `\`${line}\``
}

/** A pipe ends a cell even inside code, unless an odd number of backslashes goes before it. */
export const cell = (text: string): string => code(text).replace(/(\\*)\|/g, '$1$1\\|')

export function fenced(text: string, characters: number, language = 'text'): string {
  const whole = printable(text).replace(/^\n+|\s+$/g, '')
  const body = whole.length > characters ? `${whole.slice(0, characters)}\n... cut to fit; the log has it all` : whole
  const fence = '`'.repeat(Math.max(3, longestRun(body) + 1))
  return `${fence}${language}\n${body}\n${fence}`
}

export const folded = (title: string, body: string, open = false): string =>
  `<details${open ? ' open' : ''}><summary>${title}</summary>\n\n${body}\n\n</details>`

export function table(head: string[], rows: string[][], most: number): string {
  const more = rows.length > most ? `\n\n…and ${rows.length - most} more.` : ''
  return markdownTable([head, ...rows.slice(0, most)], { alignDelimiters: false }) + more
}

/** Joins the parts that are there. */
export const paragraphs = (parts: readonly (string | false | undefined)[]): string => parts.filter(Boolean).join('\n\n')
