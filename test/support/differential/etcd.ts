// Puts a scenario's objects back exactly as they were, UIDs and Helm's records too, so that each run starts alike.

/** Keys and values, both in base64 as etcd's JSON gateway has them. */
export type Records = ReadonlyMap<string, string>

interface Pair {
  key: string
  value?: string
}

const encode = (text: string): string => Buffer.from(text).toString('base64')

async function call(etcd: string, method: string, request: object): Promise<Pair[]> {
  const response = await fetch(`${etcd}/v3/kv/${method}`, { method: 'POST', body: JSON.stringify(request) })
  if (!response.ok) throw new Error(`etcd ${method}: ${await response.text()}`)
  return ((await response.json()) as { kvs?: Pair[] }).kvs ?? []
}

/** What is in the scenario's namespace or API group. The API server keeps its APIServices in step by itself. */
export async function readRecords(etcd: string, scenario: string): Promise<Records> {
  const isOwn = new RegExp(`^/registry/(?!apiregistration)(.*[/.])?${scenario}([/.]|$)`)
  const all = await call(etcd, 'range', { key: encode('/registry/'), range_end: encode('/registry0'), keys_only: true })
  const own = all.filter(({ key }) => isOwn.test(Buffer.from(key, 'base64').toString()))
  const pairs = await Promise.all(own.map(({ key }) => call(etcd, 'range', { key })))
  return new Map(pairs.flat().map(({ key, value = '' }) => [key, value]))
}

export async function writeRecords(etcd: string, scenario: string, wanted: Records): Promise<void> {
  const present = await readRecords(etcd, scenario)
  for (const key of present.keys()) if (!wanted.has(key)) await call(etcd, 'deleterange', { key })
  for (const [key, value] of wanted) if (present.get(key) !== value) await call(etcd, 'put', { key, value })
}
