// What no plan shows of a resource: where its provider works, and the commands that go with its change.
import { type Address, blockOf, covers } from '../model/address.ts'
import { closure } from '../model/collections.ts'
import { soundsSecret } from '../model/secrets.ts'
import type { Configuration, Module } from './configuration.ts'
import { type Provider, talksToCluster } from './providers.ts'
import { type Block, bareText, blocksOf, type Expression, expressionsIn } from './syntax.ts'

/** Some HCL with all that it refers to, in a form that comments and layout do not change. */
export interface Written {
  text: unknown
  /** The root module's variables that it reads, but for the secret ones. */
  variables: string[]
}

/** The arguments of any provider that say where it works, and not who it is. */
const PLACE =
  /^(host|server|address|endpoints?|(\w+_)?url|region|zone|project|subscription_id|tenant_id|account(_id)?|owner|organization|namespace|database)$/

function plain(expression: Expression): unknown {
  const strings = expression.strings()
  const code = expression.oneLine(strings.map((span) => ({ ...span, text: '""' })))
  return [
    code.replace(/\s+/g, '').replace(/,(?=[\]})])/g, ''),
    ...strings.map(({ start, end }) => expression.text.slice(start, end).replaceAll('\r\n', '\n')),
  ]
}

const plainBlock = ({ type, labels, attributes, blocks }: Block): unknown => [
  type,
  labels,
  Object.fromEntries([...attributes].map(([name, expression]) => [name, plain(expression)])),
  blocks.map(plainBlock),
]

/** A name's definition, and the module whose names that uses. */
type Definition = { module: Module; expressions: Expression[]; block?: Block }

const isSecret = (variable: Block | undefined): boolean =>
  soundsSecret(variable?.labels[0] ?? '') ||
  ['sensitive', 'ephemeral'].some((name) => bareText(variable?.attributes.get(name)) === 'true')

/** A resource has none: the plan shows its values. */
function definitionOf(configuration: Configuration, module: Module, names: readonly string[]): Definition | undefined {
  const [root = '', name = '', third] = names
  const of = (scope: Module | undefined, ...expressions: (Expression | undefined)[]): Definition | undefined =>
    scope && { module: scope, expressions: expressions.filter((each) => each !== undefined) }
  if (root === 'local') return of(module, module.locals.get(name))
  if (root === 'var') {
    const [call, variable] = [module.prefix.slice(0, -1), module.blocks.get(`var.${name}`)]
    const attributes = call ? configuration.block(call)?.attributes : undefined
    const given = attributes?.get(name)
    if (!given) return of(module, isSecret(variable) ? undefined : variable?.attributes.get('default'))
    return of(configuration.moduleOf(call), given, readsEach([given]) ? attributes?.get('for_each') : undefined)
  }
  if (root === 'module') {
    const child = configuration.modules.get(`${module.prefix}module.${name}.`)
    const named = child?.blocks.get(`output.${third}`)
    const outputs = named ? [named] : [...(child?.blocks.values() ?? [])].filter(({ type }) => type === 'output')
    return of(child, ...outputs.map(({ attributes }) => attributes.get('value')))
  }
  const block = ['data', 'ephemeral', 'action'].includes(root) && module.blocks.get(`${root}.${name}.${third}`)
  return block ? { module, expressions: expressionsIn(block), block } : undefined
}

const readsEach = (expressions: readonly Expression[]): boolean =>
  expressions.some(({ text }) => /\beach\.value\b/.test(text))

/** All that these expressions refer to, by any way, but not through a resource. */
function behind(configuration: Configuration, start: Definition): Written {
  const found = new Map<string, Definition | undefined>()
  const variables: string[] = []
  closure([start], ({ module, expressions }) =>
    expressions
      .flatMap((expression) => expression.references())
      .flatMap(({ names }) => {
        const [root, name = ''] = names
        const key = module.prefix + names.slice(0, root === 'var' || root === 'local' ? 2 : 3).join('.')
        if (found.has(key)) return []
        if (key === `var.${name}` && !isSecret(module.blocks.get(key))) variables.push(name)
        return found.set(key, definitionOf(configuration, module, names)).get(key) ?? []
      }),
  )
  const texts = [...found].flatMap(([key, each]) =>
    each ? [[key, each.block ? plainBlock(each.block) : each.expressions.map(plain)]] : [],
  )
  return { text: Object.fromEntries(texts), variables }
}

/** A cluster is known by itself, so no variable of its provider counts. */
export function providerText(configuration: Configuration, provider: Provider): Written {
  const { id, block, prefix } = provider
  const module = configuration.modules.get(prefix)
  if (!block || !module) return { text: id, variables: [] }
  const { text } = behind(configuration, { module, expressions: expressionsIn(block) })
  const place = [...block.attributes].filter(([name]) => PLACE.test(name) && !talksToCluster(provider))
  const { variables } = behind(configuration, { module, expressions: place.map(([, expression]) => expression) })
  return { text: [id, plainBlock(block), text], variables }
}

const removalsOf = ({ modules }: Configuration, address: Address): { module: Module; block: Block }[] =>
  [...modules.values()].flatMap((module) =>
    module.allBlocks
      .filter(({ type }) => type === 'removed')
      .filter(({ attributes }) => covers(module.prefix + bareText(attributes.get('from')), blockOf(address)))
      .map((block) => ({ module, block })),
  )

/** The provisioners and actions of a resource. One whose block has gone may have them in a `removed` block. */
export function commandText(configuration: Configuration, address: Address): Written {
  const own = { module: configuration.moduleOf(address), block: configuration.block(address) }
  const parts = (own.block ? [own] : removalsOf(configuration, address)).flatMap(({ module, block }) => {
    const [lifecycle] = blocksOf(block, 'lifecycle')
    const commands = [...blocksOf(block, 'provisioner'), ...blocksOf(lifecycle, 'action_trigger')]
    if (!module || commands.length === 0) return []
    const blocks = [...commands, ...blocksOf(block, 'connection')]
    const expressions = blocks.flatMap(expressionsIn)
    const repetition = (readsEach(expressions) && block?.attributes.get('for_each')) || []
    const read = [repetition].flat()
    const { text, variables } = behind(configuration, { module, expressions: [...expressions, ...read] })
    return [{ text: [blocks.map(plainBlock), read.map(plain), text], variables }]
  })
  return { text: parts.map(({ text }) => text), variables: parts.flatMap(({ variables }) => variables) }
}
