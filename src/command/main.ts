import { createInterface } from 'node:readline/promises'
import { invalidInput } from '../model/failure.ts'
import type { Settings } from '../model/settings.ts'
import { VERSION } from '../model/version.ts'
import { readFlags } from '../options/flags.ts'
import { helpText } from '../options/help.ts'
import { readSettings } from '../options/settings.ts'
import { OptionValues } from '../options/values.ts'
import { logEvents } from '../report/console.ts'
import { claimFiles, writeFiles } from '../report/files.ts'
import { outcomeOf } from '../report/outcome.ts'
import { plainLog, wantsColour } from '../report/terminal.ts'
import { execute } from '../run/execute.ts'
import { type Host, interruptSignal } from '../setup/host.ts'
import { folderCache } from '../terraform/install/cache.ts'

/** Anything but "yes" is no, as with the engine; so are Ctrl-C and the end of input. */
async function ask(question: string, signal: AbortSignal): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout, terminal: false })
  const closed = new Promise<string>((resolve) => terminal.once('close', () => resolve('')))
  const answer = await Promise.race([
    terminal.question(`${question} Only "yes" goes on: `, { signal }).catch(() => ''),
    closed,
  ])
  terminal.close()
  return answer.trim() === 'yes'
}

/** The `tf-crd-apply` command. Returns its exit code. */
export async function runCommand(argv: readonly string[]): Promise<number> {
  const { env, stdin, stdout, stderr } = process
  const asked = (pattern: RegExp): boolean => argv.some((word) => pattern.test(word))
  if (asked(/^(--?help|-h)$/) || asked(/^--?version$/)) {
    stdout.write(`${asked(/^--?version$/) ? VERSION : helpText()}\n`)
    return 0
  }

  const { options, problem } = readFlags(argv)
  const values = new OptionValues(options)
  const files = { report: values.text('report'), summary: values.text('summary') }
  const log = plainLog(
    wantsColour(env, stdout.isTTY),
    (text) => stdout.write(text),
    (text) => stderr.write(text),
  )
  const signal = interruptSignal()
  let detailed = false

  const checked = (host: Host): Settings => {
    if (problem) throw invalidInput(problem)
    const settings = readSettings(options, process.cwd(), env)
    detailed = values.flag('detailed-exitcode')
    if (detailed && settings.command !== 'plan') throw invalidInput('detailed-exitcode: this option is for plan.')
    if (settings.command !== 'plan' && !values.flag('auto-approve')) {
      if (!stdin.isTTY)
        throw invalidInput(
          `There is no terminal to ask before each phase. Pass --auto-approve to ${settings.command} without asking.`,
        )
      host.confirm = (question) => ask(question, signal)
    }
    claimFiles(files, settings)
    return settings
  }
  const outcome = await outcomeOf(
    (emit) => {
      const host: Host = { env, signal, emit, toolCache: folderCache(env), installsEngine: false, wantsOutputs: false }
      return execute(() => checked(host), host)
    },
    logEvents(log, options),
  )
  await writeFiles(files, outcome, log)
  if (outcome.report.failure) return 1
  return detailed && outcome.report.status === 'planned' ? 2 : 0
}
