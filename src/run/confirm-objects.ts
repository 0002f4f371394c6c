// "Applied" is what the cluster says.
import { objectsIn } from '../documents/objects.ts'
import type { ApiClient } from '../kubernetes/client.ts'
import { discover } from '../kubernetes/discovery.ts'
import { type LiveObject, listObjects, resourceFor } from '../kubernetes/objects.ts'
import { type Address, addressesOf, covers, isData, typeOf } from '../model/address.ts'
import { destroys } from '../model/change.ts'
import { groupBy, lazy, unique } from '../model/collections.ts'
import { RunError } from '../model/failure.ts'
import { type Instance, textAt, valueAt } from '../model/instance.ts'
import { type ApiResource, describeObject, isBuiltIn, isCrd, type ObjectRef } from '../model/object.ts'
import { hasBody, isManifest, isRelease, manifestObject } from '../model/resource-types.ts'
import { indented, inline } from '../model/text.ts'
import { altersValues } from '../phases/analysis.ts'
import { prunedFields } from '../phases/pruned.ts'
import { askCluster } from '../setup/clusters.ts'
import type { Run } from '../setup/run.ts'
import type { PlanSnapshot } from '../terraform/engine.ts'
import { checksDocuments, countDocuments, instancesAfter, knowsEveryBody } from './checks/documents.ts'
import { enforce } from './checks/index.ts'

/** How long a missing object is looked for. A list may come from a server that lags. */
const PATIENCE_MS = 4000
const POLL_MS = 1000

interface Expected {
  address: Address
  object: ObjectRef
  /** The YAML that was just sent, where the provider does not itself notice what the server dropped. */
  sent?: string
}

/** These may finish, and be cleaned up, within the apply. */
const isFleeting = (object: ObjectRef): boolean => isBuiltIn(object) && ['Job', 'Pod', 'Event'].includes(object.kind)

/** The manifests that a plan touched. If it changed a CRD or a release, or deleted anything, others may have gone too. */
async function expectedOf(plan: PlanSnapshot, stored: () => Promise<Instance[]>): Promise<Expected[]> {
  const changes = plan.changes.filter(altersValues)
  if (!changes.some(({ address }) => /^(kubernetes|kubectl|helm)_/.test(typeOf(address)))) return []
  const { planned } = await plan.values()
  const touched = new Set(addressesOf(changes))
  const reachesOthers = changes.some(
    (change) =>
      destroys(change) ||
      (change.action === 'update' &&
        (isRelease(change.address) || isCrd(manifestObject(change.address, planned.get(change.address)?.after)))),
  )
  const staying = [...planned.values()].filter(
    ({ address, after }) => after && isManifest(address) && !isData(address) && (reachesOthers || touched.has(address)),
  )
  // Until the apply, a name or a namespace may not have been known.
  const isKnown = staying.every(
    ({ address, after, unknown }) =>
      manifestObject(address, after)?.name &&
      !valueAt(unknown, 'manifest', 'metadata', 'namespace') &&
      !valueAt(unknown, 'override_namespace'),
  )
  const values = new Map(isKnown ? [] : (await stored()).map((instance) => [instance.address, instance.values]))
  return staying.flatMap(({ address, after }) => {
    const own = values.get(address) ?? after
    const object = manifestObject(address, own)
    if (!object?.name || isFleeting(object)) return []
    return [
      {
        address,
        object,
        sent: touched.has(address) && hasBody(address) && !isBuiltIn(object) ? textAt(own, 'yaml_body') : undefined,
      },
    ]
  })
}

