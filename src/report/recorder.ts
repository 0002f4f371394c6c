import { type Address, addressesOf, inOrder } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import type { Emit, RunEvent } from '../model/events.ts'
import type { Failure, Notice } from '../model/failure.ts'
import type { ObjectChange } from '../model/object-change.ts'
import {
  completed,
  type DocumentCount,
  type Outcome,
  type Phase,
  type Preview,
  type ReleaseDiff,
  type Report,
  type Subject,
  type Wait,
} from '../model/report.ts'
import type { Seals } from '../model/seals.ts'
import { Secrets } from '../model/secrets.ts'
import type { Settings } from '../model/settings.ts'
import { KnownSecrets } from '../objects/secrets.ts'
import { initialState, type RunState } from '../phases/state.ts'
import { maskSecretData } from './diff/secret-data.ts'
import { shapeDiff, withoutCount } from './diff.ts'
import { type Contents, type Hook, releaseDiffs } from './objects/releases.ts'
import { ObjectLedger } from './objects.ts'

const ordered = (phase: Phase): Phase => ({
  ...phase,
  changes: inOrder(phase.changes),
  held: inOrder(phase.held),
  deferred: inOrder(phase.deferred),
})

/** Keeps what a run has done, and tells its listener. All text passes through here, and so has its secrets masked. */
export class RunRecorder {
  readonly phases: Phase[] = []
  documents: DocumentCount[] = []
  settings?: Settings
  subject?: Subject
  engine?: Report['engine']
  preview?: Preview
  seals?: Seals
  /** State was changed outside any phase, to record moves. */
  movedState = false
  /** As of the last apply. A failure tells what it leaves undone. */
  state: RunState = initialState([])
  /** The hooks that the change of each release runs. */
  readonly hooks = new Map<Address, readonly Hook[]>()
  readonly #objects = new ObjectLedger()
  readonly #waits: Wait[] = []
  readonly #drift = new Map<Address, Change>()
  readonly #diffs: { text: string; contents: Contents }[] = []
  readonly #warnings = new Map<string, Notice>()
  readonly #secrets = new Secrets()
  readonly #secretObjects = new KnownSecrets()
  readonly #startedAt = performance.now()
  readonly #listener: Emit

  constructor(listener: Emit) {
    this.#listener = listener
  }

  get hasWaited(): boolean {
    return this.#waits.length > 0
  }

