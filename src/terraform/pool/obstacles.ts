import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import type { Environment } from '../../model/settings.ts'

/** Every file that either engine may take its CLI configuration from. */
function cliConfigurations(env: Environment): string[] {
  const home = env.HOME || os.homedir()
  const xdg = path.join(env.XDG_CONFIG_HOME || path.join(home, '.config'), 'opentofu')
  const inFolders = [path.join(home, '.terraform.d'), xdg]
    .filter((folder) => fs.existsSync(folder))
    .flatMap((folder) => fs.readdirSync(folder).map((name) => path.join(folder, name)))
    .filter((file) => /(\.tfrc(\.json)?|tofurc)$/.test(file))
  const named = [env.TF_CLI_CONFIG_FILE, env.TERRAFORM_CONFIG, `${home}/.terraformrc`, `${home}/.tofurc`]
  return [...named, ...inFolders].filter((file): file is string => file !== undefined && fs.existsSync(file))
}

/** Why the engine must start its providers itself, if it must. */
export function obstacleIn(env: Environment): string | undefined {
  if (process.platform === 'win32') return 'providers have no Unix sockets here'
  if (env.TF_REATTACH_PROVIDERS) return 'TF_REATTACH_PROVIDERS is set'
  if (env.TF_LOG_PATH) return "TF_LOG_PATH asks for the provider's log"
  const overrides = (file: string): boolean =>
    fs.statSync(file).isFile() && /^[^#\n]*dev_overrides/m.test(fs.readFileSync(file, 'utf8'))
  return cliConfigurations(env).some(overrides) ? 'the CLI configuration has dev_overrides' : undefined
}
