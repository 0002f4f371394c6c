import { type Address, blockOf, isData, typeOf } from '../../model/address.ts'
import { type Change, creates, destroys } from '../../model/change.ts'
import { groupBy } from '../../model/collections.ts'
import { textAt, type Values } from '../../model/instance.ts'
import { isRelease, writerOf } from '../../model/resource-types.ts'
import { deletedBy, lookUpIn, ownedAfter, ownedBefore } from '../../objects/owned.ts'
import { recordAfter, recordBefore } from '../../objects/records.ts'
import { onSameCluster, type PlanAnalysis } from '../analysis.ts'

/** The attributes by which resources outside the cluster most often claim a name. */
const NAMING = ['name', 'bucket', 'filename', 'identifier', 'function_name', 'account_id', 'secret_id', 'path']

/** The name that a resource outside the cluster holds in the world, if it has one that is known. */
function outsideName(address: Address, values: Values | undefined): string | undefined {
  if (writerOf(address)) return undefined
  const name = NAMING.map((attribute) => textAt(values, attribute)).find(Boolean)
  return name && JSON.stringify([typeOf(address), name])
}

/** Pairs of a change that creates a name, and another address that holds it and may be about to give it up. */
export function nameClashes(analysis: PlanAnalysis, trusted: readonly Change[]): [Address, Address][] {
  const { planValues, deferred, previewed } = analysis
  const leaving = new Set(trusted.filter(destroys).map(({ address }) => address))
  const leavingLater = previewed && new Set(previewed.filter(destroys).map(({ address }) => address))
  const mayLeaveLater = (address: Address): boolean =>
    deferred.has(blockOf(address)) &&
    !planValues.planned.has(address) &&
    !isData(address) &&
    (leavingLater?.has(address) ?? true)
  const holders = [...planValues.stored.values()].filter(
    ({ address }) => leaving.has(address) || mayLeaveLater(address),
  )
  const sameObject = lookUpIn([
    ...holders.flatMap(({ address }) => [...recordBefore(analysis, address), ...ownedBefore(analysis, address)]),
    ...trusted.filter(({ action }) => action === 'update').flatMap((change) => deletedBy(analysis, change)),
  ])
  const byName = groupBy(holders, ({ address, values }) => outsideName(address, values))
  const byType = groupBy(
    holders.filter(({ address }) => leaving.has(address)),
    ({ address }) => typeOf(address),
  )
  const rivalsOf = (address: Address): { address: Address }[] => {
    const planned = planValues.planned.get(address)
    // With no values to go by, any resource of the same type may hold the name.
    if (!planned) return byType.get(typeOf(address)) ?? []
    const name = outsideName(address, planned.after)
    if (name) return byName.get(name) ?? []
    return [...recordAfter(analysis, address), ...ownedAfter(analysis, address)]
      .flatMap(sameObject)
      .filter((holder) => onSameCluster(analysis, address, holder.address))
  }
  return trusted
    .filter((change) => creates(change) || (change.action === 'update' && isRelease(change.address)))
    .flatMap(({ address }) => rivalsOf(address).map((holder): [Address, Address] => [address, holder.address]))
    .filter(([creator, holder]) => creator !== holder)
}
