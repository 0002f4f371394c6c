// An API server on loopback that shows a cluster as it will be. No write of its clients reaches the cluster.
import { randomBytes, timingSafeEqual } from 'node:crypto'
import { once } from 'node:events'
import http from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import type { ApiClient } from '../kubernetes/client.ts'
import { CRDS } from '../kubernetes/discovery.ts'
import { lazy, memoize } from '../model/collections.ts'
import { messageOf } from '../model/failure.ts'
import { apiVersionOf } from '../model/object.ts'
import type { Crd } from './crd.ts'
import { crdList, groupList, resourceList, resourcesWith, WITHOUT_CLUSTER } from './overlay-api.ts'

export const JSON_TYPE = 'application/json'

export interface OverlayRequest {
  method: string
  path: string
  /** With its `?`. */
  query: string
  accept: string
  contentType?: string
  body: Buffer
}

export interface Reply {
  status: number
  contentType?: string
  body: Buffer | string
}

export const ok = (value: unknown): Reply => ({ status: 200, contentType: JSON_TYPE, body: JSON.stringify(value) })

export const refusal = (status: number, reason: string, message: string): Reply => ({
  ...ok({ kind: 'Status', apiVersion: 'v1', status: 'Failure', reason, message, code: status }),
  status,
})

export const NOT_FOUND = refusal(404, 'NotFound', 'the server could not find the requested resource')

type View = (request: OverlayRequest) => Promise<Reply>

/** Discovery and the list of CRDs are read once, however many plans ask. */
const liveJson = memoize((client: ApiClient) => memoize((path: string) => client.get(path)))

function viewOf(client: ApiClient | undefined, crds: readonly Crd[]): View {
  const resources = resourcesWith(crds)
  const live = (path: string): Promise<unknown> | undefined => client && liveJson(client)(path)
  const definitions = lazy(async () => ok(crdList(await live(CRDS), crds)))
  return async ({ method, path, query, accept, body }) => {
    // The provider tries out an object that has no schema. Not even that reaches the cluster.
    if (method === 'PATCH' && new URLSearchParams(query).has('dryRun'))
      return { status: 200, contentType: JSON_TYPE, body }
    if (method !== 'GET') return refusal(405, 'MethodNotAllowed', 'a preview only reads')
    if (path === '/apis') return ok(groupList(await live(path), resources))
    if (path === CRDS) return definitions()
    const groupVersion = /^\/api\/(v1)$|^\/apis\/([^/]+\/[^/]+)$/.exec(path)?.slice(1).join('')
    const own = resources.filter((resource) => apiVersionOf(resource) === groupVersion)
    if (groupVersion && (own.length > 0 || !client)) return ok(resourceList(await live(path), groupVersion, own))
    if (!client) return path in WITHOUT_CLUSTER ? ok(WITHOUT_CLUSTER[path]) : NOT_FOUND
    // The answer to this one may also be in a form that names every kind, and would lack the new ones.
    return client.fetch(path + query, path === '/api' ? JSON_TYPE : accept)
  }
}

export class Overlay {
  readonly secret = randomBytes(24).toString('hex')
  readonly #views: View[] = []
  readonly #server = http.createServer((request, response) => {
    void this.#answer(request)
      .catch((error: unknown) =>
        refusal(502, 'InternalError', `the preview asked the cluster, and ${messageOf(error)}`),
      )
      .then(({ status, contentType, body }) =>
        response.writeHead(status, contentType ? { 'content-type': contentType } : {}).end(body),
      )
  })

  static async start(): Promise<Overlay> {
    const overlay = new Overlay()
    await once(overlay.#server.listen(0, '127.0.0.1'), 'listening')
    return overlay
  }

  /** The URL at which a cluster has these CRDs. With no client, they are all that it has. */
  serve(client: ApiClient | undefined, crds: readonly Crd[]): string {
    return this.mount(viewOf(client, crds))
  }

  /** The URL at which `view` answers. */
  mount(view: View): string {
    const index = this.#views.push(view) - 1
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}/${this.secret}/${index}`
  }

  close(): void {
    this.#server.close().closeAllConnections()
  }

  async #answer(request: http.IncomingMessage): Promise<Reply> {
    const { pathname, search } = new URL(request.url ?? '/', 'http://overlay')
    const [, secret = '', index, path = ''] = /^\/([0-9a-f]{48})\/(\d+)(\/.*)$/.exec(pathname) ?? []
    const view = secret && timingSafeEqual(Buffer.from(secret), Buffer.from(this.secret)) && this.#views[Number(index)]
    if (!view) return { status: 404, body: '' }
    const { method = 'GET', headers } = request
    const { accept = JSON_TYPE, 'content-type': contentType } = headers
    return view({ method, path, query: search, accept, contentType, body: await buffer(request) })
  }
}
