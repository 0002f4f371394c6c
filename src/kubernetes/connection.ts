import http, { type IncomingMessage, type RequestOptions } from 'node:http'
import https from 'node:https'
import { buffer } from 'node:stream/consumers'
import { textAt } from '../model/instance.ts'
import { VERSION } from '../model/version.ts'
import type { Access } from './access.ts'
import { type Answer, ApiTimeout, type Connection, TransientApiError, type Write } from './client.ts'
import { endpointOf } from './endpoint.ts'
import type { ExecContext } from './login.ts'

/** As long as client-go waits for discovery, so that the run gives up no sooner than a provider does. */
const TIMEOUT_MS = 32_000

function retryAfterMs({ headers }: IncomingMessage): number {
  const header = headers['retry-after'] ?? ''
  return (/^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()) || 0
}

/** Node joins headers of one name. Each is `299 - "text"`. */
const warningsOf = ({ headers }: IncomingMessage): string[] =>
  [...(headers.warning ?? '').matchAll(/299 \S+ "((?:[^"\\]|\\.)*)"/g)].map(([, text = '']) =>
    text.replace(/\\(.)/g, '$1'),
  )

function send(url: string | URL, options: RequestOptions, timeoutMs: number, body?: string): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const request = (String(url).startsWith('http:') ? http : https).request(url, options, resolve)
    // A request that waits on a proxy has no socket yet, and so would not report its own end.
    const timer = setTimeout(() => {
      reject(new ApiTimeout('it did not answer in time'))
      request.destroy()
    }, timeoutMs)
    request
      .on('error', reject)
      .on('close', () => clearTimeout(timer))
      .end(body)
  })
}

async function answerTo(sent: Promise<IncomingMessage>): Promise<Answer> {
  const response = await sent.catch((error: unknown) => {
    if (error instanceof TransientApiError) throw error
    throw new TransientApiError(`the connection failed (${textAt(error, 'code') ?? 'no reason given'})`)
  })
  return {
    status: response.statusCode ?? 0,
    contentType: response.headers['content-type'],
    body: await buffer(response).catch(() => Promise.reject(new TransientApiError('its answer was cut short'))),
    retryAfterMs: retryAfterMs(response),
    warnings: warningsOf(response),
  }
}

export async function connect(access: Access, context: ExecContext): Promise<Connection> {
  const { server, options } = await endpointOf(access, context)
  const optionsWith = (method: string, headers: Record<string, string>): RequestOptions => ({
    ...options,
    method,
    // A socket that is kept goes on listening, and Node warns of more than ten listeners on one signal.
    signal: AbortSignal.any([context.signal]),
    headers: { ...options.headers, ...headers, 'user-agent': `tf-crd-apply/${VERSION}` },
  })
  // Dry runs and the reads of a preview come by the hundred, and share their connections.
  if (options.agent) Object.assign(options.agent, { keepAlive: true })
  return {
    server,
    // A read closes its connection, so that reads reach every server of a control plane in turn.
    get: (path, accept, timeoutMs = TIMEOUT_MS) =>
      answerTo(send(server + path, optionsWith('GET', { accept, connection: 'close' }), timeoutMs)),
    fetch: (path, accept) => answerTo(send(server + path, optionsWith('GET', { accept }), TIMEOUT_MS)),
    dryRun({ method, path, query, contentType = 'application/json', body }: Write) {
      const url = new URL(server + path)
      url.search = new URLSearchParams({ ...query, dryRun: 'All' }).toString()
      const headers = { accept: 'application/json', 'content-type': contentType }
      return answerTo(send(url, optionsWith(method, headers), TIMEOUT_MS, JSON.stringify(body)))
    },
  }
}
