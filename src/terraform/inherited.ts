import { invalidInput } from '../model/failure.ts'
import type { Environment } from '../model/settings.ts'
import { argumentVariables, type Flag, readWords, wordOf, wordsIn } from './flags.ts'
import { NESTED } from './locate.ts'

/**
 * The flags that users give the engine through TF_CLI_ARGS. One `apply` of theirs is several commands of ours, so each
 * flag is taken out of the environment and handed to the commands that it is meant for.
 */
export interface Inherited {
  variables: Flag[]
  plan: Flag[]
  apply: Flag[]
  init: Flag[]
  /** One for each flag or variable that has no effect. */
  warnings: string[]
}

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
const GIVEN = ['-no-color', '-input=false']

interface InheritedFlag extends Flag {
  variable: string
}

function flagsIn(variable: string, env: Environment): InheritedFlag[] {
  const { flags, operands } = readWords(wordsIn(variable, env))
  // A stray word may be half of a secret that lost its quotes, so it is not repeated.
  if (operands.length > 0)
    throw invalidInput(`${variable} holds a word that is no flag. Quote a value that has spaces in it.`)
  const refused = flags.find(({ name }) => Object.hasOwn(REFUSED, name))
  if (refused) throw invalidInput(`${variable} holds -${refused.name}. ${REFUSED[refused.name]}`)
  return flags.filter((flag) => !GIVEN.includes(wordOf(flag))).map((flag) => ({ ...flag, variable }))
}

const ignoredFor = ({ name }: Flag): string | undefined =>
  name === 'input' ? 'The engine is never asked for input.' : Object.hasOwn(IGNORED, name) ? IGNORED[name] : undefined

const APPLY_ONLY = ['backup', 'suppress-forget-errors']
const INIT_ONLY = ['backend-config', 'plugin-dir', 'upgrade', 'reconfigure', 'lockfile']

/** With no file to go to, the engine's log would reach stderr, and it holds every value in clear. */
const strayLogs = (env: Environment): string[] =>
  env.TF_LOG_PATH ? [] : Object.keys(env).filter((name) => /^TF_LOG(_|$)/.test(name) && env[name])

export function inheritedFlags(env: Environment, destroy: boolean): Inherited {
  const variables = argumentVariables('plan', 'apply', ...(destroy ? ['destroy'] : []))
  const all = variables.flatMap((variable) => flagsIn(variable, env))
  const general = all.filter(({ variable }) => variable === 'TF_CLI_ARGS')
  // What is meant for plans, such as -lock=false, never reaches an apply.
  const applying = all.filter(({ variable }) => variable !== 'TF_CLI_ARGS_plan')
  const named = (list: Flag[], names: string[], wanted = true): Flag[] =>
    list.filter((flag) => !ignoredFor(flag) && names.includes(flag.name) === wanted)
  // An init flag that was meant for another command goes to the plan, where the engine refuses it by name.
  const planning = all.filter((flag) => !(general.includes(flag) && INIT_ONLY.includes(flag.name)))
  return {
    variables: named(all, ['var', 'var-file']),
    plan: named(planning, ['var', 'var-file', ...APPLY_ONLY], false),
    apply: named(applying, ['lock', 'lock-timeout', 'parallelism', ...APPLY_ONLY]),
    init: [...flagsIn('TF_CLI_ARGS_init', env), ...named(general, ['lock', 'lock-timeout', ...INIT_ONLY])],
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

export function engineEnvironment(env: Environment): Environment {
  const logs = strayLogs(env)
  const kept = Object.entries(env).filter(([name]) => !logs.includes(name) && !name.startsWith('TF_CLI_ARGS'))
  // The update check is a network call, and a run starts the engine many times. Providers spend a tenth of a large plan
  // on a log of every call, which the engine reads and drops.
  const thrifty = { CHECKPOINT_DISABLE: '1', ...(!env.TF_LOG_PATH && { TF_LOG_SDK: 'off' }) }
  return { ...thrifty, ...Object.fromEntries(kept), TF_IN_AUTOMATION: '1', [NESTED]: '1' }
}
