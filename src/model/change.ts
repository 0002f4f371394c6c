import type { Address } from './address.ts'

/** The engine's words for a change. `remove` and `forget` both drop an instance from state, and leave its object. */
export const ACTIONS = ['create', 'update', 'replace', 'delete', 'move', 'import', 'remove', 'forget'] as const

export type Action = (typeof ACTIONS)[number]

/** One planned change to a resource instance. */
export interface Change {
  address: Address
  action: Action
  /** The engine's word for why, such as `tainted` or `replace_triggered_by`. */
  reason?: string
  /** An update or a replacement of an object that is imported first. */
  imports?: boolean
  /** A replacement that leaves the old object where it is. */
  forgets?: boolean
  /** The `action` blocks that it triggers. */
  invokes?: string[]
}

export interface Tally {
  add: number
  change: number
  destroy: number
}

/** `create helm_release.a`. */
export const describeChange = ({ action, address }: Change): string => `${action} ${address}`

export const destroys = ({ action }: Change): boolean => action === 'delete' || action === 'replace'

export const creates = ({ action }: Change): boolean => action === 'create' || action === 'replace'

export const updatesOrReplaces = ({ action }: Change): boolean => action === 'update' || action === 'replace'

/** Counts as the engine does: a replacement is one add and one destroy. */
export const tally = (changes: readonly Change[]): Tally => ({
  add: changes.filter(creates).length,
  change: changes.filter(({ action }) => action === 'update').length,
  destroy: changes.filter(destroys).length,
})
