import type { Diagnostic } from '../model/diagnostic.ts'
import { describeDiagnostic } from '../phases/explain/errors.ts'
import type { Run } from './run.ts'

/** Warnings that only phasing causes, or that belong to an error that a phase cures. */
const EXPECTED = /^(Resource targeting is in effect|Applied changes may be incomplete|Attribute not found in schema)/

export function passOnWarnings({ journal }: Run, diagnostics: readonly Diagnostic[]): void {
  for (const diagnostic of diagnostics)
    if (diagnostic.severity === 'warning' && !EXPECTED.test(diagnostic.summary))
      journal.warn({ message: describeDiagnostic(diagnostic), location: diagnostic.location })
}
