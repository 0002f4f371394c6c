// What the API server does to a custom object, by its CRD's schema, before it validates or stores it.
import { isMap, listAt, type Values, valueAt } from '../model/instance.ts'
import type { FieldPath, KubernetesObject } from '../model/object-change.ts'
import type { Fault } from '../model/verdict.ts'

/** The part of a structural schema that is read here. */
export interface Schema {
  readonly [keyword: string]: unknown
  properties?: Readonly<Record<string, Schema>>
  additionalProperties?: Schema | boolean
  items?: Schema
}

/** `spec.ports[0].name`, as the API server writes it. */
export const fieldName = (path: FieldPath): string =>
  path.map((step, index) => (typeof step === 'number' ? `[${step}]` : index === 0 ? step : `.${step}`)).join('')

/** The way back. It leads nowhere if a key has a dot in it. */
export const valueOfField = (object: unknown, field: string): unknown =>
  valueAt(object, ...field.split(/[.[\]]+/).filter(Boolean))

export const versionOf = (crd: unknown, name: string | undefined): unknown =>
  listAt(crd, 'spec', 'versions').find((version) => valueAt(version, 'name') === name)

export function schemaOf(crd: unknown, version: string | undefined): Schema | undefined {
  const schema = valueAt(versionOf(crd, version), 'schema', 'openAPIV3Schema')
  return isMap(schema) ? schema : undefined
}

/** Such a status is its controller's: a write of the object itself leaves it out. */
export const hasStatusSubresource = (crd: unknown, version: string | undefined): boolean =>
  isMap(valueAt(versionOf(crd, version), 'subresources', 'status'))

export function schemaBelow(schema: Schema | undefined, step: string | number): Schema | undefined {
  if (typeof step === 'number') return schema?.items
  if (schema?.properties && Object.hasOwn(schema.properties, step)) return schema.properties[step]
  return isMap(schema?.additionalProperties) ? schema.additionalProperties : undefined
}

const OF_EVERY_OBJECT = ['apiVersion', 'kind', 'metadata']

const METADATA = new Set(
  `name generateName namespace selfLink uid resourceVersion generation creationTimestamp deletionTimestamp
  deletionGracePeriodSeconds labels annotations ownerReferences finalizers managedFields`.split(/\s+/),
)

/** An object without the fields that its schema lacks, and the paths of those that had a value. */
export function prune(object: KubernetesObject, root: Schema): { kept: KubernetesObject; dropped: FieldPath[] } {
  const dropped: FieldPath[] = []
  const keep = (map: Values, path: FieldPath, below: (key: string, value: unknown) => unknown): Values =>
    Object.fromEntries(
      Object.entries(map).flatMap(([key, value]) => {
        const kept = below(key, value)
        if (kept === undefined && value !== null && value !== undefined) dropped.push([...path, key])
        return kept === undefined ? [] : [[key, kept]]
      }),
    )
  const walk = (value: unknown, schema: Schema | undefined, path: FieldPath, inherited = false): unknown => {
    const preserves = inherited || schema?.['x-kubernetes-preserve-unknown-fields'] === true
    if (Array.isArray(value)) return value.map((item, index) => walk(item, schema?.items, [...path, index], preserves))
    if (!isMap(value)) return value
    const isObject = path.length === 0 || schema?.['x-kubernetes-embedded-resource'] === true
    return keep(value, path, (key, member) => {
      if (isObject && key === 'metadata' && isMap(member))
        return keep(member, [...path, key], (name, each) => (METADATA.has(name) && each !== null ? each : undefined))
      if (isObject && OF_EVERY_OBJECT.includes(key)) return member
      const own = schemaBelow(schema, key)
      if (own) return member === null && own.nullable !== true ? undefined : walk(member, own, [...path, key])
      return preserves || schema?.additionalProperties === true ? member : undefined
    })
  }
  return { kept: walk(object, root, []) as KubernetesObject, dropped }
}

export function withDefaults(value: unknown, schema: Schema | undefined): unknown {
  if (!schema) return value
  if (Array.isArray(value))
    return value.map((item) => withDefaults(item ?? schema.items?.default ?? null, schema.items))
  if (!isMap(value)) return value
  const defaults = Object.entries(schema.properties ?? {}).flatMap(([key, own]) =>
    own?.default === undefined || own.default === null ? [] : [[key, own.default]],
  )
  const members = Object.entries({ ...Object.fromEntries(defaults), ...value })
  return Object.fromEntries(members.map(([key, member]) => [key, withDefaults(member, schemaBelow(schema, key))]))
}

/** The repeated members of lists of the types `set` and `map`. The server finds these in an object, but not in a default. */
export function duplicatesIn(value: unknown, schema: Schema | undefined, path: FieldPath = []): Fault[] {
  if (!schema) return []
  if (isMap(value))
    return Object.entries(value).flatMap(([key, each]) => duplicatesIn(each, schemaBelow(schema, key), [...path, key]))
  if (!Array.isArray(value)) return []
  const type = schema['x-kubernetes-list-type']
  const keys = listAt(schema, 'x-kubernetes-list-map-keys').map(String)
  const seen = new Set<string>()
  return value.flatMap((item, index) => {
    const below = duplicatesIn(item, schema.items, [...path, index])
    if (type !== 'set' && type !== 'map') return below
    const identity = JSON.stringify(type === 'set' ? item : keys.map((key) => valueAt(item, key)))
    const repeats = seen.has(identity)
    seen.add(identity)
    const message = type === 'set' ? 'Duplicate value' : `Duplicate value of ${keys.join(' and ')}`
    return repeats ? [{ field: fieldName([...path, index]), message }, ...below] : below
  })
}
