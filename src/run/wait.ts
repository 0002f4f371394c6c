import { describeLack } from '../explain/lack.ts'
import { unique } from '../model/collections.ts'
import { describeType } from '../model/object.ts'
import { duration, inline } from '../model/text.ts'
import { awaitsKind, type Blocker } from '../phases/blockers/blocker.ts'
import { pause } from './pause.ts'
import { poll } from './poll.ts'
import type { Run } from './run.ts'
import type { WaitTarget } from './survey.ts'

const REMINDER_MS = 30_000

/** `missing`: discovery still lacks every kind. `retry`: it is worth planning again. */
export type WaitResult = 'missing' | 'retry'

const backoffMs = (attempt: number): number => Math.min(15_000, 500 * 2 ** attempt)

const subjectOf = (blockers: readonly Blocker[]): string => inline(unique(blockers.map(describeLack)), 3)

/** Says what is waited for, at first and then now and again. */
function announcer({ recorder, progress, settings }: Run, subject: string): () => void {
  let saidAt: number | undefined
  return () => {
    if (saidAt !== undefined && performance.now() - saidAt < REMINDER_MS) return
    const waited = progress.waitedMs() < 1000 ? 'up to' : `${duration(progress.waitedMs() / 1000)} of`
    recorder.note(`Waiting for ${subject} (${waited} ${duration(settings.waitTimeoutMs / 1000)})`)
    saidAt = performance.now()
  }
}

function recordWait({ recorder }: Run, subject: string, seconds: number): void {
  const afterPhase = recorder.phases.length
  const earlier = recorder.waits.at(-1)?.afterPhase === afterPhase ? recorder.waits.pop() : undefined
  recorder.waits.push({ afterPhase, subject, seconds: Math.round(((earlier?.seconds ?? 0) + seconds) * 10) / 10 })
}

/** Waits until planning again is worthwhile, and at most until `untilMs` after the last progress. */
export async function waitFor(run: Run, watch: WaitTarget, untilMs: number): Promise<WaitResult> {
  const { progress, recorder, host } = run
  const startedAt = performance.now()
  const deadline = startedAt + untilMs - progress.waitedMs()
  const backoffEnd = Math.min(deadline, startedAt + backoffMs(progress.backoffs))
  const subject = subjectOf(watch.blockers)
  const announce = announcer(run, subject)
  // Only another try can tell whether a webhook, say, is up.
  const observable = watch.blockers.every(awaitsKind)
  const served = watch.blockers.some(awaitsKind)
    ? await poll(run, watch, observable ? deadline : backoffEnd, announce)
    : undefined

  const types = unique((served ?? []).filter(awaitsKind).map(({ type }) => describeType(type)))
  // If discovery said so before and the provider disagreed, the servers differ, and that takes time too.
  const isNews = types.some((type) => !progress.served.has(type))
  const claim = `${inline(types, 3)} ${types.length === 1 ? 'is' : 'are'} served`
  if (isNews) recorder.note(`Discovery: ${claim} after ${duration(progress.waitedMs() / 1000)}`)
  for (const type of types) progress.served.add(type)
  const missing = observable && served?.length === 0
  if (!isNews && !missing) {
    progress.backoffs++
    announce()
    await pause(backoffEnd - performance.now(), host.signal)
  }
  recordWait(run, subject, (performance.now() - startedAt) / 1000)
  return missing ? 'missing' : 'retry'
}
