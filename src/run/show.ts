import fs from 'node:fs'
import path from 'node:path'
import { describeDeferred, describePhase, describeReliance } from '../explain/phase.ts'
import { addressesOf } from '../model/address.ts'
import { invalidInput, messageOf } from '../model/failure.ts'
import type { Phase, Preview } from '../model/report.ts'
import { analysisOf, hasPendingProviderConfig, type PlanAnalysis } from '../phases/analysis.ts'
import { isBlocked, nextStep, phasesAfter, type Step, type StepOf, skipping } from '../phases/decide.ts'
import { guard } from '../phases/safety/guard.ts'
import { advance, type RunState } from '../phases/state.ts'
import { type PreviewPlan, previewOf, previewOfClean } from '../preview/preview-plan.ts'
import { withObjectChanges } from '../report/objects.ts'
import type { Planned } from '../setup/host.ts'
import type { Run } from '../setup/run.ts'
import type { PlanSnapshot } from '../terraform/engine.ts'
import { diffOf } from './apply-plan.ts'
import type { Finding } from './checks/check.ts'
import { enforce, runChecks } from './checks/index.ts'
import { type Part, type Sealer, sealer } from './checks/proposed.ts'
import type { Inspection } from './inspect.ts'
import { type PlannedPhase, planPhase } from './plan-phase.ts'
import { deadEnd, isEmpty } from './steps.ts'

async function writePlanJson(
  { settings: { planJson }, recorder }: Run,
  plan: PlanSnapshot,
  { complete, changes }: Preview,
): Promise<void> {
  if (!planJson) return
  if (!complete)
    recorder.warn({
      message: 'plan-json holds only a part of the plan. A policy that passes it has not seen the rest.',
    })
  // A plan that failed early left no file, and an older one must not pass for it.
  const text = fs.existsSync(plan.file)
    ? fs.readFileSync(await plan.jsonFile(), 'utf8')
    : '{"format_version":"1.2","errored":true,"resource_changes":[]}\n'
  try {
    fs.mkdirSync(path.dirname(planJson), { recursive: true })
    fs.writeFileSync(planJson, withObjectChanges(text, recorder.objectsOf(changes)), { mode: 0o600 })
  } catch (error) {
    throw invalidInput(`plan-json: ${planJson} cannot be written: ${messageOf(error)}`)
  }
}

function show({ recorder }: Run, preview: Preview, first: Phase, diff: string, seal: Sealer): void {
  recorder.preview = preview
  recorder.seals = seal(false)
  recorder.record(first, diff)
  recorder.emit({ type: 'preview', preview, diff, first })
}

/** What a later check may take as seen. */
const previewed = ({ changes, unseen }: PreviewPlan, state: RunState): RunState =>
  advance(state, { type: 'previewed', changes: unseen.length === 0 ? changes : undefined })

/** Shows the whole of a blocked apply, once, before its first change. */
export async function showPreview(run: Run, seen: Inspection, step: Step, state: RunState): Promise<RunState> {
  const { recorder, settings, host } = run
  if (!seen.preview || !seen.analysis) return state
  const preview = previewOf(seen.preview, seen.analysis, step.kind === 'phase' ? step.proposal.changes : [])
  recorder.preview = preview
  // With the preview off, each phase shows its own diff.
  if (settings.preview || host.confirm)
    recorder.emit({ type: 'preview', preview, diff: await diffOf(seen.preview.plan) })
  return previewed(seen.preview, state)
}

/**
 * Whether a targeted plan could only confirm a proposal. It can differ where something is replaced, moved or unseen, or
 * where a blocked instance of a module has hidden its siblings.
 */
const needsNoTargetedPlan = ({ analysis, proposal }: StepOf<'phase'>, { changes, unseen }: PreviewPlan): boolean =>
  unseen.length === 0 &&
  changes.every(({ action, address }) => action === 'create' && !address.includes('].')) &&
  guard(analysis, proposal.changes, analysis.planValues).kind === 'safe'

