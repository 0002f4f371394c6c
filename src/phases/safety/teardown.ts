import { type Address, blockOf, typeOf } from '../../model/address.ts'
import type { Change } from '../../model/change.ts'
import { isBuiltIn, isCrd, isRelease, isWorkload } from '../../model/object.ts'
import type { Contents } from '../analysis.ts'
import { heldBefore, isReleaseItself } from '../objects.ts'
import { dependencyNames, storedDependencies } from './edges.ts'

const objectsOf = (contents: Contents, address: Address): ReturnType<typeof heldBefore>[number]['object'][] =>
  heldBefore(contents, address)
    .map(({ object }) => object)
    .filter((object) => !isReleaseItself(object))

const bringsCrds = (contents: Contents, address: Address): boolean =>
  objectsOf(contents, address).some(isCrd) || contents.charts.installed.get(address)?.hasCrdsFolder === true

/** It has objects that some other address's operator may have put a finalizer on. */
const holdsCustomObjects = (contents: Contents, address: Address): boolean =>
  objectsOf(contents, address).some((object) => !isBuiltIn(object)) && !bringsCrds(contents, address)

/** A release whose record cannot be read may be any operator's. */
export const mayBeOperator = (contents: Contents, address: Address): boolean =>
  !holdsCustomObjects(contents, address) &&
  (isRelease(address) || bringsCrds(contents, address) || objectsOf(contents, address).some(isWorkload))

/** Only `kubernetes_manifest` waits until its object has gone. */
const waitsForItsObject = (address: Address): boolean => typeOf(address) === 'kubernetes_manifest'

/**
 * The deletes to make before the rest, while the operators can still clear the finalizers of their objects. An object
 * may itself run a controller, so one that others depend on waits until they have gone, as does one that an operator
 * depends on. Empty when the order does not matter.
 */
export function deleteFirst(contents: Contents, changes: readonly Change[]): Address[] {
  const deletes = changes
    .filter(({ address, action }) => action === 'delete' && !contents.planValues.planned.get(address)?.after)
    .map(({ address }) => address)
  const holders = deletes.filter((address) => holdsCustomObjects(contents, address))
  const operators = deletes.filter((address) => mayBeOperator(contents, address))
  const beneath = (dependents: readonly Address[]): ((address: Address) => boolean) => {
    const names = new Set(dependents.flatMap((address) => storedDependencies(contents, address)))
    return (address) => dependencyNames(address).some((name) => names.has(name))
  }
  const beneathOperators = beneath(operators)
  const beneathHolders = beneath(holders.filter((address) => !waitsForItsObject(address)))
  const leaves = holders.filter((address) => !beneathHolders(address))
  const outermost = leaves.filter((address) => !beneathOperators(address))
  const first = outermost.length > 0 ? outermost : leaves
  // In a destroy, what else goes may be an operator that is not known here, such as a cloud's add-on.
  const isDestroy =
    deletes.length === changes.length && [...contents.planValues.planned.values()].every(({ after }) => !after)
  const later = new Set([...operators, ...holders].map(blockOf))
  const matters = isDestroy || operators.length > 0 || (leaves.length < holders.length && later.size > 1)
  return matters && first.length < deletes.length ? first : []
}
