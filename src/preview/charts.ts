// What releases hold: now, from Helm's records, and after a plan, from their rehearsal.
import { type Provider, providerOf } from '../configuration/providers.ts'
import { type Address, addressesOf } from '../model/address.ts'
import type { Chart, InstalledRelease } from '../model/chart.ts'
import { messageOf, RunError } from '../model/failure.ts'
import { isRelease } from '../model/resource-types.ts'
import { askCluster, serversOf } from '../setup/clusters.ts'
import type { ChartSource, Run } from '../setup/run.ts'
import { interrupted } from '../terraform/errors.ts'
import type { PlannedInstance, PlanValues } from '../terraform/plan-json.ts'
import { CrdUpgrades, outdatedCrds, warnOfStaleCrds } from './crds-folder.ts'
import { InstalledReleases } from './installed.ts'
import { NO_CHART, Rehearsal, type Rehearsed, type Subject, unrehearsed } from './rehearsal/rehearsal.ts'
import { releaseOf, sendsWriteOnly, UNKNOWN } from './rehearsal/release.ts'
import { fetchSettings, lacksVersion, writeOnlyEntries } from './rehearsal/settings.ts'
import type { Site } from './rehearsal/stage.ts'
import { deletesFirst, isPending, Surroundings } from './rehearsal/surroundings.ts'

type Parts = Omit<Run, 'charts'>

const NOT_KNOWN_YET = 'its chart or its version is not known until apply'

/** All that decides a rehearsal, but for the cluster. */
const planKey = ({ address, actions, after, before, unknown }: PlannedInstance): string =>
  JSON.stringify([address, actions, after, before?.metadata, unknown])

/** Rehearses each change of a release no more often than it must. */
export class ChartReader implements ChartSource {
  readonly #parts: Parts
  /** `phase` is the number of phases that had been applied at the time. */
  readonly #rehearsed = new Map<string, Rehearsed & { phase: number }>()
  /** A plan keeps its answers, also once it has been applied. */
  readonly #answers = new WeakMap<PlanValues, Map<Address, Chart>>()
  readonly #installed: InstalledReleases
  readonly #crdUpgrades: CrdUpgrades

  constructor(parts: Parts) {
    this.#parts = parts
    this.#installed = new InstalledReleases(parts)
    this.#crdUpgrades = new CrdUpgrades(parts)
  }

  async planned(values: PlanValues, addresses: readonly Address[]): Promise<Map<Address, Chart>> {
    const { recorder } = this.#parts
    const phase = recorder.phases.length
    const answers = this.#answers.get(values) ?? new Map<Address, Chart>()
    this.#answers.set(values, answers)
    const releases = [...values.planned.values()].filter(({ address, after }) => isRelease(address) && after)
    for (const instance of releases.filter(({ address }) => !answers.has(address))) {
      const known = this.#rehearsed.get(planKey(instance))
      if (known && (known.lasting || known.phase === phase)) answers.set(instance.address, known.chart)
    }
    const fresh = releases.filter(({ address }) => addresses.includes(address) && !answers.has(address))
    const results = fresh.length > 0 ? await this.#rehearse(values, fresh, answers) : undefined
    for (const instance of fresh) {
      const result = results?.get(instance.address)
      if (!result) continue
      this.#rehearsed.set(planKey(instance), { ...result, phase })
      answers.set(instance.address, result.chart)
      this.#tell(instance.address, result.chart)
    }
    return new Map([...answers].filter(([address]) => addresses.includes(address)))
  }

