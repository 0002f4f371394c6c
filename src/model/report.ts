import { type Address, addressesOf } from './address.ts'
import type { Action, Change } from './change.ts'
import type { Failure, Notice } from './failure.ts'
import type { ClusterSeal, Seals } from './seals.ts'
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

export interface PreviewedChange extends Change {
  /** False where the schema of the object's kind was not known, so that a mistyped field would not show, and where it is rejected. */
  checked: boolean
  /** The API server refuses one of its objects. */
  rejected?: boolean
  /** The phase that will make the change, where that is known. */
  phase?: number
}

/** Every change of a run, as far as it can be seen before the first is made. */
export interface Preview {
  /** Nothing is unseen. */
  complete: boolean
  changes: PreviewedChange[]
  /** What cannot be planned until a phase is applied. */
  unseen: Deferred[]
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

/** An object that a run changes, by a manifest or a release. */
export interface ReportedObject {
  address: Address
  apiVersion: string
  kind: string
  namespace?: string
  name: string
  action: 'create' | 'update' | 'delete'
  /** The API server has judged it. */
  validated: boolean
  rejected: boolean
}

/** What a report is about. `reviewed` accepts only a report of the same subject. */
export interface Subject {
  /** The root module: relative to the top of its git checkout, or absolute outside one. */
  directory: string
  workspace: string
  commit?: string
  /** The git tree of that commit, which a merge of the same files keeps. */
  tree?: string
  /** The backend's type, and a digest of where it keeps the state. */
  state?: string
  /** The cluster that a kubernetes backend keeps it in. */
  stateCluster?: ClusterSeal
}

/** Terragrunt runs a unit in a folder that is named after the path of the checkout, which differs from job to job. */
export const unitOf = (directory: string): string => directory.replace(/(^|\/)\.terragrunt-cache\/.*/s, '') || '.'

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
  /** From every `plan`, and from an `apply` that was blocked. */
  preview?: Preview
  /** From `plan`. */
  seals?: Seals
  /** After a failure, also those that were planned and not reached. Absent in reports of version 1.0. */
  objects?: ReportedObject[]
  /** What was changed outside the engine, and bears on this plan. */
  drift: Change[]
  waits: Wait[]
  documents: DocumentCount[]
  warnings: Notice[]
  failure?: Failure
}

/** One object of a release, or several that change alike, as a person reads it. */
export interface ObjectDiff {
  action: 'create' | 'update' | 'delete' | 'note'
  title: string
  /** The fields that change, or the body of a new object, in the engine's style. */
  lines: string[]
  /** A new object that grants or intercepts access, whose body is never folded away. */
  open?: boolean
}

export interface ReleaseDiff {
  address: Address
  /** `1 to add, 4 to change`. */
  count: string
  /** What is deleted comes first. */
  objects: ObjectDiff[]
}

/** All that a run leaves for a platform to present. Known secrets are already masked. */
export interface Outcome {
  report: Report
  /** The engine's masked diff for each of `report.phases`, by index. That of a `plan` holds every change. */
  diffs: string[]
  /** The objects of releases, likewise. A run that stopped before its first phase has those that it planned. */
  releases?: ReleaseDiff[][]
  /** The root module's outputs that are not sensitive. Empty after `plan` or a failure. */
  outputs: Record<string, unknown>
  /** Hides the run's secrets in text that the engine prints afterwards. */
  mask?: (text: string) => string
}

export function completed({ changes, unfinished }: Phase): Change[] {
  const missing = new Set(unfinished)
  return changes.filter(({ address }) => !missing.has(address))
}

/**
 * Under `create_before_destroy`, a targeted apply may leave a deposed object, which a later phase deletes with no
 * `reason`. That delete is part of the replacement, so it is left out unless the preview shows a delete there too.
 */
function completedOnce({ phases, preview }: Report): Change[] {
  const addressesWith = (changes: readonly Change[], wanted: Action): Set<Address> =>
    new Set(addressesOf(changes.filter(({ action }) => action === wanted)))
  const previewedDeletes = addressesWith(preview?.changes ?? [], 'delete')
  return phases.flatMap((phase, index) => {
    const replaced = addressesWith(phases.slice(0, index).flatMap(completed), 'replace')
    return completed(phase).filter(
      ({ address, action, reason }) =>
        action !== 'delete' || reason || !replaced.has(address) || previewedDeletes.has(address),
    )
  })
}

/** The changes that a run completed or, for `plan`, all that it can see. */
export function changesOf(report: Report): Change[] {
  if (report.command !== 'plan') return completedOnce(report)
  return report.preview?.changes ?? report.phases.flatMap(({ changes, held }) => [...changes, ...held])
}
