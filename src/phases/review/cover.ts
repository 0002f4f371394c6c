import { type Address, addressesOf, blockOf, covers } from '../../model/address.ts'
import type { Change } from '../../model/change.ts'
import type { Failure } from '../../model/failure.ts'
import { type Subject, unitOf } from '../../model/report.ts'
import { isSameCluster } from '../../model/seals.ts'
import type { RunState } from '../state.ts'
import type { Review } from './stored.ts'

export const notReviewed = (message: string): Failure => ({
  reason: 'not-reviewed',
  message: `${message}\nRun plan again, review it, and pass its report.`,
})

/** Why a report cannot stand for this run, if it cannot. */
export function mismatch(review: Review, own: Subject, destroy: boolean, bindsValues = false): Failure | undefined {
  if (review.status === 'failed') return notReviewed('The reviewed report is of a run that failed.')
  if (review.command !== 'plan' || !review.subject) return notReviewed('The reviewed report is not of a plan.')
  if (review.destroy && !destroy) return notReviewed('The reviewed plan is of a destroy, and this run applies.')
  if (destroy && !review.destroy) return notReviewed('The reviewed plan is of an apply, and this run destroys.')
  const theirs = { ...review.subject, directory: unitOf(review.subject.directory) }
  const subject = { ...own, directory: unitOf(own.directory) }
  const sameTree = theirs.tree !== undefined && theirs.tree === subject.tree
  // When every change is compared, by its values and by what no plan shows, the files that it came from do not matter.
  const comparesChanges =
    bindsValues && review.preview?.complete && (review.seals?.version || review.status === 'no-changes')
  const fields = [
    'directory' as const,
    'workspace' as const,
    ...(theirs.state === undefined ? [] : ['state' as const]),
    ...(sameTree || comparesChanges ? [] : ['commit' as const]),
  ]
  const field = fields.find((name) => theirs[name] !== subject[name])
  const [there, here] = [theirs.stateCluster, own.stateCluster]
  if (!field && there && here && !isSameCluster(there, here))
    return notReviewed('The reviewed plan is of a state that the backend keeps in another cluster.')
  if (!field) return undefined
  const [reviewed = '(none)', current = '(none)'] = [theirs[field], subject[field]]
  const hints = {
    state: ' The backend keeps them in different places.',
    commit:
      ' Other files are accepted only with review-binds: values, and a plan by this release that left nothing unseen.',
  }
  const hint = field === 'state' || field === 'commit' ? hints[field] : ''
  return notReviewed(`The reviewed plan is of the ${field} ${reviewed}, and this run is of ${current}.${hint}`)
}

/** What a block that the review could not see may turn out to need. Never a delete or a replacement. */
const UNSEEN_ACTIONS = ['create', 'update', 'import', 'move']

const reviewedChanges = ({ phases, preview }: Review): Review['phases'][number]['changes'] => [
  ...phases.flatMap(({ changes, held }) => [...changes, ...held]),
  ...(preview?.changes ?? []),
]

function within(scopes: readonly { address: Address }[]): (address: Address) => boolean {
  const blocks = new Set(addressesOf(scopes))
  return (address) => blocks.has(blockOf(address)) || scopes.some((scope) => covers(scope.address, address))
}

const deferredIn = ({ phases }: Review): { address: Address }[] => phases.flatMap(({ deferred }) => deferred)

/** A report with no preview saw nothing of what was deferred. */
export const isUnseenBy = (review: Review): ((address: Address) => boolean) =>
  within(review.preview?.unseen ?? deferredIn(review))

export function wasShown(review: Review, action: string): (address: Address) => boolean {
  const shown = new Set(addressesOf(reviewedChanges(review).filter((change) => change.action === action)))
  return (address) => shown.has(address)
}

export function uncovered(
  review: Review,
  changes: readonly Change[],
  { applied, created }: Pick<RunState, 'applied' | 'created'>,
): Change[] {
  const seen = new Set(reviewedChanges(review).map(({ action, address }) => JSON.stringify([action, address])))
  const saw = (action: string, address: Address): boolean => seen.has(JSON.stringify([action, address]))
  const [isUnseen, wasDeferred] = [isUnseenBy(review), within(deferredIn(review))]
  return changes.filter(({ address, action, reason }) => {
    if (saw(action, address) || (UNSEEN_ACTIONS.includes(action) && isUnseen(address))) return false
    // A value that was unknown at review can make a replacement turn out as an update, and the real schema can add a
    // field to a deferred object's computed twin.
    if (action === 'update' && ((applied.size > 0 && saw('replace', address)) || wasDeferred(address))) return false
    // What this run created may need another go. A replacement that created first leaves its old object to a later
    // phase, and only that delete comes with no reason.
    return !created.has(address) || (action === 'delete' && (reason !== undefined || !saw('replace', address)))
  })
}

/** What a change does beside its action. */
const extrasOf = ({ address, imports, invokes = [] }: Pick<Change, 'address' | 'imports' | 'invokes'>): string[] => [
  ...(imports ? [`import ${address}`] : []),
  ...invokes.map((action) => `invoke ${action} for ${address}`),
]

/** The imports and actions that go with reviewed changes, and were not shown. A report of release 1.0 lists none. */
export function unshownExtras(review: Review, changes: readonly Change[]): string[] {
  if (!review.seals?.version) return []
  const reviewed = reviewedChanges(review)
  const [addresses, shown] = [new Set(addressesOf(reviewed)), new Set(reviewed.flatMap(extrasOf))]
  return changes
    .filter(({ address }) => addresses.has(address))
    .flatMap(extrasOf)
    .filter((extra) => !shown.has(extra))
}

/** Of these blocked addresses, those that the review never saw. Each is sure to change. */
export function unforeseen(review: Review, addresses: readonly Address[]): Address[] {
  const seen = new Set([...reviewedChanges(review), ...deferredIn(review)].map(({ address }) => blockOf(address)))
  return addresses.filter((address) => !seen.has(blockOf(address)))
}
