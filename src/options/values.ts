import { split } from 'shlex'
import { type Address, isAddress } from '../model/address.ts'
import { invalidInput } from '../model/failure.ts'
import { OPTIONS, type RawOptions } from './table.ts'

const UNITS: Readonly<Record<string, number>> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 }
const PART = /(\d+(?:\.\d+)?)(ms|s|m|h)/g

/** `90s`, `1h30m` or a bare number of seconds, in milliseconds. */
export function parseDuration(text: string): number | undefined {
  if (/^\d+(\.\d+)?$/.test(text)) return Math.round(Number(text) * 1000)
  if (text === '' || text.replace(PART, '') !== '') return undefined
  return Math.round(
    [...text.matchAll(PART)].reduce((sum, [, amount, unit = '']) => sum + Number(amount) * (UNITS[unit] ?? 0), 0),
  )
}

/** Typed access to raw options. Each method refuses a value of the wrong form, and names the option. */
export class OptionValues {
  readonly #raw: RawOptions

  constructor(raw: RawOptions) {
    this.#raw = raw
  }

  list(name: string): string[] {
    return [...(this.#raw.get(name) ?? [])]
  }

  text(name: string): string | undefined {
    const option = OPTIONS.find((each) => each.name === name)
    const value = this.#raw.get(name)?.at(-1) ?? option?.default
    if (value !== undefined && option?.choices && !option.choices.includes(value))
      throw invalidInput(`${name}: "${value}" is not one of ${option.choices.join(', ')}.`)
    return value
  }

  matching(name: string, pattern: RegExp, expected: string): string | undefined {
    const value = this.text(name)
    if (value !== undefined && !pattern.test(value)) throw invalidInput(`${name}: "${value}" is not ${expected}.`)
    return value
  }

  flag(name: string): boolean {
    return this.matching(name, /^(true|false)$/i, 'true or false')?.toLowerCase() === 'true'
  }

  durationMs(name: string): number | undefined {
    const value = this.text(name)
    if (value === undefined) return undefined
    const ms = parseDuration(value)
    if (ms === undefined)
      throw invalidInput(`${name}: "${value}" is not a duration. Write 90s, 5m, or a number of seconds.`)
    return ms
  }

  /** Split as a shell would, with nothing expanded. */
  words(name: string): string[] | undefined {
    try {
      const words = split(this.text(name) ?? '')
      return words.length > 0 ? words : undefined
    } catch {
      throw invalidInput(`${name}: a quote is never closed.`)
    }
  }

  addresses(name: string): Address[] {
    const wrong = this.list(name).find((value) => !isAddress(value))
    if (wrong !== undefined)
      throw invalidInput(
        `${name}: ${wrong} is not an address. Give one at a time, as in module.addons or helm_release.app["eu"].`,
      )
    return this.list(name)
  }
}
