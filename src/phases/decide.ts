import { type Address, addressesOf } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import type { Contents } from '../objects/owned.ts'
import { analysisOf, type PlanAnalysis } from './analysis.ts'
import { sourcesOfValues } from './safety/blind-upgrades.ts'
import { PhaseConstraints } from './safety/constraints.ts'
import { deleteFirst } from './safety/teardown.ts'
import { targetsFor } from './select/targets.ts'
import { advance, attemptedIn, type RunState } from './state.ts'
import { firstRemedy, type Remedy, type Time, unblock } from './unblock.ts'
import { overlooked } from './unsent.ts'

/** What a plan of everything shows. */
export interface Situation {
  changes: readonly Change[]
  contents: Contents
  /** Only where the plan is blocked, or upgrades a release whose values may have to be made known first. */
  analysis?: PlanAnalysis
  /** Absent for `plan`, which never waits. */
  time?: Time
}

export type Step =
  | (Remedy & { analysis: PlanAnalysis })
  /** Makes the next plan hold these failed updates again. */
  | { kind: 'resend'; addresses: Address[] }
  /** Removes custom objects while their operators still run. */
  | { kind: 'delete-first'; addresses: Address[] }
  | { kind: 'whole' }

export type StepOf<Kind extends Step['kind']> = Extract<Step, { kind: Kind }>

/** A step that applies a part of the plan ahead of the rest. */
export type EarlyStep = StepOf<'phase' | 'delete-first'>

/** The state after the plan of an early step held nothing to apply. */
export const skipping = (step: EarlyStep, state: RunState): RunState =>
  advance(state, {
    type: 'nothing-to-apply',
    addresses:
      step.kind === 'phase'
        ? [...addressesOf(step.proposal.changes), ...(step.proposal.siblingsOf ?? [])]
        : step.addresses,
  })

export const isBlocked = <S extends Situation>(seen: S): seen is S & { analysis: PlanAnalysis } =>
  seen.analysis !== undefined && seen.analysis.blockers.length > 0

export function nextStep(seen: Situation, state: RunState): Step {
  const { changes, contents, time } = seen
  const unsent = overlooked(state.unsent, changes, contents.planValues)
  if (unsent.length > 0) return { kind: 'resend', addresses: unsent }

  const attempted = attemptedIn(state)
  const analysis = seen.analysis && analysisOf({ ...seen.analysis, attempted })
  if (analysis && isBlocked(seen))
    return { ...(time ? unblock(analysis, state, time) : firstRemedy(analysis)), analysis }

  const sources = analysis ? sourcesOfValues(analysis, new PhaseConstraints(analysis), changes) : []
  if (analysis && sources.some(({ address }) => !attempted.has(address)))
    return { kind: 'phase', analysis, proposal: { changes: sources, targets: targetsFor(analysis, sources) } }

  const addresses = deleteFirst(contents, changes).filter((address) => !attempted.has(address))
  return addresses.length > 0 ? { kind: 'delete-first', addresses } : { kind: 'whole' }
}

/** The phases of a plan that nothing blocks, given its `first`. */
export function phasesAfter(first: readonly Change[], contents: Contents, changes: readonly Change[]): Change[][] {
  const taken = new Set(addressesOf(first))
  const rest = changes.filter(({ address }) => !taken.has(address))
  const next = new Set(deleteFirst(contents, rest))
  const second = rest.filter(({ address }) => next.has(address))
  return [[...first], ...(second.length > 0 ? phasesAfter(second, contents, rest) : [rest])]
}
