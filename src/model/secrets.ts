import { formsOf } from './secret-forms.ts'
import type { Environment } from './settings.ts'

const SECRET_NAME =
  /(token|secret|password|passwd|passphrase|credentials|key_data|private_key|(access|api|secret)_?key|conn_str)$/i
// Masking "true" or "admin" would blank ordinary words all over the log, and show what the secret is.
export const SHORTEST = 6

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

/** A cheap hash of the first characters from `start`. Most places of a text are passed over by it alone. */
const bucketAt = (text: string, start: number): number =>
  (text.charCodeAt(start) * 961 + text.charCodeAt(start + 2) * 31 + text.charCodeAt(start + SHORTEST - 1)) & 0xffff

/** The values that must not be printed. A plan may have thousands, and a diff may be megabytes long. */
export class Secrets {
  readonly #values = new Set<string>()
  readonly #short = new Set<string>()
  readonly #buckets = new Uint8Array(0x10000)
  readonly #byStart = new Map<string, Set<string>>()

  /** Returns whether the value is newly hidden. */
  add(value: string): boolean {
    if (value.length < SHORTEST && /^(?![a-z]+$).{4}/.test(value)) this.#short.add(JSON.stringify(value))
    if (value.trim().length < SHORTEST || this.#values.has(value)) return false
    this.#values.add(value)
    for (const form of formsOf(value).filter(({ length }) => length >= SHORTEST)) {
      const start = form.slice(0, SHORTEST)
      this.#buckets[bucketAt(form, 0)] = 1
      this.#byStart.set(start, (this.#byStart.get(start) ?? new Set<string>()).add(form))
    }
    return true
  }

  /** For text in which each value is a JSON string. There a short secret, such as a PIN, is known when it stands alone. */
  maskValues(text: string): string {
    return this.mask(text).replace(/"(?:[^"\\]|\\.)*"/g, (value) => (this.#short.has(value) ? '"***"' : value))
  }

  /** Secrets that overlap are masked as one, so that no end of either shows. */
  mask(text: string): string {
    let masked = ''
    let hiddenTo = 0
    for (let at = 0; at <= text.length - SHORTEST && this.#values.size > 0; at++) {
      if (!this.#buckets[bucketAt(text, at)]) continue
      for (const form of this.#byStart.get(text.slice(at, at + SHORTEST)) ?? []) {
        if (!text.startsWith(form, at)) continue
        if (at >= hiddenTo) masked += `${text.slice(hiddenTo, at)}***`
        hiddenTo = Math.max(hiddenTo, at + form.length)
      }
    }
    return (masked + text.slice(hiddenTo)).replace(/(:\/\/[^\s/:@]{0,200}:)[^\s/@]{1,2000}@/g, '$1***@')
  }
}
