// Ways for a test to look at a cluster, and to play its controllers.
import { setTimeout as sleep } from 'node:timers/promises'

/** Where objects like this one live. Every kind in the tests has a regular plural. */
function collection({ apiVersion, kind, metadata }) {
  const root = apiVersion.includes('/') ? `/apis/${apiVersion}` : `/api/${apiVersion}`
  return `${root}${metadata.namespace ? `/namespaces/${metadata.namespace}` : ''}/${kind.toLowerCase().replace(/y$/, 'ie')}s`
}

/** Adds methods that take an object as `custom`, `configMap` and `crd` build it. */
export function withObjects(cluster) {
  const send = async (method, url, body) => {
    const answer = await cluster.request(method, url, body)
    if (answer.status >= 300) throw new Error(`${method} ${url}: ${answer.body.message ?? answer.status}`)
    return answer.body
  }
  const url = (object) => `${collection(object)}/${object.metadata.name}`
  const get = async (object) => {
    const { status, body } = await cluster.request('GET', url(object))
    return status === 200 ? body : undefined
  }
  return {
    ...cluster,
    get,
    has: async (object) => Boolean(await get(object)),
    create: (object) => send('POST', collection(object), object),
    patch: (object, patch, subresource = '') => send('PATCH', url(object) + subresource, patch),
    remove: (object) => send('DELETE', url(object)),
    /** The requests that the product made itself, from the server's audit log. */
    ownRequests: () => cluster.audited().filter(({ userAgent }) => userAgent?.startsWith('tf-crd-apply/')),
  }
}

/** Resolves with the first truthy result of `look`. */
export async function until(look, seconds = 120) {
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await sleep(100)) {
    const found = await look()
    if (found) return found
  }
  throw new Error(`still not true after ${seconds} s: ${look}`)
}
