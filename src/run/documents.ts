import { bareSplits, mayHaveBareSplit } from '../documents/bare-split.ts'
import type { Inventory } from '../documents/inventory.ts'
import { isData } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import { RunError } from '../model/failure.ts'
import type { Instance } from '../model/instance.ts'
import type { PlanDetails } from '../terraform/plan-json.ts'
import type { Run } from './run.ts'

const KUBECTL_BLOCK = /kubectl_(manifest|file_documents|path_documents)/

const isChecked = ({ settings, project }: Run): boolean =>
  settings.documents !== 'off' && project.mentions(KUBECTL_BLOCK)

/** Every instance as the plan would leave it, with the data sources that the plan has read. */
const instancesAfter = ({ planned, stored }: PlanDetails): Instance[] => [
  ...[...stored.values()].filter(({ address }) => isData(address) && !planned.has(address)),
  ...[...planned.values()].flatMap(({ address, after }) => (after ? [{ address, values: after }] : [])),
]

/** `complete` says that no resource is missing, so that a split document with none is really left out. */
async function check(run: Run, instances: readonly Instance[], complete: boolean): Promise<Inventory> {
  const { settings, project, journal } = run
  const { countsOf, findingsOf, hasFindings, readPathFiles, takeInventory } = await import('../documents/index.ts')
  const taken = takeInventory(instances, await readPathFiles(instances, settings.workingDirectory))
  const inventory = complete ? taken : { ...taken, sources: [] }
  journal.documents = countsOf(inventory)
  if (!hasFindings(inventory)) return inventory

  const mode = settings.documents === 'warn' ? 'warn' : 'error'
  const { errors, warnings } = findingsOf(
    inventory,
    await project.configuration(),
    mode,
    settings.allowDroppedDocuments,
  )
  for (const warning of warnings) journal.warn(warning)
  if (errors.length === 0) return inventory
  const lines = [
    ...errors.map(({ message }) => message),
    'To go on as it is, list the address in allow-dropped-documents.',
  ]
  throw new RunError({ reason: 'documents-dropped', message: lines.join('\n'), location: errors[0]?.location })
}

async function sayTotals({ journal }: Run, inventory: Inventory): Promise<void> {
  const { declared, applied } = (await import('../documents/index.ts')).totalsOf(inventory)
  if (declared > 0)
    journal.note(
      `Documents: ${declared} declared, ${applied} ${journal.settings?.command === 'plan' ? 'to apply' : 'applied'}`,
    )
}

export async function warnOfBareSplits({ settings, project, journal }: Run): Promise<void> {
  if (settings.documents === 'off' || !mayHaveBareSplit(project.sources())) return
  for (const notice of bareSplits((await project.configuration()).modules.values())) journal.warn(notice)
}

/** Before an apply: counts the bodies that a plan knows. `last` says that no apply follows, so the count is final. */
export async function checkPlannedDocuments(
  run: Run,
  details: () => Promise<PlanDetails>,
  last?: 'whole' | 'blocked',
): Promise<void> {
  if (!isChecked(run)) return
  const instances = instancesAfter(await details())
  const known = instances.every(
    ({ address, values }) => !/\bkubectl_manifest\./.test(address) || isData(address) || 'yaml_body' in values,
  )
  const inventory = await check(run, instances, last === 'whole' && known)
  if (last) await sayTotals(run, inventory)
}

/**
 * After an apply: counts from state, where every body is known. An early phase answers only for what it applied, since
 * state still holds the old bodies of the rest.
 */
export async function checkAppliedDocuments(run: Run, early: readonly Change[] | undefined): Promise<void> {
  if (!isChecked(run)) return
  const [state, details] = await Promise.all([run.engine.state(), run.project.details()])
  const applied = new Set(early?.map(({ address }) => address))
  const unbounded = run.settings.targets.length === 0
  const concerned = ({ address }: Instance): boolean =>
    early ? applied.has(address) : unbounded || details.planned.has(address)
  const inventory = await check(run, state.filter(concerned), !early && unbounded)
  if (!early) await sayTotals(run, inventory)
}
