// Most of a large root has no change, and the overlay can give it none. A preview need not plan that part again.
import { type Address, addressesOf, blockOf, isData, parseAddress } from '../model/address.ts'
import { groupBy, lazy, unique } from '../model/collections.ts'
import { type GroupVersionKind, managedObject, sameKind } from '../model/object.ts'
import type { PlanAnalysis } from '../phases/analysis.ts'
import type { PlanSnapshot } from '../terraform/engine.ts'

/** Many targets make a plan slower than none. */
const MOST_TARGETS = 100

/** A target with no keys reaches every instance of a module only if it names the module as a whole. */
function topOf(block: Address): Address {
  const [call] = parseAddress(block).modules
  return call ? `module.${call.name}` : block
}

/**
 * The targets that leave out only blocks whose every instance the blocked plan found unchanged, and that are of no
 * `overlaid` kind. Undefined where that would save little.
 */
export function unsettledTargets(analysis: PlanAnalysis, overlaid: readonly GroupVersionKind[]): Address[] | undefined {
  const { resources, planValues, deferred, changes } = analysis
  const managed = [...planValues.stored.values()].filter(({ address }) => !isData(address))
  const stored = groupBy(managed, ({ address }) => blockOf(address))
  const isSettled = (block: Address): boolean =>
    stored.get(block)?.every(({ address, values }) => {
      const object = managedObject(address, values)
      return planValues.planned.has(address) && !overlaid.some((kind) => object && sameKind(kind, object))
    }) ?? isData(block)
  const behind = [...resources.graph.downstream(deferred.keys())]
  // The engine evaluates an output only if all that it reads is targeted.
  const forOutputs = resources.graph.upstream(behind.filter((node) => node.startsWith('output.')))
  const targets = unique(
    [
      ...addressesOf(changes).map(blockOf),
      ...deferred.keys(),
      ...[...behind, ...forOutputs].filter((node) => resources.blocks.has(node)),
      ...[...resources.blocks.keys(), ...stored.keys()].filter((block) => !isSettled(block)),
    ].map(topOf),
  )
  const spared = managed.filter(({ address }) => !targets.includes(topOf(blockOf(address))))
  return targets.length <= MOST_TARGETS && spared.length > managed.length / 2 ? targets : undefined
}

/** A plan of those targets, with the values of the rest from the `blocked` plan. */
export const withSettled = (part: PlanSnapshot, blocked: PlanSnapshot): PlanSnapshot => ({
  ...part,
  values: lazy(async () => {
    const [own, rest] = await Promise.all([part.values(), blocked.values()])
    const changing = new Set(addressesOf(blocked.changes))
    const settled = [...rest.planned].filter(([address]) => !changing.has(address))
    return { ...own, planned: new Map([...settled, ...own.planned]), stored: new Map([...rest.stored, ...own.stored]) }
  }),
})
