import { existsSync } from 'node:fs'
import path from 'node:path'
import { lazy } from '../model/collections.ts'
import type { Diagnostic } from '../model/diagnostic.ts'
import type { Emit } from '../model/events.ts'
import type { StoredInstance } from '../model/instance.ts'
import type { Arguments, PlanRequest } from './arguments.ts'
import { interrupted } from './errors.ts'
import type { EngineIdentity } from './identity.ts'
import { MemberDropper } from './json-filter.ts'
import { NO_VALUES, type PlanValues, readPlanJson } from './plan-json.ts'
import { Runner, type RunnerSetup } from './runner.ts'
import { readOutputsJson, readStateJson } from './state-json.ts'
import type { Transcript } from './stream.ts'

/** What goes before every diff. For a blocked plan it ends in "encountered a problem", which here is none. */
const LEGEND = /^\w+ used the selected providers[\s\S]{0,1000}?^\w+ (will perform|planned) the following actions.*\n+/m

/** What follows a diff of outputs alone. */
const INVITATION = /\n+You can apply this plan to save these new output values[^.]*\.\s*$/

export interface EngineSetup extends RunnerSetup {
  args: Arguments
  /** A private folder for plan files. */
  scratch: string
  onSecret: (value: string) => void
}

export interface Plan {
  request: PlanRequest
  file: string
  transcript: Transcript
  /** Empty exactly when the plan can be applied. */
  errors: Diagnostic[]
  /** Each of these starts the engine, at most once. */
  details: () => Promise<PlanValues>
  diff: () => Promise<string>
}

/** The commands of Terraform or OpenTofu, in one root module. */
export class Engine {
  readonly identity: EngineIdentity
  readonly #setup: EngineSetup
  readonly #args: Arguments
  readonly #runner: Runner
  #plans = 0

  constructor(setup: EngineSetup) {
    this.identity = setup.identity
    this.#setup = setup
    this.#args = setup.args
    this.#runner = new Runner(setup)
  }

  async init(): Promise<void> {
    await this.#runner.text(this.#args.init(), 'init-failed')
  }

  async selectWorkspace(name: string, create: boolean): Promise<void> {
    await this.#runner.text(this.#args.selectWorkspace(name, create), 'init-failed')
  }

  async plan(request: PlanRequest): Promise<Plan> {
    const file = path.join(this.#setup.scratch, `${++this.#plans}.tfplan`)
    const transcript = await this.#runner.stream(this.#args.plan(request, file))
    if (this.#setup.signal.aborted) throw interrupted()
    const { errors } = transcript
    return {
      request,
      file,
      transcript,
      errors,
      details: lazy(() => this.#details(file, errors.length > 0)),
      diff: lazy(() => this.#diff(file)),
    }
  }

  /**
   * Returns what was done even when the apply fails or is interrupted. Its output goes through a file: if this process
   * is killed, a broken pipe would end the engine before it saves its state.
   */
  apply({ file }: Plan, emit?: Emit): Promise<Transcript> {
    return this.#runner.stream(this.#args.apply(file), { emit, spool: `${file}.log` })
  }

  /** It reads state. Windows' file locks and some backends refuse that during a plan, so it gets a second try alone. */
  graph(): Promise<string> {
    const read = (): Promise<string> => this.#runner.text(this.#args.graph(), 'plan-failed')
    return read().catch(() => this.settle().then(read))
  }

  state(): Promise<StoredInstance[]> {
    return this.#runner.json(this.#args.statePull(), readStateJson)
  }

  outputs(): Promise<Record<string, unknown>> {
    return this.#runner.json(this.#args.output(), readOutputsJson)
  }

  /** The value of a one-line root module expression, or undefined if the engine cannot give it. */
  async evaluate(expression: string): Promise<unknown> {
    // Marking first lets nonsensitive() take any value, and base64 keeps the console's own escaping out of the way.
    const input = `nonsensitive(sensitive(base64encode(jsonencode(${expression}))))\n`
    const { ok, stdout } = await this.#runner.run(this.#args.console(), { input })
    const encoded = /^"([\w+/=]+)"\r?$/m.exec(stdout)?.[1]
    return ok && encoded ? JSON.parse(Buffer.from(encoded, 'base64').toString()) : undefined
  }

  settle(): Promise<void> {
    return this.#runner.settle()
  }

  async #diff(file: string): Promise<string> {
    const text = await this.#runner.text(this.#args.show('-no-color', file), 'plan-failed')
    return text.replace(LEGEND, '').replace(INVITATION, '')
  }

  async #details(file: string, failed: boolean): Promise<PlanValues> {
    // An error before the engine starts to plan leaves no file, and no changes either.
    if (failed && !existsSync(file)) return NO_VALUES
    // planned_values repeats resource_changes, and is up to half of the text.
    const dropper = new MemberDropper('planned_values')
    const details = await this.#runner.json(this.#args.show('-json', file), readPlanJson, (text) => dropper.keep(text))
    for (const secret of details.secrets) this.#setup.onSecret(secret)
    return details
  }
}
