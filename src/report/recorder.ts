import type { Address } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import type { Emit, RunEvent } from '../model/events.ts'
import type { Failure, Notice } from '../model/failure.ts'
import type { DocumentCount, Outcome, Phase, Preview, Report, Seals, Subject, Wait } from '../model/report.ts'
import { Secrets } from '../model/secrets.ts'
import type { Settings } from '../model/settings.ts'
import { initialState, type RunState } from '../phases/state.ts'
import { shapeDiff } from './diff.ts'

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
  readonly #waits: Wait[] = []
  readonly #drift = new Map<Address, Change>()
  readonly #diffs: string[] = []
  readonly #warnings = new Map<string, Notice>()
  readonly #secrets = new Secrets()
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

  emit(event: RunEvent): void {
    if ('text' in event) this.#listener({ ...event, text: this.#secrets.mask(event.text) })
    else if (event.type === 'preview')
      this.#listener({ ...event, diff: this.#shown(event.diff), preview: this.#masked(event.preview) })
    else if ('diff' in event) this.#listener({ ...event, diff: this.#shown(event.diff) })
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
    const drift = changes.filter(({ address }) => !this.#drift.has(address))
    for (const change of drift) this.#drift.set(change.address, change)
    if (drift.length > 0) this.emit({ type: 'drift', drift })
  }

  /** The waits between two phases count as one. */
  waited(subject: string, seconds: number): void {
    const afterPhase = this.phases.length
    const earlier = this.#waits.at(-1)?.afterPhase === afterPhase ? this.#waits.pop() : undefined
    this.#waits.push({ afterPhase, subject, seconds: Math.round(((earlier?.seconds ?? 0) + seconds) * 10) / 10 })
  }

  record(phase: Phase, diff: string): void {
    this.phases.push(phase)
    this.#diffs.push(diff)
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
      phases,
      preview: preview && this.#masked(preview),
      seals,
      drift: [...this.#drift.values()],
      waits: this.#waits,
      documents,
      warnings: [...this.#warnings.values()].map(masked),
      failure: failure && masked(failure),
    }
    this.#listener({ type: 'finished', report })
    return { report, diffs: this.#diffs.map((diff) => this.#shown(diff)), outputs }
  }

  #shown(diff: string): string {
    return shapeDiff(this.#secrets.mask(diff), this.settings?.diff ?? 'full')
  }

  #masked(preview: Preview): Preview {
    return {
      ...preview,
      unseen: preview.unseen.map(({ address, reason }) => ({ address, reason: this.#secrets.mask(reason) })),
    }
  }
}
