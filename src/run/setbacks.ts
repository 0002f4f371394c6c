import type { ResourceGraph } from '../configuration/resources.ts'
import { describeLack } from '../explain/lack.ts'
import { unique } from '../model/collections.ts'
import { inline } from '../model/text.ts'
import { type Blocker, merged } from '../phases/blockers/blocker.ts'
import { patienceMs } from '../phases/decide.ts'
import type { Committed } from './commit.ts'
import type { Run } from './run.ts'
import { givingUp, type WaitTarget } from './survey.ts'
import { waitFor } from './wait.ts'

/** kubectl_manifest reports bad credentials as a missing kind, so a kind that discovery lists is not tried for ever. */
const MOST_RETRIES_WHEN_SERVED = 4

const watchOf = (blockers: readonly Blocker[], resources: ResourceGraph): WaitTarget => ({
  blockers,
  resources,
  stage: 'apply',
  declared: [],
})

/**
 * Takes in what an apply failed on, and returns what is still to be cured. A namespace that the same apply created, and
 * an expired token, need only a fresh plan.
 */
export async function noteSetbacks(run: Run, { blockers, progressed }: Committed): Promise<Blocker[]> {
  const { progress, recorder, settings, root } = run
  const expired = blockers.some(({ cause }) => cause === 'token')
  const outOfTime = progress.waitedMs() >= settings.waitTimeoutMs
  if ((expired && progress.tokenRenewed) || (outOfTime && progress.retries > 0))
    throw await givingUp(run, watchOf(blockers, await root.resources()))
  progress.retries++
  progress.tokenRenewed ||= expired
  for (const blocker of merged(blockers))
    recorder.note(`${inline(unique(blocker.addresses)) || 'The apply'} failed for lack of ${describeLack(blocker)}`)
  return blockers.filter(({ cause }) => cause !== 'token' && !(cause === 'namespace' && progressed))
}

/** After a whole plan failed to apply, no phase can help: only time can. */
export async function waitOutSetbacks(run: Run, committed: Committed): Promise<void> {
  const { progress, settings, root } = run
  const blockers = await noteSetbacks(run, committed)
  if (blockers.length === 0) return
  const watch = watchOf(blockers, await root.resources())
  const untilMs = patienceMs(blockers, progress.applied.size > 0, settings.waitTimeoutMs)
  const servedAllAlong =
    progress.retries > MOST_RETRIES_WHEN_SERVED &&
    blockers.every((blocker) => progress.served.has(describeLack(blocker)))
  if (servedAllAlong || progress.waitedMs() >= untilMs || (await waitFor(run, watch, untilMs)) === 'missing')
    throw await givingUp(run, watch)
}
