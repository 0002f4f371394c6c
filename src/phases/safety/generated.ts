import { type Address, blockOf, modulePrefix, parseAddress } from '../../model/address.ts'
import { type Change, creates } from '../../model/change.ts'
import { groupBy } from '../../model/collections.ts'
import type { PlanAnalysis, Resources } from '../analysis.ts'

export interface SharedValue {
  /** The local, variable or ephemeral resource that makes it. */
  source: string
  readers: Change[]
}

/**
 * The changes that one plain apply would give the same generated value. Each instance of the source's module makes its
 * own. Updates alone are not bound by a value from a function: it differs again, and the last phase renews them all. A new
 * resource may keep its first value, though.
 */
export function sharedValues({ resources }: Pick<Resources, 'resources'>, changes: readonly Change[]): SharedValue[] {
  return resources.generated.flatMap(({ source, readers }) => {
    const isEphemeral = /(^|\.)ephemeral\./.test(source)
    const reading = changes.filter(({ address }) => readers.includes(blockOf(address)))
    const bindsUpdates = isEphemeral || reading.some(creates)
    const given = reading.filter((change) => creates(change) || (bindsUpdates && change.action === 'update'))
    const home = /^(module\.[^.]+\.)*/.exec(source)?.[0] ?? ''
    const instanceOf = ({ address }: Change): string =>
      modulePrefix(parseAddress(address).modules.slice(0, parseAddress(home).modules.length))
    // A reader outside that module may take the value of any instance.
    const allInside = readers.every((block) => block.startsWith(home))
    return [...groupBy(given, allInside ? instanceOf : () => '').values()].map((group) => ({ source, readers: group }))
  })
}

export interface SplitValue {
  source: string
  early: Address[]
  late: Address[]
}

/** The generated values that a phase would give to some readers, while others must wait for a later phase. */
export function splitValues(analysis: PlanAnalysis, phase: readonly Change[]): SplitValue[] {
  const { deferred, planValues, previewed } = analysis
  const taken = new Set(phase.map(({ address }) => address))
  const stored = new Set([...planValues.stored.keys()].map(blockOf))
  const unseen = [...deferred.keys()].filter((block) => !stored.has(block))
  const later = previewed ?? unseen.map((address): Change => ({ address, action: 'create' }))
  const pending = [...analysis.changes, ...later].filter(
    ({ address }) => !taken.has(address) && !analysis.attempted.has(address),
  )
  return sharedValues(analysis, [...phase, ...pending])
    .map(({ source, readers }) => {
      const addresses = [...new Set(readers.map(({ address }) => address))]
      return {
        source,
        early: addresses.filter((each) => taken.has(each)),
        late: addresses.filter((each) => !taken.has(each)),
      }
    })
    .filter(({ early, late }) => early.length > 0 && late.length > 0)
}
