import { bareSplits, mayHaveBareSplit } from '../documents/bare-split.ts'
import type { Inventory } from '../documents/inventory.ts'
import { addressesOf, isData } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import { RunError } from '../model/failure.ts'
import type { Instance } from '../model/instance.ts'
import { hasBody } from '../model/object.ts'
import { type PlanValues, upcomingInstances } from '../terraform/plan-json.ts'
import type { Run } from './run.ts'

const KUBECTL_BLOCK = /kubectl_(manifest|file_documents|path_documents)/

const isChecked = ({ settings, root }: Run): boolean => settings.documents !== 'off' && root.mentions(KUBECTL_BLOCK)

/** Every instance as the plan would leave it, with the data sources that the plan has read. */
const instancesAfter = (details: PlanValues): Instance[] => [
  ...[...details.stored.values()].filter(({ address }) => isData(address) && !details.planned.has(address)),
  ...upcomingInstances(details),
]

/** Warns of what is lost, or ends the run on it. */
async function judge({ settings, root, recorder }: Run, inventory: Inventory): Promise<void> {
  const { findingsOf } = await import('../documents/index.ts')
  const mode = settings.documents === 'warn' ? 'warn' : 'error'
  const configuration = await root.configuration()
  const { errors, warnings } = findingsOf(inventory, configuration, mode, settings.allowDroppedDocuments)
  for (const warning of warnings) recorder.warn(warning)
  if (errors.length === 0) return
  const lines = [
    ...errors.map(({ message }) => message),
    'To go on as it is, list the address in allow-dropped-documents.',
  ]
  throw new RunError({ reason: 'documents-dropped', message: lines.join('\n'), location: errors[0]?.location })
}

/**
 * `complete` says that no resource is missing. Only then are the splitters counted, since only then is a document with
 * no resource really left out.
 */
async function check(run: Run, all: readonly Instance[], complete: boolean): Promise<Inventory> {
  const { countsOf, hasFindings, readPathFiles, takeInventory } = await import('../documents/index.ts')
  const instances = complete ? all : all.filter(({ address }) => hasBody(address))
  const inventory = takeInventory(instances, await readPathFiles(instances, run.settings.workingDirectory))
  run.recorder.documents = countsOf(inventory)
  if (hasFindings(inventory)) await judge(run, inventory)
  return inventory
}

async function sayTotals({ recorder, settings }: Run, inventory: Inventory): Promise<void> {
  const { declared, applied } = (await import('../documents/index.ts')).totalsOf(inventory)
  const verb = settings.command === 'plan' ? 'to apply' : 'applied'
  if (declared > 0) recorder.note(`Documents: ${declared} declared, ${applied} ${verb}`)
}

export async function warnOfBareSplits({ settings, root, recorder }: Run): Promise<void> {
  if (settings.documents === 'off' || !mayHaveBareSplit(root.sources())) return
  for (const notice of bareSplits((await root.configuration()).modules.values())) recorder.warn(notice)
}

/** Before an apply: counts the bodies that a plan knows. */
export async function checkPlannedDocuments(run: Run, details: () => Promise<PlanValues>): Promise<void> {
  if (isChecked(run)) await check(run, instancesAfter(await details()), false)
}

/** For a clean whole plan that no apply follows. */
export async function checkFinalDocuments(run: Run): Promise<void> {
  if (!isChecked(run)) return
  const instances = instancesAfter(await run.root.details())
  const known = instances.every(({ address, values }) => !hasBody(address) || 'yaml_body' in values)
  await sayTotals(run, await check(run, instances, known && run.settings.targets.length === 0))
}

/** After an early phase: counts what it applied, from state. State still holds the old bodies of the rest. */
export async function checkPhaseDocuments(run: Run, done: readonly Change[]): Promise<void> {
  const bodies = new Set(addressesOf(done).filter(hasBody))
  if (bodies.size === 0 || !isChecked(run)) return
  const instances = (await run.engine.state()).filter(({ address }) => bodies.has(address))
  await check(run, instances, false)
}

/** After the last apply: counts from state, where every body is known. */
export async function checkAppliedDocuments(run: Run): Promise<void> {
  if (!isChecked(run)) return
  const [state, { planned }] = await Promise.all([run.engine.state(), run.root.details()])
  const unbounded = run.settings.targets.length === 0
  const instances = state.filter(({ address }) => unbounded || planned.has(address))
  await sayTotals(run, await check(run, instances, unbounded))
}
