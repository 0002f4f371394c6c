// "Applied" is what the cluster says.
import type { LiveObject } from '../kubernetes/objects.ts'
import { type Address, addressesOf, covers } from '../model/address.ts'
import { lazy } from '../model/collections.ts'
import { RunError } from '../model/failure.ts'
import type { Instance, StoredInstance } from '../model/instance.ts'
import { describeObject, isBuiltIn, isCrd, isFleeting } from '../model/object.ts'
import { hasBody, isManifest, isRelease, writerOf } from '../model/resource-types.ts'
import { indented, inline } from '../model/text.ts'
import { changesObjects, writes } from '../objects/changes.ts'
import { prunedFields } from '../objects/edits.ts'
import { deletedBy, NO_CHARTS, type OwnedObject, ownedAfter, ownedBefore } from '../objects/owned.ts'
import { takesAlong } from '../phases/safety/loss.ts'
import { liveObjects } from '../preview/live-objects.ts'
import { contentsOf, readObjectChanges, withScopes } from '../preview/objects.ts'
import { waitUntil } from '../setup/clock.ts'
import type { Run } from '../setup/run.ts'
import type { PlanSnapshot } from '../terraform/engine.ts'
import { NO_VALUES } from '../terraform/plan-json.ts'
import { checksDocuments, countDocuments, instancesAfter, knowsEveryBody } from './checks/documents.ts'
import { enforce } from './checks/index.ts'

/** How long a missing object is looked for. A list may come from a server that lags. */
const PATIENCE_MS = 4000

const couldNot = 'that the applied objects are in the cluster'

type Found = ReadonlyMap<OwnedObject, LiveObject | null>

/** The objects that a plan wrote. If it changed a CRD or a release, or deleted anything, others may have gone too. */
async function expectedOf(
  run: Run,
  plan: PlanSnapshot,
  stored: () => Promise<StoredInstance[]>,
): Promise<OwnedObject[]> {
  const changes = plan.changes.filter(changesObjects)
  if (changes.length === 0) return []
  const [values, { objects, unseen }] = await Promise.all([plan.values(), readObjectChanges(run, plan, changes)])
  const written = new Set(addressesOf(changes.filter(writes)))
  const reachesOthers =
    changes.some(({ address, action }) => action !== 'create' && isRelease(address)) ||
    objects.some(({ action, ref }) => action === 'delete' || (action === 'update' && isCrd(ref)))
  // What a release lacked before the apply is drift, and no later plan brings it back.
  const wasWhole = (address: Address): boolean =>
    !isRelease(address) || (run.settings.refresh && !run.recorder.hasDrifted(address))
  const addresses = addressesOf([...values.planned.values()].filter(({ after }) => after)).filter((address) =>
    written.has(address) && writerOf(address) !== 'typed'
      ? true
      : reachesOthers && writerOf(address) && wasWhole(address),
  )
  if (!addresses.some((address) => isManifest(address) || isRelease(address))) return []

  // Until the apply, a name may not have been known. What a release holds is in the record that it has just stored.
  const isForeseen =
    unseen.length === 0 &&
    objects.every(({ exact, writer }) => exact || (writer === 'typed' && !reachesOthers)) &&
    ![...written].some(isRelease)
  const planValues = isForeseen
    ? values
    : { ...NO_VALUES, stored: new Map((await stored()).map((each) => [each.address, each])) }
  const installed = await run.charts.installed(planValues, addresses.filter(isRelease))
  const contents = await withScopes(run, { planValues, charts: { ...NO_CHARTS, installed } }, addresses)
  return addresses.flatMap((address) => ownedAfter(contents, address)).filter(({ ref }) => !isFleeting(ref))
}

/** The addresses whose provider does not notice a field that the server drops, and that no dry run has judged. */
async function mayBePruned(run: Run, plan: PlanSnapshot): Promise<Set<Address>> {
  const { objects } = await readObjectChanges(run, plan, plan.changes)
  const judged = new Set(addressesOf(objects.filter(({ verdict }) => verdict)))
  return new Set(addressesOf(plan.changes.filter(writes)).filter((address) => hasBody(address) && !judged.has(address)))
}

