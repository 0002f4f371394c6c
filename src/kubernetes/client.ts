import http, { type IncomingMessage } from 'node:http'
import https from 'node:https'
import { json } from 'node:stream/consumers'
import pLimit from 'p-limit'
import { textAt } from '../model/instance.ts'
import { VERSION } from '../model/version.ts'
import type { Connection } from './connection.ts'
import { NoAccess } from './login.ts'

const TIMEOUT_MS = 5000
const AT_ONCE = 8

/** The server did not answer this time, and may the next. */
export class Unanswered extends Error {}

function retryAfterMs({ headers }: IncomingMessage): number {
  const header = headers['retry-after'] ?? ''
  return (/^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()) || 0
}

/**
 * Reads from one API server. It has no way to write. Each request has a connection of its own, to reach every server in
 * turn.
 */
export class Client {
  readonly #connect: () => Promise<Connection>
  readonly #signal: AbortSignal
  readonly #limit = pLimit(AT_ONCE)
  #connection?: Promise<Connection>
  #notBefore = 0

  constructor(connect: () => Promise<Connection>, signal: AbortSignal) {
    this.#connect = connect
    this.#signal = signal
  }

  /** The JSON at a path, or undefined if there is none. Throws `Unanswered` or `NoAccess`. */
  get(path: string, accept = 'application/json'): Promise<unknown> {
    return this.#limit(async () => {
      if (Date.now() < this.#notBefore) throw new Unanswered('it asked for a pause')
      const first = this.#connected()
      let response = await this.#send(await first, path, accept)
      if (response.statusCode === 401) {
        response.destroy()
        if (this.#connection === first) this.#connection = undefined
        response = await this.#send(await this.#connected(), path, accept)
      }
      return this.#read(response)
    })
  }

  /** A failed login is not kept: a later plan may bring what it lacked. */
  #connected(): Promise<Connection> {
    this.#connection ??= this.#connect().catch((error: unknown) => {
      this.#connection = undefined
      throw error instanceof NoAccess ? error : new NoAccess('its credentials or certificates cannot be read')
    })
    return this.#connection
  }

  #send({ server, options }: Connection, path: string, accept: string): Promise<IncomingMessage> {
    const headers = { ...options.headers, accept, 'user-agent': `tf-crd-apply/${VERSION}`, connection: 'close' }
    return new Promise<IncomingMessage>((resolve, reject) => {
      const request = (server.startsWith('http:') ? http : https).get(
        server + path,
        { ...options, headers, signal: this.#signal },
        resolve,
      )
      // A request that waits on a proxy has no socket yet, and so would not report its own end.
      const timer = setTimeout(() => {
        reject(new Unanswered('it did not answer in time'))
        request.destroy()
      }, TIMEOUT_MS)
      request.on('error', reject).on('close', () => clearTimeout(timer))
    }).catch((error: unknown) => {
      throw error instanceof Unanswered
        ? error
        : new Unanswered(`the connection failed (${textAt(error, 'code') ?? 'no reason given'})`)
    })
  }

  async #read(response: IncomingMessage): Promise<unknown> {
    const status = response.statusCode
    if (status === 200) return json(response).catch(() => Promise.reject(new Unanswered('its answer was cut short')))
    response.destroy()
    if (status === 404) return undefined
    if (status === 401 || status === 403) throw new NoAccess(`it answered ${status} ${http.STATUS_CODES[status]}`)
    this.#notBefore = Date.now() + retryAfterMs(response)
    throw new Unanswered(`it answered ${status}`)
  }
}
