// Installs the real programs that the tests, the demo and the benchmarks run on: pinned, once, from conda-forge.
import { execFileSync, spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'

const CACHE = path.join(process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache'), 'tf-crd-apply-stack')
const CLUSTER = ['etcd=3.4.16', 'kubernetes-server=1.34.3']
const providers = (...versions) =>
  [...versions, 'kubectl=2.1.3', 'http=3.6.0', 'random=3.9.0'].map((name) => `terraform-provider-${name}`)

const ENGINES = {
  terraform: { binary: 'terraform', packages: ['terraform=1.15.5', ...providers('kubernetes=3.1.0', 'helm=3.1.2')] },
  tofu: { binary: 'tofu', packages: ['opentofu=1.11.5', ...providers('kubernetes=3.1.0', 'helm=3.1.2')] },
  'terraform-1.5': {
    binary: 'terraform',
    packages: ['terraform=1.5.7', ...providers('kubernetes=2.38.0', 'helm=2.17.0')],
  },
}

function packageManager() {
  const found = ['micromamba', 'mamba', 'conda'].find((name) => !spawnSync(name, ['--version']).error)
  if (found) return found
  throw new Error(
    'The test stack comes from conda-forge, and none of micromamba, mamba or conda is on PATH.\n' +
      'Install one (`brew install micromamba`, or see https://mamba.readthedocs.io), then run this again.',
  )
}

/** Returns the folder that holds `packages`, with their programs in bin/. `finish` runs once, after the install. */
export function install(name, packages, finish = () => {}) {
  const prefix = path.join(CACHE, `${name}-${createHash('sha256').update(packages.join()).digest('hex').slice(0, 8)}`)
  const stamp = path.join(prefix, '.installed')
  if (fs.existsSync(stamp)) return prefix
  const manager = packageManager()
  console.error(`Installing ${packages.join(' ')}`)
  fs.rmSync(prefix, { recursive: true, force: true })
  const args = ['create', '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge', ...packages]
  execFileSync(manager, args, { stdio: ['ignore', 'ignore', 'inherit'] })
  finish(prefix)
  fs.writeFileSync(stamp, '')
  return prefix
}

// conda-forge files every provider under registry.terraform.io/hashicorp, alekc/kubectl too.
function writeMirror(prefix) {
  const source = path.join(prefix, 'plugins/registry.terraform.io/hashicorp')
  const mirror = path.join(prefix, 'mirror')
  const files = fs
    .readdirSync(source, { recursive: true })
    .filter((file) => fs.statSync(path.join(source, file)).isFile())
  for (const registry of ['registry.terraform.io', 'registry.opentofu.org'])
    for (const file of files) {
      const copy = path.join(mirror, registry, file.startsWith('kubectl') ? 'alekc' : 'hashicorp', file)
      fs.mkdirSync(path.dirname(copy), { recursive: true })
      fs.linkSync(fs.realpathSync(path.join(source, file)), copy)
    }
  const config = `provider_installation {\n  filesystem_mirror { path = ${JSON.stringify(mirror)} }\n}\n`
  fs.writeFileSync(path.join(prefix, 'cli.tfrc'), config)
}

/** The programs for one engine. `env` makes that engine take its providers from the local mirror. */
export function installStack(name = process.env.TEST_ENGINE || 'terraform') {
  const engine = ENGINES[name]
  if (!engine) throw new Error(`TEST_ENGINE is "${name}". Choose one of: ${Object.keys(ENGINES).join(', ')}.`)
  const prefix = install(name, engine.packages, writeMirror)
  return {
    name,
    binary: engine.binary,
    binaryPath: path.join(prefix, 'bin', engine.binary),
    clusterBin: path.join(install('cluster', CLUSTER), 'bin'),
    env: { TF_CLI_CONFIG_FILE: path.join(prefix, 'cli.tfrc'), CHECKPOINT_DISABLE: '1' },
  }
}

/** The folder that holds helm and kubectl, with which tests follow the cures that the product prints. */
export const installClients = () =>
  path.join(install('clients', ['kubernetes-helm=3.19.0', 'kubernetes-client=1.34.3']), 'bin')
