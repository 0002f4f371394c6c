// Plans against the overlay, again and again while errors name more kinds.

import { isDeepStrictEqual } from 'node:util'
import { type Provider, providerById } from '../configuration/providers.ts'
import type { ApiClient } from '../kubernetes/client.ts'
import { discover } from '../kubernetes/discovery.ts'
import { type Address, addressesOf, blockOf, isData } from '../model/address.ts'
import { uniqueBy } from '../model/collections.ts'
import type { ApiResource } from '../model/object.ts'
import { isRelease, manifestObject, needsSchema } from '../model/resource-types.ts'
import type { Charts } from '../objects/owned.ts'
import { altersValues, hasPendingProviderConfig, metaOf, onSameCluster, type PlanAnalysis } from '../phases/analysis.ts'
import type { Blocker } from '../phases/blockers/blocker.ts'
import { changedAncestors, replacesCluster } from '../phases/select/cures.ts'
import { mayInstall, mayRewriteCrds } from '../phases/select/installers.ts'
import { askCluster } from '../setup/clusters.ts'
import type { Run } from '../setup/run.ts'
import type { PlanSnapshot } from '../terraform/engine.ts'
import { lockedMajorVersion } from '../terraform/lock-file.ts'
import { type ComingCrd, comingCrdsOf } from './coming-crds.ts'
import { planWithCrds } from './crds-folder.ts'
import type { Overlay } from './overlay.ts'
import { errorsOf, type PlanErrors } from './plan-errors.ts'
import { canRedirect, redirects } from './redirect.ts'
import { type Schema, schemasOf } from './schemas.ts'
import { scopeLesson, type Usage, writtenUsage } from './stand-ins.ts'

const MOST_ROUNDS = 12

/** The cluster of one kubernetes provider, as the overlay shows it. */
export interface View {
  provider: Provider
  /** One of its resources. */
  address: Address
  /** Absent for a cluster that does not exist yet. */
  client?: ApiClient
  served?: readonly ApiResource[]
  schemas: readonly Schema[]
}

export interface Start {
  plan: PlanSnapshot
  analysis: PlanAnalysis
}

/** What the rounds have found so far. */
export interface Round {
  plan: PlanSnapshot
  errors: PlanErrors
  charts: Charts
  views: readonly View[]
  usages: readonly Usage[]
  comingCrds: readonly ComingCrd[]
}

export const providerIdOf = ({ resources }: PlanAnalysis, address: Address): string =>
  metaOf(resources, address).provider.id

/** Whether a changing provider has objects in state, of which no plan can tell what will become. */
export const holdsObjects = (analysis: PlanAnalysis, address: Address): boolean =>
  [...analysis.planValues.stored.keys()].some(
    (stored) => !isData(stored) && providerIdOf(analysis, stored) === providerIdOf(analysis, address),
  )

/** The providers of manifests that can be shown a cluster: their own, or an empty one if that is yet to be made. */
async function viewsOf(run: Run, analysis: PlanAnalysis): Promise<View[]> {
  const configuration = await run.root.configuration()
  const manifests = [...analysis.deferred.keys()].filter((block) => needsSchema(block))
  const views = uniqueBy(manifests, (address) => providerIdOf(analysis, address)).map(
    async (address): Promise<View[]> => {
      const provider = providerById(configuration, providerIdOf(analysis, address))
      if (!provider || !canRedirect(configuration, provider)) return []
      if (!hasPendingProviderConfig(analysis, address))
        return [{ provider, address, client: await run.clusters.clientFor(address), schemas: [] }]
      return !holdsObjects(analysis, address) || replacesCluster(analysis, [address])
        ? [{ provider, address, schemas: [] }]
        : []
    },
  )
  return (await Promise.all(views)).flat()
}

function usagesIn(blockers: readonly Blocker[]): Usage[] {
  return blockers.flatMap((blocker): Usage[] => {
    if ((blocker.cause !== 'kind' && blocker.cause !== 'field') || !blocker.type) return []
    const { type } = blocker
    const keys = blocker.cause === 'field' ? blocker.fields.filter((path) => /^\w+$/.test(path)) : []
    return blocker.addresses.map((address) => ({ address, type, keys, misfit: blocker.cause === 'field' || undefined }))
  })
}

/** Chooses a view's schemas by all that is known by now. Undefined if its cluster does not answer. */
async function withSchemas(
  run: Run,
  analysis: PlanAnalysis,
  view: View,
  known: Pick<Round, 'usages' | 'comingCrds'>,
): Promise<View | undefined> {
  const usages = known.usages.filter(({ address }) => providerIdOf(analysis, address) === view.provider.id)
  const comingCrds = known.comingCrds.filter(({ address }) => onSameCluster(analysis, address, view.address))
  const types = [...comingCrds, ...usages.map(({ type }) => type)]
  const served =
    view.client &&
    (await askCluster(run, view.address, 'its plan against the CRDs to come', (client) => discover(client, types)))
  if (view.client && !served) return undefined
  const mayChange = ({ address }: Usage): boolean =>
    analysis.changes.some((change) => altersValues(change) && mayRewriteCrds(analysis, change.address)) ||
    changedAncestors(analysis, [blockOf(address)]).some(
      (change) => !analysis.charts.planned.get(change.address)?.exact && mayInstall(analysis, change.address),
    )
  return { ...view, served, schemas: schemasOf({ served, comingCrds, usages, mayChange }) }
}

