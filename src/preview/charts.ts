import type { ApiClient } from '../kubernetes/client.ts'
import { capabilitiesOf } from '../kubernetes/discovery.ts'
import { readRelease } from '../kubernetes/releases.ts'
import type { Address } from '../model/address.ts'
import type { Chart, InstalledRelease } from '../model/chart.ts'
import { memoize } from '../model/collections.ts'
import { messageOf } from '../model/failure.ts'
import { textAt, type Values, valueAt } from '../model/instance.ts'
import { askCluster } from '../setup/clusters.ts'
import type { ChartSource, Run } from '../setup/run.ts'
import type { PlanValues } from '../terraform/plan-json.ts'
import { type Release, renderCharts } from './render.ts'
import { type Template, templateOf } from './template.ts'

type Parts = Pick<Run, 'host' | 'recorder' | 'engine' | 'root' | 'clusters'>

async function found<T>(
  entries: readonly (readonly [Address, Promise<T | undefined> | undefined])[],
): Promise<Map<Address, T>> {
  const settled = await Promise.all(entries.map(async ([address, value]) => [address, await value] as const))
  return new Map(settled.flatMap(([address, value]) => (value ? [[address, value]] : [])))
}

/** Renders each chart, and reads each of Helm's records, once a run. */
export class ChartReader implements ChartSource {
  readonly #parts: Parts
  readonly #charts = new Map<string, Promise<Chart | undefined>>()
  readonly #records = new Map<string, Promise<InstalledRelease | undefined>>()
  readonly #capabilities = memoize((client: ApiClient) => capabilitiesOf(client))

  constructor(parts: Parts) {
    this.#parts = parts
  }

  async planned({ planned }: PlanValues, addresses: readonly Address[]): Promise<Map<Address, Chart>> {
    const { recorder, host } = this.#parts
    const templates = await found<Template>(
      addresses.map((address) => {
        const instance = planned.get(address)
        return [
          address,
          instance?.after &&
            askCluster(this.#parts, address, undefined, this.#capabilities).then((known) =>
              templateOf(instance, known),
            ),
        ]
      }),
    )
    const releases = [...templates].map(([address, template]): Release => ({ ...template, address }))
    const keyOf = (release: Release): string => JSON.stringify(release)
    const fresh = releases.filter((release) => !this.#charts.has(keyOf(release)))
    if (fresh.length > 0) {
      const rendering = renderCharts(this.#parts, fresh).catch((error: unknown): Chart[] => {
        if (!host.signal.aborted)
          recorder.warn({ message: `The charts could not be rendered ahead: ${messageOf(error)}` }, 'rendering')
        return []
      })
      for (const [index, release] of fresh.entries())
        this.#charts.set(
          keyOf(release),
          rendering.then((charts) => charts[index]),
        )
    }
    const charts = await found(releases.map((release) => [release.address, this.#charts.get(keyOf(release))]))
    return new Map(
      [...charts].map(([address, chart]) => [
        address,
        planned.get(address)?.after?.skip_crds ? { ...chart, crds: [] } : chart,
      ]),
    )
  }

  installed({ planned, stored }: PlanValues, addresses: readonly Address[]): Promise<Map<Address, InstalledRelease>> {
    return found(
      addresses.map((address) => [
        address,
        this.#record(address, planned.get(address)?.before ?? stored.get(address)?.values),
      ]),
    )
  }

  #record(address: Address, values: Values | undefined): Promise<InstalledRelease | undefined> | undefined {
    // Provider 2 has the metadata in a list of one.
    const revision = Number(valueAt(values, 'metadata', 'revision') ?? valueAt(values, 'metadata', 0, 'revision'))
    const [name, namespace = 'default'] = [textAt(values, 'name'), textAt(values, 'namespace')]
    if (!name || !revision) return undefined
    const key = JSON.stringify([address, name, namespace, revision])
    const read = async (): Promise<InstalledRelease | undefined> => {
      const record = await askCluster(this.#parts, address, 'what a changing release holds now', (client) =>
        readRelease(client, { name, namespace, revision }),
      )
      return (
        record && {
          objects: (await import('../documents/index.ts')).objectsIn(record.manifest),
          hasCrdsFolder: record.hasCrdsFolder,
          hasSubcharts: false,
          files: new Map(),
          defaults: {},
        }
      )
    }
    if (!this.#records.has(key)) this.#records.set(key, read())
    return this.#records.get(key)
  }
}
