// What releases hold: now, from Helm's records, and after a plan, from their rehearsal.
import { type Provider, providerOf } from '../configuration/providers.ts'
import type { ApiClient } from '../kubernetes/client.ts'
import { CRDS } from '../kubernetes/discovery.ts'
import { hasCrdsFolder, hasSubcharts, type ReleaseRecord, readRelease } from '../kubernetes/releases.ts'
import { type Address, addressesOf, covers } from '../model/address.ts'
import type { Chart, ChartChange, InstalledRelease, StreamObject } from '../model/chart.ts'
import { memoize } from '../model/collections.ts'
import { messageOf } from '../model/failure.ts'
import { textAt, valueAt } from '../model/instance.ts'
import { isCrd } from '../model/object.ts'
import { isRelease, objectOf } from '../model/resource-types.ts'
import { askCluster, serversOf } from '../setup/clusters.ts'
import type { ChartSource, Run } from '../setup/run.ts'
import { interrupted } from '../terraform/errors.ts'
import { leavesOf } from '../terraform/marks.ts'
import type { PlannedInstance, PlanValues } from '../terraform/plan-json.ts'
import { manifestObjects } from './rehearsal/chart.ts'
import { crdChange } from './rehearsal/crds-folder.ts'
import { ownerOf } from './rehearsal/objects.ts'
import { Rehearsal, type Rehearsed, type Subject, unrehearsed } from './rehearsal/rehearsal.ts'
import { releaseOf, replaces, sendsWriteOnly, UNKNOWN } from './rehearsal/release.ts'
import { fetchSettings, guessesVersion, storageFor, writeOnlyEntries } from './rehearsal/settings.ts'
import type { Site } from './rehearsal/stage.ts'
import { deletesFirst, isPending, Surroundings } from './rehearsal/surroundings.ts'

type Parts = Omit<Run, 'charts'>

const NOT_KNOWN_YET = 'its chart or its version is not known until apply'

const installedIn = (record: ReleaseRecord): InstalledRelease => ({
  objects: manifestObjects(record),
  hasCrdsFolder: hasCrdsFolder(record),
  hasSubcharts: hasSubcharts(record),
  files: new Map([...record.chart.templates, ...record.chart.files].map(({ name, data }) => [name, data])),
  defaults: record.chart.values,
})

/** All that decides a rehearsal, but for the cluster. */
const planKey = ({ address, actions, after, before, unknown }: PlannedInstance): string =>
  JSON.stringify([address, actions, after, before?.metadata, unknown])

/** Rehearses each change of a release, and reads each of Helm's records, no more often than it must. */
export class ChartReader implements ChartSource {
  readonly #parts: Parts
  /** `phase` is the number of phases that had been applied at the time. */
  readonly #rehearsed = new Map<string, Rehearsed & { phase: number }>()
  /** A plan keeps its answers, also once it has been applied. */
  readonly #answers = new WeakMap<PlanValues, Map<Address, Chart>>()
  readonly #records = new Map<string, Promise<InstalledRelease | undefined>>()
  readonly #providers = new Map<string, Provider>()
  readonly #storage = memoize((provider: Provider) => storageFor(this.#parts, provider))

