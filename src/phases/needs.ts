import { type Edge, Graph } from '../configuration/graph.ts'
import {
  type Address,
  blockOf,
  covers,
  isData,
  modulePrefix,
  parseAddress,
  resourceOf,
  typeOf,
} from '../model/address.ts'
import { type Change, creates, destroys } from '../model/change.ts'
import { groupBy } from '../model/collections.ts'
import { claimedName } from './names.ts'
import { isUnsettled, type Situation, traitsOf } from './situation.ts'

/** A delete or replacement that a phase cannot do without, and may not make. */
export interface Refusal {
  change: Change
  why: 'needed' | 'dependent' | 'name' | 'hidden-name' | 'order'
  /** The change of the phase that it depends on, or whose name it holds. */
  other?: Address
}

const HOLDS_NOTHING = ['null_resource', 'terraform_data', 'time_sleep']

/** Destroying it touches nothing outside state. */
export const holdsNothing = ({ layout }: Situation, address: Address): boolean =>
  HOLDS_NOTHING.includes(typeOf(address)) && !traitsOf(layout, address).hasDestroyProvisioner

export function isForbiddenEarly(situation: Situation, change: Change): boolean {
  if (!destroys(change) || holdsNothing(situation, change.address)) return false
  if (change.reason === 'tainted' && typeOf(change.address) === 'helm_release') return false
  return !situation.allowEarlyDestroy.some((scope) => covers(scope, change.address))
}

const node = (address: Address): string => `change ${address}`
const wholeOf = (block: Address): string => `all ${block}`
const formerDependents = (resource: Address): string => `dependents ${resource}`

/** The engine plans every instance of whatever a target depends on. */
function dependencyEdges({ layout, changes }: Situation): Edge[] {
  return [
    ...layout.graph.edges,
    ...layout.graph.edges.map(([from, to]): Edge => [from, wholeOf(to)]),
    ...changes.flatMap(({ address }): Edge[] => [
      [node(address), blockOf(address)],
      [wholeOf(blockOf(address)), node(address)],
    ]),
  ]
}

/** A plain apply deletes a resource before it changes what that depended on: an upgrade may take the object's CRD away. */
function deleteOrderEdges({ details }: Situation, trusted: readonly Change[]): Edge[] {
  const dependents = trusted
    .filter(({ action }) => action === 'delete')
    .flatMap(({ address }) => {
      const prefix = modulePrefix(parseAddress(address).modules)
      const ownModule = blockOf(prefix)
      // Within one module, the engine orders only the resources of the same module instance.
      const local = (block: Address): Address =>
        modulePrefix(parseAddress(block).modules) === ownModule ? prefix + block.slice(ownModule.length) : block
      return (details.stored.get(address)?.dependsOn ?? []).map(
        (block): Edge => [formerDependents(local(block)), node(address)],
      )
    })
  const changed = trusted
    .filter((change) => creates(change) || destroys(change) || change.action === 'update')
    .flatMap(({ address }) =>
      [blockOf(address), resourceOf(address)].map((key): Edge => [node(address), formerDependents(key)]),
    )
  return [...dependents, ...changed]
}

/** Pairs of a change that creates a name, and another address that holds it and may be about to give it up. */
function nameClashes(situation: Situation, trusted: readonly Change[]): [Address, Address][] {
  const { details, deferred } = situation
  const leaving = new Set(trusted.filter(destroys).map(({ address }) => address))
  const mayLeave = (address: Address): boolean =>
    leaving.has(address) || (deferred.has(blockOf(address)) && !details.planned.has(address) && !isData(address))
  const holders = [...details.stored.values()].filter(({ address }) => mayLeave(address))
  const byName = groupBy(holders, ({ address, values }) => claimedName(address, values))
  const byType = groupBy(
    holders.filter(({ address }) => leaving.has(address)),
    ({ address }) => typeOf(address),
  )
  return trusted.filter(creates).flatMap(({ address }) => {
    const planned = details.planned.get(address)
    const name = claimedName(address, planned?.after)
    // With no values to go by, any resource of the same type may hold the name.
    const found = planned ? name && byName.get(name) : byType.get(typeOf(address))
    return (found || [])
      .filter((holder) => holder.address !== address)
      .map((holder): [Address, Address] => [address, holder.address])
  })
}

