// An upgrade that was not rehearsed could delete any object of its release. Doubt about a loss stops a run.
import { metaOf } from '../../configuration/resources.ts'
import { type AtRisk, explainUnrehearsed } from '../../explain/loss.ts'
import { covers } from '../../model/address.ts'
import { type Change, destroys } from '../../model/change.ts'
import { isKept } from '../../model/chart.ts'
import { isRelease } from '../../model/resource-types.ts'
import { deletedBy, lookUpIn, type OwnedObject, ownedBefore } from '../../objects/owned.ts'
import { sourcesOfValues } from '../../phases/safety/blind-upgrades.ts'
import { PhaseConstraints } from '../../phases/safety/constraints.ts'
import { type Handover, handoversOf } from '../../phases/safety/loss.ts'
import { liveObjects, objectsOfCrds } from '../../preview/live-objects.ts'
import { contentsOf } from '../../preview/objects.ts'
import { serversOf } from '../../setup/clusters.ts'
import type { Run } from '../../setup/run.ts'
import { analysisWith } from '../analyze.ts'
import type { Finding, PlanCheck } from './check.ts'

/** At an upgrade, Helm reads `keep` from the live object. What the plan is asked to delete is not at risk. */
async function atRisk(
  run: Run,
  owned: readonly OwnedObject[],
  handovers: readonly Handover[],
  deleted: readonly OwnedObject[],
): Promise<AtRisk> {
  const crds = owned.filter(({ defines }) => defines)
  const found = await liveObjects(run, [...crds, ...handovers.map(({ object }) => object)])
  const isExposed = (object: OwnedObject): boolean => {
    const live = found.get(object)
    return live === undefined || (live !== null && !isKept(live))
  }
  const exposed = crds.filter(isExposed)
  const objectsOf = await objectsOfCrds(run, exposed)
  const going = lookUpIn(deleted)
  const isInUse = (crd: OwnedObject): boolean => objectsOf(crd)?.some((ref) => going({ ref }).length === 0) ?? true
  return {
    crds: exposed.filter(isInUse).map(({ ref }) => ref),
    handovers: handovers.filter(({ object }) => isExposed(object)),
  }
}

export const checkUnrehearsedUpgrades: PlanCheck = async (run, { role, plan, changes, unseen }, state) => {
  const { settings, root } = run
  const upgrades = changes.filter((each) => unseen.includes(each.address) && isRelease(each.address) && !destroys(each))
  if (role === 'part' || upgrades.length === 0) return []
  const [contents, resources] = await Promise.all([contentsOf(run, await plan.values(), changes), root.resources()])
  const known = { ...contents, resources, servers: await serversOf(run, resources) }
  const deleted = changes.flatMap((change) => (change.action === 'delete' ? deletedBy(contents, change) : []))

  /** Whether a later plan may know more of it, and will be judged before it is applied. */
  const isSeenLater = (upgrade: Change): boolean => {
    if (role === 'preview' || role === 'blocked')
      return !(contents.charts.planned.get(upgrade.address)?.lacksValues && metaOf(resources, upgrade.address).volatile)
    if (role === 'phase' || settings.command !== 'plan') return false
    const analysis = analysisWith(run, plan, state, known, [])
    return sourcesOfValues(analysis, new PhaseConstraints(analysis), [upgrade]).length > 0
  }
  const judge = async (upgrade: Change): Promise<Finding[]> => {
    const { address } = upgrade
    const risk = await atRisk(
      run,
      ownedBefore(contents, address),
      handoversOf(known, changes, upgrade, state.applied.keys()),
      deleted,
    )
    if (risk.crds.length + risk.handovers.length === 0) return []
    const { location } = metaOf(resources, address)
    const why = contents.charts.planned.get(address)?.unrehearsed
    const unchecked = `The run could not check that ${address} keeps ${risk.crds.length > 0 ? 'its CRDs' : 'the objects that others take over'}`
    if (isSeenLater(upgrade)) {
      const message = `${unchecked}: ${why ?? 'some of its values are not known yet'}. An apply checks that before the upgrade.`
      return settings.command === 'plan' ? [{ message, location }] : []
    }
    return settings.allowObjectLoss.some((scope) => covers(scope, address))
      ? [{ message: `${unchecked}. It is in allow-object-loss, so the run goes on.`, location }]
      : [{ reason: 'object-loss', message: explainUnrehearsed(address, risk, why), location }]
  }
  return (await Promise.all(upgrades.map(judge))).flat()
}
