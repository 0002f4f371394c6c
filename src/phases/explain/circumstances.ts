import type { Layout } from '../../configuration/layout.ts'
import type { Address } from '../../model/address.ts'
import { unique } from '../../model/collections.ts'
import type { Diagnostic } from '../../model/diagnostic.ts'
import { at, type Location } from '../../model/failure.ts'
import type { ServedKind } from '../../model/object.ts'
import { inline } from '../../model/text.ts'
import type { Blocker, Stage } from '../blockers.ts'
import { traitsOf } from '../situation.ts'

/** What is known when blockers turn out to be past curing. */
export interface Circumstances {
  layout: Layout
  stage: Stage
  /** What the blockers' groups serve; undefined when the cluster could not be asked. */
  served?: readonly ServedKind[]
  /** The applied addresses that might have brought a kind. */
  installed: readonly Address[]
  /** The user's targets bound the plan. */
  bounded: boolean
  waitedMs: number
  /** The engine's command, for repairs. */
  binary: string
}

export const locationOf = ({ addresses: [first], diagnostic }: Blocker, layout: Layout): Location | undefined =>
  diagnostic.location ?? (first === undefined ? undefined : traitsOf(layout, first).location)

export const who = (blocker: Blocker, layout: Layout): string =>
  `${at(locationOf(blocker, layout))}${inline(unique(blocker.addresses)) || 'A resource'}`

/** A blocker's error, with the addresses and the place that were worked out for it. */
export const placedDiagnostic = (blocker: Blocker, layout: Layout): Diagnostic => ({
  ...blocker.diagnostic,
  address: inline(unique(blocker.addresses)) || undefined,
  location: locationOf(blocker, layout),
})