/** The blocks that must be planned along with a create-first replacement: they move to the new object before the old one goes. */
export function carriedAlong(situation: Situation, { address, action }: Change): Address[] {
  const { layout, details, deferred } = situation
  if (action !== 'replace' || !details.planned.get(address)?.createsFirst || holdsNothing(situation, address)) return []
  return [...layout.graph.downstream([blockOf(address)])].filter(
    (block) => layout.blocks.has(block) && !deferred.has(block),
  )
}

/** What each change brings with it into a phase, and so which changes a phase may hold at all. */
export class Needs {
  readonly #situation: Situation
  readonly #graph: Graph
  readonly #clashes: [Address, Address][]
  readonly #forbidden: Change[]
  readonly #unavailable: ReadonlySet<string>

  constructor(situation: Situation) {
    const { changes, blockers } = situation
    const trusted = changes.filter(({ address }) => !isUnsettled(situation, address))
    const visible = new Set(changes.map(({ address }) => address))
    this.#situation = situation
    this.#clashes = nameClashes(situation, trusted)
    this.#graph = new Graph([
      ...dependencyEdges(situation),
      ...deleteOrderEdges(situation, trusted),
      ...this.#clashes.map(([creator, holder]): Edge => [node(creator), node(holder)]),
      ...trusted.flatMap((change) =>
        carriedAlong(situation, change).map((block): Edge => [node(change.address), wholeOf(block)]),
      ),
    ])
    // The delete of a deferred resource cannot be planned, so nothing can allow it.
    const hidden = this.#clashes
      .filter(([, holder]) => !visible.has(holder))
      .map(([, address]) => ({ address, action: 'delete' }))
    this.#forbidden = [...trusted.filter((change) => isForbiddenEarly(situation, change)), ...hidden]
    const unsettled = changes.filter(({ address }) => isUnsettled(situation, address))
    const blocked = blockers.flatMap(({ addresses }) => addresses).filter((address) => visible.has(address))
    this.#unavailable = this.#reaching([
      ...[...this.#forbidden, ...unsettled].map(({ address }) => address),
      ...blocked,
    ])
  }

  #reaching(addresses: readonly Address[]): Set<string> {
    const nodes = addresses.map(node)
    return new Set([...nodes, ...this.#graph.downstream(nodes)])
  }

  #reached(seeds: readonly Change[]): Set<string> {
    const nodes = seeds.map(({ address }) => node(address))
    return new Set([...nodes, ...this.#graph.upstream(nodes)])
  }

  /** Whether an early phase may hold this change, and all that comes with it. */
  allows({ address }: Change): boolean {
    return !this.#unavailable.has(node(address))
  }

  /** The candidates that bring none of `unwanted` with them. */
  without(candidates: readonly Change[], unwanted: readonly Change[]): Change[] {
    const tied = this.#reaching(unwanted.map(({ address }) => address))
    return candidates.filter(({ address }) => !tied.has(node(address)))
  }

  /** The seeds, and all that comes with them. */
  closure(seeds: readonly Change[]): Change[] {
    const reached = this.#reached(seeds)
    return this.#situation.changes.filter(({ address }) => reached.has(node(address)))
  }

  refusals(seeds: readonly Change[]): Refusal[] {
    const reached = this.#reached(seeds)
    const members = new Map(this.closure(seeds).map(({ address }) => [blockOf(address), address]))
    const creators = new Map(
      this.#clashes.filter(([creator]) => reached.has(node(creator))).map(([creator, holder]) => [holder, creator]),
    )
    const { details } = this.#situation
    return this.#forbidden
      .filter(({ address }) => reached.has(node(address)))
      .map((change): Refusal => {
        const creator = creators.get(change.address)
        if (creator)
          return { change, why: this.#situation.changes.includes(change) ? 'name' : 'hidden-name', other: creator }
        const parents = change.action === 'delete' ? (details.stored.get(change.address)?.dependsOn ?? []) : []
        const other = parents.map((block) => members.get(block)).find(Boolean)
        return { change, why: other ? 'dependent' : 'needed', other }
      })
  }
}
