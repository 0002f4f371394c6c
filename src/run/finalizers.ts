import type { Client } from '../kubernetes/client.ts'
import { discover, finalizersOf } from '../kubernetes/discovery.ts'
import { type Address, addressesOf } from '../model/address.ts'
import { memoize } from '../model/collections.ts'
import type { Emit } from '../model/events.ts'
import { RunError } from '../model/failure.ts'
import { clusterObject, describeObject } from '../model/object.ts'
import { duration, indented } from '../model/text.ts'
import { pause } from './pause.ts'
import type { Run } from './run.ts'

const POLL_MS = 500
/** The engine reports progress every ten seconds, so this is its second report. */
const SLOW_DELETE_SECONDS = 19

export interface Stuck {
  address: Address
  line: string
}

/**
 * Those of these resources whose objects are being deleted and are held by finalizers. None if the cluster cannot be
 * asked.
 */
export async function stuckObjects({ root, clusters }: Run, addresses: readonly Address[]): Promise<Stuck[]> {
  const discovery = memoize((client: Client) => memoize((group: string) => discover(client, [{ group, kind: '' }])))
  const look = async (address: Address): Promise<Stuck[]> => {
    const { planned, stored } = await root.details()
    const object = clusterObject(address, planned.get(address)?.before ?? stored.get(address)?.values)
    if (!object) return []
    const client = await clusters.clientFor(address)
    const finalizers = await finalizersOf(client, object, await discovery(client)(object.group))
    return finalizers.length > 0
      ? [{ address, line: `${address}: ${describeObject(object)} has the finalizers ${finalizers.join(', ')}` }]
      : []
  }
  return (await Promise.all(addresses.map((address) => look(address).catch(() => [])))).flat()
}

const linesOf = (stuck: readonly Stuck[]): string[] => stuck.map(({ line }) => line)

export const explainStuck = (stuck: readonly Stuck[]): string =>
  `These are waiting for a controller to clear their finalizers:\n${indented(linesOf(stuck))}\n` +
  'Check that the controller runs, and read its log. To skip its clean-up, at the risk of leaving things behind:\n' +
  `  kubectl patch KIND NAME --type=merge -p '{"metadata":{"finalizers":null}}'`

/** `kubectl_manifest` reports a delete as done while the object still waits for its operator. */
export async function waitUntilGone(run: Run, addresses: readonly Address[]): Promise<void> {
  const { progress, settings, recorder, host } = run
  let stuck = await stuckObjects(run, addresses)
  const limit = duration(settings.waitTimeoutMs / 1000)
  if (stuck.length > 0) recorder.note(`Waiting for finalizers (up to ${limit}):\n${indented(linesOf(stuck), 10)}`)
  while (stuck.length > 0) {
    if (progress.waitedMs() >= settings.waitTimeoutMs)
      throw new RunError({
        reason: 'apply-failed',
        message: `${explainStuck(stuck)}\nTheir operators were left in place.`,
      })
    await pause(POLL_MS, host.signal)
    stuck = await stuckObjects(run, addressesOf(stuck))
  }
}

/** Names the finalizers of a delete that takes long, while the engine is still waiting for it. */
export function watchSlowDeletes(run: Run): { hear: Emit; settled: () => Promise<unknown> } {
  const lookups = new Map<Address, Promise<void>>()
  const tell = async (address: Address): Promise<void> => {
    for (const { line } of await stuckObjects(run, [address])) run.recorder.note(`  ${line}`)
  }
  return {
    hear(event) {
      if (event.type !== 'progress' || event.action !== 'delete' || event.state !== 'running') return
      if (event.seconds >= SLOW_DELETE_SECONDS && !lookups.has(event.address))
        lookups.set(event.address, tell(event.address))
    },
    settled: () => Promise.all(lookups.values()),
  }
}
