import { isDeepStrictEqual } from 'node:util'
import { type Address, addressesOf, blockOf } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import { isNamespaceResource } from '../model/object.ts'
import { foregoneTargets } from '../phases/foregone.ts'
import type { Plan } from '../terraform/engine.ts'
import type { Run } from './run.ts'

/** Gives the targeted plan that was begun early, if it is clean and holds just the changes that were then chosen. */
export type HeadStart = (chosen: readonly Change[]) => Promise<Plan | undefined>

const setOf = (changes: readonly Change[]): Set<Address> => new Set(addressesOf(changes))

/** Begins the plan of a foregone first phase while `graph` and `show` still run. It passes the same guards as any. */
export function headStart({ engine, progress, root }: Run, whole: Plan): HeadStart | undefined {
  const foregone = progress.attempted.size === 0 && foregoneTargets(whole.transcript.changes, whole.errors)
  if (!foregone) return undefined
  // A namespace that nothing refers to is no ancestor of anything, and so waits for the whole plan.
  const isReferredTo = (address: Address): boolean =>
    root.mentions(new RegExp(`\\b${blockOf(address).split('.').slice(-2).join('\\.')}\\b`))
  const targets = foregone.filter((address) => !isNamespaceResource(address) || isReferredTo(address))
  // Whatever goes wrong here goes wrong again in the ordinary plan, and is reported there.
  const begun = engine.plan({ ...whole.request, targets }).catch(() => undefined)
  return async (chosen) => {
    const plan = await begun
    const fits = plan?.errors.length === 0 && isDeepStrictEqual(setOf(plan.transcript.changes), setOf(chosen))
    return fits ? plan : undefined
  }
}
