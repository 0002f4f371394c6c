import http, { type IncomingMessage, type RequestOptions } from 'node:http'
import https from 'node:https'
import { buffer } from 'node:stream/consumers'
import { textAt } from '../model/instance.ts'
import { VERSION } from '../model/version.ts'
import type { Access } from './access.ts'
import { type Answer, ApiTimeout, type Connection, TransientApiError } from './client.ts'
import { endpointOf } from './endpoint.ts'
import type { ExecContext } from './login.ts'

/** Discovery answers at once, or not at all. A list, or the OpenAPI document, may be many megabytes. */
const timeoutFor = (url: string): number => (/\/apis?(\/[^/]+){0,2}$/.test(url) ? 5000 : 30_000)

function retryAfterMs({ headers }: IncomingMessage): number {
  const header = headers['retry-after'] ?? ''
  return (/^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()) || 0
}

function send(url: string, options: RequestOptions): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const request = (url.startsWith('http:') ? http : https).get(url, options, resolve)
    // A request that waits on a proxy has no socket yet, and so would not report its own end.
    const timer = setTimeout(() => {
      reject(new ApiTimeout('it did not answer in time'))
      request.destroy()
    }, timeoutFor(url))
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
  const body = await buffer(response).catch(() => Promise.reject(new TransientApiError('its answer was cut short')))
  const contentType = response.headers['content-type']
  return { status: response.statusCode ?? 0, contentType, body, retryAfterMs: retryAfterMs(response) }
}

export async function connect(access: Access, context: ExecContext): Promise<Connection> {
  const { server, options } = await endpointOf(access, context)
  return { server, get: (path, accept) => get(server + path, accept, { ...options, signal: context.signal }) }
}
