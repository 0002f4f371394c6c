import { spawn } from 'node:child_process'
import { once } from 'node:events'
import os from 'node:os'
import { createInterface } from 'node:readline'
import { isatty } from 'node:tty'
import { invalidInput, messageOf } from '../model/failure.ts'
import type { Environment } from '../model/settings.ts'

const SIGNALS = ['SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const
const WINDOWS = process.platform === 'win32'

/** From Node 22.15, and not on Windows. */
const { execve } = process as { execve?: (file: string, args: string[], env: Environment) => never }

/**
 * The engine takes a second signal as "abandon work in flight", so it must get each one once. At a terminal it shares
 * this process group, for its prompts, and hears the keyboard by itself. Otherwise it has a group of its own.
 */
export async function runAsChild(
  program: string,
  args: readonly string[],
  env: Environment,
  listeners: Partial<Record<'stdout' | 'stderr', (line: string) => void>> = {},
): Promise<number> {
  const sharesSignals = WINDOWS || isatty(0)
  const streams = ['stdout', 'stderr'] as const
  const outputs = streams.map((name) => (listeners[name] ? 'pipe' : 'inherit'))
  const child = spawn(program, args, { env, stdio: ['inherit', ...outputs], detached: !sharesSignals })
  for (const name of streams) {
    const [input, onLine] = [child[name], listeners[name]]
    if (!input || !onLine) continue
    // If the reader goes away, the engine must still get to clean up.
    process[name].on('error', () => {})
    input.on('data', (bytes: Buffer) => process[name].write(bytes))
    createInterface({ input }).on('line', onLine)
  }
  const pass = (signal: NodeJS.Signals): void => {
    if (!sharesSignals || (!WINDOWS && signal === 'SIGTERM')) child.kill(signal)
  }
  for (const signal of SIGNALS) process.on(signal, pass)
  const [code, signal] = (await once(child, 'close').catch((error: unknown) => {
    throw invalidInput(`${program} could not be started: ${messageOf(error)}`)
  })) as [number, null] | [null, NodeJS.Signals]
  if (!signal) return code
  process.removeAllListeners(signal).kill(process.pid, signal)
  // Node ignores some signals, such as SIGPIPE.
  return 128 + os.constants.signals[signal]
}

/** Runs a program in place of this one: with its input, output, signals and exit code. */
export function replaceProcess(program: string, args: readonly string[], env: Environment): Promise<number> {
  if (execve && !WINDOWS) execve(program, [program, ...args], env)
  return runAsChild(program, args, env)
}
