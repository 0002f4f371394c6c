import { describeDeferred } from '../explain/phase.ts'
import { withoutValues } from '../explain/redact.ts'
import { type Address, addressesOf, blockOf, isData } from '../model/address.ts'
import { unique, uniqueBy } from '../model/collections.ts'
import { type GroupVersionKind, isBuiltIn, sameKind, serves } from '../model/object.ts'
import type { Deferred } from '../model/report.ts'
import { manifestObject, needsSchema, readsObjects } from '../model/resource-types.ts'
import { analysisOf, believedChanges } from '../phases/analysis.ts'
import { type Blocker, hasCause, needKey } from '../phases/blockers/blocker.ts'
import { changeableData, placesOf } from './certain-errors.ts'
import type { PreviewPlan } from './preview-plan.ts'

import { isBelieved, type Seen, schemaOf, viewOf } from './seen.ts'

const uncheckedIn = (seen: Seen): Address[] =>
  [...seen.values.planned.values()]
    .filter(
      ({ address, after }) =>
        needsSchema(address) && schemaOf(seen, address, manifestObject(address, after))?.exact === false,
    )
    .map(({ address }) => address)

/** The kinds that manifests use and the cluster lacks. A blocked plan names only the first of a chain. */
function missingKinds(seen: Seen): Blocker[] {
  const lacking = seen.usages.filter(({ address, type }) => {
    const view = viewOf(seen, address)
    return view && type.version && (view.served ? !serves(view.served, type) : !isBuiltIn(type))
  })
  const named = (address: Address, type: GroupVersionKind): boolean =>
    seen.analysis.blockers.some(
      (blocker) =>
        blocker.cause === 'kind' &&
        blocker.type &&
        sameKind(blocker.type, type) &&
        blocker.addresses.map(blockOf).includes(blockOf(address)),
    )
  const diagnostic = { severity: 'error', summary: 'The cluster does not serve this kind yet', detail: '' } as const
  const blockers = lacking
    .filter(({ address, type }) => !named(address, type))
    .map(({ address, type }): Blocker => ({ cause: 'kind', type, addresses: [blockOf(address)], diagnostic }))
  return uniqueBy(blockers, (blocker) => needKey(blocker) + blocker.addresses.join())
}

function unseenIn(seen: Seen, missing: readonly Blocker[]): Deferred[] {
  const { analysis, errors, configuration } = seen
  const { resources } = analysis
  const left = analysisOf({ ...analysis, blockers: [...errors.blockers, ...errors.mistyped] })
  const isUnseen = (block: Address): boolean => {
    const { own = [], upstream = [] } = left.deferred.get(block) ?? {}
    return own.length + upstream.length > 0 || (left.deferred.has(block) && !isBelieved(seen, block))
  }
  const needed = missing.filter(({ addresses }) => addresses.some(isUnseen))
  const blocked = describeDeferred(analysisOf({ ...left, blockers: [...left.blockers, ...needed] })).filter(
    ({ address }) => isUnseen(address),
  )
  const failed = errors.incurable.flatMap((error) => {
    const places = placesOf(configuration, error)
    const reason = `could not be previewed: ${withoutValues(error.summary)}`
    const reached = [...places, ...resources.graph.downstream(places)].filter(
      (node) => resources.blocks.has(node) && !isData(node),
    )
    return (reached.length > 0 ? reached : [...analysis.deferred.keys()]).map((address) => ({ address, reason }))
  })
  return uniqueBy([...blocked, ...failed], ({ address }) => address)
}

export function previewPlanOf(seen: Seen): PreviewPlan {
  const { analysis, plan, values, charts, comingCrds } = seen
  const { resources } = analysis
  const missing = missingKinds(seen)
  const unseen = unseenIn(seen, missing)
  const changes = [
    ...plan.changes.filter(({ address, action }) => action === 'delete' || isBelieved(seen, address)),
    ...(unseen.length > 0
      ? believedChanges(analysis).filter(
          ({ address }) => !values.planned.has(address) && !addressesOf(plan.changes).includes(address),
        )
      : []),
  ]
  const inUse = new Set([...addressesOf(changes).map(blockOf), ...addressesOf(unseen)])
  const blockers = [
    ...analysis.blockers,
    ...missing.filter(({ addresses }) => addresses.some((block) => inUse.has(block))),
  ]
  const undeclared = blockers
    .filter(hasCause('kind', 'field'))
    .filter(({ type }) => type && !comingCrds.some((coming) => sameKind(coming, type)))

  const unchecked = uncheckedIn(seen)
  const guessed = unique(unchecked.map(blockOf))
  const shown = changeableData(resources).filter(
    (block) => viewOf(seen, block) && (!viewOf(seen, block)?.client || readsObjects(block)),
  )
  const readsObject = (block: Address): boolean =>
    /\.object\b/.test(seen.configuration.block(block)?.text ?? '') || !resources.blocks.has(block)
  const readers = [...resources.flow.influenced(guessed)].filter((node) => !guessed.includes(node) && readsObject(node))
  return {
    plan,
    changes,
    unseen,
    unchecked: new Set(unchecked),
    altered: resources.flow.influenced([...shown, ...readers]),
    blockers,
    undeclared,
    charts,
  }
}
