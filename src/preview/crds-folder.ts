import semver from 'semver'
import { objectsIn } from '../documents/objects.ts'
import { CRDS } from '../kubernetes/discovery.ts'
import { type Address, addressesOf, covers } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import type { ChartChange, InstalledRelease, StreamObject } from '../model/chart.ts'
import { invalidInput } from '../model/failure.ts'
import { textAt, valueAt } from '../model/instance.ts'
import { isCrd } from '../model/object.ts'
import { isRelease, objectOf } from '../model/resource-types.ts'
import type { Settings } from '../model/settings.ts'
import { isUpToDate } from '../objects/same-crd.ts'
import { askCluster } from '../setup/clusters.ts'
import type { Run } from '../setup/run.ts'
import type { PlanRequest, PlanSnapshot } from '../terraform/engine.ts'
import type { LockedProvider } from '../terraform/lock-file.ts'
import type { PlanValues } from '../terraform/plan-json.ts'
import { beforeUpdate, merged, ownedBy, ownerOf } from './rehearsal/objects.ts'
import type { Rehearsal, Subject } from './rehearsal/rehearsal.ts'

/** The change that brings a CRD up to date. `live` is undefined for one that is missing. */
function crdChange({ group, version, kind, name, source, body }: StreamObject, live: unknown): ChartChange {
  const after = merged(body(), { metadata: { creationTimestamp: null, namespace: null }, status: null })
  const change = { ref: { group, version, kind, name }, writer: 'server-side', exact: true, source, after } as const
  if (!live) return { ...change, action: 'create' }
  // The versions are one list, which is replaced whole.
  const versions = valueAt(live, 'spec', 'versions')
  const before = merged(beforeUpdate(live, after, after, undefined), { spec: { versions } })
  return { ...change, action: 'update', before }
}

const crdsOfManifests = ({ planned, stored }: PlanValues): string[] =>
  [...new Set([...planned.keys(), ...stored.keys()])].flatMap((address) => {
    const object = objectOf(address, planned.has(address) ? planned.get(address)?.after : stored.get(address)?.values)
    return object && isCrd(object) ? [object.name] : []
  })

/** What would bring the CRDs of a release's crds/ folders up to date. One that a manifest or a template declares is left to it. */
export async function outdatedCrds(
  run: Pick<Run, 'clusters' | 'recorder' | 'host'>,
  values: PlanValues,
  release: Pick<Subject, 'address' | 'name' | 'namespace' | 'held' | 'body' | 'stored'>,
  crds: readonly StreamObject[],
): Promise<ChartChange[]> {
  const { address, name, namespace, stored, held } = release
  const declared = new Set([...crdsOfManifests(values), ...held.filter(isCrd).map((crd) => crd.name)])
  const own = crds.filter((crd) => isCrd(crd) && !declared.has(crd.name)).sort((a, b) => (a.name < b.name ? -1 : 1))
  if (own.length === 0) return []
  const live = await askCluster(run, address, 'whether the CRDs of a chart are up to date', (client) =>
    Promise.all(own.map((crd) => client.get(`${CRDS}/${encodeURIComponent(crd.name)}`))),
  )
  const isUpgrade = stored !== undefined || (Boolean(release.body.upgrade_install) && held.length > 0)
  return (live ?? []).flatMap((found, index) => {
    const [crd, owner = { name, namespace }] = [own[index], ownerOf(found)]
    const isOthers = owner.name !== name || owner.namespace !== namespace
    // An install makes those that are missing.
    return !crd || isOthers || isUpToDate(found, crd.body()) || !(found || isUpgrade) ? [] : [crdChange(crd, found)]
  })
}

export const describeStaleCrds = (address: Address, names: readonly string[]): string =>
  `Helm never upgrades a chart's crds/ folder, so ${address} runs against CRDs that differ from its chart's, or are missing: ${names.join(', ')}. To bring them up to date, add ${address} to upgrade-crds.`

export function warnOfStaleCrds(recorder: Run['recorder'], address: Address, names: readonly string[]): void {
  if (names.length > 0) recorder.warn({ message: describeStaleCrds(address, names) }, `stale CRDs of ${address}`)
}

