// Where a provider's block takes the address of its cluster from, and its token.
import { closure } from '../model/collections.ts'
import type { Location } from '../model/failure.ts'
import type { Configuration } from './configuration.ts'
import { type Provider, resolveProvider, talksToCluster } from './providers.ts'
import type { Block, Expression } from './syntax.ts'

export interface ProviderAccess {
  id: string
  location?: Location
  /** The variables and remote states that its address and its certificate come from. */
  inputs: readonly string[]
  /** The data sources, resources or variables that its `token` comes from. */
  token: readonly string[]
}

/** The helm provider has its settings in a `kubernetes` attribute or block. */
const settingsOf = (block: Block | undefined, name: string): (Expression | undefined)[] => [
  block?.attributes.get(name),
  block?.attributes.get('kubernetes')?.fields()?.get(name),
  ...(block?.blocks.map(({ attributes }) => attributes.get(name)) ?? []),
]

const namesIn = (expression: Expression | undefined): string[] =>
  expression
    ?.references()
    .map(({ names }) => names.slice(0, /^(data|ephemeral)$/.test(names[0] ?? '') ? 3 : 2).join('.')) ?? []

export function accessSources({ modules }: Configuration, { id, prefix, block }: Provider): ProviderAccess {
  const locals = modules.get(prefix)?.locals
  const sourcesOf = (...settings: string[]): string[] => {
    const direct = settings.flatMap((name) => settingsOf(block, name)).flatMap(namesIn)
    const all = closure(direct, (name) => namesIn(locals?.get(name.replace(/^local\./, ''))))
    return [...all].filter((name) => !/^(local|path)\./.test(name))
  }
  return {
    id,
    location: block?.location,
    inputs: sourcesOf('host', 'cluster_ca_certificate').filter((name) =>
      /^(var|data\.terraform_remote_state)\./.test(name),
    ),
    // An ephemeral value is read anew at apply.
    token: sourcesOf('token').filter((name) => !name.startsWith('ephemeral.')),
  }
}

/** Of every provider block that talks to a cluster. */
export const everyAccess = (configuration: Configuration): ProviderAccess[] =>
  [...configuration.modules.values()]
    .flatMap((module) =>
      [...module.blocks.keys()]
        .filter((name) => name.startsWith('provider.'))
        .map((name) => resolveProvider(configuration, module, name.slice('provider.'.length))),
    )
    .filter(talksToCluster)
    .map((provider) => accessSources(configuration, provider))
