import { type Address, addressesOf, typeOf } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import type { Diagnostic } from '../model/diagnostic.ts'
import { isNamespaceResource } from '../model/object.ts'
import { triage } from './blockers/triage.ts'

/**
 * The first phase of the usual first install, which shows without the graph: kinds are missing, and all that could be
 * planned is one new release, with its namespace if it has one. It is a guess that saves time, and decides nothing.
 */
export function foregoneTargets(changes: readonly Change[], errors: readonly Diagnostic[]): Address[] | undefined {
  const { blockers, incurable } = triage(errors, 'plan')
  const lacksKinds = incurable.length === 0 && blockers.length > 0 && blockers.every(({ cause }) => cause === 'kind')
  const addresses = addressesOf(changes)
  const [release = '', ...others] = addresses.filter((address) => !isNamespaceResource(address))
  const isOneRelease = typeOf(release) === 'helm_release' && others.length === 0 && addresses.length <= 2
  return lacksKinds && isOneRelease && changes.every(({ action }) => action === 'create') ? addresses : undefined
}
