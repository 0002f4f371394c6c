import type { Address } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import type { Diagnostic } from '../model/diagnostic.ts'
import type { Emit } from '../model/events.ts'
import type { Failure } from '../model/failure.ts'
import type { StoredInstance } from '../model/instance.ts'
import type { Environment } from '../model/settings.ts'
import type { EngineIdentity } from './identity.ts'
import type { PlanValues } from './plan-json.ts'
import type { ShadowFiles } from './shadow.ts'

export interface PlanRequest {
  mode: 'normal' | 'destroy' | 'refresh-only'
  targets: readonly Address[]
  replace?: readonly Address[]
  refresh?: false
  /** The plan only looks ahead: it takes no lock, and is never applied. */
  lookahead?: true
  /** Plan in a shadow folder, where these files differ from the user's. */
  files?: ShadowFiles
  /** Variables to set, or with undefined to unset. */
  env?: Environment
}

/** All that is known of one plan. Each function starts the engine at most once. */
export interface PlanSnapshot {
  request: PlanRequest
  /** The saved plan. A plan that failed early has none. */
  file: string
  /** Where it was planned: the root module, or a shadow of it. */
  directory: string
  changes: readonly Change[]
  /** What the refresh found changed, noise included. */
  drift: readonly Change[]
  diagnostics: readonly Diagnostic[]
  /** Empty exactly when the plan can be applied. */
  errors: readonly Diagnostic[]
  outputsChange: boolean
  /** The engine's own JSON lines about its resources and outputs. */
  messages: readonly string[]
  /** Its sensitive values are masked from then on. */
  values(): Promise<PlanValues>
  /** The path of a private file with what `show -json` gives. */
  jsonFile(): Promise<string>
  diff(): Promise<string>
  /** Whether applying it may write to state even if it has no changes: drift, fresh data, new dependencies. */
  refreshesState(): Promise<boolean>
}

export interface ApplyControl {
  emit?: Emit
  /** Hears when an operation on an instance begins. */
  onStart?: (address: Address, action: string) => void
  /** Stops the apply without waiting for what is in flight. */
  abandon?: AbortSignal
  /** Several provider processes may share the work. Each reads the cluster's schemas once, so none may change. */
  pooled?: boolean
}

/** What came of an apply. A failure is returned with what was done, and never thrown. */
export interface ApplyResult {
  completed: Change[]
  failed: Address[]
  diagnostics: Diagnostic[]
  /** After a failure: what state holds, if it can be read. */
  stored?: ReadonlyMap<Address, StoredInstance>
  /** A failure of the engine rather than of a resource: the lock is held, or state was not saved. */
  failure?: Failure
}

/** Terraform or OpenTofu, in one root module. */
export interface Engine {
  identity: EngineIdentity
  plan(request: PlanRequest): Promise<PlanSnapshot>
  apply(plan: PlanSnapshot, control?: ApplyControl): Promise<ApplyResult>
  /**
   * Applies `files` as a root module of their own, one resource at a time, and returns its errors. It has none of this
   * root module's variables, and its state is thrown away.
   */
  applyScratch(files: ShadowFiles, env: Environment): Promise<Diagnostic[]>
  /** The output of `graph -type=plan`. */
  graph(): Promise<string>
  state(): Promise<StoredInstance[]>
  outputs(): Promise<Record<string, unknown>>
  /** The value of a one-line root module expression, or undefined if the engine cannot give it. */
  evaluate(expression: string): Promise<unknown>
  /** Ends the commands that a failure left running, and waits for them. */
  close(): Promise<void>
}
