import type { Settings } from '../model/settings.ts'
import type { Review } from '../phases/review.ts'
import type { Engine } from '../terraform/engine.ts'
import type { Clusters } from './clusters.ts'
import type { Host } from './host.ts'
import type { Progress } from './progress.ts'
import type { RunRecorder } from './recorder.ts'
import type { RootModule } from './root-module.ts'

/** The parts of a run, once `init` has passed. */
export interface Run {
  settings: Settings
  host: Host
  recorder: RunRecorder
  engine: Engine
  root: RootModule
  clusters: Clusters
  progress: Progress
  review?: Review
}
