/** The action's outputs, and what each holds. */
export const OUTPUTS = {
  status: '`applied`, `planned`, `destroyed`, `no-changes` or `failed`.',
  phases: 'How many phases were applied. For `plan`, 1 if anything would change.',
  add: 'How many resources were added. For `plan`, how many can already be seen.',
  change: 'How many resources were changed in place.',
  destroy: 'How many resources were destroyed. A replacement counts here and in `add`.',
  'failure-reason': 'Why the run failed. Empty when it did not.',
  report: 'The path of the JSON report.',
  outputs: "After `apply`, the root module's outputs that are not sensitive, as one JSON object.",
} as const
