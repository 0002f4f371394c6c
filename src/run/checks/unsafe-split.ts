import { metaOf } from '../../configuration/resources.ts'
import { explainRepeat, explainSplitValues, explainUndoing } from '../../explain/split.ts'
import { addressesOf } from '../../model/address.ts'
import { at } from '../../model/failure.ts'
import { splitValues } from '../../phases/safety/generated.ts'
import { leftToRepeat, replacedAgain } from '../../phases/safety/repeats.ts'
import type { Finding, PlanCheck } from './check.ts'

/** Applying in phases gives what one plain apply would. */
export const checkSplit: PlanCheck = async ({ root, settings }, { role, plan, changes, analysis }, state) => {
  if (settings.destroy) return []
  const split = role === 'phase' ? splitValues(analysis, changes) : []
  if (split.length > 0) return [explainSplitValues(split, await root.resources())]
  const left = role === 'phase' ? leftToRepeat(analysis.resources, analysis.changes, changes) : []
  if (left.length > 0) return [explainRepeat(addressesOf(left), await root.resources())]

  const deletes = addressesOf(
    changes.filter(({ address, action }) => action === 'delete' && state.created.has(address)),
  )
  // The delete of a deposed object shares its address with an instance that stays.
  const planned = deletes.length > 0 ? (await plan.values()).planned : undefined
  const undone = deletes.filter((address) => !planned?.get(address)?.after)
  if (undone.length > 0) return [explainUndoing(undone, await root.resources())]

  const findings: Finding[] = []
  for (const { address } of role === 'blocked' ? [] : replacedAgain(changes, state)) {
    const { hasProvisioner, location } = metaOf(await root.resources(), address)
    const message = `${at(location)}${address} differs again, and cannot be left as it is, so its provisioners run a second time.`
    if (hasProvisioner) findings.push({ message, location })
  }
  return findings
}
