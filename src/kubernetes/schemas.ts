// Which fields a kind has, from the server's OpenAPI documents.
import { listAt, textAt, valueAt } from '../model/instance.ts'
import type { GroupVersionKind } from '../model/object.ts'
import type { FieldPath } from '../model/object-change.ts'
import type { ApiClient } from './client.ts'
import { rootOf } from './discovery.ts'

/** Tells whether the server stores a field of a kind. It silently drops any other from what Helm sends. */
export async function storedFields(
  client: ApiClient,
  { group, version = '', kind }: GroupVersionKind,
): Promise<(path: FieldPath) => boolean> {
  const schemas = valueAt(await client.get(`/openapi/v3${rootOf(group, version)}`), 'components', 'schemas') ?? {}
  const resolved = (schema: unknown): unknown => {
    const reference = textAt(schema, '$ref') ?? textAt(schema, 'allOf', 0, '$ref')
    return reference ? valueAt(schemas, reference.slice(reference.lastIndexOf('/') + 1)) : schema
  }
  const has = (schema: unknown, [step, ...rest]: FieldPath): boolean => {
    if (step === undefined) return true
    const inner =
      typeof step === 'number'
        ? valueAt(schema, 'items')
        : (valueAt(schema, 'properties', step) ?? valueAt(schema, 'additionalProperties'))
    return inner ? has(resolved(inner), rest) : valueAt(schema, 'x-kubernetes-preserve-unknown-fields') === true
  }
  const root = Object.values(schemas).find((schema) =>
    listAt(valueAt(schema, 'x-kubernetes-group-version-kind')).some(
      (each) => valueAt(each, 'kind') === kind && valueAt(each, 'group') === group,
    ),
  )
  return (path) => has(root, path)
}
