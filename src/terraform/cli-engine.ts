import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import type { Change } from '../model/change.ts'
import type { Diagnostic } from '../model/diagnostic.ts'
import { messageOf, RunError } from '../model/failure.ts'
import type { StoredInstance } from '../model/instance.ts'
import type { Environment } from '../model/settings.ts'
import { APPLY_SCRATCH, type Arguments } from './arguments.ts'
import type { ApplyControl, ApplyResult, Engine, PlanRequest, PlanSnapshot } from './engine.ts'
import { interrupted, lockFailureIn, remoteExecution } from './errors.ts'
import type { EngineIdentity } from './identity.ts'
import { type Place, Runner, type RunnerSetup, type RunOptions } from './runner.ts'
import { buildShadow, type ShadowFiles, shadowEnvironment } from './shadow.ts'
import { snapshotOf } from './snapshot.ts'
import { readOutputsJson, readStateJson } from './state-json.ts'
import { Transcript } from './stream.ts'
import { isSaveError, keepState, unsavedState } from './unsaved-state.ts'

export interface EngineSetup extends RunnerSetup {
  args: Arguments
  /** A private folder for plan files and shadow folders. */
  scratch: string
  onSecrets: (values: readonly string[]) => void
  /** How many processes a plan runs at once, the engine among them, if that can be told. */
  planProcesses?: () => number | undefined
}

const LEAST_HEAP_BYTES = 1e9

/**
 * The engine and its providers spend a quarter of their time on garbage. They are given room where half of the free
 * memory is ample for all that run at once. A command that only reads has one provider at a time.
 */
function lessCollection(env: Environment, processes = 2): Environment {
  const limit = Math.floor(process.availableMemory() / 2 / processes)
  return env.GOGC || env.GOMEMLIMIT || limit < LEAST_HEAP_BYTES ? {} : { GOGC: '400', GOMEMLIMIT: String(limit) }
}

/** The engine, as a program that is started for each command. */
export class CliEngine implements Engine {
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

  async plan(request: PlanRequest): Promise<PlanSnapshot> {
    const { scratch, signal, cwd, onSecrets } = this.#setup
    const base = path.join(scratch, String(++this.#plans))
    const [file, place] = [`${base}.tfplan`, this.#placeOf(request, base)]
    const args = this.#args
    const transcript = new Transcript()
    const env = { ...lessCollection(this.#setup.env, this.#setup.planProcesses?.() ?? Infinity), ...place.env }
    await this.#runner.stream(args.plan(request, file), transcript, { ...place, env, providers: 'pool' })
    if (signal.aborted) throw interrupted()
    if (transcript.remote) throw remoteExecution()
    const locked = lockFailureIn(transcript.errors, this.identity.name)
    if (locked) throw new RunError(locked)
    return snapshotOf({
      request,
      file,
      transcript,
      place,
      reading: this.#reading(request.lookahead && place),
      root: cwd,
      engine: this.identity.name,
      args,
      runner: this.#runner,
      onSecrets,
    })
  }

  async apply(plan: PlanSnapshot, { abandon, pooled, ...listeners }: ApplyControl = {}): Promise<ApplyResult> {
    if (plan.request.lookahead) throw new Error('a plan that only looks ahead cannot be applied')
    const transcript = new Transcript(listeners)
    const providers = pooled ? 'pool' : undefined
    const options: RunOptions = { abandon, providers, relay: true, env: this.#args.applyEnvironment() }
    await this.#runner.stream(this.#args.apply(plan.file), transcript, options).catch((error: unknown) => {
      transcript.diagnostics.push({ severity: 'error', summary: messageOf(error), detail: '' })
    })
    const { diagnostics, errors } = transcript
    if (errors.length === 0) {
      // A warning may quote a secret that this apply made.
      if (transcript.warnsOfResources) await this.#stored()
      // A targeted apply skips instances that its plan lists.
      const isSkipped = (change: Change): boolean => plan.request.targets.length > 0 && transcript.skipped(change)
      return { completed: plan.changes.filter((change) => !isSkipped(change)), failed: [], diagnostics }
    }
    const stored = await this.#stored()
    const isDone = (change: Change): boolean => transcript.finished(change, stored)
    const failure = this.#saveFailure(transcript) ?? lockFailureIn(errors, this.identity.name)
    return { completed: plan.changes.filter(isDone), failed: [...transcript.failed], diagnostics, stored, failure }
  }

  async graph(): Promise<string> {
    return this.#runner.text(this.#args.graph(), 'plan-failed', this.#reading())
  }

  async state(afterInterrupt = false): Promise<StoredInstance[]> {
    const { instances, secrets } = await this.#runner.json(this.#args.statePull(), readStateJson, {
      ...this.#reading(),
      afterInterrupt,
    })
    this.#setup.onSecrets(secrets)
    return instances
  }

  outputs(): Promise<Record<string, unknown>> {
    return this.#runner.json(this.#args.output(), readOutputsJson)
  }

  async evaluate(expression: string): Promise<unknown> {
    // Marking first lets nonsensitive() take any value, and base64 keeps the console's own escaping out of the way.
    const input = `nonsensitive(sensitive(base64encode(jsonencode(${expression}))))\n`
    const { ok, stdout } = await this.#runner.run(this.#args.console(), { input })
    const encoded = /^"([\w+/=]+)"\r?$/m.exec(stdout)?.[1]
    return ok && encoded ? JSON.parse(Buffer.from(encoded, 'base64').toString()) : undefined
  }

  close(): Promise<void> {
    return this.#runner.close()
  }

  /** For a command that only reads. */
  #reading(place?: Place): RunOptions {
    return { ...place, env: { ...place?.env, ...lessCollection(this.#setup.env) }, providers: 'schemas' }
  }

  #placeOf({ files, env }: Pick<PlanRequest, 'files' | 'env'>, top: string): Place {
    if (!files) return { env }
    const { cwd, env: inherited } = this.#setup
    const directory = buildShadow(top, fs.realpathSync(cwd), files)
    return { directory, env: { ...shadowEnvironment(top, inherited), ...env } }
  }

  #stored(): Promise<ApplyResult['stored']> {
    return this.state(true).then(
      (instances) => new Map(instances.map((instance) => [instance.address, instance])),
      () => undefined,
    )
  }

  async applyScratch(files: ShadowFiles, env: Environment): Promise<Diagnostic[]> {
    const own = { ...lessCollection(this.#setup.env), TF_WORKSPACE: undefined, TF_ENCRYPTION: undefined, ...env }
    const place = this.#placeOf({ files, env: own }, path.join(this.#setup.scratch, String(++this.#plans)))
    const transcript = new Transcript()
    await this.#runner.stream(APPLY_SCRATCH, transcript, place)
    if (this.#setup.signal.aborted) throw interrupted()
    return transcript.errors
  }

  #saveFailure({ errors, stateDump }: Transcript): ApplyResult['failure'] {
    const { cwd, env } = this.#setup
    const unsaved = errors.filter(isSaveError)
    if (unsaved.length === 0) return undefined
    const written = unsaved.some(({ detail }) => /has been written to the file/.test(detail))
    const folders = [cwd, env.RUNNER_TEMP, env.HOME, os.tmpdir()].filter((folder) => folder !== undefined)
    const file = stateDump ? keepState(stateDump, folders) : written ? path.join(cwd, 'errored.tfstate') : undefined
    return unsavedState(unsaved, this.identity.name, file, stateDump)
  }
}
