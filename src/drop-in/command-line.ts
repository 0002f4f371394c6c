import type { Environment } from '../model/settings.ts'
import { argumentVariables, readWords, type Words, wordsIn } from '../terraform/flags.ts'

const COMMANDS = ['plan', 'apply', 'destroy', 'show'] as const

/** A command line of the engine, with what TF_CLI_ARGS adds to it. */
export interface CommandLine extends Words {
  command: (typeof COMMANDS)[number]
}

export const chdirOf = ([first = '']: readonly string[]): string | undefined => /^-chdir=(.+)$/s.exec(first)?.[1]

/** Undefined for a command that has nothing to do with phases, or that asks for help. */
export function readCommandLine(argv: readonly string[], env: Environment): CommandLine | undefined {
  const [first, ...words] = argv.slice(chdirOf(argv) ? 1 : 0)
  const command = COMMANDS.find((name) => name === first)
  if (!command) return undefined
  const read = readWords([...argumentVariables(command).flatMap((variable) => wordsIn(variable, env)), ...words])
  if (read.flags.some(({ name }) => ['h', 'help', 'v', 'version'].includes(name))) return undefined
  return { command, ...read }
}

/** The environment without the variables whose flags a command line holds already. */
export function withoutArguments(env: Environment): Environment {
  const read = argumentVariables(...COMMANDS)
  return Object.fromEntries(Object.entries(env).filter(([name]) => !read.includes(name)))
}
