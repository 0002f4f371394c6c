// The kubernetes provider makes five requests a second for manifests, in each process, and has no setting for that. So
// the engine is pointed at a proxy, which spreads its calls over several copies of the user's own provider.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { messageOf } from '../../model/failure.ts'
import type { Environment } from '../../model/settings.ts'
import { type LockedProvider, lockedProviders } from '../lock-file.ts'
import { dataDirectory } from '../workspace.ts'
import { obstacleIn } from './obstacles.ts'
import { verifiedProgram } from './package.ts'
import type { Message, Order } from './proxy.ts'

const PROXY = fileURLToPath(new URL('provider-proxy.js', import.meta.url))
const LIMITED_TYPES = ['kubernetes_manifest', 'kubernetes_resource', 'kubernetes_resources']
const LEAST_KEPT_BYTES = 500e6
/** A socket's whole path may have about a hundred bytes. */
const LONGEST_TEMPORARY_FOLDER = 60

export interface PoolRequest {
  /** Where the engine runs, and with what. */
  directory: string
  env: Environment
  mostProcesses: number
  onDebug: (text: string) => void
}

/** The pool of one engine command. */
export interface Pool {
  /** What points the engine at it. */
  env: Environment
  /** Keeps the pool up for as long as this process runs, even if ours is killed. */
  follow(engine: number): void
  close(): Promise<void>
}

export const pooledProvider = (providers: readonly LockedProvider[]): LockedProvider | undefined =>
  providers.find(({ source }) => source.endsWith('/hashicorp/kubernetes'))

function socketFolder(): string {
  const parent = Buffer.byteLength(os.tmpdir()) > LONGEST_TEMPORARY_FOLDER ? '/tmp' : os.tmpdir()
  return fs.mkdtempSync(path.resolve(parent, 'tca-pool-'))
}

async function launch(provider: LockedProvider, request: PoolRequest): Promise<Pool> {
  const { directory, env, mostProcesses, onDebug } = request
  const file = await verifiedProgram(provider, dataDirectory(directory, env))
  const folder = socketFolder()
  const proxy = spawn(process.execPath, [PROXY], { stdio: ['pipe', 'pipe', 'ignore'], detached: true, env: {} })
  const ended = once(proxy, 'close')
    .then(([, signal]) => signal && endGroup(proxy.pid))
    .finally(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 }))
  // The environment holds credentials, so it goes by a pipe. If that breaks, the proxy has ended, which is seen below.
  const tell = (input: Order | number): void => void proxy.stdin.write(`${JSON.stringify(input)}\n`)
  proxy.stdin.on('error', () => {})
  const keptBytes = Math.max(LEAST_KEPT_BYTES, process.availableMemory() / 2)
  tell({ program: { file, cwd: directory, env }, limitedTypes: LIMITED_TYPES, mostProcesses, keptBytes, folder })

  const readied = new Promise<Message['ready']>((resolve) =>
    createInterface({ input: proxy.stdout }).on('line', (line) => {
      const { ready, debug }: Message = JSON.parse(line)
      if (ready) resolve(ready)
      if (debug) onDebug(`Provider pool: ${debug}`)
    }),
  )
  const ready = await Promise.race([readied, ended])
  if (!ready) throw new Error('its proxy ended')
  const address = { Network: 'unix', String: ready.socket }
  const reattach = { Protocol: 'grpc', ProtocolVersion: ready.protocol, Pid: proxy.pid, Test: true, Addr: address }
  return {
    env: { TF_REATTACH_PROVIDERS: JSON.stringify({ [provider.source]: reattach }) },
    follow: tell,
    async close() {
      proxy.stdin.end()
      await ended
    },
  }
}

/** A proxy that was killed has left its providers behind, in its process group. */
function endGroup(leader: number | undefined): void {
  try {
    if (leader) process.kill(-leader, 'SIGKILL')
  } catch {
    // There was none left.
  }
}

/** Gives nothing where the engine is to run alone. It then also gives its own verdict on a provider that has changed. */
export async function startPool(request: PoolRequest): Promise<Pool | undefined> {
  const provider = pooledProvider(lockedProviders(request.directory))
  if (!provider) return undefined
  try {
    const obstacle = obstacleIn(request.env)
    if (obstacle) throw new Error(obstacle)
    return await launch(provider, request)
  } catch (error) {
    request.onDebug(`Provider pool: the engine runs alone, as ${messageOf(error)}`)
    return undefined
  }
}