/** Each object as the cluster has it, or null if it has not. One list a kind. Left out where the cluster cannot be asked. */
async function lookUp(run: Run, all: readonly Expected[]): Promise<Map<Expected, LiveObject | null>> {
  const found = new Map<Expected, LiveObject | null>()
  const namespaceOf = ({ object }: Expected): string => object.namespace ?? 'default'
  const list = async (
    client: ApiClient,
    resource: ApiResource | undefined,
    group: readonly Expected[],
  ): Promise<void> => {
    const [namespace, ...others] = unique(group.map(namespaceOf))
    const whole = group.some(({ sent }) => sent !== undefined)
    const live = resource
      ? await listObjects(client, resource, { namespace: others.length === 0 ? namespace : undefined, whole })
      : []
    const byName = groupBy(live, ({ name }) => name)
    for (const each of group)
      found.set(
        each,
        byName.get(each.object.name)?.find(({ namespace }) => !namespace || namespace === namespaceOf(each)) ?? null,
      )
  }
  const ask = async (client: ApiClient, own: readonly Expected[]): Promise<unknown> => {
    const served = await discover(
      client,
      own.map(({ object }) => object),
    )
    return Promise.all(
      [...groupBy(own, ({ object }) => resourceFor(object, served))].map(([resource, group]) =>
        list(client, resource, group),
      ),
    )
  }
  const clients = new Map(
    await Promise.all(all.map(async (each) => [each, await run.clusters.clientFor(each.address)] as const)),
  )
  const couldNot = 'that the applied objects are in the cluster'
  await Promise.all(
    [...groupBy(all, (each) => clients.get(each)).values()].map((own) =>
      askCluster(run, own[0]?.address ?? '', couldNot, (client) => ask(client, own)),
    ),
  )
  return found
}

async function stillMissing(
  run: Run,
  found: ReadonlyMap<Expected, LiveObject | null>,
  deadline: number,
): Promise<Expected[]> {
  const missing = [...found].filter(([, live]) => !live || live.deleting).map(([each]) => each)
  if (missing.length === 0 || run.clock.now() >= deadline) return missing
  await run.clock.sleep(POLL_MS)
  return stillMissing(run, await lookUp(run, missing), deadline)
}

/** Warns of the fields that the server dropped, and gives the addresses that lost some. */
async function warnOfPruned({ recorder }: Run, found: ReadonlyMap<Expected, LiveObject | null>): Promise<Address[]> {
  const addresses: Address[] = []
  for (const [{ address, object, sent }, live] of found) {
    if (!live || sent === undefined || live.version !== object.version) continue
    const fields = prunedFields(objectsIn(sent)[0]?.body(), live.body)
    if (fields.length === 0) continue
    recorder.warn({
      message: `${address}: the API server dropped ${inline(fields)} from ${describeObject(object)}. Its CRD has no such field: check the spelling, and the version of the CRD.`,
    })
    addresses.push(address)
  }
  return addresses
}

/** After an apply, sees that its manifests are in the cluster, and counts their documents now that every body is known. */
export async function confirmObjects(run: Run, plan: PlanSnapshot, { final }: { final: boolean }): Promise<void> {
  const { settings, recorder, engine, clock } = run
  if (plan.changes.length === 0) return
  const stored = lazy(() => engine.state())
  const settled = async (): Promise<Instance[]> => {
    const values = await plan.values()
    return knowsEveryBody(values) ? instancesAfter(values) : stored()
  }
  const bodies = new Set(addressesOf(plan.changes).filter(hasBody))
  const counts = checksDocuments(run) && (final || bodies.size > 0)
  const [found, instances] = await Promise.all([
    expectedOf(plan, stored).then((expected) => lookUp(run, expected)),
    counts ? settled() : [],
  ])
  const missing = await stillMissing(run, found, clock.now() + PATIENCE_MS)
  const absent = new Set([...addressesOf(missing), ...(await warnOfPruned(run, found))])

  if (counts) {
    const { planned } = await plan.values()
    const complete = final && settings.targets.length === 0
    // After an early phase, state still holds the old bodies of the rest.
    const counted = instances.filter(({ address }) => complete || (final ? planned.has(address) : bodies.has(address)))
    enforce(recorder, await countDocuments(run, counted, { complete, final, absent }))
  }
  if (missing.length === 0) return
  const lines = indented(
    missing.map(({ address, object }) => `${address}: ${describeObject(object)}`),
    20,
  )
  const message = `The engine reported success, but the cluster does not have these objects:\n${lines}\nSomething deleted them: another address with the same object, a release, the removal of a CRD or a namespace, or a controller. The next apply creates them again.`
  const isAllowed = [...missing, ...plan.changes].some(({ address }) =>
    settings.allowObjectLoss.some((scope) => covers(scope, address)),
  )
  // With the kubeconfig option, it may be another cluster that was asked.
  if (!isAllowed && !settings.kubeconfig) throw new RunError({ reason: 'object-loss', message })
  recorder.warn({ message })
}
