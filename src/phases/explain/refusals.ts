import type { Layout } from '../../configuration/layout.ts'
import { unique } from '../../model/collections.ts'
import { at, type Failure } from '../../model/failure.ts'
import { indented, inline } from '../../model/text.ts'
import { type Blocker, lack } from '../blockers.ts'
import type { Refusal } from '../needs.ts'
import { traitsOf } from '../situation.ts'

function reasonFor({ why, other }: Refusal): string {
  const reasons: Record<Refusal['why'], string> = {
    needed: 'the phase needs it',
    dependent: `it depends on ${other}, which the phase changes`,
    name: `it holds the name that ${other} creates`,
    'hidden-name': `it holds the name that ${other} creates, and cannot be planned yet`,
    order: 'it inherits create_before_destroy from a resource that cannot be planned yet, and would be deleted first',
  }
  return reasons[why]
}

export function explainRefusals(refusals: readonly Refusal[], blockers: readonly Blocker[], layout: Layout): Failure {
  const locationOf = ({ change }: Refusal): Failure['location'] => traitsOf(layout, change.address).location
  const having = (...whys: Refusal['why'][]): string[] =>
    unique(refusals.filter(({ why }) => whys.includes(why)).map(({ change }) => change.address))
  const [allowable, hidden, reordered] = [having('needed', 'dependent', 'name'), having('hidden-name'), having('order')]
  const lines = [
    `The plan is blocked by the lack of ${inline(unique(blockers.map(lack)))}. The phase that would cure this must destroy something before the whole plan can be seen:`,
    indented(
      refusals.map((each) => `${at(locationOf(each))}${each.change.action} ${each.change.address}: ${reasonFor(each)}`),
    ),
    allowable.length > 0 && `If that is meant, run again with these in allow-early-destroy:\n${indented(allowable)}`,
    refusals.some(({ why }) => why === 'name' || why === 'hidden-name') &&
      'If an object only has a new address, a moved block keeps it.',
    hidden.length > 0 && `Or remove ${inline(hidden)} in a run of its own first.`,
    reordered.length > 0 &&
      `Set create_before_destroy on ${inline(reordered)} itself, or make that change in a run of its own.`,
  ]
  return {
    reason: 'early-destroy',
    message: lines.filter(Boolean).join('\n'),
    location: refusals.map(locationOf).find(Boolean),
  }
}
