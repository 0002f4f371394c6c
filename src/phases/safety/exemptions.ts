import { type Address, covers, typeOf } from '../../model/address.ts'
import { type Change, destroys } from '../../model/change.ts'
import { metaOf, type PlanAnalysis } from '../analysis.ts'

const HOLDS_NOTHING = ['null_resource', 'terraform_data', 'time_sleep']

/** Destroying it touches nothing outside state. */
export const holdsNothing = ({ resources }: Pick<PlanAnalysis, 'resources'>, address: Address): boolean =>
  HOLDS_NOTHING.includes(typeOf(address)) && !metaOf(resources, address).hasDestroyProvisioner

/** Its delete may come before or after any other change: the value that it holds is only in state. */
export const deletesNothing = ({ resources }: Pick<PlanAnalysis, 'resources'>, address: Address): boolean =>
  (HOLDS_NOTHING.includes(typeOf(address)) || /^(random|tls|time)_/.test(typeOf(address))) &&
  !metaOf(resources, address).hasDestroyProvisioner

export function isForbiddenEarly(analysis: PlanAnalysis, change: Change): boolean {
  if (!destroys(change) || holdsNothing(analysis, change.address)) return false
  if (change.reason === 'tainted' && typeOf(change.address) === 'helm_release') return false
  return !analysis.allowEarlyDestroy.some((scope) => covers(scope, change.address))
}
