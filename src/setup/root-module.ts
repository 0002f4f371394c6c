import { anchoredFiles } from '../configuration/abspath.ts'
import { type Configuration, parseConfiguration } from '../configuration/configuration.ts'
import { parseGraph } from '../configuration/graph.ts'
import { Inliner } from '../configuration/inline.ts'
import { type ResourceGraph, resourceGraphOf } from '../configuration/resources.ts'
import type { ModuleSource } from '../configuration/sources.ts'
import type { Address } from '../model/address.ts'
import { lazy } from '../model/collections.ts'
import type { Instance } from '../model/instance.ts'
import type { Environment } from '../model/settings.ts'
import type { Engine, PlanRequest, PlanSnapshot } from '../terraform/engine.ts'
import type { LockedProvider } from '../terraform/lock-file.ts'
import { NO_VALUES, upcomingInstances } from '../terraform/plan-json.ts'
import type { ShadowFiles } from '../terraform/shadow.ts'

export interface RootSetup {
  directory: string
  /** The engine's. */
  env: Environment
  providers: readonly LockedProvider[]
  sources: () => ModuleSource[]
}

/** What is known of the user's root module. Each part is read when it is first needed. */
export class RootModule {
  readonly directory: string
  readonly env: Environment
  readonly providers: readonly LockedProvider[]
  readonly sources: () => ModuleSource[]
  readonly configuration: () => Promise<Configuration>
  readonly resources: () => Promise<ResourceGraph>
  /** The latest plan of everything, whose values expressions are evaluated with. */
  latest?: PlanSnapshot

  constructor(engine: Pick<Engine, 'graph'>, { directory, env, providers, sources }: RootSetup) {
    this.directory = directory
    this.env = env
    this.providers = providers
    this.sources = lazy(sources)
    this.configuration = lazy(() => parseConfiguration(this.sources()))
    this.resources = lazy(async () => {
      const [dot, configuration] = await Promise.all([engine.graph(), this.configuration()])
      return resourceGraphOf(configuration, parseGraph(dot))
    })
  }

  mentions(pattern: RegExp): boolean {
    return this.sources().some(({ files }) => files.some(({ text }) => pattern.test(text)))
  }

  /** A request to plan in a shadow folder, with these override files added. */
  async overridden(request: PlanRequest, overrides: ShadowFiles): Promise<PlanRequest> {
    const anchored = await anchoredFiles(this.sources().flatMap(({ files }) => files))
    return { ...request, files: new Map([...anchored, ...(request.files ?? []), ...overrides]) }
  }

  async inliner(): Promise<Inliner> {
    const [configuration, planValues = NO_VALUES] = await Promise.all([this.configuration(), this.latest?.values()])
    const instances = new Map<Address, Instance>(planValues.stored)
    // What is still unknown in the plan may be in state, from before the change.
    for (const { address, values } of upcomingInstances(planValues))
      instances.set(address, { address, values: { ...instances.get(address)?.values, ...values } })
    return new Inliner(configuration, instances.values())
  }
}
