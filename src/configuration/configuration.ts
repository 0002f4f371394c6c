import { type Address, blockOf, modulePrefix, parseAddress } from '../model/address.ts'
import { memoize } from '../model/collections.ts'
import type { Location } from '../model/failure.ts'
import type { Parse } from './parser.ts'
import { loadParser } from './parser.ts'
import type { ModuleSource, SourceFile } from './sources.ts'
import type { Block, Expression } from './syntax.ts'

export interface Module {
  prefix: string
  directory: string
  /**
   * By what they are called inside the module: `helm_release.a`, `data.http.b`, `module.c`, `var.d`,
   * `provider.helm.eu`.
   */
  blocks: ReadonlyMap<string, Block>
  locals: ReadonlyMap<string, Expression>
  /** Every top-level block as it is written, the nameless ones too. */
  allBlocks: Block[]
}

function nameOf({ type, labels, attributes }: Block): string {
  if (type === 'resource') return labels.join('.')
  const alias = type === 'provider' ? attributes.get('alias')?.constant() : undefined
  return [type === 'variable' ? 'var' : type, ...labels, ...(alias ? [alias] : [])].join('.')
}

/** An override file replaces attributes one by one, and nested blocks by their type; only `lifecycle` is merged. */
function overridden(base: Block, override: Block): Block {
  const kept = base.blocks.filter(({ type }) => !override.blocks.some((other) => other.type === type))
  const added = override.blocks.map((block) => {
    const original = block.type === 'lifecycle' && base.blocks.find(({ type }) => type === 'lifecycle')
    return original ? overridden(original, block) : block
  })
  return { ...base, attributes: new Map([...base.attributes, ...override.attributes]), blocks: [...kept, ...added] }
}

export const isOverride = ({ name }: SourceFile): boolean => /(^|[/_])override\.(tf|tofu)(\.json)?$/.test(name)

function assemble(files: readonly SourceFile[], parse: Parse): Pick<Module, 'blocks' | 'locals' | 'allBlocks'> {
  const all = [...files.filter((file) => !isOverride(file)), ...files.filter(isOverride)].flatMap(parse)
  const blocks = new Map<string, Block>()
  for (const block of all.filter(({ labels }) => labels.length > 0)) {
    const base = blocks.get(nameOf(block))
    blocks.set(nameOf(block), base ? overridden(base, block) : block)
  }
  const locals = all.filter(({ type }) => type === 'locals').flatMap(({ attributes }) => [...attributes])
  return { blocks, locals: new Map(locals), allBlocks: all }
}

const RESOURCE_TYPES = ['resource', 'data']

/** The user's HCL, across all modules. */
export class Configuration {
  readonly modules: ReadonlyMap<string, Module>

  constructor(sources: readonly ModuleSource[], parse: Parse) {
    const filesIn = new Map(sources.map(({ directory, files }) => [directory, files]))
    const contentsOf = memoize((directory: string) => assemble(filesIn.get(directory) ?? [], parse))
    this.modules = new Map(
      sources.map(({ prefix, directory }) => [prefix, { prefix, directory, ...contentsOf(directory) }]),
    )
  }

  /** The module that holds a resource or, for the address of a module, the one that calls it. */
  moduleOf(address: Address): Module | undefined {
    const { modules, resource } = parseAddress(blockOf(address))
    return this.modules.get(modulePrefix(resource ? modules : modules.slice(0, -1)))
  }

  /** The block of a resource, a data source or a module call. */
  block(address: Address): Block | undefined {
    const module = this.moduleOf(address)
    return module?.blocks.get(blockOf(address).slice(module.prefix.length))
  }

  /** Every resource and data source block. */
  resources(): [Address, Block][] {
    return [...this.modules.values()].flatMap(({ prefix, blocks }) =>
      [...blocks]
        .filter(([, { type }]) => RESOURCE_TYPES.includes(type))
        .map(([name, block]): [Address, Block] => [prefix + name, block]),
    )
  }

  /** The blocks that span a place, one for each call of its module. */
  blocksAt({ file, line }: Location): [Address, Block][] {
    return [...this.modules.values()].flatMap(({ prefix, blocks }) =>
      [...blocks]
        .filter(
          ([, { location, endLine }]) =>
            location.file === file && location.line <= line && line <= endLine && !file.endsWith('.json'),
        )
        .map(([name, block]): [Address, Block] => [prefix + name, block]),
    )
  }
}

export async function parseConfiguration(sources: readonly ModuleSource[]): Promise<Configuration> {
  return new Configuration(sources, await loadParser())
}
