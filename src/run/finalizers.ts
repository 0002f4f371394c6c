// Deletes that wait for a controller.
import { describeStuck, explainStuck, type Stuck } from '../explain/finalizers.ts'
import { namespaceHolds } from '../kubernetes/objects.ts'
import { type Address, addressesOf } from '../model/address.ts'
import { unique } from '../model/collections.ts'
import type { RunEvent } from '../model/events.ts'
import { messageOf, RunError } from '../model/failure.ts'
import { valueAt } from '../model/instance.ts'
import { isBuiltIn, isNamespace } from '../model/object.ts'
import { completed } from '../model/report.ts'
import { isRelease, writerOf } from '../model/resource-types.ts'
import { duration, indented } from '../model/text.ts'
import type { Contents } from '../objects/owned.ts'
import { ownedBefore, valuesBefore } from '../objects/owned.ts'
import { mayBeOperator } from '../phases/safety/teardown.ts'
import { liveObjects } from '../preview/live-objects.ts'
import { withScopes } from '../preview/objects.ts'
import { waitUntil } from '../setup/clock.ts'
import type { Run } from '../setup/run.ts'
import type { ApplyControl, PlanSnapshot } from '../terraform/engine.ts'

const POLL_MS = 500
const SLOW_DELETE_MS = 19_000
/** How often an overdue delete is looked at. */
const LOOK_EVERY_MS = 5000

/** What these addresses hold before a plan. */
async function contentsBefore({ charts }: Run, plan: PlanSnapshot, addresses: readonly Address[]): Promise<Contents> {
  const planValues = await plan.values()
  return {
    planValues,
    charts: { planned: new Map(), installed: await charts.installed(planValues, addresses.filter(isRelease)) },
  }
}

/** The objects of these addresses that are being deleted and are held back. None if the cluster cannot be asked. */
export async function stuckObjects(run: Run, plan: PlanSnapshot, addresses: readonly Address[]): Promise<Stuck[]> {
  if (addresses.length === 0) return []
  const contents = await withScopes(run, await contentsBefore(run, plan, addresses), addresses)
  const owned = addresses
    .flatMap((address) => ownedBefore(contents, address))
    .filter(({ address, ref }) => !(isRelease(address) && isBuiltIn(ref)))
  const found = await liveObjects(run, owned, { whole: ({ ref }) => isNamespace(ref) })
  return [...found].flatMap(([{ address }, live]) => {
    if (!live?.deleting) return []
    const { group, kind, namespace, name, finalizers } = live
    const holds = namespaceHolds(live)
    return finalizers.length + holds.length > 0
      ? [{ address, object: { group, kind, namespace, name }, finalizers, holds }]
      : []
  })
}

/** What this run has deleted that may have been an operator. */
export async function deletedOperators(run: Run, plan: PlanSnapshot): Promise<Address[]> {
  const deleted = addressesOf(run.recorder.phases.flatMap(completed).filter(({ action }) => action === 'delete'))
  const contents = await contentsBefore(run, plan, deleted)
  return deleted.filter((address) => mayBeOperator(contents, address))
}

/** `kubectl_manifest` and `helm_release` report a delete as done while objects still wait for their operator. */
export async function waitUntilGone(run: Run, plan: PlanSnapshot): Promise<void> {
  const { settings, recorder, clock } = run
  const deadline = clock.now() + settings.waitTimeoutMs
  const stuck = await stuckObjects(run, plan, addressesOf(plan.changes))
  if (stuck.length === 0) return
  recorder.note(
    `Waiting for finalizers (up to ${duration(settings.waitTimeoutMs / 1000)}):\n${indented(stuck.map(describeStuck), 10)}`,
  )
  const look = (): Promise<Stuck[]> => stuckObjects(run, plan, unique(addressesOf(stuck)))
  const left = await waitUntil(clock, deadline, look, ({ length }) => length === 0)
  if (left.length > 0)
    throw new RunError({
      reason: 'apply-failed',
      message: `${explainStuck(left, [])}\nTheir operators were left in place.`,
    })
}

