// An API server on loopback that shows a cluster with CRDs that it does not have yet. Its client cannot write.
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

const JSON_TYPE = 'application/json'

interface Reply {
  status: number
  contentType?: string
  body: Buffer | string
}

const ok = (value: unknown): Reply => ({ status: 200, contentType: JSON_TYPE, body: JSON.stringify(value) })

const refusal = (status: number, reason: string, message: string): Reply => ({
  ...ok({ kind: 'Status', apiVersion: 'v1', status: 'Failure', reason, message, code: status }),
  status,
})

const NOT_FOUND = refusal(404, 'NotFound', 'the server could not find the requested resource')

type View = (path: string, query: string, accept: string) => Promise<Reply>

/** Discovery and the list of CRDs are read once, however many plans ask. */
const liveJson = memoize((client: ApiClient) => memoize((path: string) => client.get(path)))

function viewOf(client: ApiClient | undefined, crds: readonly Crd[]): View {
  const resources = resourcesWith(crds)
  const live = (path: string): Promise<unknown> | undefined => client && liveJson(client)(path)
  const definitions = lazy(async () => ok(crdList(await live(CRDS), crds)))
  return async (path, query, accept) => {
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
    const index = this.#views.push(viewOf(client, crds)) - 1
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}/${this.secret}/${index}`
  }

  close(): void {
    this.#server.close().closeAllConnections()
  }

  async #answer(request: http.IncomingMessage): Promise<Reply> {
    const { pathname, search, searchParams } = new URL(request.url ?? '/', 'http://overlay')
    const [, secret = '', index, path = ''] = /^\/([0-9a-f]{48})\/(\d+)(\/.*)$/.exec(pathname) ?? []
    const view = secret && timingSafeEqual(Buffer.from(secret), Buffer.from(this.secret)) && this.#views[Number(index)]
    if (!view) return { status: 404, body: '' }
    if (request.method === 'GET') return view(path, search, request.headers.accept ?? JSON_TYPE)
    // The provider tries out an object that has no schema. Not even that reaches the cluster.
    if (request.method === 'PATCH' && searchParams.has('dryRun'))
      return { status: 200, contentType: JSON_TYPE, body: await buffer(request) }
    return refusal(405, 'MethodNotAllowed', 'a preview only reads')
  }
}
