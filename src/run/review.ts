import type { Change } from '../model/change.ts'
import { RunError } from '../model/failure.ts'
import { believedChanges, type PlanAnalysis } from '../phases/analysis.ts'
import { explainUncovered, uncovered, unforeseen } from '../phases/review.ts'
import type { Run } from './run.ts'

function refuse(changes: readonly Change[]): void {
  if (changes.length > 0) throw new RunError(explainUncovered(changes))
}

export function checkReviewed({ review, progress }: Run, changes: readonly Change[]): void {
  if (review) refuse(uncovered(review, changes, progress))
}

/**
 * Checks all that a blocked plan foretells, so that a run that is going to be refused is refused before its first
 * phase.
 */
export function checkReviewedAhead(
  { review, progress }: Run,
  analysis: PlanAnalysis,
  owed: readonly Change[] = [],
): void {
  if (!review) return

  const sureToChange = analysis.blockers.filter(
    ({ cause, diagnostic }) => (cause === 'kind' || cause === 'field') && diagnostic.address,
  )
  refuse([
    ...uncovered(review, [...believedChanges(analysis), ...owed], progress),
    ...unforeseen(
      review,
      sureToChange.flatMap(({ addresses }) => addresses),
    ),
  ])
}