  async installed(values: PlanValues, addresses: readonly Address[]): Promise<Map<Address, InstalledRelease>> {
    const found = await Promise.all(addresses.map((address) => this.#installed.of(values, address)))
    return new Map(addresses.flatMap((address, index) => (found[index] ? [[address, found[index]]] : [])))
  }

  async #siteOf(provider: Provider, address: Address): Promise<Site> {
    const [client, storage, settings] = await Promise.all([
      askCluster(this.#parts, address, undefined, async (each) => ((await each.get('/version')) ? each : undefined)),
      this.#installed.storageOf(address),
      fetchSettings(this.#parts, provider),
    ])
    return { client, storage, settings }
  }

  /** The release as it is rehearsed, or why it cannot be. */
  async #subjectOf(values: PlanValues, instance: PlannedInstance, site: Site): Promise<Subject | string> {
    const { address } = instance
    const writeOnly = sendsWriteOnly(instance) ? await writeOnlyEntries(this.#parts, address) : []
    this.#parts.recorder.hide(writeOnly?.map(({ value }) => String(value)).filter((text) => text !== UNKNOWN) ?? [])
    const release = releaseOf(instance, writeOnly)
    if (!release || (await lacksVersion(this.#parts, instance))) return NOT_KNOWN_YET
    if (release.stored && !site.storage) return 'Helm keeps its records outside the cluster'
    if (release.stored && !site.client) return 'its cluster could not be asked'
    const held = (await this.#installed.of(values, address))?.objects ?? []
    const { schemaVersion } = values.stored.get(address) ?? {}
    return { ...release, site, held, schemaVersion, changes: isPending(instance) }
  }

  async #surroundingsOf(values: PlanValues): Promise<Surroundings> {
    const pending = [...values.planned.values()].filter(isPending)
    const installed = await this.installed(values, addressesOf(pending.filter(deletesFirst)).filter(isRelease))
    const resources = pending.length > 1 ? await this.#parts.root.resources() : undefined
    const layout = resources && { resources, servers: await serversOf(this.#parts, resources) }
    return new Surroundings(pending, installed, layout)
  }

  async #rehearse(
    values: PlanValues,
    instances: readonly PlannedInstance[],
    known: ReadonlyMap<Address, Chart>,
  ): Promise<Map<Address, Rehearsed>> {
    const { root, host } = this.#parts
    const failed = (why: string): Rehearsed => ({ chart: unrehearsed(why), lasting: false })
    const results = new Map<Address, Rehearsed>()
    const sites = new Map<string, Site>()
    const subjects: Subject[] = []
    for (const instance of instances) {
      const provider = providerOf(await root.configuration(), instance.address)
      const site = sites.get(provider.id) ?? (await this.#siteOf(provider, instance.address))
      sites.set(provider.id, site)
      const subject = await this.#subjectOf(values, instance, site)
      if (typeof subject === 'string') results.set(instance.address, failed(subject))
      else subjects.push(subject)
    }
    const helm = root.providers.find(({ type }) => type === 'helm')
    const allFailed = (why: string): Map<Address, Rehearsed> =>
      new Map([...results, ...subjects.map(({ address }) => [address, failed(why)] as const)])
    if (!helm || subjects.length === 0) return allFailed('the lock file names no helm provider')
    const rehearsal = new Rehearsal(this.#parts, helm, await this.#surroundingsOf(values), known)
    try {
      return new Map([...results, ...(await this.#withCrds(values, rehearsal, subjects))])
    } catch (error) {
      if (host.signal.aborted) throw interrupted()
      if (error instanceof RunError) throw error
      // On Windows, say, the links of a scratch root need a privilege.
      return allFailed(messageOf(error))
    }
  }

  /** The CRDs of `upgrade-crds` go before their release, whose templates may need them. */
  async #withCrds(values: PlanValues, rehearsal: Rehearsal, subjects: Subject[]): Promise<Map<Address, Rehearsed>> {
    const upgrades = await this.#crdUpgrades.of(values, rehearsal, subjects)
    const changing = subjects
      .filter(({ changes }) => changes)
      .map((subject) => ({ ...subject, upgradedCrds: upgrades.get(subject.address)?.changes }))
    const rehearsed = await rehearsal.rehearse(changing)
    const results = new Map<Address, Rehearsed>()
    for (const subject of subjects) {
      const { address, held } = subject
      const { chart = { ...NO_CHART, objects: held, exact: true }, lasting = false } = rehearsed.get(address) ?? {}
      const upgrade = upgrades.get(address)
      const stale = upgrade || !subject.site.client ? [] : await outdatedCrds(this.#parts, values, subject, chart.crds)
      const changes = [...(upgrade?.changes ?? []), ...chart.changes]
      results.set(address, {
        chart: { ...chart, crds: upgrade?.crds ?? chart.crds, changes, staleCrds: stale.map(({ ref }) => ref.name) },
        lasting: lasting && !upgrade?.changes.length,
      })
    }
    return results
  }

  #tell(address: Address, { hooks, staleCrds, exact, unrehearsed: why, refusal }: Chart): void {
    const { recorder } = this.#parts
    const running = hooks.filter(({ runs }) => runs)
    recorder.hooks.set(
      address,
      running.map(({ group, version, kind, namespace, name, events }) => ({
        ref: { group, version, kind, namespace, name },
        events: [...events],
      })),
    )
    warnOfStaleCrds(recorder, address, staleCrds)
    const message = `${address} could not be rehearsed, so its objects are not shown: ${why}`
    if (!why) recorder.debug(`Rehearsed ${address}${exact ? '' : ', with some things stood in for'}`)
    else if (why === NOT_KNOWN_YET) recorder.note(message)
    else if (!refusal) recorder.warn({ message }, `rehearsal of ${address}`)
  }
}
