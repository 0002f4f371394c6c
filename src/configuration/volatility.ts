import { closure } from '../model/collections.ts'
import type { Configuration, Module } from './configuration.ts'
import { type Block, blocksOf, type Expression, expressionsIn } from './syntax.ts'

const VOLATILE_CALL = /\b(timestamp|plantimestamp|uuid|bcrypt)\s*\(/

/** Where the value of `local.a`, `var.b` or `module.c.d` is written. */
function sourceOf(configuration: Configuration, module: Module, names: string[]): [Expression?, Module?] {
  const [root, name = '', output] = names
  if (root === 'local') return [module.locals.get(name), module]
  const call = module.prefix.slice(0, -1)
  if (root === 'var' && call) return [configuration.block(call)?.attributes.get(name), configuration.moduleOf(call)]
  const child = root === 'module' ? configuration.modules.get(`${module.prefix}module.${name}.`) : undefined
  return [child?.blocks.get(`output.${output}`)?.attributes.get('value'), child]
}

/**
 * Whether a block calls a function such as `timestamp()`, and so differs in every plan. Only scripts and their triggers
 * are followed out of their module: a time among the tags that a cluster's module is given must not hold its nodes back.
 */
export function isVolatile(configuration: Configuration, module: Module, block: Block): boolean {
  const isScript =
    blocksOf(block, 'provisioner').length > 0 || ['null_resource', 'terraform_data'].includes(block.labels[0] ?? '')
  // Walking a syntax tree is slow, and the text shows when there is nothing to find.
  if (!isScript && !VOLATILE_CALL.test(block.text) && !block.text.includes('local.')) return false
  const homes = new Map<Expression, Module>()
  const sourcesOf = (expression: Expression): Expression[] =>
    expression.references().flatMap(({ names }) => {
      const [source, home] = sourceOf(configuration, homes.get(expression) ?? module, names)
      if (!source || !home || (home !== module && !isScript)) return []
      homes.set(source, home)
      return [source]
    })
  // A provisioner's own arguments never make a resource differ.
  const own = expressionsIn({ ...block, blocks: block.blocks.filter(({ type }) => type !== 'provisioner') })
  return [...closure(own, sourcesOf)].some(({ text }) => VOLATILE_CALL.test(text))
}
