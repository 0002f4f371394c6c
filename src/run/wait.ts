import { describeNeed } from '../explain/need.ts'
import { TransientApiError } from '../kubernetes/client.ts'
import { unique, uniqueBy } from '../model/collections.ts'
import { describeType, gvkKey } from '../model/object.ts'
import { duration, inline } from '../model/text.ts'
import { analysisOf, type PlanAnalysis } from '../phases/analysis.ts'
import { awaitsKind, type KindBlocker } from '../phases/blockers/blocker.ts'
import { advance, attemptedIn, type RunState, type WaitResult } from '../phases/state.ts'
import { nextChanceMs } from '../phases/unblock.ts'
import { waitUntil } from '../setup/clock.ts'
import type { Run } from '../setup/run.ts'
import {
  type DiscoveryResult,
  queryDiscovery,
  rejectHopeless,
  rejectRefusedNames,
  servedIn,
  type WaitTarget,
  waitTargetOf,
} from './discovery.ts'

/** Each server of a control plane catches up on its own, so one good answer does not speak for the rest. */
const CONFIRMATIONS = 3
/** Once one kind is served, the others get this long to follow. Waiting for all would hang on a later phase's kind. */
const SETTLE_MS = 1000
const NAMES_EVERY_MS = 3000
/** How long discovery may fail to answer before planning again is the better way to ask. */
const TROUBLE_MS = 10_000
const REMINDER_MS = 30_000

const backoffMs = (attempt: number): number => Math.min(15_000, 500 * 2 ** attempt)

async function confirmedServed(run: Run, results: readonly DiscoveryResult[]): Promise<KindBlocker[]> {
  const served = servedIn(results)
  const repeats = await Promise.all(Array.from({ length: CONFIRMATIONS - 1 }, () => queryDiscovery(run, served)))
  const confirmations = repeats.map((repeat) => new Set(servedIn(repeat)))
  return served.filter((blocker) => confirmations.every((confirmed) => confirmed.has(blocker)))
}

/** Polls discovery until any kind is served, and returns those. Undefined means that discovery cannot tell. */
async function poll(
  run: Run,
  state: RunState,
  target: WaitTarget,
  deadline: number,
  announce: () => void,
): Promise<KindBlocker[] | undefined> {
  const { clock, recorder } = run
  const wanted = target.blockers.filter(awaitsKind).length
  let answeredAt = clock.now()
  let namesCheckedAt = answeredAt - NAMES_EVERY_MS / 2
  let settling = { count: 0, until: 0 }
  const look = async (): Promise<{ served: KindBlocker[]; trouble?: Error }> => {
    const results = await queryDiscovery(run, target.blockers)
    rejectHopeless(run, state, target, results)
    const served = await confirmedServed(run, results)
    const trouble = results.find((result) => result.trouble)?.trouble
    const now = clock.now()
    if (served.length > settling.count) settling = { count: served.length, until: now + SETTLE_MS }
    if (!trouble) answeredAt = now
    if (!trouble && served.length < wanted && now - namesCheckedAt >= NAMES_EVERY_MS) {
      await rejectRefusedNames(target, results)
      namesCheckedAt = now
    }
    return { served, trouble }
  }
  const isSettled = (served: readonly KindBlocker[]): boolean =>
    served.length === wanted || (served.length > 0 && clock.now() >= settling.until)
  const isLasting = (trouble: Error): boolean =>
    !(trouble instanceof TransientApiError) || clock.now() - answeredAt > TROUBLE_MS

  const { served, trouble } = await waitUntil(clock, deadline, look, (seen) => {
    const isOver = isSettled(seen.served) || (seen.trouble !== undefined && isLasting(seen.trouble))
    if (!isOver) announce()
    return isOver
  })
  if (!trouble || isSettled(served)) return served
  const message = `Discovery cannot be checked: ${trouble.message}. The run waits by planning again instead. The kubeconfig option can say where to check.`
  recorder.warn({ message }, 'discovery')
  return undefined
}

/** Says what is waited for, at first and then now and again. */
function announcer({ recorder, clock, settings }: Run, subject: string, since: number): () => void {
  let saidAt: number | undefined
  return () => {
    const now = clock.now()
    if (saidAt !== undefined && now - saidAt < REMINDER_MS) return
    const waited = now - since < 1000 ? 'up to' : `${duration((now - since) / 1000)} of`
    recorder.note(`Waiting for ${subject} (${waited} ${duration(settings.waitTimeoutMs / 1000)})`)
    saidAt = now
  }
}

/** Waits until planning again is worthwhile, and at most until `untilMs` after the first wait since any progress. */
export async function waitFor(run: Run, state: RunState, target: WaitTarget, untilMs: number): Promise<WaitResult> {
  const { clock, recorder } = run
  const startedAt = clock.now()
  const since = state.stall.since ?? startedAt
  const deadline = since + untilMs
  const backoffEnd = Math.min(deadline, startedAt + backoffMs(state.stall.backoffs))
  const subject = inline(unique(target.blockers.map(describeNeed)), 3)
  const announce = announcer(run, subject, since)
  // Only another try can tell whether a webhook, say, is up.
  const observable = target.blockers.every(awaitsKind)
  const served = target.blockers.some(awaitsKind)
    ? await poll(run, state, target, observable ? deadline : backoffEnd, announce)
    : undefined

  const types = uniqueBy(served?.map(({ type }) => type) ?? [], gvkKey)
  // If discovery said so before and the provider disagreed, the servers differ, and that takes time too.
  const isNews = types.some((type) => !state.served.has(gvkKey(type)))
  const claim = `${inline(types.map(describeType), 3)} ${types.length === 1 ? 'is' : 'are'} served`
  if (isNews) recorder.note(`Discovery: ${claim} after ${duration((clock.now() - since) / 1000)}`)
  const missing = observable && served?.length === 0
  const backedOff = !isNews && !missing
  if (backedOff) {
    announce()
    await clock.sleep(backoffEnd - clock.now())
  }
  recorder.waited(subject, (clock.now() - startedAt) / 1000)
  return { type: 'waited', since, served: types.map(gvkKey), backedOff, missing }
}

/**
 * Waits for the kinds that a phase should bring. If it may have cured anything else, the next plan is the quickest way
 * to tell.
 */
export async function awaitDiscovery(run: Run, before: PlanAnalysis, state: RunState): Promise<RunState> {
  const target = waitTargetOf(before)
  const onlyKinds = target.blockers.length === before.blockers.length && target.blockers.every(awaitsKind)
  if (!onlyKinds || target.blockers.length === 0 || state.installed.size === before.installed.size) return state
  const after = analysisOf({ ...before, attempted: attemptedIn(state), installed: state.installed })
  return advance(state, await waitFor(run, state, target, nextChanceMs(after, 'likely', run.settings.waitTimeoutMs)))
}
