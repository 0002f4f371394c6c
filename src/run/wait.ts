import { Unanswered } from '../kubernetes/client.ts'
import { unique } from '../model/collections.ts'
import { describeType } from '../model/object.ts'
import { duration, inline } from '../model/text.ts'
import { awaitsKind, type Blocker, lack } from '../phases/blockers.ts'
import { pause } from './pause.ts'
import type { Run } from './run.ts'
import { rejectHopeless, rejectRefusedNames, type Sighting, servedIn, survey, type Watch } from './survey.ts'

const POLL_MS = 200
/** Each server of a control plane catches up on its own, so one good answer does not speak for the rest. */
const CONFIRMATIONS = 3
/** Once one kind is served, the others get this long to follow. Waiting for all would hang on a kind of a later phase. */
const SETTLE_MS = 1000
const NAMES_EVERY_MS = 3000
const REMINDER_MS = 30_000
/** How long discovery may fail to answer before planning again is the better way to ask. */
const TROUBLE_MS = 10_000

/** `missing`: discovery still lacks every kind. `retry`: it is worth planning again. */
export type WaitResult = 'missing' | 'retry'

const backoffMs = (attempt: number): number => Math.min(15_000, 500 * 2 ** attempt)

const subjectOf = (blockers: readonly Blocker[]): string => inline(unique(blockers.map(lack)), 3)

function sayUnavailable({ journal }: Run, { trouble }: Sighting): void {
  journal.warn(
    {
      message: `Discovery cannot be checked: ${trouble?.message}. The run waits by planning again instead. The kubeconfig option can say where to check.`,
    },
    'discovery',
  )
}

async function confirmedServed(run: Run, sightings: readonly Sighting[]): Promise<Blocker[]> {
  let served: Blocker[] = servedIn(sightings)
  for (let round = 1; round < CONFIRMATIONS && served.length > 0; round++) served = servedIn(await survey(run, served))
  return served
}

/** Polls discovery until any kind is served, and returns those. Undefined means that discovery cannot tell. */
async function poll(run: Run, watch: Watch, deadline: number, announce: () => void): Promise<Blocker[] | undefined> {
  const wanted = watch.blockers.filter(awaitsKind).length
  let answeredAt = performance.now()
  let namesCheckedAt = answeredAt - NAMES_EVERY_MS / 2
  let settling = { count: 0, until: 0 }
  for (;;) {
    const startedAt = performance.now()
    const sightings = await survey(run, watch.blockers)
    rejectHopeless(run, watch, sightings)
    const served = await confirmedServed(run, sightings)
    const now = performance.now()
    if (served.length > settling.count) settling = { count: served.length, until: now + SETTLE_MS }
    if (served.length === wanted || (served.length > 0 && now >= settling.until)) return served

    const troubled = sightings.find(({ trouble }) => trouble)
    if (!troubled) answeredAt = now
    else if (!(troubled.trouble instanceof Unanswered) || now - answeredAt > TROUBLE_MS || now >= deadline) {
      sayUnavailable(run, troubled)
      return undefined
    }
    if (now >= deadline) return served
    if (now - namesCheckedAt >= NAMES_EVERY_MS && !troubled) {
      await rejectRefusedNames(watch, sightings)
      namesCheckedAt = now
    }
    announce()
    // A slow server, or many groups, is asked less often.

    await pause(Math.min(deadline - now, Math.max(POLL_MS, Math.min(now - startedAt, 1000))), run.host.signal)
  }
}

/** Says what is waited for, at first and then now and again. */
function announcer({ journal, progress, settings }: Run, subject: string): () => void {
  let saidAt: number | undefined
  return () => {
    if (saidAt !== undefined && performance.now() - saidAt < REMINDER_MS) return
    const waited = progress.waitedMs() < 1000 ? 'up to' : `${duration(progress.waitedMs() / 1000)} of`
    journal.note(`Waiting for ${subject} (${waited} ${duration(settings.waitTimeoutMs / 1000)})`)
    saidAt = performance.now()
  }
}

function recordWait({ journal }: Run, subject: string, seconds: number): void {
  const afterPhase = journal.phases.length
  const earlier = journal.waits.at(-1)?.afterPhase === afterPhase ? journal.waits.pop() : undefined
  journal.waits.push({ afterPhase, subject, seconds: Math.round(((earlier?.seconds ?? 0) + seconds) * 10) / 10 })
}

/** Waits until planning again is worthwhile, and at most until `untilMs` after the last progress. */
export async function waitFor(run: Run, watch: Watch, untilMs: number): Promise<WaitResult> {
  const { progress, journal, host } = run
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

  const types = unique((served ?? []).flatMap(({ type }) => (type ? [describeType(type)] : [])))
  // If discovery said so before and the provider disagreed, the servers differ, and that takes time too.
  const isNews = types.some((type) => !progress.served.has(type))
  if (isNews)
    journal.note(
      `Discovery: ${inline(types, 3)} ${types.length === 1 ? 'is' : 'are'} served after ${duration(progress.waitedMs() / 1000)}`,
    )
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
