import type { ResourceGraph } from '../../configuration/resources.ts'
import { type Address, blockOf } from '../../model/address.ts'
import type { Change } from '../../model/change.ts'
import { metaOf } from '../analysis.ts'

/** The replacements of what this run has already applied. */
export const replacedAgain = (changes: readonly Change[], applied: ReadonlySet<Address>): Change[] =>
  changes.filter(({ address, action, reason }) => action === 'replace' && reason !== 'tainted' && applied.has(address))

/**
 * A resource that differs in every plan is applied once a run. Of a whole plan that would run such a resource's
 * provisioners again, this gives the rest; or undefined when the rest cannot be applied alone.
 */
export function withoutRepeats(
  resources: ResourceGraph,
  changes: readonly Change[],
  applied: ReadonlySet<Address>,
): Change[] | undefined {
  const volatile = changes
    .filter(({ address }) => applied.has(address) && metaOf(resources, address).volatile)
    .map(({ address }) => blockOf(address))
  const affected = new Set([...volatile, ...resources.graph.downstream(volatile)])
  const repeats = new Set(
    changes.filter(
      ({ address, reason }) => applied.has(address) && affected.has(blockOf(address)) && reason !== 'tainted',
    ),
  )
  const rest = changes.filter((change) => !repeats.has(change))
  const pulledIn = resources.graph.upstream(rest.map(({ address }) => blockOf(address)))
  const spared = replacedAgain([...repeats], applied).some(
    ({ address }) => metaOf(resources, address).hasProvisioner && !pulledIn.has(blockOf(address)),
  )
  // Targeting could lose the order of a replacement.
  const replaces = rest.some(({ action, reason }) => action === 'replace' && reason !== 'tainted')
  return spared && !replaces ? rest : undefined
}
