import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { install } from './install.mjs'

const PACKAGES = ['act=0.2.87', 'actionlint=1.7.12', 'nodejs=24', 'rsync=3.4.4']

/** The folders that hold act, actionlint, gitlab-ci-local, and the Node 24 that they and the action run on. */
export function installRunners() {
  // gitlab-ci-local needs Node 22, so it cannot be among this project's own dependencies.
  const prefix = install('runners', PACKAGES, (folder) => {
    const cwd = path.join(folder, 'gitlab')
    fs.cpSync(new URL('gitlab-ci-local', import.meta.url), cwd, { recursive: true })
    const env = { ...process.env, PATH: [path.join(folder, 'bin'), process.env.PATH].join(path.delimiter) }
    execFileSync('npm', ['ci', '--ignore-scripts'], { cwd, env, stdio: ['ignore', 'ignore', 'inherit'] })
  })
  return { bin: path.join(prefix, 'bin'), gitlabCiLocal: path.join(prefix, 'gitlab/node_modules/.bin/gitlab-ci-local') }
}

/** The folder that holds terragrunt. */
export const installTerragrunt = () => path.join(install('terragrunt', ['terragrunt=1.0.6']), 'bin')
