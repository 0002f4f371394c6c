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
