import { type Configuration, parseConfiguration } from '../configuration/configuration.ts'
import { parseGraph } from '../configuration/graph.ts'
import { Inliner } from '../configuration/inline.ts'
import { metaByBlock, type ResourceGraph } from '../configuration/resources.ts'
import { type ModuleSource, readSources } from '../configuration/sources.ts'
import type { Address } from '../model/address.ts'
import { lazy } from '../model/collections.ts'
import { RunError } from '../model/failure.ts'
import type { Instance } from '../model/instance.ts'
import type { Environment } from '../model/settings.ts'
import type { Resources } from '../phases/analysis.ts'
import type { PlanRequest } from '../terraform/arguments.ts'
import type { Engine, Plan } from '../terraform/engine.ts'
import { NO_VALUES, type PlanValues, upcomingInstances } from '../terraform/plan-json.ts'
import { dataDirectory } from '../terraform/workspace.ts'

/**
 * What is known of the user's root module. Each part is read when it is first needed, since an ordinary run needs none.
 */
export class RootModule {
  readonly sources: () => ModuleSource[]
  readonly configuration: () => Promise<Configuration>
  readonly resources: () => Promise<ResourceGraph>
  /** The details of the latest whole plan. */
  details: () => Promise<PlanValues> = async () => NO_VALUES
  readonly #engine: Engine

  constructor(engine: Engine, directory: string, env: Environment) {
    this.#engine = engine
    this.sources = lazy(() => readSources(directory, dataDirectory(directory, env), engine.identity.name))
    this.configuration = lazy(() => parseConfiguration(this.sources()))
    this.resources = lazy(async () => {
      const [dot, blocks] = await Promise.all([engine.graph(), this.configuration().then(metaByBlock)])
      return { graph: parseGraph(dot), blocks }
    })
  }

  async known(): Promise<Resources> {
    const [resources, details] = await Promise.all([this.resources(), this.details()])
    return { resources, planValues: details }
  }

  mentions(pattern: RegExp): boolean {
    return this.sources().some(({ files }) => files.some(({ text }) => pattern.test(text)))
  }

  /** Reading a plan has the values of sensitive variables masked from then on. */
  async learnSecrets(): Promise<void> {
    const [root] = this.sources()
    if (root?.files.some(({ text }) => /sensitive"?\s*[=:]\s*true/.test(text))) await this.details().catch(() => {})
  }

  async planWhole(request: PlanRequest): Promise<Plan> {
    const plan = await this.#engine.plan(request)
    this.details = lazy(() => plan.details().catch((error: unknown) => this.#fromState(plan, error)))
    return plan
  }

  async inliner(): Promise<Inliner> {
    const [configuration, details] = await Promise.all([this.configuration(), this.details()])
    const instances = new Map<Address, Instance>(details.stored)
    // What is still unknown in the plan may be in state, from before the change.
    for (const { address, values } of upcomingInstances(details))
      instances.set(address, { address, values: { ...instances.get(address)?.values, ...values } })
    return new Inliner(configuration, instances.values())
  }

  /** After a provider upgrade, `show` cannot decode the instances that a failed plan never reached. */
  async #fromState(plan: Plan, error: unknown): Promise<PlanValues> {
    const undecodable = error instanceof RunError && /schema version|unsupported attribute/i.test(error.message)
    if (!undecodable || plan.errors.length === 0) throw error
    const stored = await this.#engine.state()
    return { ...NO_VALUES, stored: new Map(stored.map((instance) => [instance.address, instance])) }
  }
}
