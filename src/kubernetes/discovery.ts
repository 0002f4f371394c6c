import * as v from 'valibot'
import { unique } from '../model/collections.ts'
import type { ApiResource, GroupVersionKind } from '../model/object.ts'
import { type ApiClient, TransientApiError } from './client.ts'

const Group = v.object({ versions: v.array(v.object({ version: v.string() })) })
const Resources = v.object({
  resources: v.array(v.object({ name: v.string(), kind: v.string(), namespaced: v.boolean() })),
})
const Names = v.object({ items: v.array(v.object({ metadata: v.object({ name: v.string() }) })) })
const Definition = v.object({
  spec: v.object({ names: v.object({ kind: v.string() }) }),
  status: v.object({
    conditions: v.nullish(
      v.array(v.object({ type: v.string(), status: v.string(), message: v.optional(v.string(), '') })),
      [],
    ),
  }),
})

export const CRDS = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions'
/** For one who polls, and will ask again. */
export const POLL_TIMEOUT_MS = 5000
export const NAMES_ONLY = 'application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json'

export async function read<T>(
  client: ApiClient,
  schema: v.GenericSchema<unknown, T>,
  path: string,
  accept?: string,
  timeoutMs?: number,
): Promise<T | undefined> {
  const body = await client.get(path, accept, timeoutMs)
  if (body === undefined) return undefined
  const parsed = v.safeParse(schema, body)
  if (!parsed.success) throw new TransientApiError('its answer was not that of an API server')
  return parsed.output
}

export const rootOf = (group: string, version: string): string =>
  group ? `/apis/${encodeURIComponent(group)}/${encodeURIComponent(version)}` : `/api/${encodeURIComponent(version)}`

async function kindsOf(client: ApiClient, group: string, timeoutMs?: number): Promise<ApiResource[]> {
  const versions = group
    ? ((await read(client, Group, `/apis/${encodeURIComponent(group)}`, undefined, timeoutMs))?.versions ?? [])
    : [{ version: 'v1' }]
  const lists = await Promise.all(
    versions.map(async ({ version }) => {
      // An aggregated API that is down serves nothing, while the other versions of its group may.
      const ifDown = (error: unknown): undefined => {
        if (!(error instanceof TransientApiError && error.status === 503)) throw error
      }
      const resources =
        (await read(client, Resources, rootOf(group, version), undefined, timeoutMs).catch(ifDown))?.resources ?? []
      return resources
        .filter(({ name }) => !name.includes('/'))
        .map(({ name, kind, namespaced }) => ({ group, version, kind, plural: name, namespaced }))
    }),
  )
  return lists.flat()
}

/** All that the groups of these types serve. No other group is asked, so a broken metrics API holds nothing up. */
export async function discover(
  client: ApiClient,
  types: readonly GroupVersionKind[],
  timeoutMs?: number,
): Promise<ApiResource[]> {
  return (
    await Promise.all(unique(types.map(({ group }) => group)).map((group) => kindsOf(client, group, timeoutMs)))
  ).flat()
}

export interface RefusedCrd {
  name: string
  group: string
  kind: string
  complaint: string
}

/** The CRDs of these types whose names the server refuses. Helm counts such a CRD as ready, and it is never served. */
export async function refusedCrds(
  client: ApiClient,
  types: readonly GroupVersionKind[],
  served: readonly ApiResource[],
): Promise<RefusedCrd[]> {
  const groups = new Set(types.map(({ group }) => group))
  const working = new Set(served.map(({ plural, group }) => `${plural}.${group}`))
  const names = (await read(client, Names, CRDS, NAMES_ONLY))?.items.map(({ metadata }) => metadata.name) ?? []
  const found = await Promise.all(
    names.map(async (name): Promise<RefusedCrd[]> => {
      const group = name.slice(name.indexOf('.') + 1)
      if (!groups.has(group) || working.has(name)) return []
      const definition = await read(client, Definition, `${CRDS}/${name}`)
      const refusal = definition?.status.conditions.find(
        ({ type, status }) => type === 'NamesAccepted' && status === 'False',
      )
      return definition && refusal
        ? [{ name, group, kind: definition.spec.names.kind, complaint: refusal.message }]
        : []
    }),
  )
  return found.flat()
}

/** The group/versions of these types that are registered and answer 503, as an aggregated API that is down does. */
export async function unavailableApis(client: ApiClient, types: readonly GroupVersionKind[]): Promise<string[]> {
  const found = await Promise.all(
    unique(types.map(({ group }) => group).filter(Boolean)).map(async (group) => {
      const { versions = [] } = (await read(client, Group, `/apis/${encodeURIComponent(group)}`)) ?? {}
      const answers = await Promise.all(
        versions.map(({ version }) => client.fetch(rootOf(group, version), 'application/json')),
      )
      return versions.filter((_, index) => answers[index]?.status === 503).map(({ version }) => `${group}/${version}`)
    }),
  )
  return found.flat()
}
