import { split } from 'shlex'
import { invalidInput } from '../model/failure.ts'
import type { Environment } from '../model/settings.ts'

export interface Flag {
  name: string
  /** Absent when the flag stands alone. */
  value?: string
}

/** A command line of the engine, with what TF_CLI_ARGS adds to it. */
export interface CommandLine {
  command: 'plan' | 'apply' | 'destroy' | 'show'
  flags: Flag[]
  operands: string[]
}

const COMMANDS = ['plan', 'apply', 'destroy', 'show'] as const

/** These may have their value in the next word. */
const TAKE_A_VALUE = [
  'backup',
  'deprecation',
  'exclude',
  'exclude-file',
  'generate-config-out',
  'invoke',
  'json-into',
  'lock-timeout',
  'out',
  'parallelism',
  'plan',
  'replace',
  'state',
  'state-out',
  'target',
  'target-file',
  'var',
  'var-file',
]

function wordsIn(variable: string, env: Environment): string[] {
  try {
    return split(env[variable] ?? '')
  } catch {
    throw invalidInput(`${variable} has a quote that is never closed.`)
  }
}

function readWords(words: readonly string[]): Pick<CommandLine, 'flags' | 'operands'> {
  const [flags, operands, rest]: [Flag[], string[], string[]] = [[], [], [...words]]
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [, name, inline] = /^--?([^-=][^=]*)(?:=(.*))?$/s.exec(word) ?? []
    if (name) flags.push({ name, value: inline ?? (TAKE_A_VALUE.includes(name) ? rest.shift() : undefined) })
    else operands.push(...(word === '--' ? rest.splice(0) : [word]))
  }
  return { flags, operands }
}

export const chdirOf = ([first = '']: readonly string[]): string | undefined => /^-chdir=(.+)$/s.exec(first)?.[1]

/** Undefined for a command that has nothing to do with phases, or that asks for help. */
export function readCommandLine(argv: readonly string[], env: Environment): CommandLine | undefined {
  const [first, ...words] = argv.slice(chdirOf(argv) ? 1 : 0)
  const command = COMMANDS.find((name) => name === first)
  if (!command) return undefined
  const read = readWords([...wordsIn(`TF_CLI_ARGS_${command}`, env), ...wordsIn('TF_CLI_ARGS', env), ...words])
  if (read.flags.some(({ name }) => ['h', 'help', 'v', 'version'].includes(name))) return undefined
  return { command, ...read }
}

export const valuesOf = ({ flags }: CommandLine, name: string): string[] =>
  flags.flatMap((flag) => (flag.name === name ? (flag.value ?? []) : []))

/** The last word on a boolean flag, in any of Go's spellings. Undefined when it is not given. */
export function isOn({ flags }: CommandLine, name: string): boolean | undefined {
  const flag = flags.findLast((each) => each.name === name)
  if (!flag) return undefined
  const { value = 'true' } = flag
  if (!/^([01tf]|true|false)$/i.test(value)) throw invalidInput(`-${name}: "${value}" is not true or false.`)
  return /^[1t]/i.test(value)
}

export const wordOf = ({ name, value }: Flag): string => (value === undefined ? `-${name}` : `-${name}=${value}`)
