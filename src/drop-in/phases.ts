import fs from 'node:fs'
import path from 'node:path'
import type { Emit, RunEvent } from '../model/events.ts'
import { failureOf } from '../model/failure.ts'
import type { Outcome } from '../model/report.ts'
import type { Settings } from '../model/settings.ts'
import { OptionValues } from '../options/values.ts'
import { parseReview } from '../phases/review/stored.ts'
import { claimFiles, type ResultFiles, writeFiles } from '../report/files.ts'
import { reporting } from '../report/log.ts'
import { outcomeOf } from '../report/outcome.ts'
import { execute } from '../run/execute.ts'
import { Approval, cannotAsk, stdinQuestions } from './approval.ts'
import { checkFiles, sourcesIn } from './bound-files.ts'
import { PlanOut } from './plan-out.ts'
import { type Call, type Request, readRequest } from './request.ts'
import { checkFresh, resumed, savedReads } from './resume.ts'
import { parseSavedPlan, type SavedPlan } from './saved-plan.ts'
import { decrypterFor, openSession, presenterFor, privateFolder, type Session } from './session.ts'
import { planText } from './text-presenter.ts'
import { forUnit, UnitRun } from './unit.ts'
import { variablesFile } from './variables.ts'

/** What the command line asks for or, with a saved plan, what that plan was made with. */
async function requestOf(call: Call, scratch: string): Promise<{ request: Request; saved?: SavedPlan }> {
  const { line, directory, env } = call
  const request = readRequest(line, env)
  const [file] = line.operands
  if (file === undefined) return { request }
  const saved = await parseSavedPlan(
    fs.readFileSync(path.resolve(directory, file), 'utf8'),
    file,
    decrypterFor(() => call),
  )
  return { request: resumed(line, request, saved, variablesFile(saved.variables, scratch)), saved }
}

function resultFiles({ options }: Request, directory: string): ResultFiles {
  const [report, summary] = ['report', 'summary'].map((name) => new OptionValues(options).text(name))
  return { report: report && path.resolve(directory, report), summary: summary && path.resolve(directory, summary) }
}

async function bindTo(saved: SavedPlan, { settings, host, reader }: Session): Promise<void> {
  const { workingDirectory } = settings
  const engine = await reader()
  checkFresh(saved.state, await engine.state())
  checkFiles(workingDirectory, saved, sourcesIn(workingDirectory, host.env, engine.identity.name))
  host.review = parseReview(JSON.stringify(saved.report), 'the saved plan')
  host.savedReads = savedReads(saved, host.review)
}

/** `plan`, `apply` and `destroy`, and the apply of this program's own saved plan. Returns the engine's exit code. */
export async function runInPhases(call: Call): Promise<number> {
  const scratch = privateFolder()
  const { request: given, saved } = await requestOf(call, scratch)
  const request = { ...given, options: await forUnit(given.options, call.directory, call.env) }
  const presenter = presenterFor(call, request)
  const unit = new UnitRun(call.directory, call.env)
  const files = resultFiles(request, call.directory)
  if (unit.sharesSummary) files.summary = undefined
  await unit.begin(presenter.log)
  const out = request.out === undefined ? undefined : new PlanOut(path.resolve(call.directory, request.out))
  const session = openSession(call, request, scratch)
  const { settings, host, reader } = session

  const questions = stdinQuestions(host.signal)
  const approval = new Approval(request.approval === 'ask' ? questions.ask : cannotAsk)
  if (request.approval !== 'given') host.confirm = () => approval.confirm()
  if (out) host.onPlanned = (planned) => out.take(planned, session)

  const events: RunEvent[] = []
  const listener: Emit = (event) => {
    if (out) events.push(event)
    approval.hear(event)
    if (event.type !== 'finished') presenter.hear(event)
  }
  const checked = async (): Promise<Settings> => {
    await presenter.begin(reader)
    claimFiles(files, settings)
    await out?.begin(session)
    if (saved) await bindTo(saved, session)
    return settings
  }
  const ran = await outcomeOf((emit) => execute(checked, Object.assign(host, { emit })), listener)
  questions.close()

  const outcome = out ? withSavedPlan(ran, out, planText(events, ran.report, request.options)) : ran
  const { report } = outcome
  presenter.end(report)
  await writeFiles(files, outcome, presenter.log)
  await unit.end(outcome, presenter.log)
  if (report.failure) return 1
  if (settings.command === 'apply')
    await reporting(presenter.log, 'The outputs', async () => presenter.outputs(await reader(), ran.mask ?? String))
  return request.detailedExitCode && report.status === 'planned' ? 2 : 0
}

/** A plan that cannot be saved has failed. */
function withSavedPlan(outcome: Outcome, out: PlanOut, text: string): Outcome {
  const { report } = outcome
  try {
    if (report.failure) out.discard()
    else out.save(report, text)
    return outcome
  } catch (error) {
    return { ...outcome, report: { ...report, status: 'failed', failure: report.failure ?? failureOf(error) } }
  }
}