/** For a release that the plan leaves alone. Helm's record has the chart's own crds/ folder, and not those of its subcharts. */
export async function checkInstalledCrds(
  run: Run,
  values: PlanValues,
  address: Address,
  { files, objects }: InstalledRelease,
): Promise<void> {
  const stored = values.planned.get(address)?.before
  if (!stored || stored.skip_crds || upgradesCrds(run.settings, address)) return
  const crds = [...files]
    .filter(([file]) => /^crds\/.*\.(ya?ml|json)$/i.test(file))
    .flatMap(([, data]) => objectsIn(Buffer.from(data, 'base64').toString()))
  const [name = '', namespace = ''] = [textAt(stored, 'name'), textAt(stored, 'namespace')]
  const stale = await outdatedCrds(run, values, { address, name, namespace, held: objects, body: stored, stored }, crds)
  warnOfStaleCrds(
    run.recorder,
    address,
    stale.map(({ ref }) => ref.name),
  )
}

export const upgradesCrds = ({ upgradeCrds }: Settings, address: Address): boolean =>
  isRelease(address) && upgradeCrds.some((scope) => covers(scope, address))

/** The provider that applies the CRDs of `upgrade-crds`. Helm can take over an object that exists from provider 3.1 on. */
export function crdWriter(providers: readonly LockedProvider[]): LockedProvider {
  const writer =
    providers.find(({ type }) => type === 'kubernetes') ??
    providers.find(({ type, version }) => type === 'helm' && semver.gte(version, '3.1.0'))
  if (writer) return writer
  throw invalidInput(
    'upgrade-crds needs the kubernetes provider, or version 3.1 or later of the helm provider. Add this to required_providers: kubernetes = { source = "hashicorp/kubernetes" }',
  )
}

interface CrdUpgrade {
  crds: readonly StreamObject[]
  changes: ChartChange[]
}

/** What `upgrade-crds` has to do. It reads the crds/ folders of each chart once a run. */
export class CrdUpgrades {
  readonly #run: Omit<Run, 'charts'>
  readonly #folders = new Map<string, StreamObject[]>()
  /** Of two charts with one CRD, the first to be asked for has it, or each would undo the other. */
  readonly #keepers = new Map<string, Address>()

  constructor(run: Omit<Run, 'charts'>) {
    this.#run = run
  }

  async of(values: PlanValues, rehearsal: Rehearsal, subjects: readonly Subject[]): Promise<Map<Address, CrdUpgrade>> {
    const { settings, recorder } = this.#run
    const listed = subjects.filter(
      ({ address, body, site }) => site.client && !body.skip_crds && upgradesCrds(settings, address),
    )
    const keyOf = ({ body }: Subject): string => JSON.stringify(body)
    const read = await rehearsal.crdsOf(listed.filter((subject) => !this.#folders.has(keyOf(subject))))
    const upgrades = new Map<Address, CrdUpgrade>()
    for (const subject of listed) {
      const { address } = subject
      const crds = read.get(address) ?? this.#folders.get(keyOf(subject))
      if (crds) {
        this.#folders.set(keyOf(subject), crds)
        upgrades.set(address, { crds, changes: await this.#changesOf(values, subject, crds) })
      } else
        recorder.warn({
          message: `The crds/ folder of ${address} could not be read, so upgrade-crds leaves its CRDs as they are.`,
        })
    }
    return upgrades
  }

  async #changesOf(values: PlanValues, subject: Subject, crds: readonly StreamObject[]): Promise<ChartChange[]> {
    const server = await subject.site.client?.server()
    const keyOf = ({ name }: StreamObject): string => `${server} ${name}`
    for (const crd of crds) if (!this.#keepers.has(keyOf(crd))) this.#keepers.set(keyOf(crd), subject.address)
    const own = crds.filter((crd) => this.#keepers.get(keyOf(crd)) === subject.address)
    const changes = await outdatedCrds(this.#run, values, subject, own)
    const isMarked = changes.length > 0 && crdWriter(this.#run.root.providers).type === 'helm'
    return isMarked ? changes.map((change) => ({ ...change, after: ownedBy(change.after, subject) })) : changes
  }
}

/** Plans. A release of `upgrade-crds` that the engine leaves alone counts as updated while a CRD of its chart is outdated. */
export async function planWithCrds(run: Run, request: PlanRequest): Promise<PlanSnapshot> {
  const { engine, settings, charts } = run
  const plan = await engine.plan(request)
  if (settings.upgradeCrds.length === 0 || request.mode !== 'normal') return plan
  const values = await plan.values()
  const changing = addressesOf(plan.changes)
  const unchanged = [...values.planned.keys()].filter(
    (each) => upgradesCrds(settings, each) && !changing.includes(each),
  )
  const outdated = [...(await charts.planned(values, unchanged))].filter(([, { changes }]) => changes.length > 0)
  const added = outdated.map(([address]): Change => ({ address, action: 'update', reason: 'upgrade_crds' }))
  return { ...plan, changes: [...plan.changes, ...added] }
}
