import type { Emit } from '../model/events.ts'
import type { Report } from '../model/report.ts'
import type { Log } from '../report/log.ts'
import type { Reader } from './reader.ts'

export interface Told {
  command: string
  /** It applies a saved plan, which the engine does not count again. */
  isSaved: boolean
}

/** How a run is told: as text, or as the engine's machine-readable stream. */
export interface Presenter {
  log: Log
  /** Before the run. */
  begin(reader: () => Promise<Reader>): Promise<void>
  /** Hears every event but `finished`. */
  hear: Emit
  /** After the run, whether or not it failed. */
  end(report: Report): void
  /** After an apply that succeeded. */
  outputs(reader: Reader, mask: (text: string) => string): Promise<void>
}
