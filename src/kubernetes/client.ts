import { setTimeout as sleep } from 'node:timers/promises'
import pLimit from 'p-limit'
import { NoAccess } from './login.ts'

const AT_ONCE = 8
/** The pauses between the tries of one request. A server that asks for a longer one is left alone for that long. */
const PAUSES_MS = [100, 200, 400, 800]
const LONGEST_PAUSE_MS = 2000
/** A burst of dry runs may well be throttled, and is worth waiting for. */
const LONGEST_DRY_RUN_PAUSE_MS = 10_000
/** How long a server that let a request time out has, to show that it answers at all. */
const PROBE_MS = 1000
const REFUSALS: Readonly<Record<number, string>> = { 401: 'Unauthorized', 403: 'Forbidden' }

/** The server did not answer this time, and may the next. */
export class TransientApiError extends Error {
  readonly status?: number

  constructor(message: string, status?: number) {
    super(message)
    this.status = status
  }
}

/** A request that timed out. It is not retried at once, as each try would wait for the whole timeout. */
export class ApiTimeout extends TransientApiError {}

function parseBody(body: Buffer): unknown {
  try {
    return JSON.parse(body.toString())
  } catch {
    throw new TransientApiError('its answer was not that of an API server')
  }
}

export interface Answer {
  status: number
  contentType?: string
  body: Buffer
  retryAfterMs: number
  /** The texts of its `Warning` headers. */
  warnings?: string[]
}

/** A write to try. There is no delete, whose body could overrule `dryRun`. */
export interface Write {
  method: 'POST' | 'PUT' | 'PATCH'
  path: string
  query?: Readonly<Record<string, string>>
  contentType?: string
  body: unknown
}

/** One login to an API server. There is no way to write but a dry run. */
export interface Connection {
  server: string
  get(path: string, accept: string, timeoutMs?: number): Promise<Answer>
  /** A read that leaves its connection open for the next. */
  fetch(path: string, accept: string): Promise<Answer>
  dryRun(write: Write): Promise<Answer>
}

/** Reads from one API server. Each method throws `TransientApiError` or `NoAccess`. */
export interface ApiClient {
  /** The JSON at a path, or undefined if there is none. */
  get(path: string, accept?: string, timeoutMs?: number): Promise<unknown>
  /** The answer as it came, whatever its status. */
  fetch(path: string, accept: string): Promise<Answer>
  /** What the server would say to a write. It stores nothing. */
  dryRun(write: Write): Promise<Answer>
  server(): Promise<string>
}

type Request = (connection: Connection) => Promise<Answer>

const askAgainForRead = ({ status, retryAfterMs }: Answer): boolean =>
  (status === 429 || status >= 500) && retryAfterMs <= LONGEST_PAUSE_MS

/** A 500 is an answer here: that of a webhook that is down, or of a server-side apply with a wrong field. */
const askAgainForDryRun = ({ status, retryAfterMs }: Answer): boolean =>
  [429, 502, 503].includes(status) && retryAfterMs <= LONGEST_DRY_RUN_PAUSE_MS

export const isApiError = (error: unknown): error is TransientApiError | NoAccess =>
  error instanceof TransientApiError || error instanceof NoAccess

/** For a read that the run can do without. A server that refuses or does not answer is ignored; any other error is thrown. */
export function ignoreApiError(error: unknown): undefined {
  if (!isApiError(error)) throw error
  return undefined
}

/** Logs in when it must, rides out a brief fault, and pauses when it is asked to. */
export class Client implements ApiClient {
  readonly #connect: () => Promise<Connection>
  readonly #signal?: AbortSignal
  readonly #limit = pLimit(AT_ONCE)
  #connection?: Promise<Connection>
  #notBefore = 0
  #isSilent = false

  constructor(connect: () => Promise<Connection>, signal?: AbortSignal) {
    this.#connect = connect
    this.#signal = signal
  }

  get(path: string, accept = 'application/json', timeoutMs?: number): Promise<unknown> {
    return this.#limit(async () => {
      if (Date.now() < this.#notBefore) throw new TransientApiError('it asked for a pause')
      const { status, body, retryAfterMs } = await this.#ask((to) => to.get(path, accept, timeoutMs))
      if (status === 404) return undefined
      if (status === 200) return parseBody(body)
      if (REFUSALS[status]) throw new NoAccess(`it answered ${status} ${REFUSALS[status]}`)
      this.#notBefore = Date.now() + retryAfterMs
      throw new TransientApiError(`it answered ${status}`, status)
    })
  }

  fetch(path: string, accept: string): Promise<Answer> {
    return this.#limit(() => this.#ask((to) => to.fetch(path, accept)))
  }

  dryRun(write: Write): Promise<Answer> {
    return this.#limit(() => this.#ask((to) => to.dryRun(write), askAgainForDryRun))
  }

  async server(): Promise<string> {
    return (await this.#connected()).server
  }

  async #ask(request: Request, askAgain = askAgainForRead): Promise<Answer> {
    for (const pauseMs of PAUSES_MS) {
      const answer = await this.#askOnce(request).catch((error: unknown) => {
        if (!(error instanceof TransientApiError) || error instanceof ApiTimeout || this.#signal?.aborted) throw error
      })
      if (answer && !askAgain(answer)) return answer
      await sleep(Math.max(pauseMs, answer?.retryAfterMs ?? 0))
    }
    return this.#askOnce(request)
  }

  /** A 401 gets one new login, which all the requests that met it share. */
  async #askOnce(request: Request): Promise<Answer> {
    const first = this.#connected()
    const answer = await this.#send(request, await first)
    if (answer.status !== 401) return answer
    if (this.#connection === first) this.#connection = undefined
    return this.#send(request, await this.#connected())
  }

  /** After a timeout a quick probe goes first, so that a server that hangs costs the whole timeout only once. */
  async #send(request: Request, connection: Connection): Promise<Answer> {
    try {
      if (this.#isSilent) await connection.get('/version', 'application/json', PROBE_MS)
      this.#isSilent = false
      return await request(connection)
    } catch (error) {
      this.#isSilent = error instanceof ApiTimeout
      throw error
    }
  }

  /** A failed login is not kept: a later plan may bring what it lacked. */
  #connected(): Promise<Connection> {
    this.#connection ??= this.#connect().catch((error: unknown) => {
      this.#connection = undefined
      throw error instanceof NoAccess ? error : new NoAccess('its credentials or certificates cannot be read')
    })
    return this.#connection
  }
}
