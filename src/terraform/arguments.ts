import { RunError } from '../model/failure.ts'
import type { Environment, Settings } from '../model/settings.ts'
import type { PlanRequest } from './engine.ts'
import { type EngineIdentity, since } from './identity.ts'
import { type Inherited, NOTHING_INHERITED } from './inherited.ts'

const UNREFRESHED_PARALLELISM = 30

const each = (flag: string, values: readonly string[]): string[] => values.map((value) => `-${flag}=${value}`)

/** Builds the engine's command lines, and runs none. */
export class Arguments {
  readonly #settings: Settings
  readonly #inherited: Inherited
  readonly #engine: EngineIdentity

  constructor(settings: Settings, inherited: Inherited, engine: EngineIdentity) {
    this.#settings = settings
    this.#inherited = inherited
    this.#engine = engine
  }

  /** For a root module that is not the user's. */
  bare(): Arguments {
    const settings = { ...this.#settings, vars: [], varFiles: [], refresh: true }
    return new Arguments(settings, NOTHING_INHERITED, this.#engine)
  }

  /** For the same root module on a new local backend. */
  detached(): Arguments {
    const settings = { ...this.#settings, backendConfig: [], upgrade: false }
    return new Arguments(settings, { ...this.#inherited, init: [] }, this.#engine)
  }

  get #variables(): string[] {
    return [
      ...this.#inherited.variables,
      ...each('var-file', this.#settings.varFiles),
      ...each('var', this.#settings.vars),
    ]
  }

  /** OpenTofu lets backends, module sources and encryption use variables, so every command needs them. */
  get #earlyVariables(): string[] {
    return since(this.#engine, { tofu: 8 }) ? this.#variables : []
  }

  /** From Terraform 1.15 a `const` variable may name a module's source, so the commands that load modules need it. */
  get #loadingVariables(): string[] {
    return since(this.#engine, { tofu: 8, terraform: 15 }) ? this.#variables : []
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
    const { backendConfig, upgrade, reconfigure, lockfile } = this.#settings
    return [
      'init',
      ...this.#inherited.init,
      '-input=false',
      '-no-color',
      ...this.#locking,
      ...(upgrade ? ['-upgrade'] : []),
      ...(reconfigure ? ['-reconfigure'] : []),
      ...(lockfile ? [`-lockfile=${lockfile}`] : []),
      ...each('backend-config', backendConfig),
      ...this.#loadingVariables,
    ]
  }

  selectWorkspace(name: string, create: boolean): string[] {
    return ['workspace', 'select', '-no-color', ...(create ? ['-or-create'] : []), ...this.#earlyVariables, name]
  }

  plan({ mode, targets, replace = [], refresh, lookahead }: PlanRequest, file: string): string[] {
    // A refresh-only plan refuses -refresh=false.
    const inherited = this.#inherited.plan.filter((flag) => mode !== 'refresh-only' || !/^--?refresh\b/.test(flag))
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
      ...this.#variables,
      ...each('target', targets),
      ...each('replace', replace),
    ]
  }

  /** Ephemeral variables are not in a saved plan. Engines from before they existed refuse any variable here. */
  apply(file: string): string[] {
    const variables = since(this.#engine, { terraform: 10, tofu: 11 }) ? this.#variables : []
    return ['apply', ...this.#inherited.apply, ...this.#operation, ...variables, file]
  }

  /** OpenTofu 1.8 to 1.10 needs its encryption passphrase at apply, and takes it only from the environment. */
  applyEnvironment(): Environment {
    if (!since(this.#engine, { tofu: 8 }) || since(this.#engine, { tofu: 11 })) return {}
    const pairs = this.#variables.map((word) => /^--?var=([^=]+)=(.*)$/s.exec(word))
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
    return ['console', '-no-color', ...this.#variables]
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
  /[1-9]/.test(words.findLast((word) => /^--?lock-timeout=/.test(word)) ?? '')

/** A command line for the log. It has no value of a variable or a backend setting, as any may be a secret. */
export const describeCommand = (words: readonly string[]): string =>
  words.map((word) => word.replace(/^(--?(?:var|backend-config)=[^=]+=).*/s, '$1...')).join(' ')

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
      'Move long var values to a var-file, or apply a part of the configuration first with the target option.',
  })
}
