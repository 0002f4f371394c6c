// The program between the engine and the copies of its provider. It is a process of its own, so that the engine can
// still finish its work and save state when the run is killed. `pool.ts` starts it.
import { once } from 'node:events'
import fs from 'node:fs'
import http2 from 'node:http2'
import path from 'node:path'
import { createInterface } from 'node:readline'
import { buffer } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '../../model/failure.ts'
import { Dispatcher } from './dispatcher.ts'
import { type Answer, EMPTY_MESSAGE, reply, SESSION_OPTIONS, UNAVAILABLE, UNIMPLEMENTED, widenWindow } from './grpc.ts'
import { type Program, ProviderProcess } from './provider-process.ts'
import { type PoolLimits, supplyOf } from './supply.ts'

/** The first line of its input. A later one is the engine's process id. */
export interface Order extends Pick<Program, 'cwd' | 'env'> {
  programs: readonly { source: string; file: string }[]
  /** For sockets. Only its owner can enter it, and the proxy removes it. */
  folder: string
  /** Without it, the proxy serves nothing but schemas. */
  pool?: PoolLimits
}

export interface Listener {
  source: string
  protocol: number
  socket: string
}

/** A line of its output. */
export interface Message {
  ready?: Listener[]
  debug?: string
}

/** What answers one connection of the engine. */
type Answerer = Pick<Dispatcher, 'answer' | 'close'>

const POLL_MS = 200

const say = (message: Message): void => void process.stdout.write(`${JSON.stringify(message)}\n`)
const debug = (text: string): void => say({ debug: text })

function serve(session: http2.ServerHttp2Session, answerer: Answerer): void {
  widenWindow(session)
  session.on('close', () => answerer.close())
  session.on('stream', async (stream, { ':path': path = '' }) => {
    const cancel = new AbortController()
    stream.on('error', () => cancel.abort()).on('close', () => cancel.abort())
    if (!path.startsWith('/tfplugin')) return reply(stream.resume(), UNIMPLEMENTED)
    try {
      const body = await buffer(stream.iterator({ destroyOnReturn: false }))
      reply(stream, await answerer.answer({ path, body, cancelled: cancel.signal }))
    } catch (error) {
      debug(messageOf(error))
      reply(stream, UNAVAILABLE)
    }
  })
}

/** Asks a provider for its schemas, and ends it. */
async function schemasOf(provider: ProviderProcess): Promise<Answerer> {
  const answers = new Map<string, Answer>()
  for (const method of [provider.protocol === 5 ? 'GetSchema' : 'GetProviderSchema', 'GetResourceIdentitySchemas']) {
    const path = `/tfplugin${provider.protocol}.Provider/${method}`
    answers.set(path, await provider.call({ path, body: EMPTY_MESSAGE }))
  }
  provider.stop()
  if ([...answers.values()].includes(UNAVAILABLE)) throw new Error('a provider ended before it gave its schemas')
  return { answer: async ({ path }) => answers.get(path) ?? UNIMPLEMENTED, close() {} }
}

async function listen({ programs, cwd, env, folder, pool }: Order): Promise<void> {
  process.on('exit', () => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 }))
  const ready: Listener[] = []
  for (const { source, file } of programs) {
    const program = { file, cwd, env: { ...env, PLUGIN_UNIX_SOCKET_DIR: folder } }
    const first = await ProviderProcess.start(program)
    const shared = pool ? { supply: supplyOf(first, program, pool, debug) } : { schemas: await schemasOf(first) }
    const server = http2.createServer(SESSION_OPTIONS)
    server.on('session', (session) => serve(session, shared.schemas ?? new Dispatcher(shared.supply)))
    const socket = path.join(folder, String(ready.length))
    await once(server.listen(socket), 'listening')
    ready.push({ source, protocol: first.protocol, socket })
  }
  say({ ready })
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

// Only the engine decides when its provider stops, and nobody may be left to read what is said.
for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => {})
process.stdout.on('error', () => {})

const lines = createInterface({ input: process.stdin })
let engine: number | undefined
for await (const line of lines) {
  const input: Order | number = JSON.parse(line)
  if (typeof input === 'number') engine = input
  else
    listen(input).catch((error: unknown) => {
      debug(messageOf(error))
      lines.close()
    })
}
while (engine !== undefined && isRunning(engine)) await sleep(POLL_MS)
await ProviderProcess.stopAll()
process.exit()
