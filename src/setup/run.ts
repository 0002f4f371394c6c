import type { Evidence } from '../explain/evidence/evidence.ts'
import type { ApiClient } from '../kubernetes/client.ts'
import type { Address } from '../model/address.ts'
import type { Chart, InstalledRelease } from '../model/chart.ts'
import type { Settings } from '../model/settings.ts'
import type { Review } from '../phases/review/stored.ts'
import type { Time } from '../phases/unblock.ts'
import type { RunRecorder } from '../report/recorder.ts'
import type { Engine } from '../terraform/engine.ts'
import type { PlanValues } from '../terraform/plan-json.ts'
import type { Clock } from './clock.ts'
import type { Host } from './host.ts'
import type { RootModule } from './root-module.ts'

export interface Discovery {
  /** The client for the cluster of a resource's provider. Resources on one provider get the same client. */
  clientFor(address: Address): Promise<ApiClient>
}

/** What releases hold. One that cannot be read is left out of the answer. */
export interface ChartSource {
  planned(values: PlanValues, addresses: readonly Address[]): Promise<Map<Address, Chart>>
  installed(values: PlanValues, addresses: readonly Address[]): Promise<Map<Address, InstalledRelease>>
}

/** An apply that failed, with the tries that failed before it. */
export interface FailedApply {
  /** When the first of them began, in milliseconds. */
  since: number
  /** The last delete or create that finished, for each instance. */
  steps: ReadonlyMap<Address, 'delete' | 'create'>
  evidence(): Promise<ReadonlyMap<Address, Evidence>>
}

/** The parts of a run, once `init` has passed. */
export interface Run {
  settings: Settings
  host: Host
  recorder: RunRecorder
  engine: Engine
  root: RootModule
  clusters: Discovery
  charts: ChartSource
  clock: Clock
  review?: Review
  /** Set while the latest apply is one that failed. */
  failedApply?: FailedApply
}

export const timeOf = ({ clock, settings }: Pick<Run, 'clock' | 'settings'>): Time => ({
  now: clock.now(),
  timeoutMs: settings.waitTimeoutMs,
})
