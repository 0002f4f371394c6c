// The API server's verdict on what a plan writes.
import { type Address, blockOf } from '../../model/address.ts'
import { groupBy, memoize, uniqueBy } from '../../model/collections.ts'
import { isCrd } from '../../model/object.ts'
import type { ObjectChange } from '../../model/object-change.ts'
import { isJudged } from '../../model/verdict.ts'
import { lookUpIn } from '../../objects/owned.ts'
import { definesKindOf } from '../../phases/safety/certainty.ts'
import { askCluster, providerFor } from '../../setup/clusters.ts'
import type { Run } from '../../setup/run.ts'
import { interrupted } from '../../terraform/errors.ts'
import { type Found, judgeAll, type Subject } from './judge.ts'
import type { Outstanding } from './outstanding.ts'

/** Such a provider may be about to use another cluster than the one that its block leads to now. */
export async function isReconfigured(run: Run, address: Address, { pending }: Outstanding): Promise<boolean> {
  const { id, block } = await providerFor(run, address)
  if (!block) return false
  const upstream = (await run.root.resources()).graph.upstream([id])
  return pending.some(({ change }) => upstream.has(blockOf(change.address)))
}

interface Remembered {
  found: Found
  /** How many addresses the run had applied by then. */
  applied: number
}

const memoryOfRun = new WeakMap<Run['recorder'], Map<string, Remembered>>()

const keyOf = ({ address, action, ref, after, exact }: ObjectChange): string =>
  JSON.stringify([address, action, ref, exact, after])

/** The cluster itself has taken the object, whole. */
const isSettled = (found: Found): boolean =>
  isJudged(found) && found.by === 'cluster' && !found.refusal && found.pruned.length === 0

export interface Verdicts {
  found: ReadonlyMap<ObjectChange, Found>
  /** Two providers count as one cluster's unless their servers are known to differ. */
  shareCluster(a: ObjectChange, b: ObjectChange): boolean
}

/** Judges objects by dry runs. What is not settled is asked again once anything has been applied. */
export async function judgeObjects(
  run: Run,
  objects: readonly ObjectChange[],
  outstanding: Outstanding,
  applied: number,
): Promise<Verdicts> {
  const all = outstanding.pending.flatMap((entry) => entry.objects)
  const [moving, servers] = [new Set<string>(), new Map<string, string | undefined>()]
  for (const { provider, address } of uniqueBy(
    all.filter(({ writer }) => writer !== 'typed'),
    ({ provider }) => provider,
  ))
    if (await isReconfigured(run, address, outstanding)) moving.add(provider)
    else servers.set(provider, await askCluster(run, address, undefined, (client) => client.server()))
  const shareCluster = (...pair: [ObjectChange, ObjectChange]): boolean => {
    const [a, b] = pair.map(({ provider }) => servers.get(provider))
    return a === undefined || b === undefined || a === b
  }

  const memory = memoryOfRun.get(run.recorder) ?? new Map<string, Remembered>()
  memoryOfRun.set(run.recorder, memory)
  const key = memoize(keyOf)
  const found = new Map<ObjectChange, Found>()
  for (const change of objects) {
    const known = memory.get(key(change))
    if (moving.has(change.provider)) found.set(change, { because: 'its provider is not configured yet' })
    else if (!change.exact || !change.after) found.set(change, { because: 'it is not known exactly yet' })
    else if (known && (known.applied === applied || isSettled(known.found))) found.set(change, known.found)
  }

  const attributes = new Map(outstanding.pending.map((entry) => [entry.change.address, entry.attributes]))
  const deletesOf = lookUpIn(all.filter(({ action }) => action === 'delete'))
  const crds = all.filter(({ ref }) => isCrd(ref))
  const subjectOf = (change: ObjectChange): Subject => ({
    change,
    attributes: attributes.get(change.address) ?? {},
    afresh: change.action === 'create' && deletesOf(change).some((other) => shareCluster(change, other)),
    crd: crds.findLast((crd) => definesKindOf(crd, change.ref) && shareCluster(change, crd)),
  })
  const open = objects.filter((change) => !found.has(change))
  const startedAt = performance.now()
  await Promise.all(
    [...groupBy(open, ({ provider }) => provider).values()].map(async (own) => {
      const client = await run.clusters.clientFor(own[0]?.address ?? '')
      for (const [change, now] of await judgeAll(client, own.map(subjectOf))) {
        const earlier = memory.get(key(change))?.found
        // An object that its CRD has taken stays validated while, say, its webhook is not up yet.
        const best =
          !isJudged(now) && earlier && isJudged(earlier) && earlier.by === 'planned-crd' && !earlier.refusal
            ? earlier
            : now
        found.set(change, best)
        memory.set(key(change), { found: best, applied })
      }
    }),
  )
  if (run.host.signal.aborted) throw interrupted()
  if (open.length > 0)
    run.recorder.debug(`Dry runs of ${open.length} objects took ${Math.round(performance.now() - startedAt)} ms`)
  return { found, shareCluster }
}
