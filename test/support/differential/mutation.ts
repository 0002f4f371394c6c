// An edit after the review, of something that the reviewer saw.
import { covers } from '../../../src/model/address.ts'
import type { Preview } from '../../../src/model/report.ts'
import { dice } from '../random.ts'
import { addressOf } from './files.ts'
import type { Node, Scenario } from './model.ts'

/** Its value is in the diff, and is known. */
const showsValue = ({ role, type, links, shares }: Node): boolean =>
  role !== 'installer' &&
  role !== 'secret' &&
  type !== 'random_id' &&
  !shares &&
  links.every(({ how }) => how !== 'value')

/** The scenario with one value or one provisioner changed, in a node whose change was shown. There may be none. */
export function mutated(scenario: Scenario, { changes }: Preview): { node: Node; scenario: Scenario } | undefined {
  const isShown = (node: Node): boolean =>
    changes.some(
      ({ address, action, reason }) =>
        ['create', 'update', 'replace'].includes(action) &&
        !reason?.includes('trigger') &&
        covers(addressOf(scenario, node), address),
    )
  const edits = scenario.after
    .filter(isShown)
    .flatMap((node): [Node, Partial<Node>][] => [
      ...(showsValue(node) ? [[node, { value: node.value + 100 }] satisfies [Node, Partial<Node>]] : []),
      ...(node.role === 'step' && !node.wrapped ? [[node, { logs: !node.logs }] satisfies [Node, Partial<Node>]] : []),
    ])
  if (edits.length === 0) return undefined
  const [node, edit] = dice(scenario.seed).pick(edits)
  const after = scenario.after.map((each) => (each === node ? { ...node, ...edit } : each))
  return { node, scenario: { ...scenario, after } }
}
