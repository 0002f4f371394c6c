import pLimit from 'p-limit'
import { NoAccess } from './login.ts'

const AT_ONCE = 8
const REFUSALS: Readonly<Record<number, string>> = { 401: 'Unauthorized', 403: 'Forbidden' }

/** The server did not answer this time, and may the next. */
export class TransientApiError extends Error {}

export interface Answer {
  status: number
  /** The JSON of a 200. */
  body?: unknown
  retryAfterMs: number
}

/** Gets a path with the credentials of one login. There is no way to write. */
export type Connection = (path: string, accept: string) => Promise<Answer>

/** Reads from one API server: logs in when it must, and pauses when it is asked to. */
export class Client {
  readonly #connect: () => Promise<Connection>
  readonly #limit = pLimit(AT_ONCE)
  #connection?: Promise<Connection>
  #notBefore = 0

  constructor(connect: () => Promise<Connection>) {
    this.#connect = connect
  }

  /** The JSON at a path, or undefined if there is none. Throws `Unanswered` or `NoAccess`. */
  get(path: string, accept = 'application/json'): Promise<unknown> {
    return this.#limit(async () => {
      if (Date.now() < this.#notBefore) throw new TransientApiError('it asked for a pause')
      const { status, body, retryAfterMs } = await this.#ask(path, accept)
      if (status === 200 || status === 404) return body
      if (REFUSALS[status]) throw new NoAccess(`it answered ${status} ${REFUSALS[status]}`)
      this.#notBefore = Date.now() + retryAfterMs
      throw new TransientApiError(`it answered ${status}`)
    })
  }

  /** A 401 gets one new login, which all the requests that met it share. */
  async #ask(path: string, accept: string): Promise<Answer> {
    const first = this.#connected()
    const answer = await (await first)(path, accept)
    if (answer.status !== 401) return answer
    if (this.#connection === first) this.#connection = undefined
    return (await this.#connected())(path, accept)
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
