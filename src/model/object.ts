import { textAt } from './instance.ts'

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

const WORKLOAD_KINDS = ['Deployment', 'StatefulSet', 'DaemonSet', 'Job', 'CronJob', 'Pod', 'ReplicaSet']

/** Whether it runs a program, which may be a controller. */
export const isWorkload = (type: GroupVersionKind): boolean => isBuiltIn(type) && WORKLOAD_KINDS.includes(type.kind)

/** It may end, and be cleaned up, at any time. */
export const isFleeting = (type: GroupVersionKind): boolean =>
  isBuiltIn(type) && ['Job', 'Pod', 'Event', 'CertificateSigningRequest'].includes(type.kind)

export const sameKind = (a: GroupVersionKind, b: GroupVersionKind): boolean => a.group === b.group && a.kind === b.kind

export const isCrd = (type: GroupVersionKind | undefined): boolean => type?.kind === 'CustomResourceDefinition'

export const isNamespace = ({ group, kind }: GroupVersionKind): boolean => group === '' && kind === 'Namespace'

/** A kind as discovery lists it. */
export interface ApiResource extends Required<GroupVersionKind> {
  plural: string
  namespaced: boolean
}

export const serves = (served: readonly ApiResource[], { group, kind, version }: GroupVersionKind): boolean =>
  served.some((other) => other.group === group && other.kind === kind && (!version || other.version === version))
