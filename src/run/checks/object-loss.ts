import { metaOf } from '../../configuration/resources.ts'
import { describeAbandoned, describeLoss, explainLosses } from '../../explain/loss.ts'
import { type Address, addressesOf, covers } from '../../model/address.ts'
import { type Change, describeChange, destroys } from '../../model/change.ts'
import { isRelease } from '../../model/resource-types.ts'
import { type Contents, deletedBy, lookUpIn } from '../../objects/owned.ts'
import { isFatal, type Loss, lossesOf } from '../../phases/safety/loss.ts'
import { removedOperators } from '../../phases/safety/teardown.ts'
import { objectsOfCrds, objectsOfKind } from '../../preview/live-objects.ts'
import { contentsOf, withEveryRelease } from '../../preview/objects.ts'
import { serversOf } from '../../setup/clusters.ts'
import type { Run } from '../../setup/run.ts'
import type { Finding, PlanCheck } from './check.ts'

/** A destroy is asked to remove objects, whatever the configuration still declares. */
const isAllowed = ({ settings }: Run, address: Address): boolean =>
  settings.destroy || settings.allowObjectLoss.some((scope) => covers(scope, address))

async function findLosses(
  run: Run,
  contents: Contents,
  changes: readonly Change[],
  isNew: (change: Change) => boolean,
): Promise<Finding[]> {
  const deleted = changes.flatMap((change) => deletedBy(contents, change))
  const [resources, objectsOf] = await Promise.all([run.root.resources(), objectsOfCrds(run, deleted)])
  const known = { ...contents, resources, servers: await serversOf(run, resources) }
  const losses = lossesOf(known, changes, objectsOf).filter(({ change }) => isNew(change))
  const locationOf = ({ change }: Loss): Finding['location'] => metaOf(resources, change.address).location
  const fatal = losses.filter((loss) => isFatal(loss) && !isAllowed(run, loss.change.address))
  const warnings = losses
    .filter((loss) => !fatal.includes(loss))
    .map((loss) => ({ message: describeLoss(loss), location: locationOf(loss) }))
  if (fatal.length === 0) return warnings
  const context = { binary: run.engine.identity.name, stored: new Set(contents.planValues.stored.keys()) }
  return [
    ...warnings,
    { reason: 'object-loss', message: explainLosses(fatal, context), location: fatal.map(locationOf).find(Boolean) },
  ]
}

/** The objects that stay in the cluster when their operator goes. What has an owner follows that owner. */
async function findAbandoned(run: Run, contents: Contents, changes: readonly Change[]): Promise<Finding[]> {
  const going = lookUpIn(changes.flatMap((change) => deletedBy(contents, change)))
  const findings = await Promise.all(
    removedOperators(contents, changes).map(async ({ address, kinds }) => {
      const live = await Promise.all(kinds.map((kind) => objectsOfKind(run, address, kind)))
      const left = live
        .flatMap((objects) => objects ?? [])
        .filter((ref) => !ref.hasOwner && going({ ref }).length === 0)
      return left.length > 0 ? [{ message: describeAbandoned(address, left) }] : []
    }),
  )
  return findings.flat()
}

/** No object that stays declared is destroyed. */
export const checkObjectLoss: PlanCheck = async (run, candidate, state) => {
  const { role, plan, analysis, objects } = candidate
  // A complete preview has judged the deletes, and knew more than a plan of a part does. An upgrade may have more values now.
  const previewed = role === 'phase' || role === 'blocked' ? state.preview?.changes : []
  const judged = new Set(previewed?.filter(destroys).map(describeChange))
  const isNew = (change: Change): boolean => !judged.has(describeChange(change))
  const deleting = new Set(addressesOf(objects.filter(({ action }) => action === 'delete')))
  // The record of a release goes with it, even if it holds no object.
  const deletes = (change: Change): boolean =>
    deleting.has(change.address) || (destroys(change) && isRelease(change.address))
  if (role === 'part' || !candidate.changes.some((change) => isNew(change) && deletes(change))) return []

  const changes = role === 'phase' ? analysis.changes : candidate.changes
  const changing = await contentsOf(run, role === 'phase' ? analysis.planValues : await plan.values(), changes)
  const contents = await withEveryRelease(run, changing)
  return [...(await findAbandoned(run, contents, changes)), ...(await findLosses(run, contents, changes, isNew))]
}
