import type { Address } from './address.ts'

export type Command = 'apply' | 'plan' | 'destroy'

export type DiffMode = 'compact' | 'full' | 'none'

export type Environment = Readonly<Record<string, string | undefined>>

/**
 * The checked options of a run. Paths are absolute, except `varFiles` and `backendConfig`, which start at the working directory.
 */
export interface Settings {
  command: Command
  /** True for `destroy` and `plan --destroy`. */
  destroy: boolean
  workingDirectory: string
  /** `terraform`, `tofu`, another name on PATH, or an absolute path. */
  binary?: string
  engineVersion?: string
  engineMirror?: string
  engineMirrorKey?: string
  vars: string[]
  varFiles: string[]
  backendConfig: string[]
  replace: Address[]
  targets: Address[]
  parallelism?: number
  providerProcesses: number
  lock: boolean
  lockTimeoutMs?: number
  workspace?: string
  waitTimeoutMs: number
  documents: 'error' | 'warn' | 'off'
  allowDroppedDocuments: Address[]
  allowEarlyDestroy: Address[]
  kubeconfig?: string
  reviewed?: string
  reviewBinds: 'addresses' | 'values'
  allowObjectLoss: Address[]
  allowRejected: Address[]
  upgradeCrds: Address[]
  preview: boolean
  planJson?: string
  /** A program and its arguments. It runs in `startDirectory`. */
  policyCommand?: string[]
  /** Where relative paths in the options start. */
  startDirectory: string
  diff: DiffMode
  refresh: boolean
  upgrade: boolean
  reconfigure: boolean
  lockfile?: string
  debug: boolean
}
