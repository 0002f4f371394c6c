import { invalidInput } from '../model/failure.ts'
import type { Environment } from '../model/settings.ts'
import type { RawOptions } from '../options/table.ts'
import { type Flag, flagsOf, isOn, valuesOf } from '../terraform/flags.ts'
import type { CommandLine } from './command-line.ts'
import { optionsIn } from './own-options.ts'

/** One start of this program. */
export interface Call {
  line: CommandLine
  /** The root module. */
  directory: string
  env: Environment
  /** The real engine. */
  program: string
}

/** What a `plan`, `apply` or `destroy` of the engine asks for, in the terms of a run. */
export interface Request {
  options: RawOptions
  /** Flags that the engine gets as they are, and in order: of two values for a variable, it takes the later. */
  passed: Flag[]
  out?: string
  detailedExitCode: boolean
  approval: 'given' | 'ask' | 'impossible'
}

const SWITCHES = ['refresh', 'lock']
const VALUES = ['target', 'replace', 'parallelism', 'lock-timeout']
const PASSED = ['var-file', 'var', 'backup']
const PASSED_SWITCH = 'suppress-forget-errors'
/** A run's log is always this terse. */
const TERSE = ['compact-warnings', 'concise', 'consolidate-warnings', 'consolidate-errors']
const COMMON = [...SWITCHES, ...VALUES, ...TERSE, 'var', 'var-file', 'input', 'no-color', 'json', 'refresh-only']

const HONOURED: Readonly<Record<CommandLine['command'], readonly string[]>> = {
  plan: [...COMMON, 'destroy', 'out', 'detailed-exitcode'],
  apply: [...COMMON, 'destroy', 'auto-approve', 'backup', PASSED_SWITCH],
  destroy: [...COMMON, 'auto-approve', 'backup', PASSED_SWITCH],
  // Variables are for the engine to load modules and keys, and this program's own file needs neither.
  show: ['json', 'no-color', 'plan', 'var', 'var-file'],
}

const NO_EXCLUSIONS = 'Use -target: exclusions cannot be mixed with the targets of a phase.'
const LOCAL_BACKEND = 'Set the path in a local backend block.'
const ADVICE: Readonly<Record<string, string>> = {
  exclude: NO_EXCLUSIONS,
  'exclude-file': NO_EXCLUSIONS,
  'target-file': 'Use -target.',
  state: LOCAL_BACKEND,
  'state-out': LOCAL_BACKEND,
  'json-into': 'Use -json.',
  'show-sensitive': 'Secrets are never printed.',
}

/** Refuses, by name, what would otherwise be dropped. */
export function checkCommandLine({ command, flags, operands }: CommandLine): void {
  for (const { name, value } of flags) {
    if (!HONOURED[command].includes(name)) {
      const advice = Object.hasOwn(ADVICE, name) ? ADVICE[name] : 'Leave it out, or run the engine itself.'
      throw invalidInput(`tf-crd-apply-engine cannot honour -${name} in ${command}. ${advice}`)
    }
    if (!value && [...VALUES, ...PASSED, 'out'].includes(name)) throw invalidInput(`-${name} needs a value.`)
  }
  if (command === 'destroy' && operands.length === 1)
    throw invalidInput('destroy takes no saved plan. Give the file of "plan -destroy" to apply.')
  // A stray word may be half of a secret that lost its quotes, so it is not repeated.
  if (operands.length > (command === 'apply' || command === 'show' ? 1 : 0))
    throw invalidInput(`Too many arguments for ${command}. Quote a value that has spaces in it.`)
}

function approvalOf(line: CommandLine, env: Environment): Request['approval'] {
  if (line.command === 'plan' || line.operands.length > 0 || isOn(line, 'auto-approve')) return 'given'
  if (isOn(line, 'json')) throw invalidInput('-json cannot ask for approval. Add -auto-approve, or give a saved plan.')
  return isOn(line, 'input') === false || /^(0|f|false)$/i.test(env.TF_INPUT ?? '') ? 'impossible' : 'ask'
}

/** A flag comes after the option of the same name, and so beats it or adds to its list. */
export function readRequest(line: CommandLine, env: Environment): Request {
  checkCommandLine(line)
  const options = new Map(optionsIn(env))
  const variables = PASSED.flatMap((name) => flagsOf(name, options.get(name) ?? []))
  // One environment serves both the plan and its apply.
  const others = line.command === 'plan' ? ['reviewed'] : ['plan-json']
  for (const name of [...PASSED, ...others]) options.delete(name)
  for (const name of VALUES) options.set(name, [...(options.get(name) ?? []), ...valuesOf(line, name)])
  for (const name of SWITCHES) if (isOn(line, name) !== undefined) options.set(name, [String(isOn(line, name))])
  const destroy = line.command === 'destroy' || isOn(line, 'destroy') === true
  options.set('command', [line.command === 'plan' ? 'plan' : destroy ? 'destroy' : 'apply'])
  options.set('destroy', [String(destroy)])
  return {
    options,
    passed: [...variables, ...line.flags.filter(({ name }) => PASSED.includes(name) || name === PASSED_SWITCH)],
    out: valuesOf(line, 'out').at(-1),
    detailedExitCode: isOn(line, 'detailed-exitcode') === true,
    approval: approvalOf(line, env),
  }
}
