import { quoteHcl } from '../model/address.ts'

/** The block types that matter here, with how many labels each has. All else is an attribute. */
const TOP_LEVEL: Readonly<Record<string, number>> = {
  resource: 2,
  data: 2,
  ephemeral: 2,
  action: 2,
  provider: 1,
  module: 1,
  variable: 1,
  output: 1,
  locals: 0,
  removed: 0,
  terraform: 0,
}
const NESTED: Readonly<Record<string, number>> = {
  lifecycle: 0,
  action_trigger: 0,
  provisioner: 1,
  connection: 0,
  required_providers: 0,
  backend: 1,
}
/** Attributes whose strings are references rather than templates. */
const BARE = ['provider', 'providers', 'replace_triggered_by', 'when', 'from', 'actions']
const INTERPOLATION = /((?<!\$)\$\{(?:[^{}]|\{[^{}]*\})*\})/

const entriesOf = (value: unknown): [string, unknown][] =>
  typeof value === 'object' && value !== null ? Object.entries(value).filter(([key]) => key !== '//') : []

function template(text: string): string {
  const parts = text.split(INTERPOLATION)
  return `"${parts.map((part, index) => (index % 2 ? part : quoteHcl(part.replaceAll('$${', '${')).slice(1, -1))).join('')}"`
}

function expression(value: unknown, bare: boolean): string {
  if (typeof value === 'string') return bare ? value : template(value)
  if (Array.isArray(value)) return `[${value.map((item) => expression(item, bare)).join(', ')}]`
  if (typeof value !== 'object' || value === null) return String(value)
  return `{ ${entriesOf(value)
    .map(([key, item]) => `${template(key)} = ${expression(item, bare)}`)
    .join(', ')} }`
}

function block(head: string, labels: number, value: unknown): string {
  if (Array.isArray(value)) return value.map((each) => block(head, labels, each)).join('')
  if (labels > 0)
    return entriesOf(value)
      .map(([label, each]) => block(`${head} ${quoteHcl(label)}`, labels - 1, each))
      .join('')
  const lines = entriesOf(value).map(([name, each]) =>
    head !== 'locals' && Object.hasOwn(NESTED, name)
      ? block(name, NESTED[name] ?? 0, each)
      : `${name} = ${expression(each, head !== 'locals' && BARE.includes(name))}\n`,
  )
  return `${head} {\n${lines.join('')}}\n`
}

/**
 * A `.tf.json` file in the native syntax, so that one parser serves both. The engine reports a file that is not JSON.
 */
export function jsonToHcl(text: string): string {
  try {
    const known = entriesOf(JSON.parse(text.replace(/^\uFEFF/, ''))).filter(([type]) => Object.hasOwn(TOP_LEVEL, type))
    return known.map(([type, value]) => block(type, TOP_LEVEL[type] ?? 0, value)).join('')
  } catch {
    return ''
  }
}
