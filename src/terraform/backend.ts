import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { textAt, valueAt } from '../model/instance.ts'
import type { Environment } from '../model/settings.ts'
import { dataDirectory } from './workspace.ts'

export interface Backend {
  type: string
  config: unknown
}

/** The file in which `init` notes the backend. Despite its name it holds no state. */
export const backendFile = (directory: string, env: Environment): string =>
  path.join(dataDirectory(directory, env), 'terraform.tfstate')

export function initialisedBackend(directory: string, env: Environment): Backend {
  const file = backendFile(directory, env)
  const noted = valueAt(fs.existsSync(file) && JSON.parse(fs.readFileSync(file, 'utf8') || '{}'), 'backend')
  return { type: textAt(noted, 'type') ?? 'local', config: valueAt(noted, 'config') }
}

/** The settings of any backend that say where the state is, and not who may read it. */
const PLACE =
  /^(address|bucket|key|prefix|path|workspace_\w+|container_name|storage_account_name|hostname|organization|workspaces|secret_suffix|namespace|host|schema_name|table_name|conn_str|endpoints?|datacenter)$/
/** The variables that stand in for those settings, by backend. */
const PLACE_VARIABLES: Readonly<Record<string, string[]>> = {
  http: ['TF_HTTP_ADDRESS'],
  pg: ['PG_CONN_STR', 'PG_SCHEMA_NAME', 'PGHOST', 'PGDATABASE'],
  cloud: ['TF_CLOUD_HOSTNAME', 'TF_CLOUD_ORGANIZATION'],
  consul: ['CONSUL_HTTP_ADDR'],
  kubernetes: ['KUBE_NAMESPACE', 'KUBE_HOST'],
}

const withoutCredentials = (text: string): string =>
  text.replace(/:\/\/[^/@\s"]*@/g, '://').replace(/\b(user|[\w-]*(password|token|sig|signature|secret))=[^\s&"]*/gi, '')

export function localStateFile({ config }: Backend, directory: string, workspace: string): string {
  if (workspace === 'default') return path.resolve(directory, textAt(config, 'path') ?? 'terraform.tfstate')
  return path.resolve(
    directory,
    textAt(config, 'workspace_dir') ?? 'terraform.tfstate.d',
    workspace,
    'terraform.tfstate',
  )
}

/** Names where a backend keeps its state, so that two jobs with different credentials agree. */
export function stateIdentity({ type, config }: Backend, env: Environment): string {
  const settings = Object.entries(config ?? {}).filter(([name, value]) => PLACE.test(name) && value !== null)
  const variables = (PLACE_VARIABLES[type] ?? []).flatMap((name) => env[name] || [])
  const place = withoutCredentials(JSON.stringify([settings.sort(), variables]))
  return `${type}:${createHash('sha256').update(place).digest('hex').slice(0, 16)}`
}

/**
 * The engine locks a new local state by creating its file, and removes that file at unlock if it is still empty. A run
 * that was waiting then holds a lock on a removed file, and writes its state there. A file that the engine did not
 * create is never removed.
 */
export function reserveLocalState(file: string): void {
  if (fs.existsSync(path.dirname(file))) fs.closeSync(fs.openSync(file, 'a'))
}
