// Values of an object as lines of text, close to YAML.

/** Words of ours that stand where a value is not shown. */
export class Remark {
  readonly words: string

  constructor(words: string) {
    this.words = words
  }
}

export const WIDEST = 140

export const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Remark)

export const isText = (value: unknown): value is string => typeof value === 'string' && value.trimEnd().includes('\n')

export const keyOf = (key: string): string => (/^[\w./-]+$/.test(key) ? key : JSON.stringify(key))

/** A null is no value to Kubernetes. */
export const fieldsOf = (map: Record<string, unknown>): [string, unknown][] =>
  Object.entries(map).filter(([, value]) => value !== null && value !== undefined)

/** On one line. */
export function flow(value: unknown): string {
  if (value instanceof Remark) return `(${value.words})`
  if (Array.isArray(value)) return `[${value.map(flow).join(', ')}]`
  if (!isMap(value)) return JSON.stringify(value ?? null)
  return `{${fieldsOf(value)
    .map(([key, member]) => `${keyOf(key)}: ${flow(member)}`)
    .join(', ')}}`
}

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`)

export const bodyOf = (map: Record<string, unknown>): string[] =>
  fieldsOf(map).flatMap(([key, value]) => block(`${keyOf(key)}:`, value))

/** After `label`, on its line if that is short, and else below it. */
export function block(label: string, value: unknown): string[] {
  if (isText(value)) return [`${label} |`, ...indented(value.trimEnd().split(/\r?\n/))]
  const line = `${label} ${flow(value)}`
  if (line.length <= WIDEST) return [line]
  if (Array.isArray(value)) return [label, ...indented(value.flatMap((item) => block('-', item)))]
  if (!isMap(value)) return [line]
  const lines = bodyOf(value)
  return label === '-' ? [`- ${lines[0]}`, ...indented(lines.slice(1))] : [label, ...indented(lines)]
}
