import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import * as core from '@actions/core'
import type { Outcome } from '../model/report.ts'
import type { Environment, Settings } from '../model/settings.ts'
import { readSettings } from '../options/settings.ts'
import { OptionValues } from '../options/values.ts'
import { commentOnPullRequest } from '../report/comments/github.ts'
import { markerFor } from '../report/comments/thread.ts'
import { logEvents } from '../report/console.ts'
import { claimFiles, isSameFile, SUMMARY_LIMIT, writeFiles } from '../report/files.ts'
import { type Log, reporting } from '../report/log.ts'
import { summaryOf } from '../report/markdown.ts'
import { outcomeOf } from '../report/outcome.ts'
import { figuresOf } from '../report/outputs.ts'
import { wantsColour } from '../report/terminal.ts'
import { execute } from '../run/execute.ts'
import { actionHost } from './host.ts'
import { actionInputs, checkInputs } from './inputs.ts'
import { githubLog } from './log.ts'

/** A job's outputs may take 1 MB together, counted in UTF-16. */
const OUTPUTS_LIMIT = 450_000

function setOutputs({ report, outputs }: Outcome, reportFile: string, log: Log): void {
  const json = JSON.stringify(outputs)
  const fits = json.length <= OUTPUTS_LIMIT
  if (!fits)
    log.warning({
      message:
        "The root module's outputs are too large for a step output, so `outputs` is empty. Read them with `output -json`.",
    })
  for (const [name, value] of Object.entries({ ...figuresOf(report), report: reportFile, outputs: fits ? json : '{}' }))
    core.setOutput(name, value)
}

/** The GitHub Action. Returns its exit code. */
export async function runAction(env: Environment): Promise<number> {
  const inputs = actionInputs(env)
  if (inputs.get('command')?.at(-1) === 'setup') return (await import('./setup.ts')).runSetup(inputs, env)
  const values = new OptionValues(inputs)
  const directory = path
    .relative(env.GITHUB_WORKSPACE || '.', values.text('working-directory') ?? '.')
    .replaceAll(path.sep, '/')
  const reportFile = path.resolve(
    values.text('report') ?? path.join(env.RUNNER_TEMP || os.tmpdir(), `report-${randomUUID()}.json`),
  )
  const { GITHUB_STEP_SUMMARY: jobSummary } = env
  const summary = values.text('summary')
  const files = { report: reportFile, summary: isSameFile(summary, jobSummary) ? undefined : summary }
  const log = githubLog(directory, wantsColour(env, true))
  let comments = false

  const checked = (): Settings => {
    comments = values.flag('comment')
    checkInputs(inputs, env)
    const settings = readSettings(inputs, process.cwd(), env)
    claimFiles(files, settings)
    return settings
  }
  const host = actionHost(env)
  const outcome = await outcomeOf((emit) => execute(checked, { ...host, emit }), logEvents(log, inputs))

  const [token = env.GITHUB_TOKEN] = values.list('github-token')
  const marker = markerFor([
    directory,
    values.list('workspace')[0] ?? env.TF_WORKSPACE ?? 'default',
    ...values.list('backend-config'),
  ])
  await writeFiles(files, outcome, log)
  await reporting(log, 'The outputs', () => setOutputs(outcome, reportFile, log))
  if (jobSummary)
    await reporting(log, 'The job summary', () => fs.appendFileSync(jobSummary, summaryOf(outcome, SUMMARY_LIMIT)))
  if (comments && token)
    await reporting(log, 'The pull request comment', () =>
      commentOnPullRequest(env, token, marker, (limit) => summaryOf(outcome, limit), log),
    )
  return outcome.report.failure ? 1 : 0
}
