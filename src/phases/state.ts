import { type Address, addressesOf } from '../model/address.ts'
import { type Change, creates } from '../model/change.ts'
import type { Blocker } from './blockers/blocker.ts'

/** How far a run has come. None of it outlives the run. */
export interface RunState {
  readonly applied: ReadonlySet<Address>
  /** Addresses that an apply has created or replaced, or has failed to. */
  readonly created: ReadonlySet<Address>
  /** The applied addresses that may bring a kind. */
  readonly installed: ReadonlySet<Address>
  /** The keys of the kinds that discovery has reported as served. */
  readonly served: ReadonlySet<string>
  /** What the user asked to replace, and is not replaced yet. */
  readonly replace: ReadonlySet<Address>
  /** The replacements that `replace_triggered_by` called for, and that no later plan would show by itself. */
  readonly pendingReplace: ReadonlySet<Address>
  /** The updates that failed, and that state holds as done all the same. */
  readonly unsent: ReadonlySet<Address>
  /** What the last apply failed on, until a phase or a wait has had its chance to cure it. */
  readonly applyBlockers: readonly Blocker[]
  /** An apply has been tried again for an error that no rule knows. That happens once a run. */
  readonly replanned: boolean
  /** Set once the run has looked ahead. `changes` are all of the run's, if the preview left nothing unseen. */
  readonly preview?: { changes?: readonly Change[] }
  readonly stall: Stall
  /** The whole plan has been applied. */
  readonly finished: boolean
}

/** What has happened since the last progress, which is applying an address for the first time in this run. */
interface Stall {
  /** When the first wait began. A long plan does not use up the wait before it begins. */
  readonly since?: number
  /** Addresses whose targeted plan held nothing that could be applied. */
  readonly fruitless: ReadonlySet<Address>
  /** Plans that were repeated with no word from discovery. */
  readonly backoffs: number
  /** Applies that were repeated. */
  readonly retries: number
  readonly tokenRenewed: boolean
}

export interface Applied {
  type: 'applied'
  changes: readonly Change[]
  completed: readonly Change[]
  failed: readonly Address[]
  /** Those of `completed` that may bring a kind. */
  installers: readonly Address[]
  /** The replacements that `completed` triggers, and that were not made. */
  triggered: readonly Address[]
  /** Those of `failed` that state holds as done. */
  unsent: readonly Address[]
}

export interface WaitResult {
  type: 'waited'
  since: number
  served: readonly string[]
  backedOff: boolean
  /** Discovery still lacks every kind. */
  missing: boolean
}

export type RunOutcome =
  | Applied
  | WaitResult
  | { type: 'finished' }
  | { type: 'previewed'; changes?: readonly Change[] }
  | { type: 'resent'; addresses: readonly Address[] }
  | { type: 'nothing-to-apply'; addresses: readonly Address[] }
  /** A failed apply is to be tried again, once `blockers` are cured. */
  | { type: 'retry'; blockers: readonly Blocker[]; renewsToken: boolean; unexplained: boolean }

const NO_STALL: Stall = { fruitless: new Set(), backoffs: 0, retries: 0, tokenRenewed: false }

export const initialState = (replace: readonly Address[]): RunState => ({
  applied: new Set(),
  created: new Set(),
  installed: new Set(),
  served: new Set(),
  replace: new Set(replace),
  pendingReplace: new Set(),
  unsent: new Set(),
  applyBlockers: [],
  replanned: false,
  stall: NO_STALL,
  finished: false,
})

const plus = <T>(set: ReadonlySet<T>, more: Iterable<T>): Set<T> => new Set([...set, ...more])

const minus = <T>(set: ReadonlySet<T>, less: readonly T[]): Set<T> =>
  new Set([...set].filter((each) => !less.includes(each)))

function afterApply(state: RunState, outcome: Applied): RunState {
  const { changes, completed, failed, installers, triggered, unsent } = outcome
  const applied = plus(state.applied, addressesOf(completed))
  const touched = new Set([...addressesOf(completed), ...failed])
  const renewed = addressesOf(completed.filter(({ action }) => action !== 'update' && action !== 'move'))
  return {
    ...state,
    applied,
    created: plus(
      state.created,
      addressesOf(changes.filter((change) => creates(change) && touched.has(change.address))),
    ),
    installed: plus(state.installed, installers),
    replace: minus(state.replace, renewed),
    pendingReplace: plus(minus(state.pendingReplace, renewed), triggered),
    unsent: plus(minus(state.unsent, addressesOf(completed)), unsent),
    applyBlockers: [],
    stall: applied.size > state.applied.size ? NO_STALL : state.stall,
  }
}

export function advance(state: RunState, outcome: RunOutcome): RunState {
  const { stall } = state
  switch (outcome.type) {
    case 'applied':
      return afterApply(state, outcome)
    case 'waited':
      return {
        ...state,
        served: plus(state.served, outcome.served),
        applyBlockers: outcome.missing ? state.applyBlockers : [],
        stall: { ...stall, since: outcome.since, backoffs: stall.backoffs + Number(outcome.backedOff) },
      }
    case 'finished':
      return { ...state, finished: true }
    case 'previewed':
      return { ...state, preview: { changes: outcome.changes } }
    case 'resent':
      return { ...state, unsent: minus(state.unsent, outcome.addresses) }
    case 'nothing-to-apply':
      return { ...state, stall: { ...stall, fruitless: plus(stall.fruitless, outcome.addresses) } }
    case 'retry':
      return {
        ...state,
        applyBlockers: outcome.blockers,
        replanned: state.replanned || outcome.unexplained,
        stall: { ...stall, retries: stall.retries + 1, tokenRenewed: stall.tokenRenewed || outcome.renewsToken },
      }
  }
}

/** What it is no progress to choose again. */
export const attemptedIn = ({ applied, stall }: RunState): Set<Address> => plus(applied, stall.fruitless)

/** What every plan must still be told to replace. */
export const toReplace = ({ replace, pendingReplace }: RunState): Address[] => [...plus(replace, pendingReplace)]

export const waitedMs = ({ stall }: RunState, now: number): number => now - (stall.since ?? now)
