// What Helm is told of a cluster that does not exist yet: the stable kinds of a recent Kubernetes.
import { type ApiResource, parseGvk } from '../../model/object.ts'

/** Many charts refuse to render for an old version. */
export const ASSUMED_VERSION = { major: '1', minor: '34', gitVersion: 'v1.34.0' }

/** A `*` marks a kind that has no namespace. */
const KINDS: Readonly<Record<string, string>> = {
  v1: 'ConfigMap Endpoints Event LimitRange *Namespace *Node *PersistentVolume PersistentVolumeClaim Pod PodTemplate ReplicationController ResourceQuota Secret Service ServiceAccount',
  'admissionregistration.k8s.io/v1':
    '*MutatingWebhookConfiguration *ValidatingAdmissionPolicy *ValidatingAdmissionPolicyBinding *ValidatingWebhookConfiguration',
  'apiextensions.k8s.io/v1': '*CustomResourceDefinition',
  'apiregistration.k8s.io/v1': '*APIService',
  'apps/v1': 'DaemonSet Deployment ReplicaSet StatefulSet',
  'autoscaling/v1': 'HorizontalPodAutoscaler',
  'autoscaling/v2': 'HorizontalPodAutoscaler',
  'batch/v1': 'CronJob Job',
  'certificates.k8s.io/v1': '*CertificateSigningRequest',
  'coordination.k8s.io/v1': 'Lease',
  'discovery.k8s.io/v1': 'EndpointSlice',
  'flowcontrol.apiserver.k8s.io/v1': '*FlowSchema *PriorityLevelConfiguration',
  'networking.k8s.io/v1': 'Ingress *IngressClass NetworkPolicy',
  'node.k8s.io/v1': '*RuntimeClass',
  'policy/v1': 'PodDisruptionBudget',
  'rbac.authorization.k8s.io/v1': '*ClusterRole *ClusterRoleBinding Role RoleBinding',
  'resource.k8s.io/v1': '*DeviceClass ResourceClaim ResourceClaimTemplate',
  'scheduling.k8s.io/v1': '*PriorityClass',
  'storage.k8s.io/v1': '*CSIDriver *StorageClass *VolumeAttributesClass',
}

const pluralOf = (kind: string): string =>
  `${kind.toLowerCase().replace(/y$/, 'ie').replace(/ss$/, 'sse').replace(/s$/, '')}s`

export const BUILT_IN: readonly ApiResource[] = Object.entries(KINDS).flatMap(([apiVersion, kinds]) =>
  kinds.split(' ').map((marked) => {
    const { group, kind, version = '' } = parseGvk(apiVersion, marked.replace('*', ''))
    return { group, version, kind, plural: pluralOf(kind), namespaced: kind === marked }
  }),
)
