import { type Address, isData, typeOf } from './address.ts'
import { textAt, type Values } from './instance.ts'

/** A kind of Kubernetes object. The core group is the empty string. */
export interface GroupVersionKind {
  group: string
  kind: string
  version?: string
}

/** All that is ever printed of an object. */
export interface ObjectRef extends GroupVersionKind {
  namespace?: string
  name: string
}

export function parseGvk(apiVersion: string, kind: string): GroupVersionKind {
  const slash = apiVersion.lastIndexOf('/')
  return { group: apiVersion.slice(0, Math.max(slash, 0)), kind, version: apiVersion.slice(slash + 1) || undefined }
}

export const apiVersionOf = ({ group, version }: GroupVersionKind): string => [group, version].filter(Boolean).join('/')

export const gvkKey = ({ group, version, kind }: GroupVersionKind): string => JSON.stringify([group, version, kind])

/** `ClusterIssuer (cert-manager.io/v1)`. */
export const describeType = (type: GroupVersionKind): string => `${type.kind} (${apiVersionOf(type) || 'core'})`

/** `Secret default/login`. */
export const describeObject = ({ kind, namespace, name }: ObjectRef): string =>
  `${kind || '(no kind)'} ${namespace ? `${namespace}/` : ''}${name || '(no name)'}`

export function refOfManifest(manifest: unknown): ObjectRef {
  return {
    ...parseGvk(textAt(manifest, 'apiVersion') ?? '', textAt(manifest, 'kind') ?? ''),
    namespace: textAt(manifest, 'metadata', 'namespace'),
    name: textAt(manifest, 'metadata', 'name') ?? '',
  }
}

export const isManifest = (address: Address): boolean => /^(kubernetes|kubectl)_manifest$/.test(typeOf(address))

export const isRelease = (address: Address): boolean => typeOf(address) === 'helm_release'

export const hasBody = (address: Address): boolean => typeOf(address) === 'kubectl_manifest' && !isData(address)

/** The object that a `kubernetes_manifest` or `kubectl_manifest` manages, as far as its values are known. */
export function managedObject(address: Address, values: Values | undefined): ObjectRef | undefined {
  const type = typeOf(address)
  if (type === 'kubernetes_manifest' && textAt(values, 'manifest', 'kind')) return refOfManifest(values?.manifest)
  const kind = textAt(values, 'kind')
  if (type !== 'kubectl_manifest' || !kind) return undefined
  return {
    ...parseGvk(textAt(values, 'api_version') ?? '', kind),
    namespace: textAt(values, 'override_namespace') ?? textAt(values, 'namespace'),
    name: textAt(values, 'name') ?? '',
  }
}

/**
 * As `managedObject`, and also for typed resources such as `kubernetes_config_map_v1`, whose kind is given in lower
 * case and group as core.
 */
export function clusterObject(address: Address, values: Values | undefined): ObjectRef | undefined {
  if (isManifest(address)) return managedObject(address, values)
  const kind = /^kubernetes_(.+?)(_v\d\w*)?$/.exec(typeOf(address))?.[1]?.replaceAll('_', '')
  const name = textAt(values, 'metadata', 0, 'name')
  return kind && name ? { group: '', kind, namespace: textAt(values, 'metadata', 0, 'namespace'), name } : undefined
}

// Other groups under k8s.io, such as gateway.networking.k8s.io, come from CRDs.
const BUILT_IN_GROUPS: ReadonlySet<string> = new Set(
  [
    'admissionregistration',
    'apiextensions',
    'apiregistration',
    'authentication',
    'authorization',
    'certificates',
    'coordination',
    'discovery',
    'events',
    'flowcontrol.apiserver',
    'internal.apiserver',
    'networking',
    'node',
    'rbac.authorization',
    'resource',
    'scheduling',
    'storage',
  ].map((name) => `${name}.k8s.io`),
)

/** Whether the API server itself decides what the group serves. A CRD's group must have a dot in it. */
export const isBuiltIn = ({ group }: GroupVersionKind): boolean => !group.includes('.') || BUILT_IN_GROUPS.has(group)

const WORKLOAD_KINDS = ['deployment', 'statefulset', 'daemonset', 'job', 'cronjob', 'pod', 'replicaset']

/** Whether it runs a program, which may be a controller. */
export const isWorkload = (type: GroupVersionKind): boolean =>
  isBuiltIn(type) && WORKLOAD_KINDS.includes(type.kind.toLowerCase())

/** Kinds that have no namespace, whatever their manifest or their release says. */
const CLUSTER_SCOPED =
  /^(cluster.*|namespace|customresourcedefinition|persistentvolume|apiservice|csidriver|.*class|.*webhookconfiguration)$/

/** Equal for two references to one object of a cluster, in any version and through any type of resource. */
export function objectKey(object: ObjectRef, defaultNamespace = 'default'): string {
  const kind = object.kind.toLowerCase()
  const namespace = CLUSTER_SCOPED.test(kind) ? '' : (object.namespace ?? defaultNamespace)
  return JSON.stringify([isBuiltIn(object) ? '' : object.group, kind, namespace, object.name])
}

export const sameKind = (a: GroupVersionKind, b: GroupVersionKind): boolean => a.group === b.group && a.kind === b.kind

export const isCrd = (type: GroupVersionKind | undefined): boolean => type?.kind === 'CustomResourceDefinition'

/** A kind as discovery lists it. */
export interface ApiResource extends Required<GroupVersionKind> {
  plural: string
  namespaced: boolean
}

export const serves = (served: readonly ApiResource[], { group, kind, version }: GroupVersionKind): boolean =>
  served.some((other) => other.group === group && other.kind === kind && (!version || other.version === version))
