import { groupBy, unique } from '../model/collections.ts'
import { type Diagnostic, subjectOf } from '../model/diagnostic.ts'
import { at, type Failure, type FailureReason } from '../model/failure.ts'
import { capped, indented } from '../model/text.ts'
import { foldSchemaErrors } from '../phases/blockers/triage.ts'
import { adviceFor } from './advice/table.ts'
import type { ErrorContext } from './context.ts'
import { describeEvidence } from './evidence/account.ts'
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

/** What the cluster shows of the resources that these errors are about. */
export const evidenceFor = (errors: readonly Diagnostic[], { evidence }: Partial<ErrorContext>): string[] =>
  capped(
    unique(errors.map(subjectOf)).flatMap((address) => {
      const own = address && evidence?.get(address)
      return (own && describeEvidence(own)) || []
    }),
    MOST_ERRORS,
  )

/** The engine's errors, what the cluster shows, and then the advice that follows from those. */
export function explainErrors(
  reason: FailureReason,
  errors: readonly Diagnostic[],
  context: Partial<ErrorContext> = {},
): Failure {
  // A resource that an apply has left half done gets a paragraph of its own. The rest share their advice.
  const groups = groupBy(foldSchemaErrors(errors), (error) => context.evidence?.get(subjectOf(error) ?? ''))
  const paragraphs = [...groups.values()].map((group) =>
    [
      ...capped(unique(group.map(describeDiagnostic)), MOST_ERRORS),
      ...evidenceFor(group, context),
      ...adviceFor(group, context).slice(0, MOST_ERRORS),
    ].join('\n'),
  )
  return {
    reason,
    message: capped(unique(paragraphs), MOST_ERRORS).join('\n\n'),
    location: errors.find(({ location }) => location)?.location,
  }
}
