import { metaOf } from '../../configuration/resources.ts'
import { describeLoss, explainLosses } from '../../explain/loss.ts'
import { discover } from '../../kubernetes/discovery.ts'
import { getObject, type LiveObject, listObjects, resourceFor } from '../../kubernetes/objects.ts'
import { addressesOf, covers, typeOf } from '../../model/address.ts'
import { type Change, describeChange, destroys } from '../../model/change.ts'
import { isKept } from '../../model/chart.ts'
import { isRelease, objectKey } from '../../model/object.ts'
import type { Contents } from '../../phases/analysis.ts'
import { blindUpgrades } from '../../phases/safety/blind-upgrades.ts'
import {
  chartsThatMatter,
  type Departure,
  departures,
  isFatal,
  type Loss,
  lossesAmong,
} from '../../phases/safety/loss.ts'
import { askCluster, serversOf } from '../../setup/clusters.ts'
import type { Run } from '../../setup/run.ts'
import type { PlanValues } from '../../terraform/plan-json.ts'
import type { Finding, PlanCheck } from './check.ts'

const mayDelete = (change: Change): boolean =>
  /^(kubernetes_|kubectl_manifest$|helm_release$)/.test(typeOf(change.address)) &&
  (destroys(change) || (change.action === 'update' && isRelease(change.address)))

async function contentsOf({ charts }: Run, planValues: PlanValues, changes: readonly Change[]): Promise<Contents> {
  const installed = await charts.installed(planValues, addressesOf(changes.filter(mayDelete)).filter(isRelease))
  const matter = chartsThatMatter({ planValues, charts: { planned: new Map(), installed } }, changes)
  return { planValues, charts: { planned: await charts.planned(planValues, addressesOf(matter)), installed } }
}

/** At an upgrade, Helm goes by the annotation that the object has in the cluster. */
async function isKeptLive(run: Run, { change, holding }: Departure): Promise<boolean> {
  if (change.action !== 'update') return false
  const object = { ...holding.object, namespace: holding.object.namespace ?? holding.defaultNamespace }
  const live = await askCluster(run, change.address, undefined, async (client) => {
    const resource = resourceFor(object, await discover(client, [object]))
    return resource && getObject(client, resource, object)
  })
  return live !== undefined && isKept(live)
}

/** For each CRD that goes, the objects of its kind. */
async function objectsOfCrds(run: Run, leaving: readonly Departure[]): Promise<Map<string, LiveObject[]>> {
  const entries = await Promise.all(
    leaving.map(async ({ holding: { address, object, declares } }): Promise<[string, LiveObject[]][]> => {
      const objects =
        declares &&
        (await askCluster(run, address, 'which objects go with a CRD that is deleted', async (client) => {
          const resource = (await discover(client, [declares])).find(({ plural }) => plural === declares.plural)
          return resource ? listObjects(client, resource) : []
        }))
      return objects ? [[objectKey(object), objects]] : []
    }),
  )
  return new Map(entries.flat())
}

const uncheckable = ({ address }: Change): Finding => ({
  message: `The run could not check that ${address} keeps its CRDs: some of its values are not known yet.`,
})

/** No object that stays declared is destroyed. */
export const checkObjectLoss: PlanCheck = async (run, { role, plan, changes, analysis }, state) => {
  const { settings, root, engine } = run
  // A complete preview has judged the deletes, and knew more than a plan of a part does. An upgrade may have more values now.
  const previewed = role === 'phase' || role === 'blocked' ? state.preview?.changes : []
  const judged = new Set(previewed?.filter(destroys).map(describeChange))
  if (role === 'part' || !changes.some((change) => mayDelete(change) && !judged.has(describeChange(change)))) return []
  const all = role === 'phase' ? analysis.changes : changes
  const contents = await contentsOf(run, role === 'phase' ? analysis.planValues : await plan.values(), all)
  // An apply may yet make the values known first.
  const isLastLook = settings.command === 'plan' || role === 'phase' || role === 'whole'
  const blind = isLastLook ? blindUpgrades(contents, changes).map(uncheckable) : []
  const found = departures(contents, all).filter(({ change }) => !judged.has(describeChange(change)))
  const kept = await Promise.all(found.map((each) => isKeptLive(run, each)))
  const leaving = found.filter((_, index) => !kept[index])
  if (leaving.length === 0) return blind

  const [resources, live] = await Promise.all([root.resources(), objectsOfCrds(run, leaving)])
  const losses = lossesAmong({ ...contents, resources, servers: await serversOf(run, resources) }, all, leaving, live)
  const locationOf = ({ change }: Loss): Finding['location'] => metaOf(resources, change.address).location
  // A destroy is asked to remove objects, whatever the configuration still declares.
  const stops = (loss: Loss): boolean =>
    isFatal(loss) && !settings.destroy && !settings.allowObjectLoss.some((scope) => covers(scope, loss.change.address))
  const allowed = losses.filter((loss) => !stops(loss))
  const warnings = [...blind, ...allowed.map((loss) => ({ message: describeLoss(loss), location: locationOf(loss) }))]
  const fatal = losses.filter(stops)
  if (fatal.length === 0) return warnings
  const context = { binary: engine.identity.name, stored: new Set(contents.planValues.stored.keys()) }
  return [
    ...warnings,
    { reason: 'object-loss', message: explainLosses(fatal, context), location: fatal.map(locationOf).find(Boolean) },
  ]
}
