// Some plans destroy an object that stays declared, and the engine calls that a success.

import type { LiveObject } from '../../kubernetes/objects.ts'
import { type Address, addressesOf, blockOf } from '../../model/address.ts'
import type { Change } from '../../model/change.ts'
import { groupBy, unique } from '../../model/collections.ts'
import { isOfKind } from '../../model/kinds.ts'
import { isBuiltIn, isNamespace, type ObjectRef } from '../../model/object.ts'
import { adoptsObjects } from '../../model/resource-types.ts'
import { writes } from '../../objects/changes.ts'
import { deletedBy, everyAddress, lookUpIn, type OwnedObject, ownedAfter, ownedBefore } from '../../objects/owned.ts'
import { isRecord, recordAfter, recordDeletedBy, recordNamedBy } from '../../objects/records.ts'
import { altersValues, onSameCluster, type Resources } from '../analysis.ts'
import { dependencyNames, storedDependencies } from './edges.ts'

/** An object that a change deletes. */
interface Deletion {
  change: Change
  object: OwnedObject
  /** The addresses that declare it after the plan. That of a replacement is among them. */
  heirs: Address[]
}

export type Loss = Deletion &
  /** If `ordered`, the delete is sure to come first, so the object is made anew. */
  (
    | { kind: 'moved'; heir: Address; ordered: boolean }
    /** A namespace or a claim, which comes back empty. */
    | { kind: 'emptied'; declared: Address[] }
    /** A replacement writes it first, and then deletes it. */
    | { kind: 'creates-first' }
    | { kind: 'namespace'; declared: Address[] }
    /** `others` are the objects of its kind that no address has, if the cluster could be asked. */
    | { kind: 'crd'; declared: Address[]; others?: ObjectRef[] }
  )

/** The objects of the kind that a CRD defines, where the cluster could be asked. */
export type ObjectsOfCrd = (crd: OwnedObject) => readonly LiveObject[] | undefined

const holdsData = (ref: ObjectRef): boolean =>
  isNamespace(ref) || (isBuiltIn(ref) && ref.kind === 'PersistentVolumeClaim')

/** Whether the engine finishes the delete before it writes the heir. */
function isOrdered(known: Resources, changes: readonly Change[], change: Change, heir: Change): boolean {
  if (!writes(heir) || known.planValues.planned.get(change.address)?.createsFirst) return false
  const upstream = known.resources.graph.upstream([blockOf(heir.address)])
  if (upstream.has(blockOf(change.address))) return true
  if (change.action === 'update') return false
  const dependencies = new Set(storedDependencies(known, change.address))
  const waitsForDelete = ({ address, action }: Change): boolean =>
    dependencyNames(address).some((name) => dependencies.has(name)) ||
    (action !== 'delete' &&
      storedDependencies(known, address).some((name) => dependencyNames(change.address).includes(name)))
  return changes.some(
    (each) => (each === heir || upstream.has(blockOf(each.address))) && altersValues(each) && waitsForDelete(each),
  )
}

/** The objects that the configuration declares, before the plan and after it. */
interface Declared {
  before: readonly OwnedObject[]
  after: readonly OwnedObject[]
}

function crdLoss(deletion: Deletion, { before, after }: Declared, live?: readonly LiveObject[]): Loss | undefined {
  const { defines, address } = deletion.object
  if (!defines) return undefined
  const existing = before.filter(({ ref }) => isOfKind(ref, defines))
  const [staying, owning] = [lookUpIn(after), lookUpIn(existing)]
  const others = live?.filter((ref) => !ref.deleting && owning({ ref }).length === 0)
  // Where Helm's records cannot be read, an object still names its release.
  const releases = (others ?? []).flatMap((object) => staying({ ref: recordNamedBy(object) }))
  // With the CRD gone for good, an object that the plan adds is lost too.
  const stranded = deletion.heirs.length === 0 ? after.filter(({ ref }) => isOfKind(ref, defines)) : []
  const declared = unique([
    ...addressesOf([...existing.flatMap(staying), ...stranded]),
    ...addressesOf(releases).filter((release) => release !== address),
  ])
  const harmless = declared.length === 0 && (others ? others.length === 0 : deletion.heirs.length === 0)
  return harmless ? undefined : { ...deletion, kind: 'crd', declared, others }
}