  /** Telling a platform of a secret means printing it once, so that is done only for what its inputs already hold. */
  hide(values: readonly string[]): void {
    const inputs = [...(this.settings?.vars ?? []), ...(this.settings?.backendConfig ?? [])]
    for (const value of values)
      if (this.#secrets.add(value) && inputs.some((input) => input.includes(value)))
        this.#listener({ type: 'secret', value })
  }

  /** Text as any output would show it. */
  mask(text: string): string {
    return this.#secrets.mask(text)
  }

  /** Hides the data of each Secret in a value or in YAML text, at any depth. */
  hideSecretsIn(value: unknown): void {
    this.hide(this.#secretObjects.read(value))
  }

  /** Takes the objects of a plan, before it is shown. They replace what was known of these resources. */
  planned(changes: readonly Change[], objects: readonly ObjectChange[]): void {
    this.hideSecretsIn(objects)
    this.#objects.plan(addressesOf(changes), objects)
  }

  objectsOf(changes: readonly Change[]): ObjectChange[] {
    return this.#objects.of(changes)
  }

  emit(event: RunEvent): void {
    if (event.type === 'message') this.#listener({ ...event, text: this.#maskedJson(event.text) })
    else if (event.type === 'plan')
      this.#listener({ ...event, messages: event.messages.map((text) => this.#maskedJson(text)) })
    else if ('text' in event) this.#listener({ ...event, text: this.#secrets.mask(event.text) })
    else if (event.type === 'preview')
      this.#listener({
        ...event,
        diff: this.#shown(event.diff),
        releases: this.#releases(this.#contents(event.preview.changes)),
        preview: this.#masked(event.preview),
      })
    else if (event.type === 'phase')
      this.#listener({
        ...event,
        diff: this.#shown(event.diff),
        releases: this.#releases(this.#contents(event.phase.changes)),
        phase: ordered(event.phase),
      })
    else this.#listener(event)
  }

  note(text: string): void {
    this.emit({ type: 'note', text })
  }

  debug(text: string): void {
    if (this.settings?.debug) this.emit({ type: 'debug', text })
  }

  /** Says a thing once, however many plans show it. */
  warn({ message, location }: Notice, topic = message): void {
    if (this.#warnings.has(topic)) return
    this.#warnings.set(topic, { message, location })
    this.#listener({ type: 'warning', notice: { message: this.#secrets.mask(message), location } })
  }

  drifted(changes: readonly Change[]): void {
    const drift = inOrder(changes).filter(({ address }) => !this.#drift.has(address))
    for (const change of drift) this.#drift.set(change.address, change)
    if (drift.length > 0) this.emit({ type: 'drift', drift })
  }

  hasDrifted(address: Address): boolean {
    return this.#drift.has(address)
  }

  /** The waits between two phases count as one. */
  waited(subject: string, seconds: number): void {
    const afterPhase = this.phases.length
    const earlier = this.#waits.at(-1)?.afterPhase === afterPhase ? this.#waits.pop() : undefined
    this.#waits.push({ afterPhase, subject, seconds: Math.round(((earlier?.seconds ?? 0) + seconds) * 10) / 10 })
  }

  record(phase: Phase, diff: string): void {
    const isPlan = this.settings?.command === 'plan'
    const shown = isPlan ? (this.preview?.changes ?? phase.changes) : phase.changes
    this.phases.push(phase)
    this.#diffs.push({ text: diff, contents: this.#contents(shown) })
    if (!isPlan) this.#objects.applied(completed(phase))
  }

  /** A retry is a part of the phase that it completes. */
  retried(unfinished: Address[] | undefined): void {
    const last = this.phases.pop()
    if (last) this.phases.push({ ...last, unfinished })
  }

  close(failure: Failure | undefined, outputs: Outcome['outputs']): Outcome {
    const { settings, subject, engine, phases, preview, seals, documents } = this
    const masked = <N extends Notice>(notice: N): N => ({ ...notice, message: this.#secrets.mask(notice.message) })
    const done = settings?.command === 'plan' ? 'planned' : settings?.destroy ? 'destroyed' : 'applied'
    const report: Report = {
      schema: 1,
      status: failure ? 'failed' : phases.length > 0 || this.movedState ? done : 'no-changes',
      command: settings?.command,
      destroy: settings?.destroy ?? false,
      subject,
      engine,
      seconds: Math.round((performance.now() - this.#startedAt) / 100) / 10,
      phases: phases.map(ordered),
      preview: preview && this.#masked(preview),
      seals,
      objects: this.#objects.report(failure !== undefined || settings?.command === 'plan'),
      drift: [...this.#drift.values()],
      waits: this.#waits,
      documents,
      warnings: [...this.#warnings.values()].map(masked),
      failure: failure && masked(failure),
    }
    this.#listener({ type: 'finished', report })
    const stopped = failure && phases.length === 0
    const contents = stopped ? [this.#contents(this.#objects.pending())] : this.#diffs.map((diff) => diff.contents)
    return {
      report,
      diffs: this.#diffs.map(({ text }) => this.#shown(text)),
      releases: contents.map((each) => this.#releases(each)),
      outputs,
      mask: (text) => this.#withoutSecrets(text),
    }
  }

  /** Masks the strings of a line of JSON, so that it stays JSON. */
  #maskedJson(text: string): string {
    if (this.mask(text) === text) return text
    return JSON.stringify(JSON.parse(text), (key, value) =>
      typeof value === 'string' && key !== 'type' ? this.mask(value) : value,
    )
  }

  #withoutSecrets(text: string): string {
    return this.#secrets.mask(maskSecretData(text, (address, key) => this.#secretObjects.mayHold(address, key)))
  }

  #shown(diff: string): string {
    return shapeDiff(this.#withoutSecrets(withoutCount(diff)), this.settings?.diff ?? 'full')
  }

  #contents(changes: readonly Change[]): Contents {
    const addresses = new Set(addressesOf(changes))
    return {
      objects: this.#objects.of(changes),
      hooks: new Map([...this.hooks].filter(([address]) => addresses.has(address))),
    }
  }

  #releases(contents: Contents): ReleaseDiff[] {
    return releaseDiffs(contents, this.settings?.diff ?? 'full', (text) => this.#secrets.maskValues(text))
  }

  #masked(preview: Preview): Preview {
    const unseen = preview.unseen.map(({ address, reason }) => ({ address, reason: this.#secrets.mask(reason) }))
    const rejected = new Set(addressesOf(this.#objects.report(true).filter((object) => object.rejected)))
    const changes = inOrder(preview.changes).map((change) =>
      rejected.has(change.address) ? { ...change, checked: false, rejected: true } : change,
    )
    return { ...preview, changes, unseen: inOrder(unseen) }
  }
}
