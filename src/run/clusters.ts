import { type Provider, providerOf } from '../configuration/providers.ts'
import { lockedMajorVersion } from '../configuration/sources.ts'
import { type Access, accessOf } from '../kubernetes/access.ts'
import { Client, type Connection } from '../kubernetes/client.ts'

import { NoAccess } from '../kubernetes/login.ts'
import type { Address } from '../model/address.ts'
import { memoize } from '../model/collections.ts'
import { providerValues } from './evaluate.ts'
import type { Run } from './run.ts'

type Parts = Pick<Run, 'settings' | 'host' | 'recorder' | 'engine' | 'root'>

/** The clusters that the configuration's providers use. */
export class Clusters {
  readonly #parts: Parts
  readonly #clients = new Map<string, Client>()

  constructor(parts: Parts) {
    this.#parts = parts
  }

  /** The client for the cluster of a resource's provider. It connects at its first request. */
  readonly clientFor = memoize(async (address: Address): Promise<Client> => {
    const { settings, root } = this.#parts
    const provider = providerOf(await root.configuration(), address)
    const key = settings.kubeconfig ?? provider.id
    const client = this.#clients.get(key) ?? new Client(() => this.#connect(provider))
    this.#clients.set(key, client)
    return client
  })

  async #connect(provider: Provider): Promise<Connection> {
    const { settings, host, recorder } = this.#parts
    const [access, { connect }] = await Promise.all([this.#accessOf(provider), import('../kubernetes/connection.ts')])
    for (const secret of [access.token, access.password, access.client_key]) if (secret) recorder.hide(secret)
    return connect(access, { cwd: settings.workingDirectory, env: host.env, signal: host.signal })
  }

  async #accessOf(provider: Provider): Promise<Access> {
    const { settings, host } = this.#parts
    if (settings.kubeconfig) return { files: [settings.kubeconfig] }
    const values = await providerValues(this.#parts, provider)
    if (!values) throw new NoAccess(`the block of ${provider.id} cannot be evaluated outside a plan`)
    return accessOf(
      { type: provider.type, majorVersion: lockedMajorVersion(settings.workingDirectory, provider.type), values },
      host.env,
    )
  }
}
