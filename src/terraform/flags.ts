// The one reader of the engine's flags, from a command line or from TF_CLI_ARGS.
import { split } from 'shlex'
import { invalidInput } from '../model/failure.ts'
import type { Environment } from '../model/settings.ts'

export interface Flag {
  name: string
  /** Absent when the flag stands alone. */
  value?: string
}

export interface Words {
  flags: Flag[]
  operands: string[]
}

/** These may have their value in the next word. */
const TAKE_A_VALUE = [
  'backend-config',
  'backup',
  'deprecation',
  'exclude',
  'exclude-file',
  'from-module',
  'generate-config-out',
  'invoke',
  'json-into',
  'lock-timeout',
  'lockfile',
  'out',
  'parallelism',
  'plan',
  'plugin-dir',
  'replace',
  'state',
  'state-out',
  'target',
  'target-file',
  'test-directory',
  'var',
  'var-file',
]

export function readWords(words: readonly string[]): Words {
  const [flags, operands, rest]: [Flag[], string[], string[]] = [[], [], [...words]]
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [, name, inline] = /^--?([^-=][^=]*)(?:=(.*))?$/s.exec(word) ?? []
    if (name) flags.push({ name, value: inline ?? (TAKE_A_VALUE.includes(name) ? rest.shift() : undefined) })
    else operands.push(...(word === '--' ? rest.splice(0) : [word]))
  }
  return { flags, operands }
}

/** The variables that add flags to these commands, in the engine's order. Of two flags of one name, the later wins. */
export const argumentVariables = (...commands: string[]): string[] => [
  ...commands.map((command) => `TF_CLI_ARGS_${command}`),
  'TF_CLI_ARGS',
]

export function wordsIn(variable: string, env: Environment): string[] {
  try {
    return split(env[variable] ?? '')
  } catch {
    throw invalidInput(`${variable} has a quote that is never closed.`)
  }
}

export const valuesOf = ({ flags }: { flags: readonly Flag[] }, name: string): string[] =>
  flags.flatMap((flag) => (flag.name === name ? (flag.value ?? []) : []))

/** The last word on a boolean flag, in any of Go's spellings. Undefined when it is not given. */
export function isOn({ flags }: { flags: readonly Flag[] }, name: string): boolean | undefined {
  const flag = flags.findLast((each) => each.name === name)
  if (!flag) return undefined
  const { value = 'true' } = flag
  if (!/^([01tf]|true|false)$/i.test(value)) throw invalidInput(`-${name}: "${value}" is not true or false.`)
  return /^[1t]/i.test(value)
}

export const flagsOf = (name: string, values: readonly string[]): Flag[] => values.map((value) => ({ name, value }))

export const wordOf = ({ name, value }: Flag): string => (value === undefined ? `-${name}` : `-${name}=${value}`)
