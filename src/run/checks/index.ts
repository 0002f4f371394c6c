import { RunError } from '../../model/failure.ts'
import type { RunState } from '../../phases/state.ts'
import { readObjectChanges } from '../../preview/objects.ts'
import type { RunRecorder } from '../../report/recorder.ts'
import type { Run } from '../../setup/run.ts'
import { type Candidate, type Finding, isFailure, type PlanCheck } from './check.ts'
import { checkDocuments } from './documents.ts'
import { checkEarlyDestroy } from './early-destroy.ts'
import { checkObjectLoss } from './object-loss.ts'
import { checkPolicy } from './policy.ts'
import { checkReview } from './review.ts'
import { checkSchemaLoss } from './schema-loss.ts'
import { checkUnrehearsedUpgrades } from './unrehearsed-upgrade.ts'
import { checkSplit } from './unsafe-split.ts'
import { checkVerdict } from './verdict.ts'

const CHECKS: readonly PlanCheck[] = [
  checkDocuments,
  checkEarlyDestroy,
  checkObjectLoss,
  checkUnrehearsedUpgrades,
  checkSchemaLoss,
  checkSplit,
  checkVerdict,
  checkReview,
  checkPolicy,
]

async function relay({ host, recorder }: Run, { role, plan, changes }: Candidate): Promise<void> {
  if (!host.relaysStream || role === 'blocked') return
  // An id may be a secret, which is masked once its plan has been read.
  await plan.values()
  recorder.emit({ type: 'plan', changes, messages: plan.messages })
}

/** Runs the checks in turn, up to the first that stops the run. */
export async function runChecks(run: Run, planned: Candidate, state: RunState): Promise<Finding[]> {
  const candidate = { ...planned, ...(await readObjectChanges(run, planned.plan, planned.changes)) }
  run.recorder.planned(candidate.changes, candidate.objects)
  await relay(run, candidate)
  const findings: Finding[] = []
  for (const check of CHECKS) {
    findings.push(...(await check(run, candidate, state)))
    if (findings.some(isFailure)) break
  }
  const verdict = findings.find(isFailure)?.reason ?? 'passed'
  run.recorder.debug(`Checks of the ${candidate.role} plan, with ${candidate.changes.length} changes: ${verdict}`)
  return findings
}

export function enforce(recorder: RunRecorder, findings: readonly Finding[]): void {
  for (const finding of findings) if (!isFailure(finding)) recorder.warn(finding)
  const failure = findings.find(isFailure)
  if (failure) throw new RunError(failure)
}
