import { addressesOf } from '../model/address.ts'
import { describeChange } from '../model/change.ts'
import { unique } from '../model/collections.ts'
import { completed, type Phase } from '../model/report.ts'
import { indented, inline, shellWord } from '../model/text.ts'
import type { RunState } from '../phases/state.ts'
import { describePartial } from './evidence/account.ts'
import type { Evidence } from './evidence/evidence.ts'

interface Leftovers {
  /** State was changed outside any phase, to record moves. */
  movedState: boolean
  state: Pick<RunState, 'pendingReplace' | 'unsent'>
  engine?: { name: string }
}

/** What a failed run leaves behind. */
export function describeApplied(
  phases: readonly Phase[],
  { movedState, state, engine }: Leftovers,
  evidence: Iterable<Evidence> = [],
): string {
  const [owed, unsent] = [[...state.pendingReplace], [...state.unsent]]
  const done = phases.flatMap(completed)
  const finished = new Set(addressesOf(done))
  const unfinished = unique(phases.flatMap((phase) => phase.unfinished ?? [])).filter(
    (address) => !finished.has(address),
  )
  const partial = [...evidence].flatMap((each) => describePartial(each) ?? [])
  if (phases.length === 0 && !movedState) return 'Nothing was changed.'
  return [
    done.length > 0 && `Already applied:\n${indented(done.map(describeChange), 30)}`,
    partial.length > 0 && `Partly applied:\n${indented(partial, 30)}`,
    done.length + partial.length === 0 && 'No change was completed.',
    movedState && 'Pending moves were recorded in state.',
    unfinished.length > 0 && `Not completed: ${inline(unfinished, 10)}.`,
    unsent.length > 0 &&
      `The provider wrote a failed update to state, so no plan shows it while the body stays the same. Run this first, and the next apply sends the body to the object as it is:\n${indented(
        unsent.map((address) => `${engine?.name} state rm ${shellWord(address)}`),
        1000,
      )}`,
    owed.length > 0 &&
      `A replace_triggered_by trigger was applied, and no later plan will show what it triggers. Give the next run these as replace:\n${indented(owed, 1000)}`,
  ]
    .filter(Boolean)
    .join('\n')
}
