import fs from 'node:fs'
import path from 'node:path'
import { tally } from '../model/change.ts'
import { changesOf, type Outcome, type Report } from '../model/report.ts'
import { variableName } from '../options/variables.ts'
import { NOTE_LIMIT } from '../report/comments/gitlab.ts'
import { summaryOf } from '../report/markdown.ts'
import { figuresOf } from '../report/outputs.ts'

/** What the merge request widget reads. */
function widget(report: Report): string {
  const { add, change, destroy } = tally(changesOf(report))
  return JSON.stringify({ create: add, update: change, delete: destroy })
}

const dotenv = (name: string, report: Report): string =>
  Object.entries(figuresOf(report))
    .filter(([, value]) => value !== '')
    .map(([key, value]) => `${variableName(name, key)}=${value}\n`)
    .join('')

export function writeArtifacts(base: string, name: string, outcome: Outcome): void {
  fs.mkdirSync(path.dirname(base), { recursive: true })
  fs.writeFileSync(`${base}.env`, dotenv(name, outcome.report))
  fs.writeFileSync(`${base}.md`, summaryOf(outcome, NOTE_LIMIT))
  // With no file the widget says that the report failed, where zeros would say "no changes".
  if (outcome.report.status !== 'failed') fs.writeFileSync(`${base}.widget.json`, widget(outcome.report))
}