/** A release that only the preview could plan may bring a kind too. */
async function chartsAfter(run: Run, { plan, charts, views, errors }: Round): Promise<Charts> {
  const isOpen = errors.blockers.length > 0 || views.some(({ schemas }) => schemas.some(({ from }) => !from))
  const unread = addressesOf(
    plan.changes.filter(
      (change) => isRelease(change.address) && altersValues(change) && !charts.planned.has(change.address),
    ),
  )
  if (!isOpen || unread.length === 0) return charts
  return {
    ...charts,
    planned: new Map([...charts.planned, ...(await run.charts.planned(await plan.values(), unread))]),
  }
}

/** Takes in what a round's plan showed. */
async function learn(run: Run, { analysis }: Start, round: Round): Promise<Round> {
  const { plan, errors } = round
  const [planValues, charts] = await Promise.all([plan.values(), chartsAfter(run, round)])
  const planned = [...planValues.planned.values()].flatMap(({ address, after }): Usage[] => {
    const type = needsSchema(address) && manifestObject(address, after)
    return type
      ? [
          {
            address,
            type: { group: type.group, kind: type.kind, version: type.version },
            keys: Object.keys(after?.manifest ?? {}),
          },
        ]
      : []
  })
  const usages = [
    ...round.usages,
    ...planned,
    ...usagesIn([...errors.blockers, ...errors.mistyped]),
    ...errors.incurable.flatMap(scopeLesson),
  ]
  const read = new Set(addressesOf(round.comingCrds))
  const comingCrds = [
    ...round.comingCrds,
    ...comingCrdsOf(
      { planValues, charts },
      plan.changes.filter(({ address }) => !read.has(address)),
    ),
  ]
  const views = await Promise.all(round.views.map((view) => withSchemas(run, analysis, view, { usages, comingCrds })))
  return { ...round, charts, usages, comingCrds, views: views.filter((view) => view !== undefined) }
}

async function planAgainst(run: Run, overlay: Overlay, { plan }: Start, views: readonly View[]): Promise<PlanSnapshot> {
  const { root } = run
  const urls = views.map(({ provider, client, schemas }) => ({
    provider,
    url: overlay.serve(
      client,
      schemas.map(({ crd }) => crd),
    ),
  }))
  const request = await root.overridden(plan.request, redirects(await root.configuration(), urls))
  // Before its version 3, the provider lets this variable beat its block.
  const env =
    root.env.KUBE_HOST && (lockedMajorVersion(root.providers, 'kubernetes') ?? 3) < 3
      ? { KUBE_HOST: urls[0]?.url }
      : undefined
  return planWithCrds(run, { ...request, lookahead: true, env })
}

const schemasIn = (views: readonly View[]): unknown => views.map(({ schemas }) => schemas.map(({ crd }) => crd))

const standInsOf = (views: readonly View[]): Set<string> =>
  new Set(views.flatMap(({ schemas }) => schemas.filter(({ from }) => !from).map(({ crd }) => crd.metadata.name)))

/** The last round. If the overlay has nothing to add, that is of the blocked plan itself. */
export async function planInRounds(run: Run, overlay: Overlay, start: Start): Promise<Round> {
  const { plan, analysis } = start
  const configuration = await run.root.configuration()
  const usages = [...analysis.deferred.keys()].flatMap((block) => writtenUsage(configuration, block))
  const errors = { blockers: [...analysis.blockers], mistyped: [], incurable: [] }
  let round: Round = {
    plan,
    errors,
    charts: analysis.charts,
    views: await viewsOf(run, analysis),
    usages,
    comingCrds: [],
  }
  for (let count = 1; count <= MOST_ROUNDS; count++) {
    const next = await learn(run, start, round)
    const isNews =
      !isDeepStrictEqual(schemasIn(next.views), schemasIn(round.views)) ||
      (count === 1 && next.views.some(({ client }) => !client))
    // A plan that passed is repeated only to trade a stand-in for the real schema.
    const mayGain = round.plan.errors.length > 0 || standInsOf(next.views).size < standInsOf(round.views).size
    if (next.views.length === 0 || !isNews || !mayGain)
      return { ...next, views: count === 1 ? next.views : round.views }
    run.recorder.debug(
      `Preview, round ${count}: ${next.views.flatMap(({ schemas }) => schemas.map(({ kind, from }) => `${kind} from ${from ?? 'a stand-in'}`)).join(', ')}`,
    )
    const previewed = await planAgainst(run, overlay, start, next.views)
    round = { ...next, plan: previewed, errors: await errorsOf(run, previewed) }
  }
  return round
}
