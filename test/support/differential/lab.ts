// What all seeds share: one cluster, started when first needed, and one `init` for each set of providers.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { startCluster } from '../../../scripts/stack/cluster.mjs'
import { withObjects } from '../cluster.ts'
import { execute, LEAN_SERVER, stack, THRIFTY } from '../project.ts'
import { requiring } from './files.ts'
import type { Cluster } from './tenant.ts'

export class Lab {
  readonly folder: string = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'tca-')))
  readonly env: NodeJS.ProcessEnv = {
    ...stack.env,
    ...THRIFTY,
    PATH: '/usr/bin:/bin',
    HOME: this.folder,
  }
  #cluster?: Promise<Cluster>
  readonly #initialised = new Map<string, Promise<string>>()

  cluster(): Promise<Cluster> {
    this.#cluster ??= startCluster(stack.clusterBin, path.join(this.folder, 'cluster'), {
      audit: false,
      flags: LEAN_SERVER,
    }).then(withObjects)
    return this.#cluster
  }

  /** Gives a root module these providers, and a lock file with no checksums, so that no start of the engine hashes them. */
  async install(providers: readonly string[], root: string): Promise<void> {
    const name = ['init', ...providers].join('-')
    const source = this.#initialised.get(name) ?? this.#initialise(path.join(this.folder, name), providers)
    this.#initialised.set(name, source)
    fs.cpSync(await source, root, { recursive: true })
  }

  async close(): Promise<void> {
    await this.#cluster?.then((cluster) => cluster.stop())
    fs.rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 })
  }

  async #initialise(folder: string, providers: readonly string[]): Promise<string> {
    fs.mkdirSync(folder)
    fs.writeFileSync(path.join(folder, 'main.tf'), requiring(providers))
    const { code, output } = await execute(stack.binaryPath, ['init'], { cwd: folder, env: this.env })
    if (code !== 0) throw new Error(output)
    const lock = path.join(folder, '.terraform.lock.hcl')
    if (providers.length > 0)
      fs.writeFileSync(lock, fs.readFileSync(lock, 'utf8').replace(/ *hashes = \[[^\]]*\]\n/g, ''))
    return folder
  }
}
