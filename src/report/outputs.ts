import { tally } from '../model/change.ts'
import { changesOf, type Report } from '../model/report.ts'

/** The action's outputs, and what each holds. */
export const OUTPUTS = {
  status: '`applied`, `planned`, `destroyed`, `no-changes` or `failed`.',
  phases: 'How many phases were applied. For `plan`, 1 if anything would change.',
  add: 'How many resources were added. For `plan`, how many would be, in all phases.',
  change: 'How many resources were changed in place.',
  destroy: 'How many resources were destroyed. A replacement counts here and in `add`.',
  complete: '`true` if the run succeeded and its preview, if it made one, left nothing unseen.',
  drift: 'How many resources were changed outside Terraform, of those that bear on the plan, and Helm releases.',
  'failure-reason': 'Why the run failed. Empty when it did not.',
  report: 'The path of the JSON report.',
  outputs: "After `apply`, the root module's outputs that are not sensitive, as one JSON object.",
} as const

/** The figures that both platforms hand to later steps. */
export const figuresOf = (report: Report): Record<string, string | number | boolean> => ({
  status: report.status,
  phases: report.phases.length,
  ...tally(changesOf(report)),
  complete: !report.failure && (report.preview?.complete ?? true),
  drift: report.drift.length,
  'failure-reason': report.failure?.reason ?? '',
})
