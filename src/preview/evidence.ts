// Gathers what there is to know of a failure. It only reads, and does without whatever it may not read.
import { objectsIn } from '../documents/objects.ts'
import type { Evidence, ObjectEvidence, PendingObject, Surroundings } from '../explain/evidence/evidence.ts'
import { neededBy } from '../explain/evidence/needs.ts'
import { isSince } from '../explain/evidence/written.ts'
import type { ApiClient } from '../kubernetes/client.ts'
import { listObjects } from '../kubernetes/objects.ts'
import { type ReleaseRecord, readRelease, uninstalledRevision } from '../kubernetes/releases.ts'
import { listEvents, ROLLOUT_KINDS } from '../kubernetes/surroundings.ts'
import { type Address, blockOf } from '../model/address.ts'
import { type Change, creates } from '../model/change.ts'
import { lazy, memoize, unique, uniqueBy } from '../model/collections.ts'
import { subjectOf } from '../model/diagnostic.ts'
import { messageOf } from '../model/failure.ts'
import { textAt, valueAt } from '../model/instance.ts'
import { BUILT_IN_KINDS } from '../model/kinds.ts'
import { type ObjectRef, sameKind } from '../model/object.ts'
import type { ObjectChange } from '../model/object-change.ts'
import { isRelease, objectOf } from '../model/resource-types.ts'
import { lookUpIn } from '../objects/owned.ts'
import { askCluster, providerFor } from '../setup/clusters.ts'
import type { FailedApply, Run } from '../setup/run.ts'
import type { ApplyResult, PlanSnapshot } from '../terraform/engine.ts'
import { diagnosticText } from '../terraform/errors.ts'
import { readableValues } from '../terraform/snapshot.ts'
import { liveObjects } from './live-objects.ts'
import { readObjectChanges } from './objects.ts'
import { storageFor } from './rehearsal/settings.ts'

/** A failure names no more errors than this. */
export const MOST_ASKED = 20
const WAS_THERE = /already exists|exists and cannot be imported|cannot re-?use a name/

export const NO_SURROUNDINGS: Surroundings = { objects: [], events: [] }

const joined = (parts: readonly Surroundings[]): Surroundings => ({
  objects: parts.flatMap(({ objects }) => objects),
  events: parts.flatMap(({ events }) => events),
})

/** An identity may be allowed to list some of these kinds, and not others. */
export async function surroundingsIn(run: Run, address: Address, namespace: string): Promise<Surroundings> {
  const ask = async <T>(list: (client: ApiClient) => Promise<T[]>): Promise<T[]> =>
    (await askCluster(run, address, undefined, list)) ?? []
  const [events, ...lists] = await Promise.all([
    ask((client) => listEvents(client, namespace)),
    ...ROLLOUT_KINDS.map((kind) => ask((client) => listObjects(client, kind, { namespace, whole: true }))),
  ])
  return { objects: lists.flat(), events }
}

interface Recorded extends Pick<Evidence, 'revision'> {
  record?: ReleaseRecord
}

/** Helm's last record of a release. It is empty where that cannot be told. */
export async function recordOf(run: Run, address: Address, values: unknown, since: number): Promise<Recorded> {
  const [name, namespace = 'default'] = [textAt(values, 'name'), textAt(values, 'namespace')]
  const storage = name && isRelease(address) && (await storageFor(run, await providerFor(run, address)))
  if (!name || !storage) return {}
  const read = async (client: ApiClient): Promise<Recorded> => {
    const record = await readRelease(client, storage, { name, namespace }, 'last')
    if (!record) {
      const number = await uninstalledRevision(client, storage, { name, namespace })
      return { revision: number ? { number, status: 'uninstalled', isNew: false } : null }
    }
    run.recorder.hideSecretsIn(record.manifest)
    const { version, info } = record
    return { record, revision: { number: version, status: info.status, isNew: isSince(info.last_deployed, since) } }
  }
  return (await askCluster(run, address, undefined, read)) ?? {}
}

/** The objects of a revision that no rehearsal showed as changing, and the hooks that it was stopped by. */
function recordedObjects(record: ReleaseRecord, namespace: string, isRehearsed: boolean): ObjectEvidence[] {
  const placed = ({ group, version, kind, name, namespace: own }: ObjectRef): ObjectRef => {
    const isGlobal = BUILT_IN_KINDS.some((each) => !each.namespaced && sameKind(each, { group, kind }))
    return { group, version, kind, name, namespace: isGlobal ? undefined : (own ?? namespace) }
  }
  const change = isRehearsed ? undefined : ({ action: 'update' } as const)
  return [
    ...objectsIn(record.manifest).map((object) => ({ ref: placed(object), change })),
    ...record.hooks
      .filter(({ last_run }) => ['Failed', 'Running'].includes(last_run?.phase ?? ''))
      .flatMap(({ manifest, events }) =>
        objectsIn(manifest).map((hook) => ({ ref: placed(hook), hook: events.join(', ') })),
      ),
  ]
}

async function pendingObjects({ root }: Run, failed: Address, { stored }: ApplyResult): Promise<PendingObject[]> {
  const planned = root.latest && stored ? [...(await readableValues(root.latest)).planned.values()] : []
  const pending = planned.flatMap(({ address, after }) => {
    const ref = address === failed || stored?.has(address) ? undefined : objectOf(address, after)
    return ref ? [{ address, ref }] : []
  })
  const downstream = pending.length > 0 ? (await root.resources()).graph.downstream([blockOf(failed)]) : undefined
  return pending.map((each) => ({ ...each, isDownstream: downstream?.has(blockOf(each.address)) === true }))
}

