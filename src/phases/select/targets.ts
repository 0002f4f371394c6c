import { type Address, addressesOf, blockOf, covers, resourceOf } from '../../model/address.ts'
import type { Change } from '../../model/change.ts'
import { groupBy, unique } from '../../model/collections.ts'
import { altersValues, metaOf, type PlanAnalysis } from '../analysis.ts'
import { carriedAlong } from '../safety/edges.ts'

/** Names a whole resource where all its changes are chosen: thousands of instance targets plan twenty times slower. */
export function collapse(
  chosen: readonly Address[],
  all: readonly Change[],
  mayWiden: (resource: Address) => boolean,
): Address[] {
  const taken = new Set(chosen)
  const partly = new Set(all.filter(({ address }) => !taken.has(address)).map(({ address }) => resourceOf(address)))
  return [...groupBy(taken, resourceOf)].flatMap(([resource, instances]) =>
    !partly.has(resource) && mayWiden(resource) ? [resource] : instances,
  )
}

/** Whether targeting all of a resource stays within the user's own targets. */
export const withinTargets = (targets: readonly Address[], resource: Address): boolean =>
  targets.length === 0 || targets.some((target) => covers(target, resource))

/**
 * A targeted plan lists every instance of a resource that its targets refer to, and its apply makes only the instance
 * that is referred to. These are the targets to add, so that it makes all of `changes`.
 */
export function pulledIn(analysis: PlanAnalysis, targets: readonly Address[], changes: readonly Change[]): Address[] {
  const skipped = addressesOf(changes.filter(altersValues)).filter(
    (address) => address !== blockOf(address) && !withinTargets(targets, address),
  )
  const blocks = new Set(skipped.map(blockOf))
  // Once a block is named in one instance of its module, the engine plans it only where it is named.
  const instances = [...skipped, ...analysis.planValues.planned.keys()].filter((each) => blocks.has(blockOf(each)))
  return unique(instances.map(resourceOf)).filter((resource) => withinTargets(analysis.targets, resource))
}

/** The `-target` addresses that make the engine plan these changes. */
export function targetsFor(analysis: PlanAnalysis, changes: readonly Change[]): Address[] {
  const { resources, deferred, targets } = analysis
  // A targeted plan forgets create_before_destroy unless the dependent that declares it is planned too.
  const ordering = changes
    .flatMap((change) => carriedAlong(analysis, change))
    .filter((block) => metaOf(resources, block).createBeforeDestroy && withinTargets(targets, block))
  const implied = resources.graph.upstream(
    changes.filter(({ action }) => action !== 'delete').map(({ address }) => blockOf(address)),
  )
  // Once one instance of a dependency is named, the engine plans only those that are.
  const deleting = new Set(changes.filter(({ action }) => action === 'delete').map(({ address }) => blockOf(address)))
  const named = changes.filter(({ address }) => deleting.has(blockOf(address)) || !implied.has(blockOf(address)))
  const mayWiden = (resource: Address): boolean => !deferred.has(blockOf(resource)) && withinTargets(targets, resource)
  const own = unique([...collapse(addressesOf(named), analysis.changes, mayWiden), ...ordering])
  return [...own, ...pulledIn(analysis, own, changes)]
}
