// The files of `plan -out`. Users keep them from one job to the next, so every release reads each earlier version.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import * as v from 'valibot'
import { invalidInput, type RunError } from '../model/failure.ts'
import { textAt } from '../model/instance.ts'
import type { Report } from '../model/report.ts'
import { StoredSeals } from '../phases/review/stored.ts'
import { Encrypted, isEncrypted } from './encryption.ts'
import { ANNEX, FORMAT } from './signature.ts'

const VERSION = 2

/** The local chart of each release that changes. A provider reads its files only at the apply. */
const Charts = v.array(
  v.object({ address: v.string(), release: v.record(v.string(), v.unknown()), digest: v.string() }),
)

/** A plan that needs phases. */
const Phased = v.object({
  version: v.picklist([1, VERSION]),
  /** The report of the plan, which is the review of its apply. From version 2 its seals bind secrets too. */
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
  // Version 1 has none of these.
  /** A digest of each configuration file, and the version of each provider. */
  sources: v.optional(v.record(v.string(), v.string())),
  charts: v.optional(Charts, []),
  upgradeCrds: v.optional(v.array(v.string())),
})

/** What goes with a plan of the engine's own. The engine passes over it. */
const Annex = v.object({
  version: v.literal(VERSION),
  charts: Charts,
  /** The JSON of `object_changes`. */
  objects: v.string(),
  /** Of the releases whose objects come from more than local files: a repository, or a post-renderer. */
  seals: v.optional(StoredSeals),
})

export type SavedPlan = Omit<v.InferOutput<typeof Phased>, 'version'>
export type Annex = Omit<v.InferOutput<typeof Annex>, 'version'>

export type Encrypt = (text: string) => Encrypted
export type Decrypt = (encrypted: Encrypted) => Promise<string | undefined>

/** `format` comes first, so that the first bytes tell the file from the engine's. */
function format(content: object, encrypt: Encrypt | undefined): string {
  const head = { format: FORMAT, version: VERSION }
  const text = JSON.stringify({ ...head, ...content })
  return `${encrypt ? JSON.stringify({ ...head, encrypted: encrypt(text) }) : text}\n`
}

export const formatSavedPlan = (plan: Omit<SavedPlan, 'report'> & { report: Report }, encrypt?: Encrypt): string =>
  format(plan, encrypt)

export function withAnnex(plan: Buffer, annex: Annex, encrypt?: Encrypt): Uint8Array | string {
  const text = format(annex, encrypt)
  return isEncrypted(plan)
    ? JSON.stringify({ ...JSON.parse(plan.toString()), annex: text, [ANNEX]: true })
    : zipSync({ ...unzipSync(plan), [ANNEX]: strToU8(text) })
}

const damaged = (file: string): RunError =>
  invalidInput(`The saved plan ${file} is cut short or damaged. Run plan again.`)

function jsonOf(read: () => string | undefined, file: string): unknown {
  try {
    return JSON.parse(read() ?? '')
  } catch {
    // The parser's own message quotes the text, which holds secrets.
    throw damaged(file)
  }
}

async function parse<S extends v.GenericSchema>(
  schema: S,
  read: () => string | undefined,
  file: string,
  decrypt: Decrypt,
): Promise<v.InferOutput<S>> {
  const json = jsonOf(read, file)
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), json))
    throw invalidInput(
      `The saved plan ${file} has version ${json.version}, from a newer tf-crd-apply. Plan and apply with the same release.`,
    )
  if (v.is(v.object({ encrypted: Encrypted }), json)) {
    const text = await decrypt(json.encrypted)
    return parse(schema, () => text, file, decrypt)
  }
  const parsed = v.safeParse(schema, json)
  if (parsed.success) return parsed.output
  const part = v.getDotPath(parsed.issues[0]) ?? 'its content'
  throw invalidInput(`The saved plan ${file} is damaged: ${part} is missing or wrong. Run plan again.`)
}

export const parseSavedPlan = (text: string, file: string, decrypt: Decrypt): Promise<SavedPlan> =>
  parse(Phased, () => text, file, decrypt)

export function parseAnnex(plan: Buffer, file: string, decrypt: Decrypt): Promise<Annex> {
  const read = (): string | undefined => {
    if (isEncrypted(plan)) return textAt(JSON.parse(plan.toString()), 'annex')
    const entry = unzipSync(plan, { filter: ({ name }) => name === ANNEX })[ANNEX]
    return entry && strFromU8(entry)
  }
  return parse(Annex, read, file, decrypt)
}
