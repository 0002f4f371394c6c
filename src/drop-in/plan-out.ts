import fs from 'node:fs'
import { invalidInput } from '../model/failure.ts'
import { textAt } from '../model/instance.ts'
import type { Report } from '../model/report.ts'
import { isRelease } from '../model/resource-types.ts'
import { objectChangesJson, withObjectChanges } from '../report/objects.ts'
import type { Planned } from '../setup/host.ts'
import { NO_VALUES } from '../terraform/plan-json.ts'
import { chartsIn, sealsBeyondFiles, sourcesIn } from './bound-files.ts'
import { encrypter, isEncrypted } from './encryption.ts'
import { formatSavedPlan, type SavedPlan, withAnnex } from './saved-plan.ts'
import type { Session } from './session.ts'
import { ephemeralVariables, variablesIn } from './variables.ts'

const isFile = (file: string): boolean => fs.lstatSync(file, { throwIfNoEntry: false })?.isFile() === true

/** The file of `plan -out`: the engine's own plan, or this program's where the apply needs phases. */
export class PlanOut {
  readonly #file: string
  #state: SavedPlan['state'] = null
  #sources: SavedPlan['sources']
  #content?: (report: Report, text: string) => string | Uint8Array

  constructor(file: string) {
    this.#file = file
  }

  /** State and files are read before the plan, so that a change made meanwhile leaves the file stale. */
  async begin({ reader, settings, host }: Session): Promise<void> {
    this.#write('')
    this.#sources = sourcesIn(settings.workingDirectory, host.env, (await reader()).identity.name)
    this.#state = await (await reader()).state()
  }

  async take({ plan, phased, objects, seals }: Planned, session: Session): Promise<void> {
    const { workingDirectory, targets, replace, refresh, upgradeCrds } = session.settings
    if (!fs.existsSync(plan.file))
      throw invalidInput('-out: the engine stopped too early to save a plan. Run apply with no saved plan.')
    const bytes = fs.readFileSync(plan.file)
    const values = plan.changes.length > 0 ? await plan.values() : NO_VALUES
    const charts = chartsIn(workingDirectory, values)
    const bound = seals()
    // The CRDs of `upgrade-crds` are in no plan of the engine's.
    const isOwn = phased || objects.some(({ address, writer }) => isRelease(address) && writer !== 'helm')
    const hasContent = isOwn || objects.length > 0 || Object.keys(bound?.releases ?? {}).length > 0
    const encrypt = isEncrypted(bytes) && hasContent ? await encrypter(session) : undefined
    if (!isOwn) {
      const annex = { charts, objects: objectChangesJson(objects), seals: sealsBeyondFiles(bound, values) }
      this.#content = () => withAnnex(bytes, annex, encrypt)
      return
    }
    const engineJson = fs.readFileSync(await plan.jsonFile(), 'utf8')
    const ephemeral = await ephemeralVariables(workingDirectory, (await session.reader()).identity.name)
    const saved = {
      state: this.#state,
      sources: this.#sources,
      charts,
      targets,
      replace,
      refresh,
      upgradeCrds,
      variables: variablesIn(engineJson, ephemeral),
      json: withObjectChanges(engineJson, objects),
    }
    this.#content = (report, text) => formatSavedPlan({ report: { ...report, seals: bound }, ...saved, text }, encrypt)
  }

  save(report: Report, text: string): void {
    if (!this.#content) throw new Error('the run gave no plan to save')
    this.#write(this.#content(report, text))
  }

  /** A plan that failed leaves no file, or a later step would apply an earlier plan. */
  discard(): void {
    if (isFile(this.#file)) fs.rmSync(this.#file, { force: true })
  }

  #write(content: string | Uint8Array): void {
    try {
      // A file that is written over would keep its mode.
      this.discard()
      fs.writeFileSync(this.#file, content, { mode: 0o600 })
    } catch (error) {
      throw invalidInput(`-out: ${this.#file} cannot be written (${textAt(error, 'code')}).`)
    }
  }
}
