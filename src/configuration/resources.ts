import type { Address } from '../model/address.ts'
import type { Location } from '../model/failure.ts'
import type { Configuration } from './configuration.ts'
import type { Graph } from './graph.ts'
import { type Provider, providerOf } from './providers.ts'
import { type Block, bareText, blocksOf, type Expression } from './syntax.ts'
import { isVolatile } from './volatility.ts'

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
  /** It calls a function such as `timestamp()`, so it differs in every plan. */
  volatile: boolean
  triggers: Trigger[]
}

/** The configuration as the choice of a phase sees it. */
export interface ResourceGraph {
  graph: Graph
  /** Every resource and data source block. */
  blocks: ReadonlyMap<Address, ResourceMeta>
}

function triggerOf({ text }: Expression): Trigger[] {
  const [, resource, key, rest = ''] = /^([^.\s]+\.[^.[\s]+)(\[(?:"(?:[^"\\]|\\.)*"|[^\]]*)\])?(.*)$/s.exec(text) ?? []
  if (!resource) return []
  const path = [...rest.matchAll(/\.([\w-]+)|\[(\d+)\]|\["([^"]*)"\]/g)].map(
    ([, name, index, quoted]) => name ?? index ?? quoted ?? '',
  )
  if (key === undefined || /^\[(\d+|"[^$]*")\]$/.test(key)) return [{ resource, key, path }]
  return [{ resource, key: /^\[\s*(each\.key|count\.index)\s*\]$/.test(key) ? 'own' : undefined, path }]
}

function metaOf(configuration: Configuration, address: Address, block: Block): ResourceMeta {
  const provisioners = blocksOf(block, 'provisioner')
  const lifecycle = blocksOf(block, 'lifecycle')[0]?.attributes
  const module = configuration.moduleOf(address)
  return {
    location: block.location,
    provider: providerOf(configuration, address),
    hasProvisioner: provisioners.length > 0,
    hasDestroyProvisioner: provisioners.some(({ attributes }) => bareText(attributes.get('when')) === 'destroy'),
    createBeforeDestroy: bareText(lifecycle?.get('create_before_destroy')) === 'true',
    volatile: module !== undefined && isVolatile(configuration, module, block),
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

export function metaByBlock(configuration: Configuration): Map<Address, ResourceMeta> {
  const blocks = [...configuration.resources(), ...removedWithProvisioners(configuration)]
  return new Map(blocks.map(([address, block]) => [address, metaOf(configuration, address, block)]))
}
