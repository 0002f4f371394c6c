import { metaOf } from '../../configuration/resources.ts'
import { CRDS } from '../../kubernetes/discovery.ts'
import { listObjects } from '../../kubernetes/objects.ts'
import { covers } from '../../model/address.ts'
import { unique } from '../../model/collections.ts'
import { textAt } from '../../model/instance.ts'
import { describeObject, isCrd } from '../../model/object.ts'
import type { KubernetesObject, ObjectChange } from '../../model/object-change.ts'
import { indented, inline, plural } from '../../model/text.ts'
import { lookUpIn } from '../../objects/owned.ts'
import { fieldName } from '../../objects/schema.ts'
import { lostFields, prunersOf, versionToRead } from '../../phases/safety/schema-loss.ts'
import { type Outstanding, outstandingAt } from '../../preview/verdict/outstanding.ts'
import { isReconfigured } from '../../preview/verdict/verdict.ts'
import { askCluster } from '../../setup/clusters.ts'
import type { Run } from '../../setup/run.ts'
import type { Finding, PlanCheck } from './check.ts'

/** One line for each live object that would lose fields to a CRD's new schema. */
async function lossesTo(run: Run, crd: ObjectChange, outstanding: Outstanding): Promise<string[]> {
  if (await isReconfigured(run, crd.address, outstanding)) return []
  const changesOf = lookUpIn(outstanding.pending.flatMap(({ objects }) => objects))
  // A create may meet a CRD that is there already, so only the loss of a live one is worth a warning.
  const couldNot = crd.action === 'update' ? "that a CRD's new schema keeps the fields of its objects" : undefined
  const lines = await askCluster(run, crd.address, couldNot, async (client) => {
    const live = await client.get(`${CRDS}/${encodeURIComponent(crd.ref.name)}`)
    const version = versionToRead(live)
    const pruners = version ? prunersOf(live, crd.after, version) : []
    if (!version || pruners.length === 0) return []
    const [plural = '', ...group] = crd.ref.name.split('.')
    const kind = textAt(live, 'spec', 'names', 'kind') ?? ''
    const resource = { group: group.join('.'), version, kind, plural, namespaced: false }
    return (await listObjects(client, resource, { whole: true })).flatMap((object) => {
      const fields = lostFields(
        object.body as KubernetesObject,
        { live, version, pruners },
        changesOf({ ref: object })[0],
      )
      return fields.length > 0 && !object.deleting
        ? [`${describeObject(object)}: ${inline(unique(fields.map(fieldName)))}`]
        : []
    })
  })
  return lines ?? []
}

/** No CRD's new schema drops a field that a live object sets. A rule that is only tighter loses nothing. */
export const checkSchemaLoss: PlanCheck = async (run, candidate, state) => {
  const all = candidate.objects.filter(({ ref }) => isCrd(ref))
  // A CRD that is deleted takes its objects along, which is a loss of another kind.
  const deleted = new Set(all.filter(({ action }) => action === 'delete').map(({ ref }) => ref.name))
  const crds = all.filter(({ ref }) => !deleted.has(ref.name))
  if (crds.length === 0) return []
  const outstanding = await outstandingAt(run, candidate, state)
  const found = await Promise.all(crds.map(async (crd) => ({ crd, lines: await lossesTo(run, crd, outstanding) })))
  const losses = found.filter(({ lines }) => lines.length > 0)
  if (losses.length === 0) return []

  const resources = await run.root.resources()
  const findings = losses.map(({ crd: { address, ref }, lines }) => ({
    address,
    location: metaOf(resources, address).location,
    message: `${address} gives the CRD ${ref.name} a schema that lacks fields which ${plural(lines.length, 'object')} in the cluster set${lines.length === 1 ? 's' : ''}. The API server would drop them:\n${indented(lines, 20)}`,
  }))
  const fatal = findings.filter(({ address }) => !run.settings.allowObjectLoss.some((scope) => covers(scope, address)))
  const warnings = findings
    .filter((each) => !fatal.includes(each))
    .map(({ message, location }): Finding => ({ message, location }))
  if (fatal.length === 0) return warnings
  const message = [
    ...fatal.map((each) => each.message),
    'Keep the fields in the CRD, or move their values to other fields and remove them from the objects first.',
    `If the loss is meant, list in allow-object-loss: ${inline(unique(fatal.map(({ address }) => address)), 10)}`,
  ].join('\n')
  return [...warnings, { reason: 'object-loss', message, location: fatal[0]?.location }]
}
