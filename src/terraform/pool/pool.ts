// Points the engine at a proxy of ours, in place of providers that it starts itself.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { messageOf } from '../../model/failure.ts'
import { RATE_LIMITED_TYPES } from '../../model/resource-types.ts'
import type { Environment } from '../../model/settings.ts'
import { type LockedProvider, lockedProviders } from '../lock-file.ts'
import { dataDirectory } from '../workspace.ts'
import { obstacleIn } from './obstacles.ts'
import { verifiedProgram } from './package.ts'
import type { Listener, Message, Order } from './proxy.ts'

const PROXY = fileURLToPath(new URL('provider-proxy.js', import.meta.url))
const LEAST_KEPT_BYTES = 500e6
/** A socket's whole path may have about a hundred bytes. */
const LONGEST_TEMPORARY_FOLDER = 60

/** Where the engine runs, and with what. */
export interface Site {
  directory: string
  env: Environment
  onDebug: (text: string) => void
}

export interface ProviderProxy {
  /** What points the engine at it. */
  env: Environment
  /** Keeps it up for as long as this process runs, even if ours is killed. */
  follow(engine: number): void
  close(): Promise<void>
}

export const pooledProvider = (providers: readonly LockedProvider[]): LockedProvider | undefined =>
  providers.find(({ source }) => source.endsWith('/hashicorp/kubernetes'))

function socketFolder(): string {
  const parent = Buffer.byteLength(os.tmpdir()) > LONGEST_TEMPORARY_FOLDER ? '/tmp' : os.tmpdir()
  return fs.mkdtempSync(path.resolve(parent, 'tca-pool-'))
}

/** A proxy that was killed has left its providers behind, in its process group. */
function endGroup(leader: number | undefined): void {
  try {
    if (leader) process.kill(-leader, 'SIGKILL')
  } catch {
    // There was none left.
  }
}

function reattaching(listeners: readonly Listener[], pid: number | undefined): Environment {
  const entries = listeners.map(({ source, protocol, socket }) => [
    source,
    { Protocol: 'grpc', ProtocolVersion: protocol, Pid: pid, Test: true, Addr: { Network: 'unix', String: socket } },
  ])
  return { TF_REATTACH_PROVIDERS: JSON.stringify(Object.fromEntries(entries)) }
}

async function launch(providers: readonly LockedProvider[], site: Site, pool: Order['pool']): Promise<ProviderProxy> {
  const { directory: cwd, env, onDebug } = site
  const obstacle = obstacleIn(env)
  if (obstacle) throw new Error(obstacle)
  const programs = await Promise.all(
    providers.map(async (each) => ({
      source: each.source,
      file: await verifiedProgram(each, dataDirectory(cwd, env)),
    })),
  )
  const folder = socketFolder()
  const proxy = spawn(process.execPath, [PROXY], { stdio: ['pipe', 'pipe', 'ignore'], detached: true, env: {} })
  const ended = once(proxy, 'close')
    .then(([, signal]) => void (signal && endGroup(proxy.pid)))
    .finally(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 }))
  // The environment holds credentials, so it goes by a pipe. If that breaks, the proxy has ended, which is seen below.
  const tell = (input: Order | number): void => void proxy.stdin.write(`${JSON.stringify(input)}\n`)
  proxy.stdin.on('error', () => {})
  tell({ programs, cwd, env, folder, pool })

  const readied = new Promise<Listener[]>((resolve) =>
    createInterface({ input: proxy.stdout }).on('line', (line) => {
      const { ready, debug }: Message = JSON.parse(line)
      if (ready) resolve(ready)
      if (debug) onDebug(debug)
    }),
  )
  const listeners = await Promise.race([readied, ended])
  if (!listeners) throw new Error('its proxy ended')
  return {
    env: reattaching(listeners, proxy.pid),
    follow: tell,
    close() {
      proxy.stdin.end()
      return ended
    },
  }
}

/** Gives nothing where the engine is to run alone. It then also gives its own verdict on a provider that has changed. */
async function attempt(
  title: string,
  providers: readonly LockedProvider[],
  site: Site,
  pool?: Order['pool'],
): Promise<ProviderProxy | undefined> {
  if (providers.length === 0) return undefined
  const onDebug = (text: string): void => site.onDebug(`${title}: ${text}`)
  try {
    return await launch(providers, { ...site, onDebug }, pool)
  } catch (error) {
    return void onDebug(`the engine runs alone, as ${messageOf(error)}`)
  }
}

/**
 * For one plan or apply. The kubernetes provider makes five requests a second for manifests, in each process, and has
 * no setting for that. So its calls are spread over several copies of it.
 */
export function startPool(site: Site, mostProcesses: number): Promise<ProviderProxy | undefined> {
  const provider = pooledProvider(lockedProviders(site.directory))
  const keptBytes = Math.max(LEAST_KEPT_BYTES, process.availableMemory() / 2)
  const pool = { limitedTypes: RATE_LIMITED_TYPES, mostProcesses, keptBytes }
  return attempt('Provider pool', provider ? [provider] : [], site, pool)
}

/**
 * For all the commands of a run that only read. Each would hash and start every provider, only to ask for its schemas,
 * which is most of its time. So they are asked for once, and kept.
 */
export const startSchemaCache = (site: Site): Promise<ProviderProxy | undefined> =>
  attempt('Provider schemas', lockedProviders(site.directory), site)
