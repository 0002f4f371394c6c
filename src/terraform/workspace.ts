import fs from 'node:fs'
import path from 'node:path'
import type { Environment } from '../model/settings.ts'

/** Where `init` keeps what it installs for a root module. */
export const dataDirectory = (directory: string, env: Environment): string =>
  path.resolve(directory, env.TF_DATA_DIR || '.terraform')

/** The workspace that the engine would use, found as the engine finds it. */
export function currentWorkspace(directory: string, env: Environment): string {
  const file = path.join(dataDirectory(directory, env), 'environment')
  return env.TF_WORKSPACE || (fs.existsSync(file) && fs.readFileSync(file, 'utf8').trim()) || 'default'
}

/** The files that tie a root module to its backend, its workspace and its local state. */
export const stateBindings = (directory: string, env: Environment): string[] => [
  ...['terraform.tfstate', 'environment'].map((name) => path.join(dataDirectory(directory, env), name)),
  'terraform.tfstate',
  'terraform.tfstate.d',
]
