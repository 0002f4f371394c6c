// What a run has still to do. The plan of a phase shows only a part of that, so earlier plans tell the rest.
import { talksToCluster } from '../../configuration/providers.ts'
import { metaOf, type ResourceGraph } from '../../configuration/resources.ts'
import { type Address, addressesOf, blockOf } from '../../model/address.ts'
import { type Change, creates } from '../../model/change.ts'
import type { Chart } from '../../model/chart.ts'
import { groupBy, memoize } from '../../model/collections.ts'
import { textAt, type Values } from '../../model/instance.ts'
import { isWorkload } from '../../model/object.ts'
import type { ObjectChange } from '../../model/object-change.ts'
import { writerOf } from '../../model/resource-types.ts'
import type { ObjectChanges } from '../../objects/changes.ts'
import { altersValues, type PlanAnalysis } from '../../phases/analysis.ts'
import type { Circumstances, SideEffect } from '../../phases/safety/certainty.ts'
import type { RunState } from '../../phases/state.ts'
import { providerFor } from '../../setup/clusters.ts'
import type { Run } from '../../setup/run.ts'
import type { PlanSnapshot } from '../../terraform/engine.ts'

/** One resource's change, as the latest plan that showed it had it. */
export interface Entry {
  change: Change
  objects: readonly ObjectChange[]
  attributes: Values
  isUnseen: boolean
  chart?: Chart
}

export interface Outstanding {
  pending: readonly Entry[]
  done: readonly Entry[]
  /** The blocks that no plan has reached yet. */
  unplanned: readonly Address[]
}

type Shown = ObjectChanges & { role: string; plan: PlanSnapshot; changes: readonly Change[]; analysis?: PlanAnalysis }

/** A hook is not judged, but may be the service account or the CRD that another object needs. */
const hooksOf = (chart: Chart | undefined, address: Address, provider: string): ObjectChange[] =>
  (chart?.hooks ?? [])
    .filter(({ runs }) => runs)
    .map((hook) => ({
      address,
      provider,
      ref: hook,
      action: 'create',
      writer: 'helm',
      after: hook.body() as Values,
      exact: chart?.exact === true,
    }))

const entriesOfRun = new WeakMap<Run['recorder'], Map<Address, Entry>>()

export async function outstandingAt(run: Run, shown: Shown, state: RunState): Promise<Outstanding> {
  const { role, plan, objects, unseen, analysis } = shown
  const changes = shown.changes.filter(altersValues)
  const values = await plan.values()
  const rehearsed = changes.filter(({ address, action }) => writerOf(address) === 'helm' && action !== 'delete')
  const charts = run.settings.preview ? await run.charts.planned(values, addressesOf(rehearsed)) : undefined
  const entries = entriesOfRun.get(run.recorder) ?? new Map<Address, Entry>()
  entriesOfRun.set(run.recorder, entries)
  const byAddress = groupBy(objects, ({ address }) => address)
  for (const change of changes) {
    const { address } = change
    const [own = [], chart] = [byAddress.get(address), charts?.get(address)]
    entries.set(address, {
      change,
      objects: [...own, ...hooksOf(chart, address, (await providerFor(run, address)).id)],
      attributes: values.planned.get(address)?.after ?? {},
      isUnseen: unseen.includes(address),
      chart,
    })
  }
  const own = new Set(addressesOf(changes))
  const earlier = [...entries.values()].filter(({ change }) => !own.has(change.address))
  const isComplete = analysis?.previewed !== undefined || state.preview?.changes !== undefined
  return {
    pending: [...entries.values()].filter(
      ({ change: { address } }) => own.has(address) || (role !== 'whole' && !state.applied.has(address)),
    ),
    done: earlier.filter(({ change }) => state.applied.has(change.address)),
    unplanned: isComplete ? [] : [...(analysis?.deferred.keys() ?? [])],
  }
}

/** These providers only compute values, or write files. */
const INERT = ['archive', 'cloudinit', 'local', 'null', 'random', 'template', 'terraform', 'tls']

function sideEffectsOf({ change, isUnseen, chart }: Entry, resources: ResourceGraph): SideEffect[] {
  const { address } = change
  const { provider, hasProvisioner, hasDestroyProvisioner } = metaOf(resources, address)
  const jobs = chart?.hooks.filter((hook) => hook.runs && isWorkload(hook)) ?? []
  const kinds: (SideEffect['kind'] | false)[] = [
    (creates(change) ? hasProvisioner : change.action === 'delete' && hasDestroyProvisioner) && 'script',
    jobs.some(({ events }) => events.some((event) => event.startsWith('pre-'))) && 'hook',
    jobs.some(({ text }) => /crd|customresourcedefinition/i.test(text)) && 'crd-hook',
    talksToCluster(provider)
      ? (isUnseen || !writerOf(address)) && 'unseen'
      : !INERT.includes(provider.type) && 'foreign',
  ]
  return kinds.flatMap((kind) => (kind ? [{ address, kind }] : []))
}

export function circumstancesOf(
  { pending, done, unplanned }: Outstanding,
  resources: ResourceGraph,
): Omit<Circumstances, 'groundOf'> {
  const upstreamOf = memoize((block: Address) => resources.graph.upstream([block]))
  const planned = new Set(pending.map(({ change }) => blockOf(change.address)))
  const unreached = unplanned
    .filter((block) => !planned.has(block))
    .map((address): Entry => ({ change: { address, action: 'create' }, objects: [], attributes: {}, isUnseen: true }))
  const namespaces = pending.filter(({ attributes }) => attributes.create_namespace === true)
  return {
    pending: pending.flatMap(({ objects }) => objects),
    done: done.flatMap(({ objects }) => objects),
    sideEffects: [...pending, ...unreached].flatMap((entry) => sideEffectsOf(entry, resources)),
    releaseNamespaces: new Map(
      namespaces.map(({ change, attributes }) => [textAt(attributes, 'namespace') ?? '', change.address]),
    ),
    precedes: (first, second) => upstreamOf(blockOf(second)).has(blockOf(first)),
  }
}
