import { type Provider, providerById, providerOf, talksToCluster } from '../configuration/providers.ts'
import { metaOf, type ResourceGraph } from '../configuration/resources.ts'
import { ACCESS_ARGUMENTS, type Access, accessOf } from '../kubernetes/access.ts'
import { type ApiClient, Client, type Connection, ignoreApiError, isApiError } from '../kubernetes/client.ts'
import { connect } from '../kubernetes/connection.ts'
import { identify } from '../kubernetes/identity.ts'
import { type ExecContext, NoAccess } from '../kubernetes/login.ts'
import type { Address } from '../model/address.ts'
import { memoize, uniqueBy } from '../model/collections.ts'
import { isMap } from '../model/instance.ts'
import type { ClusterSeal } from '../model/seals.ts'
import type { Backend } from '../terraform/backend.ts'
import { interrupted } from '../terraform/errors.ts'
import { lockedMajorVersion } from '../terraform/lock-file.ts'
import { providerValues } from './evaluate.ts'
import type { Discovery, Run } from './run.ts'

type Parts = Pick<Run, 'settings' | 'host' | 'recorder' | 'engine' | 'root'>

/** Only the graph knows the provider of a resource whose block has gone. */
export async function providerFor({ root }: Pick<Run, 'root'>, address: Address): Promise<Provider> {
  const configuration = await root.configuration()
  const mayDiffer =
    !configuration.block(address) && (address.startsWith('module.') || root.mentions(/\balias"?\s*[=:]/))
  const stored = mayDiffer && providerById(configuration, metaOf(await root.resources(), address).provider.id)
  return stored || providerOf(configuration, address)
}

async function accessFor(parts: Parts, provider: Provider): Promise<Access> {
  const { settings, host, root } = parts
  if (settings.kubeconfig) return { files: [settings.kubeconfig] }
  const values = await providerValues(parts, provider, ACCESS_ARGUMENTS)
  if (!values) throw new NoAccess(`the block of ${provider.id} cannot be evaluated outside a plan`)
  return accessOf(
    { type: provider.type, majorVersion: lockedMajorVersion(root.providers, provider.type), values },
    host.env,
  )
}

async function connectAs(parts: Parts, provider: Provider): Promise<Connection> {
  const { settings, host, recorder } = parts
  const access = await accessFor(parts, provider)
  recorder.hide(
    [access.token, access.password, access.client_key, access.kubeconfig].filter((each) => each !== undefined),
  )
  return connect(access, { cwd: settings.workingDirectory, env: host.env, signal: host.signal })
}

/** The clusters that the configuration's providers use. A client connects at its first request. */
export function clustersOf(parts: Parts): Discovery {
  const clients = new Map<string, ApiClient>()
  const clientFor = memoize(async (address: Address) => {
    const provider = await providerFor(parts, address)
    const key = parts.settings.kubeconfig ?? provider.id
    const client = clients.get(key) ?? new Client(() => connectAs(parts, provider), parts.host.signal)
    clients.set(key, client)
    return client
  })
  return { clientFor }
}

/** The cluster in which a kubernetes backend keeps its state. The backend finds it as the provider does. */
export async function stateCluster({ type, config }: Backend, context: ExecContext): Promise<ClusterSeal | undefined> {
  if (type !== 'kubernetes' || !isMap(config)) return undefined
  const own = accessOf({ type, values: config }, context.env)
  const inCluster = String(config.in_cluster_config ?? context.env.KUBE_IN_CLUSTER_CONFIG) === 'true'
  const access = inCluster ? { files: [], inCluster } : own
  // The engine says what is wrong with the backend. Its settings are compared in any case.
  return identify(new Client(() => connect(access, context), context.signal)).catch(ignoreApiError)
}

/** Reads from a resource's cluster. If that fails the run goes on, and says which check it `couldNot` make. */
export async function askCluster<T>(
  { clusters, recorder, host }: Pick<Run, 'clusters' | 'recorder' | 'host'>,
  address: Address,
  couldNot: string | undefined,
  ask: (client: ApiClient) => Promise<T>,
): Promise<T | undefined> {
  try {
    return await ask(await clusters.clientFor(address))
  } catch (error) {
    if (host.signal.aborted) throw interrupted()
    if (!isApiError(error)) throw error
    if (couldNot)
      recorder.warn(
        { message: `The run could not check ${couldNot}. The cluster was asked, and ${error.message}.` },
        couldNot,
      )
    else recorder.debug(`The cluster of ${address} could not be asked: ${error.message}`)
    return undefined
  }
}

/** The API server of each provider, where some type of provider has several configurations. */
export async function serversOf(
  run: Pick<Run, 'clusters' | 'recorder' | 'host'>,
  resources: ResourceGraph,
): Promise<Map<string, string>> {
  const all = [...resources.blocks.keys(), ...resources.orphans.keys()].map((address) => ({
    address,
    ...metaOf(resources, address).provider,
  }))
  const users = uniqueBy(all.filter(talksToCluster), ({ id }) => id)
  if (users.length === uniqueBy(users, ({ type }) => type).length) return new Map()
  const servers = await Promise.all(
    users.map(({ address }) => askCluster(run, address, undefined, (client) => client.server())),
  )
  return new Map(users.flatMap(({ id }, index) => (servers[index] ? [[id, servers[index]]] : [])))
}
