import type { Configuration } from '../configuration/configuration.ts'
import type { Address } from '../model/address.ts'
import { type GroupVersionKind, sameKind } from '../model/object.ts'
import { hasPendingProviderConfig, type PlanAnalysis } from '../phases/analysis.ts'
import type { PlanValues } from '../terraform/plan-json.ts'
import { holdsObjects, providerIdOf, type Round, type View } from './rounds.ts'
import type { Schema } from './schemas.ts'

/** The last round, beside the blocked plan that it started from. */
export interface Seen extends Round {
  analysis: PlanAnalysis
  values: PlanValues
  configuration: Configuration
}

export const viewOf = ({ views, analysis }: Seen, address: Address): View | undefined =>
  views.find(({ provider }) => provider.id === providerIdOf(analysis, address))

export const schemaOf = (seen: Seen, address: Address, type: GroupVersionKind | undefined): Schema | undefined =>
  type && viewOf(seen, address)?.schemas.find((schema) => sameKind(schema, type))

/** A changing provider plans truly if it was shown its future cluster, or if it has only things to create. */
export const isBelieved = (seen: Seen, address: Address): boolean =>
  !hasPendingProviderConfig(seen.analysis, address) ||
  viewOf(seen, address) !== undefined ||
  !holdsObjects(seen.analysis, address)
