import path from 'node:path'
import { textAt, type Values, valueAt } from '../model/instance.ts'
import type { Environment } from '../model/settings.ts'

export interface Exec {
  apiVersion: string
  command: string
  args: string[]
  env: Readonly<Record<string, string>>
}

/** Each setting of a provider block that is plain text, and the variable that stands in for it. */
const VARIABLES = {
  host: 'KUBE_HOST',
  token: 'KUBE_TOKEN',
  username: 'KUBE_USER',
  password: 'KUBE_PASSWORD',
  insecure: 'KUBE_INSECURE',
  cluster_ca_certificate: 'KUBE_CLUSTER_CA_CERT_DATA',
  client_certificate: 'KUBE_CLIENT_CERT_DATA',
  client_key: 'KUBE_CLIENT_KEY_DATA',
  tls_server_name: 'KUBE_TLS_SERVER_NAME',
  proxy_url: 'KUBE_PROXY_URL',
  config_path: 'KUBE_CONFIG_PATH',
  config_context: 'KUBE_CTX',
  config_context_auth_info: 'KUBE_CTX_AUTH_INFO',
  config_context_cluster: 'KUBE_CTX_CLUSTER',
  load_config_file: 'KUBE_LOAD_CONFIG_FILE',
} as const

type Setting = keyof typeof VARIABLES

/** The arguments of a provider block that bear on how it connects. */
export const ACCESS_ARGUMENTS: readonly string[] = [...Object.keys(VARIABLES), 'config_paths', 'exec', 'kubernetes']

/** How a provider reaches its cluster: kubeconfig files, and the settings that override them. */
export interface Access extends Partial<Record<Setting, string>> {
  files: string[]
  exec?: Exec
}

export interface ProviderSettings {
  type: string
  majorVersion?: number
  /** The evaluated provider block. */
  values: Values
}

/** A nested block may be written as a block, an object, or a list of one. */
const single = (value: unknown): unknown => (Array.isArray(value) ? value[0] : value)

const strings = (value: unknown): string[] => (Array.isArray(value) ? value.map(String) : [])

function execOf(value: unknown): Exec | undefined {
  const command = textAt(value, 'command')
  const env = Object.entries(valueAt(value, 'env') ?? {}).map(([name, each]) => [name, String(each)])
  if (!command) return undefined
  return {
    command,
    apiVersion: textAt(value, 'api_version') ?? '',
    args: strings(valueAt(value, 'args')),
    env: Object.fromEntries(env),
  }
}

/** Follows each provider's own rules. No files and no host mean that it would use the cluster it runs in, if any. */
export function accessOf({ type, majorVersion, values }: ProviderSettings, env: Environment): Access {
  const block = type === 'helm' ? single(values.kubernetes) : values
  const written = (name: string): string | undefined => String(valueAt(block, name) ?? '') || undefined
  const environmentWins = type === 'kubernetes' && majorVersion !== undefined && majorVersion < 3
  const entries = Object.entries(VARIABLES).map(([name, variable]) => {
    const fromEnvironment = env[variable] || undefined
    return [name, environmentWins ? (fromEnvironment ?? written(name)) : (written(name) ?? fromEnvironment)]
  })
  const settings: Partial<Record<Setting, string>> = Object.fromEntries(entries)
  const exec = execOf(single(valueAt(block, 'exec')))

  if (type === 'kubectl') {
    const file = written('config_path') || env.KUBE_CONFIG || env.KUBECONFIG || env.KUBE_CONFIG_PATH || '~/.kube/config'
    const loads = !exec && !/^(false|0)$/i.test(settings.load_config_file ?? '')
    return { ...settings, exec, files: loads ? [file] : [] }
  }
  const listed = strings(valueAt(block, 'config_paths'))
  const several = listed.length > 0 ? listed : (env.KUBE_CONFIG_PATHS?.split(path.delimiter).filter(Boolean) ?? [])
  return { ...settings, exec, files: settings.config_path ? [settings.config_path] : several }
}
