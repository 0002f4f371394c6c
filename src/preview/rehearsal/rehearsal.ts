// Rehearses the releases of one plan, in as few engine calls as their failures allow.
import { hasCrdsFolder, hasSubcharts, type ReleaseRecord } from '../../kubernetes/releases.ts'
import type { Address } from '../../model/address.ts'
import type { Chart, ChartChange, Refusal, StreamObject } from '../../model/chart.ts'
import { memoize, uniqueBy } from '../../model/collections.ts'
import { apiVersionOf, refOfManifest } from '../../model/object.ts'
import type { Environment } from '../../model/settings.ts'
import type { Run } from '../../setup/run.ts'
import type { LockedProvider } from '../../terraform/lock-file.ts'
import { CRD_RESOURCE } from '../overlay-api.ts'
import { type Attempt, describeStandIns, firstAttempt, nextAttempt, refusalIn, repeated } from './attempt.ts'
import { chartOf, keyOf, looksUp, mayUse, mayVary, sentCrds, withUnstable } from './chart.ts'
import { type Earlier, newRecording, type Recording } from './memory-cluster.ts'
import { ownerOf } from './objects.ts'
import { type Release, withStandIn } from './release.ts'
import { type Part, perform, type Site } from './stage.ts'
import type { Charts, Surroundings } from './surroundings.ts'

/** A release, with what is known of it beside its arguments. */
export interface Subject extends Release {
  site: Site
  schemaVersion?: number
  /** The objects of the revision that an upgrade starts from. */
  held: readonly StreamObject[]
  /** One that the plan leaves alone is asked only for its crds/ folders. */
  changes: boolean
  /** For a release of `upgrade-crds`, what is brought up to date just before it. */
  upgradedCrds?: readonly ChartChange[]
}

export interface Rehearsed {
  chart: Chart
  /** It stays true whatever else is applied first. */
  lasting: boolean
}

interface Take extends Part {
  attempt: Attempt<Subject>
}

export const NO_CHART: Chart = { objects: [], crds: [], hooks: [], changes: [], staleCrds: [], exact: false }

export const unrehearsed = (why: string, refusal?: Refusal): Chart => ({ ...NO_CHART, unrehearsed: why, refusal })

const deployedIn = ({ record }: Recording): ReleaseRecord | undefined =>
  record?.info.status === 'deployed' ? record : undefined

/** A time zone where it is another day, so that a date differs between two rehearsals as well. */
function anotherDay(): Environment {
  const dayIn = (timeZone?: string): string => new Date().toLocaleDateString('en', { timeZone })
  return { TZ: ['Etc/GMT-14', 'Etc/GMT+12'].find((zone) => dayIn(zone) !== dayIn()) }
}

/** Those of a release's objects that exist, and have another owner. */
function foreignObjects({ attempt: { release }, recording }: Take, { objects }: Chart): Refusal['objects'] {
  const own = new Set(objects.map(keyOf))
  const foreign = recording.exchanges.filter(({ method, early, ref, live }) => {
    const owner = ownerOf(live)
    const isOwn = owner?.name === release.name && owner.namespace === release.namespace
    return method === 'GET' && early && live && own.has(keyOf(ref)) && !isOwn
  })
  return uniqueBy(foreign, ({ ref }) => keyOf(ref)).map(({ ref }) => ref)
}

export class Rehearsal {
  readonly #run: Pick<Run, 'engine' | 'root' | 'recorder' | 'clock'>
  readonly #helm: LockedProvider
  readonly #surroundings: Surroundings
  readonly #charts: Map<Address, Chart>
  readonly #emptySite = memoize((site: Site): Site => ({ ...site, client: undefined }))

  /** `known` has the plan's other releases, where they have been rehearsed. */
  constructor(
    run: Pick<Run, 'engine' | 'root' | 'recorder' | 'clock'>,
    helm: LockedProvider,
    surroundings: Surroundings,
    known: Charts,
  ) {
    this.#run = run
    this.#helm = helm
    this.#surroundings = surroundings
    this.#charts = new Map(known)
  }

