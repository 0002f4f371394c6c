import fs from 'node:fs'
import path from 'node:path'
import type { Environment, Settings } from '../model/settings.ts'
import { readInputs } from '../options/inputs.ts'
import { readSettings } from '../options/settings.ts'
import { OptionValues } from '../options/values.ts'
import { variableName } from '../options/variables.ts'
import { noteOnMergeRequest } from '../report/comments/gitlab.ts'
import { logEvents } from '../report/console.ts'
import { claimFiles, writeFiles } from '../report/files.ts'
import { reporting } from '../report/log.ts'
import { summaryOf } from '../report/markdown.ts'
import { outcomeOf } from '../report/outcome.ts'
import { wantsColour } from '../report/terminal.ts'
import { execute } from '../run/execute.ts'
import { declaredBackend } from '../setup/backend-settings.ts'
import { type Host, interruptSignal } from '../setup/host.ts'
import { folderCache } from '../terraform/install/cache.ts'
import { writeArtifacts } from './artifacts.ts'
import { gitlabLog } from './log.ts'
import { artifactBase } from './names.ts'
import { managedState } from './state.ts'

/** One job of the GitLab component. Returns its exit code. */
export async function runJob(command: string, env: Environment): Promise<number> {
  const inputs = new Map(readInputs('gitlab', (option) => env[variableName('input', option)])).set('command', [command])
  const values = new OptionValues(inputs)
  const name = values.text('name') ?? ''
  // A before_script may have changed directory. gitlab-ci-local may name one that does not exist.
  const checkout = env.CI_PROJECT_DIR && fs.existsSync(env.CI_PROJECT_DIR) ? env.CI_PROJECT_DIR : process.cwd()
  const base = (job: string): string => path.resolve(checkout, artifactBase(name, job))
  if (command === 'apply') inputs.set('reviewed', [`${base('plan')}.json`])

  const log = gitlabLog(wantsColour(env, true), (text) => process.stdout.write(text))
  const summary = values.text('summary')
  const files = { report: `${base(command)}.json`, summary: summary && path.resolve(checkout, summary) }
  let comments = false
  const checked = async (host: Host): Promise<Settings> => {
    comments = values.flag('comment')
    const settings = readSettings(inputs, checkout, env)
    claimFiles(files, settings)
    const backend = await declaredBackend(settings)
    const state =
      backend?.type === 'http' ? managedState(backend.setting('address'), values.text('state-name') ?? name, env) : {}
    if (state.TF_HTTP_ADDRESS) log.line(`GitLab-managed state: ${state.TF_HTTP_ADDRESS.split('/').at(-1)}`)
    host.env = { ...env, ...state }
    return settings
  }
  const outcome = await outcomeOf(
    (emit) => {
      const signal = interruptSignal()
      const host: Host = { env, signal, emit, toolCache: folderCache(env), installsEngine: true, wantsOutputs: false }
      return execute(() => checked(host), host)
    },
    logEvents(log, inputs),
  )

  await writeFiles(files, outcome, log)
  await reporting(log, 'The artifacts', () => writeArtifacts(base(command), name, outcome))
  if (comments)
    await reporting(log, 'The merge request note', () =>
      noteOnMergeRequest(env, name, (limit) => summaryOf(outcome, limit)),
    )
  return outcome.report.failure ? 1 : 0
}
