import { closure, groupBy } from '../model/collections.ts'

export type Edge = readonly [from: string, to: string]

/** A directed graph. An edge leads from a node to one that it depends on. */
export class Graph {
  readonly edges: readonly Edge[]
  readonly #outgoing: ReadonlyMap<string, Edge[]>
  readonly #incoming: ReadonlyMap<string, Edge[]>

  constructor(edges: readonly Edge[]) {
    this.edges = edges
    this.#outgoing = groupBy(edges, ([from]) => from)
    this.#incoming = groupBy(edges, ([, to]) => to)
  }

  /** All that these nodes depend on. One of them is in it only if another depends on it. */
  upstream(nodes: Iterable<string>): Set<string> {
    const next = (node: string): string[] => this.#outgoing.get(node)?.map(([, to]) => to) ?? []
    return closure([...nodes].flatMap(next), next)
  }

  /** All that depends on these nodes. */
  downstream(nodes: Iterable<string>): Set<string> {
    const next = (node: string): string[] => this.#incoming.get(node)?.map(([from]) => from) ?? []
    return closure([...nodes].flatMap(next), next)
  }
}

const EDGE = /^\s*"\[root\] (.+?)" -> "\[root\] (.+?)(?<!\\)"/gm

/** A resource's node is its block's address, and a provider's is its `id`. Other nodes only join these up. */
const nodeName = (label: string): string =>
  label.replace(/ \(expand\)$/, '').replace(/provider\[\\"(?:[^"]*\/)?([^"/]+)\\"\]/, 'provider.$1')

/** Reads the output of `graph -type=plan`. */
export const parseGraph = (dot: string): Graph =>
  new Graph([...dot.matchAll(EDGE)].map(([, from = '', to = '']) => [nodeName(from), nodeName(to)]))
