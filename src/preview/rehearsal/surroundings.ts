// What the rest of a plan has done to the cluster by the time that a release is applied.
import { metaOf, type ResourceGraph } from '../../configuration/resources.ts'
import { objectsIn } from '../../documents/objects.ts'
import type { ReleaseName } from '../../kubernetes/releases.ts'
import { type Address, blockOf } from '../../model/address.ts'
import { type Chart, type InstalledRelease, isKept } from '../../model/chart.ts'
import { lazy, memoize } from '../../model/collections.ts'
import { textAt, valueAt } from '../../model/instance.ts'
import { type GroupVersionKind, isCrd } from '../../model/object.ts'
import { isManifest, isRelease, objectOf } from '../../model/resource-types.ts'
import { onSameCluster } from '../../phases/analysis.ts'
import type { PlannedInstance } from '../../terraform/plan-json.ts'
import { crdFrom, resourcesOf } from '../crd.ts'
import type { Earlier } from './memory-cluster.ts'

export type Charts = ReadonlyMap<Address, Chart>

export interface Layout {
  resources: ResourceGraph
  servers: ReadonlyMap<string, string>
}

export const isPending = ({ actions }: PlannedInstance): boolean =>
  actions.some((action) => ['create', 'update', 'delete'].includes(action))

export const deletesFirst = ({ actions }: PlannedInstance): boolean => actions[0] === 'delete'

/** Only its provider knows the object of a typed resource, but of a namespace the name says enough. */
const writtenByResource = memoize(({ address, after }: PlannedInstance): Earlier[] => {
  const ref = objectOf(address, after)
  const text = textAt(after, 'yaml_body')
  if (ref && isManifest(address))
    return [{ ref, body: lazy(() => (text ? objectsIn(text)[0]?.body() : after?.manifest)) }]
  if (ref?.kind !== 'Namespace') return []
  const [labels, annotations] = ['labels', 'annotations'].map((name) => valueAt(after, 'metadata', 0, name))
  return [
    { ref, body: () => ({ apiVersion: 'v1', kind: ref.kind, metadata: { name: ref.name, labels, annotations } }) },
  ]
})

/** A hook may be gone again when its release is done, but Helm never deletes a CRD that is one. */
const writtenByRelease = ({ changes, hooks }: Chart): Earlier[] => [
  ...changes.map(({ ref, after }) => ({ ref, body: after && ((): unknown => after) })),
  ...hooks.filter((hook) => hook.runs && isCrd(hook)).map((hook) => ({ ref: hook, body: hook.body })),
]

export class Surroundings {
  readonly #pending: readonly PlannedInstance[]
  readonly #installed: ReadonlyMap<Address, InstalledRelease>
  readonly #layout: Layout | undefined
  readonly #upstream = memoize((node: string) => this.#layout?.resources.graph.upstream([node]) ?? new Set())

  /** A plan with one change needs no `layout`. `installed` has the releases that the plan uninstalls. */
  constructor(
    pending: readonly PlannedInstance[],
    installed: ReadonlyMap<Address, InstalledRelease>,
    layout: Layout | undefined,
  ) {
    this.#pending = pending
    this.#installed = installed
    this.#layout = layout
  }

  dependsOn(address: Address, other: Address): boolean {
    return this.#upstream(blockOf(address)).has(blockOf(other))
  }

  /** Deletes count as done first: if they can be, the run sees to that. */
  earlier(address: Address, charts: Charts, seesAll = false): Earlier[] {
    const nearby = this.#nearby(address)
    const before = nearby.filter(
      (each) => this.dependsOn(address, each.address) || (seesAll && this.#isUnordered(address, each.address)),
    )
    return [
      ...nearby.filter(deletesFirst).flatMap((each) => this.#deletedBy(each)),
      ...before.flatMap((each) => this.#writtenBy(each, charts)),
    ]
  }

  /** Whether the plan first uninstalls a release of this name. */
  frees(address: Address, { name, namespace }: ReleaseName): boolean {
    return this.#nearby(address).some(
      (each) =>
        isRelease(each.address) &&
        deletesFirst(each) &&
        each.before?.name === name &&
        each.before.namespace === namespace,
    )
  }

  unorderedKinds(address: Address, charts: Charts): GroupVersionKind[] {
    return this.#nearby(address)
      .filter((each) => this.#isUnordered(address, each.address))
      .flatMap((each) => this.#writtenBy(each, charts))
      .flatMap(({ ref, body }) => (isCrd(ref) ? (crdFrom(body?.()) ?? []) : []))
      .flatMap(resourcesOf)
  }

  providerChanges(address: Address): boolean {
    const upstream = this.#layout && this.#upstream(metaOf(this.#layout.resources, address).provider.id)
    return this.#pending.some((each) => upstream?.has(blockOf(each.address)))
  }

  /** Whether something goes first whose objects a `lookup` cannot be shown, such as a typed resource or a script. */
  followsUnseen(address: Address, charts: Charts): boolean {
    return this.#pending.some(
      (each) =>
        this.dependsOn(address, each.address) &&
        !(charts.get(each.address)?.exact ?? writtenByResource(each).length > 0),
    )
  }

  /** Whether nothing else in the plan could be applied before it. */
  goesFirst(address: Address): boolean {
    return this.#pending.every((each) => each.address === address || this.dependsOn(each.address, address))
  }

  #isUnordered(address: Address, other: Address): boolean {
    return other !== address && !this.dependsOn(address, other) && !this.dependsOn(other, address)
  }

  #nearby(address: Address): PlannedInstance[] {
    const layout = this.#layout
    return this.#pending.filter((each) => !layout || onSameCluster(layout, address, each.address))
  }

  #writtenBy(instance: PlannedInstance, charts: Charts): Earlier[] {
    const chart = charts.get(instance.address)
    return chart ? writtenByRelease(chart) : writtenByResource(instance)
  }

  #deletedBy({ address, before }: PlannedInstance): Earlier[] {
    const ref = before?.apply_only === true ? undefined : objectOf(address, before)
    if (ref) return [{ ref }]
    const { objects = [] } = this.#installed.get(address) ?? {}
    return objects
      .filter((object) => !isKept(object))
      .map((object) => ({ ref: { ...object, namespace: object.namespace ?? textAt(before, 'namespace') } }))
  }
}
