// Keeps each seed's result as a line of JSON, so that a long run can go on where it was cut off.
import fs from 'node:fs'
import type { Result } from './tally.ts'

export class Ledger {
  readonly #file: string | undefined
  readonly #results: Map<number, Result>

  constructor(file: string | undefined) {
    const lines = file && fs.existsSync(file) ? fs.readFileSync(file, 'utf8').split('\n').slice(0, -1) : []
    this.#file = file
    this.#results = new Map(lines.map((line): Result => JSON.parse(line)).map((result) => [result.seed, result]))
  }

  hasPassed(seed: number): boolean {
    return this.#results.get(seed)?.findings !== undefined
  }

  add(result: Result): void {
    this.#results.set(result.seed, result)
    if (this.#file) fs.appendFileSync(this.#file, `${JSON.stringify(result)}\n`)
  }

  resultsOf(seeds: readonly number[]): Result[] {
    return seeds.flatMap((seed) => this.#results.get(seed) ?? [])
  }
}
