import { isDeepStrictEqual } from 'node:util'
import type { Run } from '../setup/run.ts'
import type { PlanRequest, PlanSnapshot } from '../terraform/engine.ts'

interface Started {
  request: PlanRequest
  cancel: AbortController
  plan: Promise<PlanSnapshot | undefined>
}

const ordered = (request: PlanRequest): PlanRequest => ({ ...request, targets: request.targets.toSorted() })

/** A targeted plan that is made while the run still looks ahead, as it is likely to be wanted. */
export class EarlyPlan {
  readonly #run: Run
  #started?: Started

  constructor(run: Run) {
    this.#run = run
  }

  /** Takes the place of the one that was started, unless it is the same. */
  start(request: PlanRequest): void {
    if (this.#is(request)) return
    const { engine, settings } = this.#run
    this.#started?.cancel.abort()
    const cancel = new AbortController()
    const plan = engine.plan(request, { cancel: cancel.signal }).then((made) => {
      // Its diff is shown only once its secrets are known.
      if (settings.command === 'apply' && made.errors.length === 0) made.values().catch(() => {})
      return made
    })
    this.#started = { request, cancel, plan: plan.catch(() => undefined) }
  }

  /** Gives the plan once, if it is the one that is wanted. In any case it holds the lock no longer. */
  async take(request?: PlanRequest): Promise<PlanSnapshot | undefined> {
    const isWanted = request !== undefined && this.#is(request)
    if (!isWanted) this.#started?.cancel.abort()
    const plan = await this.#started?.plan
    this.#started = undefined
    return isWanted ? plan : undefined
  }

  #is(request: PlanRequest): boolean {
    return this.#started !== undefined && isDeepStrictEqual(ordered(request), ordered(this.#started.request))
  }
}
