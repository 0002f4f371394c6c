import { type ChildProcess, type ChildProcessByStdio, spawn } from 'node:child_process'
import { addAbortListener, once } from 'node:events'
import { createInterface } from 'node:readline'
import type { Readable, Writable } from 'node:stream'
import type { Environment } from '../model/settings.ts'

export interface ProcessOptions {
  cwd: string
  env: Environment
  signal: AbortSignal
  input?: string
  /** Receives stdout a line at a time, in place of collecting it. */
  onLine?: (line: string) => void
  /** Keeps the program's stdout open even if this process is killed. */
  relay?: boolean
  /** Interrupts the program twice, which the engine takes as "abandon work in flight". */
  abandon?: AbortSignal
  onSpawn?: (pid: number) => void
}

export interface ProcessResult {
  ok: boolean
  /** `exited with 1`, or `was ended by SIGKILL`. */
  ending: string
  stdout: string
  stderr: string
}

/** The longest output that is read whole. V8 holds no string above 512 MB. */
export const OUTPUT_LIMIT_MB = 480
const STDERR_LIMIT = 64 * 1024
const DRAIN_MS = 2000
/** After its first interrupt, the engine gets this long to save state before the second. */
const ABANDON_MS = 3000
const WINDOWS = process.platform === 'win32'

export class OutputTooLarge extends Error {}

/** Gathers a stream's text, until it has had more than `limit` characters. */
function gather(stream: Readable | null, limit: number): { text: string; cut: boolean } {
  const gathered = { text: '', cut: false }
  let length = 0
  stream?.setEncoding('utf8').on('data', (chunk: string) => {
    if (!gathered.cut) gathered.text += chunk
    length += chunk.length
    gathered.cut = length > limit
  })
  return gathered
}

/** Waits for a child to end. However many causes there are to stop it, it gets one interrupt, unless it is abandoned. */
async function ended(
  child: ChildProcess,
  { signal, abandon }: ProcessOptions,
): Promise<Pick<ProcessResult, 'ok' | 'ending'>> {
  // Windows has no graceful signal to send; the console's Ctrl-C reaches the engine by itself.
  const interrupt = (): void => void (WINDOWS || child.kill('SIGINT'))
  const listeners = [
    addAbortListener(abandon ? AbortSignal.any([signal, abandon]) : signal, interrupt),
    abandon && addAbortListener(abandon, () => setTimeout(interrupt, ABANDON_MS).unref()),
  ]
  // A process that the engine left behind may hold the pipes open for ever.
  child.on('exit', () => {
    setTimeout(() => setImmediate(() => [child.stdout?.destroy(), child.stderr?.destroy()]), DRAIN_MS).unref()
  })
  const [code, killer] = await once(child, 'close').finally(() => {
    for (const listener of listeners) listener?.[Symbol.dispose]()
  })
  return { ok: code === 0, ending: killer ? `was ended by ${killer}` : `exited with ${code}` }
}

/**
 * If this process is killed, a broken pipe would end the engine before it saves state, and a file in place of the pipe
 * would lose lines when the disk is full. So a small process of its own passes the output on, and outlives this one.
 */
const RELAY = `for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK']) process.on(name, () => {})
process.stdout.on('error', () => {})
process.stdin.on('data', (chunk) => process.stdout.write(chunk))`

const startRelay = (): ChildProcessByStdio<Writable, Readable, null> =>
  spawn(process.execPath, ['-e', RELAY], {
    stdio: ['pipe', 'pipe', 'ignore'],
    detached: true,
    windowsHide: true,
    env: {},
  })

/** Runs a program to its end, with no shell. */
export async function runProcess(
  file: string,
  args: readonly string[],
  options: ProcessOptions,
): Promise<ProcessResult> {
  const { cwd, env, input, onLine } = options
  const relay = options.relay ? startRelay() : undefined
  const relayEnded = relay && once(relay, 'close')
  try {
    // In a group of its own, the engine misses the terminal's Ctrl-C, which would be a second interrupt. On Windows it
    // shares this console, as that is the only way for a Ctrl-C to reach it.
    const child = spawn(file, args, { cwd, env, stdio: ['pipe', relay?.stdin ?? 'pipe', 'pipe'], detached: !WINDOWS })
    if (child.pid) options.onSpawn?.(child.pid)
    const output = relay?.stdout ?? child.stdout
    if (onLine && output) createInterface({ input: output }).on('line', onLine)
    const stdout = gather(onLine ? null : output, OUTPUT_LIMIT_MB * 1e6)
    const stderr = gather(child.stderr, STDERR_LIMIT)
    // A program that exits early closes its input; its exit code tells the story.
    child.stdin?.on('error', () => {}).end(input)
    const ending = await ended(child, options)
    if (stdout.cut) throw new OutputTooLarge()
    // Half a line may hold half a secret, which no mask would match.
    const errors = stderr.cut ? stderr.text.slice(0, stderr.text.lastIndexOf('\n') + 1) : stderr.text
    return { ...ending, stdout: stdout.text, stderr: errors }
  } finally {
    relay?.stdin.end()
    await relayEnded
  }
}
