import type { Change } from '../../model/change.ts'
import type { Failure, Notice } from '../../model/failure.ts'
import type { ObjectChanges } from '../../objects/changes.ts'
import type { PlanAnalysis } from '../../phases/analysis.ts'
import type { RunState } from '../../phases/state.ts'
import type { Run } from '../../setup/run.ts'
import type { PlanSnapshot } from '../../terraform/engine.ts'

/** A plan that is up for judgement. */
export type Candidate = { plan: PlanSnapshot; changes: readonly Change[] } & (
  | {
      /**
       * `preview`: all that can be seen before an early phase. `blocked`: what a later blocked plan foretells. Neither
       * is applied. `phase`: an early phase.
       */
      role: 'preview' | 'blocked' | 'phase'
      analysis: PlanAnalysis
    }
  /** `whole`: a clean plan of everything. `part`: deletes that go first, or moves to record, once that has passed. */
  | { role: 'whole' | 'part'; analysis?: undefined }
)

/** A candidate with what its changes do in the cluster. */
export type Inspected = Candidate & ObjectChanges

/** One that has a reason stops the run. The others warn. */
export type Finding = Failure | Notice

export const isFailure = (finding: Finding): finding is Failure => 'reason' in finding

export type PlanCheck = (run: Run, candidate: Inspected, state: RunState) => Promise<Finding[]>
