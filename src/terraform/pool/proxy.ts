// The program between the engine and the copies of its provider. It is a process of its own, so that the engine can
// still finish its work and save state when the run is killed. `pool.ts` starts it.
import type { ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import http2 from 'node:http2'
import os from 'node:os'
import path from 'node:path'
import { createInterface } from 'node:readline'
import { buffer } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '../../model/failure.ts'
import { Dispatcher, type Supply } from './dispatcher.ts'
import { reply, SESSION_OPTIONS, UNAVAILABLE, UNIMPLEMENTED, widenWindow } from './grpc.ts'
import { stampOfKubeconfigs } from './kubeconfigs.ts'
import { type Program, ProviderProcess } from './provider-process.ts'

/** The first line of its input. The second is the engine's process id. */
export interface Order {
  program: Program
  limitedTypes: readonly string[]
  mostProcesses: number
  /** The free memory that the pool leaves alone. */
  keptBytes: number
  /** For sockets. Only its owner can enter it, and the proxy removes it. */
  folder: string
}

/** A line of its output. */
export interface Message {
  ready?: { protocol: number; socket: string }
  debug?: string
}

const POLL_MS = 200

const say = (message: Message): void => void process.stdout.write(`${JSON.stringify(message)}\n`)

const children: ChildProcess[] = []

function supplyOf({ program, limitedTypes, mostProcesses, keptBytes, folder }: Order): Supply {
  process.on('exit', () => {
    for (const child of children) child.kill('SIGKILL')
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  })
  const watch = (child: ChildProcess): void => {
    children.push(child)
    child.on('exit', (code, signal) => child.killed || say({ debug: `a process ended with ${code ?? signal}` }))
  }
  const start = (): Promise<ProviderProcess> =>
    ProviderProcess.start({ ...program, env: { ...program.env, PLUGIN_UNIX_SOCKET_DIR: folder } }, watch)
  const cores = os.availableParallelism()
  let spare: Promise<ProviderProcess> | undefined
  return {
    spare: () => (spare ??= start()),
    take() {
      const taken = spare ?? start()
      spare = undefined
      return taken
    },
    room: () => ({ mostProcesses, cores, spareBytes: process.availableMemory() - keptBytes }),
    stamp: ({ body }) => stampOfKubeconfigs(body, program),
    limitedTypes,
    debug: (text) => say({ debug: text }),
  }
}

function serve(session: http2.ServerHttp2Session, supply: Supply): void {
  const dispatcher = new Dispatcher(supply)
  widenWindow(session)
  session.on('close', () => dispatcher.close())
  session.on('stream', async (stream, { ':path': path = '' }) => {
    const cancel = new AbortController()
    stream.on('error', () => cancel.abort()).on('close', () => cancel.abort())
    if (!path.startsWith('/tfplugin')) return reply(stream.resume(), UNIMPLEMENTED)
    try {
      const body = await buffer(stream.iterator({ destroyOnReturn: false }))
      reply(stream, await dispatcher.answer({ path, body, cancelled: cancel.signal }))
    } catch (error) {
      supply.debug(messageOf(error))
      reply(stream, UNAVAILABLE)
    }
  })
}

/** In a container with no init, a process whose parent was killed stays a zombie. */
function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0)
    return process.platform !== 'linux' || !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, 'utf8'))
  } catch {
    return false
  }
}

async function listen(order: Order): Promise<void> {
  const supply = supplyOf(order)
  const socket = path.join(order.folder, 'pool')
  const server = http2.createServer(SESSION_OPTIONS).on('session', (session) => serve(session, supply))
  const [{ protocol }] = await Promise.all([supply.spare(), once(server.listen(socket), 'listening')])
  say({ ready: { protocol, socket } })
}

// Only the engine decides when its provider stops, and nobody may be left to read what is said.
for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => {})
process.stdout.on('error', () => {})

let engine: number | undefined
for await (const line of createInterface({ input: process.stdin })) {
  const input: Order | number = JSON.parse(line)
  if (typeof input === 'number') engine = input
  else
    listen(input).catch((error: unknown) => {
      say({ debug: messageOf(error) })
      process.exit(1)
    })
}
while (engine !== undefined && isRunning(engine)) await sleep(POLL_MS)
// A child that nobody waits for stays a zombie.
await Promise.all(children.filter((child) => child.kill('SIGKILL')).map((child) => once(child, 'exit')))
process.exit()
