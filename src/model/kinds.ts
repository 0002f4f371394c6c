// What a kind is called, and whether its objects live in a namespace.
import type { StreamObject } from './chart.ts'
import { textAt } from './instance.ts'
import { type ApiResource, type GroupVersionKind, isCrd, type ObjectRef, parseGvk } from './object.ts'

/** The kinds of Kubernetes itself that the typed resources manage: by API version, the namespaced and then the rest. */
const TYPED_KINDS: Readonly<Record<string, [string, string]>> = {
  v1: [
    'ConfigMap Endpoints LimitRange PersistentVolumeClaim Pod ReplicationController ResourceQuota Secret Service ServiceAccount',
    'Namespace PersistentVolume',
  ],
  'admissionregistration.k8s.io/v1': [
    '',
    'MutatingWebhookConfiguration ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding ValidatingWebhookConfiguration',
  ],
  'apiextensions.k8s.io/v1': ['', 'CustomResourceDefinition'],
  'apiregistration.k8s.io/v1': ['', 'APIService'],
  'apps/v1': ['DaemonSet Deployment StatefulSet', ''],
  'autoscaling/v2': ['HorizontalPodAutoscaler', ''],
  'batch/v1': ['CronJob Job', ''],
  'certificates.k8s.io/v1': ['', 'CertificateSigningRequest'],
  'discovery.k8s.io/v1': ['EndpointSlice', ''],
  'networking.k8s.io/v1': ['Ingress NetworkPolicy', 'IngressClass'],
  'node.k8s.io/v1': ['', 'RuntimeClass'],
  'policy/v1': ['PodDisruptionBudget', ''],
  'rbac.authorization.k8s.io/v1': ['Role RoleBinding', 'ClusterRole ClusterRoleBinding'],
  'scheduling.k8s.io/v1': ['', 'PriorityClass'],
  'storage.k8s.io/v1': ['', 'CSIDriver StorageClass'],
}

export type ScopedKind = GroupVersionKind & Pick<ApiResource, 'namespaced'>

export const BUILT_IN_KINDS: readonly ScopedKind[] = Object.entries(TYPED_KINDS).flatMap(([apiVersion, lists]) =>
  lists.flatMap((list, index) =>
    (list.match(/\w+/g) ?? []).map((kind) => ({ ...parseGvk(apiVersion, kind), namespaced: index === 0 })),
  ),
)

/** The kind that a CRD defines. Its `kind` is empty, and its scope absent, if only the CRD's name is known. */
export interface DefinedKind {
  group: string
  kind: string
  plural: string
  namespaced?: boolean
}

/** Reads `spec.names.kind` from YAML or JSON without parsing it, as a CRD may be a megabyte long. */
function kindIn(text: string): string | undefined {
  const block = /^( {1,4})"?names"?:[ \t]*\r?\n(?:\1[ -].*\r?\n)*?\1 +"?kind"?: *["']?(\w+)/m.exec(text)?.[2]
  return block ?? /\bnames"?:\s*\{[^{}]*?\bkind"?:\s*["']?(\w+)/.exec(text)?.[1]
}

const scopeIn = (text: string): string | undefined =>
  /(?:^ {1,4}|[{,] ?)"?scope"?: *["']?(Namespaced|Cluster)\b/m.exec(text)?.[1]

export function kindOfCrd(crd: ObjectRef & Pick<StreamObject, 'text' | 'body'>): DefinedKind | undefined {
  if (!isCrd(crd)) return undefined
  const [plural = '', ...group] = crd.name.split('.')
  const kind = kindIn(crd.text) ?? textAt(crd.body(), 'spec', 'names', 'kind') ?? ''
  const scope = scopeIn(crd.text) ?? textAt(crd.body(), 'spec', 'scope')
  return { group: group.join('.'), plural, kind, namespaced: scope === undefined ? undefined : scope === 'Namespaced' }
}

export const isOfKind = (object: GroupVersionKind, { group, kind }: GroupVersionKind): boolean =>
  object.group === group && (object.kind === kind || kind === '')
