// Asks discovery about blockers, and ends the run on what it shows to be past curing.

import type { ResourceGraph } from '../configuration/resources.ts'
import { explainBlocked, explainHopeless, explainRefusedNames } from '../explain/blocked.ts'
import { errorsOf, type FailureContext } from '../explain/context.ts'
import { type ApiClient, ignoreApiError, isApiError } from '../kubernetes/client.ts'
import { discover, POLL_TIMEOUT_MS, refusedCrds, unavailableApis } from '../kubernetes/discovery.ts'
import { groupBy } from '../model/collections.ts'
import { RunError } from '../model/failure.ts'
import { type ApiResource, type GroupVersionKind, serves } from '../model/object.ts'
import { completed } from '../model/report.ts'
import { MANIFEST_TYPE } from '../model/resource-types.ts'
import { declaredKinds } from '../objects/owned.ts'
import { hasPendingProviderConfig, type PlanAnalysis } from '../phases/analysis.ts'
import { awaitsKind, type Blocker, hasCause, type KindBlocker, type Stage } from '../phases/blockers/blocker.ts'
import type { KnownKind } from '../phases/blockers/spelling.ts'
import { type RunState, waitedMs } from '../phases/state.ts'
import { errorContext } from '../preview/error-context.ts'
import type { Run } from '../setup/run.ts'
import { interrupted } from '../terraform/errors.ts'

/** Blockers, with what is needed to ask about them and to explain them. */
export interface WaitTarget {
  blockers: readonly Blocker[]
  resources: ResourceGraph
  stage: Stage
  /** The kinds whose CRDs the plan's own changes bring. */
  declared: readonly KnownKind[]
}

/** What one cluster said about the blockers that concern it. */
export interface DiscoveryResult {
  client: ApiClient
  blockers: KindBlocker[]
  /** Absent when it did not answer. */
  served?: ApiResource[]
  trouble?: Error
}

/** A changing provider may be about to use another cluster, so its blockers are left out. */
export const waitTargetOf = (analysis: PlanAnalysis): WaitTarget => ({
  blockers: analysis.blockers.filter(
    ({ addresses }) => !addresses.some((address) => hasPendingProviderConfig(analysis, address)),
  ),
  resources: analysis.resources,
  stage: 'plan',
  declared: analysis.changes.flatMap(({ address }) => declaredKinds(analysis, address)),
})

const typesOf = (blockers: readonly KindBlocker[]): GroupVersionKind[] => blockers.map(({ type }) => type)

/** Asks each cluster once about the groups of the kinds that are missing there. */
export async function queryDiscovery(
  { clusters, host }: Pick<Run, 'clusters' | 'host'>,
  all: readonly Blocker[],
): Promise<DiscoveryResult[]> {
  const placed = await Promise.all(
    all.filter(awaitsKind).map(async (blocker) => ({
      blocker,
      client: await clusters.clientFor(blocker.addresses[0] ?? `${MANIFEST_TYPE}.unknown`),
    })),
  )
  const results = await Promise.all(
    [...groupBy(placed, ({ client }) => client)].map(async ([client, group]): Promise<DiscoveryResult> => {
      const blockers = group.map(({ blocker }) => blocker)
      try {
        return { client, blockers, served: await discover(client, typesOf(blockers), POLL_TIMEOUT_MS) }
      } catch (trouble) {
        if (!isApiError(trouble)) throw trouble
        return { client, blockers, trouble }
      }
    }),
  )
  if (host.signal.aborted) throw interrupted()
  return results
}

export const servedIn = (results: readonly DiscoveryResult[]): KindBlocker[] =>
  results.flatMap(({ blockers, served = [] }) => blockers.filter(({ type }) => serves(served, type)))

export const failureContext = (
  { engine, settings, recorder }: Pick<Run, 'engine' | 'settings' | 'recorder'>,
  state: RunState,
  { resources, stage }: Pick<WaitTarget, 'resources' | 'stage'>,
): FailureContext => ({
  resources,
  stage,
  waitedMs: 0,
  installed: [...state.installed],
  applied: recorder.phases.flatMap(completed),
  bounded: settings.targets.length > 0,
  binary: engine.identity.name,
})

/** Stops the run on a kind that cannot ever exist, or a field that a built-in kind lacks. */
export function rejectHopeless(
  run: Run,
  state: RunState,
  target: WaitTarget,
  results: readonly DiscoveryResult[],
): void {
  const fields = { blockers: target.blockers.filter(hasCause('field')), served: undefined }
  for (const { blockers, served } of [...results, fields]) {
    const failure = explainHopeless(blockers, target.declared, { ...failureContext(run, state, target), served })
    if (failure) throw new RunError(failure)
  }
}

/** Stops the run on a CRD whose names are refused. Not being allowed to look is no reason to stop. */
export async function rejectRefusedNames(
  { resources }: WaitTarget,
  results: readonly DiscoveryResult[],
): Promise<void> {
  for (const { client, blockers, served } of results) {
    if (!served) continue
    const refused = await refusedCrds(client, typesOf(blockers), served).catch(ignoreApiError)
    for (const { name, group, kind, complaint } of refused ?? []) {
      const blocker = blockers.find(({ type }) => type.group === group && type.kind === kind)
      if (blocker) throw new RunError(explainRefusedNames(blocker, name, complaint, resources))
    }
  }
}

/** The failure for blockers that are still there when nothing is left to try. */
export async function givingUp(run: Run, state: RunState, target: WaitTarget): Promise<RunError> {
  const waited = waitedMs(state, run.clock.now())
  const results = await queryDiscovery(run, target.blockers)
  rejectHopeless(run, state, target, results)
  await rejectRefusedNames(target, results)
  const answered = results.length > 0 && results.every(({ served }) => served)
  const served = answered ? results.flatMap((result) => result.served ?? []) : undefined
  const down = await Promise.all(
    results.map(({ client, blockers }) => unavailableApis(client, typesOf(blockers)).catch(ignoreApiError)),
  )
  const known = await errorContext(run, run.root.latest, errorsOf(target.blockers))
  const context = {
    ...failureContext(run, state, target),
    ...known,
    served,
    waitedMs: waited,
    unavailable: down.flatMap((apis) => apis ?? []),
  }
  return new RunError(explainBlocked(target.blockers, context))
}
