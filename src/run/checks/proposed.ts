// Gathers all that a review binds of a plan: its values, the objects of its releases, and what no plan shows.
import { randomBytes } from 'node:crypto'
import path from 'node:path'
import { chartDigest } from '../../configuration/chart-files.ts'
import { talksToCluster } from '../../configuration/providers.ts'
import { commandText, providerText, type Written } from '../../configuration/unshown.ts'
import { identify } from '../../kubernetes/identity.ts'
import { type Address, addressesOf, blockOf } from '../../model/address.ts'
import type { Change } from '../../model/change.ts'
import { groupBy, unique, uniqueBy } from '../../model/collections.ts'
import { isRelease } from '../../model/resource-types.ts'
import type { Seals } from '../../model/seals.ts'
import { hasPendingProviderConfig, type PlanAnalysis } from '../../phases/analysis.ts'
import { type Proposed, sealsOf } from '../../phases/review/bind.ts'
import { readObjectChanges } from '../../preview/objects.ts'
import { askCluster, providerFor } from '../../setup/clusters.ts'
import type { Run } from '../../setup/run.ts'
import type { PlanSnapshot } from '../../terraform/engine.ts'

/** Some changes of a plan. */
export interface Part {
  plan: PlanSnapshot
  changes: readonly Change[]
  analysis?: PlanAnalysis
  /** What is to change, and is not in the plan. */
  toCome?: readonly Address[]
}

async function blocksOf(run: Run, { plan, changes, toCome = [] }: Part): Promise<Proposed['blocks']> {
  const [configuration, { variables }] = await Promise.all([run.root.configuration(), plan.values()])
  const blocks = unique([...addressesOf(changes), ...toCome].map(blockOf))
  const texts = new Map<string, Written>()
  const entries = blocks.map(async (block) => {
    const provider = await providerFor(run, block)
    const own = texts.get(provider.id) ?? providerText(configuration, provider)
    texts.set(provider.id, own)
    const commands = commandText(configuration, block)
    const read = [...own.variables, ...commands.variables].map((name) => [name, variables[name] ?? null])
    return [block, { provider: own.text, commands: commands.text, variables: Object.fromEntries(read) }] as const
  })
  return new Map(await Promise.all(entries))
}

async function clustersOf(run: Run, { changes, analysis }: Part): Promise<Proposed['clusters']> {
  const settled = unique(addressesOf(changes).map(blockOf)).filter(
    (block) => !analysis || !hasPendingProviderConfig(analysis, block),
  )
  const users = await Promise.all(settled.map(async (block) => ({ ...(await providerFor(run, block)), block })))
  const entries = uniqueBy(users.filter(talksToCluster), ({ id }) => id).map(async ({ id, block }) => {
    const cluster = await askCluster(run, block, undefined, identify)
    return cluster ? [[id, cluster] as const] : []
  })
  return new Map((await Promise.all(entries)).flat())
}

async function releasesOf(run: Run, { plan, changes }: Part): Promise<Proposed['releases']> {
  const writes = ({ address, action }: Change): boolean =>
    isRelease(address) && ['create', 'update', 'replace'].includes(action)
  const [values, { objects, unseen }] = await Promise.all([plan.values(), readObjectChanges(run, plan, changes)])
  const addresses = addressesOf(changes.filter(writes)).filter((address) => values.planned.has(address))
  const charts = await run.charts.planned(
    values,
    addresses.filter((address) => !unseen.includes(address)),
  )
  const byOwner = groupBy(objects, ({ address }) => address)
  return new Map(
    addresses.map((address) => {
      const chart = charts.get(address)
      const contents = chart && {
        changes: byOwner.get(address) ?? [],
        hooks: chart.hooks,
        lacksValues: chart.lacksValues,
      }
      return [address, { files: chartDigest(run.root.directory, values.planned.get(address)?.after), contents }]
    }),
  )
}

function foldersOf({ root, recorder }: Run): string[] {
  const within = recorder.subject?.directory ?? '.'
  const depth = path.isAbsolute(within) || within === '.' ? 0 : within.split('/').length
  const top = path.resolve(root.directory, '../'.repeat(depth))
  return top === path.dirname(top) ? [root.directory] : [root.directory, top]
}

/** A phase may make or replace a cluster, so it is asked who it is only `withClusters`. */
export async function proposedBy(run: Run, part: Part, withClusters = true): Promise<Proposed> {
  const { plan, changes } = part
  const [{ planned }, blocks, releases, clusters] = await Promise.all([
    plan.values(),
    blocksOf(run, part),
    releasesOf(run, part),
    withClusters ? clustersOf(run, part) : new Map(),
  ])
  const mask = (text: string): string => run.recorder.mask(text)
  return {
    changes,
    instances: planned,
    blocks,
    clusters,
    releases,
    folders: foldersOf(run),
    shadow: plan.directory,
    mask,
  }
}

/** `plantimestamp()` may be given any format, and nearly every format has the year. */
async function variesWithTime({ root }: Run, plan: PlanSnapshot): Promise<(address: Address, text: string) => boolean> {
  const { timestamp } = await plan.values()
  if (!timestamp || !root.mentions(/\bplantimestamp\s*\(/)) return () => false
  const resources = await root.resources()
  const timed = resources.flow.influenced(resources.flow.callers(['plantimestamp']))
  return (address, text) => timed.has(blockOf(address)) && text.includes(timestamp.slice(0, 4))
}

/** Seals all that `plan` shows, with or without its secrets. */
export type Sealer = (secrets: boolean) => Seals

/** `altered` are the blocks whose values the overlay may have changed. */
export async function sealer(
  run: Run,
  parts: readonly [Part, ...Part[]],
  altered: ReadonlySet<Address> = new Set(),
): Promise<Sealer> {
  const [proposed, varies] = await Promise.all([
    Promise.all(parts.map((part) => proposedBy(run, part))),
    variesWithTime(run, parts[0].plan),
  ])
  return (secrets) => sealsOf(proposed, { salt: randomBytes(16).toString('hex'), secrets, altered, varies })
}
