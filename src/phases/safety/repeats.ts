import { metaOf, type ResourceGraph } from '../../configuration/resources.ts'
import { type Address, addressesOf, blockOf } from '../../model/address.ts'
import { type Change, creates, updatesOrReplaces } from '../../model/change.ts'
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

/** The calls of one module share its blocks. */
const declarationOf = (resources: ResourceGraph, { address }: Change): string =>
  JSON.stringify([metaOf(resources, address).location, blockOf(address).split('.').slice(-2)])

/**
 * The updates and replacements that share a resource block with a member of the phase that differs in every plan. Later
 * plans hold such a block with `ignore_changes`, which covers all its instances, so these must be applied by then.
 */
export function editsOfVolatileBlocks(
  resources: ResourceGraph,
  changes: readonly Change[],
  phase: readonly Change[],
): Change[] {
  const volatile = new Set(
    phase
      .filter(({ address }) => metaOf(resources, address).volatile)
      .map((change) => declarationOf(resources, change)),
  )
  return changes.filter(
    (change) => volatile.size > 0 && updatesOrReplaces(change) && volatile.has(declarationOf(resources, change)),
  )
}

/**
 * The replacements that a phase leaves out, though it runs the provisioners of their block, which differs in every plan.
 * No later plan could make them without running those again.
 */
export function leftToRepeat(resources: ResourceGraph, all: readonly Change[], phase: readonly Change[]): Change[] {
  const taken = new Set(addressesOf(phase))
  const later = all.filter(({ address, action }) => action === 'replace' && !taken.has(address))
  const provisioned = phase.filter((change) => creates(change) && metaOf(resources, change.address).hasProvisioner)
  return editsOfVolatileBlocks(resources, later, provisioned)
}

export interface FrozenBlock {
  address: Address
  location: Location
}

/**
 * One plain apply changes a resource once, even one that differs in every plan. These are the blocks whose changes
 * would all be a second go, and that later plans must therefore leave as they are.
 */
export function blocksToFreeze(resources: ResourceGraph, changes: readonly Change[], state: RunState): FrozenBlock[] {
  // The readers of one generated value are renewed together, unless one is new: then they went in one phase.
  const created = new Set([...state.created].map(blockOf))
  const sharing = new Set(
    resources.generated.flatMap(({ readers }) => (readers.some((block) => created.has(block)) ? [] : readers)),
  )
  const updatedAgain = changes.filter(
    ({ address, action }) =>
      action === 'update' &&
      state.applied.has(address) &&
      metaOf(resources, address).volatile &&
      !sharing.has(blockOf(address)),
  )
  const repeats = new Set([...replacedAgain(changes, state), ...updatedAgain])
  return [...groupBy(changes.filter(updatesOrReplaces), (change) => declarationOf(resources, change)).values()].flatMap(
    (group) => {
      const address = blockOf(group[0]?.address ?? '')
      const { location } = metaOf(resources, address)
      return location && group.every((change) => repeats.has(change)) ? [{ address, location }] : []
    },
  )
}
