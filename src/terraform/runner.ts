import type { Emit } from '../model/events.ts'
import type { FailureReason } from '../model/failure.ts'
import type { Environment } from '../model/settings.ts'
import { checkLength } from './arguments.ts'
import {
  commandError,
  diagnosticText,
  errorText,
  interrupted,
  lockError,
  pluginCrashed,
  remoteExecution,
  tooLarge,
} from './errors.ts'
import type { EngineIdentity } from './identity.ts'
import { OutputTooLarge, type ProcessOptions, type ProcessResult, runProcess } from './process.ts'
import { Transcript } from './stream.ts'

const SLOW_SECONDS = 60
const TAKE_THE_LOCK = ['plan', 'apply', 'console']

export interface RunnerSetup {
  program: string
  identity: EngineIdentity
  cwd: string
  env: Environment
  signal: AbortSignal
  /** Called now and again while a command that shows no progress of its own is running. */
  onSlow: (command: string, seconds: number) => void
}

type Plumbing = Pick<ProcessOptions, 'input' | 'onLine' | 'filter' | 'spool'>

/** Starts the engine, and turns the ways it can fail into failures of the run. */
export class Runner {
  readonly #setup: RunnerSetup
  readonly #started: Promise<unknown>[] = []
  #lockIsFree: Promise<unknown> = Promise.resolve()

  constructor(setup: RunnerSetup) {
    this.#setup = setup
  }

  /** Commands that take the state lock run in turn, so that a run never locks itself out. The rest start at once. */
  run(args: string[], plumbing: Plumbing = {}): Promise<ProcessResult> {
    const locks = TAKE_THE_LOCK.includes(args[0] ?? '')
    const result = locks ? this.#lockIsFree.then(() => this.#start(args, plumbing)) : this.#start(args, plumbing)
    const ended = result.then(
      () => {},
      () => {},
    )
    if (locks) this.#lockIsFree = ended
    this.#started.push(ended)
    return result
  }

  /** Waits for the commands that were started ahead of need. */
  async settle(): Promise<void> {
    await Promise.all(this.#started)
  }

  async text(args: string[], reason: FailureReason, filter?: Plumbing['filter']): Promise<string> {
    const { ok, stdout, stderr } = await this.run(args, { filter })
    if (ok) return stdout
    if (this.#setup.signal.aborted) throw interrupted()
    throw lockError(stderr, this.#setup.identity.name) ?? commandError(reason, this.#nameOf(args), stderr)
  }

  async json<T>(args: string[], read: (json: unknown) => T | undefined, filter?: Plumbing['filter']): Promise<T> {
    const text = await this.text(args, 'plan-failed', filter)
    let result: T | undefined
    try {
      result = read(JSON.parse(text.trim() || '{}'))
    } catch {
      // The parser's own message quotes the text, which holds secrets.
    }
    if (result === undefined) throw new Error(`${this.#nameOf(args)} printed JSON of an unknown form`)
    return result
  }

  /** Runs a command that prints the machine-readable stream. If it fails, the transcript holds at least one error. */
  async stream(args: string[], { emit, spool }: { emit?: Emit; spool?: string } = {}): Promise<Transcript> {
    const transcript = new Transcript()
    const onLine = (line: string): void => {
      const event = transcript.read(line)
      if (event) emit?.(event)
    }
    const { ok, stderr } = await this.run(args, { onLine, spool })
    if (transcript.remote) throw remoteExecution()
    if (!ok && pluginCrashed(stderr))
      transcript.diagnostics.push({ severity: 'error', summary: 'A plugin crashed', detail: '' })
    if (!ok && transcript.errors.length === 0)
      transcript.diagnostics.push({
        severity: 'error',
        summary: `${this.#nameOf(args)} failed`,
        detail: errorText(stderr),
      })
    const locked = lockError(transcript.errors.map(diagnosticText).join('\n'), this.#setup.identity.name)
    if (locked && !this.#setup.signal.aborted) throw locked
    return transcript
  }

  #nameOf([command]: string[]): string {
    return `${this.#setup.identity.name} ${command}`
  }

  async #start(args: string[], plumbing: Plumbing): Promise<ProcessResult> {
    const { program, cwd, env, signal, onSlow } = this.#setup
    if (signal.aborted) throw interrupted()
    checkLength([program, ...args], process.platform)
    const [command = ''] = args
    let beats = 0
    const beat = (): void => onSlow(command, ++beats * SLOW_SECONDS)
    const heartbeat = command === 'apply' ? undefined : setInterval(beat, SLOW_SECONDS * 1000)
    try {
      return await runProcess(program, args, { cwd, env, signal, ...plumbing })
    } catch (error) {
      throw error instanceof OutputTooLarge ? tooLarge(this.#nameOf(args)) : error
    } finally {
      clearInterval(heartbeat)
    }
  }
}
