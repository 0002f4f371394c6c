// Takes one scenario through the product, as a user who follows its advice would, and then through one plain apply.
import fs from 'node:fs'
import path from 'node:path'
import { expect } from 'vitest'
import type { Failure, FailureReason } from '../../../src/model/failure.ts'
import { addressOf, filesOf } from './files.ts'
import { falselyRefused, harmDone, isDeadEnd, missingObjects, previewErrors } from './judge.ts'
import type { Scenario } from './model.ts'
import { mutated } from './mutation.ts'
import { type Observation, outcomeOf } from './outcome.ts'
import type { ProductRun, Site } from './site.ts'

export interface Findings {
  /** `no reference` is an edit that the engine alone fails on, or loses an object by. */
  end: 'same as plain' | 'stopped' | 'no reference'
  /** The phases of the last run. */
  phases: number
  /** How long the last run waited for kinds. */
  waitedSeconds: number
  /** Why each run stopped, in order. */
  stops: FailureReason[]
  /** A complete preview was compared with what was applied: its addresses and actions, or its values too. */
  previewCompared?: 'changes' | 'values'
}

interface Trial {
  site: Site
  scenario: Scenario
  start: Observation
  rewind(): Promise<void>
  allowsEarlyDestroy: boolean
  hasPastedMoves: boolean
}

const replacements = (scenario: Scenario): string[] =>
  scenario.replace.map((node) => `--replace=${addressOf(scenario, node)}`)

function flagsOf({ scenario, allowsEarlyDestroy }: Trial): string[] {
  const everything = new Set([...scenario.before, ...scenario.after].map((node) => addressOf(scenario, node)))
  const allowances = allowsEarlyDestroy ? [...everything].map((address) => `--allow-early-destroy=${address}`) : []
  return [...replacements(scenario), ...allowances]
}

/** No edit of what a plan showed is covered by it, and the refusal comes before any change. */
async function checkMutation(trial: Trial, plan: ProductRun): Promise<void> {
  const { site, scenario } = trial
  const mutation = plan.report.preview && mutated(scenario, plan.report.preview)
  if (!mutation) return
  site.write(filesOf(mutation.scenario, 'after'))
  const { report, output } = await site.runProduct('apply', [...flagsOf(trial), '--reviewed', plan.reportFile])
  site.write(filesOf(scenario, 'after'))
  expect([report.failure?.reason, report.phases], `An edit of ${mutation.node.label} passes:\n${output}`).toEqual([
    'not-reviewed',
    [],
  ])
}

/** The provider pool changes nothing in a plan. */
async function checkPool(trial: Trial): Promise<void> {
  const { site } = trial
  const planned = async (processes: number): Promise<{ output: string; shown: object }> => {
    const file = path.join(site.folder, `plan-${processes}.json`)
    const flags = [...flagsOf(trial), `--provider-processes=${processes}`, '--plan-json', file, '--debug']
    const { report, output } = await site.runProduct('plan', flags)
    const json = fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : {}
    return {
      output,
      shown: [report.failure?.reason, report.preview?.changes, json.resource_changes, json.resource_drift],
    }
  }
  const [alone, pooled] = [await planned(1), await planned(8)]
  expect(pooled.shown, `The pool changes the plan:\n${pooled.output}`).toEqual(alone.shown)
  expect(pooled.output).not.toContain('runs alone')
}

/** The run, and the one whose preview it must keep to. */
async function attempt(trial: Trial): Promise<{ run: ProductRun; previewing: ProductRun }> {
  const { site, scenario } = trial
  const plan = scenario.reviewed ? await site.runProduct('plan', flagsOf(trial)) : undefined
  if (plan?.report.failure) return { run: plan, previewing: plan }
  if (plan) await checkMutation(trial, plan)
  const binding = plan ? ['--reviewed', plan.reportFile] : []
  const run = await site.runProduct('apply', [...flagsOf(trial), ...binding])
  if (!plan || run.report.failure?.reason !== 'not-reviewed') return { run, previewing: plan ?? run }
  const refused = falselyRefused(plan.report, run.report.failure)
  expect(refused, `A plan does not cover its own apply:\n${run.output}`).toEqual([])
  await trial.rewind()
  const unbound = await site.runProduct('apply', flagsOf(trial))
  return { run: unbound, previewing: unbound }
}

