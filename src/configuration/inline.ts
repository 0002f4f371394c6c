import { type Address, modulePrefix, parseAddress, quoteHcl, resourceOf, type Step } from '../model/address.ts'
import { groupBy } from '../model/collections.ts'
import type { Instance } from '../model/instance.ts'
import type { Configuration } from './configuration.ts'
import type { Block, Expression, Reference } from './syntax.ts'

/** Where an expression stands. */
export interface Scope {
  modules: Step[]
  /** The block whose `each` and `count` it may use, and the instance's key. */
  owner?: { block: Block; key: string }
}

type Replacement = { names: number; text: string }

const LONGEST = 4_000_000

class OutOfReach extends Error {}

export const literal = (value: unknown): string => `jsondecode(${quoteHcl(JSON.stringify(value))})`

export function scopeOf(configuration: Configuration, address: Address): Scope {
  const { modules, resource } = parseAddress(address)
  const block = configuration.block(address)
  return { modules, owner: block && resource && { block, key: resource.key } }
}

/**
 * Rewrites expressions so that the engine's console can evaluate them. The console sees only the root module, and only
 * stored state, where a data source is stale or absent. So locals, module variables and module outputs are written out
 * in place, and data sources and resources take their values from the latest plan.
 */
export class Inliner {
  readonly #configuration: Configuration
  readonly #instances: ReadonlyMap<Address, Instance[]>

  constructor(configuration: Configuration, instances: Iterable<Instance>) {
    this.#configuration = configuration
    this.#instances = groupBy(instances, ({ address }) => resourceOf(address))
  }

  /** One line that is valid in the root module, or undefined if the expression uses something out of its reach. */
  inline(expression: Expression | undefined, scope: Scope): string | undefined {
    try {
      return this.#rewrite(expression, scope)
    } catch (error) {
      if (error instanceof OutOfReach) return undefined
      throw error
    }
  }

  #rewrite(expression: Expression | undefined, scope: Scope): string {
    if (!expression) throw new OutOfReach()
    const edits = expression.references().flatMap((reference) => {
      const found = this.#resolve(reference, scope)
      return found ? [{ start: reference.start, end: reference.ends[found.names - 1] ?? 0, text: found.text }] : []
    })
    const text = `(${expression.oneLine(edits)})`
    if (text.length > LONGEST) throw new OutOfReach()
    return text
  }

  /** Undefined leaves a reference as it is: the console knows it, or it is the variable of a `for`. */
  #resolve({ names }: Reference, scope: Scope): Replacement | undefined {
    const { modules } = scope
    const [root, name] = names
    const module = this.#configuration.modules.get(modulePrefix(modules.map((step) => ({ ...step, key: '' }))))
    if (!module) throw new OutOfReach()
    if (name === undefined) return undefined
    const pair = (text: string): Replacement => ({ names: 2, text })
    if (root === 'local') return pair(this.#rewrite(module.locals.get(name), { modules }))
    if (root === 'path' && name === 'module') return pair(quoteHcl(module.directory))
    if (root === 'each' || root === 'count') return pair(this.#repetition(name, scope))
    if (root === 'var')
      return modules.length > 0 ? pair(this.#argument(name, module.blocks.get(`var.${name}`), modules)) : undefined
    if (root === 'module') return this.#output(names, module.prefix, modules)
    const length = root === 'data' ? 3 : 2
    const local = names.slice(0, length).join('.')
    const block = module.blocks.get(local)
    return block && { names: length, text: this.#resource(modulePrefix(modules) + local, block) }
  }

  #repetition(name: string, { modules, owner }: Scope): string {
    if (!owner?.key) throw new OutOfReach()
    if (name !== 'value') return `(${owner.key.slice(1, -1)})`
    return `({ for key, value in ${this.#rewrite(owner.block.attributes.get('for_each'), { modules })} : key => value }${owner.key})`
  }

  #argument(name: string, declaration: Block | undefined, modules: Step[]): string {
    const call = this.#configuration.block(modulePrefix(modules).slice(0, -1))
    const given = call?.attributes.get(name)
    if (!call || !given) return this.#rewrite(declaration?.attributes.get('default'), { modules })
    return this.#rewrite(given, {
      modules: modules.slice(0, -1),
      owner: { block: call, key: modules.at(-1)?.key ?? '' },
    })
  }

  #output([, name = '', output]: string[], prefix: string, modules: Step[]): Replacement | undefined {
    const value = this.#configuration.modules
      .get(`${prefix}module.${name}.`)
      ?.blocks.get(`output.${output}`)
      ?.attributes.get('value')
    const text = this.inline(value, { modules: [...modules, { name, key: '' }] })
    if (text !== undefined) return { names: 3, text }
    // An output of a repeated module, say. The console can still read it from state.
    if (modules.length === 0) return undefined
    throw new OutOfReach()
  }

  #resource(address: Address, { attributes }: Block): string {
    const instances = this.#instances.get(address) ?? []
    const keyOf = (instance: Instance): string => instance.address.slice(address.length + 1, -1)
    if (attributes.has('for_each'))
      return `({ ${instances.map((each) => `${keyOf(each)} = ${literal(each.values)}`).join(', ')} })`
    if (attributes.has('count'))
      return literal(instances.toSorted((a, b) => Number(keyOf(a)) - Number(keyOf(b))).map(({ values }) => values))
    if (!instances[0]) throw new OutOfReach()
    return literal(instances[0].values)
  }
}
