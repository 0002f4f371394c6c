import { split } from 'shlex'
import { invalidInput } from '../model/failure.ts'
import type { Environment } from '../model/settings.ts'

/**
 * The flags that users give the engine through TF_CLI_ARGS. One `apply` of theirs is several commands of ours, so each
 * flag is taken out of the environment and handed to the commands that it is meant for.
 */
export interface Inherited {
  variables: string[]
  plan: string[]
  apply: string[]
  init: string[]
}

const REFUSED: Readonly<Record<string, string>> = {
  target: 'Use the target option: a phase sets its own targets.',
  'target-file': 'Use the target option: a phase sets its own targets.',
  exclude: 'Use the target option: exclusions cannot be mixed with the targets of a phase.',
  'exclude-file': 'Use the target option: exclusions cannot be mixed with the targets of a phase.',
  replace: 'Use the replace option, or each phase would replace it again.',
  destroy: 'Use the destroy command.',
  'refresh-only': 'Run the engine itself for that.',
  state: 'Set the path in a local backend block.',
  'state-out': 'Set the path in a local backend block.',
}
const IGNORED = ['auto-approve', 'input', 'json', 'no-color', 'out', 'detailed-exitcode', 'compact-warnings', 'concise']
const TAKE_A_VALUE = ['var', 'var-file', 'lock-timeout', 'parallelism', 'out', 'backup', 'backend-config', 'plugin-dir']

interface Flag {
  name: string
  word: string
}

function flagsIn(variable: string, env: Environment): Flag[] {
  let words: string[]
  try {
    words = split(env[variable] ?? '')
  } catch {
    throw invalidInput(`${variable} has a quote that is never closed.`)
  }
  const flags: Flag[] = []
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const name = /^--?([^=]*)/.exec(word)?.[1] ?? ''
    if (Object.hasOwn(REFUSED, name)) throw invalidInput(`${variable} holds -${name}. ${REFUSED[name]}`)
    const separate = TAKE_A_VALUE.includes(name) && !word.includes('=')
    flags.push({ name, word: separate ? `${word}=${words.shift() ?? ''}` : word })
  }
  return flags.filter(({ name }) => !IGNORED.includes(name))
}

export function inheritedFlags(env: Environment, destroy: boolean): Inherited {
  const general = flagsIn('TF_CLI_ARGS', env)
  const commands = destroy ? ['plan', 'apply', 'destroy'] : ['plan', 'apply']
  const flags = [...general, ...commands.flatMap((command) => flagsIn(`TF_CLI_ARGS_${command}`, env))]
  const named = (list: Flag[], names: string[], wanted = true): string[] =>
    list.filter(({ name }) => names.includes(name) === wanted).map(({ word }) => word)
  const initOnly = ['backend-config', 'plugin-dir', 'upgrade', 'reconfigure', 'lockfile']
  return {
    variables: named(flags, ['var', 'var-file']),
    plan: named(flags, ['var', 'var-file', 'backup', ...initOnly], false),
    apply: named(flags, ['lock', 'lock-timeout', 'parallelism', 'backup']),
    init: named(general, ['lock', 'lock-timeout', ...initOnly]),
  }
}

/** The engine's environment. TF_CLI_ARGS_init stays, since `init` runs as the user would run it. */
export function engineEnvironment(env: Environment): Environment {
  const kept = Object.entries(env).filter(([name]) => !name.startsWith('TF_CLI_ARGS') || name === 'TF_CLI_ARGS_init')
  // The update check is a network call, and a run starts the engine many times.
  return { CHECKPOINT_DISABLE: '1', ...Object.fromEntries(kept), TF_IN_AUTOMATION: '1' }
}
