import fs from 'node:fs'
import type { RequestOptions } from 'node:https'
import os from 'node:os'
import path from 'node:path'
import { KubeConfig } from '@kubernetes/client-node/dist/config.js'
import type { Cluster, User } from '@kubernetes/client-node/dist/config_types.js'
import { getProxyForUrl } from 'proxy-from-env'
import { parse } from 'yaml'
import { textAt, valueAt } from '../model/instance.ts'
import type { Access, Exec } from './access.ts'

import { type ExecContext, logIn, NoAccess } from './login.ts'

export interface Endpoint {
  server: string
  options: RequestOptions
}

interface Target {
  cluster?: Cluster
  user?: User
  exec?: Exec
  tokenFile?: string
}

const base64 = (text: string): string => Buffer.from(text).toString('base64')

/** A kubeconfig, and the folder that its relative paths start at. */
interface Loaded {
  config: KubeConfig
  folder: string
  /** By the name of the user. The library knows this key only by a wrong spelling. */
  tokenFiles: ReadonlyMap<unknown, string | undefined>
}

function load(title: string, folder: string, read: () => string): Loaded {
  const config = new KubeConfig()
  try {
    const text = read()
    config.loadFromString(text, { onInvalidEntry: 'filter' })
    config.makePathsAbsolute(folder)
    const users: unknown[] = (text.includes('tokenFile') && parse(text, { logLevel: 'error' }).users) || []
    const tokenFiles = new Map(users.map((each) => [valueAt(each, 'name'), textAt(each, 'user', 'tokenFile')]))
    return { config, folder, tokenFiles }
  } catch {
    throw new NoAccess(`${title} cannot be read`)
  }
}

function readToken(file: string): string {
  try {
    return fs.readFileSync(file, 'utf8').trim()
  } catch {
    throw new NoAccess(`the token file ${file} cannot be read`)
  }
}

function execIn(user: User, folder: string): Exec | undefined {
  const command = textAt(user.exec, 'command')
  if (!command) return undefined
  const variables: { name: string; value: string }[] = user.exec.env ?? []
  return {
    apiVersion: textAt(user.exec, 'apiVersion') ?? '',
    command: /[\\/]/.test(command) ? path.resolve(folder, command) : command,
    args: (valueAt(user.exec, 'args') as string[] | null) ?? [],
    env: Object.fromEntries(variables.map(({ name, value }) => [name, value])),
  }
}

/** Merges kubeconfig files as kubectl does: the first to define a name wins. The library throws on a repeated name. */
function fromFiles(access: Access, { cwd, env }: ExecContext): Target {
  const paths = access.files.map((file) =>
    path.resolve(
      cwd,
      file.replace(/^~(?=[\\/]|$)/, () => env.HOME ?? os.homedir()),
    ),
  )
  const configs = paths
    .filter((file) => paths.length === 1 || fs.existsSync(file))
    .map((file) => load(`the kubeconfig ${file}`, path.dirname(file), () => fs.readFileSync(file, 'utf8')))
  const { kubeconfig } = access
  if (kubeconfig) configs.push(load('kubeconfig_raw', cwd, () => kubeconfig))
  const contextName = access.config_context ?? configs.map(({ config }) => config.currentContext).find(Boolean)
  const context = configs.flatMap(({ config }) => config.contexts).find(({ name }) => name === contextName)
  const cluster = configs
    .flatMap(({ config }) => config.clusters)
    .find(({ name }) => name === (access.config_context_cluster ?? context?.cluster))
  const users = configs.flatMap(({ config, folder, tokenFiles }) =>
    config.users.map((user) => {
      const tokenFile = tokenFiles.get(user.name)
      return { user, exec: execIn(user, folder), tokenFile: tokenFile && path.resolve(folder, tokenFile) }
    }),
  )
  return { cluster, ...users.find(({ user }) => user.name === (access.config_context_auth_info ?? context?.user)) }
}

function inCluster(): Target {
  const config = new KubeConfig()
  config.loadFromCluster()
  return { cluster: config.clusters[0], user: config.users[0] }
}

/** Go's HTTP client, and so every provider, never sends loopback traffic through the proxy of the environment. */
const proxyFor = (server: string): string | undefined =>
  /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])([:/]|$)/.test(server) ? undefined : getProxyForUrl(server) || undefined

function clusterOf(access: Access, base: Cluster | undefined): Cluster {
  const { host, cluster_ca_certificate: ca } = access
  const insecure = /^(true|1)$/i.test(access.insecure ?? '')
  const scheme = ca || access.client_certificate || insecure ? 'https' : 'http'
  const server = (host && !host.includes('://') ? `${scheme}://${host}` : (host ?? base?.server))?.replace(/\/+$/, '')
  if (!server) throw new NoAccess('the provider names no cluster')
  return {
    ...base,
    name: 'cluster',
    server,
    ...(ca && { caData: base64(ca), caFile: undefined }),
    // The library allows plain HTTP, as to `kubectl proxy`, only under this flag.
    skipTLSVerify: insecure || server.startsWith('http:') || (!ca && base?.skipTLSVerify === true),
    tlsServerName: access.tls_server_name ?? base?.tlsServerName,
    proxyUrl: access.proxy_url ?? base?.proxyUrl ?? proxyFor(server),
  }
}

async function userOf(access: Access, { user, exec: filed, tokenFile }: Target, context: ExecContext): Promise<User> {
  const exec = access.exec ?? filed
  const fixedToken = access.token ?? (tokenFile ? readToken(tokenFile) : user?.token)
  const credential = exec && !fixedToken ? await logIn(exec, context) : {}
  const cert = access.client_certificate ?? credential.clientCertificateData
  const key = access.client_key ?? credential.clientKeyData
  return {
    ...user,
    name: 'user',
    exec: undefined,
    token: fixedToken ?? credential.token,
    ...(cert && key && { certData: base64(cert), keyData: base64(key), certFile: undefined, keyFile: undefined }),
    ...(access.username && { username: access.username, password: access.password }),
  }
}

/** Logs in, and gives what a request needs. It falls back to nothing that the provider would not use. */
export async function endpointOf(access: Access, context: ExecContext): Promise<Endpoint> {
  const unconfigured = access.files.length === 0 && !access.host
  const target =
    (access.inCluster ?? unconfigured) && context.env.KUBERNETES_SERVICE_HOST ? inCluster() : fromFiles(access, context)
  const cluster = clusterOf(access, target.cluster)
  const config = new KubeConfig()
  config.loadFromClusterAndUser(cluster, await userOf(access, target, context))
  const options: RequestOptions = {}
  await config.applyToHTTPSOptions(options)
  // Credentials never travel in clear.
  return { server: cluster.server, options: cluster.server.startsWith('http:') ? { agent: options.agent } : options }
}
