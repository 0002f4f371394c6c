import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import http2 from 'node:http2'
import net from 'node:net'
import { createInterface } from 'node:readline'
import type { Environment } from '../../model/settings.ts'
import { type Answer, type Call, EMPTY_MESSAGE, SESSION_OPTIONS, send, widenWindow } from './grpc.ts'

export interface Program {
  file: string
  cwd: string
  env: Environment
}

/** With no client certificate beside these, the provider uses no TLS. */
const HANDSHAKE = {
  TF_PLUGIN_MAGIC_COOKIE: 'd602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2',
  PLUGIN_PROTOCOL_VERSIONS: '6,5',
  PLUGIN_CLIENT_CERT: undefined,
}
/** As long as the engine waits for a provider to start. */
const START_MS = 60_000

const children = new Set<ChildProcess>()
process.on('exit', () => {
  for (const child of children) child.kill('SIGKILL')
})

/** One running copy of a provider. */
export class ProviderProcess {
  readonly protocol: number
  readonly #child: ChildProcess
  readonly #session: http2.ClientHttp2Session
  readonly #schemas = new Map<string, Promise<Answer>>()

  private constructor(child: ChildProcess, protocol: number, socket: net.Socket) {
    this.protocol = protocol
    this.#child = child
    this.#session = http2.connect('http://provider', { ...SESSION_OPTIONS, createConnection: () => socket })
    this.#session.on('connect', widenWindow).on('error', () => this.stop())
    // What the provider and its login program print comes this way, and they block once nobody reads it.
    const path = '/plugin.GRPCStdio/StreamStdio'
    const output = this.#session.request({ ':method': 'POST', ':path': path, 'content-type': 'application/grpc' })
    output.on('error', () => output.destroy()).resume()
    output.end(EMPTY_MESSAGE)
  }

  static async start({ file, cwd, env }: Program): Promise<ProviderProcess> {
    // Its log and its crash log hold values, and so go nowhere.
    const child = spawn(file, [], { cwd, env: { ...env, ...HANDSHAKE }, stdio: ['ignore', 'pipe', 'ignore'] })
    await once(child, 'spawn')
    children.add(child)
    child.on('exit', () => children.delete(child))
    try {
      const lines = createInterface({ input: child.stdout })
      const signal = AbortSignal.timeout(START_MS)
      const [line] = await Promise.race([once(lines, 'line', { signal }), once(lines, 'close')])
      const [, protocol, address] = /^1\|(\d+)\|unix\|(.+)\|grpc\|/.exec(line ?? '') ?? []
      if (!address) throw new Error('the provider offered no socket')
      const socket = net.connect(address)
      // This connection is the only one that it will ever take.
      await once(socket, 'connect').finally(() => fs.rmSync(address, { force: true }))
      return new ProviderProcess(child, Number(protocol), socket)
    } catch (error) {
      child.kill('SIGKILL')
      throw error
    }
  }

  /** A child that nobody waits for stays a zombie. */
  static async stopAll(): Promise<void> {
    await Promise.all([...children].filter((child) => child.kill('SIGKILL')).map((child) => once(child, 'exit')))
  }

  get isAlive(): boolean {
    return !this.#session.closed && !this.#session.destroyed
  }

  call(call: Call): Promise<Answer> {
    return send(this.#session, call)
  }

  /** A provider's schemas never change, so each is asked for once. */
  schema({ path, body }: Call): Promise<Answer> {
    const answer = this.#schemas.get(path) ?? this.call({ path, body })
    this.#schemas.set(path, answer)
    return answer
  }

  /** A provider keeps nothing that it would have to save. */
  stop(): void {
    this.#session.destroy()
    this.#child.kill('SIGKILL')
  }
}
