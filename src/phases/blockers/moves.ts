import type { Address } from '../../model/address.ts'
import type { Diagnostic } from '../../model/diagnostic.ts'

/**
 * The ends of the pending moves that a targeted plan failed for leaving out; undefined if it failed for anything else.
 */
export function excludedMoves(errors: readonly Diagnostic[]): Address[] | undefined {
  const error = errors.find(({ summary }) => /^Moved resource instances excluded by targeting/.test(summary))
  if (!error) return undefined
  return [...error.detail.matchAll(/^\s*-target=(["'])(.*)\1$/gm)].map(([, quote, text = '']) =>
    quote === '"' ? text.replace(/\\(["\\])/g, '$1') : text,
  )
}
