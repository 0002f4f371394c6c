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
export const ACCESS_ARGUMENTS: readonly string[] = [
  ...Object.keys(VARIABLES),
  'config_paths',
  'exec',
  'kubernetes',
  'kubeconfig_path',
  'kubeconfig_raw',
  'kubeconfig_incluster',
  'context',
]

/** How a provider reaches its cluster: kubeconfig files, and the settings that override them. */
export interface Access extends Partial<Record<Setting, string>> {
  files: string[]
  exec?: Exec
  /** A whole kubeconfig, in place of files. It holds secrets. */
  kubeconfig?: string
  /** Whether to use the cluster that the run is in. When absent, that is used if nothing else is configured. */
  inCluster?: boolean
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

/** The kustomization provider shares no setting with the others, and falls back to nothing. */
function kustomizationAccess(values: Values, env: Environment): Access {
  if (String(values.kubeconfig_incluster) === 'true') return { files: [], inCluster: true }
  const kubeconfig = textAt(values, 'kubeconfig_raw')
  const file = textAt(values, 'kubeconfig_path') ?? env.KUBECONFIG_PATH
  const config_context = textAt(values, 'context') ?? (env.KUBECONFIG_CONTEXT || undefined)
  return { files: file && !kubeconfig ? [file] : [], kubeconfig, config_context, inCluster: false }
}

/** Follows each provider's own rules. */
export function accessOf({ type, majorVersion, values }: ProviderSettings, env: Environment): Access {
  if (type === 'kustomization') return kustomizationAccess(values, env)
  const block = type === 'helm' ? single(values.kubernetes) : values
  const written = (name: string): string | undefined => String(valueAt(block, name) ?? '') || undefined
  const environmentWins = type === 'kubernetes' && majorVersion !== undefined && majorVersion < 3
  const entries = Object.entries(VARIABLES).map(([name, variable]) => {
    // For manifests, the kubernetes provider has another name for this one variable.
    const fromEnvironment =
      (type === 'kubernetes' && name === 'username' && env.KUBE_USERNAME) || env[variable] || undefined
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
  const exported = env.KUBE_CONFIG_PATHS?.split(path.delimiter).filter(Boolean) ?? []
  const one = settings.config_path ? [settings.config_path] : []
  const helm3 = type === 'helm' && (majorVersion ?? 3) >= 3
  const byPrecedence = helm3
    ? [exported, [...one, ...listed]]
    : environmentWins
      ? [one, exported, listed]
      : [one, listed, exported]
  return { ...settings, exec, files: byPrecedence.find((files) => files.length > 0) ?? [] }
}
