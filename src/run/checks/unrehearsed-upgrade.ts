// An upgrade that was not rehearsed could delete any CRD of its release. Doubt about a loss stops a run.
import { metaOf } from '../../configuration/resources.ts'
import { explainUnrehearsed } from '../../explain/loss.ts'
import { covers } from '../../model/address.ts'
import { type Change, destroys } from '../../model/change.ts'
import { isKept } from '../../model/chart.ts'
import type { ObjectRef } from '../../model/object.ts'
import { isRelease } from '../../model/resource-types.ts'
import { type Contents, ownedBefore } from '../../objects/owned.ts'
import { sourcesOfValues } from '../../phases/safety/blind-upgrades.ts'
import { PhaseConstraints } from '../../phases/safety/constraints.ts'
import { liveObjects, objectsOfCrds } from '../../preview/live-objects.ts'
import { contentsOf } from '../../preview/objects.ts'
import type { Run } from '../../setup/run.ts'
import { analysisWith } from '../analyze.ts'
import type { Finding, PlanCheck } from './check.ts'

/** The CRDs that have objects, or may have. At an upgrade, Helm reads `keep` from the live CRD. */
async function crdsAtRisk(run: Run, contents: Contents, { address }: Change): Promise<ObjectRef[]> {
  const crds = ownedBefore(contents, address).filter(({ defines }) => defines)
  const found = await liveObjects(run, crds)
  const exposed = crds.filter((crd) => {
    const live = found.get(crd)
    return live === undefined || (live !== null && !isKept(live))
  })
  const objectsOf = await objectsOfCrds(run, exposed)
  return exposed.filter((crd) => objectsOf(crd)?.length !== 0).map(({ ref }) => ref)
}

export const checkUnrehearsedUpgrades: PlanCheck = async (run, { role, plan, changes, unseen }, state) => {
  const { settings, root } = run
  const upgrades = changes.filter((each) => unseen.includes(each.address) && isRelease(each.address) && !destroys(each))
  if (role === 'part' || upgrades.length === 0) return []
  const contents = await contentsOf(run, await plan.values(), changes)

  /** Whether a later plan may know more of it, and will be judged before it is applied. */
  const isSeenLater = async (upgrade: Change): Promise<boolean> => {
    const resources = await root.resources()
    if (role === 'preview' || role === 'blocked')
      return !(contents.charts.planned.get(upgrade.address)?.lacksValues && metaOf(resources, upgrade.address).volatile)
    if (role === 'phase' || settings.command !== 'plan') return false
    const analysis = analysisWith(run, plan, state, { ...contents, resources, servers: new Map() }, [])
    return sourcesOfValues(analysis, new PhaseConstraints(analysis), [upgrade]).length > 0
  }
  const judge = async (upgrade: Change): Promise<Finding[]> => {
    const { address } = upgrade
    const crds = await crdsAtRisk(run, contents, upgrade)
    if (crds.length === 0) return []
    const { location } = metaOf(await root.resources(), address)
    const why = contents.charts.planned.get(address)?.unrehearsed
    const unchecked = `The run could not check that ${address} keeps its CRDs`
    if (await isSeenLater(upgrade)) {
      const message = `${unchecked}: ${why ?? 'some of its values are not known yet'}. An apply checks that before the upgrade.`
      return settings.command === 'plan' ? [{ message, location }] : []
    }
    return settings.allowObjectLoss.some((scope) => covers(scope, address))
      ? [{ message: `${unchecked}. It is in allow-object-loss, so the run goes on.`, location }]
      : [{ reason: 'object-loss', message: explainUnrehearsed(address, crds, why), location }]
  }
  return (await Promise.all(upgrades.map(judge))).flat()
}
