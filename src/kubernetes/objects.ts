// Reads live objects.
import * as v from 'valibot'
import { type ApiResource, isBuiltIn, type ObjectRef } from '../model/object.ts'
import type { ApiClient } from './client.ts'
import { NAMES_ONLY, read, rootOf } from './discovery.ts'

const Names = v.fallback(v.array(v.string()), [])
const Item = v.looseObject({
  metadata: v.looseObject({
    name: v.string(),
    namespace: v.optional(v.string()),
    annotations: v.nullish(v.record(v.string(), v.string()), {}),
    deletionTimestamp: v.nullish(v.string()),
    finalizers: Names,
    ownerReferences: v.nullish(v.array(v.unknown()), []),
  }),
})
const List = v.object({ items: v.nullish(v.array(Item), []) })
const Namespace = v.object({
  spec: v.object({ finalizers: Names }),
  status: v.object({ conditions: v.fallback(v.array(v.object({ status: v.string(), message: v.string() })), []) }),
})

export interface LiveObject extends ObjectRef {
  annotations: Readonly<Record<string, string>>
  deleting: boolean
  finalizers: readonly string[]
  /** It goes when the object that owns it does. */
  hasOwner: boolean
  /** All that the server sent of it, which is as secret as a plan. */
  body: unknown
}

export function resourceFor(object: ObjectRef, served: readonly ApiResource[]): ApiResource | undefined {
  const versions = served.filter(({ group, kind }) => group === object.group && kind === object.kind)
  return versions.find(({ version }) => version === object.version) ?? versions[0]
}

export function pathOf({ group, version, plural, namespaced }: ApiResource, namespace: string | undefined): string {
  return `${rootOf(group, version)}${namespaced && namespace ? `/namespaces/${encodeURIComponent(namespace)}` : ''}/${plural}`
}

function liveObject({ group, kind, version }: ApiResource, body: v.InferOutput<typeof Item>): LiveObject {
  const { name, namespace, annotations, finalizers, deletionTimestamp, ownerReferences } = body.metadata
  const state = { deleting: Boolean(deletionTimestamp), finalizers, hasOwner: ownerReferences.length > 0 }
  return { group, kind, version, namespace, name, annotations, ...state, body }
}

/** The objects of a kind, in one namespace or in all. Only their metadata is sent, unless they are wanted `whole`. */
export async function listObjects(
  client: ApiClient,
  resource: ApiResource,
  { namespace, whole }: { namespace?: string; whole?: boolean } = {},
): Promise<LiveObject[]> {
  const list = await read(client, List, pathOf(resource, namespace), whole ? undefined : NAMES_ONLY)
  return list?.items.map((item) => liveObject(resource, item)) ?? []
}

export async function getObject(
  client: ApiClient,
  resource: ApiResource,
  object: ObjectRef,
): Promise<LiveObject | undefined> {
  const item = await read(
    client,
    Item,
    `${pathOf(resource, object.namespace ?? 'default')}/${encodeURIComponent(object.name)}`,
  )
  return item && liveObject(resource, item)
}

/** What keeps a namespace that is being deleted. Its own finalizer only stands for what is still inside it. */
export function namespaceHolds(object: LiveObject): string[] {
  const parsed = isBuiltIn(object) && object.kind === 'Namespace' ? v.safeParse(Namespace, object.body) : undefined
  if (!parsed?.success) return []
  const { spec, status } = parsed.output
  const conditions = status.conditions.filter((each) => each.status === 'True').map(({ message }) => message)
  return conditions.length > 0 || spec.finalizers.length === 0
    ? conditions
    : ['The namespace controller has not emptied it yet']
}
