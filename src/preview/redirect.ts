// Points kubernetes providers at the overlay, by override files in a shadow folder.
import type { Configuration } from '../configuration/configuration.ts'
import { localNameOf, type Provider } from '../configuration/providers.ts'
import { ACCESS_ARGUMENTS } from '../kubernetes/access.ts'
import { quoteHcl } from '../model/address.ts'
import { groupBy } from '../model/collections.ts'
import { overrideFile, type ShadowFiles } from '../terraform/shadow.ts'

/** Over plain HTTP it is never run. It only takes the place of a block whose values may be unknown. */
const INERT_EXEC = ['exec {', '  api_version = "client.authentication.k8s.io/v1beta1"', '  command     = "none"', '}']

const directoryOf = (configuration: Configuration, { prefix }: Provider): string =>
  configuration.modules.get(prefix)?.directory ?? '.'

/** One block may stand for several clusters: by `for_each`, or in a module that is called twice. */
export function canRedirect(configuration: Configuration, provider: Provider): boolean {
  const calls = [...configuration.modules.values()].filter(
    ({ directory }) => directory === directoryOf(configuration, provider),
  )
  return calls.length === 1 && !provider.block?.attributes.has('for_each')
}

function overrideOf(configuration: Configuration, provider: Provider, url: string): string {
  const { block } = provider
  const alias = block?.attributes.get('alias')?.constant()
  const lines = [
    ...(typeof alias === 'string' ? [`alias = ${quoteHcl(alias)}`] : []),
    `host = ${quoteHcl(url)}`,
    ...[...(block?.attributes.keys() ?? [])]
      .filter((name) => name !== 'host' && ACCESS_ARGUMENTS.includes(name))
      .map((name) => `${name} = null`),
    ...(block?.blocks.some(({ type, labels }) => (labels[0] ?? type) === 'exec') ? INERT_EXEC : []),
  ]
  return `provider ${quoteHcl(localNameOf(configuration, provider))} {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`
}

export function redirects(
  configuration: Configuration,
  urls: readonly { provider: Provider; url: string }[],
): ShadowFiles {
  const byDirectory = groupBy(urls, ({ provider }) => directoryOf(configuration, provider))
  return new Map(
    [...byDirectory].map(([directory, own]) => [
      overrideFile(directory, 'preview'),
      own.map(({ provider, url }) => overrideOf(configuration, provider, url)).join('\n'),
    ]),
  )
}
