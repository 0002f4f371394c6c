import { RunError } from '../model/failure.ts'
import type { Environment, Settings } from '../model/settings.ts'
import type { PlanRequest } from './engine.ts'
import { type EngineIdentity, since } from './identity.ts'

const UNREFRESHED_PARALLELISM = 30

const each = (flag: string, values: readonly string[]): string[] => values.map((value) => `-${flag}=${value}`)

/** What the user gives the engine, by the options and by TF_CLI_ARGS. Values are in private files. */
export interface Inputs {
  /** A `-var-file` for each variable and each file of them. */
  variables: string[]
  /** The variables that were given one by one, as `name=value`. */
  pairs: string[]
  init: string[]
  plan: string[]
  apply: string[]
  /** What the user calls each private file. */
  fileNames: ReadonlyMap<string, string>
}

export const NO_INPUTS: Inputs = { variables: [], pairs: [], init: [], plan: [], apply: [], fileNames: new Map() }

/** For a root module that is not the user's. */
export const APPLY_SCRATCH = [
  'apply',
  '-auto-approve',
  '-json',
  '-input=false',
  '-lock=false',
  '-refresh=false',
  '-parallelism=1',
  '-backup=-',
]

/** Builds the engine's command lines, and runs none. */
export class Arguments {
  readonly #settings: Settings
  readonly #inputs: Inputs
  readonly #engine: EngineIdentity

  constructor(settings: Settings, inputs: Inputs, engine: EngineIdentity) {
    this.#settings = settings
    this.#inputs = inputs
    this.#engine = engine
  }

  /** For the same root module on a new local backend. */
  detached(): Arguments {
    return new Arguments({ ...this.#settings, upgrade: false }, { ...this.#inputs, init: [] }, this.#engine)
  }

  /** OpenTofu lets backends, module sources and encryption use variables, so every command needs them. */
  get #earlyVariables(): string[] {
    return since(this.#engine, { tofu: 8 }) ? this.#inputs.variables : []
  }

  /** From Terraform 1.15 a `const` variable may name a module's source, so the commands that load modules need it. */
  get #loadingVariables(): string[] {
    return since(this.#engine, { tofu: 8, terraform: 15 }) ? this.#inputs.variables : []
  }

  get #locking(): string[] {
    const { lock, lockTimeoutMs } = this.#settings
    return [
      ...(lock ? [] : ['-lock=false']),
      ...(lockTimeoutMs === undefined ? [] : [`-lock-timeout=${lockTimeoutMs}ms`]),
    ]
  }

  get #operation(): string[] {
    const { parallelism } = this.#settings
    return ['-json', '-input=false', ...this.#locking, ...(parallelism ? [`-parallelism=${parallelism}`] : [])]
  }

  init(): string[] {
    const { upgrade, reconfigure, lockfile } = this.#settings
    return [
      'init',
      ...this.#inputs.init,
      '-input=false',
      '-no-color',
      ...this.#locking,
      ...(upgrade ? ['-upgrade'] : []),
      ...(reconfigure ? ['-reconfigure'] : []),
      ...(lockfile ? [`-lockfile=${lockfile}`] : []),
      ...this.#loadingVariables,
    ]
  }

  selectWorkspace(name: string, create: boolean): string[] {
    return ['workspace', 'select', '-no-color', ...(create ? ['-or-create'] : []), ...this.#earlyVariables, name]
  }

  plan({ mode, targets, replace = [], refresh, lookahead }: PlanRequest, file: string): string[] {
    // A refresh-only plan refuses -refresh=false.
    const inherited = this.#inputs.plan.filter((flag) => mode !== 'refresh-only' || !/^-refresh\b/.test(flag))
    return [
      'plan',
      // It asks the providers' APIs for little. A parallelism of the user's comes later, and so wins.
      ...(lookahead && refresh === false ? [`-parallelism=${UNREFRESHED_PARALLELISM}`] : []),
      ...inherited,
      ...this.#operation,
      `-out=${file}`,
      ...(mode === 'normal' ? [] : [`-${mode}`]),
      ...(refresh === false || (!this.#settings.refresh && mode !== 'refresh-only') ? ['-refresh=false'] : []),
      ...(lookahead ? ['-lock=false'] : []),
      ...this.#inputs.variables,
      ...each('target', targets),
      ...each('replace', replace),
    ]
  }

  /** Ephemeral variables are not in a saved plan. Engines from before they existed refuse any variable here. */
  apply(file: string): string[] {
    const variables = since(this.#engine, { terraform: 10, tofu: 11 }) ? this.#inputs.variables : []
    return ['apply', ...this.#inputs.apply, ...this.#operation, ...variables, file]
  }

  /** OpenTofu 1.8 to 1.10 needs its encryption passphrase at apply, and takes it only from the environment. */
  applyEnvironment(): Environment {
    if (!since(this.#engine, { tofu: 8 }) || since(this.#engine, { tofu: 11 })) return {}
    const pairs = this.#inputs.pairs.map((pair) => /^([^=]+)=(.*)$/s.exec(pair))
    return Object.fromEntries(pairs.flatMap((pair) => (pair ? [[`TF_VAR_${pair[1]}`, pair[2]]] : [])))
  }

  show(format: '-json' | '-no-color', file: string): string[] {
    return ['show', format, ...this.#loadingVariables, file]
  }

  /** The default graph of newer Terraform leaves out providers. */
  graph(): string[] {
    return ['graph', '-type=plan', ...this.#loadingVariables]
  }

  console(): string[] {
    return ['console', '-no-color', ...this.#inputs.variables]
  }

  statePull(): string[] {
    return ['state', 'pull', ...this.#loadingVariables]
  }

  output(): string[] {
    return ['output', '-json', ...this.#earlyVariables]
  }
}

/** Of two such flags, the engine takes the last. */
export const waitsForLock = (words: readonly string[]): boolean =>
  /[1-9]/.test(words.findLast((word) => /^-lock-timeout=/.test(word)) ?? '')

const WINDOWS_LIMIT = 32_000
const POSIX_LIMIT = 900_000

/** Refuses a command line that the system would refuse with no explanation. */
export function checkLength(words: readonly string[], platform: string): void {
  // Windows wraps a word in quotes, and escapes each quote inside it.
  const length = words.reduce((sum, word) => sum + word.length + 3 + word.split('"').length - 1, 0)
  const limit = platform === 'win32' ? WINDOWS_LIMIT : POSIX_LIMIT
  if (length <= limit) return
  const targets = words.filter((word) => word.startsWith('-target=')).length
  throw new RunError({
    reason: 'plan-failed',
    message:
      `The engine's command line would be ${length} characters long, with ${targets} targets, and this system allows ${limit}.\n` +
      'Apply a part of the configuration first with the target option.',
  })
}
