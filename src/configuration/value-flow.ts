import type { Address } from '../model/address.ts'
import { closure, memoize } from '../model/collections.ts'
import type { Configuration } from './configuration.ts'
import type { Graph } from './graph.ts'
import { type Block, type Expression, expressionsIn } from './syntax.ts'

/** A node of the engine's graph that has a value: a resource, a local, a module's variable or its output. */
interface ValueNode {
  /** The module whose names its expressions use. */
  prefix: string
  expressions: Expression[]
  isResource: boolean
  /** Its `for_each` or `count`. */
  repetition?: Expression
}

/** The arguments of a provisioner never make its resource differ. */
const argumentsOf = (block: Block): Expression[] =>
  expressionsIn({
    ...block,
    attributes: new Map([...block.attributes].filter(([name]) => name !== 'depends_on')),
    blocks: block.blocks.filter(({ type }) => type !== 'provisioner'),
  })

function valueNodes(configuration: Configuration): Map<string, ValueNode> {
  const nodes = new Map<string, ValueNode>()
  for (const { prefix, locals, blocks } of configuration.modules.values()) {
    const add = (node: string, expressions: Expression[], isResource = false, repetition?: Expression): void =>
      void nodes.set(prefix + node, { prefix, expressions, isResource, repetition })
    for (const [name, expression] of locals) add(`local.${name}`, [expression])
    for (const [name, block] of blocks) {
      const repetition = block.attributes.get('for_each')
      if (['resource', 'data', 'ephemeral', 'output'].includes(block.type))
        add(name, argumentsOf(block), block.type === 'resource', repetition ?? block.attributes.get('count'))
      for (const [variable, given] of block.type === 'module' ? block.attributes : [])
        add(`${name}.var.${variable}`, repetition && /\beach\./.test(given.text) ? [given, repetition] : [given])
    }
  }
  return nodes
}

/** The node that a reference reads. A name that ends in a dot stands for every output of a module. */
function nodeOf(prefix: string, [root, name, third]: readonly string[]): string {
  if (root === 'module') return `${prefix}module.${name}.output.${third ?? ''}`
  return prefix + [root, name, ...(root === 'data' || root === 'ephemeral' ? [third] : [])].join('.')
}

/** Where values go. The engine's graph gives the way, and the references tell a value from a mere `depends_on`. */
export class ValueFlow {
  readonly #graph: Graph
  readonly #nodes: ReadonlyMap<string, ValueNode>
  readonly #reads = memoize(({ prefix, expressions }: ValueNode): string[] =>
    expressions.flatMap((expression) => expression.references()).map(({ names }) => nodeOf(prefix, names)),
  )

  constructor(configuration: Configuration, graph: Graph) {
    this.#graph = graph
    this.#nodes = valueNodes(configuration)
  }

  /** The nodes that call one of these functions. */
  callers(functions: readonly string[]): string[] {
    const call = new RegExp(`\\b(${functions.join('|')})\\s*\\(`)
    const calls = (expression: Expression): boolean =>
      call.test(expression.text) && expression.calls().some(({ name }) => functions.includes(name))
    return [...this.#nodes].filter(([, { expressions }]) => expressions.some(calls)).map(([node]) => node)
  }

  /** The resources that are among the sources or take a value from one, but not by way of another resource. */
  readers(sources: readonly string[]): Address[] {
    return [...this.#reached(sources, false)].filter((node) => this.#nodes.get(node)?.isResource)
  }

  /** The sources, and every node that takes a value from one, by any way. */
  influenced(sources: readonly string[]): Set<string> {
    return this.#reached(sources, true)
  }

  #reached(sources: readonly string[], throughResources: boolean): Set<string> {
    const reached = new Set(sources)
    const gives = (node: string): boolean =>
      reached.has(node) && (!this.#nodes.get(node)?.isResource || throughResources)
    const isGiven = (read: string): boolean =>
      read.endsWith('.') ? [...reached].some((node) => node.startsWith(read)) : gives(read)
    const candidates = [...this.#graph.downstream(sources)]
    for (let size = 0; size < reached.size; ) {
      size = reached.size
      for (const name of candidates) {
        const node = this.#nodes.get(name)
        if (node && !reached.has(name) && this.#reads(node).some(isGiven)) reached.add(name)
      }
    }
    return reached
  }

  /**
   * The resources whose changes can leave a block's `for_each` or `count` unknown: those that it reads, and all that a
   * data source on the way depends on, since that is read only after them.
   */
  keySources(block: Address): Address[] {
    const own = this.#nodes.get(block)
    if (!own?.repetition) return []
    const nodesRead = (node: ValueNode): string[] =>
      this.#reads(node).flatMap((read) =>
        read.endsWith('.') ? [...this.#nodes.keys()].filter((name) => name.startsWith(read)) : [read],
      )
    const reached = closure(nodesRead({ ...own, expressions: [own.repetition] }), (name) => {
      const node = this.#nodes.get(name)
      return node && !node.isResource ? nodesRead(node) : []
    })
    const lookups = [...reached].filter((name) => name.slice(this.moduleOf(name)?.length).startsWith('data.'))
    return [...reached, ...this.#graph.upstream(lookups)].filter((name) => this.#nodes.get(name)?.isResource)
  }

  /** The ephemeral resources whose type matches. */
  ephemerals(type: RegExp): string[] {
    return [...this.#nodes.keys()].filter((node) =>
      type.test(/(?:^|\.)ephemeral\.([^.]+)\.[^.]+$/.exec(node)?.[1] ?? ''),
    )
  }

  moduleOf(node: string): string | undefined {
    return this.#nodes.get(node)?.prefix
  }
}
