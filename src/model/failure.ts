export const FAILURE_REASONS = [
  'invalid-input',
  'init-failed',
  'plan-failed',
  'apply-failed',
  'misspelled-kind',
  'kind-not-served',
  'documents-dropped',
  'early-destroy',
  'stale-state',
  'not-reviewed',
  'state-locked',
  'interrupted',
  'remote-execution',
  'policy-denied',
  'object-loss',
  'rejected',
  'unsafe-split',
  'internal-error',
] as const

export type FailureReason = (typeof FAILURE_REASONS)[number]

export interface Location {
  /** Relative to the working directory, with forward slashes. */
  file: string
  line: number
}

/** Something to tell the user, and the place in the configuration that it is about. */
export interface Notice {
  message: string
  location?: Location
}

export interface Failure extends Notice {
  reason: FailureReason
}

/** Ends a run with a failure that the user can act on. Any other exception is an `internal-error`. */
export class RunError extends Error {
  readonly failure: Failure

  constructor(failure: Failure) {
    super(failure.message)
    this.failure = failure
  }
}

export const invalidInput = (message: string): RunError => new RunError({ reason: 'invalid-input', message })

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

export function failureOf(error: unknown): Failure {
  if (error instanceof RunError) return error.failure
  return {
    reason: 'internal-error',
    message: `tf-crd-apply met a fault of its own: ${messageOf(error)}\nPlease report it, with this log.`,
  }
}

/** `main.tf:12 `, to stand before what is said of that place; nothing when the place is unknown. */
export const at = (location: Location | undefined): string => (location ? `${location.file}:${location.line} ` : '')
