import { type Address, covers, typeOf } from '../model/address.ts'
import { type Change, destroys } from '../model/change.ts'
import { type Situation, traitsOf } from './situation.ts'

const HOLDS_NOTHING = ['null_resource', 'terraform_data', 'time_sleep']

/** Destroying it touches nothing outside state. */
export const holdsNothing = ({ layout }: Situation, address: Address): boolean =>
  HOLDS_NOTHING.includes(typeOf(address)) && !traitsOf(layout, address).hasDestroyProvisioner

export function isForbiddenEarly(situation: Situation, change: Change): boolean {
  if (!destroys(change) || holdsNothing(situation, change.address)) return false
  if (change.reason === 'tainted' && typeOf(change.address) === 'helm_release') return false
  return !situation.allowEarlyDestroy.some((scope) => covers(scope, change.address))
}
