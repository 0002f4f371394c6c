import { type Address, typeOf } from '../model/address.ts'
import { memoize } from '../model/collections.ts'
import type { Configuration, Module } from './configuration.ts'
import { type Block, bareText, blocksOf, type Expression } from './syntax.ts'

/** One configuration of a provider. */
export interface Provider {
  /** Its node in the graph: `provider.kubernetes.eu`, after the prefix of its module. */
  id: string
  /** The last part of its source address: `kubernetes`. */
  type: string
  /** The prefix of the module that configures it. */
  prefix: string
  /** Absent when it is configured by the environment alone. */
  block?: Block
}

const requiredProviders = (module: Module): [string, Expression][] =>
  module.allBlocks
    .filter(({ type }) => type === 'terraform')
    .flatMap((settings) => blocksOf(settings, 'required_providers'))
    .flatMap(({ attributes }) => [...attributes])

/** Each provider's local name in a module, and its type. */
const requirements = memoize((module: Module): [string, string][] =>
  requiredProviders(module).map(([name, value]) => [
    name,
    String(value.fields()?.get('source')?.constant() ?? name)
      .split('/')
      .at(-1)
      ?.toLowerCase() ?? name,
  ]),
)

/** What the modules ask of the version of a provider, in `required_providers` or in its own blocks. */
export const versionConstraints = ({ modules }: Configuration, type: string): string[] =>
  [...modules.values()]
    .flatMap((module) => [
      ...requiredProviders(module)
        .filter(([name]) => typeIn(module, name) === type)
        .map(([, value]) => value.fields()?.get('version') ?? value),
      ...module.allBlocks
        .filter((block) => block.type === 'provider' && typeIn(module, block.labels[0] ?? '') === type)
        .map(({ attributes }) => attributes.get('version')),
    ])
    .map((expression) => expression?.constant())
    .filter((constraint) => typeof constraint === 'string')

const typeIn = (module: Module, name: string): string =>
  requirements(module).find(([local]) => local === name)?.[1] ?? name

const nameIn = (module: Module, type: string): string =>
  requirements(module).find(([, each]) => each === type)?.[0] ?? type

/**
 * Follows a reference such as `kubernetes.eu` up through `providers` maps and inheritance, to where it is configured.
 */
export function resolveProvider(configuration: Configuration, module: Module, reference: string): Provider {
  const [name = '', alias] = reference.replace(/\[.*/s, '').split('.')
  const suffix = alias ? `.${alias}` : ''
  const type = typeIn(module, name)
  const block = module.blocks.get(`provider.${name}${suffix}`)
  // An empty block in a child module only declares what the module expects to be given.
  const configured = block && (block.blocks.length > 0 || [...block.attributes.keys()].some((key) => key !== 'alias'))
  const callAddress = module.prefix.slice(0, -1)
  const caller = module.prefix === '' || configured ? undefined : configuration.moduleOf(callAddress)
  if (!caller) return { id: `${module.prefix}provider.${type}${suffix}`, type, prefix: module.prefix, block }
  const passed = configuration
    .block(callAddress)
    ?.attributes.get('providers')
    ?.fields()
    ?.get(name + suffix)
  return resolveProvider(configuration, caller, bareText(passed) ?? nameIn(caller, type) + suffix)
}

/** The provider of a resource. For one whose block has gone, it is the default provider of its type. */
export function providerOf(configuration: Configuration, address: Address): Provider {
  const implied = typeOf(address).split('_')[0] ?? ''
  const reference = bareText(configuration.block(address)?.attributes.get('provider')) ?? implied
  const module = configuration.moduleOf(address) ?? configuration.modules.get('')
  return module
    ? resolveProvider(configuration, module, reference)
    : { id: `provider.${implied}`, type: implied, prefix: '' }
}

export const talksToCluster = ({ type }: Pick<Provider, 'type'>): boolean =>
  ['kubernetes', 'helm', 'kubectl', 'kustomization'].includes(type)

/** The provider that the graph calls `id`. */
export function providerById(configuration: Configuration, id: string): Provider | undefined {
  const [, prefix = '', type = '', alias = ''] = /^(.*?)provider\.([^.]+)(\..+)?$/.exec(id) ?? []
  const module = configuration.modules.get(prefix)
  return module && resolveProvider(configuration, module, nameIn(module, type) + alias)
}

/** What the module that configures a provider calls it. */
export function localNameOf(configuration: Configuration, { prefix, type }: Provider): string {
  const module = configuration.modules.get(prefix)
  return module ? nameIn(module, type) : type
}
