import { talksToCluster } from '../../configuration/providers.ts'
import { type Address, typeOf } from '../../model/address.ts'
import type { Change } from '../../model/change.ts'
import { type Chart, isHook } from '../../model/chart.ts'
import { isOfKind } from '../../model/kinds.ts'
import { isBuiltIn, isCrd, isNamespace, isWorkload } from '../../model/object.ts'
import { isManifest, isRelease, objectOf } from '../../model/resource-types.ts'
import { declaredKinds, ownedAfter } from '../../objects/owned.ts'
import { metaOf, onSameCluster, type Resources } from '../analysis.ts'
import { type Blocker, gvkOf } from '../blockers/blocker.ts'

/** Add-ons of cloud clusters, GitOps bootstraps, and resources that run a program. */
const INSTALLING_TYPES =
  /addon|extension|hub_feature|^(flux|argocd|kustomization|kapp|carvel|k8s|shell|helmfile)_|^rancher2_app/

/** Whether an address holds the very CRD or namespace that a blocker lacks. */
export function declares(known: Resources, address: Address, blocker: Blocker): boolean {
  if (!blocker.addresses.slice(0, 1).every((user) => onSameCluster(known, address, user))) return false
  if (blocker.cause === 'namespace') {
    const values = known.planValues.planned.get(address)?.after
    return (
      (values?.create_namespace === true && values.namespace === blocker.namespace) ||
      ownedAfter(known, address).some(({ ref }) => isNamespace(ref) && ref.name === blocker.namespace)
    )
  }
  const type = gvkOf(blocker)
  return declaredKinds(known, address).some((kind) => !type || isOfKind(type, kind))
}

/** A chart with no workload, hook, custom object or aggregated API can start nothing that would bring a kind. */
const isInert = ({ exact, objects }: Chart): boolean =>
  exact &&
  !objects.some(
    (object) =>
      (isHook(object) && !isCrd(object)) || isWorkload(object) || !isBuiltIn(object) || object.kind === 'APIService',
  )

/** Whether applying it might, at once or through a controller, bring a kind that it does not itself declare. */
export function mayInstall({ resources, planValues, charts }: Resources, address: Address): boolean {
  const { hasProvisioner, provider } = metaOf(resources, address)
  if (hasProvisioner || INSTALLING_TYPES.test(typeOf(address))) return true
  const chart = charts.planned.get(address)
  if (isRelease(address)) return !chart || !isInert(chart)
  if (!talksToCluster(provider)) return false
  const object = objectOf(address, planValues.planned.get(address)?.after)
  return object ? !isBuiltIn(object) || isWorkload(object) || object.kind === 'APIService' : isManifest(address)
}

/** A controller can write a CRD only with the right to, and a chart that runs one grants that right. */
const CRD_RIGHTS = /customresourcedefinitions|cluster-admin|["']\*["']/

/** As `mayInstall`, for a change to a CRD that is there already. An unrelated database, say, makes none. */
export function mayRewriteCrds(known: Resources, address: Address): boolean {
  const chart = known.charts.planned.get(address)
  const grants = ({ objects }: Chart): boolean =>
    objects.some(({ kind, text }) => /^ClusterRole(Binding)?$/.test(kind) && CRD_RIGHTS.test(text))
  return mayInstall(known, address) && (!chart?.exact || grants(chart))
}

/** Whether a kind may appear because this was applied. */
export const bringsKinds = (known: Resources, address: Address): boolean =>
  isRelease(address) || declaredKinds(known, address).length > 0 || mayInstall(known, address)

/** How surely a change supplies what a blocker lacks. */
export const Rank = { none: 0, possible: 1, release: 2, mentioned: 3, declared: 4 } as const

/** `linked` says that the blocked resource depends on the change, which is the user's word that it matters. */
export function rank(known: Resources, { address, action }: Change, blocker: Blocker, linked = false): number {
  if (!['create', 'update', 'replace'].includes(action)) return Rank.none
  if (declares(known, address, blocker)) return Rank.declared
  const type = gvkOf(blocker)
  const mayBring = blocker.cause === 'field' ? mayRewriteCrds : mayInstall
  if (isRelease(address)) {
    if (linked) return Rank.release
    if (!mayBring(known, address)) return Rank.none
    // An operator's roles name the groups that it looks after.
    const mentions =
      type?.group && known.charts.planned.get(address)?.objects.some(({ text }) => text.includes(type.group))
    return mentions ? Rank.mentioned : Rank.release
  }
  const object = objectOf(address, known.planValues.planned.get(address)?.after)
  const isUnrelatedEdit = !linked && action === 'update' && object !== undefined && !isBuiltIn(object)
  return !isUnrelatedEdit && mayBring(known, address) ? Rank.possible : Rank.none
}