/** `declared` stands for an object that the cluster does not have, and that has no manifest. */
async function withMissing(
  run: Run,
  address: Address,
  objects: readonly ObjectEvidence[],
  declared: unknown,
): Promise<ObjectEvidence[]> {
  const needs = objects
    .filter(({ change }) => change?.action !== 'delete')
    .flatMap((of) =>
      neededBy(of.ref, of.live?.body ?? of.change?.after ?? declared).map((ref) => ({ address, ref, of })),
    )
  const live = await liveObjects(run, needs)
  const missing = needs.filter((need) => live.get(need) === null)
  return objects.map((each) => ({ ...each, missing: missing.filter(({ of }) => of === each).map(({ ref }) => ref) }))
}

/** What became of each change that an apply began, and did not complete. After an interrupt, only state is asked. */
async function gather(
  run: Run,
  plan: PlanSnapshot,
  result: ApplyResult,
  { since, steps }: Omit<FailedApply, 'evidence'>,
): Promise<Map<Address, Evidence>> {
  const errors = result.diagnostics.filter(({ severity }) => severity === 'error')
  const begun = new Set([...result.failed, ...steps.keys(), ...errors.map(subjectOf)])
  const changes = uniqueBy(
    plan.changes.filter((change) => begun.has(change.address) && !result.completed.includes(change)),
    ({ address }) => address,
  )
  const fromState = (change: Change): Evidence => ({
    change,
    since,
    wasThere: errors.some((error) => subjectOf(error) === change.address && WAS_THERE.test(diagnosticText(error))),
    half: creates(change) ? steps.get(change.address) : undefined,
    stored: result.stored && (result.stored.get(change.address) ?? null),
    objects: [],
    surroundings: NO_SURROUNDINGS,
    pending: [],
  })
  const asked = run.host.signal.aborted ? [] : changes.slice(0, MOST_ASKED)
  const known = asked.length > 0 ? await readObjectChanges(run, plan, plan.changes) : undefined
  const { planned } = await readableValues(plan)
  const lookups = memoize((_: ApiClient) => new Map<string, Promise<Surroundings>>())
  const around = async (address: Address, namespace: string): Promise<Surroundings> => {
    const ofCluster = lookups(await run.clusters.clientFor(address))
    const found = ofCluster.get(namespace) ?? surroundingsIn(run, address, namespace)
    ofCluster.set(namespace, found)
    return found
  }

  const fromCluster = async (change: Change): Promise<Evidence> => {
    const { address } = change
    const { after, before } = planned.get(address) ?? {}
    const values = result.stored?.get(address)?.values ?? after ?? before
    const { record, revision } = await recordOf(run, address, values, since)
    const isUnseen = known?.unseen.includes(address) === true
    const own: ObjectChange[] = known?.objects.filter((each) => each.address === address) ?? []
    const isOwn = lookUpIn(own)
    const namespace = textAt(values, 'namespace') ?? 'default'
    // A name or a namespace that was unknown at plan is in state by now, if the object was made.
    const named = isUnseen ? objectOf(address, values) : undefined
    const late = objectOf(address, after)?.namespace ? undefined : objectOf(address, values)?.namespace
    const sought: ObjectEvidence[] = [
      ...own.map((each) => ({ ref: { ...each.ref, namespace: each.ref.namespace ?? late }, change: each })),
      ...(named?.name ? [{ ref: named, change: { action: 'update' } as const }] : []),
      ...(record && revision?.isNew ? recordedObjects(record, namespace, !isUnseen) : []).filter(
        (each) => isOwn(each).length === 0,
      ),
    ]
    const placed = sought.map((each) => ({ ...each, address }))
    const live = await liveObjects(run, placed, { whole: () => true })
    // The events of an object with no namespace are in the default one.
    const namespaces = unique([...live.keys()].map(({ ref }) => ref.namespace ?? 'default'))
    const found = placed.map((each) => ({ ...each, live: live.get(each) }))
    return {
      ...fromState(change),
      revision,
      objects: await withMissing(run, address, found, { metadata: valueAt(values, 'metadata', 0) }),
      surroundings: joined(await Promise.all(namespaces.map((each) => around(address, each)))),
      pending: live.size > 0 ? await pendingObjects(run, address, result) : [],
    }
  }
  const all = await Promise.all(changes.map((change) => (asked.includes(change) ? fromCluster : fromState)(change)))
  return new Map(all.map((evidence) => [evidence.change.address, evidence]))
}

/** Notes an apply that failed. The cluster is asked only if the run then ends on it. */
export function failedApplyOf(
  run: Run,
  plan: PlanSnapshot,
  result: ApplyResult,
  own: Omit<FailedApply, 'evidence'>,
): FailedApply {
  const { since = own.since, steps: earlier = [] } = run.failedApply ?? {}
  const tries = { since, steps: new Map([...earlier, ...own.steps]) }
  const evidence = lazy(() =>
    // The engine's own errors must reach the user, whatever becomes of the evidence.
    gather(run, plan, result, tries).catch((error: unknown) => {
      run.recorder.debug(`No evidence was gathered: ${messageOf(error)}`)
      return new Map<Address, Evidence>()
    }),
  )
  return { ...tries, evidence }
}
