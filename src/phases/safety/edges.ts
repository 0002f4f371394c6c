import type { Edge } from '../../configuration/graph.ts'
import { type Address, blockOf, isData, modulePrefix, parseAddress, resourceOf, typeOf } from '../../model/address.ts'
import { type Change, creates, destroys } from '../../model/change.ts'
import { groupBy } from '../../model/collections.ts'
import { altersValues, type PlanAnalysis } from '../analysis.ts'
import { holdsNothing } from './exemptions.ts'
import { claimedName } from './names.ts'

export const node = (address: Address): string => `change ${address}`
const wholeOf = (block: Address): string => `all ${block}`
const formerDependents = (resource: Address): string => `dependents ${resource}`

/** The engine plans every instance of whatever a target depends on. */
function dependencyEdges({ resources, changes }: PlanAnalysis): Edge[] {
  return [
    ...resources.graph.edges,
    ...resources.graph.edges.map(([from, to]): Edge => [from, wholeOf(to)]),
    ...changes.flatMap(({ address }): Edge[] => [
      [node(address), blockOf(address)],
      [wholeOf(blockOf(address)), node(address)],
    ]),
  ]
}

/**
 * A plain apply deletes a resource before it changes what that depended on: an upgrade may take the object's CRD away.
 */
function deleteOrderEdges({ planValues }: PlanAnalysis, trusted: readonly Change[]): Edge[] {
  const dependents = trusted
    .filter(({ action }) => action === 'delete')
    .flatMap(({ address }) => {
      const prefix = modulePrefix(parseAddress(address).modules)
      const ownModule = blockOf(prefix)
      // Within one module, the engine orders only the resources of the same module instance.
      const local = (block: Address): Address =>
        modulePrefix(parseAddress(block).modules) === ownModule ? prefix + block.slice(ownModule.length) : block
      return (planValues.stored.get(address)?.dependsOn ?? []).map(
        (block): Edge => [formerDependents(local(block)), node(address)],
      )
    })
  const changed = trusted
    .filter(altersValues)
    .flatMap(({ address }) =>
      [blockOf(address), resourceOf(address)].map((key): Edge => [node(address), formerDependents(key)]),
    )
  return [...dependents, ...changed]
}

/** Pairs of a change that creates a name, and another address that holds it and may be about to give it up. */
export function nameClashes(analysis: PlanAnalysis, trusted: readonly Change[]): [Address, Address][] {
  const { planValues, deferred } = analysis
  const leaving = new Set(trusted.filter(destroys).map(({ address }) => address))
  const mayLeave = (address: Address): boolean =>
    leaving.has(address) || (deferred.has(blockOf(address)) && !planValues.planned.has(address) && !isData(address))
  const holders = [...planValues.stored.values()].filter(({ address }) => mayLeave(address))
  const byName = groupBy(holders, ({ address, values }) => claimedName(address, values))
  const byType = groupBy(
    holders.filter(({ address }) => leaving.has(address)),
    ({ address }) => typeOf(address),
  )
  return trusted.filter(creates).flatMap(({ address }) => {
    const planned = planValues.planned.get(address)
    const name = claimedName(address, planned?.after)
    // With no values to go by, any resource of the same type may hold the name.
    const found = planned ? name && byName.get(name) : byType.get(typeOf(address))
    return (found || [])
      .filter((holder) => holder.address !== address)
      .map((holder): [Address, Address] => [address, holder.address])
  })
}

const mustCreateFirst = (analysis: PlanAnalysis, { address, action }: Change): boolean =>
  action === 'replace' &&
  analysis.planValues.planned.get(address)?.createsFirst === true &&
  !holdsNothing(analysis, address)

/**
 * The blocks that must be planned along with a create-first replacement: they move to the new object before the old one
 * goes.
 */
export function carriedAlong(analysis: PlanAnalysis, change: Change): Address[] {
  const { resources, deferred } = analysis
  if (!mustCreateFirst(analysis, change)) return []
  return [...resources.graph.downstream([blockOf(change.address)])].filter(
    (block) => resources.blocks.has(block) && !deferred.has(block),
  )
}

/** Whether a replacement owes its create-first order only to deferred resources, which a targeted plan cannot see. */
export function losesOrder(analysis: PlanAnalysis, change: Change): boolean {
  const { resources, deferred } = analysis
  if (!mustCreateFirst(analysis, change)) return false
  const own = blockOf(change.address)
  const declaring = [own, ...resources.graph.downstream([own])].filter(
    (block) => resources.blocks.get(block)?.createBeforeDestroy,
  )
  return declaring.length > 0 && declaring.every((block) => block !== own && deferred.has(block))
}

/** An edge leads from each change to all that must be in a phase with it. `trusted` leaves out changing providers. */
export const edgesOf = (
  analysis: PlanAnalysis,
  trusted: readonly Change[],
  clashes: readonly [Address, Address][],
): Edge[] => [
  ...dependencyEdges(analysis),
  ...deleteOrderEdges(analysis, trusted),
  ...clashes.map(([creator, holder]): Edge => [node(creator), node(holder)]),
  ...trusted.flatMap((change) =>
    carriedAlong(analysis, change).map((block): Edge => [node(change.address), wholeOf(block)]),
  ),
]
