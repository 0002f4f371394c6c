// As much of gRPC as it takes to pass a call on. Messages stay bytes.
import { addAbortListener } from 'node:events'
import type { ClientHttp2Session, IncomingHttpHeaders, OutgoingHttpHeaders, ServerHttp2Stream } from 'node:http2'

export interface Call {
  /** `/tfplugin6.Provider/ReadResource`. */
  path: string
  body: Buffer
  /** The engine no longer waits for the answer. */
  cancelled?: AbortSignal
}

export interface Answer {
  body: Buffer
  trailers: OutgoingHttpHeaders
}

export const EMPTY_MESSAGE = Buffer.alloc(5)

const CONTENT_TYPE = { 'content-type': 'application/grpc' }
const WINDOW_BYTES = 64 * 1024 * 1024

/** One message may hold 256 MB, and Node's own limit for a whole connection is 10. */
export const SESSION_OPTIONS = { maxSessionMemory: 4096, settings: { initialWindowSize: WINDOW_BYTES } }

/** A session tells of its connection a tick late, even if it has been ended since. */
export function widenWindow(session: Pick<ClientHttp2Session, 'destroyed' | 'setLocalWindowSize'>): void {
  if (!session.destroyed) session.setLocalWindowSize(WINDOW_BYTES)
}

const refusal = (code: number, message: string): Answer => ({
  body: Buffer.alloc(0),
  trailers: { 'grpc-status': String(code), 'grpc-message': message },
})

export const UNIMPLEMENTED = refusal(12, 'not a call of the provider protocol')

/** What the engine gets from a provider of its own that has died, and reports as "Plugin did not respond". */
export const UNAVAILABLE = refusal(14, 'the provider process has ended')

export const methodOf = ({ path }: Call): string => path.slice(path.lastIndexOf('/') + 1)

/** Whether a call is about this type of resource. After five bytes of framing, that is a request's first field. */
export const isAbout = ({ body }: Call, type: string): boolean =>
  body.toString('latin1', 5, 7 + type.length) === `\n${String.fromCharCode(type.length)}${type}`

/** Never rejects: a call that ends with no status is `UNAVAILABLE`. */
export function send(session: ClientHttp2Session, { path, body, cancelled }: Call): Promise<Answer> {
  if (session.closed || session.destroyed) return Promise.resolve(UNAVAILABLE)
  return new Promise((resolve) => {
    const stream = session.request({ ':method': 'POST', ':path': path, te: 'trailers', ...CONTENT_TYPE })
    const chunks: Buffer[] = []
    const trailers: OutgoingHttpHeaders = {}
    // An error with no message has its status in the first headers.
    const keepStatus = (headers: IncomingHttpHeaders): void => {
      for (const [name, value] of Object.entries(headers)) if (name.startsWith('grpc-')) trailers[name] = value
    }
    const end = (): void => resolve('grpc-status' in trailers ? { body: Buffer.concat(chunks), trailers } : UNAVAILABLE)
    if (cancelled) addAbortListener(cancelled, () => stream.destroy())
    stream.on('response', keepStatus).on('trailers', keepStatus).on('error', end).on('close', end)
    stream.on('data', (chunk: Buffer) => chunks.push(chunk)).end(body)
  })
}

export function reply(stream: ServerHttp2Stream, { body, trailers }: Answer): void {
  if (stream.destroyed || stream.closed) return
  stream.respond({ ':status': 200, ...CONTENT_TYPE }, { waitForTrailers: true })
  stream.on('wantTrailers', () => stream.sendTrailers(trailers)).end(body)
}
