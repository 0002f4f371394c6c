import { describeDiagnostic } from '../explain/errors.ts'
import { groupBy } from '../model/collections.ts'
import type { Diagnostic } from '../model/diagnostic.ts'
import { diagnosticText } from '../terraform/errors.ts'
import type { Run } from './run.ts'

/** Warnings that only phasing causes, or that belong to an error that a phase cures. */
const EXPECTED = /^(Resource targeting is in effect|Applied changes may be incomplete|Attribute not found in schema)/

/** Alike warnings are said once, as the engine itself says them. */
export function passOnWarnings({ recorder }: Run, diagnostics: readonly Diagnostic[]): void {
  const warnings = diagnostics.filter(({ severity, summary }) => severity === 'warning' && !EXPECTED.test(summary))
  for (const [text, [first, ...others]] of groupBy(warnings, diagnosticText)) {
    const more = others.length > 0 ? `\n  (and ${others.length} more like it)` : ''
    if (first) recorder.warn({ message: describeDiagnostic(first) + more, location: first.location }, text)
  }
}
