// The folder through which the units of one job see each other. Each is a process of its own, and many run at once.
import { createHash, randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { textAt } from '../model/instance.ts'
import type { Unit } from '../report/overview.ts'

/** One run of a unit, and the files that are to show it. */
export interface Entry {
  id: string
  time: number
  files: string[]
  unit: Unit
}

const PAUSE_MS = 50
/** Longer than the requests for one comment can take. */
const STALE_MS = 120_000

export class UnitStore {
  readonly #folder: string

  constructor(folder: string) {
    this.#folder = folder
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 })
  }

  /** It replaces the unit's last run for the same files. No reader sees half of it. */
  put(unit: Unit, files: string[]): Entry {
    const entry = { id: randomUUID(), time: Date.now(), files, unit }
    const name = createHash('sha256')
      .update(JSON.stringify([unit.name, files]))
      .digest('hex')
    const draft = path.join(this.#folder, entry.id)
    fs.writeFileSync(draft, JSON.stringify(entry), { mode: 0o600 })
    fs.renameSync(draft, path.join(this.#folder, `${name}.json`))
    return entry
  }

  /** The latest first. */
  entries(): Entry[] {
    return fs
      .readdirSync(this.#folder)
      .filter((name) => name.endsWith('.json'))
      .map((name): Entry => JSON.parse(fs.readFileSync(path.join(this.#folder, name), 'utf8')))
      .sort((a, b) => b.time - a.time)
  }

  /** Whether the comment shows this run already, as another unit has posted it along with its own. */
  isPosted({ id }: Entry): boolean {
    const file = path.join(this.#folder, 'posted')
    return fs.existsSync(file) && fs.readFileSync(file, 'utf8').includes(id)
  }

  posted(entries: readonly Entry[]): void {
    fs.writeFileSync(path.join(this.#folder, 'posted'), entries.map(({ id }) => id).join('\n'))
  }

  /** Neither platform can update a comment conditionally, so one unit at a time reads the entries and writes them out. */
  async exclusively(work: () => Promise<void>): Promise<void> {
    const lock = path.join(this.#folder, 'lock')
    for (;;) {
      try {
        fs.mkdirSync(lock)
        break
      } catch (error) {
        if (textAt(error, 'code') !== 'EEXIST') throw error
      }
      const takenAt = fs.statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now()
      if (Date.now() - takenAt > STALE_MS) fs.rmSync(lock, { recursive: true, force: true })
      await sleep(PAUSE_MS)
    }
    await work().finally(() => fs.rmSync(lock, { recursive: true, force: true }))
  }
}
