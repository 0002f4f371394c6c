// Reads what a plan's objects depend on: charts, Helm's records, the scopes of kinds and live objects.
import { discover } from '../kubernetes/discovery.ts'
import { type Address, addressesOf } from '../model/address.ts'
import { type Change, describeChange } from '../model/change.ts'
import { uniqueBy } from '../model/collections.ts'
import type { ScopedKind } from '../model/kinds.ts'
import { isCrd } from '../model/object.ts'
import { hasBody, isRelease } from '../model/resource-types.ts'
import { changesObjects, type ObjectChanges, objectChangesOf } from '../objects/changes.ts'
import {
  type Contents,
  declaredKinds,
  everyAddress,
  ownedAfter,
  ownedBefore,
  scopeOf,
  valuesBefore,
} from '../objects/owned.ts'
import { askCluster, providerFor } from '../setup/clusters.ts'
import type { Run } from '../setup/run.ts'
import type { PlanSnapshot } from '../terraform/engine.ts'
import type { PlanValues } from '../terraform/plan-json.ts'
import { upgradesCrds } from './crds-folder.ts'
import { liveObjects } from './live-objects.ts'

/** Adds the scopes of the kinds that these addresses own: from the CRDs among them, and else from discovery. */
export async function withScopes(run: Run, contents: Contents, addresses: readonly Address[]): Promise<Contents> {
  const defined = addresses
    .flatMap((address) => declaredKinds(contents, address))
    .filter((kind): kind is typeof kind & ScopedKind => kind.namespaced !== undefined)
  const open = addresses
    .flatMap((address) => [...ownedBefore(contents, address), ...ownedAfter(contents, address)])
    .filter(({ ref }) => scopeOf({ kinds: defined }, ref) === undefined)
  const served = await Promise.all(
    uniqueBy(open, ({ ref }) => ref.group).map(({ address, ref }) =>
      askCluster(run, address, undefined, (client) => discover(client, [ref])),
    ),
  )
  return { ...contents, kinds: [...defined, ...served.flatMap((kinds) => kinds ?? [])] }
}

/** What the changing resources hold. Without the preview, a release is rehearsed only if it could take a CRD away. */
export async function contentsOf(run: Run, planValues: PlanValues, changes: readonly Change[]): Promise<Contents> {
  const changing = changes.filter(changesObjects)
  const releases = changing.filter(({ address }) => isRelease(address))
  const installed = await run.charts.installed(planValues, addressesOf(releases))
  const toRehearse = releases.filter(
    ({ address, action }) =>
      action !== 'delete' &&
      (run.settings.preview || upgradesCrds(run.settings, address) || installed.get(address)?.objects.some(isCrd)),
  )
  const planned = await run.charts.planned(planValues, addressesOf(toRehearse))
  return withScopes(run, { planValues, charts: { planned, installed } }, addressesOf(changing))
}

/** Adds what the unchanged releases hold. */
export async function withEveryRelease(run: Run, { planValues, charts }: Contents): Promise<Contents> {
  const addresses = everyAddress({ planValues })
  const installed = await run.charts.installed(planValues, addresses.filter(isRelease))
  return withScopes(run, { planValues, charts: { ...charts, installed } }, addresses)
}

async function read(run: Run, plan: PlanSnapshot, changes: readonly Change[]): Promise<ObjectChanges> {
  const contents = await contentsOf(run, await plan.values(), changes)
  const providers = new Map(
    await Promise.all(changes.map(async ({ address }) => [address, (await providerFor(run, address)).id] as const)),
  )
  const bodies = changes.filter(({ address, action }) => action === 'update' && hasBody(address))
  const updated = bodies.flatMap(({ address }) => ownedBefore(contents, address))
  const found = await liveObjects(run, updated, { whole: () => true })
  const live = new Map([...found].map(([{ address }, object]) => [address, object?.body]))
  return objectChangesOf(contents, changes, {
    providerOf: (address) => providers.get(address) ?? '',
    // The other manifests keep their live object in state.
    liveAt: (address) => live.get(address) ?? valuesBefore(contents, address)?.object,
  })
}

const known = new WeakMap<PlanSnapshot, Map<string, Promise<ObjectChanges>>>()

/** What these changes of a plan do in the cluster. Asked again, it gives the same values, with any verdicts on them. */
export function readObjectChanges(run: Run, plan: PlanSnapshot, all: readonly Change[]): Promise<ObjectChanges> {
  const changes = all.filter(changesObjects)
  if (changes.length === 0) return Promise.resolve({ objects: [], unseen: [] })
  const key = changes.map(describeChange).join('\n')
  const ofPlan = known.get(plan) ?? new Map<string, Promise<ObjectChanges>>()
  const result = ofPlan.get(key) ?? read(run, plan, changes)
  known.set(plan, ofPlan.set(key, result))
  return result
}
