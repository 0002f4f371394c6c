import fs from 'node:fs'
import { isOn } from '../terraform/flags.ts'
import type { CommandLine } from './command-line.ts'
import { checkCommandLine } from './request.ts'
import { parseSavedPlan } from './saved-plan.ts'

/** `show` of this program's own file. It needs no engine. Returns the exit code. */
export function showSavedPlan(line: CommandLine, file: string): number {
  checkCommandLine(line)
  const { report, text, json } = parseSavedPlan(fs.readFileSync(file, 'utf8'), file)
  const asJson = isOn(line, 'json')
  if (asJson && report.preview?.complete === false)
    process.stderr.write(
      'Warning: This plan is not complete: it lacks the resources that cannot be seen until a phase is applied. Without -json, show lists them.\n',
    )
  // A reader such as `head` may leave early.
  process.stdout.on('error', () => {}).write(asJson ? json : text)
  return 0
}
