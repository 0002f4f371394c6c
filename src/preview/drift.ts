// The engine sees no hand edit inside a release, and does not show the one in a manifest that is given as YAML.
import { explainDrift, explainEditedChart, type ObjectDrift } from '../explain/drift.ts'
import type { LiveObject } from '../kubernetes/objects.ts'
import { storedFields } from '../kubernetes/schemas.ts'
import { type Address, addressesOf } from '../model/address.ts'
import { groupBy } from '../model/collections.ts'
import { listAt, textAt, valueAt } from '../model/instance.ts'
import { isCrd, isFleeting } from '../model/object.ts'
import { hasBody, isRelease, MENTIONS } from '../model/resource-types.ts'
import { writes } from '../objects/changes.ts'
import { editsOf, isByHand } from '../objects/edits.ts'
import { type Contents, type OwnedObject, ownedBefore, valuesBefore } from '../objects/owned.ts'
import { askCluster } from '../setup/clusters.ts'
import type { Run } from '../setup/run.ts'
import type { PlanSnapshot } from '../terraform/engine.ts'
import { checkInstalledCrds } from './crds-folder.ts'
import { liveObjects } from './live-objects.ts'
import { editedFiles } from './local-chart.ts'
import { withScopes } from './objects.ts'

const couldNot = 'whether objects were changed by hand'

const managersOf = ({ body }: LiveObject): string[] =>
  listAt(valueAt(body, 'metadata', 'managedFields')).map((entry) => textAt(entry, 'manager') ?? '')

/** The declared fields that a person has changed or taken out. */
async function editedFields(
  run: Run,
  contents: Contents,
  object: OwnedObject,
  live: LiveObject,
): Promise<ObjectDrift['fields']> {
  const values = valuesBefore(contents, object.address)
  const own = values?.server_side_apply ? textAt(values, 'field_manager') : undefined
  const ignored = listAt(values?.ignore_fields).map((field) => `${field}.`)
  const edits = editsOf(object.body() ?? {}, live.body).filter(
    ({ path, value, managers }) =>
      managers.every((manager) => isByHand(manager) && manager !== own) &&
      (managers.length > 0 || value === undefined) &&
      !ignored.some((field) => `${path.join('.')}.`.startsWith(field)),
  )
  // Taking a field out leaves no manager behind, and looks like a field that the server never stored.
  const isStored = edits.some(({ value }) => value === undefined)
    ? await askCluster(run, object.address, couldNot, (client) => storedFields(client, live))
    : undefined
  return edits.filter(({ path, value }) => value !== undefined || isStored?.(path)).map(({ path }) => path)
}

async function driftAmong(run: Run, contents: Contents, objects: readonly OwnedObject[]): Promise<ObjectDrift[]> {
  const listed = await liveObjects(run, objects, { couldNot, whole: ({ ref }) => !isCrd(ref) })
  // CRDs may be megabytes long, so only those that a person has written to are compared.
  const crds = [...listed].flatMap(([crd, live]) =>
    isCrd(crd.ref) && live && managersOf(live).some(isByHand) ? [crd] : [],
  )
  const found = [
    ...[...listed].filter(([{ ref }, live]) => !isCrd(ref) || !live),
    ...(await liveObjects(run, crds, { couldNot, whole: () => true })),
  ]
  const drift = found.map(async ([object, live]): Promise<ObjectDrift[]> => {
    const { address, ref } = object
    if (!live) return [{ address, ref }]
    const fields = live.version === ref.version ? await editedFields(run, contents, object, live) : []
    return fields?.length ? [{ address, ref, fields }] : []
  })
  return (await Promise.all(drift)).flat()
}

/** Compares what releases and YAML manifests declare with the cluster, and local charts with what was installed. */
export async function noteHiddenDrift(
  run: Run,
  plan: PlanSnapshot,
  isBelieved: (address: Address) => boolean,
): Promise<void> {
  const { settings, root, recorder } = run
  // The provider of a YAML manifest has compared it, and plans an update if it differs.
  const bodies = addressesOf(
    plan.changes.filter(({ address, action }) => hasBody(address) && action !== 'create' && action !== 'delete'),
  )
  if (bodies.length === 0 && !root.mentions(MENTIONS.release)) return
  const planValues = await plan.values()
  const releases = addressesOf(
    [...planValues.planned.values()].filter(({ address, before, after }) => isRelease(address) && before && after),
  )
  const installed = await run.charts.installed(planValues, releases.filter(isBelieved))
  const changing = new Set(addressesOf(plan.changes.filter(writes)))

  for (const [address, release] of installed) {
    const files = changing.has(address)
      ? []
      : editedFiles(root.directory, valuesBefore({ planValues }, address), release)
    if (files.length > 0) recorder.warn({ message: explainEditedChart(address, files) })
    if (!changing.has(address)) await checkInstalledCrds(run, planValues, address, release)
  }
  if (!settings.refresh) return
  const addresses = [...installed.keys(), ...bodies.filter(isBelieved)]
  const contents = await withScopes(run, { planValues, charts: { planned: new Map(), installed } }, addresses)
  const objects = addresses.flatMap((address) => ownedBefore(contents, address)).filter(({ ref }) => !isFleeting(ref))
  const found = groupBy(await driftAmong(run, contents, objects), ({ address }) => address)
  recorder.drifted([...found.keys()].map((address) => ({ address, action: 'update' })))
  for (const [address, drift] of found) {
    const message = explainDrift(address, drift, changing.has(address))
    if (changing.has(address)) recorder.note(message)
    else recorder.warn({ message })
  }
}
