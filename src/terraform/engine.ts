import { existsSync } from 'node:fs'
import path from 'node:path'
import { lazy } from '../model/collections.ts'
import type { Diagnostic } from '../model/diagnostic.ts'
import type { Emit } from '../model/events.ts'
import { type FailureReason, RunError } from '../model/failure.ts'
import type { StoredInstance } from '../model/instance.ts'
import type { Environment } from '../model/settings.ts'
import { type Arguments, checkLength, type PlanRequest } from './arguments.ts'
import {
  commandError,
  diagnosticText,
  errorText,
  interrupted,
  lockError,
  pluginCrashed,
  remoteExecution,
} from './errors.ts'
import type { EngineIdentity } from './identity.ts'
import { MemberDropper } from './json-filter.ts'
import { NO_DETAILS, type PlanDetails, readPlanJson } from './plan-json.ts'
import { OUTPUT_LIMIT_MB, OutputTooLarge, type ProcessOptions, type ProcessResult, runProcess } from './process.ts'
import { readOutputsJson, readStateJson } from './state-json.ts'
import { Transcript } from './stream.ts'

/** What goes before every diff. For a blocked plan it ends in "encountered a problem", which here is none. */
const LEGEND = /^\w+ used the selected providers[\s\S]{0,1000}?^\w+ (will perform|planned) the following actions.*\n+/m

const SLOW_SECONDS = 60

export interface EngineSetup {
  program: string
  identity: EngineIdentity
  args: Arguments
  cwd: string
  env: Environment
  /** A private folder for plan files. */
  scratch: string
  signal: AbortSignal
  onSecret: (value: string) => void
  /** Called now and again while a command that shows no progress of its own is running. */
  onSlow: (command: string, seconds: number) => void
}

export interface Plan {
  request: PlanRequest
  file: string
  transcript: Transcript
  /** Empty exactly when the plan can be applied. */
  errors: Diagnostic[]
  /** Each of these starts the engine, at most once. */
  details: () => Promise<PlanDetails>
  diff: () => Promise<string>
}

/** Runs Terraform or OpenTofu in one root module. */
export class Engine {
  readonly identity: EngineIdentity
  readonly #setup: EngineSetup
  readonly #running = new Set<Promise<unknown>>()
  #plans = 0

  constructor(setup: EngineSetup) {
    this.#setup = setup
    this.identity = setup.identity
  }

  async init(): Promise<void> {
    await this.#text(this.#setup.args.init(), 'init-failed')
  }

  async selectWorkspace(name: string, create: boolean): Promise<void> {
    await this.#text(this.#setup.args.selectWorkspace(name, create), 'init-failed')
  }

