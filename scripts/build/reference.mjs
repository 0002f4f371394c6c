import fs from 'node:fs'
import { markdownTable } from 'markdown-table'
import { describeInput } from './action.mjs'

const SURFACES = { cli: 'command line', github: 'GitHub', gitlab: 'GitLab' }
const table = (rows) => markdownTable(rows, { alignDelimiters: false })
const code = (text) => (text ? `\`${text}\`` : '')

/** docs/reference.md: the tables, set into the prose of reference.template.md. */
export function referencePage({ OPTIONS, JOB_OPTIONS, OUTPUTS }) {
  const row = (option) => [
    code(option.name),
    option.type === 'array' ? '[Jobs](gitlab.md#jobs)' : code(option.default),
    describeInput(option).replace('One a line.', 'A list.'),
  ]
  const where = ({ only }) => only?.map((surface) => SURFACES[surface]).join(', ') ?? 'all'
  const tables = {
    options: table([
      ['Option', 'Default', 'Meaning', 'Where'],
      ...OPTIONS.map((option) => [...row(option), where(option)]),
    ]),
    jobs: table([['Input', 'Default', 'Meaning'], ...JOB_OPTIONS.map(row)]),
    outputs: table([['Output', 'Value'], ...Object.entries(OUTPUTS).map(([name, text]) => [code(name), text])]),
  }
  return fs
    .readFileSync(new URL('reference.template.md', import.meta.url), 'utf8')
    .replace(/^<(\w+)>$/gm, (_, name) => tables[name])
}
