import * as v from 'valibot'
import { unique } from '../model/collections.ts'
import type { ApiResource, GroupVersionKind, ObjectRef } from '../model/object.ts'
import { type Client, TransientApiError } from './client.ts'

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
const Finalizers = v.optional(v.object({ finalizers: v.optional(v.array(v.string()), []) }), {})
const Live = v.object({
  metadata: v.object({ deletionTimestamp: v.optional(v.string()), ...Finalizers.wrapped.entries }),
  spec: v.fallback(Finalizers, { finalizers: [] }),
})

const DEFINITIONS = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions'
const NAMES_ONLY = 'application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1'

async function read<T>(
  client: Client,
  schema: v.GenericSchema<unknown, T>,
  path: string,
  accept?: string,
): Promise<T | undefined> {
  const body = await client.get(path, accept)
  if (body === undefined) return undefined
  const parsed = v.safeParse(schema, body)
  if (!parsed.success) throw new TransientApiError('its answer was not that of an API server')
  return parsed.output
}

const rootOf = (group: string, version: string): string =>
  group ? `/apis/${encodeURIComponent(group)}/${encodeURIComponent(version)}` : `/api/${encodeURIComponent(version)}`

async function kindsOf(client: Client, group: string): Promise<ApiResource[]> {
  const versions = group
    ? ((await read(client, Group, `/apis/${encodeURIComponent(group)}`))?.versions ?? [])
    : [{ version: 'v1' }]
  const lists = await Promise.all(
    versions.map(async ({ version }) => {
      const resources = (await read(client, Resources, rootOf(group, version)))?.resources ?? []
      return resources
        .filter(({ name }) => !name.includes('/'))
        .map(({ name, kind, namespaced }) => ({ group, version, kind, plural: name, namespaced }))
    }),
  )
  return lists.flat()
}

/** All that the groups of these types serve. No other group is asked, so a broken metrics API holds nothing up. */
export async function discover(client: Client, types: readonly GroupVersionKind[]): Promise<ApiResource[]> {
  return (await Promise.all(unique(types.map(({ group }) => group)).map((group) => kindsOf(client, group)))).flat()
}

export interface RefusedCrd {
  name: string
  group: string
  kind: string
  complaint: string
}

/** The CRDs of these types whose names the server refuses. Helm counts such a CRD as ready, and it is never served. */
export async function refusedCrds(
  client: Client,
  types: readonly GroupVersionKind[],
  served: readonly ApiResource[],
): Promise<RefusedCrd[]> {
  const groups = new Set(types.map(({ group }) => group))
  const working = new Set(served.map(({ plural, group }) => `${plural}.${group}`))
  const names = (await read(client, Names, DEFINITIONS, NAMES_ONLY))?.items.map(({ metadata }) => metadata.name) ?? []
  const found = await Promise.all(
    names.map(async (name): Promise<RefusedCrd[]> => {
      const group = name.slice(name.indexOf('.') + 1)
      if (!groups.has(group) || working.has(name)) return []
      const definition = await read(client, Definition, `${DEFINITIONS}/${name}`)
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

/** The finalizers that keep an object that is being deleted. None if it has gone, or is not being deleted. */
export async function finalizersOf(
  client: Client,
  object: ObjectRef,
  served: readonly ApiResource[],
): Promise<string[]> {
  const kind = served.find(
    ({ group, kind }) => group === object.group && kind.toLowerCase() === object.kind.toLowerCase(),
  )
  if (!kind) return []
  const scope = kind.namespaced ? `/namespaces/${encodeURIComponent(object.namespace ?? 'default')}` : ''
  const live = await read(
    client,
    Live,
    `${rootOf(kind.group, kind.version)}${scope}/${kind.plural}/${encodeURIComponent(object.name)}`,
  )
  return live?.metadata.deletionTimestamp ? [...live.metadata.finalizers, ...live.spec.finalizers] : []
}
