// When an update of a kubectl_manifest fails, its provider writes the new body to state all the same, and no later plan
// shows the update. A run that tried again would then succeed without it.
import { type Address, addressesOf } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import { hasBody } from '../model/resource-types.ts'
import type { ApplyResult } from '../terraform/engine.ts'
import type { PlanValues } from '../terraform/plan-json.ts'

export const failedBodyUpdates = (changes: readonly Change[], { failed }: ApplyResult): Address[] =>
  addressesOf(
    changes.filter(({ address, action }) => action === 'update' && hasBody(address) && failed.includes(address)),
  )

/** Those of the failed `updates` whose new body is in state. */
export const unsentAmong = (updates: readonly Address[], { planned }: PlanValues, { stored }: ApplyResult): Address[] =>
  updates.filter((address) => {
    const body = stored?.get(address)?.values.yaml_body
    return body !== undefined && body === (planned.get(address)?.after?.yaml_body ?? body)
  })

/** The `unsent` updates that a plan takes for done. */
export function overlooked(
  unsent: ReadonlySet<Address>,
  changes: readonly Change[],
  { planned }: PlanValues,
): Address[] {
  const changing = new Set(addressesOf(changes))
  return [...unsent].filter((address) => planned.has(address) && !changing.has(address))
}

/** Whether a plan updates these and nothing else, each with the very body that state holds. */
export const resendsOnly = (
  addresses: readonly Address[],
  changes: readonly Change[],
  own: PlanValues,
  whole: PlanValues,
): boolean =>
  changes.length <= addresses.length &&
  addresses.every(
    (address) =>
      changes.some((change) => change.address === address && change.action === 'update') &&
      own.planned.get(address)?.after?.yaml_body === whole.planned.get(address)?.before?.yaml_body,
  )
