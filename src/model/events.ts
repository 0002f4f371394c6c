import type { Address } from './address.ts'
import type { Change } from './change.ts'
import type { Notice } from './failure.ts'
import type { Phase, Preview, ReleaseDiff, Report } from './report.ts'

/** What a run tells its listener. Known secrets are already masked in every event but `secret`. */
export type RunEvent =
  | { type: 'note'; text: string }
  | { type: 'warning'; notice: Notice }
  | { type: 'secret'; value: string }
  /** Only with the debug option. */
  | { type: 'debug'; text: string }
  /** Before the first change, and only if there is any. */
  | { type: 'drift'; drift: Change[] }
  /** The whole plan: from `plan`, with its `first` phase, and from a blocked `apply` before any change. */
  | { type: 'preview'; preview: Preview; diff: string; releases?: ReleaseDiff[]; first?: Phase }
  /** A phase is about to be applied. */
  | { type: 'phase'; number: number; phase: Phase; diff: string; releases?: ReleaseDiff[] }
  | { type: 'progress'; address: Address; action: string; state: 'running' | 'done' | 'failed'; seconds: number }
  | { type: 'provisioner'; address: Address; text: string }
  /** For a host that relays the engine's stream: a line of an apply, or a plan with its lines. */
  | { type: 'message'; text: string }
  | { type: 'plan'; changes: readonly Change[]; messages: readonly string[] }
  | { type: 'finished'; report: Report }

export type Emit = (event: RunEvent) => void
