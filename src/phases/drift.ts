import { isDeepStrictEqual } from 'node:util'
import type { Change } from '../model/change.ts'
import { isTree, valueAt } from '../model/instance.ts'
import type { PlannedInstance, PlanValues } from '../terraform/plan-json.ts'

/** Providers read an absent value back as an empty one. */
const isEmpty = (value: unknown): boolean =>
  value === undefined || value === null || value === '' || (isTree(value) && Object.keys(value).length === 0)

const differ = (a: unknown, b: unknown): boolean => !(isEmpty(a) && isEmpty(b)) && !isDeepStrictEqual(a, b)

/** Whether some value that the refresh found changed is one that the plan sets to something else. */
function isReverted(was: unknown, found: unknown, planned: unknown, unknown: unknown): boolean {
  if (unknown === true || !differ(was, found)) return false
  if (!isTree(was) || !isTree(found) || !isTree(planned)) return differ(found, planned)
  return Object.keys({ ...was, ...found }).some((key) =>
    isReverted(valueAt(was, key), valueAt(found, key), valueAt(planned, key), valueAt(unknown, key)),
  )
}

/** What was changed outside the engine, and bears on a plan: the plan undoes it, or another change reads it. */
export function relevantDrift(drift: readonly Change[], changes: readonly Change[], values: PlanValues): Change[] {
  const changing = new Set(changes.map(({ address }) => address))
  const bears = ({ address, before, after, unknown }: PlannedInstance): boolean => {
    const was = values.unrefreshed.get(address)
    const read = (values.relevant.get(address) ?? []).filter((path) => path.length > 0)
    return (
      (changing.has(address) && after !== undefined && isReverted(was, before, after, unknown)) ||
      read.some((path) => differ(valueAt(was, ...path), valueAt(before, ...path)))
    )
  }
  return drift
    .filter(({ address, action }) => {
      const planned = values.planned.get(address)
      return action === 'delete' ? changing.has(address) : action === 'update' && planned && bears(planned)
    })
    .map(({ address, action }) => ({ address, action }))
}
