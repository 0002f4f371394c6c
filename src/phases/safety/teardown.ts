import { type Address, blockOf, typeOf } from '../../model/address.ts'
import type { Change } from '../../model/change.ts'
import { isBuiltIn, isCrd, managedObject, type ObjectRef } from '../../model/object.ts'
import type { PlanValues } from '../../terraform/plan-json.ts'
import type { Resources } from '../analysis.ts'

const storedObject = ({ planned, stored }: PlanValues, address: Address): ObjectRef | undefined =>
  managedObject(address, planned.get(address)?.before ?? stored.get(address)?.values)

/**
 * The custom objects to destroy before the rest, while their operators can still clear their finalizers. Their
 * dependents go with them, so an object that an operator depends on waits until the others have gone.
 */
export function destroyFirst({ resources, planValues }: Resources, changes: readonly Change[]): Address[] {
  const addresses = changes.filter(({ action }) => action === 'delete').map(({ address }) => address)
  const custom = addresses.filter((address) => {
    const object = storedObject(planValues, address)
    return object !== undefined && !isBuiltIn(object)
  })
  const operators = addresses.filter((address) => {
    const object = storedObject(planValues, address)
    return typeOf(address) === 'helm_release' || isCrd(object) || object?.kind === 'Deployment'
  })
  const beneathOperators = resources.graph.upstream(operators.map(blockOf))
  const outermost = custom.filter((address) => !beneathOperators.has(blockOf(address)))
  const first = outermost.length > 0 ? outermost : custom
  return first.length < addresses.length ? first : []
}
