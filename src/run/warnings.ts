import { describeDiagnostic } from '../explain/errors.ts'
import { groupBy } from '../model/collections.ts'
import type { Diagnostic } from '../model/diagnostic.ts'
import type { Run } from '../setup/run.ts'
import type { PlanSnapshot } from '../terraform/engine.ts'
import { diagnosticText } from '../terraform/errors.ts'

/** Warnings that only phasing causes, or that belong to an error that a phase cures. */
const EXPECTED = /^(Resource targeting is in effect|Applied changes may be incomplete|Attribute not found in schema)/

/** Alike warnings are said once, as the engine itself says them. */
export async function passOnWarnings(
  { recorder }: Run,
  plan: PlanSnapshot,
  diagnostics: readonly Diagnostic[],
): Promise<void> {
  const warnings = diagnostics.filter(({ severity, summary }) => severity === 'warning' && !EXPECTED.test(summary))
  if (warnings.length === 0) return
  // A warning may quote a sensitive value, which is masked once its plan has been read.
  await plan.values()
  for (const [text, [first, ...others]] of groupBy(warnings, diagnosticText)) {
    const more = others.length > 0 ? `\n  (and ${others.length} more like it)` : ''
    if (first) recorder.warn({ message: describeDiagnostic(first) + more, location: first.location }, text)
  }
}