  async plan(request: PlanRequest): Promise<Plan> {
    const file = path.join(this.#setup.scratch, `${++this.#plans}.tfplan`)
    const transcript = await this.#stream(this.#setup.args.plan(request, file))
    if (this.#setup.signal.aborted) throw interrupted()
    const { errors } = transcript
    const diff = async (): Promise<string> =>
      (await this.#text(this.#setup.args.show('-no-color', file), 'plan-failed')).replace(LEGEND, '')
    return {
      request,
      file,
      transcript,
      errors,
      details: lazy(() => this.#details(file, errors.length > 0)),
      diff: lazy(diff),
    }
  }

  /** Returns what was done even when the apply fails or is interrupted. */
  apply(plan: Plan, emit: Emit): Promise<Transcript> {
    return this.#stream(this.#setup.args.apply(plan.file), emit)
  }

  graph(): Promise<string> {
    return this.#text(this.#setup.args.graph(), 'plan-failed')
  }

  state(): Promise<StoredInstance[]> {
    return this.#json(this.#setup.args.statePull(), readStateJson)
  }

  outputs(): Promise<Record<string, unknown>> {
    return this.#json(this.#setup.args.output(), readOutputsJson)
  }

  /**
   * The value of a one-line root module expression, or undefined if the engine cannot give it. Takes the state lock.
   */
  async evaluate(expression: string): Promise<unknown> {
    // Marking first lets nonsensitive() take any value, and base64 keeps the console's own escaping out of the way.
    const input = `nonsensitive(sensitive(base64encode(jsonencode(${expression}))))\n`
    const { ok, stdout } = await this.#run(this.#setup.args.console(), { input })
    const encoded = /^"([\w+/=]+)"\r?$/m.exec(stdout)?.[1]
    return ok && encoded ? JSON.parse(Buffer.from(encoded, 'base64').toString()) : undefined
  }

  /** Waits for the reads that were started ahead of need. */
  async settle(): Promise<void> {
    await Promise.allSettled(this.#running)
  }

  async #details(file: string, failed: boolean): Promise<PlanDetails> {
    // An error before the engine starts to plan leaves no file, and no changes either.
    if (failed && !existsSync(file)) return NO_DETAILS
    // planned_values repeats resource_changes, and is up to half of the text.
    const dropper = new MemberDropper('planned_values')
    const details = await this.#json(this.#setup.args.show('-json', file), readPlanJson, (chunk) => dropper.keep(chunk))
    for (const secret of details.secrets) this.#setup.onSecret(secret)
    return details
  }

  async #run(
    args: string[],
    options: Pick<ProcessOptions, 'input' | 'onLine' | 'filter'> = {},
  ): Promise<ProcessResult> {
    const { program, cwd, env, signal } = this.#setup
    if (signal.aborted) throw interrupted()
    checkLength([program, ...args], process.platform)
    const running = runProcess(program, args, { cwd, env, signal, ...options })
    this.#running.add(running)
    const [command = ''] = args
    let beats = 0
    const heartbeat = setInterval(
      () => command === 'apply' || this.#setup.onSlow(command, ++beats * SLOW_SECONDS),
      SLOW_SECONDS * 1000,
    )
    try {
      return await running
    } catch (error) {
      if (!(error instanceof OutputTooLarge)) throw error
      throw new RunError({
        reason: 'plan-failed',
        message: `The output of ${this.identity.name} ${args[0]} is over ${OUTPUT_LIMIT_MB} MB, the most that can be checked.\nApply the configuration in parts with the target option, or split its state.`,
      })
    } finally {
      clearInterval(heartbeat)
      this.#running.delete(running)
    }
  }

  async #text(args: string[], reason: FailureReason, filter?: ProcessOptions['filter']): Promise<string> {
    const { ok, stdout, stderr } = await this.#run(args, { filter })
    if (ok) return stdout
    if (this.#setup.signal.aborted) throw interrupted()
    const { name } = this.identity
    throw lockError(stderr, name) ?? commandError(reason, `${name} ${args[0]}`, stderr)
  }

  async #json<T>(
    args: string[],
    read: (json: unknown) => T | undefined,
    filter?: ProcessOptions['filter'],
  ): Promise<T> {
    const text = await this.#text(args, 'plan-failed', filter)
    let result: T | undefined
    try {
      result = read(JSON.parse(text.trim() || '{}'))
    } catch {
      // The parser's own message quotes the text, which holds secrets.
    }
    if (result === undefined) throw new Error(`${this.identity.name} ${args[0]} printed JSON of an unknown form`)
    return result
  }

  async #stream(args: string[], emit?: Emit): Promise<Transcript> {
    const transcript = new Transcript()
    const onLine = (line: string): void => {
      const event = transcript.read(line)
      if (event) emit?.(event)
    }
    const { ok, stderr } = await this.#run(args, { onLine })
    if (transcript.remote) throw remoteExecution()
    if (!ok && pluginCrashed(stderr))
      transcript.diagnostics.push({ severity: 'error', summary: 'A plugin crashed', detail: '' })
    if (!ok && transcript.errors.length === 0) {
      const summary = `${this.identity.name} ${args[0]} failed`
      transcript.diagnostics.push({ severity: 'error', summary, detail: errorText(stderr) })
    }
    const locked = lockError(transcript.errors.map(diagnosticText).join('\n'), this.identity.name)
    if (locked && !this.#setup.signal.aborted) throw locked
    return transcript
  }
}