  constructor(parts: Parts) {
    this.#parts = parts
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
    const found = await Promise.all(addresses.map((address) => this.#record(values, address)))
    return new Map(addresses.flatMap((address, index) => (found[index] ? [[address, found[index]]] : [])))
  }

  #record({ planned, stored }: PlanValues, address: Address): Promise<InstalledRelease | undefined> | undefined {
    const instance = planned.get(address)
    const adopted = instance?.after?.upgrade_install ? instance.after : undefined
    const values = instance?.before ?? stored.get(address)?.values ?? adopted
    const [name, namespace = 'default'] = [textAt(values, 'name'), textAt(values, 'namespace')]
    if (!name) return undefined
    const which = instance && (!instance.after || replaces(instance)) ? 'last' : 'deployed'
    const read = async (): Promise<InstalledRelease | undefined> => {
      const { recorder } = this.#parts
      const storage = await this.#storage(await this.#providerOf(address))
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

  /** The same value for all the releases of one provider configuration. */
  async #providerOf(address: Address): Promise<Provider> {
    const provider = providerOf(await this.#parts.root.configuration(), address)
    if (!this.#providers.has(provider.id)) this.#providers.set(provider.id, provider)
    return this.#providers.get(provider.id) ?? provider
  }

  async #siteOf(provider: Provider, address: Address): Promise<Site> {
    const [client, storage, settings] = await Promise.all([
      askCluster(this.#parts, address, undefined, async (each) => ((await each.get('/version')) ? each : undefined)),
      this.#storage(provider),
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
    if (!release || (await guessesVersion(this.#parts, instance))) return NOT_KNOWN_YET
    if (release.stored && !site.storage) return 'Helm keeps its records outside the cluster'
    if (release.stored && !site.client) return 'its cluster could not be asked'
    const held = (await this.#record(values, address))?.objects ?? []
    return { ...release, site, held, upgradedCrds: [], schemaVersion: values.stored.get(address)?.schemaVersion }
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
    const sites = new Map<Provider, Site>()
    const subjects: Subject[] = []
    for (const instance of instances) {
      const provider = await this.#providerOf(instance.address)
      const site = sites.get(provider) ?? (await this.#siteOf(provider, instance.address))
      sites.set(provider, site)
      const subject = await this.#subjectOf(values, instance, site)
      if (typeof subject === 'string') results.set(instance.address, failed(subject))
      else subjects.push(subject)
    }
    const helm = root.providers.find(({ type }) => type === 'helm')
    if (!helm || subjects.length === 0) return results
    const rehearsal = new Rehearsal(this.#parts, helm, await this.#surroundingsOf(values), known)
    try {
      return new Map([...results, ...(await this.#withCrds(values, rehearsal, subjects))])
    } catch (error) {
      if (host.signal.aborted) throw interrupted()
      // On Windows, say, the links of a scratch root need a privilege.
      return new Map([...results, ...subjects.map(({ address }) => [address, failed(messageOf(error))] as const)])
    }
  }

  /** The CRDs of `upgrade-crds` go before their release, whose templates may need them. */
  async #withCrds(values: PlanValues, rehearsal: Rehearsal, subjects: Subject[]): Promise<Map<Address, Rehearsed>> {
    const { upgradeCrds } = this.#parts.settings
    const listed = subjects.filter(
      ({ address, body }) => !body.skip_crds && upgradeCrds.some((scope) => covers(scope, address)),
    )
    const folders = await rehearsal.crdsOf(listed)
    const upgrades = new Map<Address, ChartChange[]>()
    const taken = new Set<string>()
    for (const subject of listed) {
      const crds = folders.get(subject.address)?.filter(({ name }) => !taken.has(name)) ?? []
      const changes = await this.#outdated(values, subject, crds)
      for (const { name } of crds) taken.add(name)
      upgrades.set(subject.address, changes)
      subject.upgradedCrds = changes.map(({ ref, after }) => ({ ref, body: () => after }))
    }
    const rehearsed = await rehearsal.rehearse(subjects, folders)
    const results = new Map<Address, Rehearsed>()
    for (const subject of subjects) {
      const { chart, lasting } = rehearsed.get(subject.address) ?? {}
      if (!chart) continue
      const upgraded = chart.unrehearsed ? [] : upgrades.get(subject.address)
      const stale = upgraded ? [] : await this.#outdated(values, subject, chart.crds)
      results.set(subject.address, {
        chart: {
          ...chart,
          changes: [...(upgraded ?? []), ...chart.changes],
          staleCrds: stale.map(({ ref }) => ref.name),
        },
        lasting: Boolean(lasting) && !upgraded?.length,
      })
    }
    return results
  }

  /** What would bring the CRDs of a crds/ folder up to date. One that a manifest or a release declares is left to it. */
  async #outdated(
    { planned, stored }: PlanValues,
    subject: Subject,
    crds: readonly StreamObject[],
  ): Promise<ChartChange[]> {
    const declared = [
      ...[...planned.values()].map(({ address, after }) => objectOf(address, after)),
      ...[...stored.values()].map(({ address, values }) =>
        planned.has(address) ? undefined : objectOf(address, values),
      ),
    ].flatMap((object) => (object && isCrd(object) ? [object.name] : []))
    const own = crds.filter((crd) => isCrd(crd) && !declared.includes(crd.name))
    const isUpgrade = subject.stored !== undefined || (subject.body.upgrade_install && subject.held.length > 0)
    const compare = async (client: ApiClient, crd: StreamObject): Promise<ChartChange[]> => {
      const live = await client.get(`${CRDS}/${encodeURIComponent(crd.name)}`)
      return ownerOf(live) || !(live || isUpgrade) ? [] : crdChange(crd, live)
    }
    const changes =
      subject.site.client &&
      (await askCluster(this.#parts, subject.address, 'whether the CRDs of a chart are up to date', (client) =>
        Promise.all(own.map((crd) => compare(client, crd))),
      ))
    return changes?.flat() ?? []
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
    if (staleCrds.length > 0) {
      const message = `Helm never upgrades a chart's crds/ folder, so ${address} will run against CRDs that are older than its chart, or missing: ${staleCrds.join(', ')}. To bring them up to date first, add ${address} to upgrade-crds.`
      recorder.warn({ message }, `stale CRDs of ${address}`)
    }
    const message = `${address} could not be rehearsed, so its objects are not shown: ${why}`
    if (!why) recorder.debug(`Rehearsed ${address}${exact ? '' : ', with some things stood in for'}`)
    else if (why === NOT_KNOWN_YET) recorder.note(message)
    else if (!refusal) recorder.warn({ message }, `rehearsal of ${address}`)
  }
}
