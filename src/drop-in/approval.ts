import { createInterface, type Interface } from 'node:readline'
import { type Change, describeChange } from '../model/change.ts'
import type { RunEvent } from '../model/events.ts'
import { invalidInput } from '../model/failure.ts'

/** The changes that an event puts before the reader. */
function shownBy(event: RunEvent): readonly Change[] {
  if (event.type === 'preview') return event.preview.changes
  return event.type === 'phase' ? [...event.phase.changes, ...event.phase.held] : []
}

/**
 * The engine asks once, and scripts answer once. So a "yes" stands for every change that was shown before it, and only
 * a phase with any other change asks again.
 */
export class Approval {
  readonly #ask: (question: string) => Promise<boolean>
  readonly #shown = new Set<string>()
  #approved?: ReadonlySet<string>
  #pending: readonly Change[] = []

  constructor(ask: (question: string) => Promise<boolean>) {
    this.#ask = ask
  }

  hear(event: RunEvent): void {
    for (const change of shownBy(event)) this.#shown.add(describeChange(change))
    if (event.type === 'phase') this.#pending = event.phase.changes
  }

  async confirm(): Promise<boolean> {
    const approved = this.#approved
    if (approved && this.#pending.every((change) => approved.has(describeChange(change)))) return true
    const question = approved
      ? 'This phase has changes that were not shown before. Do you want to perform them?'
      : 'Do you want to perform these actions, in all their phases?'
    if (!(await this.#ask(question))) return false
    this.#approved = new Set(this.#shown)
    return true
  }
}

export const cannotAsk = (): Promise<boolean> =>
  Promise.reject(invalidInput('Input is turned off, so there is no way to ask for approval. Add -auto-approve.'))

/** Asks on standard input, which need not be a terminal. One reader serves all questions, or piped answers are lost. */
export function stdinQuestions(signal: AbortSignal): { ask: (question: string) => Promise<boolean>; close(): void } {
  let reader: Interface | undefined
  let answers: AsyncIterator<string, string | undefined> | undefined
  return {
    async ask(question) {
      process.stdout.write(`\n${question}\n  Only 'yes' will be accepted to approve.\n\n  Enter a value: `)
      reader ??= createInterface({ input: process.stdin, terminal: false, signal })
      answers ??= reader[Symbol.asyncIterator]()
      const { value } = await answers.next()
      process.stdout.write('\n')
      return value?.trim() === 'yes'
    },
    close() {
      reader?.close()
      if (reader) process.stdin.destroy()
    },
  }
}
