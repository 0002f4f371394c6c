// The objects of a run, as the report and the plan's JSON list them.
import { type Address, addressesOf, compare, inOrder } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import { groupBy, uniqueBy } from '../model/collections.ts'
import { apiVersionOf, describeObject } from '../model/object.ts'
import type { ObjectChange } from '../model/object-change.ts'
import type { ReportedObject } from '../model/report.ts'

const ACTION_ORDER = ['delete', 'update', 'create']

/** By owner, with what is deleted first. Typed resources are left to the engine's own diff. */
export const listed = (objects: readonly ObjectChange[]): ObjectChange[] =>
  inOrder(
    objects
      .filter(({ writer }) => writer !== 'typed')
      .sort(
        (a, b) =>
          ACTION_ORDER.indexOf(a.action) - ACTION_ORDER.indexOf(b.action) ||
          compare(describeObject(a.ref), describeObject(b.ref)),
      ),
  )

const entryOf = ({ address, ref, action, verdict }: ObjectChange): ReportedObject => ({
  address,
  apiVersion: apiVersionOf(ref),
  kind: ref.kind,
  namespace: ref.namespace,
  name: ref.name,
  action,
  validated: verdict !== undefined,
  rejected: verdict === 'rejected',
})

export const objectChangesJson = (objects: readonly ObjectChange[]): string =>
  JSON.stringify(
    listed(objects).map((change) => ({
      ...entryOf(change),
      before: change.before ?? null,
      after: change.after ?? null,
    })),
  )

/** The engine's JSON of a plan may be very long, so it is not parsed again. */
export const appendObjectChanges = (planJson: string, json: string): string =>
  `${planJson.slice(0, planJson.lastIndexOf('}'))},"object_changes":${json}}\n`

/** The engine's JSON of a plan, with `object_changes` added. */
export const withObjectChanges = (planJson: string, objects: readonly ObjectChange[]): string =>
  appendObjectChanges(planJson, objectChangesJson(objects))

/** The objects that a run has changed, and those that its latest plans would. */
export class ObjectLedger {
  readonly #pending = new Map<Address, readonly ObjectChange[]>()
  #applied: ObjectChange[] = []

  plan(addresses: readonly Address[], objects: readonly ObjectChange[]): void {
    for (const address of addresses) this.#pending.delete(address)
    for (const [address, own] of groupBy(objects, ({ address }) => address)) this.#pending.set(address, own)
  }

  of(changes: readonly Change[]): ObjectChange[] {
    return [...new Set(addressesOf(changes))].flatMap((address) => this.#pending.get(address) ?? [])
  }

  pending(): ObjectChange[] {
    return [...this.#pending.values()].flat()
  }

  applied(changes: readonly Change[]): void {
    this.#applied = [...this.#applied, ...this.of(changes)]
    this.plan(addressesOf(changes), [])
  }

  report(withPending: boolean): ReportedObject[] {
    const all = listed([...this.#applied, ...(withPending ? this.pending() : [])])
    return uniqueBy(all, ({ address, ref, action }) => `${address} ${action} ${ref.group} ${describeObject(ref)}`).map(
      entryOf,
    )
  }
}
