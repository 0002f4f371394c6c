import fs from 'node:fs'
import path from 'node:path'
import { invalidInput } from '../model/failure.ts'
import { textAt } from '../model/instance.ts'
import type { Outcome } from '../model/report.ts'
import type { Settings } from '../model/settings.ts'
import { type Log, reporting } from './log.ts'
import { summaryOf } from './markdown.ts'
import { failedOutcome } from './outcome.ts'

/** Where a run is to leave its JSON report and its Markdown summary, by the name of the option. */
export interface ResultFiles {
  report?: string
  summary?: string
}

/** GitHub drops a larger job summary whole, and other systems take about as much. */
export const SUMMARY_LIMIT = 1024 * 1024 - 1024

const FORMATS = {
  report: ({ report }: Outcome): string => `${JSON.stringify(report, null, 2)}\n`,
  summary: (outcome: Outcome): string => summaryOf(outcome, SUMMARY_LIMIT),
} as const

const NAMES = ['report', 'summary'] as const

const realPath = (file: string): string => (fs.existsSync(file) ? fs.realpathSync(file) : path.resolve(file))

export const isSameFile = (a: string | undefined, b: string | undefined): boolean =>
  Boolean(a && b && realPath(a) === realPath(b))

/**
 * Finds out before a run, not after it, that its results would be lost. Until the run ends the files say that it was
 * interrupted, so that a killed run leaves neither an empty file nor the success of an earlier one.
 */
export function claimFiles(files: ResultFiles, { command, destroy, reviewed, planJson }: Settings): void {
  const others = { report: files.report, reviewed, 'plan-json': planJson }
  const clash = Object.entries(others).find(([, file]) => isSameFile(file, files.summary))
  if (clash) {
    // Or the account of this very failure would be written over that file.
    files.summary = undefined
    throw invalidInput(`summary: ${clash[0]} names the same file.`)
  }
  const killed = failedOutcome({
    reason: 'interrupted',
    message: 'The run did not reach its end. Its log says what was changed.',
  })
  Object.assign(killed.report, { command, destroy })
  for (const name of NAMES) {
    const file = files[name]
    if (!file) continue
    try {
      fs.mkdirSync(path.dirname(file), { recursive: true })
      fs.appendFileSync(file, '')
      if (fs.lstatSync(file).isFile() && !isSameFile(file, reviewed)) fs.writeFileSync(file, FORMATS[name](killed))
    } catch (error) {
      throw invalidInput(`${name}: ${file} cannot be written (${textAt(error, 'code')}).`)
    }
  }
}

export async function writeFiles(files: ResultFiles, outcome: Outcome, log: Log): Promise<void> {
  for (const name of NAMES) {
    const file = files[name]
    if (!file) continue
    await reporting(log, `The ${name}`, () => {
      fs.mkdirSync(path.dirname(file), { recursive: true })
      fs.writeFileSync(file, FORMATS[name](outcome))
    })
  }
}
