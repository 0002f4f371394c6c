import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import type { Environment } from '../model/settings.ts'

export interface ProcessOptions {
  cwd: string
  env: Environment
  signal: AbortSignal
  input?: string
  /** Receives stdout a line at a time, in place of collecting it. */
  onLine?: (line: string) => void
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

export class OutputTooLarge extends Error {}

/** Runs a program to its end, with no shell. Aborting sends it one interrupt, and still waits for it. */
export function runProcess(file: string, args: readonly string[], options: ProcessOptions): Promise<ProcessResult> {
  const { cwd, env, signal, input, onLine, filter } = options
  const windows = process.platform === 'win32'
  return new Promise((resolve, reject) => {
    // In a group of its own, the engine misses the terminal's Ctrl-C. It treats a second signal as "abandon work in
    // flight".
    const child = spawn(file, args, { cwd, env, detached: !windows, windowsHide: true })
    // Windows has no graceful signal to send; the console's Ctrl-C reaches the engine by itself.
    const interrupt = (): void => void (windows || child.kill('SIGINT'))
    signal.addEventListener('abort', interrupt, { once: true })

    let stdout = ''
    let stderr = ''
    let length = 0
    const tooLarge = (): boolean => length > OUTPUT_LIMIT_MB * 1e6
    child.stdout.setEncoding('utf8')
    if (onLine) createInterface({ input: child.stdout }).on('line', onLine)
    else
      child.stdout.on('data', (text: string) => {
        length += text.length
        stdout = tooLarge() ? '' : stdout + (filter?.(text) ?? text)
      })
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      if (stderr.length < STDERR_LIMIT) stderr += text
    })
    // A program that exits early closes its input; its exit code tells the story.
    child.stdin.on('error', () => {}).end(input)

    child.on('error', reject)
    // A process that the engine left behind may hold the pipes open for ever.
    child.on('exit', () => {
      setTimeout(() => setImmediate(() => [child.stdout.destroy(), child.stderr.destroy()]), DRAIN_MS).unref()
    })
    child.on('close', (code) => {
      signal.removeEventListener('abort', interrupt)
      if (tooLarge()) reject(new OutputTooLarge())
      else resolve({ ok: code === 0, stdout, stderr })
    })
  })
}
