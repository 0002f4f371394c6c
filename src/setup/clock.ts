import { setTimeout } from 'node:timers/promises'
import { interrupted } from '../terraform/errors.ts'

export interface Clock {
  now(): number
  /** Rejects when the run is interrupted. */
  sleep(ms: number): Promise<void>
}

export const systemClock = (signal: AbortSignal): Clock => ({
  now: () => performance.now(),
  sleep: (ms) => setTimeout(Math.max(0, ms), undefined, { signal }).catch(() => Promise.reject(interrupted())),
})

const LEAST_PAUSE_MS = 200
const MOST_PAUSE_MS = 1000

/** Looks again and again, until what it sees `isEnough` or the deadline has come, and gives what it saw last. */
export async function waitUntil<T>(
  clock: Clock,
  deadline: number,
  look: () => Promise<T>,
  isEnough: (seen: T) => boolean,
): Promise<T> {
  for (;;) {
    const startedAt = clock.now()
    const seen = await look()
    const now = clock.now()
    if (now >= deadline || isEnough(seen)) return seen
    // A slow server is asked less often.
    await clock.sleep(Math.min(deadline - now, Math.max(LEAST_PAUSE_MS, Math.min(now - startedAt, MOST_PAUSE_MS))))
  }
}
