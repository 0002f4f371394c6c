import { talksToCluster } from '../../configuration/providers.ts'
import { type Address, typeOf } from '../../model/address.ts'
import type { Change } from '../../model/change.ts'
import { textAt, valueAt } from '../../model/instance.ts'
import {
  type ApiResource,
  type GroupVersionKind,
  isBuiltIn,
  isCrd,
  isManifest,
  isNamespaceResource,
  managedObject,
} from '../../model/object.ts'
import { metaOf, type Resources } from '../analysis.ts'
import { type Blocker, gvkOf } from '../blockers/blocker.ts'

const WORKLOAD_KINDS = ['Deployment', 'StatefulSet', 'DaemonSet', 'Job', 'Pod']
const WORKLOAD_TYPES = /^kubernetes_(deployment|stateful_set|daemon_?set|job|pod)(_v\d+)?$/
/** Add-ons of cloud clusters, GitOps bootstraps, and resources that run a program. */
const INSTALLING_TYPES =
  /addon|extension|hub_feature|^(flux|argocd|kustomization|kapp|carvel|k8s|shell|helmfile)_|^rancher2_app/

/**
 * The kinds that a planned manifest defines, if it is a CRD. Of a `kubectl_manifest`, only the CRD's name is at hand.
 */
export function declaredKinds(
  { planValues }: Resources,
  address: Address,
): Pick<ApiResource, 'group' | 'kind' | 'plural'> | undefined {
  const values = planValues.planned.get(address)?.after
  const object = managedObject(address, values)
  if (!object || !isCrd(object)) return undefined
  const [plural = '', ...group] = object.name.split('.')
  const written = /^ {2}names:\n(?: {4}.*\n)*? {4}kind: (\w+)$/m.exec(textAt(values, 'yaml_body_parsed') ?? '')?.[1]
  const kind = textAt(valueAt(values, 'manifest', 'spec'), 'names', 'kind') ?? written ?? ''
  return { group: group.join('.'), kind, plural }
}

function defines(known: Resources, address: Address, type: GroupVersionKind | undefined): boolean {
  const defined = declaredKinds(known, address)
  return defined !== undefined && (!type || (defined.group === type.group && [type.kind, ''].includes(defined.kind)))
}

function createsNamespace({ planValues }: Resources, address: Address, name: string | undefined): boolean {
  const values = planValues.planned.get(address)?.after
  if (isNamespaceResource(address)) return (textAt(values, 'metadata', 0, 'name') ?? name) === name
  const object = managedObject(address, values)
  if (object) return object.kind === 'Namespace' && object.name === name
  return values?.create_namespace === true && values.namespace === name
}

/** Whether applying it might, at once or through a controller, bring a kind that it does not itself declare. */
function mayInstall({ resources, planValues }: Resources, address: Address): boolean {
  const { hasProvisioner, provider } = metaOf(resources, address)
  const type = typeOf(address)
  if (hasProvisioner || WORKLOAD_TYPES.test(type) || INSTALLING_TYPES.test(type)) return true
  if (!talksToCluster(provider) || !isManifest(address)) return false
  const object = managedObject(address, planValues.planned.get(address)?.after)
  return !object || !isBuiltIn(object) || WORKLOAD_KINDS.includes(object.kind)
}

/** Whether a kind may appear because this was applied. */
export const bringsKinds = (known: Resources, address: Address): boolean =>
  typeOf(address) === 'helm_release' || declaredKinds(known, address) !== undefined || mayInstall(known, address)

/** How surely a change supplies what a blocker lacks. */
export const Rank = { none: 0, possible: 1, release: 2, declared: 3 } as const

export function rank(known: Resources, { address, action }: Change, blocker: Blocker): number {
  if (!['create', 'update', 'replace'].includes(action)) return Rank.none
  const declared =
    blocker.cause === 'namespace'
      ? createsNamespace(known, address, blocker.namespace)
      : defines(known, address, gvkOf(blocker))
  if (declared) return Rank.declared
  if (typeOf(address) === 'helm_release') return Rank.release
  return mayInstall(known, address) ? Rank.possible : Rank.none
}

const COMMON_WORDS = ['io', 'com', 'org', 'dev', 'net', 'sh', 'k8s', 'xk8s', 'cloud', 'kubernetes', 'operator']
const letters = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]/g, '')

/** Whether a release is named after an API group, as `metallb` is after metallb.io. */
export function namedAfter({ planValues }: Resources, address: Address, { group }: GroupVersionKind): boolean {
  const values = planValues.planned.get(address)?.after
  const names = letters([textAt(values, 'name'), textAt(values, 'chart')?.split('/').at(-1)].join(''))
  return group
    .split('.')
    .map(letters)
    .some((word) => word.length > 2 && !COMMON_WORDS.includes(word) && names.includes(word))
}
