import * as v from 'valibot'
import { invalidInput } from '../../model/failure.ts'
import type { Seal } from '../../model/report.ts'

const Changes = v.optional(v.array(v.object({ address: v.string(), action: v.string() })), [])

const Addresses = v.optional(v.array(v.object({ address: v.string() })), [])
const Text = v.optional(v.string())

const StoredSeal: v.GenericSchema<Seal> = v.lazy(() =>
  v.union([
    v.string(),
    v.null(),
    v.array(StoredSeal),
    v.object({ digest: v.string(), open: v.record(v.string(), StoredSeal) }),
  ]),
)

/** The fields of a stored report that a review rests on. Every release must go on reading them. */
const StoredReport = v.object({
  schema: v.literal(1),
  status: v.string(),
  command: v.optional(v.string()),
  destroy: v.optional(v.boolean(), false),
  subject: v.optional(
    v.object({ directory: v.string(), workspace: v.string(), commit: Text, tree: Text, state: Text }),
  ),
  preview: v.optional(v.object({ complete: v.boolean(), changes: Changes, unseen: Addresses })),
  seals: v.optional(v.object({ salt: v.string(), values: v.record(v.string(), StoredSeal) })),
  phases: v.array(v.object({ changes: Changes, held: Changes, deferred: Addresses })),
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
