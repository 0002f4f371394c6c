import type { Edge } from '../../configuration/graph.ts'
import { type Address, blockOf, modulePrefix, parseAddress, resourceOf } from '../../model/address.ts'
import { type Change, destroys } from '../../model/change.ts'
import { isOfKind } from '../../model/kinds.ts'
import { deletedBy, ownedBefore } from '../../objects/owned.ts'
import { altersValues, type PlanAnalysis } from '../analysis.ts'
import { holdsNothing, livesOnlyInState } from './exemptions.ts'
import { sharedValues } from './generated.ts'

export const node = (address: Address): string => `change ${address}`
const wholeOf = (block: Address): string => `all ${block}`
const formerDependents = (resource: Address): string => `dependents ${resource}`
const deletesOf = (resource: Address): string => `deletes ${resource}`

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

/** What state says that an instance depends on. Within one module, only the same module instance counts. */
export function storedDependencies({ planValues }: Pick<PlanAnalysis, 'planValues'>, address: Address): Address[] {
  const prefix = modulePrefix(parseAddress(address).modules)
  const ownModule = blockOf(prefix)
  return (planValues.stored.get(address)?.dependsOn ?? []).map((block) =>
    modulePrefix(parseAddress(block).modules) === ownModule ? prefix + block.slice(ownModule.length) : block,
  )
}

/** The names under which `storedDependencies` may list an instance. */
export const dependencyNames = (address: Address): Address[] => [blockOf(address), resourceOf(address)]

/**
 * A plain apply deletes a resource before it changes what that depended on, since an upgrade may take the object's CRD
 * away, and before it changes what used to depend on it, since that may take the object over.
 */
function deleteOrderEdges(analysis: PlanAnalysis, trusted: readonly Change[]): Edge[] {
  const deletesFirst = ({ address, action, reason }: Change): boolean =>
    action === 'delete' ||
    (action === 'replace' &&
      reason !== 'tainted' &&
      !analysis.planValues.planned.get(address)?.createsFirst &&
      !livesOnlyInState(analysis, address))
  const deletes = trusted
    .filter(deletesFirst)
    .flatMap(({ address }): Edge[] => [
      ...storedDependencies(analysis, address).map((name): Edge => [formerDependents(name), node(address)]),
      ...dependencyNames(address).map((name): Edge => [deletesOf(name), node(address)]),
    ])
  // A plan adds the dependencies of the configuration to those of state. Nothing used to depend on a block that is new.
  const storedBlocks = new Set([...analysis.planValues.stored.keys()].map(blockOf))
  const formerNames = ({ address, action }: Change): Address[] =>
    action === 'create' && !storedBlocks.has(blockOf(address)) ? [] : dependencyNames(address)
  // An update that runs nothing, as of a trigger, may come before or after any delete.
  const changed = trusted
    .filter((change) => altersValues(change) && !(change.action === 'update' && holdsNothing(analysis, change.address)))
    .flatMap(({ address, action }): Edge[] => [
      ...formerNames({ address, action }).map((name): Edge => [node(address), formerDependents(name)]),
      ...(action === 'delete' ? [] : storedDependencies(analysis, address)).map(
        (name): Edge => [node(address), deletesOf(name)],
      ),
    ])
  return [...deletes, ...changed]
}

/**
 * Pairs each change that removes a CRD with the `leaving` changes that delete an object of its kind. Once the CRD has
 * gone, no plan can read or delete those.
 */
export function droppedKinds(
  analysis: PlanAnalysis,
  trusted: readonly Change[],
  leaving: readonly Change[],
): [Address, Address][] {
  const objects = leaving.filter(destroys).flatMap(({ address }) => ownedBefore(analysis, address))
  return trusted
    .flatMap((change) => deletedBy(analysis, change))
    .flatMap(({ address, defines }) =>
      objects
        .filter(({ ref }) => defines && isOfKind(ref, defines))
        .map((each): [Address, Address] => [address, each.address]),
    )
}

/** A ring, so that each reader of one generated value brings the others. */
const sharedValueEdges = (analysis: PlanAnalysis, trusted: readonly Change[]): Edge[] =>
  sharedValues(analysis, trusted).flatMap(({ readers }) =>
    readers.map(({ address }, index): Edge => [node(address), node(readers.at(index - 1)?.address ?? address)]),
  )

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
  pairs: readonly [Address, Address][],
): Edge[] => [
  ...dependencyEdges(analysis),
  ...deleteOrderEdges(analysis, trusted),
  ...sharedValueEdges(analysis, trusted),
  ...pairs.map(([from, to]): Edge => [node(from), node(to)]),
  ...trusted.flatMap((change) =>
    carriedAlong(analysis, change).map((block): Edge => [node(change.address), wholeOf(block)]),
  ),
]
