import type { Settings } from '../model/settings.ts'
import type { Review } from '../phases/review.ts'
import type { Engine } from '../terraform/engine.ts'
import type { Clusters } from './clusters.ts'
import type { Host } from './host.ts'
import type { Journal } from './journal.ts'
import type { Progress } from './progress.ts'
import type { Project } from './project.ts'

/** The parts of a run, once `init` has passed. */
export interface Run {
  settings: Settings
  host: Host
  journal: Journal
  engine: Engine
  project: Project
  clusters: Clusters
  progress: Progress
  review?: Review
}
