import { type Inliner, literal, type Scope, scopeOf } from '../configuration/inline.ts'
import type { Provider } from '../configuration/providers.ts'
import type { Block } from '../configuration/syntax.ts'
import { type Address, formatKey, parseAddress } from '../model/address.ts'
import type { Values } from '../model/instance.ts'
import { type GroupVersionKind, parseGvk } from '../model/object.ts'
import type { Run } from './run.ts'

type Evaluator = Pick<Run, 'engine' | 'root'>

/** The block's values, if every one of them is written out. */
function constantBlock({ attributes, blocks }: Block): Values | undefined {
  const entries = [
    ...[...attributes].map(([name, expression]) => [name, expression.constant()]),
    ...blocks.map((block) => [block.type, constantBlock(block)]),
  ]
  return entries.some(([, value]) => value === undefined) ? undefined : Object.fromEntries(entries)
}

/** A block as one object expression. A `dynamic` block becomes the list of its contents. */
function blockText(inliner: Inliner, { attributes, blocks }: Block, scope: Scope): string | undefined {
  const nested = (block: Block): [string, string | undefined] => {
    if (block.type !== 'dynamic') return [block.type, blockText(inliner, block, scope)]
    const [name = ''] = block.labels
    const collection = inliner.inline(block.attributes.get('for_each'), scope)
    const content = block.blocks[0] && blockText(inliner, block.blocks[0], scope)
    const iterator = block.attributes.get('iterator')?.text ?? name
    return [
      name,
      collection &&
        content &&
        `[for ${iterator} in [for key, value in ${collection} : { key = key, value = value }] : ${content}]`,
    ]
  }
  const entries = [
    ...[...attributes].map(([name, expression]) => [name, inliner.inline(expression, scope)]),
    ...blocks.map(nested),
  ]
  return entries.every(([, text]) => text)
    ? `{ ${entries.map(([name, text]) => `${name} = ${text}`).join(', ')} }`
    : undefined
}

/** The values of some of a provider block's arguments, or undefined if they cannot be worked out. */
export async function providerValues(
  { engine, root }: Evaluator,
  { block, prefix }: Provider,
  names: readonly string[],
): Promise<Values | undefined> {
  if (!block) return {}
  const relevant: Block = {
    ...block,
    attributes: new Map([...block.attributes].filter(([name]) => names.includes(name))),
    blocks: block.blocks.filter(({ type, labels }) => names.includes(labels[0] ?? type)),
  }
  const constant = constantBlock(relevant)
  if (constant) return constant
  const text = blockText(await root.inliner(), relevant, { modules: parseAddress(prefix).modules })
  return text === undefined ? undefined : ((await engine.evaluate(text)) as Values | undefined)
}

const typeFrom = (pair: unknown): GroupVersionKind | undefined =>
  Array.isArray(pair) && pair.every((each) => typeof each === 'string')
    ? parseGvk(pair[0] ?? '', pair[1] ?? '')
    : undefined

/** The kinds that `kubernetes_manifest` instances ask for. Some errors do not say. */
export async function manifestTypes(
  { engine, root }: Evaluator,
  addresses: readonly Address[],
): Promise<(GroupVersionKind | undefined)[]> {
  const [configuration, inliner] = await Promise.all([root.configuration(), root.inliner()])
  const parts = addresses.flatMap((address) => {
    const manifest = configuration.block(address)?.attributes.get('manifest')
    const scope = scopeOf(configuration, address)
    return ['apiVersion', 'kind'].map((name) => {
      const field = manifest?.fields()?.get(name)
      const constant = field?.constant()
      if (constant !== undefined) return { constant, text: literal(constant) }
      const text = inliner.inline(field ?? manifest, scope)
      return text === undefined
        ? { constant: null, text: 'null' }
        : { text: `try(${text}${field ? '' : `.${name}`}, null)` }
    })
  })
  const evaluated = parts.some(({ constant }) => constant === undefined)
    ? await engine.evaluate(`[${parts.map(({ text }) => text).join(', ')}]`)
    : undefined
  const values = Array.isArray(evaluated) ? evaluated : parts.map(({ constant }) => constant)
  return addresses.map((_, index) => typeFrom(values.slice(index * 2, index * 2 + 2)))
}

/** The instances of a repeated module call. A failed plan may mention none of them. */
export async function moduleInstances({ engine, root }: Evaluator, call: Address): Promise<Address[]> {
  const attributes = (await root.configuration()).block(call)?.attributes
  const counted = attributes?.has('count')
  const text = (await root.inliner()).inline(attributes?.get(counted ? 'count' : 'for_each'), {
    modules: parseAddress(call).modules.slice(0, -1),
  })
  const keys = text && (await engine.evaluate(counted ? `range(${text})` : `[for key, value in ${text} : key]`))
  return Array.isArray(keys) ? keys.map((key) => call + formatKey(key)) : []
}
