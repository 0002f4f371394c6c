import { type Address, addressesOf } from '../model/address.ts'
import { describeChange } from '../model/change.ts'
import { unique } from '../model/collections.ts'
import { completed, type Phase } from '../model/report.ts'
import { indented, inline } from '../model/text.ts'

/** What a failed run leaves behind. `owed` are replacements that were triggered and never made. */
export function describeApplied(phases: readonly Phase[], movedState: boolean, owed: readonly Address[]): string {
  const done = phases.flatMap(completed)
  const finished = new Set(addressesOf(done))
  const unfinished = unique(phases.flatMap((phase) => phase.unfinished ?? [])).filter(
    (address) => !finished.has(address),
  )
  if (phases.length === 0 && !movedState) return 'Nothing was changed.'
  return [
    done.length > 0 ? `Already applied:\n${indented(done.map(describeChange), 30)}` : 'No change was completed.',
    movedState && 'Pending moves were recorded in state.',
    unfinished.length > 0 && `Not completed: ${inline(unfinished, 10)}.`,
    owed.length > 0 &&
      `A replace_triggered_by trigger was applied, and no later plan will show what it triggers. Give the next run these as replace:\n${indented(owed, 1000)}`,
  ]
    .filter(Boolean)
    .join('\n')
}
