import { type Address, blockOf, typeOf } from '../model/address.ts'
import type { Location } from '../model/failure.ts'
import type { Configuration } from './configuration.ts'
import type { Graph } from './graph.ts'
import { type Provider, providerOf } from './providers.ts'
import { type Block, bareText, blocksOf, type Expression } from './syntax.ts'
import { ValueFlow } from './value-flow.ts'

/** One entry of `replace_triggered_by`. */
export interface Trigger {
  /** In the same module: `terraform_data.release`. */
  resource: string
  /** An instance key with its brackets, `own` for `each.key` and `count.index`, or absent for any instance. */
  key?: string
  /** The attribute that is watched; empty for the whole resource. */
  path: string[]
}

/** What the plan does not tell of a resource block. */
export interface ResourceMeta {
  location?: Location
  provider: Pick<Provider, 'id' | 'type'>
  hasProvisioner: boolean
  hasDestroyProvisioner: boolean
  createBeforeDestroy: boolean
  /** It takes a value from a function such as `timestamp()`, so it differs in every plan. */
  volatile: boolean
  /** That value comes from another module, as a time among the tags that every resource of a module is given. */
  volatileByCaller?: boolean
  triggers: Trigger[]
}

/** A value that is made anew by each apply, and the blocks that one plain apply gives it to. */
export interface GeneratedValue {
  source: string
  readers: Address[]
}

/** The configuration as the choice of a phase sees it. */
export interface ResourceGraph {
  graph: Graph
  /** Every resource and data source block. */
  blocks: ReadonlyMap<Address, ResourceMeta>
  /** The provider of each resource that only state still has. */
  orphans: ReadonlyMap<Address, ResourceMeta['provider']>
  generated: readonly GeneratedValue[]
  flow: Pick<ValueFlow, 'callers' | 'readers' | 'influenced' | 'keySources'>
}

const RANDOM_FUNCTIONS = ['uuid', 'bcrypt']
const VOLATILE_FUNCTIONS = [...RANDOM_FUNCTIONS, 'timestamp', 'plantimestamp']
/** Other ephemeral resources read a secret that is kept somewhere, or make a token that any phase may use. */
const GENERATORS = /^(random_|tls_private_key$)|_random_password$/

function triggerOf({ text }: Expression): Trigger[] {
  const [, resource, key, rest = ''] = /^([^.\s]+\.[^.[\s]+)(\[(?:"(?:[^"\\]|\\.)*"|[^\]]*)\])?(.*)$/s.exec(text) ?? []
  if (!resource) return []
  const path = [...rest.matchAll(/\.([\w-]+)|\[(\d+)\]|\["([^"]*)"\]/g)].map(
    ([, name, index, quoted]) => name ?? index ?? quoted ?? '',
  )
  if (key === undefined || /^\[(\d+|"[^$]*")\]$/.test(key)) return [{ resource, key, path }]
  return [{ resource, key: /^\[\s*(each\.key|count\.index)\s*\]$/.test(key) ? 'own' : undefined, path }]
}

function writtenMeta(configuration: Configuration, address: Address, block: Block): Omit<ResourceMeta, 'volatile'> {
  const provisioners = blocksOf(block, 'provisioner')
  const lifecycle = blocksOf(block, 'lifecycle')[0]?.attributes
  return {
    location: block.location,
    provider: providerOf(configuration, address),
    hasProvisioner: provisioners.length > 0,
    hasDestroyProvisioner: provisioners.some(({ attributes }) => bareText(attributes.get('when')) === 'destroy'),
    createBeforeDestroy: bareText(lifecycle?.get('create_before_destroy')) === 'true',
    triggers: lifecycle?.get('replace_triggered_by')?.items()?.flatMap(triggerOf) ?? [],
  }
}

/** A resource whose block has gone keeps its destroy provisioners in a `removed` block. */
const removedWithProvisioners = ({ modules }: Configuration): [Address, Block][] =>
  [...modules.values()].flatMap(({ prefix, allBlocks }) =>
    allBlocks
      .filter((block) => block.type === 'removed' && blocksOf(block, 'provisioner').length > 0)
      .map((block): [Address, Block] => [prefix + bareText(block.attributes.get('from')), block]),
  )

function orphansIn({ edges }: Graph): Map<Address, ResourceMeta['provider']> {
  const entries = edges.flatMap(([from, id]): [Address, ResourceMeta['provider']][] => {
    const type = /(?:^|\.)provider\.([^. ]+)(\.[^. ]+)?$/.exec(id)?.[1]
    return type && from.endsWith(' (orphan)') ? [[blockOf(from.replace(/ \(orphan\)$/, '')), { id, type }]] : []
  })
  return new Map(entries)
}

export function resourceGraphOf(configuration: Configuration, graph: Graph): ResourceGraph {
  const flow = new ValueFlow(configuration, graph)
  const reached = flow
    .callers(VOLATILE_FUNCTIONS)
    .flatMap((source) =>
      flow.readers([source]).map((block) => ({ block, own: flow.moduleOf(source) === flow.moduleOf(block) })),
    )
  const volatile = new Set(reached.map(({ block }) => block))
  const ownVolatile = new Set(reached.filter(({ own }) => own).map(({ block }) => block))
  const metas = [...configuration.resources(), ...removedWithProvisioners(configuration)].map(
    ([address, block]): [Address, ResourceMeta] => [
      address,
      {
        ...writtenMeta(configuration, address, block),
        volatile: volatile.has(address),
        volatileByCaller: volatile.has(address) && !ownVolatile.has(address),
      },
    ],
  )
  const generated = [...flow.callers(RANDOM_FUNCTIONS), ...flow.ephemerals(GENERATORS)]
    .map((source) => ({ source, readers: flow.readers([source]) }))
    .filter(({ source, readers }) => !readers.includes(source))
  return { graph, blocks: new Map(metas), orphans: orphansIn(graph), generated, flow }
}

/** What is known of a resource's block. One whose block has gone has the provider that state names. */
export function metaOf({ blocks, orphans }: ResourceGraph, address: Address): ResourceMeta {
  const known = blocks.get(blockOf(address))
  if (known) return known
  const type = typeOf(address).split('_')[0] ?? ''
  const none = { hasProvisioner: false, hasDestroyProvisioner: false, createBeforeDestroy: false, volatile: false }
  return { ...none, provider: orphans.get(blockOf(address)) ?? { id: `provider.${type}`, type }, triggers: [] }
}
