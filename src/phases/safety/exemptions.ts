import { type Address, covers, typeOf } from '../../model/address.ts'
import { type Change, destroys } from '../../model/change.ts'
import { isRelease } from '../../model/resource-types.ts'
import { metaOf, type PlanAnalysis } from '../analysis.ts'

const HOLDS_NOTHING = ['null_resource', 'terraform_data', 'time_sleep']

/** It stands for no object and keeps no generated value, so nothing is lost with it. */
export const holdsNothing = ({ resources }: Pick<PlanAnalysis, 'resources'>, address: Address): boolean =>
  HOLDS_NOTHING.includes(typeOf(address)) && !metaOf(resources, address).hasDestroyProvisioner

/** It may keep a generated value, but stands for no object. Its delete may come before or after any other change. */
export const livesOnlyInState = ({ resources }: Pick<PlanAnalysis, 'resources'>, address: Address): boolean =>
  (HOLDS_NOTHING.includes(typeOf(address)) || /^(random|tls|time)_/.test(typeOf(address))) &&
  !metaOf(resources, address).hasDestroyProvisioner

export function isForbiddenEarly(analysis: PlanAnalysis, change: Change): boolean {
  if (!destroys(change) || holdsNothing(analysis, change.address)) return false
  if (change.reason === 'tainted' && isRelease(change.address)) return false
  return !analysis.allowEarlyDestroy.some((scope) => covers(scope, change.address))
}
