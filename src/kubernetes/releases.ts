import { gunzipSync } from 'node:zlib'
import * as v from 'valibot'
import type { ApiClient } from './client.ts'
import { read } from './discovery.ts'

const Secret = v.object({ data: v.object({ release: v.string() }) })
const Release = v.object({
  manifest: v.optional(v.string(), ''),
  chart: v.object({ files: v.nullish(v.array(v.object({ name: v.string() })), []) }),
})

export interface ReleaseRecord {
  manifest: string
  hasCrdsFolder: boolean
}

/** Helm's own record of a revision. There is none here if Helm keeps its records elsewhere than in Secrets. */
export async function readRelease(
  client: ApiClient,
  { name, namespace, revision }: { name: string; namespace: string; revision: number },
): Promise<ReleaseRecord | undefined> {
  const secret = encodeURIComponent(`sh.helm.release.v1.${name}.v${revision}`)
  const found = await read(client, Secret, `/api/v1/namespaces/${encodeURIComponent(namespace)}/secrets/${secret}`)
  if (!found) return undefined
  try {
    // Helm encodes the record in base64, and the API server encodes that again.
    const zipped = Buffer.from(Buffer.from(found.data.release, 'base64').toString(), 'base64')
    const { manifest, chart } = v.parse(Release, JSON.parse(gunzipSync(zipped).toString()))
    return { manifest, hasCrdsFolder: chart.files.some((file) => file.name.startsWith('crds/')) }
  } catch {
    return undefined
  }
}
