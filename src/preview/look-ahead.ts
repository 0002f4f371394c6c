// Sees past a blocked plan, and judges what it finds there.
import type { Configuration } from '../configuration/configuration.ts'
import { placedDiagnostic } from '../explain/context.ts'
import { describeDiagnostic, explainErrors } from '../explain/errors.ts'
import { describeDeferred } from '../explain/phase.ts'
import { withoutValues } from '../explain/redact.ts'
import { type Address, addressesOf, blockOf, isData, typeOf } from '../model/address.ts'
import { unique, uniqueBy } from '../model/collections.ts'
import type { Diagnostic } from '../model/diagnostic.ts'
import { messageOf, RunError } from '../model/failure.ts'
import { describeType, type GroupVersionKind, isBuiltIn, managedObject, sameKind, serves } from '../model/object.ts'
import type { Deferred } from '../model/report.ts'
import { inline } from '../model/text.ts'
import { analysisOf, believedChanges, hasPendingProviderConfig, type PlanAnalysis } from '../phases/analysis.ts'
import { type Blocker, gvkOf, hasCause, lackKey } from '../phases/blockers/blocker.ts'
import type { RunState } from '../phases/state.ts'
import { queryDiscovery, rejectHopeless, waitTargetOf } from '../run/discovery.ts'
import type { Run } from '../run/run.ts'
import { interrupted } from '../terraform/errors.ts'
import type { PlanValues } from '../terraform/plan-json.ts'
import { resourcesOf } from './crd.ts'
import { changeableData, isCertain, placesOf } from './doubt.ts'
import { type Forecast, plainForecast } from './forecast.ts'
import { Overlay } from './overlay.ts'
import { holdsObjects, planInRounds, providerIdOf, type Round, type Start, type View } from './rounds.ts'
import type { Schema } from './schemas.ts'

/** The last round, beside the blocked plan that it started from. */
interface Seen extends Round {
  analysis: PlanAnalysis
  values: PlanValues
  configuration: Configuration
}

const viewOf = ({ views, analysis }: Seen, address: Address): View | undefined =>
  views.find(({ provider }) => provider.id === providerIdOf(analysis, address))

const schemaOf = (seen: Seen, address: Address, type: GroupVersionKind | undefined): Schema | undefined =>
  type && viewOf(seen, address)?.schemas.find((schema) => sameKind(schema, type))

/** A changing provider plans truly if it was shown its future cluster, or if it has only things to create. */
const isBelieved = (seen: Seen, address: Address): boolean =>
  !hasPendingProviderConfig(seen.analysis, address) ||
  viewOf(seen, address) !== undefined ||
  !holdsObjects(seen.analysis, address)

const uncheckedIn = (seen: Seen): Address[] =>
  [...seen.values.planned.values()]
    .filter(
      ({ address, after }) =>
        typeOf(address) === 'kubernetes_manifest' &&
        schemaOf(seen, address, managedObject(address, after))?.exact === false,
    )
    .map(({ address }) => address)

/** The errors that the real plan will give too, once the phases before it are applied. */
function certainErrors(seen: Seen): Diagnostic[] {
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
  return uniqueBy(blockers, (blocker) => lackKey(blocker) + blocker.addresses.join())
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

/** An upgrade may take away the version that state holds, and only that upgrade opens the way to the repair. */
function warnOfRetired({ recorder }: Run, seen: Seen): void {
  for (const { address, values } of seen.analysis.planValues.stored.values()) {
    const object = typeOf(address) === 'kubernetes_manifest' ? managedObject(address, values) : undefined
    const schema = schemaOf(seen, address, object)
    if (!object || !schema?.exact || serves(resourcesOf(schema.crd), object)) continue
    const message = `${schema.from} stops serving ${describeType(object)}, which state holds for ${address}. Once that is applied, the provider cannot read the object, and the run stops with the steps to repair state. To avoid that, move to a version that both CRDs serve first.`
    recorder.warn({ message })
  }
}

function forecastOf(seen: Seen): Forecast {
  const { analysis, plan, values, charts, deliveries } = seen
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
    .filter(({ type }) => type && !deliveries.some((delivery) => sameKind(delivery, type)))

  const unchecked = uncheckedIn(seen)
  const guessed = unique(unchecked.map(blockOf))
  const shown = changeableData(resources).filter(
    (block) => viewOf(seen, block) && (!viewOf(seen, block)?.client || /^kubernetes_resources?$/.test(typeOf(block))),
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

async function lastRound(run: Run, start: Start): Promise<Round | undefined> {
  let overlay: Overlay | undefined
  try {
    overlay = await Overlay.start()
    run.recorder.hide([overlay.secret])
    return await planInRounds(run, overlay, start)
  } catch (error) {
    if (run.host.signal.aborted) throw interrupted()
    run.recorder.warn({
      message: `The preview failed, so the deferred resources are planned later: ${messageOf(error)}`,
    })
    return undefined
  } finally {
    overlay?.close()
  }
}

/** Shows all that it can. It throws only on a mistake that would stop the run anyway, after some phase. */
export async function lookAhead(run: Run, start: Start, state: RunState): Promise<Forecast> {
  const { settings, root, engine, recorder } = run
  const { analysis } = start
  const round = settings.preview ? await lastRound(run, start) : undefined
  if (!round) return plainForecast(start.plan, analysis)
  const seen = { ...round, analysis, values: await round.plan.values(), configuration: await root.configuration() }

  if (round.plan !== start.plan) {
    const kinds = round.errors.blockers.filter(hasCause('kind'))
    const target = { ...waitTargetOf({ ...analysis, blockers: kinds }), declared: round.deliveries }
    rejectHopeless(run, state, target, await queryDiscovery(run, target.blockers))
  }
  const certain = certainErrors(seen)
  if (certain.length > 0)
    throw new RunError(explainErrors('plan-failed', certain, { binary: engine.identity.name, values: seen.values }))
  const doubtful = round.errors.incurable
  for (const error of doubtful.slice(0, 3))
    recorder.warn({
      message: `The preview met an error that the real plan may not:\n${describeDiagnostic(error)}`,
      location: error.location,
    })
  if (doubtful.length > 3)
    recorder.debug(`More errors of the preview: ${inline(doubtful.slice(3).map(describeDiagnostic))}`)
  warnOfRetired(run, seen)
  const forecast = forecastOf(seen)
  return round.plan.errors.length > 0 && forecast.unseen.length === 0 ? plainForecast(start.plan, analysis) : forecast
}
