import { unique } from '../model/collections.ts'
import type { Diagnostic } from '../model/diagnostic.ts'
import { at, type Failure, type FailureReason } from '../model/failure.ts'
import { capped, indented } from '../model/text.ts'
import { foldSchemaErrors } from '../phases/blockers/triage.ts'
import { adviceFor } from './advice/table.ts'
import type { ErrorContext } from './context.ts'
import { withoutValues } from './redact.ts'

export { adviceForInterrupted } from './advice/helm.ts'
export { adviceForInit } from './advice/init.ts'
export type { ErrorContext }

const LONGEST_TEXT = 4000
const MOST_ERRORS = 20

function printable(text: string): string {
  const safe = withoutValues(text).trim()
  return safe.length > LONGEST_TEXT ? `${safe.slice(0, LONGEST_TEXT / 2)}\n...\n${safe.slice(-LONGEST_TEXT / 2)}` : safe
}

/** An error or warning as `main.tf:3 helm_release.a: summary`, and its detail below, without the values that it quotes. */
export function describeDiagnostic({ summary, detail, address, location }: Diagnostic): string {
  const [head = '', ...body] = [summary, detail].map(printable).filter(Boolean)
  return [`${at(location)}${address ? `${address}: ` : ''}${head}`, ...body.map((text) => indented([text]))].join('\n')
}

/** The engine's errors, and then the advice that there is for them. */
export function explainErrors(
  reason: FailureReason,
  errors: readonly Diagnostic[],
  context: Partial<ErrorContext> = {},
): Failure {
  const folded = foldSchemaErrors(errors)
  return {
    reason,
    message: [
      ...capped(unique(folded.map(describeDiagnostic)), MOST_ERRORS),
      ...adviceFor(folded, context).slice(0, MOST_ERRORS),
    ].join('\n'),
    location: errors.find(({ location }) => location)?.location,
  }
}
