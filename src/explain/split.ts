import { metaOf, type ResourceGraph } from '../configuration/resources.ts'
import { type Address, blockOf, isData } from '../model/address.ts'
import { at, type Failure } from '../model/failure.ts'
import { inline } from '../model/text.ts'
import type { SplitValue } from '../phases/safety/generated.ts'

export function explainSplitValues(values: readonly SplitValue[], resources: ResourceGraph): Failure {
  const { location } = metaOf(resources, values[0]?.early[0] ?? '')
  const lines = values.map(
    ({ source, early, late }) =>
      `${source} is generated anew by each apply. ${inline(early)} must take it in an early phase, and ${inline(late)} in a later one, so they would get different values.`,
  )
  const cure = 'Keep the value in a resource, such as random_password or random_uuid, and have them all read that.'
  return { reason: 'unsafe-split', message: at(location) + [...lines, cure].join('\n'), location }
}

/** For replacements that a phase must leave out, of a block whose provisioners it runs. */
export function explainRepeat(addresses: readonly Address[], resources: ResourceGraph): Failure {
  const { location } = metaOf(resources, addresses[0] ?? '')
  return {
    reason: 'unsafe-split',
    message: `${at(location)}This block differs in every plan, and an early phase needs one of its instances. Replacing ${inline(addresses)} later would run that instance's provisioners a second time.\nTo make all of them in the early phase, list in allow-early-destroy: ${inline(addresses, 1000)}`,
    location,
  }
}

/** For instances that an early phase created, and that the next plan deletes. */
export function explainUndoing(addresses: readonly Address[], resources: ResourceGraph): Failure {
  const { location } = metaOf(resources, addresses[0] ?? '')
  const sources = [...resources.graph.upstream(addresses.map(blockOf))].filter(
    (node) => resources.blocks.has(node) && isData(node),
  )
  const cause =
    sources.length > 0
      ? `The likely cause: ${inline(sources)} now finds what this run made.`
      : 'Its count or for_each differs from one plan to the next.'
  return {
    reason: 'unsafe-split',
    message: `${at(location)}The next plan would delete ${inline(addresses)}, which this run created. ${cause}\nA second plain apply would delete it too. Decide by a variable whether it exists, and not by looking for it.`,
    location,
  }
}
