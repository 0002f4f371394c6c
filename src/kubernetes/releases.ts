// Helm's own records of a release: one Secret or ConfigMap for each revision.
import { gunzipSync } from 'node:zlib'
import * as v from 'valibot'
import type { ApiClient } from './client.ts'
import { NAMES_ONLY, read } from './discovery.ts'

const Files = v.nullish(v.array(v.object({ name: v.string(), data: v.nullish(v.string(), '') })), [])
const Hook = v.object({
  path: v.string(),
  manifest: v.string(),
  events: v.nullish(v.array(v.string()), []),
  last_run: v.nullish(v.object({ phase: v.nullish(v.string()) })),
})
const Release = v.object({
  version: v.number(),
  info: v.object({ status: v.string(), last_deployed: v.optional(v.string()) }),
  manifest: v.optional(v.string(), ''),
  hooks: v.nullish(v.array(Hook), []),
  /** The user's values, write-only ones too. */
  config: v.optional(v.unknown()),
  chart: v.object({
    metadata: v.object({ dependencies: v.nullish(v.array(v.unknown()), []) }),
    templates: Files,
    files: Files,
    values: v.optional(v.unknown()),
  }),
})
const Entry = v.object({ name: v.string(), labels: v.object({ version: v.string(), status: v.string() }) })
type Entry = v.InferOutput<typeof Entry>
const History = v.object({ items: v.nullish(v.array(v.object({ metadata: Entry })), []) })
const Named = v.object({ metadata: v.object({ name: v.pipe(v.string(), v.startsWith('sh.helm.release.v1.')) }) })
const Holder = v.object({ data: v.object({ release: v.string() }) })

export type ReleaseRecord = v.InferOutput<typeof Release>

/** The resource that holds the records. */
export type Storage = 'secrets' | 'configmaps'

export interface ReleaseName {
  name: string
  namespace: string
}

/** Undefined for `memory` and `sql`, which keep nothing in the cluster. */
export function storageOf(driver: string | undefined): Storage | undefined {
  if (!driver || /^secrets?$/i.test(driver)) return 'secrets'
  return /^configmaps?$/i.test(driver) ? 'configmaps' : undefined
}

/** A record is JSON, zipped and in base64. One that is damaged counts as none, as it does for Helm. */
function decodeRecord(encoded: string): ReleaseRecord | undefined {
  try {
    return v.parse(Release, JSON.parse(gunzipSync(Buffer.from(encoded, 'base64')).toString()))
  } catch {
    return undefined
  }
}

/** The API server puts a Secret's data in base64 once more. */
const recordIn = ({ data: { release } }: v.InferOutput<typeof Holder>, storage: Storage): ReleaseRecord | undefined =>
  decodeRecord(storage === 'secrets' ? Buffer.from(release, 'base64').toString() : release)

/** The fields with this number in a protobuf message that has only texts and messages. */
function fieldsOf(message: Buffer, number: number): Buffer[] {
  let at = 0
  const varint = (): number => {
    const byte = message[at++] ?? 0
    return byte < 128 ? byte : byte - 128 + 128 * varint()
  }
  const fields: Buffer[] = []
  while (at < message.length) {
    const [tag, length] = [varint(), varint()]
    if (tag >> 3 === number) fields.push(message.subarray(at, at + length))
    at += length
  }
  return fields
}

const isProtobuf = (body: Buffer): boolean => body.toString('latin1', 0, 4) === 'k8s\0'

/** Provider 3 sends its records as protobuf. Provider 2 sends JSON, as both do for the objects of a chart. */
export const storesRecord = (body: Buffer): boolean =>
  isProtobuf(body) || (body.length > 0 && v.is(Named, JSON.parse(body.toString())))

/** The record in the body of a request that stores one. */
export function sentRecord(body: Buffer, storage: Storage): ReleaseRecord | undefined {
  if (!isProtobuf(body)) return recordIn(v.parse(Holder, JSON.parse(body.toString())), storage)
  // The object in its envelope, the one entry of its data, and that entry's value: each is field 2.
  const [release] = fieldsOf(body.subarray(4), 2)
    .flatMap((object) => fieldsOf(object, 2))
    .flatMap((entry) => fieldsOf(entry, 2))
  return release && decodeRecord(release.toString())
}

const collectionOf = (storage: Storage, { namespace }: ReleaseName): string =>
  `/api/v1/namespaces/${encodeURIComponent(namespace)}/${storage}`

/** The names and labels of a release's records, the newest first. */
async function historyOf(client: ApiClient, storage: Storage, release: ReleaseName): Promise<Entry[]> {
  const query = new URLSearchParams({ labelSelector: `name=${release.name},owner=helm` })
  const { items = [] } = (await read(client, History, `${collectionOf(storage, release)}?${query}`, NAMES_ONLY)) ?? {}
  return items.map(({ metadata }) => metadata).sort((a, b) => +b.labels.version - +a.labels.version)
}

/** An uninstall goes by the `last` revision. An upgrade starts from the last `deployed` one, if there is any. */
export async function readRelease(
  client: ApiClient,
  storage: Storage,
  release: ReleaseName,
  which: 'last' | 'deployed',
): Promise<ReleaseRecord | undefined> {
  const history = await historyOf(client, storage, release)
  const chosen = history.find(({ labels }) => which === 'last' || labels.status === 'deployed') ?? history[0]
  if (!chosen || chosen.labels.status === 'uninstalled') return undefined
  const holder = await read(client, Holder, `${collectionOf(storage, release)}/${encodeURIComponent(chosen.name)}`)
  return holder && recordIn(holder, storage)
}

/** The last revision of a release that was uninstalled with its history kept. `readRelease` counts that as no release. */
export async function uninstalledRevision(
  client: ApiClient,
  storage: Storage,
  release: ReleaseName,
): Promise<number | undefined> {
  const last = (await historyOf(client, storage, release)).find(({ labels }) => labels.status === 'uninstalled')
  return last && Number(last.labels.version)
}

/** A subchart need not be declared, and then shows only in the sources of the manifest. */
export const hasSubcharts = ({ chart, manifest }: ReleaseRecord): boolean =>
  chart.metadata.dependencies.length > 0 || /^# Source: [^/\n]+\/charts\//m.test(manifest)

export const hasCrdsFolder = ({ chart }: ReleaseRecord): boolean =>
  chart.files.some(({ name }) => name.startsWith('crds/'))
