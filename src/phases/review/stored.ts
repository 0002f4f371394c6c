import * as v from 'valibot'
import { invalidInput } from '../../model/failure.ts'
import { valueAt } from '../../model/instance.ts'
import type { Seal } from '../../model/seals.ts'

const Text = v.optional(v.string())
const Changes = v.optional(
  v.array(
    v.object({
      address: v.string(),
      action: v.string(),
      imports: v.optional(v.boolean()),
      invokes: v.optional(v.array(v.string())),
    }),
  ),
  [],
)

const Addresses = v.optional(v.array(v.object({ address: v.string() })), [])
const Cluster = v.object({ server: v.string(), uid: Text })

/** No report comes near these. Past them, reading it would run out of stack or memory. */
const DEEPEST = 500
const MOST_PARTS = 1_000_000

/** A key may be any word of the user's, and the library drops those such as `constructor`. */
function isSeal(seal: unknown): boolean {
  if (typeof seal !== 'object' || seal === null) return seal === null || typeof seal === 'string'
  if (Array.isArray(seal)) return seal.every(isSeal)
  const parts = valueAt(seal, 'edits') ?? (v.is(v.object({ digest: v.string() }), seal) ? valueAt(seal, 'open') : null)
  if (typeof parts === 'object' && parts !== null) return Object.values(parts).every(isSeal)
  return v.is(v.strictObject({ masked: v.string() }), seal)
}

const StoredSeal = v.custom<Seal>(isSeal)
const Values = { salt: v.string(), values: v.record(v.string(), StoredSeal) }

export const StoredSeals = v.object({
  version: v.literal(2),
  ...Values,
  altered: v.array(v.string()),
  blocks: v.record(v.string(), v.object({ provider: v.string(), commands: v.string(), variables: v.string() })),
  clusters: v.record(v.string(), Cluster),
  releases: v.record(
    v.string(),
    v.object({
      files: Text,
      lacksValues: v.optional(v.boolean()),
      objects: v.optional(v.array(v.object({ id: v.string(), seal: StoredSeal }))),
    }),
  ),
  folders: v.array(v.string()),
})

const FirstSeals = v.object({ version: v.optional(v.undefined()), ...Values })

/** The fields of a stored report that a review rests on. Every release must go on reading them. */
const StoredReport = v.object({
  schema: v.literal(1),
  status: v.string(),
  command: v.optional(v.string()),
  destroy: v.optional(v.boolean(), false),
  subject: v.optional(
    v.object({
      directory: v.string(),
      workspace: v.string(),
      commit: Text,
      tree: Text,
      state: Text,
      stateCluster: v.optional(Cluster),
    }),
  ),
  preview: v.optional(v.object({ complete: v.boolean(), changes: Changes, unseen: Addresses })),
  seals: v.optional(v.variant('version', [FirstSeals, StoredSeals])),
  phases: v.array(v.object({ changes: Changes, held: Changes, deferred: Addresses })),
})

export type Review = v.InferOutput<typeof StoredReport>

function excessOf(text: string): string | undefined {
  let [depth, parts, inString] = [0, 0, false]
  for (let at = 0; at < text.length && depth <= DEEPEST; at++) {
    const character = text[at]
    if (character === '"') inString = !inString
    else if (inString) at += Number(character === '\\')
    else if (character === '[' || character === '{') [depth, parts] = [depth + 1, parts + 1]
    else if (character === ']' || character === '}') depth--
  }
  if (depth > DEEPEST) return `is nested more than ${DEEPEST} levels deep`
  return parts > MOST_PARTS ? 'has more than a million lists and objects' : undefined
}

export function parseReview(text: string, file: string): Review {
  const excess = excessOf(text)
  if (excess) throw invalidInput(`reviewed: ${file} ${excess}. Give it the report of a plan.`)
  let json: unknown
  try {
    json = JSON.parse(text.replace(/^\uFEFF/, ''))
  } catch {
    throw invalidInput(`reviewed: ${file} is not JSON. Give it the report of a plan.`)
  }
  const parsed = v.safeParse(StoredReport, json, { abortEarly: true })
  if (parsed.success) return parsed.output
  if (v.is(v.object({ schema: v.pipe(v.number(), v.minValue(2)) }), json))
    throw invalidInput(
      `reviewed: ${file} has schema ${json.schema}, from a newer tf-crd-apply. Plan and apply with the same release.`,
    )
  const part = v.getDotPath(parsed.issues[0]) ?? 'its content'
  throw invalidInput(`reviewed: ${file} is not a report of tf-crd-apply: ${part} is missing or wrong.`)
}
