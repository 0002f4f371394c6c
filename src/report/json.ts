import fs from 'node:fs'
import path from 'node:path'
import { tally } from '../model/change.ts'
import { invalidInput } from '../model/failure.ts'
import { textAt } from '../model/instance.ts'
import { changesOf, type Report } from '../model/report.ts'

/** Finds out before a run, not after it, that its report would be lost. An existing file is left as it is. */
export function checkWritable(file: string): void {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true })
    fs.appendFileSync(file, '')
  } catch (error) {
    throw invalidInput(`report: ${file} cannot be written (${textAt(error, 'code')}).`)
  }
}

export function writeReport(file: string, report: Report): void {
  fs.mkdirSync(path.dirname(file), { recursive: true })
  fs.writeFileSync(file, `${JSON.stringify(report, null, 2)}\n`)
}

/** The figures that both platforms hand to later steps. */
export const figuresOf = (report: Report): Record<string, string | number> => ({
  status: report.status,
  phases: report.phases.length,
  ...tally(changesOf(report)),
  'failure-reason': report.failure?.reason ?? '',
})
