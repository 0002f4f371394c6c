// The resource types that stand for objects in a cluster, and how each names its object.
import { type Address, isData, typeOf } from '../model/address.ts'
import { textAt, type Values } from '../model/instance.ts'
import { type GroupVersionKind, type ObjectRef, parseGvk, refOfManifest } from '../model/object.ts'
import type { Writer } from '../model/object-change.ts'
import { BUILT_IN_KINDS } from './kinds.ts'

const WRITERS: ReadonlyMap<string, Writer> = new Map([
  ['kubernetes_manifest', 'server-side'],
  ['kubectl_manifest', 'kubectl'],
  ['helm_release', 'helm'],
])

const BY_LOWER_CASE = new Map(BUILT_IN_KINDS.map(({ namespaced: _, ...type }) => [type.kind.toLowerCase(), type]))

/** `kubernetes_config_map_v1` gives ConfigMap. One that edits another's object, as `kubernetes_labels` does, has none. */
const typedKind = (address: Address): GroupVersionKind | undefined =>
  BY_LOWER_CASE.get(/^kubernetes_(.+?)(_v\d\w*)?$/.exec(typeOf(address))?.[1]?.replaceAll('_', '') ?? '')

/** How a resource writes its objects. A data source, and a resource that owns no object, has no writer. */
export const writerOf = (address: Address): Writer | undefined =>
  isData(address) ? undefined : (WRITERS.get(typeOf(address)) ?? (typedKind(address) && 'typed'))

/** The object of a manifest or a typed resource, as far as its values are known, with the namespace that they give. */
export function objectOf(address: Address, values: Values | undefined): ObjectRef | undefined {
  const writer = writerOf(address)
  if (writer === 'server-side') return textAt(values, 'manifest', 'kind') ? refOfManifest(values?.manifest) : undefined
  if (writer === 'kubectl') {
    const kind = textAt(values, 'kind')
    if (!kind) return undefined
    return {
      ...parseGvk(textAt(values, 'api_version') ?? '', kind),
      namespace: textAt(values, 'override_namespace') ?? textAt(values, 'namespace'),
      name: textAt(values, 'name') ?? '',
    }
  }
  const [type, name] = [writer && typedKind(address), textAt(values, 'metadata', 0, 'name')]
  return type && name ? { ...type, namespace: textAt(values, 'metadata', 0, 'namespace'), name } : undefined
}
