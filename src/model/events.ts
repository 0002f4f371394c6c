import type { Address } from './address.ts'
import type { Notice } from './failure.ts'
import type { Phase, Report } from './report.ts'

/** What a run tells its listener. Known secrets are already masked in every event but `secret`. */
export type RunEvent =
  | { type: 'note'; text: string }
  | { type: 'warning'; notice: Notice }
  | { type: 'secret'; value: string }
  | { type: 'phase'; number: number; phase: Phase; diff: string; preview: boolean }
  | { type: 'progress'; address: Address; action: string; state: 'running' | 'done' | 'failed'; seconds: number }
  | { type: 'provisioner'; address: Address; text: string }
  | { type: 'finished'; report: Report }

export type Emit = (event: RunEvent) => void
