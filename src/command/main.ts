import path from 'node:path'
import { createInterface } from 'node:readline/promises'
import { invalidInput } from '../model/failure.ts'
import type { Settings } from '../model/settings.ts'
import { VERSION } from '../model/version.ts'
import { readFlags } from '../options/flags.ts'
import { helpText } from '../options/help.ts'
import { readSettings } from '../options/settings.ts'
import { OptionValues } from '../options/values.ts'
import { logEvents } from '../report/console.ts'
import { checkWritable, writeReport } from '../report/json.ts'
import { reporting } from '../report/log.ts'
import { plainLog, wantsColour } from '../report/terminal.ts'
import { execute } from '../run/execute.ts'
import { type Host, interruptSignal } from '../run/host.ts'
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
  const reportFile = values.text('report')
  const log = plainLog(
    wantsColour(env, stdout.isTTY),
    (text) => stdout.write(text),
    (text) => stderr.write(text),
  )
  const signal = interruptSignal()
  const host: Host = {
    env,
    signal,
    emit: logEvents(log),
    toolCache: folderCache(env),
    installsEngine: false,
    wantsOutputs: false,
  }

  const checked = (): Settings => {
    if (problem) throw invalidInput(problem)
    const settings = readSettings(options, process.cwd(), env)
    if (settings.command !== 'plan' && !values.flag('auto-approve')) {
      if (!stdin.isTTY)
        throw invalidInput(
          `There is no terminal to ask before each phase. Pass --auto-approve to ${settings.command} without asking.`,
        )
      host.confirm = (question) => ask(question, signal)
    }
    if (reportFile) checkWritable(path.resolve(reportFile))
    return settings
  }
  const { report } = await execute(checked, host)
  if (reportFile) await reporting(log, 'The report', () => writeReport(reportFile, report))
  return report.failure ? 1 : 0
}
