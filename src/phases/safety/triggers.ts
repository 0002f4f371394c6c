import { isDeepStrictEqual } from 'node:util'
import type { Trigger } from '../../configuration/resources.ts'
import { type Address, addressesOf, blockOf, modulePrefix, parseAddress, resourceOf } from '../../model/address.ts'
import { type Change, updatesOrReplaces } from '../../model/change.ts'
import { groupBy } from '../../model/collections.ts'
import { valueAt } from '../../model/instance.ts'
import { metaOf, type PlanAnalysis } from '../analysis.ts'

function attributeChanges({ planValues }: PlanAnalysis, address: Address, path: readonly string[]): boolean {
  const planned = planValues.planned.get(address)
  if (!planned || path.length === 0) return true
  const unknown = path.some((_, index) => valueAt(planned.unknown, ...path.slice(0, index + 1)) === true)
  return unknown || !isDeepStrictEqual(valueAt(planned.before, ...path), valueAt(planned.after, ...path))
}

/**
 * The replacements that `replace_triggered_by` calls for, and that a phase leaves out. Once their trigger is applied no
 * plan shows them again, so later plans must ask for them by name.
 */
export function pendingReplacements(analysis: PlanAnalysis, phase: readonly Change[]): Change[] {
  const { resources, planValues, deferred } = analysis
  const firing = groupBy(phase.filter(updatesOrReplaces), ({ address }) => resourceOf(address))
  const taken = new Set(addressesOf(phase))
  const replaced = new Set(analysis.changes.filter(({ action }) => action === 'replace').map(({ address }) => address))

  const fires = (address: Address, { resource, key, path }: Trigger): boolean => {
    const { modules, resource: own } = parseAddress(address)
    const watched = modulePrefix(modules) + resource
    const instance = key && watched + (key === 'own' ? own?.key : key)
    return (firing.get(watched) ?? []).some(
      (change) => (!instance || change.address === instance) && attributeChanges(analysis, change.address, path),
    )
  }
  // Where the engine planned the resource, its word settles whether it is replaced.
  const open = (address: Address): boolean =>
    !taken.has(address) && (replaced.has(address) || deferred.has(blockOf(address)))
  return [...planValues.stored.keys()]
    .filter(
      (address) => open(address) && metaOf(resources, address).triggers.some((trigger) => fires(address, trigger)),
    )
    .map((address) => ({ address, action: 'replace', reason: 'replace_triggered_by' }))
}

/** The triggered replacements that a failed apply did not reach. Their triggers may have been applied all the same. */
export function untriggered(changes: readonly Change[], done: readonly Change[]): Change[] {
  const finished = new Set(done)
  const fired = done.some(updatesOrReplaces)
  return fired ? changes.filter((change) => change.reason === 'replace_triggered_by' && !finished.has(change)) : []
}
