// An object as its provider sends it.
import { isMap, textAt, type Values, valueAt } from '../../model/instance.ts'
import type { FieldPath, KubernetesObject, ObjectChange } from '../../model/object-change.ts'
import { isRelease } from '../../model/resource-types.ts'
import { type Schema, schemaBelow } from '../../objects/schema.ts'

export const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration'

export interface Form {
  body: KubernetesObject
  /** The query of a server-side apply. Without it, the provider creates or patches. */
  apply?: { fieldManager: string; force: string }
  /** It puts the whole object in the place of the live one. */
  replaces?: boolean
  /** A create fails on an object that is there already. Other writers update it. */
  mustBeNew?: boolean
}

const TEXT_MAPS: readonly unknown[] = ['labels', 'annotations']
const INT_OR_STRING = /^(port|targetPort|maxSurge|maxUnavailable|minAvailable)$/

/**
 * kubernetes_manifest sends its planned `object`: the manifest in the types of the schema, with the live values that
 * it leaves alone. That lacks the computed fields, has a null or an empty map for each field that is not set, and
 * holds an integer-or-string as text.
 */
function payload(declared: unknown, planned: unknown, schema: Schema | undefined, path: FieldPath): unknown {
  const value = planned ?? declared
  const below = (step: string | number): unknown =>
    payload(valueAt(declared, step), valueAt(planned, step), schemaBelow(schema, step), [...path, step])
  if (Array.isArray(value)) return (Array.isArray(declared) ? declared : value).map((_, index) => below(index) ?? {})
  if (isMap(value)) {
    const keys = Object.keys({ ...value, ...(isMap(declared) && declared) })
    const members = keys.map((key) => [key, below(key)]).filter(([, member]) => member !== undefined)
    return members.length > 0 || isMap(declared) ? Object.fromEntries(members) : undefined
  }
  if (value !== undefined && value !== null && path[0] === 'metadata' && TEXT_MAPS.includes(path[1]))
    return String(value)
  const mayBeInteger = schema
    ? schema['x-kubernetes-int-or-string'] === true
    : path[0] === 'spec' && INT_OR_STRING.test(String(path.at(-1)))
  return mayBeInteger && typeof value === 'string' && /^-?\d+$/.test(value) ? Number(value) : (value ?? undefined)
}

export function withMetadata(object: KubernetesObject, more: Values): KubernetesObject {
  const old = isMap(object.metadata) ? object.metadata : {}
  const added = Object.entries(more).map(([key, value]) => [
    key,
    isMap(value) && isMap(old[key]) ? { ...old[key], ...value } : value,
  ])
  return { ...object, metadata: { ...old, ...Object.fromEntries(added) } }
}

/** `attributes` are those that the plan gives the object's resource, and `schema` is that of a custom kind. */
export function formOf({ address, writer, after = {}, ref }: ObjectChange, attributes: Values, schema?: Schema): Form {
  const object = withMetadata(after, { namespace: ref.namespace })
  if (writer === 'kubectl') {
    if (attributes.server_side_apply !== true)
      return { body: withMetadata(object, { annotations: { [LAST_APPLIED]: `${JSON.stringify(object)}\n` } }) }
    const fieldManager = textAt(attributes, 'field_manager') ?? 'kubectl'
    return { body: object, apply: { fieldManager, force: String(attributes.force_conflicts === true) } }
  }
  if (writer === 'helm') {
    const labels = { 'app.kubernetes.io/managed-by': 'Helm' }
    const annotations = {
      'meta.helm.sh/release-name': textAt(attributes, 'name'),
      'meta.helm.sh/release-namespace': textAt(attributes, 'namespace') ?? 'default',
    }
    return { body: withMetadata(object, { labels, annotations }), replaces: attributes.force_update === true }
  }
  // The CRDs of `upgrade-crds` belong to a release, and are taken from whoever wrote them last.
  if (isRelease(address)) return { body: object, apply: { fieldManager: 'tf-crd-apply', force: 'true' } }
  const manager = valueAt(attributes, 'field_manager', 0)
  return {
    body: payload(object, attributes.object, schema, []) as KubernetesObject,
    apply: {
      fieldManager: textAt(manager, 'name') ?? 'Terraform',
      force: String(valueAt(manager, 'force_conflicts') === true),
    },
    mustBeNew: true,
  }
}
