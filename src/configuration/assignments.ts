// A `name=value` of a command line, as a file that means the same to the engine.
import { invalidInput } from '../model/failure.ts'
import { isOverride } from './configuration.ts'
import { loadParser } from './parser.ts'
import type { SourceFile } from './sources.ts'
import { bareText } from './syntax.ts'

/** The settings of the engines' backends that are lists, maps or objects. Any other is text, even if it is JSON. */
const STRUCTURED_SETTINGS = [
  'allowed_account_ids',
  'assume_role',
  'assume_role_with_web_identity',
  'config_paths',
  'endpoints',
  'forbidden_account_ids',
  'headers',
  'impersonate_service_account_delegates',
  'labels',
  'shared_config_files',
  'shared_credentials_files',
]

/** The value has lines of its own, so an error that quotes the name's line does not show it. */
const assignment = (name: string, expression: string): string => `${name} = (\n${expression}\n)\n`

const escaped = (text: string): string =>
  text.replace(/["\\$%\p{Cc}]/gu, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`)

export const backendFile = (name: string, value: string): SourceFile => ({
  name: 'value.tfbackend',
  text: assignment(name, STRUCTURED_SETTINGS.includes(name) ? value : `"${escaped(value)}"`),
})

/**
 * The value is text if the variable has no type or a primitive one, and otherwise HCL. Undefined for a variable that
 * the root module does not declare.
 */
export async function variableFile(
  name: string,
  value: string,
  rootFiles: readonly SourceFile[],
): Promise<SourceFile | undefined> {
  const parse = await loadParser()
  const declaring = rootFiles.filter(({ text }) => text.includes('variable') && text.includes(name))
  const blocks = [...declaring.filter((file) => !isOverride(file)), ...declaring.filter(isOverride)]
    .flatMap(parse)
    .filter(({ type, labels }) => type === 'variable' && labels[0] === name)
  // A block that the parser cannot read is left for the engine to judge.
  const header = new RegExp(`^\\s*variable\\s+"?${name}"?\\s*\\{`, 'm')
  if (blocks.length === 0 && !declaring.some(({ text }) => header.test(text))) return undefined
  const type = blocks.map(({ attributes }) => bareText(attributes.get('type'))).findLast(Boolean) ?? 'string'
  if (/^[\s(]*(string|number|bool)[\s)]*$/.test(type))
    return { name: 'value.tfvars.json', text: JSON.stringify({ [name]: value }) }
  const text = assignment(name, value)
  const [written] = parse({ name: 'value', text: `locals {\n${text}}\n` })
  if (written && written.attributes.size > 1) throw invalidInput(`var: the value of ${name} is not one expression.`)
  return { name: 'value.tfvars', text }
}