const missingIn = (found: Found): OwnedObject[] =>
  [...found].filter(([, live]) => !live || live.deleting).map(([each]) => each)

async function stillMissing(run: Run, found: Found, deadline: number): Promise<OwnedObject[]> {
  const missing = missingIn(found)
  if (missing.length === 0) return []
  const look = async (): Promise<OwnedObject[]> => missingIn(await liveObjects(run, missing, { couldNot }))
  return waitUntil(run.clock, deadline, look, ({ length }) => length === 0)
}

/** Warns of the fields that the server dropped, and gives the addresses that lost some. */
function warnOfPruned({ recorder }: Run, found: readonly [OwnedObject, LiveObject | null][]): Address[] {
  return found.flatMap(([{ address, ref, body }, live]) => {
    const fields = live && live.version === ref.version ? prunedFields(body() ?? {}, live.body) : []
    if (fields.length === 0) return []
    recorder.warn({
      message: `${address}: the API server dropped ${inline(fields)} from ${describeObject(ref)}. Its CRD has no such field: check the spelling, and the version of the CRD.`,
    })
    return [address]
  })
}

/** `allow-object-loss` excuses the objects of the addresses that it names, and those that their deletes take along. */
async function excusedAmong(run: Run, plan: PlanSnapshot, missing: readonly OwnedObject[]): Promise<OwnedObject[]> {
  const isAllowed = ({ address }: { address: Address }): boolean =>
    run.settings.allowObjectLoss.some((scope) => covers(scope, address))
  const allowed = plan.changes.filter(isAllowed)
  const contents = await contentsOf(run, await plan.values(), allowed)
  const { unseen } = await readObjectChanges(run, plan, plan.changes)
  const deleted = allowed.flatMap((change) =>
    unseen.includes(change.address) ? ownedBefore(contents, change.address) : deletedBy(contents, change),
  )
  return missing.filter((object) => isAllowed(object) || deleted.some((each) => takesAlong(each, object.ref)))
}

function explainMissing(missing: readonly OwnedObject[]): string {
  const lines = indented(
    missing.map(({ address, ref }) => `${address}: ${describeObject(ref)}`),
    20,
  )
  const cure = missing.some(({ address }) => isRelease(address))
    ? 'The next apply creates those of manifests again. A release gets its own back at its next upgrade.'
    : 'The next apply creates them again.'
  return `The engine reported success, but the cluster does not have these objects:\n${lines}\nSomething deleted them: another address with the same object, a release, the removal of a CRD or a namespace, or a controller. ${cure}`
}

/** After an apply, sees that its objects are in the cluster, and counts their documents now that every body is known. */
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
  const unjudged = await mayBePruned(run, plan)
  const whole = ({ address, ref }: Pick<OwnedObject, 'address' | 'ref'>): boolean =>
    unjudged.has(address) && !isBuiltIn(ref)
  const [found, instances] = await Promise.all([
    expectedOf(run, plan, stored).then((expected) => liveObjects(run, expected, { couldNot, whole })),
    counts ? settled() : [],
  ])
  const missing = await stillMissing(run, found, clock.now() + PATIENCE_MS)
  const pruned = warnOfPruned(
    run,
    [...found].filter(([object]) => whole(object)),
  )

  if (counts) {
    const { planned } = await plan.values()
    const complete = final && settings.targets.length === 0
    // After an early phase, state still holds the old bodies of the rest.
    const counted = instances.filter(({ address }) => complete || (final ? planned.has(address) : bodies.has(address)))
    const absent = new Set([...addressesOf(missing), ...pruned])
    enforce(recorder, await countDocuments(run, counted, { complete, final, absent }))
  }
  if (missing.length === 0) return
  // With the kubeconfig option, it may be another cluster that was asked.
  const excused = settings.kubeconfig ? missing : await excusedAmong(run, plan, missing)
  if (excused.length > 0) recorder.warn({ message: explainMissing(excused) })
  const lost = missing.filter((object) => !excused.includes(object))
  if (lost.length > 0) throw new RunError({ reason: 'object-loss', message: explainMissing(lost) })
}
