import type { ResourceGraph } from '../configuration/resources.ts'
import { explainBlocked, explainHopeless, explainRefusedNames } from '../explain/blocked.ts'
import type { FailureContext } from '../explain/context.ts'
import { type Client, TransientApiError } from '../kubernetes/client.ts'
import { discover, refusedCrds } from '../kubernetes/discovery.ts'
import { NoAccess } from '../kubernetes/login.ts'
import { groupBy } from '../model/collections.ts'
import { RunError } from '../model/failure.ts'
import { type ApiResource, type GroupVersionKind, serves } from '../model/object.ts'
import { awaitsKind, type Blocker, type Stage } from '../phases/blockers/blocker.ts'
import type { KnownKind } from '../phases/blockers/spelling.ts'
import { interrupted } from '../terraform/errors.ts'
import type { Run } from './run.ts'

/** Blockers, with what is needed to ask about them and to explain them. */
export interface WaitTarget {
  blockers: readonly Blocker[]
  resources: ResourceGraph
  stage: Stage
  /** The kinds that the plan's own manifests define. */
  declared: readonly KnownKind[]
}

type Typed = Blocker & { type: GroupVersionKind }

/** What one cluster said about the blockers that concern it. */
export interface DiscoveryResult {
  client: Client
  blockers: Typed[]
  /** Absent when it did not answer. */
  served?: ApiResource[]
  trouble?: TransientApiError | NoAccess
}

const typesOf = (blockers: readonly Typed[]): GroupVersionKind[] => blockers.map(({ type }) => type)

function troubleOf(error: unknown): TransientApiError | NoAccess {
  if (error instanceof TransientApiError || error instanceof NoAccess) return error
  throw error
}

/** Asks each cluster once about the groups of the kinds that are missing there. */
export async function queryDiscovery({ clusters, host }: Run, all: readonly Blocker[]): Promise<DiscoveryResult[]> {
  const placed = await Promise.all(
    all.filter(awaitsKind).map(async (blocker) => ({
      blocker,
      client: await clusters.clientFor(blocker.addresses[0] ?? 'kubernetes_manifest.unknown'),
    })),
  )
  const sightings = await Promise.all(
    [...groupBy(placed, ({ client }) => client)].map(async ([client, group]): Promise<DiscoveryResult> => {
      const blockers = group.map(({ blocker }) => blocker)
      try {
        return { client, blockers, served: await discover(client, typesOf(blockers)) }
      } catch (error) {
        return { client, blockers, trouble: troubleOf(error) }
      }
    }),
  )

  if (host.signal.aborted) throw interrupted()
  return sightings
}

export const servedIn = (sightings: readonly DiscoveryResult[]): Typed[] =>
  sightings.flatMap(({ blockers, served = [] }) => blockers.filter(({ type }) => serves(served, type)))

function context(
  { progress, engine, settings }: Run,
  { resources, stage }: WaitTarget,
  served: readonly ApiResource[] | undefined,
  waitedMs = 0,
): FailureContext {
  const [installed, bounded] = [[...progress.installed], settings.targets.length > 0]
  return { resources, stage, served, waitedMs, installed, bounded, binary: engine.identity.name }
}

/** Stops the run on a kind that cannot ever exist, or a field that a built-in kind lacks. */
export function rejectHopeless(run: Run, watch: WaitTarget, sightings: readonly DiscoveryResult[]): void {
  const fields = { blockers: watch.blockers.filter(({ cause }) => cause === 'field'), served: undefined }
  for (const { blockers, served } of [...sightings, fields]) {
    const failure = explainHopeless(blockers, watch.declared, context(run, watch, served))
    if (failure) throw new RunError(failure)
  }
}

/** Stops the run on a CRD whose names are refused. Not being allowed to look is no reason to stop. */
export async function rejectRefusedNames(
  { resources }: WaitTarget,
  sightings: readonly DiscoveryResult[],
): Promise<void> {
  for (const { client, blockers, served } of sightings) {
    if (!served) continue
    const refused = await refusedCrds(client, typesOf(blockers), served).catch(() => [])
    for (const { name, group, kind, complaint } of refused) {
      const blocker = blockers.find(({ type }) => type.group === group && type.kind === kind)
      if (blocker) throw new RunError(explainRefusedNames(blocker, name, complaint, resources))
    }
  }
}

/** The failure for blockers that are still there when nothing is left to try. */
export async function givingUp(run: Run, watch: WaitTarget): Promise<RunError> {
  const waitedMs = run.progress.waitedMs()
  const sightings = await queryDiscovery(run, watch.blockers)
  rejectHopeless(run, watch, sightings)
  await rejectRefusedNames(watch, sightings)
  const answered = sightings.length > 0 && sightings.every(({ served }) => served)
  const served = answered ? sightings.flatMap((sighting) => sighting.served ?? []) : undefined
  return new RunError(explainBlocked(watch.blockers, context(run, watch, served, waitedMs)))
}
