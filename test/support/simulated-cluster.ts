// The API server of the simulator: discovery, lists and dry runs over whatever objects its world says there are.
import { Client } from '../../src/kubernetes/client.ts'

const BUILT_IN = {
  '/api/v1': { ConfigMap: true, Namespace: false },
  '/apis/apiextensions.k8s.io/v1': { CustomResourceDefinition: false },
}

const answer = (status, body) => ({ status, body: Buffer.from(JSON.stringify(body)), retryAfterMs: 0 })

const isSame = (a, b) => a.kind === b.kind && a.metadata.name === b.metadata?.name

/** `kinds` gives the served kinds of shop.test, `objects` the live objects, and `refusal` the words against a write. */
export function simulatedCluster({ kinds, objects, refusal }) {
  const read = (path) => {
    const roots = { ...BUILT_IN }
    if (kinds().length > 0) roots['/apis/shop.test/v1'] = Object.fromEntries(kinds().map((kind) => [kind, false]))
    if (path === '/apis') return { groups: [] }
    if (`${path}/v1` in roots) return { versions: [{ version: 'v1' }] }
    const [, root, namespace, plural, name] =
      /^(.*?\/v1)(?:\/namespaces\/([^/]+)(?=\/))?(?:\/(\w+))?(?:\/(.+))?$/.exec(path) ?? []
    if (!roots[root]) return undefined
    const resources = Object.entries(roots[root]).map(([kind, namespaced]) => ({
      name: `${kind.toLowerCase()}s`,
      kind,
      namespaced,
    }))
    if (!plural) return { resources }
    const kind = resources.find((each) => each.name === plural)?.kind
    const items = objects().filter(
      (each) => each.kind === kind && (!namespace || each.metadata.namespace === namespace),
    )
    return name ? items.find(({ metadata }) => metadata.name === name) : kind && { items }
  }
  return new Client(async () => ({
    server: 'https://cluster.test',
    async get(path) {
      const body = read(path.split('?')[0])
      return answer(body ? 200 : 404, body ?? {})
    },
    async dryRun({ body }) {
      const message = refusal(body)
      if (!message) return answer(objects().some((each) => isSame(each, body)) ? 200 : 201, body)
      const details = { causes: [{ reason: 'FieldValueInvalid', field: 'data', message }] }
      return answer(422, { kind: 'Status', reason: 'Invalid', message, details })
    },
  }))
}
