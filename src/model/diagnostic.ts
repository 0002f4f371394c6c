import type { Address } from './address.ts'
import type { Location } from './failure.ts'

/** An error or warning of the engine. Its source snippet and values are left behind, as they may hold secrets. */
export interface Diagnostic {
  severity: 'error' | 'warning'
  summary: string
  detail: string
  address?: Address
  location?: Location
}

/** The instance that it is about. The engine gives an inconsistent result no address, and names one in its text. */
export const subjectOf = ({ address, detail }: Diagnostic): Address | undefined =>
  address ??
  /^When (?:applying changes to|expanding the plan for) (.+?)(?:, provider "| to include new values)/.exec(detail)?.[1]
