// The resource types that stand for objects in a cluster, and how each names its object.
import { type Address, isData, typeOf } from './address.ts'
import { textAt, type Values } from './instance.ts'
import { BUILT_IN_KINDS } from './kinds.ts'
import { type GroupVersionKind, type ObjectRef, parseGvk, refOfManifest } from './object.ts'
import type { Writer } from './object-change.ts'

/** For the scratch roots that the run writes itself. */
export const MANIFEST_TYPE = 'kubernetes_manifest'
export const RELEASE_TYPE = 'helm_release'

const WRITERS: ReadonlyMap<string, Writer> = new Map([
  [MANIFEST_TYPE, 'server-side'],
  ['kubectl_manifest', 'kubectl'],
  [RELEASE_TYPE, 'helm'],
])

const BY_LOWER_CASE = new Map(BUILT_IN_KINDS.map(({ namespaced: _, ...type }) => [type.kind.toLowerCase(), type]))

/** `kubernetes_config_map_v1` gives ConfigMap. One that edits another's object, as `kubernetes_labels` does, has none. */
export const typedKind = (address: Address): GroupVersionKind | undefined =>
  BY_LOWER_CASE.get(/^kubernetes_(.+?)(_v\d\w*)?$/.exec(typeOf(address))?.[1]?.replaceAll('_', '') ?? '')

/** How a resource writes its objects. A data source, and a resource that owns no object, has no writer. */
export const writerOf = (address: Address): Writer | undefined =>
  isData(address) ? undefined : (WRITERS.get(typeOf(address)) ?? (typedKind(address) && 'typed'))

export const isRelease = (address: Address): boolean => writerOf(address) === 'helm'

/** Its object is given as YAML text. */
export const hasBody = (address: Address): boolean => writerOf(address) === 'kubectl'

/** It cannot be planned until the cluster has its object's kind, with every field that it sets. */
export const needsSchema = (address: Address): boolean => writerOf(address) === 'server-side'

/** The resources and data sources for which one process of the kubernetes provider makes five requests a second. */
export const RATE_LIMITED_TYPES = ['kubernetes_manifest', 'kubernetes_resource', 'kubernetes_resources']

/** It declares one whole object, of any kind. */
export const isManifest = (address: Address): boolean => needsSchema(address) || hasBody(address)

/** A data source that reads objects of any kind. */
export const readsObjects = (address: Address): boolean => /^kubernetes_resources?$/.test(typeOf(address))

/** A typed resource or data source of the kubernetes provider, or its manifest. */
export const isOfKubernetesProvider = (address: Address): boolean => typeOf(address).startsWith('kubernetes_')

export const isOfClusterProvider = (address: Address): boolean =>
  /^(kubernetes|kubectl|helm|kustomization)_/.test(typeOf(address))

/** A typed resource or data source that has a Secret's data among its attributes. */
export const isSecretType = (type: string): boolean => /^kubernetes_secret(_v1)?(_data)?$/.test(type)

/** A data source that splits YAML text into documents. */
export const isSplitter = (address: Address): boolean => /^kubectl_(file|path)_documents$/.test(typeOf(address))

/** A splitter that reads its text from files. */
export const splitsFiles = (address: Address): boolean => typeOf(address) === 'kubectl_path_documents'

/** Each finds a sort of resource in HCL, or in the text of an error. */
export const MENTIONS = {
  release: /\bhelm_release\b/,
  needsSchema: /\bkubernetes_manifest\b/,
  yaml: /\bkubectl_(manifest|file_documents|path_documents)\b/,
} as const

/** Its delete ends only once its object has gone. */
export const waitsForDelete = (address: Address): boolean => needsSchema(address)

/** Its create writes over an object that is there already, where the other resources fail. */
export const adoptsObjects = (address: Address, values: Values | undefined): boolean =>
  hasBody(address) || (isRelease(address) && Boolean(values?.take_ownership || values?.upgrade_install))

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

export const manifestObject = (address: Address, values: Values | undefined): ObjectRef | undefined =>
  isManifest(address) ? objectOf(address, values) : undefined

/** The object whose labels, annotations, data or environment a resource edits. Something else makes it. */
export function editedObject(address: Address, values: Values | undefined): ObjectRef | undefined {
  const [, whole, typed] =
    /^kubernetes_(?:(labels|annotations|env)|(config_map|secret)_v1_data)$/.exec(typeOf(address)) ?? []
  const type = whole
    ? parseGvk(textAt(values, 'api_version') ?? '', textAt(values, 'kind') ?? '')
    : BY_LOWER_CASE.get(typed?.replace('_', '') ?? '')
  const name = textAt(values, 'metadata', 0, 'name')
  return type?.kind && name ? { ...type, namespace: textAt(values, 'metadata', 0, 'namespace'), name } : undefined
}
