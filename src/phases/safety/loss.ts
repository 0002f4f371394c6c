// Some plans destroy an object that stays declared, and the engine calls that a success.

import type { LiveObject } from '../../kubernetes/objects.ts'
import { type Address, blockOf } from '../../model/address.ts'
import { type Change, destroys } from '../../model/change.ts'
import { textAt } from '../../model/instance.ts'
import { isRelease, objectKey } from '../../model/object.ts'
import { altersValues, type Contents, onSameCluster, type Resources } from '../analysis.ts'
import { deletedBy, type Holding, heldAfter, heldBefore, isOfKind, isReleaseItself, lookUpIn } from '../objects.ts'
import { dependencyNames, storedDependencies } from './edges.ts'

/** An object that a change deletes, and the other addresses that declare it after the plan. */
export interface Departure {
  change: Change
  holding: Holding
  heirs: Holding[]
}

export type Loss = Departure &
  (
    | {
        kind: 'moved'
        heir: Holding /** The delete is sure to come first, so the object is made anew. */
        ordered: boolean
      }
    /** `declared` are the addresses with objects of it. `others` counts those that no address has, if that is known. */
    | { kind: 'crd'; declared: Address[]; others?: number; staysDeclared: boolean }
  )

const everyAddress = ({ planValues }: Contents): Address[] => [
  ...new Set([...planValues.planned.keys(), ...planValues.stored.keys()]),
]

/** The deleted objects that are worth a closer look: CRDs, and those that another address declares. */
export function departures(contents: Contents, changes: readonly Change[]): Departure[] {
  const deleted = changes.flatMap((change) => deletedBy(contents, change).map((holding) => ({ change, holding })))
  if (deleted.length === 0) return []
  const declaring = lookUpIn(everyAddress(contents).flatMap((address) => heldAfter(contents, address)))
  const all = deleted.map((each) => ({
    ...each,
    heirs: declaring(each.holding).filter(({ address }) => address !== each.holding.address),
  }))
  // A release that moves takes its objects along, and is named in their place.
  const moving = new Set(
    all.filter(({ holding, heirs }) => isReleaseItself(holding.object) && heirs.length > 0).map(({ change }) => change),
  )
  return all.filter(({ change, holding, heirs }) =>
    moving.has(change) && !holding.declares ? isReleaseItself(holding.object) : heirs.length > 0 || holding.declares,
  )
}

/** The releases whose charts must be rendered to tell whether a plan loses an object. */
export function chartsThatMatter(contents: Contents, changes: readonly Change[]): Change[] {
  const releases = changes.filter(
    (change) => isRelease(change.address) && altersValues(change) && change.action !== 'delete',
  )
  const adopts = ({ address }: Change): boolean =>
    contents.planValues.planned.get(address)?.after?.take_ownership === true
  const deletes = changes.filter(destroys).some((change) => deletedBy(contents, change).length > 0)
  if (deletes || (releases.length > 1 && releases.some(adopts))) return releases
  const arriving = lookUpIn(
    changes.filter(({ address }) => !isRelease(address)).flatMap(({ address }) => heldAfter(contents, address)),
  )
  const hasCrds = ({ address }: Change): boolean => heldBefore(contents, address).some(({ declares }) => declares)
  // A CRD that leaves one chart may be going to another.
  if (releases.some(hasCrds)) return releases
  return releases.filter(({ address }) => heldBefore(contents, address).some((holding) => arriving(holding).length > 0))
}

/** Whether the engine finishes the delete before it creates the heir. */
function isOrdered(known: Resources, changes: readonly Change[], { change }: Departure, heir: Change): boolean {
  if (known.planValues.planned.get(change.address)?.createsFirst) return false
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

function crdLoss(
  known: Resources,
  changes: readonly Change[],
  departure: Departure,
  live?: readonly LiveObject[],
): Loss[] {
  const { holding, heirs } = departure
  const kind = holding.declares
  if (!kind) return []
  const isOfIt = ({ address, object }: Holding): boolean =>
    isOfKind(object, kind) && onSameCluster(known, address, holding.address)
  const going = changes.flatMap((change) => deletedBy(known, change)).filter(isOfIt)
  const stillThere = lookUpIn(
    everyAddress(known)
      .flatMap((address) => heldAfter(known, address))
      .filter(isOfIt),
  )
  const kept = everyAddress(known)
    .flatMap((address) => heldBefore(known, address))
    .filter((each) => isOfIt(each) && stillThere(each).length > 0)
  const owned = lookUpIn([...going, ...kept])
  const strays = live?.filter((object) => !object.deleting && owned({ address: '', object }).length === 0)
  const releaseOf = ({ annotations }: LiveObject): Address[] =>
    [...known.planValues.planned.values()]
      .filter(({ address, after }) => isRelease(address) && after && address !== holding.address)
      .filter(({ after }) =>
        ['name', 'namespace'].every((key) => textAt(after, key) === annotations[`meta.helm.sh/release-${key}`]),
      )
      .map(({ address }) => address)
  const declared = [...new Set([...kept.map(({ address }) => address), ...(strays ?? []).flatMap(releaseOf)])]
  const staysDeclared =
    heirs.length > 0 ||
    lookUpIn(heldAfter(known, holding.address))(holding).length > 0 ||
    (departure.change.action === 'replace' && isRelease(holding.address))
  const harmless = declared.length === 0 && (strays ? strays.length === 0 : !staysDeclared)
  return harmless ? [] : [{ ...departure, kind: 'crd', declared, others: strays?.length, staysDeclared }]
}

/** `live` has, by the key of each CRD that goes, the objects of its kind, where the cluster could be asked. */
export function lossesAmong(
  known: Resources,
  changes: readonly Change[],
  candidates: readonly Departure[],
  live: ReadonlyMap<string, readonly LiveObject[]>,
): Loss[] {
  const changeAt = new Map(changes.map((change) => [change.address, change]))
  return candidates.flatMap((candidate): Loss[] => {
    const heirs = candidate.heirs.filter(({ address }) => onSameCluster(known, address, candidate.holding.address))
    const departure = { ...candidate, heirs }
    const ofCrd = crdLoss(known, changes, departure, live.get(objectKey(departure.holding.object)))
    if (ofCrd.length > 0) return ofCrd
    return heirs.slice(0, 1).map((heir) => {
      const arrival = changeAt.get(heir.address)
      return {
        ...departure,
        kind: 'moved',
        heir,
        ordered: arrival !== undefined && isOrdered(known, changes, departure, arrival),
      }
    })
  })
}

/** The rest only warn. */
export const isFatal = (loss: Loss): boolean =>
  loss.kind === 'moved' ? !loss.ordered : loss.declared.length > 0 || loss.staysDeclared
