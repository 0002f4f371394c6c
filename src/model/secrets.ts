import type { Environment } from './settings.ts'

const SECRET_NAME =
  /(token|secret|password|passwd|passphrase|credentials|key_data|private_key|(access|api|secret)_?key|conn_str)$/i
// Masking "true" or "admin" would blank ordinary words all over the log, and show what the secret is.
const SHORTEST = 6
const SHORTEST_LINE = 20

export const soundsSecret = (name: string): boolean => SECRET_NAME.test(name)

export const secretsOfEnvironment = (env: Environment): string[] =>
  Object.entries(env).flatMap(([name, value]) =>
    value && (soundsSecret(name) || name.startsWith('TF_TOKEN_')) ? [value] : [],
  )

/** The values of the `name=value` pairs whose name is chosen. */
export const secretsOfPairs = (pairs: readonly string[], isSecret: (name: string) => boolean): string[] =>
  pairs.flatMap((pair) => {
    const [name = '', ...value] = pair.split('=')
    return isSecret(name) ? [value.join('=')] : []
  })

/** A secret as it may turn up: whole, in base64 as a Secret holds it, or a line at a time in an indented diff. */
const formsOf = (value: string): string[] => [
  value,
  Buffer.from(value).toString('base64'),
  ...value
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line.length >= SHORTEST_LINE),
]

/** The values that must not be printed. */
export class Secrets {
  readonly #forms = new Set<string>()

  /** Returns whether the value is newly hidden. */
  add(value: string): boolean {
    if (value.trim().length < SHORTEST || this.#forms.has(value)) return false
    for (const form of formsOf(value)) this.#forms.add(form)
    return true
  }

  mask(text: string): string {
    return [...this.#forms]
      .sort((a, b) => b.length - a.length)
      .reduce((masked, form) => masked.replaceAll(form, '***'), text)
      .replace(/(:\/\/[^\s/:@]{0,200}:)[^\s/@]{1,2000}@/g, '$1***@')
  }
}