/** What is lost with an object that holds others, or data. */
function contentLoss(deletion: Deletion, { after }: Declared): Loss | undefined {
  const { ref } = deletion.object
  const declared = isNamespace(ref) ? unique(addressesOf(after.filter((each) => each.ref.namespace === ref.name))) : []
  if (deletion.heirs.length > 0) return { ...deletion, kind: 'emptied', declared }
  return declared.length > 0 ? { ...deletion, kind: 'namespace', declared } : undefined
}

function heirLoss(known: Resources, changes: readonly Change[], deletion: Deletion): Loss | undefined {
  const { change, heirs } = deletion
  const { createsFirst, after } = known.planValues.planned.get(change.address) ?? {}
  if (createsFirst && heirs.includes(change.address) && adoptsObjects(change.address, after))
    return { ...deletion, kind: 'creates-first' }
  const others = heirs.filter((heir) => heir !== change.address)
  const [first] = others
  if (first === undefined) return undefined
  // One that writes it after the delete brings it back for all.
  const writer = changes.find((each) => others.includes(each.address) && isOrdered(known, changes, change, each))
  const comesBack = writer !== undefined || (heirs.includes(change.address) && !createsFirst)
  return { ...deletion, kind: 'moved', heir: writer?.address ?? first, ordered: comesBack }
}

export function lossesOf(known: Resources, changes: readonly Change[], objectsOf: ObjectsOfCrd): Loss[] {
  const addresses = everyAddress(known)
  const before = addresses.flatMap((address) => ownedBefore(known, address))
  const after = addresses.flatMap((address) => [...recordAfter(known, address), ...ownedAfter(known, address)])
  const declaring = lookUpIn(after)
  const losses = changes.flatMap((change) => {
    const isNear = ({ address }: OwnedObject): boolean => onSameCluster(known, address, change.address)
    const near = (): Declared => ({ before: before.filter(isNear), after: after.filter(isNear) })
    return [...recordDeletedBy(known, change), ...deletedBy(known, change)].flatMap((object) => {
      const deletion = { change, object, heirs: unique(addressesOf(declaring(object).filter(isNear))) }
      const ofContent = object.defines
        ? crdLoss(deletion, near(), objectsOf(object))
        : holdsData(object.ref)
          ? contentLoss(deletion, near())
          : undefined
      return ofContent ?? heirLoss(known, changes, deletion) ?? []
    })
  })
  // A release that moves takes its objects along, and is named in their place.
  return [...groupBy(losses, ({ change }) => change).values()].flatMap((own) => {
    const whole = own.find(({ object }) => isRecord(object.ref))
    return own.filter((loss) => loss === whole || loss.kind !== whole?.kind || (isFatal(loss) && !isFatal(whole)))
  })
}

/** An object of a release that another address takes over. */
export interface Handover {
  object: OwnedObject
  heir: Address
}

/** What would be lost if an upgrade that was not rehearsed drops it. The heirs may have been `applied` in an earlier phase. */
export function handoversOf(
  known: Resources,
  changes: readonly Change[],
  upgrade: Change,
  applied: Iterable<Address>,
): Handover[] {
  const early = changes.filter((each) => writes(each) && !isOrdered(known, changes, upgrade, each))
  const gainedBy = ({ address }: Change): OwnedObject[] => {
    const had = lookUpIn(ownedBefore(known, address))
    return ownedAfter(known, address).filter((object) => had(object).length === 0)
  }
  const taken = [...early.flatMap(gainedBy), ...[...applied].flatMap((address) => ownedAfter(known, address))]
  const heirsOf = lookUpIn(
    taken.filter(({ address }) => address !== upgrade.address && onSameCluster(known, address, upgrade.address)),
  )
  return ownedBefore(known, upgrade.address).flatMap((object) =>
    unique(addressesOf(heirsOf(object))).map((heir) => ({ object, heir })),
  )
}

/** The rest only warn. */
export function isFatal(loss: Loss): boolean {
  if (loss.kind === 'moved') return !loss.ordered
  return loss.kind !== 'crd' || loss.declared.length > 0 || loss.heirs.length > 0
}

/** Whether deleting one object deletes another: it is that object, its CRD or its namespace. */
export const takesAlong = (deleted: OwnedObject, ref: ObjectRef): boolean =>
  lookUpIn([deleted])({ ref }).length > 0 ||
  (deleted.defines !== undefined && isOfKind(ref, deleted.defines)) ||
  (isNamespace(deleted.ref) && ref.namespace === deleted.ref.name)