const isClusterObject = (address: Address): boolean => writerOf(address) !== undefined && !isRelease(address)

/**
 * Names what holds a slow delete while the engine still waits for it. A provider may wait for ever, and ignore an
 * interrupt, so the apply is abandoned once nothing is in flight but such deletes. State then still has them.
 */
export class DeleteWatch {
  abandoned: readonly Stuck[] = []
  /** The last delete or create that finished, for each instance. */
  readonly steps = new Map<Address, 'delete' | 'create'>()
  readonly control: Pick<ApplyControl, 'onStart' | 'abandon'>
  readonly #run: Run
  readonly #plan: PlanSnapshot
  readonly #abandon = new AbortController()
  readonly #inFlight = new Map<Address, { deletes: boolean; since: number }>()
  readonly #stuck = new Map<Address, Stuck[]>()
  #timer?: NodeJS.Timeout
  #looking?: Promise<void>
  #lookedAt = Number.NEGATIVE_INFINITY

  constructor(run: Run, plan: PlanSnapshot) {
    this.#run = run
    this.#plan = plan
    const onStart = (address: Address, action: string): void => {
      this.#inFlight.set(address, { deletes: action === 'delete', since: run.clock.now() })
      if (action === 'delete') this.#timer ??= setInterval(() => this.#tick(), POLL_MS)
    }
    this.control = { onStart, abandon: this.#abandon.signal }
  }

  hear(event: RunEvent): void {
    if (event.type !== 'progress' || event.state === 'running') return
    const { address, action, state } = event
    this.#inFlight.delete(address)
    if (state === 'done' && (action === 'delete' || action === 'create')) this.steps.set(address, action)
  }

  async end(): Promise<void> {
    clearInterval(this.#timer)
    await this.#looking
  }

  #deletesOlderThan(ms: number): Address[] {
    const now = this.#run.clock.now()
    return [...this.#inFlight]
      .filter(([, { deletes, since }]) => deletes && now - since >= ms)
      .map(([address]) => address)
  }

  #giveUpOn(addresses: readonly Address[]): void {
    if (addresses.length === 0 || addresses.length < this.#inFlight.size) return
    this.abandoned = addresses.flatMap((address) => this.#stuck.get(address) ?? [])
    this.#abandon.abort()
  }

  #tick(): void {
    const { host, clock, recorder } = this.#run
    if (host.signal.aborted) this.#giveUpOn(this.#deletesOlderThan(POLL_MS * 4).filter(isClusterObject))
    else if (clock.now() - this.#lookedAt >= LOOK_EVERY_MS)
      this.#looking ??= this.#look()
        // A look that fails must not end the process while the engine applies.
        .catch((error: unknown) => recorder.debug(`A slow delete could not be looked at: ${messageOf(error)}`))
        .finally(() => {
          this.#looking = undefined
        })
  }

  async #look(): Promise<void> {
    const { settings, recorder, clock } = this.#run
    const slow = this.#deletesOlderThan(Math.min(SLOW_DELETE_MS, settings.waitTimeoutMs))
    if (slow.length === 0) return
    this.#lookedAt = clock.now()
    const found = await stuckObjects(this.#run, this.#plan, slow)
    for (const address of slow) {
      const own = found.filter((each) => each.address === address)
      if (!this.#stuck.get(address)?.length) for (const each of own) recorder.note(`  ${describeStuck(each)}`)
      this.#stuck.set(address, own)
    }
    const contents = await contentsBefore(this.#run, this.#plan, [])
    const timeouts = (address: Address): unknown => valueAt(valuesBefore(contents, address), 'timeouts')
    // A limit that the user gave the resource is theirs to keep.
    const hasOwnLimit = (address: Address): boolean =>
      Boolean(valueAt(timeouts(address), 'delete') ?? valueAt(timeouts(address), 0, 'delete'))
    this.#giveUpOn(
      this.#deletesOlderThan(settings.waitTimeoutMs).filter(
        (address) => isClusterObject(address) && this.#stuck.get(address)?.length && !hasOwnLimit(address),
      ),
    )
  }
}
