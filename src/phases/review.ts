import * as v from 'valibot'
import { type Address, addressesOf, blockOf, covers } from '../model/address.ts'
import { type Change, describeChange } from '../model/change.ts'
import { type Failure, invalidInput } from '../model/failure.ts'
import type { Subject } from '../model/report.ts'
import { indented } from '../model/text.ts'

const Changes = v.optional(v.array(v.object({ address: v.string(), action: v.string() })), [])

/** The fields of a stored report that a review rests on. Every release must go on reading them. */
const StoredReport = v.object({
  schema: v.literal(1),
  status: v.string(),
  command: v.optional(v.string()),
  destroy: v.optional(v.boolean(), false),
  subject: v.optional(v.object({ directory: v.string(), workspace: v.string(), commit: v.optional(v.string()) })),
  phases: v.array(
    v.object({ changes: Changes, held: Changes, deferred: v.optional(v.array(v.object({ address: v.string() })), []) }),
  ),
})

export type Review = v.InferOutput<typeof StoredReport>

export function parseReview(text: string, file: string): Review {
  let json: unknown
  try {
    json = JSON.parse(text.replace(/^\uFEFF/, ''))
  } catch {
    throw invalidInput(`reviewed: ${file} is not JSON. Give it the report of a plan.`)
  }
  const parsed = v.safeParse(StoredReport, json)
  if (parsed.success) return parsed.output
  if (v.is(v.object({ schema: v.pipe(v.number(), v.minValue(2)) }), json))
    throw invalidInput(
      `reviewed: ${file} has schema ${json.schema}, from a newer tf-crd-apply. Plan and apply with the same release.`,
    )
  const part = v.getDotPath(parsed.issues[0]) ?? 'its content'
  throw invalidInput(`reviewed: ${file} is not a report of tf-crd-apply: ${part} is missing or wrong.`)
}

const notReviewed = (message: string): Failure => ({
  reason: 'not-reviewed',
  message: `${message}\nRun plan again, review it, and pass its report.`,
})

/** Why a report cannot stand for this run, if it cannot. */
export function mismatch(review: Review, subject: Subject, destroy: boolean): Failure | undefined {
  if (review.status === 'failed') return notReviewed('The reviewed report is of a run that failed.')
  if (review.command !== 'plan' || !review.subject) return notReviewed('The reviewed report is not of a plan.')
  if (review.destroy && !destroy) return notReviewed('The reviewed plan is of a destroy, and this run applies.')
  if (destroy && !review.destroy) return notReviewed('The reviewed plan is of an apply, and this run destroys.')
  const theirs = review.subject
  const field = (['directory', 'workspace', 'commit'] as const).find((name) => theirs[name] !== subject[name])
  if (!field) return undefined
  const [reviewed = '(none)', current = '(none)'] = [theirs[field], subject[field]]
  return notReviewed(`The reviewed plan is of the ${field} ${reviewed}, and this run is of ${current}.`)
}

/** What a deferred address may turn out to need. Never a delete or a replacement. */
const DEFERRED_ACTIONS = ['create', 'update', 'import', 'move']

/** What the run has done so far, under the same review. */
export interface History {
  applied: ReadonlySet<Address>
  created: ReadonlySet<Address>
}

export function uncovered(review: Review, changes: readonly Change[], { applied, created }: History): Change[] {
  const seen = new Set(
    review.phases
      .flatMap(({ changes, held }) => [...changes, ...held])
      .map(({ action, address }) => `${action} ${address}`),
  )
  const deferred = review.phases.flatMap((phase) => addressesOf(phase.deferred))
  const blocks = new Set(deferred)
  const isDeferred = (address: Address): boolean =>
    blocks.has(blockOf(address)) || deferred.some((scope) => covers(scope, address))
  return changes.filter(({ address, action }) => {
    if (seen.has(`${action} ${address}`) || (DEFERRED_ACTIONS.includes(action) && isDeferred(address))) return false
    // A value that was unknown at review can make a replacement turn out as an update.
    if (action === 'update' && applied.size > 0 && seen.has(`replace ${address}`)) return false
    // What this run created, or half replaced, may need another go.
    return action === 'delete' || !created.has(address)
  })
}

/** Of these blocked addresses, those that the review never saw. Each is sure to change. */
export function unforeseen(review: Review, addresses: readonly Address[]): Change[] {
  const seen = new Set(
    review.phases
      .flatMap(({ changes, held, deferred }) => [...changes, ...held, ...deferred])
      .map(({ address }) => blockOf(address)),
  )
  return addresses.filter((address) => !seen.has(blockOf(address))).map((address) => ({ address, action: 'update' }))
}

export const explainUncovered = (changes: readonly Change[]): Failure =>
  notReviewed(`The reviewed plan does not cover:\n${indented(changes.map(describeChange))}`)
