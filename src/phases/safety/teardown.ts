// An object with a finalizer can be deleted only while its operator runs.
import { type Address, addressesOf, blockOf } from '../../model/address.ts'
import type { Change } from '../../model/change.ts'
import { groupBy, memoize, unique } from '../../model/collections.ts'
import { isBuiltIn, isCrd, isWorkload } from '../../model/object.ts'
import { isRelease, waitsForDelete } from '../../model/resource-types.ts'
import { kindsControlledBy, type OperatedKind, operatedKinds, runsWorkloads } from '../../objects/operators.ts'
import {
  type Contents,
  declaredKinds,
  deletedBy,
  everyAddress,
  lookUpIn,
  ownedAfter,
  ownedBefore,
  removes,
} from '../../objects/owned.ts'
import { dependencyNames, storedDependencies } from './edges.ts'

const customGroupsOf = (contents: Contents, address: Address): string[] =>
  unique(ownedBefore(contents, address).flatMap(({ ref }) => (isBuiltIn(ref) ? [] : [ref.group])))

/** A release whose record cannot be read may be any operator's. */
export function mayBeOperator(contents: Contents, address: Address): boolean {
  if (runsWorkloads(contents, address) || ownedBefore(contents, address).some(({ ref }) => isCrd(ref))) return true
  const { hasCrdsFolder, hasSubcharts } = contents.charts.installed.get(address) ?? {}
  return isRelease(address) && (hasCrdsFolder || hasSubcharts || customGroupsOf(contents, address).length === 0)
}

/**
 * The addresses with objects that another may operate, less those that may themselves operate another's objects. So a
 * chart with a Deployment and a custom object goes before the operator of that object, and after the objects of any
 * group whose operator is not known.
 */
function holdersAmong(contents: Contents, deletes: readonly Address[]): { all: Address[]; ready: Address[] } {
  const operated = memoize((address: Address) => operatedKinds(contents, address).map(({ group }) => group))
  const held = deletes.flatMap((address) =>
    customGroupsOf(contents, address)
      .filter((group) => !operated(address).includes(group))
      .map((group) => ({ address, group })),
  )
  const all = unique(addressesOf(held))
  const candidates = new Set(all.filter((address) => mayBeOperator(contents, address)))
  if (candidates.size === 0) return { all, ready: all }

  const known = new Set(deletes.filter((address) => runsWorkloads(contents, address)).flatMap(operated))
  const hasSubcharts = (address: Address): boolean => contents.charts.installed.get(address)?.hasSubcharts === true
  const othersOf = (address: Address): typeof held => held.filter((each) => each.address !== address)
  const isOperator = (address: Address): boolean =>
    othersOf(address).some(({ group }) => operated(address).includes(group))
  const isSuspect = (address: Address): boolean => othersOf(address).some(({ group }) => !known.has(group))
  // Helm's record leaves out the crds/ folders of subcharts, so of two suspects the umbrella chart waits.
  const rankOf = (address: Address): number => {
    if (!candidates.has(address)) return 0
    if (isOperator(address)) return 3
    return isSuspect(address) ? (hasSubcharts(address) ? 2 : 1) : 0
  }
  const ranks = groupBy(all, rankOf)
  return { all, ready: ranks.get(Math.min(...ranks.keys())) ?? [] }
}

/**
 * The deletes to make before the rest, while the operators can still clear the finalizers of their objects. An object
 * may itself run a controller, so one that others depend on waits until they have gone, as does one that an operator
 * depends on. Empty when the order does not matter.
 */
export function deleteFirst(contents: Contents, changes: readonly Change[]): Address[] {
  const deletes = addressesOf(changes.filter((change) => change.action === 'delete' && removes(contents, change)))
  if (deletes.length < 2) return []
  const { all: holders, ready } = holdersAmong(contents, deletes)
  const holding = new Set(holders)
  const operators = deletes.filter((address) => !holding.has(address) && mayBeOperator(contents, address))
  const beneath = (dependents: readonly Address[]): ((address: Address) => boolean) => {
    const names = new Set(dependents.flatMap((address) => storedDependencies(contents, address)))
    return (address) => dependencyNames(address).some((name) => names.has(name))
  }
  const beneathOperators = beneath(operators)
  const beneathHolders = beneath(holders.filter((address) => !waitsForDelete(address)))
  const leavesOf = (addresses: Address[]): Address[] => addresses.filter((address) => !beneathHolders(address))
  const outermost = (addresses: Address[]): Address[] => leavesOf(addresses).filter((each) => !beneathOperators(each))
  const first =
    [outermost(ready), leavesOf(ready), outermost(holders), leavesOf(holders)].find(({ length }) => length > 0) ?? []
  // In a destroy, what else goes may be an operator that is not known here, such as a cloud's add-on.
  const isDestroy =
    deletes.length === changes.length && [...contents.planValues.planned.values()].every(({ after }) => !after)
  const later = new Set([...operators, ...holders].map(blockOf))
  const matters = isDestroy || operators.length > 0 || (first.length < holders.length && later.size > 1)
  return matters && first.length < deletes.length ? first : []
}

export interface RemovedOperator {
  address: Address
  kinds: OperatedKind[]
}

/** The operators that a plan removes for good, with the kinds that stay in the cluster and that nothing else takes over. */
export function removedOperators(contents: Contents, changes: readonly Change[]): RemovedOperator[] {
  const deleted = changes.flatMap((change) => deletedBy(contents, change))
  if (!deleted.some(({ ref }) => isWorkload(ref))) return []
  const addresses = everyAddress(contents)
  const after = addresses.flatMap((address) => ownedAfter(contents, address))
  const heirsOf = lookUpIn(after)
  const stopped = new Set(addressesOf(deleted.filter((each) => isWorkload(each.ref) && heirsOf(each).length === 0)))
  if (stopped.size === 0) return []
  const running = new Set(addressesOf(after.filter(({ ref }) => isWorkload(ref))))
  const nameOf = ({ plural, group }: OperatedKind): string => `${plural}.${group}`
  const excluded = new Set(
    [
      ...deleted.flatMap(({ defines }) => defines ?? []),
      ...after.flatMap(kindsControlledBy),
      ...[...running].flatMap((address) => declaredKinds(contents, address)),
    ].map(nameOf),
  )
  // An operator that is made of manifests has its role at one address, and its Deployment at another.
  return unique(addressesOf(deleted))
    .filter((address) => (isRelease(address) ? stopped.has(address) && !running.has(address) : true))
    .map((address) => ({
      address,
      kinds: operatedKinds(contents, address).filter((kind) => !excluded.has(nameOf(kind))),
    }))
    .filter(({ kinds }) => kinds.length > 0)
}
