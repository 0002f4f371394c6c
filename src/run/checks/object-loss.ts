import { metaOf } from '../../configuration/resources.ts'
import {
  describeAbandoned,
  describeLoss,
  explainLosses,
  explainUnrehearsed,
  type Unrehearsed,
} from '../../explain/loss.ts'
import { discover } from '../../kubernetes/discovery.ts'
import { type LiveObject, listObjects } from '../../kubernetes/objects.ts'
import { type Address, addressesOf, covers } from '../../model/address.ts'
import { type Change, describeChange, destroys } from '../../model/change.ts'
import { isKept } from '../../model/chart.ts'
import { isRelease } from '../../model/resource-types.ts'
import type { OperatedKind } from '../../objects/operators.ts'
import { type Contents, deletedBy, lookUpIn, type OwnedObject, ownedBefore, rehearsed } from '../../objects/owned.ts'
import { sourcesOfValues } from '../../phases/safety/blind-upgrades.ts'
import { PhaseConstraints } from '../../phases/safety/constraints.ts'
import { isFatal, type Loss, lossesOf } from '../../phases/safety/loss.ts'
import { removedOperators } from '../../phases/safety/teardown.ts'
import type { RunState } from '../../phases/state.ts'
import { liveObjects } from '../../preview/live-objects.ts'
import { contentsOf, withEveryRelease } from '../../preview/objects.ts'
import { askCluster, serversOf } from '../../setup/clusters.ts'
import type { Run } from '../../setup/run.ts'
import { analysisWith } from '../analyze.ts'
import type { Finding, Inspected, PlanCheck } from './check.ts'

/** A destroy is asked to remove objects, whatever the configuration still declares. */
const isAllowed = ({ settings }: Run, address: Address): boolean =>
  settings.destroy || settings.allowObjectLoss.some((scope) => covers(scope, address))

/** The live objects of a kind, or undefined if the cluster cannot be asked. */
const objectsOfKind = (
  run: Run,
  address: Address,
  { group, plural }: OperatedKind,
): Promise<LiveObject[] | undefined> =>
  askCluster(run, address, 'which objects depend on a CRD or an operator that is removed', async (client) => {
    const resource = (await discover(client, [{ group, kind: '' }])).find((each) => each.plural === plural)
    return resource ? listObjects(client, resource) : []
  })

async function objectsOfCrds(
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

/** An upgrade that was not rehearsed could delete any CRD of its release, unless the live CRD tells Helm to keep it. */
async function crdsAtRisk(run: Run, contents: Contents, change: Change): Promise<Unrehearsed[]> {
  const { address } = change
  const crds = ownedBefore(contents, address).filter(({ defines }) => defines)
  const live = await liveObjects(run, crds)
  const exposed = crds.filter((crd) => live.get(crd) !== null && !isKept(live.get(crd) ?? { annotations: {} }))
  const objectsOf = await objectsOfCrds(run, exposed)
  const used = exposed.filter((crd) => objectsOf(crd)?.length !== 0)
  const why = contents.charts.planned.get(address)?.unrehearsed
  return used.length > 0 ? [{ change, crds: used.map(({ ref }) => ref), why }] : []
}

/** Whether a later plan may know more of this upgrade, and will be judged before it is applied. */
async function isSeenLater(
  run: Run,
  candidate: Inspected,
  contents: Contents,
  change: Change,
  state: RunState,
): Promise<boolean> {
  const { role, plan, changes } = candidate
  const resources = await run.root.resources()
  if (role === 'phase') return !addressesOf(changes).includes(change.address)
  if (role !== 'whole')
    return !(contents.charts.planned.get(change.address)?.lacksValues && metaOf(resources, change.address).volatile)
  if (run.settings.command !== 'plan') return false
  const analysis = analysisWith(run, plan, state, { ...contents, resources, servers: new Map() }, [])
  return sourcesOfValues(analysis, new PhaseConstraints(analysis), [change]).length > 0
}

async function findUnrehearsed(
  run: Run,
  candidate: Inspected,
  contents: Contents,
  changes: readonly Change[],
  state: RunState,
): Promise<Finding[]> {
  const upgrades = changes.filter(
    (change) =>
      ['create', 'update'].includes(change.action) && isRelease(change.address) && !rehearsed(contents, change.address),
  )
  const risks = (await Promise.all(upgrades.map((change) => crdsAtRisk(run, contents, change)))).flat()
  const findings = risks.map(async (risk): Promise<Finding[]> => {
    const { address } = risk.change
    const { location } = metaOf(await run.root.resources(), address)
    const unchecked = `The run could not check that ${address} keeps its CRDs`
    if (await isSeenLater(run, candidate, contents, risk.change, state))
      return run.settings.command === 'plan'
        ? [
            {
              message: `${unchecked}: ${risk.why ?? 'some of its values are not known yet'}. An apply checks that before the upgrade.`,
              location,
            },
          ]
        : []
    if (isAllowed(run, address))
      return [{ message: `${unchecked}. It is in allow-object-loss, so the run goes on.`, location }]
    return [{ reason: 'object-loss', message: explainUnrehearsed(risk), location }]
  })
  return (await Promise.all(findings)).flat()
}

/** No object that stays declared is destroyed. */
export const checkObjectLoss: PlanCheck = async (run, candidate, state) => {
  const { role, plan, analysis, objects, unseen } = candidate
  // A complete preview has judged the deletes, and knew more than a plan of a part does. An upgrade may have more values now.
  const previewed = role === 'phase' || role === 'blocked' ? state.preview?.changes : []
  const judged = new Set(previewed?.filter(destroys).map(describeChange))
  const isNew = (change: Change): boolean => !judged.has(describeChange(change))
  const risky = new Set([...addressesOf(objects.filter(({ action }) => action === 'delete')), ...unseen])
  // The record of a release goes with it, even if it holds no object.
  const mayDelete = (change: Change): boolean =>
    risky.has(change.address) || (destroys(change) && isRelease(change.address))
  const deleting = candidate.changes.filter((change) => isNew(change) && mayDelete(change))
  if (role === 'part' || deleting.length === 0) return []

  const changes = role === 'phase' ? analysis.changes : candidate.changes
  const changing = await contentsOf(run, role === 'phase' ? analysis.planValues : await plan.values(), changes)
  const unrehearsed = await findUnrehearsed(run, candidate, changing, changes, state)
  if (!changes.some((change) => destroys(change) || deletedBy(changing, change).length > 0)) return unrehearsed
  const contents = await withEveryRelease(run, changing)
  return [
    ...(await findAbandoned(run, contents, changes)),
    ...(await findLosses(run, contents, changes, isNew)),
    ...unrehearsed,
  ]
}
