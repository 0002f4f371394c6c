import http, { type IncomingMessage, type RequestOptions } from 'node:http'
import https from 'node:https'
import { json } from 'node:stream/consumers'
import { textAt } from '../model/instance.ts'
import { VERSION } from '../model/version.ts'
import type { Access } from './access.ts'
import { type Answer, type Connection, TransientApiError } from './client.ts'
import { endpointOf } from './endpoint.ts'
import type { ExecContext } from './login.ts'

const TIMEOUT_MS = 5000

function retryAfterMs({ headers }: IncomingMessage): number {
  const header = headers['retry-after'] ?? ''
  return (/^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()) || 0
}

function send(url: string, options: RequestOptions): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const request = (url.startsWith('http:') ? http : https).get(url, options, resolve)
    // A request that waits on a proxy has no socket yet, and so would not report its own end.
    const timer = setTimeout(() => {
      reject(new TransientApiError('it did not answer in time'))
      request.destroy()
    }, TIMEOUT_MS)
    request.on('error', reject).on('close', () => clearTimeout(timer))
  })
}

/** One GET, on a connection of its own, so that requests reach every server of a control plane in turn. */
async function get(url: string, accept: string, options: RequestOptions): Promise<Answer> {
  const headers = { ...options.headers, accept, 'user-agent': `tf-crd-apply/${VERSION}`, connection: 'close' }
  const response = await send(url, { ...options, headers }).catch((error: unknown) => {
    if (error instanceof TransientApiError) throw error
    throw new TransientApiError(`the connection failed (${textAt(error, 'code') ?? 'no reason given'})`)
  })
  const status = response.statusCode ?? 0
  if (status !== 200) {
    response.destroy()
    return { status, retryAfterMs: retryAfterMs(response) }
  }
  const body = await json(response).catch(() => Promise.reject(new TransientApiError('its answer was cut short')))
  return { status, body, retryAfterMs: 0 }
}

export async function connect(access: Access, context: ExecContext): Promise<Connection> {
  const { server, options } = await endpointOf(access, context)
  return (path, accept) => get(server + path, accept, { ...options, signal: context.signal })
}
