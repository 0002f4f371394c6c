import { type Address, addressesOf } from '../model/address.ts'
import { type Change, describeChange } from '../model/change.ts'
import type { PlanDetails } from '../terraform/plan-json.ts'
import { holdsNothing } from './exemptions.ts'
import { Needs, type Refusal } from './needs.ts'
import { isUnsettled, type Situation, situationOf } from './situation.ts'
import { targetsFor } from './targets.ts'

export type Verdict =
  | { kind: 'safe' }
  | { kind: 'refuse'; refusals: Refusal[] }
  /** It lacks changes that must go with it, and that the guards allow. */
  | { kind: 'extend'; targets: Address[] }
  /** It brings nothing new, or changes that a changing provider planned. */
  | { kind: 'useless' }

/** Whether the list of changes is enough to judge a targeted plan by: the whole plan showed each, and none replaces. */
export function isForeseen({ changes }: Situation, planned: readonly Change[]): boolean {
  const known = new Set(changes.map(describeChange))
  return planned.every((change) => change.action !== 'replace' && known.has(describeChange(change)))
}

/** Adds what a targeted plan revealed. What the whole plan said of an instance's order of replacement stands. */
export function informedBy(situation: Situation, planned: readonly Change[], details: PlanDetails): Situation {
  const taken = new Set(addressesOf(planned))
  return situationOf({
    ...situation,
    changes: [...planned, ...situation.changes.filter(({ address }) => !taken.has(address))],
    details: { ...situation.details, planned: new Map([...details.planned, ...situation.details.planned]) },
  })
}

/** Judges a targeted plan by what it really holds, since targeting pulls dependencies in. */
export function guard(situation: Situation, planned: readonly Change[], details: PlanDetails): Verdict {
  const needs = new Needs(situation)
  const reordered = planned.filter(
    ({ address }) =>
      situation.details.planned.get(address)?.createsFirst &&
      details.planned.get(address)?.createsFirst === false &&
      !holdsNothing(situation, address),
  )
  const refusals = [...needs.refusals(planned), ...reordered.map((change): Refusal => ({ change, why: 'order' }))]
  if (refusals.length > 0) return { kind: 'refuse', refusals }

  const fresh = planned.some(({ address }) => !situation.spent.has(address))
  if (!fresh || planned.some(({ address }) => isUnsettled(situation, address))) return { kind: 'useless' }

  const taken = new Set(addressesOf(planned))
  const missing = needs.closure(planned).filter(({ address, action }) => action === 'delete' && !taken.has(address))
  return missing.length > 0 ? { kind: 'extend', targets: targetsFor(situation, missing) } : { kind: 'safe' }
}
