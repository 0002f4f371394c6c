import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import type { Readable } from 'node:stream'
import type { Environment } from '../model/settings.ts'
import { openSpool } from './spool.ts'

export interface ProcessOptions {
  cwd: string
  env: Environment
  signal: AbortSignal
  input?: string
  /** Receives stdout a line at a time, in place of collecting it. */
  onLine?: (line: string) => void
  /** A new file for those lines to pass through, in place of a pipe. */
  spool?: string
  /** Says what to collect of each piece of stdout. */
  filter?: (chunk: string) => string
}

export interface ProcessResult {
  ok: boolean
  stdout: string
  stderr: string
}

/** The longest output that is read whole. V8 holds no string above 512 MB. */
export const OUTPUT_LIMIT_MB = 480
const STDERR_LIMIT = 64 * 1024
const DRAIN_MS = 2000
const WINDOWS = process.platform === 'win32'

export class OutputTooLarge extends Error {}

/** Gathers a stream's text, until it has had more than `limit` characters. */
function gather(
  stream: Readable | null,
  limit: number,
  filter?: ProcessOptions['filter'],
): { text: string; cut: boolean } {
  const gathered = { text: '', cut: false }
  let length = 0
  stream?.setEncoding('utf8').on('data', (chunk: string) => {
    if (!gathered.cut) gathered.text += filter?.(chunk) ?? chunk
    length += chunk.length
    gathered.cut = length > limit
  })
  return gathered
}

/** Whether a child ends well. Aborting sends it one interrupt, and still waits for it. */
async function succeeds(child: ChildProcess, signal: AbortSignal): Promise<boolean> {
  // Windows has no graceful signal to send; the console's Ctrl-C reaches the engine by itself.
  const interrupt = (): void => void (WINDOWS || child.kill('SIGINT'))
  signal.addEventListener('abort', interrupt, { once: true })
  // A process that the engine left behind may hold the pipes open for ever.
  child.on('exit', () => {
    setTimeout(() => setImmediate(() => [child.stdout?.destroy(), child.stderr?.destroy()]), DRAIN_MS).unref()
  })
  const [code] = await once(child, 'close').finally(() => signal.removeEventListener('abort', interrupt))
  return code === 0
}

/** Runs a program to its end, with no shell. */
export async function runProcess(
  file: string,
  args: readonly string[],
  options: ProcessOptions,
): Promise<ProcessResult> {
  const { cwd, env, signal, input, onLine, filter } = options
  const spool = onLine && options.spool ? openSpool(options.spool, onLine) : undefined
  try {
    // In a group of its own, the engine misses the terminal's Ctrl-C. It treats a second signal as "abandon work in
    // flight".
    const child = spawn(file, args, {
      cwd,
      env,
      stdio: ['pipe', spool?.descriptor ?? 'pipe', 'pipe'],
      detached: !WINDOWS,
      windowsHide: true,
    })
    if (onLine && child.stdout) createInterface({ input: child.stdout }).on('line', onLine)
    const stdout = gather(onLine ? null : child.stdout, OUTPUT_LIMIT_MB * 1e6, filter)
    const stderr = gather(child.stderr, STDERR_LIMIT)
    // A program that exits early closes its input; its exit code tells the story.
    child.stdin?.on('error', () => {}).end(input)
    const ok = await succeeds(child, signal)
    if (stdout.cut) throw new OutputTooLarge()
    return { ok, stdout: stdout.text, stderr: stderr.text }
  } finally {
    spool?.close()
  }
}
