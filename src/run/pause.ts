import { setTimeout as sleep } from 'node:timers/promises'
import { interrupted } from '../terraform/errors.ts'

/** Sleeps, unless the run is interrupted first. */
export const pause = (ms: number, signal: AbortSignal): Promise<void> =>
  sleep(Math.max(0, ms), undefined, { signal }).catch(() => Promise.reject(interrupted()))
