import type { Address } from './address.ts'

export type Values = Readonly<Record<string, unknown>>

/** A resource or data source instance with its attributes. These hold secrets in clear, and are never printed. */
export interface Instance {
  address: Address
  /** An attribute that is known only after apply is absent. */
  values: Values
}

/** An instance as state records it. */
export interface StoredInstance extends Instance {
  /** The blocks that it depended on when it was last applied. */
  dependsOn: readonly Address[]
  /** Of the provider's schema that `values` follow. Only a plan tells it. */
  schemaVersion?: number
  tainted?: boolean
  /** The provider stored an identity with no values in it, and will refuse to read the instance. */
  emptyIdentity?: boolean
}

/** Follows a path into attribute values; a step that leads nowhere gives undefined. */
export function valueAt(value: unknown, ...path: readonly (string | number)[]): unknown {
  let current = value
  for (const step of path) {
    if (typeof current !== 'object' || current === null) return undefined
    current = (current as Values)[step]
  }
  return current
}

/** As `valueAt`, for text that is not empty. */
export function textAt(value: unknown, ...path: readonly (string | number)[]): string | undefined {
  const found = valueAt(value, ...path)
  return typeof found === 'string' && found !== '' ? found : undefined
}

/** As `valueAt`, for a list. Anything else counts as an empty one. */
export function listAt(value: unknown, ...path: readonly (string | number)[]): unknown[] {
  const found = valueAt(value, ...path)
  return Array.isArray(found) ? found : []
}

/** A map or a list. */
export const isTree = (value: unknown): value is object => typeof value === 'object' && value !== null

export const isMap = (value: unknown): value is Values =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** Whether a plan's `after_unknown` marks any part of a value. */
export const hasUnknown = (marks: unknown): boolean =>
  marks === true || (typeof marks === 'object' && Object.values(marks ?? {}).some(hasUnknown))
