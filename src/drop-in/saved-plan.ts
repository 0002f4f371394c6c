import * as v from 'valibot'
import { invalidInput } from '../model/failure.ts'
import type { Report } from '../model/report.ts'
import { FORMAT } from './signature.ts'

const VERSION = 1

/** Users keep these files from one job to the next, so every release goes on reading each earlier version. */
const Stored = v.object({
  version: v.literal(VERSION),
  /** The report of the plan, which is the review of its apply. */
  report: v.looseObject({ destroy: v.boolean(), preview: v.optional(v.looseObject({ complete: v.boolean() })) }),
  /** Which snapshot of the state was planned against; null when there was none. */
  state: v.nullable(v.object({ lineage: v.string(), serial: v.number() })),
  targets: v.array(v.string()),
  replace: v.array(v.string()),
  refresh: v.boolean(),
  /** Every root variable but the ephemeral ones, secrets included. */
  variables: v.record(v.string(), v.unknown()),
  /** What `show` prints. */
  text: v.string(),
  /** What `show -json` prints. It stays text, as parsing would round long numbers. */
  json: v.string(),
})

export type SavedPlan = Omit<v.InferOutput<typeof Stored>, 'version'>

/** `format` comes first, so that the first bytes tell the file from the engine's. */
export const formatSavedPlan = (plan: Omit<SavedPlan, 'report'> & { report: Report }): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, ...plan })}\n`

export function parseSavedPlan(text: string, file: string): SavedPlan {
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch {
    // The parser's own message quotes the text, which holds secrets.
    throw invalidInput(`The saved plan ${file} is cut short or damaged. Run plan again.`)
  }
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), json))
    throw invalidInput(
      `The saved plan ${file} has version ${json.version}, from a newer tf-crd-apply. Plan and apply with the same release.`,
    )
  const parsed = v.safeParse(Stored, json)
  if (parsed.success) return parsed.output
  const part = v.getDotPath(parsed.issues[0]) ?? 'its content'
  throw invalidInput(`The saved plan ${file} is damaged: ${part} is missing or wrong. Run plan again.`)
}
