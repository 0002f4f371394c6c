// A run as one unit among many, as Terragrunt starts them. All add to one job summary, `summary` file and comment.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { uniqueBy } from '../model/collections.ts'
import { type Outcome, unitOf } from '../model/report.ts'
import type { Environment } from '../model/settings.ts'
import type { RawOptions } from '../options/table.ts'
import { OptionValues } from '../options/values.ts'
import { variableName } from '../options/variables.ts'
import { commentOnPullRequest } from '../report/comments/github.ts'
import { noteOnMergeRequest } from '../report/comments/gitlab.ts'
import { markerFor, type Render } from '../report/comments/thread.ts'
import { SUMMARY_LIMIT } from '../report/files.ts'
import { type Log, reporting } from '../report/log.ts'
import { bareUnit, overviewOf, type Unit, unitOutcome } from '../report/overview.ts'
import { plainLog } from '../report/terminal.ts'
import { placeOf } from '../setup/subject.ts'
import { currentWorkspace } from '../terraform/workspace.ts'
import { type Entry, UnitStore } from './unit-store.ts'

const [START, END] = ['<!-- tf-crd-apply units -->\n', '<!-- /tf-crd-apply units -->\n']
const PER_UNIT = ['report', 'reviewed', 'plan-json']

const optionIn = (env: Environment, name: string): string | undefined =>
  env[variableName('input', name)]?.trim() || undefined

const isTerragrunt = (directory: string): boolean =>
  unitOf(directory.replaceAll(path.sep, '/')) !== directory.replaceAll(path.sep, '/') ||
  fs.existsSync(path.join(directory, 'terragrunt.hcl'))

/** The unit's folder from the top of the checkout, such as `live/eu/ingress`. */
const nameOf = async (directory: string, env: Environment): Promise<string> =>
  unitOf((await placeOf(directory, env)).directory)

/** A file option that ends in a slash names a folder, with a file for each unit. */
export async function forUnit(options: RawOptions, directory: string, env: Environment): Promise<RawOptions> {
  const own = new Map(options)
  for (const name of PER_UNIT) {
    const [folder] = options.get(name) ?? []
    if (folder?.endsWith('/')) own.set(name, [path.join(folder, await nameOf(directory, env), 'unit.json')])
  }
  return own
}

/** A folder that lasts as long as the CI job. */
function jobFolder(env: Environment): string | undefined {
  if (env.GITHUB_STEP_SUMMARY || env.GITHUB_ACTIONS) {
    const job = [env.GITHUB_RUN_ID, env.GITHUB_RUN_ATTEMPT, env.GITHUB_JOB].join('-')
    return path.join(env.RUNNER_TEMP || os.tmpdir(), `tf-crd-apply-units-${job}`)
  }
  const job = env.CI_JOB_ID ?? ''
  return env.GITLAB_CI || env.CI_API_V4_URL
    ? path.join(env.CI_PROJECT_DIR || os.tmpdir(), '.tf-crd-apply', `units-${job}`)
    : undefined
}

/** Other commands of the step may write to the job summary too, and their text stays. */
function rewrite(file: string, render: Render): void {
  const old = fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : ''
  const before = old.includes(START) ? old.slice(0, old.indexOf(START)) : old
  const after = old.includes(END) ? old.slice(old.lastIndexOf(END) + END.length) : ''
  const room = SUMMARY_LIMIT - Buffer.byteLength(before + START + END + after) - 1
  fs.mkdirSync(path.dirname(file), { recursive: true })
  fs.writeFileSync(file, `${before}${START}${render(room)}\n${END}${after}`)
}

const latestOf = (entries: readonly Entry[]): Render => {
  const units = uniqueBy(entries, ({ unit }) => unit.name).map(({ unit }) => unit)
  return (limitBytes) => overviewOf(units, limitBytes)
}

export class UnitRun {
  /** Whether `summary` names the overview, and not a file of this unit alone. */
  readonly sharesSummary: boolean
  readonly #folder: string | undefined
  readonly #files: string[]
  readonly #directory: string
  readonly #env: Environment
  readonly #comments: boolean

  constructor(directory: string, env: Environment) {
    const summary = optionIn(env, 'summary')
    const file = summary && path.resolve(directory, summary)
    const isOutside = file && path.relative(directory, file).startsWith('..')
    const shared = isOutside && isTerragrunt(directory) ? file : undefined
    this.sharesSummary = shared !== undefined
    this.#folder = jobFolder(env) ?? (shared && `${shared}.units`)
    this.#files = [...new Set([env.GITHUB_STEP_SUMMARY, shared])].filter((each): each is string => Boolean(each))
    this.#directory = directory
    this.#env = env
    this.#comments = new OptionValues(new Map([['comment', [optionIn(env, 'comment') ?? 'true']]])).flag('comment')
  }

  get isShown(): boolean {
    return this.#folder !== undefined
  }

  /** So that a unit that is killed does not pass for one that had nothing to do. */
  async begin(log: Log): Promise<void> {
    await this.#record(log, (name) => bareUnit(name, '⏳ Not finished'))
  }

  end(outcome: Outcome, log: Log): Promise<void> {
    return this.#publish(log, (name) => unitOutcome(name, outcome, SUMMARY_LIMIT))
  }

  /** The real engine applies a saved plan of its own by itself, so only its exit code is known. */
  async around(applySaved: () => Promise<number>): Promise<number> {
    const log = plainLog(false, (text) => process.stderr.write(text))
    let code = 1
    await this.begin(log)
    try {
      code = await applySaved()
      return code
    } finally {
      const result = code === 0 ? '✅ Applied its saved plan' : '❌ Failed to apply its saved plan'
      await this.#publish(log, (name) => bareUnit(name, result, code !== 0))
    }
  }

  async #record(log: Log, unitNamed: (name: string) => Unit): Promise<[UnitStore, Entry] | undefined> {
    const folder = this.#folder
    let recorded: [UnitStore, Entry] | undefined
    if (folder)
      await reporting(log, "The unit's summary", async () => {
        const workspace = currentWorkspace(this.#directory, this.#env)
        const name = (await nameOf(this.#directory, this.#env)) + (workspace === 'default' ? '' : ` (${workspace})`)
        const store = new UnitStore(folder)
        recorded = [store, store.put(unitNamed(name), this.#files)]
      })
    return recorded
  }

  async #publish(log: Log, unitNamed: (name: string) => Unit): Promise<void> {
    const [store, own] = (await this.#record(log, unitNamed)) ?? []
    if (!store || !own) return
    await reporting(log, 'The overview', () =>
      store.exclusively(async () => {
        const entries = store.entries()
        for (const file of this.#files) rewrite(file, latestOf(entries.filter(({ files }) => files.includes(file))))
        if (!this.#comments || store.isPosted(own)) return
        await this.#comment(latestOf(entries), log)
        store.posted(entries)
      }),
    )
  }

  async #comment(render: Render, log: Log): Promise<void> {
    const env = this.#env
    const token = optionIn(env, 'github-token') ?? env.GITHUB_TOKEN
    const job = ['units', env.GITHUB_WORKFLOW, env.GITHUB_JOB, env.CI_JOB_NAME, optionIn(env, 'comment-key')].join(' ')
    if (token) await commentOnPullRequest(env, token, markerFor([job]), render, log)
    if (env.GITLAB_TOKEN) await noteOnMergeRequest(env, job, render)
  }
}
