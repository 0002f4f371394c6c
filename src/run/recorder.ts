import type { Emit, RunEvent } from '../model/events.ts'
import type { Failure, Notice } from '../model/failure.ts'
import type { DocumentCount, Outcome, Phase, Report, Subject, Wait } from '../model/report.ts'
import { Secrets } from '../model/secrets.ts'
import type { Settings } from '../model/settings.ts'
import { shapeDiff } from '../report/diff.ts'

/** Keeps what a run has done, and tells its listener. All text passes through here, and so has its secrets masked. */
export class RunRecorder {
  readonly phases: Phase[] = []
  readonly waits: Wait[] = []
  documents: DocumentCount[] = []
  settings?: Settings
  subject?: Subject
  engine?: Report['engine']
  /** State was changed outside any phase, to record moves. */
  movedState = false
  readonly #diffs: string[] = []
  readonly #warnings = new Map<string, Notice>()
  readonly #secrets = new Secrets()
  readonly #startedAt = performance.now()
  readonly #listener: Emit

  constructor(listener: Emit) {
    this.#listener = listener
  }

  /** Telling a platform of a secret means printing it once, so that is done only for what its inputs already hold. */
  hide(value: string): void {
    const inputs = [...(this.settings?.vars ?? []), ...(this.settings?.backendConfig ?? [])]
    if (this.#secrets.add(value) && inputs.some((input) => input.includes(value)))
      this.#listener({ type: 'secret', value })
  }

  emit(event: RunEvent): void {
    if ('text' in event) this.#listener({ ...event, text: this.#secrets.mask(event.text) })
    else if ('diff' in event)
      this.#listener({ ...event, diff: shapeDiff(this.#secrets.mask(event.diff), this.settings?.diff ?? 'full') })
    else this.#listener(event)
  }

  note(text: string): void {
    this.emit({ type: 'note', text })
  }

  /** Says a thing once, however many plans show it. */
  warn({ message, location }: Notice, topic = message): void {
    if (this.#warnings.has(topic)) return
    const notice = { message: this.#secrets.mask(message), location }
    this.#warnings.set(topic, notice)
    this.#listener({ type: 'warning', notice })
  }

  record(phase: Phase, diff: string): void {
    this.phases.push(phase)
    this.#diffs.push(diff)
  }

  close(failure: Failure | undefined, outputs: Outcome['outputs']): Outcome {
    const { settings, subject, engine, phases, waits, documents } = this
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
      drift: [],
      waits,
      documents,
      warnings: [...this.#warnings.values()],
      failure: failure && { ...failure, message: this.#secrets.mask(failure.message) },
    }
    this.#listener({ type: 'finished', report })
    return {
      report,
      diffs: this.#diffs.map((diff) => shapeDiff(this.#secrets.mask(diff), settings?.diff ?? 'full')),
      outputs,
    }
  }
}
