import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { describeDeferred, describePhase, describeReliance } from '../explain/phase.ts'
import { type Address, blockOf } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import { invalidInput, messageOf } from '../model/failure.ts'
import type { Phase, Preview, Seal, Seals } from '../model/report.ts'
import { analysisOf, hasPendingProviderConfig } from '../phases/analysis.ts'
import { sealOf } from '../phases/review/seal.ts'
import { advance, attemptedIn, initialState, type RunState } from '../phases/state.ts'
import { previewOf, previewOfClean } from '../preview/forecast.ts'
import type { Run } from '../setup/run.ts'
import type { PlanSnapshot } from '../terraform/engine.ts'
import { diffOf } from './apply-plan.ts'
import { warnOfBareSplits } from './checks/documents.ts'
import { enforce, runChecks } from './checks/index.ts'
import { planDestroy } from './destroy.ts'
import { inVain, type PlannedPhase, planPhase } from './plan-phase.ts'
import { type BlockedSurvey, deadEnd, stepFor, survey } from './survey.ts'
import { firstDeletes, isEmpty, wholePhase } from './teardown.ts'
import { valuesFirst } from './values-first.ts'

/** `altered` are the blocks whose values the overlay may have changed. */
async function sealsOf(
  { root }: Run,
  plan: PlanSnapshot,
  changes: readonly Change[],
  altered: ReadonlySet<Address> = new Set(),
): Promise<Seals> {
  const { planned, timestamp } = await plan.values()
  const salt = randomBytes(16).toString('hex')
  // Another job has another folder, and another time.
  const local = [plan.directory, root.directory, timestamp].filter((text) => text !== undefined)
  const isHidden = (text: string): boolean => local.some((part) => text.includes(part))
  const entries = changes.flatMap(({ address }): [Address, Seal][] => {
    const instance = planned.get(address)
    if (instance && !instance.after) return []
    return [[address, instance && !altered.has(blockOf(address)) ? sealOf(instance, { salt, isHidden }) : null]]
  })
  return { salt, values: Object.fromEntries(entries) }
}

async function writePlanJson(
  { settings: { planJson }, recorder }: Run,
  plan: PlanSnapshot,
  { complete }: Preview,
): Promise<void> {
  if (!planJson) return
  if (!complete)
    recorder.warn({
      message: 'plan-json holds only a part of the plan. A policy that passes it has not seen the rest.',
    })
  // A plan that failed early left no file, and an older one must not pass for it.
  const text = fs.existsSync(plan.file)
    ? fs.readFileSync(await plan.jsonFile())
    : '{"format_version":"1.2","errored":true,"resource_changes":[]}\n'
  try {
    fs.mkdirSync(path.dirname(planJson), { recursive: true })
    fs.writeFileSync(planJson, text, { mode: 0o600 })
  } catch (error) {
    throw invalidInput(`plan-json: ${planJson} cannot be written: ${messageOf(error)}`)
  }
}

async function show(
  run: Run,
  plan: PlanSnapshot,
  preview: Preview,
  first: Phase,
  diff: string,
  altered?: ReadonlySet<Address>,
): Promise<void> {
  const { recorder } = run
  recorder.preview = preview
  recorder.seals = await sealsOf(run, plan, preview.changes, altered)
  recorder.record(first, diff)
  recorder.emit({ type: 'preview', preview, diff, first })
}

/** What goes ahead of the rest, though nothing is blocked. */
async function firstOfClean(run: Run, plan: PlanSnapshot, state: RunState): Promise<Phase | undefined> {
  const ahead = await valuesFirst(run, plan, state)
  return ahead ? describePhase(ahead.analysis, ahead.proposal.changes) : (await firstDeletes(run, plan, state))?.phase
}

async function planClean(run: Run, plan: PlanSnapshot, state: RunState): Promise<void> {
  const { recorder, host } = run
  const [diff, findings, first] = await Promise.all([
    isEmpty(plan) ? '' : diffOf(plan),
    runChecks(run, { role: 'whole', plan, changes: plan.changes }, state),
    firstOfClean(run, plan, state),
  ])
  const preview = previewOfClean(plan.changes, first?.changes)
  recorder.preview = preview
  if (!isEmpty(plan)) await show(run, plan, preview, first ?? wholePhase(plan), diff)
  await writePlanJson(run, plan, preview)
  enforce(recorder, findings)
  await host.onPlanned?.({ plan, phased: first !== undefined })
}

async function firstPhase(run: Run, blocked: BlockedSurvey, state: RunState): Promise<PlannedPhase> {
  const { step } = blocked
  if (step.kind !== 'phase') throw await deadEnd(run, blocked.analysis, step, state)
  const planned = await planPhase(run, blocked, step.proposal, state)
  if (planned) return planned
  const next = advance(state, inVain(step.proposal))
  const analysis = analysisOf({ ...blocked.analysis, attempted: attemptedIn(next) })
  return firstPhase(run, { ...blocked, analysis, step: stepFor(run, analysis, next) }, next)
}

async function planBlocked(run: Run, blocked: BlockedSurvey, before: RunState): Promise<void> {
  const { recorder, host } = run
  const { analysis, forecast, findings, step } = blocked
  if (!forecast || step.kind !== 'phase') {
    enforce(recorder, findings)
    throw await deadEnd(run, analysis, step, before)
  }
  const state = advance(before, {
    type: 'previewed',
    changes: forecast.unseen.length === 0 ? forecast.changes : undefined,
  })
  const [{ phase, candidate }, diff] = await Promise.all([firstPhase(run, blocked, state), diffOf(forecast.plan)])

  // The engine does not plan the rest of a module's instances once one is blocked. Only the targeted plan shows them.
  const shown = new Set(forecast.changes.map(({ address }) => address))
  const revealed = phase.changes.filter(({ address }) => !shown.has(address))
  const isDoubtful = forecast.plan.changes.some(
    ({ address }) => !shown.has(address) && hasPendingProviderConfig(analysis, address),
  )
  const parts = [
    isDoubtful ? 'What this diff says of a deferred resource may be false: its provider is not configured yet.' : '',
    candidate && revealed.length > 0 ? await diffOf(candidate.plan) : '',
    forecast.plan.changes.length > 0 || forecast.plan.outputsChange ? diff : '',
  ]
  const triggered = phase.held.filter(({ address }) => !shown.has(address))
  const preview = previewOf(
    { ...forecast, changes: [...revealed, ...forecast.changes, ...triggered] },
    analysis,
    phase.changes,
  )
  const lacking = analysisOf({ ...analysis, blockers: forecast.blockers })
  await show(
    run,
    forecast.plan,
    preview,
    { ...phase, deferred: describeDeferred(lacking) },
    parts.filter(Boolean).join('\n'),
    forecast.altered,
  )
  await writePlanJson(run, forecast.plan, preview)

  if (forecast.undeclared.length > 0)
    recorder.warn({ message: describeReliance(analysis, forecast.undeclared, phase.changes) })
  enforce(recorder, findings)
  if (candidate) enforce(recorder, await runChecks(run, candidate, state))
  await host.onPlanned?.({ plan: forecast.plan, phased: true })
}

/** Shows all that an apply would do, and what it would do first. It changes nothing. */
export async function plan(run: Run): Promise<void> {
  const state = initialState(run.settings.replace)
  if (run.settings.destroy) return planClean(run, await planDestroy(run, state), state)
  await warnOfBareSplits(run)
  const found = await survey(run, state)
  return found.analysis ? planBlocked(run, found, state) : planClean(run, found.plan, state)
}
