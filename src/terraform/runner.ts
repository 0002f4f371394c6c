import { setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { type FailureReason, RunError } from '../model/failure.ts'
import type { Environment } from '../model/settings.ts'
import { duration } from '../model/text.ts'
import { checkLength, waitsForLock } from './arguments.ts'
import {
  commandError,
  errorText,
  interrupted,
  lockFailure,
  metNamelessLock,
  pluginCrashed,
  tooLarge,
} from './errors.ts'
import type { EngineIdentity } from './identity.ts'
import { type ProviderProxy, type Site, startPool, startSchemaCache } from './pool/pool.ts'
import { OutputTooLarge, type ProcessOptions, type ProcessResult, runProcess } from './process.ts'
import type { Transcript } from './stream.ts'

const SLOW_SECONDS = 60
const LOCK_TRIES = 5
const LOCK_PAUSE_MS = 500

export interface RunnerSetup {
  program: string
  identity: EngineIdentity
  cwd: string
  env: Environment
  signal: AbortSignal
  /** What the user calls each private file, for the engine's errors. */
  fileNames?: ReadonlyMap<string, string>
  /** Called now and again while a command that shows no progress of its own is running. */
  onSlow: (command: string, seconds: number) => void
  onDebug: (text: string) => void
  /** The most copies of the kubernetes provider for one configuration of it. */
  poolSize?: () => Promise<number>
  /** Hears each plan and state that is read, whole. */
  onJson?: (json: unknown) => void
}

/** Where a command runs, if not as the others do. */
export interface Place {
  directory?: string
  env?: Environment
}

export interface RunOptions extends Place, Pick<ProcessOptions, 'input' | 'onLine' | 'relay' | 'abandon'> {
  /** It runs even though the run was interrupted, to tell what was done. */
  afterInterrupt?: boolean
  /** What may stand in for the providers that the engine would start: a pool, or for a command that only reads, their schemas. */
  providers?: 'pool' | 'schemas'
}

const takesLock = ([command = '', ...flags]: readonly string[]): boolean =>
  command === 'console' || (['plan', 'apply'].includes(command) && !flags.includes('-lock=false'))

/** Starts the engine, and turns the ways it can fail into failures of the run. */
export class Runner {
  readonly #setup: RunnerSetup
  readonly #started: Promise<unknown>[] = []
  readonly #closed = new AbortController()
  #lockIsFree: Promise<unknown> = Promise.resolve()
  #lockHolders = 0
  #schemaCache?: Promise<ProviderProxy | undefined>

  constructor(setup: RunnerSetup) {
    this.#setup = setup
    setMaxListeners(0, this.#closed.signal)
  }

  /** Commands that take the state lock run in turn, so that a run never locks itself out. The rest start at once. */
  run(args: string[], options: RunOptions = {}): Promise<ProcessResult> {
    const result = takesLock(args) ? this.#inTurn(args, options) : this.#beside(args, options)
    this.#started.push(result.then(ignore, ignore))
    return result
  }

  async close(): Promise<void> {
    this.#closed.abort()
    await Promise.all(this.#started)
    await (await this.#schemaCache)?.close()
  }

  async text(args: string[], reason: FailureReason, options?: RunOptions): Promise<string> {
    const { ok, stdout, stderr } = await this.run(args, options)
    if (ok) return stdout
    if (this.#setup.signal.aborted) throw interrupted()
    const locked = lockFailure(errorText(stderr), this.#setup.identity.name)
    throw locked ? new RunError(locked) : commandError(reason, this.#nameOf(args), stderr)
  }

  async json<T>(args: string[], read: (json: unknown) => T | undefined, options?: RunOptions): Promise<T> {
    const text = await this.text(args, 'plan-failed', options)
    let json: unknown
    try {
      json = JSON.parse(text.trim() || '{}')
    } catch {
      // The parser's own message quotes the text, which holds secrets.
    }
    this.#setup.onJson?.(json)
    const result = read(json)
    if (result === undefined) throw new Error(`${this.#nameOf(args)} printed JSON of an unknown form`)
    return result
  }

  /** Runs a command that prints the machine-readable stream. If it fails, the transcript holds at least one error. */
  async stream(args: string[], transcript: Transcript, options: RunOptions, tries = LOCK_TRIES): Promise<void> {
    const { ok, stderr, ending } = await this.run(args, { ...options, onLine: (line) => transcript.read(line) })
    const { diagnostics } = transcript
    for (const each of diagnostics) {
      each.detail = this.#named(each.detail)
      if (each.location) each.location.file = this.#named(each.location.file)
    }
    if (ok) return
    if (tries > 1 && waitsForLock(args) && metNamelessLock(diagnostics)) {
      // The lock comes first, so the engine has done nothing yet.
      diagnostics.length = 0
      await sleep(LOCK_PAUSE_MS)
      return this.stream(args, transcript, options, tries - 1)
    }
    if (pluginCrashed(stderr)) diagnostics.push({ severity: 'error', summary: 'A plugin crashed', detail: '' })
    if (transcript.errors.length === 0)
      diagnostics.push({ severity: 'error', summary: `${this.#nameOf(args)} ${ending}`, detail: errorText(stderr) })
  }

  #named(text: string): string {
    return [...(this.#setup.fileNames ?? [])].reduce((named, [file, name]) => named.split(file).join(name), text)
  }

  #nameOf([command]: string[]): string {
    return `${this.#setup.identity.name} ${command}`
  }

  #inTurn(args: string[], options: RunOptions): Promise<ProcessResult> {
    this.#lockHolders++
    const result = this.#lockIsFree.then(() => this.#start(args, options)).finally(() => this.#lockHolders--)
    this.#lockIsFree = result.then(ignore, ignore)
    return result
  }

  /** Windows' file locks and some backends refuse a read while the lock is held, so it gets a second try alone. */
  async #beside(args: string[], options: RunOptions): Promise<ProcessResult> {
    const [overlapped, queue] = [this.#lockHolders > 0, this.#lockIsFree]
    const result = await this.#start(args, options)
    const clashed = !result.ok && !options.onLine && (overlapped || queue !== this.#lockIsFree)
    return clashed && /lock/i.test(result.stderr) ? this.#inTurn(args, options) : result
  }

  async #proxyFor(providers: RunOptions['providers'], site: Site): Promise<ProviderProxy | undefined> {
    const { cwd, env, poolSize } = this.#setup
    const mostProcesses = (providers && (await poolSize?.())) || 1
    if (mostProcesses === 1) return undefined
    const pool = providers === 'pool' ? await startPool(site, mostProcesses) : undefined
    // Nearly every plan is read next.
    this.#schemaCache ??= startSchemaCache({ ...site, directory: cwd, env })
    return providers === 'pool' ? pool : this.#schemaCache
  }

  async #start(
    args: string[],
    { directory, afterInterrupt, providers, ...options }: RunOptions,
  ): Promise<ProcessResult> {
    const { program, identity, cwd, signal: interrupt, onSlow, onDebug } = this.#setup
    const signal = AbortSignal.any([this.#closed.signal, ...(afterInterrupt ? [] : [interrupt])])
    if (signal.aborted) throw interrupted()
    // With -chdir, path.cwd is still the root module.
    const words = directory ? [`-chdir=${directory}`, ...args] : args
    checkLength([program, ...words], process.platform)
    const [command = ''] = args
    const env = { ...this.#setup.env, ...options.env }
    const proxy = await this.#proxyFor(providers, { directory: directory ?? cwd, env, onDebug })
    let beats = 0
    const beat = (): void => onSlow(command, ++beats * SLOW_SECONDS)
    const heartbeat = command === 'apply' ? undefined : setInterval(beat, SLOW_SECONDS * 1000)
    const startedAt = performance.now()
    onDebug(`${identity.name} ${words.join(' ')}`)
    try {
      const attached = { env: { ...env, ...proxy?.env }, onSpawn: providers === 'pool' ? proxy?.follow : undefined }
      const result = await runProcess(program, words, { ...options, ...attached, cwd, signal })
      onDebug(`${this.#nameOf(args)} ${result.ending} after ${duration((performance.now() - startedAt) / 1000)}`)
      return { ...result, stderr: this.#named(result.stderr) }
    } catch (error) {
      throw error instanceof OutputTooLarge ? tooLarge(this.#nameOf(args)) : error
    } finally {
      clearInterval(heartbeat)
      if (providers === 'pool') await proxy?.close()
    }
  }
}

function ignore(): void {}