/** What an apply would take ahead of the whole plan, if anything. */
async function firstPhase(run: Run, seen: Inspection, state: RunState): Promise<PlannedPhase | undefined> {
  const step = nextStep(seen, state)
  if (step.kind === 'whole' || step.kind === 'resend') return undefined
  if (step.kind !== 'phase' && step.kind !== 'delete-first') throw await deadEnd(run, step, state)
  // A plan that nothing blocks has shown these changes already.
  if (step.kind === 'phase' && !isBlocked(seen)) return { phase: describePhase(step.analysis, step.proposal.changes) }
  if (step.kind === 'phase' && seen.preview && needsNoTargetedPlan(step, seen.preview)) {
    const { analysis } = step
    const { changes } = step.proposal
    return { phase: describePhase(analysis, changes), candidate: { role: 'phase', plan: seen.plan, changes, analysis } }
  }
  return (await planPhase(run, seen.plan, step, state)) ?? firstPhase(run, seen, skipping(step, state))
}

async function showClean(run: Run, seen: Inspection, state: RunState): Promise<Planned> {
  const { plan, changes, contents } = seen
  const [diff, first, seal] = await Promise.all([
    isEmpty(plan) ? '' : diffOf(plan),
    firstPhase(run, seen, state),
    isEmpty(plan) ? undefined : sealer(run, [seen]),
  ])
  const preview = previewOfClean(changes, first && phasesAfter(first.phase.changes, contents, changes))
  run.recorder.preview = preview
  if (seal) show(run, preview, first?.phase ?? { changes: [...changes], held: [], deferred: [] }, diff, seal)
  await writePlanJson(run, plan, preview)
  return { plan, phased: first !== undefined, objects: run.recorder.objectsOf(changes), seals: () => seal?.(true) }
}

async function showBlocked(
  run: Run,
  analysis: PlanAnalysis,
  ahead: PreviewPlan,
  first: PlannedPhase,
): Promise<Planned> {
  const { phase, candidate } = first
  const { plan } = ahead
  // The engine does not plan the rest of a module's instances once one is blocked. Only the targeted plan shows them.
  const shown = new Set(addressesOf(ahead.changes))
  const revealed = phase.changes.filter(({ address }) => !shown.has(address))
  const mayBeFalse = plan.changes.some(
    ({ address }) => !shown.has(address) && hasPendingProviderConfig(analysis, address),
  )
  const parts = [
    mayBeFalse ? 'What this diff says of a deferred resource may be false: its provider is not configured yet.' : '',
    candidate && revealed.length > 0 ? await diffOf(candidate.plan) : '',
    isEmpty(plan) ? '' : await diffOf(plan),
  ]
  const triggered = phase.held.filter(({ address }) => !shown.has(address))
  const changes = [...revealed, ...ahead.changes, ...triggered]
  const preview = previewOf({ ...ahead, changes }, analysis, phase.changes)
  const deferred = describeDeferred(analysisOf({ ...analysis, blockers: ahead.blockers }))
  const toCome = addressesOf([...triggered, ...ahead.unseen])
  const beside: Part[] = candidate && revealed.length > 0 ? [{ plan: candidate.plan, changes: revealed, analysis }] : []
  const seal = await sealer(run, [{ plan, changes: ahead.changes, analysis, toCome }, ...beside], ahead.altered)
  show(run, preview, { ...phase, deferred }, parts.filter(Boolean).join('\n'), seal)
  await writePlanJson(run, plan, preview)
  if (ahead.undeclared.length > 0)
    run.recorder.warn({ message: describeReliance(analysis, ahead.undeclared, phase.changes) })
  return { plan, phased: true, objects: run.recorder.objectsOf(changes), seals: () => seal(true) }
}

/** Shows all that an apply would do, and what it would do first. It is shown even where the `findings` stop the run. */
export async function showPlan(run: Run, seen: Inspection, findings: Finding[], before: RunState): Promise<void> {
  const { recorder, host } = run
  const { analysis, preview } = seen
  if (!isBlocked(seen)) {
    const planned = await showClean(run, seen, before)
    enforce(recorder, findings)
    return host.onPlanned?.(planned)
  }
  // A plan that leads nowhere has nothing to show, and what the checks found says more.
  if (nextStep(seen, before).kind !== 'phase') enforce(recorder, findings)
  const state = preview ? previewed(preview, before) : before
  const [first] = await Promise.all([firstPhase(run, seen, state), preview?.plan.diff()])
  if (!analysis || !preview || !first) throw new Error('a blocked plan has no first phase')
  const planned = await showBlocked(run, analysis, preview, first)
  enforce(recorder, findings)
  if (first.candidate) enforce(recorder, await runChecks(run, first.candidate, state))
  await host.onPlanned?.(planned)
}
