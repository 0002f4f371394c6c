import type { ResourceGraph } from '../configuration/resources.ts'
import { unique } from '../model/collections.ts'
import { at, type Failure } from '../model/failure.ts'
import { indented, inline } from '../model/text.ts'
import { metaOf } from '../phases/analysis.ts'
import type { Blocker } from '../phases/blockers/blocker.ts'
import type { Violation } from '../phases/safety/constraints.ts'
import { describeNeed } from './need.ts'

function reasonFor({ why, other }: Violation): string {
  const reasons: Record<Violation['why'], string> = {
    needed: 'the phase needs it',
    dependent: `it depends on ${other}, which the phase changes`,
    dependency: `${other}, which the phase changes, used to depend on it, so it is deleted first`,
    name: `it holds the name that ${other} creates`,
    'hidden-name': `it holds the name that ${other} creates, and cannot be planned yet`,
    'hidden-kind': `${other} removes its CRD, and it cannot be planned yet`,
    order: 'it inherits create_before_destroy from a resource that cannot be planned yet, and would be deleted first',
  }
  return reasons[why]
}

export function explainViolations(
  violations: readonly Violation[],
  blockers: readonly Blocker[],
  resources: ResourceGraph,
): Failure {
  const locationOf = ({ change }: Violation): Failure['location'] => metaOf(resources, change.address).location
  const having = (...whys: Violation['why'][]): string[] =>
    unique(violations.filter(({ why }) => whys.includes(why)).map(({ change }) => change.address))
  const [allowable, hidden, stranded, reordered] = [
    having('needed', 'dependent', 'dependency', 'name'),
    having('hidden-name'),
    having('hidden-kind'),
    having('order'),
  ]
  const lines = [
    `The plan is blocked, as it needs ${inline(unique(blockers.map(describeNeed)))}. The phase that would cure this must destroy something, while later phases can still fail:`,
    indented(
      violations.map(
        (each) => `${at(locationOf(each))}${each.change.action} ${each.change.address}: ${reasonFor(each)}`,
      ),
    ),
    allowable.length > 0 && `If that is meant, run again with these in allow-early-destroy:\n${indented(allowable)}`,
    violations.some(({ why }) => why === 'name' || why === 'hidden-name') &&
      'If an object only has a new address, a moved block keeps it.',
    hidden.length > 0 && `Or remove ${inline(hidden)} in a run of its own first.`,
    stranded.length > 0 &&
      `Remove ${inline(stranded)} in a run of its own first, or keep its CRD until it is replaced.`,
    reordered.length > 0 &&
      `Set create_before_destroy on ${inline(reordered)} itself, or make that change in a run of its own.`,
  ]
  return {
    reason: 'early-destroy',
    message: lines.filter(Boolean).join('\n'),
    location: violations.map(locationOf).find(Boolean),
  }
}
