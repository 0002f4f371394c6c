import { isDeepStrictEqual } from 'node:util'
import { canRestore, withSavedReads } from '../configuration/saved-reads.ts'
import { type Address, blockOf } from '../model/address.ts'
import type { Values } from '../model/instance.ts'
import { CliEngine, type EngineSetup } from '../terraform/cli-engine.ts'
import type { PlanRequest, PlanSnapshot } from '../terraform/engine.ts'
import type { SavedReads } from './host.ts'
import type { RootModule } from './root-module.ts'

/** The engine, in the apply of a saved plan: its resources get what the data sources read for that plan. */
export class ResumedEngine extends CliEngine {
  readonly #saved: SavedReads
  readonly #root: () => RootModule
  /** The attributes that have read otherwise, with their saved values. */
  readonly #restored = new Map<Address, Values>()

  constructor(setup: EngineSetup, saved: SavedReads, root: () => RootModule) {
    super(setup)
    this.#saved = saved
    this.#root = root
  }

  override async plan(request: PlanRequest): Promise<PlanSnapshot> {
    if (request.mode !== 'normal') return super.plan(request)
    const plan = await super.plan(await this.#restoring(request))
    // A later plan may start from this one's request.
    return (await this.#findsMore(plan)) ? this.plan(request) : { ...plan, request }
  }

  async #restoring(request: PlanRequest): Promise<PlanRequest> {
    if (this.#restored.size === 0) return request
    const root = this.#root()
    const { files = new Map() } = await root.overridden(request, new Map())
    return { ...request, files: withSavedReads(root.sources(), files, this.#restored) }
  }

  async #findsMore(plan: PlanSnapshot): Promise<boolean> {
    let found = false
    for (const { address, values } of (await plan.values()).stored.values()) {
      const known = this.#restored.get(address) ?? {}
      const others = Object.entries(this.#saved.values.get(address) ?? {}).filter(
        ([name, value]) => !Object.hasOwn(known, name) && name in values && !isDeepStrictEqual(value, values[name]),
      )
      if (others.length === 0 || !(await this.#isBound(address))) continue
      this.#restored.set(address, { ...known, ...Object.fromEntries(others) })
      found = true
    }
    return found
  }

  /**
   * A token that only a provider reads stays fresh. So does all that has to do with an unseen resource: no seal would
   * check it, and the saved plan may not have got as far as reading it.
   */
  async #isBound(address: Address): Promise<boolean> {
    const root = this.#root()
    if (!canRestore(root.sources(), address)) return false
    const [{ flow, graph }, block, { unseen }] = [await root.resources(), blockOf(address), this.#saved]
    const readers = flow.readers([block])
    return readers.length > 0 && !readers.some((each) => unseen.includes(each)) && !graph.downstream(unseen).has(block)
  }
}
