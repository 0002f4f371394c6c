// Finds declared objects in their clusters, with one list a kind.
import type { ApiClient } from '../kubernetes/client.ts'
import { discover } from '../kubernetes/discovery.ts'
import { getObject, type LiveObject, listObjects, resourceFor } from '../kubernetes/objects.ts'
import type { Address } from '../model/address.ts'
import { groupBy, memoize, unique } from '../model/collections.ts'
import { type ApiResource, gvkKey, isCrd } from '../model/object.ts'
import type { OperatedKind } from '../objects/operators.ts'
import type { OwnedObject } from '../objects/owned.ts'
import { askCluster } from '../setup/clusters.ts'
import type { Run } from '../setup/run.ts'

type Sought = Pick<OwnedObject, 'address' | 'ref'>

/** Up to this many are asked one by one, which an identity with rights in only those may do. */
const FEW_NAMESPACES = 4

async function find(
  client: ApiClient,
  resource: ApiResource,
  sought: readonly Sought[],
  whole: boolean,
): Promise<LiveObject[]> {
  // A list of whole CRDs or Secrets would bring megabytes that nobody asked for.
  if (whole && (isCrd(resource) || sought.length <= (resource.kind === 'Secret' ? 20 : 1)))
    return (await Promise.all(sought.map(({ ref }) => getObject(client, resource, ref)))).flatMap((each) => each ?? [])
  const namespaces = unique(sought.map(({ ref }) => ref.namespace ?? 'default'))
  const places = resource.namespaced && namespaces.length <= FEW_NAMESPACES ? namespaces : [undefined]
  return (await Promise.all(places.map((namespace) => listObjects(client, resource, { namespace, whole })))).flat()
}

interface Asking {
  /** Without this, only metadata is read. */
  whole?: (object: Sought) => boolean
  /** The check that the run says it could not make, if a cluster cannot be asked. */
  couldNot?: string
}

/** Each object as its cluster has it, or null if it has not. It is left out where the cluster cannot be asked. */
export async function liveObjects<T extends Sought>(
  run: Pick<Run, 'clusters' | 'recorder' | 'host'>,
  objects: readonly T[],
  { whole, couldNot }: Asking = {},
): Promise<Map<T, LiveObject | null>> {
  const discovery = memoize((client: ApiClient) => memoize((group: string) => discover(client, [{ group, kind: '' }])))
  const ofKind = async ([first, ...rest]: readonly T[]): Promise<[T, LiveObject | null][]> => {
    if (!first) return []
    const sought = [first, ...rest]
    const live = await askCluster(run, first.address, couldNot, async (client) => {
      const resource = resourceFor(first.ref, await discovery(client)(first.ref.group))
      return resource ? find(client, resource, sought, whole !== undefined && sought.some(whole)) : []
    })
    if (!live) return []
    const byName = groupBy(live, ({ name }) => name)
    return sought.map((each) => [
      each,
      byName
        .get(each.ref.name)
        ?.find(({ namespace }) => !namespace || namespace === (each.ref.namespace ?? 'default')) ?? null,
    ])
  }
  const clients = new Map(
    await Promise.all(objects.map(async (each) => [each, await run.clusters.clientFor(each.address)] as const)),
  )
  const kinds = [...groupBy(objects, (each) => clients.get(each)).values()].flatMap((own) => [
    ...groupBy(own, ({ ref }) => gvkKey(ref)).values(),
  ])
  return new Map((await Promise.all(kinds.map(ofKind))).flat())
}

/** The live objects of a kind, or undefined if the cluster cannot be asked. */
export const objectsOfKind = (
  run: Run,
  address: Address,
  { group, plural }: OperatedKind,
): Promise<LiveObject[] | undefined> =>
  askCluster(run, address, 'which objects depend on a CRD or an operator that is removed', async (client) => {
    const resource = (await discover(client, [{ group, kind: '' }])).find((each) => each.plural === plural)
    return resource ? listObjects(client, resource) : []
  })

/** Gives, for each CRD among `owned`, the objects of its kind. */
export async function objectsOfCrds(
  run: Run,
  owned: readonly OwnedObject[],
): Promise<(crd: OwnedObject) => LiveObject[] | undefined> {
  const keyOf = ({ address, ref }: OwnedObject): string => `${ref.name} ${address}`
  const entries = await Promise.all(
    owned.map(
      async (each) => [keyOf(each), each.defines && (await objectsOfKind(run, each.address, each.defines))] as const,
    ),
  )
  const found = new Map(entries.filter(([, objects]) => objects))
  return (crd) => found.get(keyOf(crd))
}
