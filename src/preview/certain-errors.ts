// A preview stops a run only on an error that the real plan is sure to give as well.

import type { Configuration } from '../configuration/configuration.ts'
import type { ResourceGraph } from '../configuration/resources.ts'
import { placedDiagnostic } from '../explain/context.ts'
import { type Address, blockOf, isData, typeOf } from '../model/address.ts'
import { unique } from '../model/collections.ts'
import type { Diagnostic } from '../model/diagnostic.ts'
import { serves } from '../model/object.ts'
import { hasPendingProviderConfig } from '../phases/analysis.ts'
import { gvkOf, hasCause } from '../phases/blockers/blocker.ts'
import { holdsObjects } from './rounds.ts'

import { type Seen, schemaOf, viewOf } from './seen.ts'

/** What the engine finds by itself, with no provider asking any server. */
const OF_THE_ENGINE =
  /^((Resource|Module output value) p(re|ost)condition failed|Instance cannot be destroyed|Invalid (value for (input )?variable|index|function argument|operand|template interpolation value)|Error in function call|Unsupported attribute|Incorrect attribute value type|Duplicate object key|Attempt to (get attribute from|index) null value|Output refers to sensitive values)/

/** These also go by the planned values of the block that they are in. */
const OF_ITS_OWN_VALUES = /postcondition|cannot be destroyed/

/** Data sources that only work on text, and read the same in every phase. */
const PURE_DATA = /_documents?$|^template_/

/** The blocks that an error is in. None for one in a local value. */
export function placesOf(configuration: Configuration, { address, location }: Diagnostic): Address[] {
  return address ? [blockOf(address)] : location ? configuration.blocksAt(location).map(([place]) => place) : []
}

/** The data sources that may read otherwise once a phase is applied. */
export const changeableData = ({ blocks }: ResourceGraph): Address[] =>
  [...blocks.keys()].filter((block) => isData(block) && !PURE_DATA.test(typeOf(block)))

/** `unsure` are the blocks whose previewed values may not be the real ones. */
function isCertain(
  error: Diagnostic,
  configuration: Configuration,
  resources: ResourceGraph,
  unsure: readonly Address[],
): boolean {
  if (!OF_THE_ENGINE.test(error.summary)) return false
  const places = placesOf(configuration, error)
  const sources = OF_ITS_OWN_VALUES.test(error.summary) ? unsure : unsure.filter((block) => !places.includes(block))
  const influenced = [...resources.flow.influenced(sources)]
  if (places.length === 0) return !influenced.some((node) => /(^|\.)(local|output)\./.test(node))
  return !influenced.some((node) => places.some((place) => node === place || node.startsWith(`${place}.`)))
}

/** The errors that the real plan will give too, once the phases before it are applied. */
export function certainErrors(seen: Seen): Diagnostic[] {
  const { analysis, errors, configuration } = seen
  const { resources } = analysis
  // What plans well today may yet be applied together with the CRD that would refuse it.
  const misfits = [...errors.blockers.filter(hasCause('field')), ...errors.mistyped].filter((blocker) => {
    const [address = ''] = blocker.addresses
    const [view, type] = [viewOf(seen, address), gvkOf(blocker)]
    if (!view || !type || analysis.planValues.planned.has(address)) return false
    return schemaOf(seen, address, type)?.exact ?? (view.served !== undefined && serves(view.served, type))
  })
  const changing = [...resources.blocks.keys()].filter(
    (block) => hasPendingProviderConfig(analysis, block) && holdsObjects(analysis, block),
  )
  const guessed = seen.usages
    .filter(({ address, type }) => schemaOf(seen, address, type)?.exact === false)
    .map(({ address }) => blockOf(address))
  const unsure = unique([...changeableData(resources), ...guessed, ...changing])
  return [
    ...misfits.map((blocker) => placedDiagnostic(blocker, resources)),
    ...errors.incurable.filter((error) => isCertain(error, configuration, resources, unsure)),
  ]
}
