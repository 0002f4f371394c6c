import fs from 'node:fs'
import { invalidInput } from '../model/failure.ts'
import { textAt } from '../model/instance.ts'
import type { Report } from '../model/report.ts'
import type { Host } from '../setup/host.ts'
import { formatSavedPlan, type SavedPlan } from './saved-plan.ts'
import type { Session } from './session.ts'
import { ephemeralVariables, variablesIn } from './variables.ts'

type Planned = Parameters<NonNullable<Host['onPlanned']>>[0]

const isFile = (file: string): boolean => fs.lstatSync(file, { throwIfNoEntry: false })?.isFile() === true

/** The file of `plan -out`: the engine's own plan, or this program's where the apply needs phases. */
export class PlanOut {
  readonly #file: string
  #state: SavedPlan['state'] = null
  #content?: (report: Report, text: string) => string | Buffer

  constructor(file: string) {
    this.#file = file
  }

  /** State is read before the plan, so that a change made meanwhile leaves the file stale. */
  async begin({ reader }: Session): Promise<void> {
    this.#write('')
    this.#state = await (await reader()).state()
  }

  async take({ plan, phased }: Planned, { settings, reader }: Session): Promise<void> {
    if (!phased) {
      const bytes = fs.readFileSync(plan.file)
      this.#content = () => bytes
      return
    }
    if (!fs.existsSync(plan.file))
      throw invalidInput('-out: the engine stopped too early to save a plan. Run apply with no saved plan.')
    const json = fs.readFileSync(await plan.jsonFile(), 'utf8')
    const variables = variablesIn(
      json,
      await ephemeralVariables(settings.workingDirectory, (await reader()).identity.name),
    )
    const { targets, replace, refresh } = settings
    this.#content = (report, text) =>
      formatSavedPlan({ report, state: this.#state, targets, replace, refresh, variables, text, json })
  }

  save(report: Report, text: string): void {
    if (!this.#content) throw new Error('the run gave no plan to save')
    this.#write(this.#content(report, text))
  }

  /** A plan that failed leaves no file, or a later step would apply an earlier plan. */
  discard(): void {
    if (isFile(this.#file)) fs.rmSync(this.#file, { force: true })
  }

  #write(content: string | Buffer): void {
    try {
      // A file that is written over would keep its mode.
      this.discard()
      fs.writeFileSync(this.#file, content, { mode: 0o600 })
    } catch (error) {
      throw invalidInput(`-out: ${this.#file} cannot be written (${textAt(error, 'code')}).`)
    }
  }
}
