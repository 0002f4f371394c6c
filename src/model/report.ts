import type { Address } from './address.ts'
import type { Change } from './change.ts'
import type { Failure, Notice } from './failure.ts'
import type { Command } from './settings.ts'

export type Status = 'applied' | 'planned' | 'destroyed' | 'no-changes' | 'failed'

export interface Deferred {
  /** A block's address, with no instance keys. */
  address: Address
  /** Reads after the address: "needs Widget (example.com)". */
  reason: string
}

export interface Phase {
  changes: Change[]
  /** Changes that can be planned, and wait for a later phase. */
  held: Change[]
  /** Resources that cannot be planned yet. */
  deferred: Deferred[]
  /** Only in a phase that failed: the addresses of `changes` that it did not complete. */
  unfinished?: Address[]
}

export interface Wait {
  /** How many phases came before it. */
  afterPhase: number
  /** What was waited for: "Widget (example.com)". */
  subject: string
  seconds: number
}

export interface DocumentCount {
  address: Address
  declared: number
  applied: number
}

/** What a report is about. `reviewed` accepts only a report of the same subject. */
export interface Subject {
  /** The root module: relative to the top of its git checkout, or absolute outside one. */
  directory: string
  workspace: string
  commit?: string
}

/** The JSON report. Users store it, so fields are only ever added. It holds no attribute values. */
export interface Report {
  schema: 1
  status: Status
  /** Absent when the options could not be read. */
  command?: Command
  /** True for `destroy` and `plan --destroy`. */
  destroy: boolean
  /** Absent when the run ended before it was known. */
  subject?: Subject
  engine?: { name: 'terraform' | 'tofu'; version: string }
  seconds: number
  phases: Phase[]
  waits: Wait[]
  documents: DocumentCount[]
  warnings: Notice[]
  failure?: Failure
}

/** All that a run leaves for a platform to present. Known secrets are already masked. */
export interface Outcome {
  report: Report
  /** The engine's masked diff for each of `report.phases`, by index. */
  diffs: string[]
  /** The root module's outputs that are not sensitive. Empty after `plan` or a failure. */
  outputs: Record<string, unknown>
}

export function completed({ changes, unfinished }: Phase): Change[] {
  const missing = new Set(unfinished)
  return changes.filter(({ address }) => !missing.has(address))
}

/** The changes that a run completed or, for `plan`, that it can already see: the first phase and what is held. */
export const changesOf = ({ command, phases }: Report): Change[] =>
  phases.flatMap((phase) => (command === 'plan' ? [...phase.changes, ...phase.held] : completed(phase)))
