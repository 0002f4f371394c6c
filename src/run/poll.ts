import { TransientApiError } from '../kubernetes/client.ts'
import { awaitsKind, type Blocker } from '../phases/blockers/blocker.ts'
import { pause } from './pause.ts'
import type { Run } from './run.ts'
import {
  type DiscoveryResult,
  queryDiscovery,
  rejectHopeless,
  rejectRefusedNames,
  servedIn,
  type WaitTarget,
} from './survey.ts'

const POLL_MS = 200
/** Each server of a control plane catches up on its own, so one good answer does not speak for the rest. */
const CONFIRMATIONS = 3
/**
 * Once one kind is served, the others get this long to follow. Waiting for all would hang on a kind of a later phase.
 */
const SETTLE_MS = 1000
const NAMES_EVERY_MS = 3000
/** How long discovery may fail to answer before planning again is the better way to ask. */
const TROUBLE_MS = 10_000

function sayUnavailable({ recorder }: Run, { trouble }: DiscoveryResult): void {
  const message = `Discovery cannot be checked: ${trouble?.message}. The run waits by planning again instead. The kubeconfig option can say where to check.`
  recorder.warn({ message }, 'discovery')
}

async function confirmedServed(run: Run, sightings: readonly DiscoveryResult[]): Promise<Blocker[]> {
  const served = servedIn(sightings)
  const repeats = await Promise.all(Array.from({ length: CONFIRMATIONS - 1 }, () => queryDiscovery(run, served)))
  const confirmations = repeats.map((repeat) => new Set(servedIn(repeat)))
  return served.filter((blocker) => confirmations.every((confirmed) => confirmed.has(blocker)))
}

/** Polls discovery until any kind is served, and returns those. Undefined means that discovery cannot tell. */
export async function poll(
  run: Run,
  watch: WaitTarget,
  deadline: number,
  announce: () => void,
): Promise<Blocker[] | undefined> {
  const wanted = watch.blockers.filter(awaitsKind).length
  let answeredAt = performance.now()
  let namesCheckedAt = answeredAt - NAMES_EVERY_MS / 2
  let settling = { count: 0, until: 0 }
  for (;;) {
    const startedAt = performance.now()
    const sightings = await queryDiscovery(run, watch.blockers)
    rejectHopeless(run, watch, sightings)
    const served = await confirmedServed(run, sightings)
    const now = performance.now()
    if (served.length > settling.count) settling = { count: served.length, until: now + SETTLE_MS }
    if (served.length === wanted || (served.length > 0 && now >= settling.until)) return served

    const troubled = sightings.find(({ trouble }) => trouble)
    if (!troubled) answeredAt = now
    else if (!(troubled.trouble instanceof TransientApiError) || now - answeredAt > TROUBLE_MS || now >= deadline) {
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
