// All that can be seen of a run before its first change.
import { describeDeferred } from '../explain/phase.ts'
import { type Address, addressesOf } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import type { Deferred, Preview } from '../model/report.ts'
import type { Charts } from '../objects/owned.ts'
import { believedChanges, type PlanAnalysis } from '../phases/analysis.ts'
import type { Blocker } from '../phases/blockers/blocker.ts'
import { declares } from '../phases/select/installers.ts'
import type { PlanSnapshot } from '../terraform/engine.ts'

export interface PreviewPlan {
  /** The plan that shows most. It is never applied. */
  plan: PlanSnapshot
  changes: readonly Change[]
  unseen: Deferred[]
  /** The manifests whose schema was not known. */
  unchecked: ReadonlySet<Address>
  /** The blocks whose values the overlay may have altered. */
  altered: ReadonlySet<Address>
  /** All that the cluster lacks, also behind what the first plan stopped at. */
  blockers: readonly Blocker[]
  /** Those of `blockers` that no change is known to cure. */
  undeclared: readonly Blocker[]
  charts: Charts
}

/** What a blocked plan shows by itself. */
export const withoutOverlay = (plan: PlanSnapshot, analysis: PlanAnalysis): PreviewPlan => ({
  plan,
  changes: believedChanges(analysis),
  unseen: describeDeferred(analysis),
  unchecked: new Set(),
  altered: new Set(),
  blockers: analysis.blockers,
  undeclared: [],
  charts: analysis.charts,
})

/** Adds what the preview showed. */
export const informedByPreview = (analysis: PlanAnalysis, { changes, unseen, charts }: PreviewPlan): PlanAnalysis =>
  unseen.length > 0 ? { ...analysis, charts } : { ...analysis, charts, previewed: changes }

/** `first` are the changes of the first phase. The rest are marked as the second only if that is sure to be the last. */
export function previewOf(
  { changes, unseen, unchecked, blockers }: PreviewPlan,
  analysis: PlanAnalysis,
  first: readonly Change[],
): Preview {
  const early = new Set(addressesOf(first))
  const isCured = (blocker: Blocker): boolean => first.some(({ address }) => declares(analysis, address, blocker))
  const isLast =
    unseen.length === 0 && blockers.every(isCured) && changes.filter(({ action }) => action === 'delete').length < 2
  return {
    complete: unseen.length === 0,
    changes: changes.map((change) => ({
      ...change,
      checked: !unchecked.has(change.address),
      phase: early.has(change.address) ? 1 : isLast ? 2 : undefined,
    })),
    unseen,
  }
}

/** For a plan that nothing blocks. */
export function previewOfClean(
  changes: readonly Change[],
  phases: readonly (readonly Change[])[] = [changes],
): Preview {
  const numbers = new Map(phases.flatMap((phase, index) => phase.map(({ address }) => [address, index + 1] as const)))
  return {
    complete: true,
    changes: changes.map((change) => ({ ...change, checked: true, phase: numbers.get(change.address) })),
    unseen: [],
  }
}
