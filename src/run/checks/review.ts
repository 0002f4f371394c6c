import { describeChange } from '../../model/change.ts'
import { indented, inline } from '../../model/text.ts'
import { hasCause } from '../../phases/blockers/blocker.ts'
import { compareValues, notReviewed, uncovered, unforeseen } from '../../phases/review/cover.ts'
import { pendingReplacements } from '../../phases/safety/triggers.ts'
import type { Candidate, Finding, PlanCheck } from './check.ts'

/** The resources that a blocked plan names as lacking a kind or a field. Each is sure to change. */
const sureToChange = ({ role, analysis }: Candidate): string[] =>
  role === 'preview' || role === 'blocked'
    ? analysis.blockers.filter(hasCause('kind', 'field')).flatMap(({ diagnostic }) => diagnostic.address ?? [])
    : []

/** Every change is one that the reviewer saw, so a run that is going to be refused is refused before its first phase. */
export const checkReview: PlanCheck = async ({ review, settings }, candidate, state) => {
  if (!review) return []
  const { role, plan, changes, analysis } = candidate
  const triggered = role === 'phase' ? pendingReplacements(analysis, changes) : []
  const strangers = [
    ...uncovered(review, [...changes, ...triggered], state).map(describeChange),
    ...unforeseen(review, sureToChange(candidate)).filter(
      (address) => !changes.some((change) => change.address === address),
    ),
  ]
  if (strangers.length > 0) return [notReviewed(`These changes were not in the reviewed plan:\n${indented(strangers)}`)]

  const binds = settings.reviewBinds === 'values'
  if (changes.every(({ action }) => action === 'delete') || (!review.seals && !binds)) return []
  if (!review.seals)
    return [
      notReviewed(
        'The reviewed report is from a release that kept no digest of values, so review-binds: values has nothing to compare.',
      ),
    ]
  const { differing, unseen } = compareValues(review, changes, await plan.values(), state)
  if (binds && differing.length > 0)
    return [notReviewed(`These changes have other values than the reviewer saw:\n${indented(differing)}`)]
  const findings: Finding[] = differing.map((address) => ({
    message: `${address} has other values than the reviewer saw. With review-binds: values, that is refused.`,
  }))
  if (binds && unseen.length > 0 && role !== 'preview' && role !== 'blocked')
    findings.push({
      message: `The reviewer could not see ${inline(unseen)}, so the review does not bind those values.`,
    })
  return findings
}
