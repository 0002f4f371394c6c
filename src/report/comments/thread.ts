import { createHash } from 'node:crypto'
import { HttpClient } from '@actions/http-client'
import * as v from 'valibot'
import { soundsSecret } from '../../model/secrets.ts'
import { VERSION } from '../../model/version.ts'

/** The comments of one pull or merge request. The two platforms' APIs differ only in these details. */
export interface Thread {
  /** Lists and creates comments. */
  url: string
  /** Says whose the token is. */
  userUrl: string
  update: { method: 'PATCH' | 'PUT'; url: (id: number) => string }
  headers: Record<string, string>
  limitBytes: number
}

/** Gives Markdown of at most this many bytes. */
export type Render = (limitBytes: number) => string

export class ApiError extends Error {
  readonly status: number

  constructor(status: number) {
    super(`the API answered ${status}`)
    this.status = status
  }
}

const PAGE_SIZE = 100
const MOST_PAGES = 50

const Author = v.nullish(v.object({ id: v.optional(v.number()), type: v.optional(v.string()) }))
const Comments = v.array(v.object({ id: v.number(), body: v.nullish(v.string(), ''), user: Author, author: Author }))

/** A hidden first line that tells one state's comment from another's. Credentials change, so they are no part of it. */
export function markerFor(parts: readonly string[]): string {
  const lasting = parts.filter((part) => !soundsSecret(/^(\w+)=/.exec(part)?.[1] ?? ''))
  return `<!-- tf-crd-apply ${createHash('sha256').update(JSON.stringify(lasting)).digest('hex').slice(0, 16)} -->`
}

type Call = (method: string, url: string, body?: object) => Promise<{ json: unknown; link: string }>

function caller(client: HttpClient, { headers }: Thread): Call {
  return async (method, url, body) => {
    const response = await client.request(method, url, body ? JSON.stringify(body) : null, {
      ...headers,
      'content-type': 'application/json',
    })
    const [text, status = 0] = [await response.readBody(), response.message.statusCode]
    if (status >= 300) throw new ApiError(status)
    return { json: text ? JSON.parse(text) : undefined, link: String(response.message.headers.link ?? '') }
  }
}

/** Anyone can copy the marker into a comment of their own, so the author must be a bot or the token's user. */
async function findOwn(call: Call, thread: Thread, marker: string): Promise<number | undefined> {
  for (let page = 1; page <= MOST_PAGES; page++) {
    const { json, link } = await call('GET', `${thread.url}?per_page=${PAGE_SIZE}&page=${page}`)
    const comments = v.parse(Comments, json)
    for (const { id, body, user, author = user } of comments) {
      if (!body.startsWith(marker)) continue
      if (!author || author.type === 'Bot') return id
      const self = await call('GET', thread.userUrl).then(
        (answer) => v.parse(Author, answer.json),
        () => undefined,
      )
      if (self && self.id === author.id) return id
    }
    if (comments.length < PAGE_SIZE && !link.includes('rel="next"')) break
  }
  return undefined
}

/** Creates the comment for a state, or updates it in place. */
export async function upsertComment(thread: Thread, marker: string, render: Render): Promise<void> {
  // A redirect could carry the token to another host.
  const client = new HttpClient(`tf-crd-apply/${VERSION}`, [], { socketTimeout: 15_000, allowRedirects: false })
  const call = caller(client, thread)
  try {
    const body = `${marker}\n${render(thread.limitBytes - marker.length - 1)}`
    const id = await findOwn(call, thread, marker)
    await (id === undefined
      ? call('POST', thread.url, { body })
      : call(thread.update.method, thread.update.url(id), { body }))
  } finally {
    client.dispose()
  }
}
