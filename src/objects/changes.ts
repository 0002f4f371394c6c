// Turns a plan into what it does in the cluster.
import { isDeepStrictEqual } from 'node:util'
import type { Address } from '../model/address.ts'
import { type Change, creates, destroys } from '../model/change.ts'
import type { ChartChange } from '../model/chart.ts'
import { hasUnknown, valueAt } from '../model/instance.ts'
import type { ObjectChange } from '../model/object-change.ts'
import { writerOf } from '../model/resource-types.ts'
import { asLive, inStoredForm } from './edits.ts'
import { type Contents, deletedBy, type OwnedObject, ownedAfter, ownedBefore, rehearsed } from './owned.ts'

export interface ObjectChanges {
  objects: ObjectChange[]
  /** The changing resources whose objects cannot be told: a release with no rehearsal, or a name that is not known yet. */
  unseen: Address[]
}

/** What is known beside the plan. */
export interface Surroundings {
  providerOf(address: Address): string
  /** The object of a manifest as the cluster has it, if that is known. */
  liveAt(address: Address): unknown
}

export const writes = (change: Change): boolean => creates(change) || change.action === 'update'

export const changesObjects = (change: Change): boolean =>
  writerOf(change.address) !== undefined && (writes(change) || destroys(change))

const deletion = ({ ref, writer, source, body }: OwnedObject): ChartChange => ({
  ref,
  writer,
  source,
  action: 'delete',
  exact: true,
  // Few readers want the body of what goes, and a CRD's takes long to parse.
  get before() {
    return body()
  },
})

function ofResource(contents: Contents, change: Change, { liveAt }: Surroundings): ChartChange[] | undefined {
  const [next] = ownedAfter(contents, change.address)
  if (!next) return undefined
  const { ref, writer } = next
  const { unknown } = contents.planValues.planned.get(change.address) ?? {}
  const inputs = ['manifest', 'yaml_body', 'override_namespace'].map((name) => valueAt(unknown, name))
  const [after, exact] = [next.body(), writer !== 'typed' && !inputs.some(hasUnknown)]
  if (change.action !== 'update') return [{ ref, writer, action: 'create', after, exact }]
  const [last] = ownedBefore(contents, change.address)
  // An import has no manifest in state.
  const [declared, live] = [last ? last.body() : after, liveAt(change.address)]
  const before = declared && live ? asLive(declared, live) : last?.body()
  const isUnchanged = exact && before && after && isDeepStrictEqual(inStoredForm(before), inStoredForm(after))
  return isUnchanged ? [] : [{ ref, writer, action: 'update', before, after, exact }]
}

/** The changes of each resource are in the order that its provider makes them. */
export function objectChangesOf(contents: Contents, changes: readonly Change[], known: Surroundings): ObjectChanges {
  const unseen: Address[] = []
  const objects = changes.filter(changesObjects).flatMap((change) => {
    const { address } = change
    const isRelease = writerOf(address) === 'helm'
    const deleted = destroys(change) ? deletedBy(contents, change).map(deletion) : []
    const written = !writes(change)
      ? []
      : isRelease
        ? rehearsed(contents, address)?.changes.map((each) => ({ ...each }))
        : ofResource(contents, change, known)
    const isUnread = isRelease && destroys(change) && !contents.charts.installed.has(address)
    if (!written || isUnread) unseen.push(address)
    const createsFirst = contents.planValues.planned.get(address)?.createsFirst
    // The CRDs of `upgrade-crds` are known even where the templates are not.
    const shown =
      written ?? contents.charts.planned.get(address)?.changes.filter(({ writer }) => writer !== 'helm') ?? []
    const own = createsFirst ? [...shown, ...deleted] : [...deleted, ...shown]
    return own.map((each) => Object.assign(each, { address, provider: known.providerOf(address) }))
  })
  return { objects, unseen }
}
