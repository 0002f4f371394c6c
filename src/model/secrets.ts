import type { Environment } from './settings.ts'

const SECRET_NAME =
  /(token|secret|password|passwd|passphrase|credentials|key_data|private_key|(access|api|secret)_?key|conn_str)$/i
// Masking "true" or "admin" would blank ordinary words all over the log, and show what the secret is.
const SHORTEST = 6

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

/** The values that must not be printed. */
export class Secrets {
  #values: string[] = []

  /** Returns whether the value is newly hidden. */
  add(value: string): boolean {
    if (value.trim().length < SHORTEST || this.#values.includes(value)) return false
    this.#values = [...this.#values, value].sort((a, b) => b.length - a.length)
    return true
  }

  mask(text: string): string {
    return this.#values
      .reduce((masked, value) => masked.replaceAll(value, '***'), text)
      .replace(/(:\/\/[^\s/:@]{0,200}:)[^\s/@]{1,2000}@/g, '$1***@')
  }
}
