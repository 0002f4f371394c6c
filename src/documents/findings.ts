import type { Configuration } from '../configuration/configuration.ts'
import { type Address, blockOf, covers } from '../model/address.ts'
import { groupBy } from '../model/collections.ts'
import { at, type Notice } from '../model/failure.ts'
import { describeObject } from '../model/object.ts'
import { indented, plural } from '../model/text.ts'
import { isLossy, lostObjects } from './count.ts'
import { caveats, suggestFix } from './fix.ts'
import type { Body, Inventory } from './inventory.ts'
import type { Reconciled } from './reconcile.ts'

export interface Findings {
  errors: Notice[]
  warnings: Notice[]
}

type Blocks = Pick<Configuration, 'block'>

const MOST_NAMED = 200

function formOf({ lists, glued }: Body): string {
  if (lists.length > 0) return ` in a ${lists.join(', ')}, which the provider does not unwrap`
  return glued ? ', some with no --- between them' : ''
}

function describeLoss(body: Body): string {
  const { address, objects, applied, problem } = body
  if (problem)
    return `${address} has a body that cannot be counted: ${problem}. The provider reads only its first document, so the rest may be lost.`
  const fate = applied ? `It applies only ${describeObject(applied)}` : 'It applies none'
  const lost = indented(lostObjects(body).map(describeObject), MOST_NAMED)
  return `${address} declares ${plural(objects.length, 'object')}${formOf(body)}. ${fate}, and drops:\n${lost}`
}

/** One notice for a block: its lossy instances, and the fix, which has to move all of them. */
function lossNotice(address: Address, lossy: readonly Body[], all: readonly Body[], configuration: Blocks): Notice {
  const block = configuration.block(address)
  const losses = lossy.map((body) => at(block?.location) + describeLoss(body))
  const cure = lossy.every(({ problem }) => problem)
    ? ['Mend the YAML.']
    : [
        ...caveats(block, all),
        'Give each object an instance of its own. Replace the block with:',
        '',
        suggestFix(address.split('.').at(-1) ?? '', block, all),
        '',
      ]
  return { message: [...losses, ...cure].join('\n'), location: block?.location }
}

function leftOutNotice({ address, declared, leftOut, swallowed, problem }: Reconciled, configuration: Blocks): Notice {
  const location = configuration.block(address)?.location
  const names = leftOut.map(
    (object) =>
      describeObject(object) +
      (swallowed.has(object)
        ? " (lost by the provider's splitter: give it a document of its own, after a line that holds only ---)"
        : ''),
  )
  const message = problem
    ? `${address} has a document that cannot be counted: ${problem}.`
    : `${address} declares ${plural(declared.length, 'document')}, and no resource applies ${leftOut.length} of them:\n${indented(names, MOST_NAMED)}`
  return { message: at(location) + message, location }
}

const isIncomplete = ({ leftOut, problem }: Reconciled): boolean => leftOut.length > 0 || problem !== undefined

export const hasFindings = ({ bodies, sources }: Inventory): boolean =>
  bodies.some(isLossy) || sources.some(isIncomplete)

/**
 * A dropped document is an error unless it is excused. One that is split and then left out may be meant, so it only
 * warns.
 */
export function findingsOf(
  inventory: Inventory,
  configuration: Blocks,
  mode: 'error' | 'warn',
  excused: readonly Address[],
): Findings {
  const isError = ({ address }: Body): boolean => mode === 'error' && !excused.some((scope) => covers(scope, address))
  const blocks = [...groupBy(inventory.bodies, ({ address }) => blockOf(address))]
  const notices = (wanted: (body: Body) => boolean): Notice[] =>
    blocks.flatMap(([address, all]) => {
      const lossy = all.filter((body) => isLossy(body) && wanted(body))
      return lossy.length > 0 ? [lossNotice(address, lossy, all, configuration)] : []
    })
  const leftOut = inventory.sources.filter(isIncomplete).map((source) => leftOutNotice(source, configuration))
  return { errors: notices(isError), warnings: [...notices((body) => !isError(body)), ...leftOut] }
}
