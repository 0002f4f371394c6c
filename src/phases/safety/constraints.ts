import { Graph } from '../../configuration/graph.ts'
import { type Address, addressesOf, blockOf } from '../../model/address.ts'
import type { Change } from '../../model/change.ts'
import { hasPendingProviderConfig, type PlanAnalysis } from '../analysis.ts'
import { droppedKinds, edgesOf, losesOrder, node } from './edges.ts'
import { isForbiddenEarly } from './exemptions.ts'
import { nameClashes } from './names.ts'

/** A delete or replacement that a phase cannot do without, and may not make. */
export interface Violation {
  change: Change
  why: 'needed' | 'dependent' | 'dependency' | 'name' | 'hidden-name' | 'hidden-kind' | 'order'
  /** The change of the phase that it depends on, that used to depend on it, whose name it holds, or that removes its CRD. */
  other?: Address
}

/** What each change brings with it into a phase, and so which changes a phase may hold at all. */
export class PhaseConstraints {
  readonly #analysis: PlanAnalysis
  readonly #graph: Graph
  readonly #clashes: [Address, Address][]
  readonly #stranded: [Address, Address][]
  readonly #forbidden: Change[]
  readonly #disordered: Change[]
  readonly #unavailable: ReadonlySet<string>

  constructor(analysis: PlanAnalysis) {
    const { changes, blockers, previewed = [] } = analysis
    const trusted = changes.filter(({ address }) => !hasPendingProviderConfig(analysis, address))
    const visible = new Set(addressesOf(changes))
    this.#analysis = analysis
    this.#clashes = nameClashes(analysis, trusted)
    const deferred = previewed.filter(({ address }) => !visible.has(address))
    this.#stranded = droppedKinds(analysis, trusted, deferred)
    const pairs = [...this.#clashes, ...this.#stranded]
    this.#graph = new Graph(edgesOf(analysis, trusted, [...pairs, ...droppedKinds(analysis, trusted, trusted)]))
    // The delete of a deferred resource cannot be planned, so nothing can allow it.
    const hidden = pairs
      .filter(([, holder]) => !visible.has(holder))
      .map(([, address]): Change => ({ address, action: 'delete' }))
    this.#forbidden = [...trusted.filter((change) => isForbiddenEarly(analysis, change)), ...hidden]
    this.#disordered = trusted.filter((change) => losesOrder(analysis, change))
    const unsettled = changes.filter(({ address }) => hasPendingProviderConfig(analysis, address))
    const blocked = blockers.flatMap(({ addresses }) => addresses).filter((address) => visible.has(address))
    this.#unavailable = this.#reaching([
      ...[...this.#forbidden, ...this.#disordered, ...unsettled].map(({ address }) => address),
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
    const tied = this.#reaching(addressesOf(unwanted))
    return candidates.filter(({ address }) => !tied.has(node(address)))
  }

  /** The seeds, and all that comes with them. */
  closure(seeds: readonly Change[]): Change[] {
    const reached = this.#reached(seeds)
    return this.#analysis.changes.filter(({ address }) => reached.has(node(address)))
  }

  violations(seeds: readonly Change[]): Violation[] {
    const { changes, planValues, resources } = this.#analysis
    const reached = this.#reached(seeds)
    const isReached = ({ address }: Pick<Change, 'address'>): boolean => reached.has(node(address))
    const members = new Map(changes.filter(isReached).map(({ address }) => [blockOf(address), address]))
    const creators = new Map(
      this.#clashes.filter(([address]) => isReached({ address })).map(([creator, holder]) => [holder, creator]),
    )
    const explained = (change: Change): Violation => {
      const [remover] =
        this.#stranded.find(([address, holder]) => holder === change.address && isReached({ address })) ?? []
      if (remover) return { change, why: 'hidden-kind', other: remover }
      const creator = creators.get(change.address)
      if (creator) return { change, why: changes.includes(change) ? 'name' : 'hidden-name', other: creator }
      const dependenciesOf = (address: Address): readonly Address[] => planValues.stored.get(address)?.dependsOn ?? []
      const block = blockOf(change.address)
      const parent = dependenciesOf(change.address)
        .map((each) => members.get(each))
        .find(Boolean)
      const configured = resources.graph.upstream([...members.keys()].filter((each) => each !== block)).has(block)
      const isNeeded = change.action === 'replace' && (configured || seeds.includes(change))
      if (parent && !isNeeded) return { change, why: 'dependent', other: parent }
      const child = configured ? undefined : [...members.values()].find((each) => dependenciesOf(each).includes(block))
      return child ? { change, why: 'dependency', other: child } : { change, why: 'needed' }
    }
    return [
      ...this.#forbidden.filter(isReached).map(explained),
      ...this.#disordered.filter(isReached).map((change): Violation => ({ change, why: 'order' })),
    ]
  }
}