/** A stop does no harm, and the preview is never its only cause. Leaves the site as it was at the start. */
async function checkStop(trial: Trial, run: ProductRun): Promise<void> {
  const { site, scenario, start } = trial
  const now = await site.observe()
  expect(harmDone(scenario, start, now, trial.allowsEarlyDestroy), `The stop came after harm:\n${run.output}`).toEqual(
    [],
  )
  await trial.rewind()
  // Unknown keys cannot be previewed, so off the cluster the option changes nothing.
  if (!scenario.onCluster) return
  const blind = await site.runProduct('apply', [...flagsOf(trial), '--preview=false'])
  expect(blind.report.status, `It succeeds only with no preview:\n${run.output}\n${blind.output}`).toBe('failed')
  await trial.rewind()
}

/** Does what the failure says, if that can be done unattended. */
function followAdvice(trial: Trial, failure: Failure): boolean {
  const moves = failure.message.match(/moved \{[^}]*\}/g)
  if (failure.reason === 'early-destroy' && !trial.allowsEarlyDestroy && !isDeadEnd(failure))
    trial.allowsEarlyDestroy = true
  else if (failure.reason === 'object-loss' && moves && !trial.hasPastedMoves) {
    trial.site.write({ 'moves.tf': moves.join('\n') })
    trial.hasPastedMoves = true
  } else return false
  return true
}

/** What one plain apply leaves, unless it fails or loses an object. */
async function reference({ site, scenario, rewind }: Trial): Promise<Observation | undefined> {
  await rewind()
  const { code } = await site.applyPlainly(
    'after',
    replacements(scenario).map((flag) => flag.slice(1)),
  )
  const now = await site.observe()
  return code === 0 && missingObjects(scenario, now).length === 0 ? now : undefined
}

async function checkLastStop(trial: Trial, run: ProductRun, failure: Failure): Promise<Findings['end']> {
  const isCured = failure.reason === 'object-loss' && trial.hasPastedMoves
  if (isDeadEnd(failure) || (trial.scenario.mayStop.includes(failure.reason) && !isCured)) return 'stopped'
  expect(isCured, `The pasted cure does not work:\n${run.output}`).toBe(false)
  expect(Boolean(await reference(trial)), `It stops where a plain apply succeeds:\n${run.output}`).toBe(false)
  return 'no reference'
}

async function checkSuccess(
  trial: Trial,
  run: ProductRun,
  previewing: ProductRun,
): Promise<Pick<Findings, 'end' | 'previewCompared'>> {
  const { site, scenario, start } = trial
  const now = await site.observe()
  expect(scenario.mustStop && !trial.hasPastedMoves, `It should have stopped:\n${run.output}`).toBe(false)
  expect(missingObjects(scenario, now), `Declared objects are missing:\n${run.output}`).toEqual([])
  expect(run.abandoned, `An operator went before its objects:\n${run.output}`).toEqual([])
  const { preview } = previewing.report
  if (preview?.complete)
    expect(previewErrors(scenario, preview.changes, run.report, now), `The preview is wrong:\n${run.output}`).toEqual(
      [],
    )
  const plain = await reference(trial)
  if (plain)
    expect(outcomeOf(now, start), `It differs from a plain apply:\n${run.output}`).toEqual(outcomeOf(plain, start))
  const compared = scenario.reviewed ? 'values' : 'changes'
  return { end: plain ? 'same as plain' : 'no reference', previewCompared: preview?.complete ? compared : undefined }
}

/** Throws at the first promise that the product breaks. */
export async function runTrial(site: Site): Promise<Findings> {
  const { scenario } = site
  const rewind = await site.open()
  const { allowsEarlyDestroy } = scenario
  const trial: Trial = {
    site,
    scenario,
    rewind,
    start: await site.observe(),
    allowsEarlyDestroy,
    hasPastedMoves: false,
  }
  if (scenario.crowded) await checkPool(trial)
  const stops: FailureReason[] = []
  for (;;) {
    const { run, previewing } = await attempt(trial)
    const { failure, phases, waits, command } = run.report
    const waitedSeconds = waits.reduce((sum, { seconds }) => sum + seconds, 0)
    const counts = { phases: command === 'plan' ? 0 : phases.length, waitedSeconds, stops }
    if (!failure) return { ...(await checkSuccess(trial, run, previewing)), ...counts }
    stops.push(failure.reason)
    await checkStop(trial, run)
    if (!followAdvice(trial, failure)) return { end: await checkLastStop(trial, run, failure), ...counts }
  }
}
