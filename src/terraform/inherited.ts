import { split } from 'shlex'
import { invalidInput } from '../model/failure.ts'
import type { Environment } from '../model/settings.ts'
import { NESTED } from './locate.ts'

/**
 * The flags that users give the engine through TF_CLI_ARGS. One `apply` of theirs is several commands of ours, so each
 * flag is taken out of the environment and handed to the commands that it is meant for.
 */
export interface Inherited {
  variables: string[]
  plan: string[]
  apply: string[]
  init: string[]
  /** One for each flag or variable that has no effect. */
  warnings: string[]
}

export const NOTHING_INHERITED: Inherited = { variables: [], plan: [], apply: [], init: [], warnings: [] }

const REFUSED: Readonly<Record<string, string>> = {
  target: 'Use the target option: a phase sets its own targets.',
  'target-file': 'Use the target option: a phase sets its own targets.',
  exclude: 'Use the target option: exclusions cannot be mixed with the targets of a phase.',
  'exclude-file': 'Use the target option: exclusions cannot be mixed with the targets of a phase.',
  replace: 'Use the replace option, or each phase would replace it again.',
  destroy: 'Use the destroy command.',
  'refresh-only': 'Run the engine itself for that.',
  'generate-config-out': 'Run the engine itself for that.',
  invoke: 'Run the engine itself for that.',
  state: 'Set the path in a local backend block.',
  'state-out': 'Set the path in a local backend block.',
}
/** Each with what to use instead. */
const IGNORED: Readonly<Record<string, string>> = {
  out: 'Use the plan-json option, or tf-crd-apply-engine for a saved plan.',
  'detailed-exitcode': 'Use the detailed-exitcode option.',
  json: 'Use the report option.',
  'json-into': 'Use the report option.',
  'compact-warnings': 'Alike warnings are said once in any case.',
  concise: 'Use the diff option.',
  'show-sensitive': 'Secrets are never printed.',
  'auto-approve': 'The command has its own --auto-approve, and a CI job never asks.',
}
/** Every command is run with these already. */
const GIVEN = /^--?(no-color|input=false)$/
const TAKE_A_VALUE = [
  'json-into',
  'lockfile',
  'var',
  'var-file',
  'lock-timeout',
  'parallelism',
  'out',
  'backup',
  'backend-config',
  'plugin-dir',
]

interface Flag {
  name: string
  word: string
  variable: string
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
    flags.push({ name, variable, word: separate ? `${word}=${words.shift() ?? ''}` : word })
  }
  return flags.filter(({ word }) => !GIVEN.test(word))
}

const ignoredFor = ({ name }: Flag): string | undefined =>
  name === 'input' ? 'The engine is never asked for input.' : Object.hasOwn(IGNORED, name) ? IGNORED[name] : undefined

const INIT_ONLY = ['backend-config', 'plugin-dir', 'upgrade', 'reconfigure', 'lockfile']

/** With no file to go to, the engine's log would reach stderr, and it holds every value in clear. */
const strayLogs = (env: Environment): string[] =>
  env.TF_LOG_PATH ? [] : Object.keys(env).filter((name) => /^TF_LOG(_|$)/.test(name) && env[name])

export function inheritedFlags(env: Environment, destroy: boolean): Inherited {
  const general = flagsIn('TF_CLI_ARGS', env)
  const applying = ['apply', ...(destroy ? ['destroy'] : [])].flatMap((name) => flagsIn(`TF_CLI_ARGS_${name}`, env))
  const all = [...general, ...flagsIn('TF_CLI_ARGS_plan', env), ...applying]
  const named = (list: Flag[], names: string[], wanted = true): string[] =>
    list.filter((flag) => !ignoredFor(flag) && names.includes(flag.name) === wanted).map(({ word }) => word)
  // An init flag that was meant for another command goes to the plan, where the engine refuses it by name.
  const planning = all.filter((flag) => !(general.includes(flag) && INIT_ONLY.includes(flag.name)))
  return {
    variables: named(all, ['var', 'var-file']),
    plan: named(planning, ['var', 'var-file', 'backup'], false),
    // What is meant for plans, such as -lock=false, never reaches an apply.
    apply: named([...general, ...applying], ['lock', 'lock-timeout', 'parallelism', 'backup']),
    init: named(general, ['lock', 'lock-timeout', ...INIT_ONLY]),
    warnings: [
      ...all.flatMap((flag) =>
        ignoredFor(flag) ? [`${flag.variable} holds -${flag.name}, which has no effect here. ${ignoredFor(flag)}`] : [],
      ),
      ...strayLogs(env).map(
        (name) => `${name} is ignored, as the engine's log holds secrets. Set TF_LOG_PATH too, to have it in a file.`,
      ),
    ],
  }
}

/** The engine's environment. TF_CLI_ARGS_init stays, since `init` runs as the user would run it. */
export function engineEnvironment(env: Environment): Environment {
  const logs = strayLogs(env)
  const kept = Object.entries(env).filter(
    ([name]) => !logs.includes(name) && (!name.startsWith('TF_CLI_ARGS') || name === 'TF_CLI_ARGS_init'),
  )
  // The update check is a network call, and a run starts the engine many times. Providers spend a tenth of a large plan
  // on a log of every call, which the engine reads and drops.
  const thrifty = { CHECKPOINT_DISABLE: '1', ...(!env.TF_LOG_PATH && { TF_LOG_SDK: 'off' }) }
  return { ...thrifty, ...Object.fromEntries(kept), TF_IN_AUTOMATION: '1', [NESTED]: '1' }
}
