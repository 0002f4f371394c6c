// Judges objects by a CRD that the server does not have. The server validates the `default` of any schema, so it is
// asked about a throwaway CRD that nests the real schema, with the objects as its default.
import type { ApiClient } from '../../kubernetes/client.ts'
import { CRDS } from '../../kubernetes/discovery.ts'
import { groupBy } from '../../model/collections.ts'
import { isMap, listAt, textAt } from '../../model/instance.ts'
import type { KubernetesObject } from '../../model/object-change.ts'
import type { Fault, Ruling, Unjudged } from '../../model/verdict.ts'
import { duplicatesIn, fieldName, prune, type Schema, withDefaults } from '../../objects/schema.ts'
import { faultsAmong, NO_PERMISSION, statusOf } from './answer.ts'

/** The objects of one request share its limit of 3 MB, and one budget for their CEL rules. */
const BATCH = 50

const DNS_SUBDOMAIN = String.raw`^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$`

/** Without what has no bearing on a new object: its defaults are filled in already, and it has no `oldSelf`. */
function bare(schema: Schema): Schema {
  const { description, default: _, example, properties, items, additionalProperties, ...rest } = schema
  const rules = listAt(schema, 'x-kubernetes-validations').filter(
    (each) => !/\boldSelf\b/.test(textAt(each, 'rule') ?? ''),
  )
  return {
    ...rest,
    'x-kubernetes-validations': rules.length > 0 ? rules : undefined,
    properties:
      properties && Object.fromEntries(Object.entries(properties).map(([key, own]) => [key, bare(own ?? {})])),
    items: items && bare(items),
    additionalProperties: isMap(additionalProperties) ? bare(additionalProperties) : additionalProperties,
  }
}

/** The server checks the name of a custom object more strictly than that of an embedded one. */
function embedded(schema: Schema): Schema {
  const metadata = schema.properties?.metadata
  const name = { type: 'string', pattern: DNS_SUBDOMAIN, maxLength: 253, ...metadata?.properties?.name }
  return {
    ...schema,
    'x-kubernetes-embedded-resource': true,
    properties: { ...schema.properties, metadata: { type: 'object', properties: { ...metadata?.properties, name } } },
  }
}

/** The canary's default is wrong. Its fault shows that defaults were looked at, and no server could store this CRD. */
function throwaway(items: Schema, objects: readonly unknown[]): KubernetesObject {
  const properties = { objects: { type: 'array', items, default: objects }, canary: { type: 'integer', default: 'x' } }
  const schema = { openAPIV3Schema: { type: 'object', properties } }
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'dryruns.tf-crd-apply.invalid' },
    spec: {
      group: 'tf-crd-apply.invalid',
      scope: 'Cluster',
      names: { kind: 'DryRun', plural: 'dryruns' },
      versions: [{ name: 'v1', served: true, storage: true, schema }],
    },
  }
}

const IN_DEFAULT = /^.*?properties\[objects\]\.default\.?(?:\[(\d+)\]\.?)?(.*)$/s
const INDEX_IN_MESSAGE = /(?<=^|[ "])\[(\d+)\]\.?/g

/** A fault in the terms of the object itself, with that object's place in the list if the server tells it. */
function placed({ field = '', message }: Fault): { index?: number; fault: Fault }[] {
  const [matched, inField, rest] = IN_DEFAULT.exec(field) ?? []
  if (!matched) return []
  const index = inField ?? [...message.matchAll(INDEX_IN_MESSAGE)][0]?.[1]
  const fault = { field: rest || undefined, message: message.replace(INDEX_IN_MESSAGE, '') }
  return [{ index: index === undefined ? undefined : Number(index), fault }]
}

async function faultsOf(
  client: ApiClient,
  items: Schema,
  objects: readonly unknown[],
): Promise<(Fault[] | Unjudged)[]> {
  if (objects.length === 0) return []
  const answer = await client.dryRun({ method: 'POST', path: CRDS, body: throwaway(items, objects) })
  const causes = statusOf(answer)?.details.causes ?? []
  const found = causes.flatMap(placed)
  const isTooMuch = answer.status === 413 || causes.some(({ message }) => message.includes('cost budget'))
  if (objects.length > 1 && (isTooMuch || found.some(({ index }) => index === undefined))) {
    const half = Math.ceil(objects.length / 2)
    const parts = [objects.slice(0, half), objects.slice(half)]
    return (await Promise.all(parts.map((part) => faultsOf(client, items, part)))).flat()
  }
  if (isTooMuch || !causes.some(({ field }) => field?.includes('properties[canary].default'))) {
    const because = [401, 403].includes(answer.status) ? NO_PERMISSION : 'its CRD could not be tried'
    return objects.map(() => ({ because }))
  }
  if (found.length === 0) return objects.map(() => [])
  // The server checks metadata, then the schema, then CEL rules, and stops at the first that any of the objects fails.
  const byIndex = groupBy(found, ({ index }) => index ?? 0)
  const others = await faultsOf(
    client,
    items,
    objects.filter((_, index) => !byIndex.has(index)),
  )
  return objects.map((_, index) => byIndex.get(index)?.map(({ fault }) => fault) ?? others.shift() ?? [])
}

export async function judgeBySchema(
  client: ApiClient,
  { schema, ownsStatus }: { schema: Schema; ownsStatus: boolean },
  objects: readonly KubernetesObject[],
): Promise<(Ruling | Unjudged)[]> {
  const items = embedded(bare(schema))
  const prepared = objects.map((object) => {
    const { kept, dropped } = prune(object, schema)
    // A default may itself hold a field that is pruned.
    const { status, ...rest } = prune(withDefaults(kept, schema) as KubernetesObject, schema).kept
    return { body: ownsStatus ? rest : { ...rest, status }, pruned: dropped.map(fieldName) }
  })
  const batches = groupBy(prepared.entries(), ([index]) => Math.floor(index / BATCH)).values()
  const asked = [...batches].map((batch) =>
    faultsOf(
      client,
      items,
      batch.map(([, { body }]) => body),
    ),
  )
  return (await Promise.all(asked)).flat().map((found, index) => {
    if ('because' in found) return found
    const { body, pruned = [] } = prepared[index] ?? {}
    const faults = faultsAmong([...found, ...duplicatesIn(body, schema)])
    return { pruned, refusal: faults.length > 0 ? { ground: 'schema', faults } : undefined }
  })
}
