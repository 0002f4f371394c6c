import { type BareSplit, bareSplits, cutNotice, mayHaveBareSplit, splitNotice } from '../../documents/bare-split.ts'
import { cutsIn } from '../../documents/cuts.ts'
import { findingsOf, hasFindings } from '../../documents/findings.ts'
import { countsOf, takeInventory, totalsOf } from '../../documents/inventory.ts'
import { readPathFiles } from '../../documents/path-files.ts'
import { splitTexts } from '../../documents/split-texts.ts'
import { type Address, covers, isData } from '../../model/address.ts'
import { unique, uniqueBy } from '../../model/collections.ts'
import type { Notice } from '../../model/failure.ts'
import { hasUnknown, type Instance, valueAt } from '../../model/instance.ts'
import { hasBody, isManifest, MENTIONS } from '../../model/resource-types.ts'
import { NO_CHARTS, ownedAfter } from '../../objects/owned.ts'
import type { Run } from '../../setup/run.ts'
import type { PlanSnapshot } from '../../terraform/engine.ts'
import { type PlanValues, upcomingInstances } from '../../terraform/plan-json.ts'
import type { Finding, PlanCheck } from './check.ts'

export const checksDocuments = ({ settings, root }: Run): boolean =>
  settings.documents !== 'off' && root.mentions(MENTIONS.yaml)

/** Every instance as the plan would leave it, with the data sources that the plan has read. */
export const instancesAfter = (values: PlanValues): Instance[] => [
  ...[...values.stored.values()].filter(({ address }) => isData(address) && !values.planned.has(address)),
  ...upcomingInstances(values),
]

/** The apply has nothing to add to a count: no manifest has an unknown part, and no data source is left to read. */
export const knowsEveryBody = ({ planned }: PlanValues): boolean =>
  [...planned.values()].every(
    ({ address, unknown }) =>
      !isData(address) &&
      !(
        isManifest(address) &&
        ['yaml_body', 'override_namespace', 'manifest'].some((name) => hasUnknown(valueAt(unknown, name)))
      ),
  )

async function splitsOf({ settings, root }: Run): Promise<BareSplit[]> {
  if (settings.documents === 'off' || !mayHaveBareSplit(root.sources())) return []
  return bareSplits((await root.configuration()).modules.values())
}

export async function warnOfBareSplits(run: Run): Promise<void> {
  for (const split of await splitsOf(run)) run.recorder.warn(splitNotice(split))
}

function dropped(errors: readonly Notice[]): Finding[] {
  if (errors.length === 0) return []
  const lines = [
    ...errors.map(({ message }) => message),
    'To go on as it is, list the address in allow-dropped-documents.',
  ]
  return [{ reason: 'documents-dropped', message: lines.join('\n'), location: errors[0]?.location }]
}

/** No manifest is what a bare split has left of a document. */
async function checkCuts(run: Run, plan: PlanSnapshot): Promise<Finding[]> {
  const { settings, root } = run
  const splits = await splitsOf(run)
  if (splits.length === 0) return []
  const [planValues, configuration] = await Promise.all([plan.values(), root.configuration()])
  const given = [
    ...instancesAfter(planValues).filter(({ address }) => isData(address)),
    ...Object.entries(planValues.variables).map(([name, value]) => ({ address: `var.${name}`, values: { value } })),
  ]
  const texts = await splitTexts([...configuration.modules.values()], given, settings.workingDirectory)
  const manifests = [...planValues.planned.keys()]
    .filter(isManifest)
    .flatMap((address) => ownedAfter({ planValues, charts: NO_CHARTS }, address))
    .map(({ address, body }) => ({ address, body: body() }))
  const cuts = uniqueBy(
    cutsIn(texts, unique(splits.map(({ separator }) => separator)), manifests),
    ({ address }) => address,
  )
  const stops = (address: Address): boolean =>
    settings.documents === 'error' && !settings.allowDroppedDocuments.some((scope) => covers(scope, address))
  const notices = (wanted: boolean): Notice[] =>
    cuts
      .filter(({ address }) => stops(address) === wanted)
      .map((cut) => cutNotice(cut, configuration.block(cut.address)?.location))
  return [...notices(false), ...dropped(notices(true))]
}

interface Counting {
  /** No resource is missing. Only then is a splitter's document with no resource really left out. */
  complete?: boolean
  /** The count is the run's last, and is said in the log. */
  final?: boolean
  /** The bodies whose objects the cluster does not have whole. */
  absent?: ReadonlySet<Address>
}

/** Counts what these instances declare and apply, and finds what is dropped. */
export async function countDocuments(
  run: Run,
  all: readonly Instance[],
  { complete, final, absent }: Counting = {},
): Promise<Finding[]> {
  const { settings, recorder, root } = run
  const instances = complete ? all : all.filter(({ address }) => hasBody(address))
  const inventory = takeInventory(instances, await readPathFiles(instances, settings.workingDirectory))
  recorder.documents = countsOf(inventory, absent)
  const mode = settings.documents === 'warn' ? 'warn' : 'error'
  const { errors = [], warnings = [] } = hasFindings(inventory)
    ? findingsOf(inventory, await root.configuration(), mode, settings.allowDroppedDocuments)
    : {}
  if (errors.length > 0) return [...warnings, ...dropped(errors)]
  const { declared, applied } = totalsOf(inventory, absent)
  if (final && declared > 0)
    recorder.note(`Documents: ${declared} declared, ${applied} ${settings.command === 'plan' ? 'to apply' : 'applied'}`)
  return warnings
}

/** No body that a plan knows holds a document that the provider would drop. */
const checkBodies: PlanCheck = async (run, { role, plan, changes }) => {
  const { settings } = run
  const hasNoBodies = role === 'part' || (role === 'phase' && !changes.some(({ address }) => hasBody(address)))
  if (hasNoBodies || settings.destroy || !checksDocuments(run)) return []
  const instances = instancesAfter(await plan.values())
  const isWhole = role !== 'phase' && plan.errors.length === 0
  const final = isWhole && (settings.command === 'plan' || changes.length === 0)
  const known = instances.every((instance) => !hasBody(instance.address) || 'yaml_body' in instance.values)
  const counted = run.recorder.documents
  const findings = await countDocuments(run, instances, {
    final,
    complete: final && known && settings.targets.length === 0,
  })
  // A phase has only some of the bodies that were counted before it.
  if (role === 'phase' && counted.length > run.recorder.documents.length) run.recorder.documents = counted
  return findings
}

export const checkDocuments: PlanCheck = async (run, candidate, state) => [
  ...(candidate.role === 'part' || run.settings.destroy ? [] : await checkCuts(run, candidate.plan)),
  ...(await checkBodies(run, candidate, state)),
]
