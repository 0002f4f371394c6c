import { setMaxListeners } from 'node:events'
import type { Address } from '../model/address.ts'
import type { Emit } from '../model/events.ts'
import type { Values } from '../model/instance.ts'
import type { ObjectChange } from '../model/object-change.ts'
import type { Seals } from '../model/seals.ts'
import type { Environment } from '../model/settings.ts'
import type { Review } from '../phases/review/stored.ts'
import type { PlanSnapshot } from '../terraform/engine.ts'
import type { ToolCache } from '../terraform/install/cache.ts'

export interface Planned {
  plan: PlanSnapshot
  /** It cannot be applied as it is. */
  phased: boolean
  objects: readonly ObjectChange[]
  /** These bind its secrets too. An empty plan has none. */
  seals(): Seals | undefined
}

/** What the data sources of a saved plan read. */
export interface SavedReads {
  values: ReadonlyMap<Address, Values>
  /** The blocks that it could not plan. */
  unseen: readonly Address[]
}

/** What a run takes from the command line or the CI system that starts it. */
export interface Host {
  env: Environment
  /** Aborted on the first interrupt. */
  signal: AbortSignal
  emit: Emit
  /** Asks before each apply. Absent when everything is approved. */
  confirm?: (question: string) => Promise<boolean>
  toolCache: ToolCache
  /** Whether an engine that is not on PATH is downloaded even though no version is asked for. */
  installsEngine: boolean
  wantsOutputs: boolean
  /** It wants the engine's own JSON lines of each plan. */
  relaysStream?: boolean
  /** The caller has run `init` itself. */
  initialised?: true
  /** A review that does not come from a report file. */
  review?: Review
  savedReads?: SavedReads
  /** Hears of the plan that `plan` showed, while its files exist. */
  onPlanned?: (planned: Planned) => Promise<void>
}

/** One abort, however many signals arrive: a runner sends two, and a person may press Ctrl-C again. */
export function interruptSignal(): AbortSignal {
  const controller = new AbortController()
  // Many requests and timers listen at once.
  setMaxListeners(0, controller.signal)
  // On Windows the runner's second signal is Ctrl-Break. Unhandled, it ends Node, and the engine with it.
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const) process.on(name, () => controller.abort())
  // Left to shut down by itself, Node drops these handlers first, and a late signal would replace the exit code.
  // By this event all work is done and all output is written.
  process.once('beforeExit', () => process.exit())
  // If the reader of the log goes away, the engine must still get to save its state.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})
  return controller.signal
}