  /** The crds/ folders of some releases. Helm reads them only at an install, so it is given one to begin. */
  async crdsOf(subjects: readonly Subject[]): Promise<Map<Address, StreamObject[]>> {
    return this.#performWithProbes([], subjects)
  }

  async rehearse(subjects: readonly Subject[]): Promise<Map<Address, Rehearsed>> {
    const { clock } = this.#run
    const startedAt = clock.now()
    const done = await this.#settle(subjects.map(firstAttempt))
    for (const { take } of done) this.#tellOfStandIns(take.attempt)
    const varying = done.filter(
      ({ take, record, chart }) => mayVary(take.attempt.release, record) || looksUp(take.recording, chart),
    )
    const seconds = this.#takesOf(varying.map(({ take }) => repeated(take.attempt)))
    const probed = done
      .filter(({ take, record }) => take.recording.upgrades && (hasCrdsFolder(record) || hasSubcharts(record)))
      .map(({ take }) => take.attempt.release)
      .filter(({ upgradedCrds, body }) => !upgradedCrds && !body.skip_crds)
    // Most charts write `now` to the second.
    if (seconds.length > 0) await clock.sleep(startedAt + 1000 - clock.now())
    const folders = await this.#performWithProbes(seconds, probed)

    const result = new Map<Address, Rehearsed>()
    for (const { address } of subjects)
      result.set(address, { chart: this.#charts.get(address) ?? NO_CHART, lasting: false })
    for (const { take, record, chart } of done) {
      const { address } = take.attempt.release
      const second = seconds.find(({ attempt }) => attempt.release.address === address)
      const other = second && this.#chartOf(second)
      const lasting =
        chart.exact && !chart.refusal && !looksUp(take.recording, chart) && !mayUse(record, /\.APIVersions\b/)
      const marked = other ? withUnstable(chart, other) : chart
      result.set(address, { chart: { ...marked, crds: folders.get(address) ?? chart.crds }, lasting })
    }
    return result
  }

  /** Tries each release until Helm has applied it, or nothing is left to try. */
  async #settle(first: readonly Attempt<Subject>[]): Promise<{ take: Take; record: ReleaseRecord; chart: Chart }[]> {
    const done = []
    for (let open = first; open.length > 0; ) {
      const takes = this.#takesOf(open)
      const errors = await perform(this.#run, this.#helm, takes)
      const next = open.filter((attempt) => !takes.some((take) => take.attempt === attempt))
      for (const take of takes) {
        const [record, chart] = [deployedIn(take.recording), this.#chartOf(take)]
        if (!record || !chart) continue
        done.push({ take, record, chart })
        this.#charts.set(take.attempt.release.address, chart)
      }
      const failed = takes.filter(({ recording }) => !deployedIn(recording))
      const isStuck = failed.length === takes.length && errors.size === 0
      for (const take of failed) {
        const error = errors.get(take) ?? (isStuck ? 'Helm stored no release' : undefined)
        const again = error ? this.#afterFailure(take.attempt, error) : take.attempt
        if (again) next.push(again)
      }
      open = next
    }
    return done
  }

  /** Once a phase is applied, the kind may be on its way. */
  #tellOfStandIns(attempt: Attempt<Subject>): void {
    const { recorder } = this.#run
    const { address, site } = attempt.release
    const message = describeStandIns(attempt)
    if (!message || !site.client || attempt.alone || recorder.phases.length > 0) return
    if (this.#surroundings.goesFirst(address)) recorder.warn({ message })
    else recorder.note(message)
  }

  #afterFailure(attempt: Attempt<Subject>, error: string): Attempt<Subject> | undefined {
    const { address } = attempt.release
    this.#run.recorder.debug(`Rehearsing ${address}: ${error}`)
    const next = nextAttempt(attempt, error, {
      unordered: this.#surroundings.unorderedKinds(address, this.#charts),
      providerChanges: this.#surroundings.providerChanges(address),
    })
    const refusal = attempt.refusal ?? refusalIn(error)
    if (!next) this.#charts.set(address, unrehearsed(error, refusal && { ...refusal, objects: [] }))
    return next
  }

  readonly #chartOf = (take: Take): Chart | undefined => (deployedIn(take.recording) ? this.#read(take) : undefined)

  readonly #read = memoize((take: Take): Chart | undefined => {
    const { attempt, recording } = take
    const { release, refusal, standInCrds } = attempt
    if (!recording.record) return undefined
    const chart = chartOf(release, recording, recording.record, release.held)
    const isGuess =
      standInCrds !== undefined ||
      (looksUp(recording, chart) && this.#surroundings.followsUnseen(release.address, this.#charts))
    return {
      ...chart,
      ...(isGuess ? { exact: false, changes: chart.changes.map((change) => ({ ...change, exact: false })) } : {}),
      ...(refusal ? { refusal: { ...refusal, objects: foreignObjects(take, chart) } } : {}),
    }
  })

  /** The overlay knows a release by its name, so of two with one name the second waits for another call. */
  #takesOf(attempts: readonly Attempt<Subject>[]): Take[] {
    const sites = attempts.map(({ release }) => release.site)
    const nameOf = ({ release }: Attempt<Subject>): string =>
      `${sites.indexOf(release.site)}/${release.namespace}/${release.name}`
    const takes: Take[] = uniqueBy(attempts, nameOf).map((attempt) => this.#takeOf(attempt, () => takes))
    for (const take of takes)
      take.after = takes.filter(({ attempt }) =>
        this.#surroundings.dependsOn(take.attempt.release.address, attempt.release.address),
      )
    return takes
  }

  #takeOf(attempt: Attempt<Subject>, all: () => readonly Take[]): Take {
    const { release, standIn, seesAll, standInCrds = [], refusal, alone } = attempt
    const { address, name, namespace, site, stored, schemaVersion } = release
    const earlier = (): Earlier[] => {
      const charts = new Map(this.#charts)
      for (const take of all()) {
        const chart = this.#chartOf(take)
        if (chart) charts.set(take.attempt.release.address, chart)
      }
      const standIns = standInCrds.map((crd) => ({
        ...crd,
        apiVersion: apiVersionOf(CRD_RESOURCE),
        kind: CRD_RESOURCE.kind,
      }))
      return [
        ...standIns.map((crd) => ({ ref: refOfManifest(crd), body: () => crd })),
        ...this.#surroundings.earlier(address, charts, seesAll),
        ...(release.upgradedCrds ?? []).map(({ ref, after }) => ({ ref, body: () => after })),
      ]
    }
    const hidesHistory =
      !stored && (!site.storage || refusal?.cause === 'name' || this.#surroundings.frees(address, release))
    return {
      attempt,
      site: alone ? this.#emptySite(site) : site,
      body: withStandIn(release, standIn),
      stored: stored && { values: stored, schemaVersion },
      scene: { name, namespace, earlier, installs: !stored, hidesHistory, adopts: refusal !== undefined },
      recording: newRecording(),
      after: [],
    }
  }

  async #performWithProbes(takes: readonly Take[], probed: readonly Subject[]): Promise<Map<Address, StreamObject[]>> {
    const probes = probed.map((release, index): Part => {
      const scene = { name: `crds-of-release-${index}`, namespace: release.namespace }
      return {
        site: release.site,
        body: { ...release.body, ...scene, postrender: undefined, upgrade_install: undefined },
        scene: { ...scene, earlier: () => [], installs: true, hidesHistory: true, onlyCrds: true },
        recording: newRecording(),
        after: [],
      }
    })
    if (takes.length + probes.length > 0) await perform(this.#run, this.#helm, [...takes, ...probes], anotherDay())
    // One that Helm did not get as far as discovery with has told nothing.
    return new Map(
      probed.flatMap(({ address }, index) => {
        const recording = probes[index]?.recording
        return recording?.served.size ? [[address, sentCrds(recording)]] : []
      }),
    )
  }
}
