import { type Address, addressesOf } from '../../model/address.ts'
import { type Change, describeChange } from '../../model/change.ts'
import { unique } from '../../model/collections.ts'
import type { Seals } from '../../model/seals.ts'
import { indented, inline } from '../../model/text.ts'
import { hasCause } from '../../phases/blockers/blocker.ts'
import type { Proposed } from '../../phases/review/bind.ts'
import { comparesWith, type Difference, differences } from '../../phases/review/compare.ts'
import { isUnseenBy, notReviewed, uncovered, unforeseen, unshownExtras, wasShown } from '../../phases/review/cover.ts'
import { firstDifferences } from '../../phases/review/first-seals.ts'
import type { Review } from '../../phases/review/stored.ts'
import { pendingReplacements } from '../../phases/safety/triggers.ts'
import type { RunState } from '../../phases/state.ts'
import type { Run } from '../../setup/run.ts'
import type { PlanSnapshot } from '../../terraform/engine.ts'
import type { Candidate, Finding, PlanCheck } from './check.ts'
import { proposedBy } from './proposed.ts'

/** The resources that a blocked plan names as lacking a kind or a field. Each is sure to change. */
const sureToChange = ({ role, analysis }: Candidate): string[] =>
  role === 'preview' || role === 'blocked'
    ? analysis.blockers.filter(hasCause('kind', 'field')).flatMap(({ diagnostic }) => diagnostic.address ?? [])
    : []

const triggeredBy = ({ role, changes, analysis }: Candidate): Change[] =>
  role === 'phase' ? pendingReplacements(analysis, changes) : []

function strangersIn(review: Review, candidate: Candidate, state: RunState): string[] {
  const { changes } = candidate
  return [
    ...uncovered(review, [...changes, ...triggeredBy(candidate)], state).map(describeChange),
    ...unshownExtras(
      review,
      changes.filter(({ address }) => !state.applied.has(address)),
    ),
    ...unforeseen(review, sureToChange(candidate)).filter((address) => !addressesOf(changes).includes(address)),
  ]
}

const HEADINGS: Readonly<Record<Difference['of'], string>> = {
  values: 'These changes have other values than the reviewer saw',
  objects: 'These releases would write other objects than the reviewer saw',
  text: 'What no plan shows is not as it was at the review',
}

const IF_IT_VARIES = 'A value that a data source gives anew at each read passes only with review-binds: addresses.'

const describe = (found: readonly Difference[]): string =>
  unique(found.map(({ of }) => of))
    .map((of) => {
      const lines = found.filter((each) => each.of === of).map(({ address, detail }) => address + detail)
      return `${HEADINGS[of]}:\n${indented(lines)}`
    })
    .join('\n')

function uncompared(seals: Seals, releases: Proposed['releases']): Finding[] {
  const blind = [...releases].flatMap(([address, { contents }]) => {
    const sealed = seals.releases[address]
    return sealed?.objects && !comparesWith(sealed, contents) ? [address] : []
  })
  return blind.length > 0
    ? [{ message: `The objects of ${inline(blind)} could not be compared with those shown.` }]
    : []
}

/** The releases whose objects were as reviewed before the run's first change. */
const confirmed = new WeakMap<Review, Set<Address>>()

async function compare(
  run: Run,
  review: Review,
  seals: Seals,
  candidate: Candidate,
  { applied }: RunState,
): Promise<{ found: Difference[]; notes: Finding[] }> {
  const afterPhase = applied.size > 0
  const deferred = candidate.role === 'preview' ? (review.preview?.unseen ?? []) : []
  const toCome = addressesOf([...triggeredBy(candidate), ...deferred])
  const all = await proposedBy(run, { ...candidate, toCome }, !afterPhase)
  const releases = new Map([...all.releases].filter(([address]) => !applied.has(address)))
  const changes = all.changes.filter(({ address }) => !applied.has(address))
  const found = differences(
    seals,
    { ...all, changes, releases },
    {
      isPreview: candidate.role === 'preview',
      afterPhase,
      wasReplaced: wasShown(review, 'replace'),
      wasUnseen: isUnseenBy(review),
    },
  )
  const known = confirmed.get(review) ?? new Set<Address>()
  confirmed.set(review, known)
  if (!afterPhase) for (const [address, { contents }] of releases) if (contents) known.add(address)
  // The chart and its values are the reviewed ones, so it is what the phases have made that renders otherwise.
  const follows = ({ address, of }: Difference): boolean => afterPhase && of === 'objects' && known.has(address)
  const followed = found.filter(follows)
  const notes = followed.length > 0 ? [{ message: `${describe(followed)}\nThey follow from the earlier phases.` }] : []
  return { found: found.filter((each) => !follows(each)), notes: [...notes, ...uncompared(seals, releases)] }
}

/** For a saved plan that the engine applies by itself. It holds all else that `seals` would bind. */
export async function checkSavedReleases(run: Run, seals: Seals, plan: PlanSnapshot): Promise<Finding[]> {
  const { planned } = await plan.values()
  const changes = Object.keys(seals.releases).map((address): Change => {
    const actions = planned.get(address)?.actions ?? []
    return { address, action: actions.length > 1 ? 'replace' : actions[0] === 'create' ? 'create' : 'update' }
  })
  const proposed = await proposedBy(run, { plan, changes }, false)
  const never = (): boolean => false
  const circumstances = { isPreview: false, afterPhase: false, wasReplaced: never, wasUnseen: never }
  const found = differences(seals, { ...proposed, changes: [] }, circumstances)
  if (found.length === 0) return uncompared(seals, proposed.releases)
  return [{ reason: 'not-reviewed', message: `${describe(found)}\nRun plan again.` }]
}

/** Every change is one that the reviewer saw, so a run that is going to be refused is refused before its first phase. */
export const checkReview: PlanCheck = async (run, candidate, state) => {
  const { review, settings } = run
  const { role, plan, changes } = candidate
  if (!review) return []
  const strangers = strangersIn(review, candidate, state)
  if (strangers.length > 0) return [notReviewed(`These changes were not in the reviewed plan:\n${indented(strangers)}`)]

  const [{ seals }, binds] = [review, settings.reviewBinds === 'values']
  const sets = ({ address, action }: Change): boolean =>
    ['create', 'update', 'replace'].includes(action) && !state.applied.has(address)
  if (changes.length === 0 || (!seals && !(binds && changes.some(sets)))) return []
  if (!seals)
    return [notReviewed('The reviewed report has no digest of values. Only review-binds: addresses can go by it.')]
  const wasUnseen = isUnseenBy(review)
  const { found, notes } = seals.version
    ? await compare(run, review, seals, candidate, state)
    : { found: firstDifferences(seals, changes.filter(sets), await plan.values(), wasUnseen), notes: [] }
  // A saved plan has no such option.
  const cure = settings.reviewed && found.some(({ of }) => of === 'values') ? `\n${IF_IT_VARIES}` : ''
  if (found.length > 0 && binds) return [notReviewed(describe(found) + cure)]
  if (found.length > 0) return [{ message: `${describe(found)}\nWith review-binds: values, that is refused.` }]
  const unseen = addressesOf(changes.filter(sets)).filter((address) => !(address in seals.values) && wasUnseen(address))
  if (binds && unseen.length > 0 && role !== 'preview' && role !== 'blocked')
    notes.push({ message: `The reviewer could not see ${inline(unseen)}, so the review does not bind those values.` })
  return binds ? notes : []
}
