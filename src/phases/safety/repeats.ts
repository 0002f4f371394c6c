import { metaOf, type ResourceGraph } from '../../configuration/resources.ts'
import { type Address, blockOf } from '../../model/address.ts'
import type { Change } from '../../model/change.ts'
import { groupBy } from '../../model/collections.ts'
import type { Location } from '../../model/failure.ts'
import { type RunState, toReplace } from '../state.ts'

/** The replacements of what this run has itself created. */
export function replacedAgain(changes: readonly Change[], state: RunState): Change[] {
  const asked = new Set(toReplace(state))
  return changes.filter(
    ({ address, action, reason }) =>
      action === 'replace' &&
      reason !== 'tainted' &&
      !asked.has(address) &&
      state.applied.has(address) &&
      state.created.has(address),
  )
}

export interface FrozenBlock {
  address: Address
  location: Location
}

/**
 * One plain apply changes a resource once, even one that differs in every plan. These are the blocks whose changes
 * would all be a second go, and that later plans must therefore leave as they are. The calls of one module share its
 * blocks, so each call counts.
 */
export function blocksToFreeze(resources: ResourceGraph, changes: readonly Change[], state: RunState): FrozenBlock[] {
  const sharing = new Set(resources.generated.flatMap(({ readers }) => readers))
  const updatedAgain = changes.filter(
    ({ address, action }) =>
      action === 'update' &&
      state.applied.has(address) &&
      metaOf(resources, address).volatile &&
      !sharing.has(blockOf(address)),
  )
  const repeats = new Set([...replacedAgain(changes, state), ...updatedAgain])
  const declarationOf = ({ address }: Change): string =>
    JSON.stringify([metaOf(resources, address).location, blockOf(address).split('.').slice(-2)])
  const edits = changes.filter(({ action }) => action === 'update' || action === 'replace')
  return [...groupBy(edits, declarationOf).values()].flatMap((group) => {
    const address = blockOf(group[0]?.address ?? '')
    const { location } = metaOf(resources, address)
    return location && group.every((change) => repeats.has(change)) ? [{ address, location }] : []
  })
}
