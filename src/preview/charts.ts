// What releases hold: now, from Helm's records, and after a plan, from their rehearsal.
import { type Provider, providerOf } from '../configuration/providers.ts'
import { hasCrdsFolder, hasSubcharts, type ReleaseRecord, readRelease } from '../kubernetes/releases.ts'
import { type Address, addressesOf } from '../model/address.ts'
import type { Chart, ChartChange, InstalledRelease, StreamObject } from '../model/chart.ts'
import { memoize } from '../model/collections.ts'
import { messageOf, RunError } from '../model/failure.ts'
import { textAt, valueAt } from '../model/instance.ts'
import { isRelease } from '../model/resource-types.ts'
import { askCluster, serversOf } from '../setup/clusters.ts'
import type { ChartSource, Run } from '../setup/run.ts'
import { interrupted } from '../terraform/errors.ts'
import { leavesOf } from '../terraform/marks.ts'
import type { PlannedInstance, PlanValues } from '../terraform/plan-json.ts'
import { crdWriter, describeStaleCrds, outdatedCrds, upgradesCrds } from './crds-folder.ts'
import { manifestObjects } from './rehearsal/chart.ts'
import { ownedBy } from './rehearsal/objects.ts'
import { Rehearsal, type Rehearsed, type Subject, unrehearsed } from './rehearsal/rehearsal.ts'
import { releaseOf, replaces, sendsWriteOnly, UNKNOWN } from './rehearsal/release.ts'
import { fetchSettings, lacksVersion, storageFor, writeOnlyEntries } from './rehearsal/settings.ts'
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
  readonly #folders = new Map<string, StreamObject[]>()
  /** For each CRD of `upgrade-crds`, the release that keeps it up to date. */
  readonly #keepers = new Map<string, Address>()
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
    if (!release || (await lacksVersion(this.#parts, instance))) return NOT_KNOWN_YET
    if (release.stored && !site.storage) return 'Helm keeps its records outside the cluster'
    if (release.stored && !site.client) return 'its cluster could not be asked'
    const held = (await this.#record(values, address))?.objects ?? []
    const { schemaVersion } = values.stored.get(address) ?? {}
    return { ...release, site, held, schemaVersion, changes: isPending(instance), upgradedCrds: [] }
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

  /** The crds/ folders of the releases in `upgrade-crds`, read once for each chart. */
  async #foldersOf(rehearsal: Rehearsal, subjects: readonly Subject[]): Promise<Map<Address, StreamObject[]>> {
    const keyOf = ({ body }: Subject): string => JSON.stringify(body)
    const read = await rehearsal.crdsOf(subjects.filter((subject) => !this.#folders.has(keyOf(subject))))
    const folders = new Map<Address, StreamObject[]>()
    for (const subject of subjects) {
      const crds = read.get(subject.address) ?? this.#folders.get(keyOf(subject))
      const message = `The crds/ folder of ${subject.address} could not be read, so upgrade-crds leaves its CRDs as they are.`
      if (!crds) this.#parts.recorder.warn({ message })
      else this.#folders.set(keyOf(subject), crds)
      if (crds) folders.set(subject.address, crds)
    }
    return folders
  }

  /** The CRDs of `upgrade-crds` go before their release, whose templates may need them. */
  async #withCrds(values: PlanValues, rehearsal: Rehearsal, subjects: Subject[]): Promise<Map<Address, Rehearsed>> {
    const parts = this.#parts
    const listed = subjects.filter(({ address, body }) => !body.skip_crds && upgradesCrds(parts.settings, address))
    const folders = await this.#foldersOf(rehearsal, listed)
    const changing: Subject[] = []
    const upgrades = new Map<Address, ChartChange[]>()
    for (const subject of subjects) {
      const { address } = subject
      // Of two charts with one CRD, the first to be asked for has it, or each would undo the other.
      for (const { name } of folders.get(address) ?? []) if (!this.#keepers.has(name)) this.#keepers.set(name, address)
      const own = folders.get(address)?.filter(({ name }) => this.#keepers.get(name) === address)
      const changes = own && (await outdatedCrds(parts, values, subject, own))
      const isMarked = changes?.length && crdWriter(parts.root.providers).type === 'helm'
      const marked = changes?.map((change) =>
        isMarked ? { ...change, after: ownedBy(change.after, subject) } : change,
      )
      if (marked) upgrades.set(address, marked)
      const upgradedCrds = marked?.map(({ ref, after }) => ({ ref, body: () => after })) ?? []
      if (subject.changes) changing.push({ ...subject, upgradedCrds })
    }
    const rehearsed = await rehearsal.rehearse(changing, folders)
    const results = new Map<Address, Rehearsed>()
    for (const subject of subjects) {
      const { address, held } = subject
      const unchanged = { ...unrehearsed(undefined), objects: held, crds: folders.get(address) ?? [], exact: true }
      const { chart = unchanged, lasting = false } = (subject.changes && rehearsed.get(address)) || {}
      const upgraded = upgrades.get(address)
      const stale = upgraded ? [] : await outdatedCrds(parts, values, subject, chart.crds)
      const changes = [...(upgraded ?? []), ...chart.changes]
      results.set(address, {
        chart: { ...chart, changes, staleCrds: stale.map(({ ref }) => ref.name) },
        lasting: lasting && !upgraded?.length,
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
    if (staleCrds.length > 0)
      recorder.warn({ message: describeStaleCrds(address, staleCrds) }, `stale CRDs of ${address}`)
    const message = `${address} could not be rehearsed, so its objects are not shown: ${why}`
    if (!why) recorder.debug(`Rehearsed ${address}${exact ? '' : ', with some things stood in for'}`)
    else if (why === NOT_KNOWN_YET) recorder.note(message)
    else if (!refusal) recorder.warn({ message }, `rehearsal of ${address}`)
  }
}
