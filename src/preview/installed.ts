// What releases hold now, from Helm's own records.
import { providerOf } from '../configuration/providers.ts'
import { hasCrdsFolder, hasSubcharts, type ReleaseRecord, readRelease, type Storage } from '../kubernetes/releases.ts'
import type { Address } from '../model/address.ts'
import type { InstalledRelease } from '../model/chart.ts'
import { textAt, valueAt } from '../model/instance.ts'
import { askCluster } from '../setup/clusters.ts'
import type { Run } from '../setup/run.ts'
import { leavesOf } from '../terraform/marks.ts'
import type { PlanValues } from '../terraform/plan-json.ts'
import { manifestObjects } from './rehearsal/chart.ts'
import { replaces } from './rehearsal/release.ts'
import { storageFor } from './rehearsal/settings.ts'

const installedIn = (record: ReleaseRecord): InstalledRelease => ({
  objects: manifestObjects(record),
  hasCrdsFolder: hasCrdsFolder(record),
  hasSubcharts: hasSubcharts(record),
  files: new Map([...record.chart.templates, ...record.chart.files].map(({ name, data }) => [name, data])),
  defaults: record.chart.values,
})

/** Reads each record once a run. */
export class InstalledReleases {
  readonly #parts: Omit<Run, 'charts'>
  readonly #records = new Map<string, Promise<InstalledRelease | undefined>>()
  readonly #storages = new Map<string, Promise<Storage | undefined>>()

  constructor(parts: Omit<Run, 'charts'>) {
    this.#parts = parts
  }

  /** Where the provider of a release keeps its records. */
  async storageOf(address: Address): Promise<Storage | undefined> {
    const provider = providerOf(await this.#parts.root.configuration(), address)
    if (!this.#storages.has(provider.id)) this.#storages.set(provider.id, storageFor(this.#parts, provider))
    return this.#storages.get(provider.id)
  }

  /** The revision that the plan's change of a release starts from. */
  of({ planned, stored }: PlanValues, address: Address): Promise<InstalledRelease | undefined> | undefined {
    const instance = planned.get(address)
    const adopted = instance?.after?.upgrade_install ? instance.after : undefined
    const values = instance?.before ?? stored.get(address)?.values ?? adopted
    const [name, namespace = 'default'] = [textAt(values, 'name'), textAt(values, 'namespace')]
    if (!name) return undefined
    const which = instance && (!instance.after || replaces(instance)) ? 'last' : 'deployed'
    const read = async (): Promise<InstalledRelease | undefined> => {
      const { recorder } = this.#parts
      const storage = await this.storageOf(address)
      // A cluster that a new release is meant for need not exist yet.
      const couldNot = values === adopted ? undefined : 'what a release holds now'
      const record =
        storage &&
        (await askCluster(this.#parts, address, couldNot, (client) =>
          readRelease(client, storage, { name, namespace }, which),
        ))
      if (!record) return undefined
      recorder.hideSecretsIn(record.manifest)
      // Only the record has the write-only values that were last sent.
      const declared = JSON.stringify(values)
      const sent = values?.set_wo_revision ? leavesOf(record.config).map(({ text }) => text) : []
      recorder.hide(sent.filter((text) => !declared.includes(text)))
      return installedIn(record)
    }
    const key = JSON.stringify([address, name, namespace, which, valueAt(values, 'metadata')])
    if (!this.#records.has(key)) this.#records.set(key, read())
    return this.#records.get(key)
  }
}
