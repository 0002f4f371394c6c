// Compares what a plan said of objects with what an apply did to the cluster. It shares no code with the product.
import { isDeepStrictEqual } from 'node:util'

const idOf = ({ kind, namespace, name }) => `${kind} ${namespace ? `${namespace}/` : ''}${name}`

const isMap = (value) => typeof value === 'object' && value !== null && !Array.isArray(value)

/** The server's bookkeeping, and Helm's records and hooks. */
const isIncidental = ({ kind, metadata }) =>
  /^(Event|Lease|IPAddress|Endpoints|ComponentStatus)$/.test(kind) ||
  metadata.labels?.['kube-aggregator.kubernetes.io/automanaged'] ||
  metadata.labels?.owner === 'helm' ||
  metadata.annotations?.['helm.sh/hook']

/** The objects of a cluster by kind and name: all of them, or those in the collections at these paths. */
export async function snapshot(cluster, paths) {
  const get = async (path) => (await cluster.request('GET', path)).body
  const discovered = async () => {
    const roots = [
      '/api/v1',
      ...(await get('/apis')).groups.map((group) => `/apis/${group.preferredVersion.groupVersion}`),
    ]
    const lists = await Promise.all(roots.map(get))
    return roots.flatMap((root, index) =>
      (lists[index].resources ?? []).filter(({ verbs }) => verbs.includes('list')).map(({ name }) => `${root}/${name}`),
    )
  }
  const objects = new Map()
  for (const path of paths ?? (await discovered())) {
    const { kind = '', items = [] } = await get(path)
    for (const { status: _, apiVersion: __, ...item } of items) {
      const { managedFields, resourceVersion, generation, ...metadata } = item.metadata
      // The server's copy of a DaemonSet's generation.
      delete metadata.annotations?.['deprecated.daemonset.template.generation']
      const object = { ...item, kind: kind.replace(/List$/, ''), metadata }
      if (!isIncidental(object)) objects.set(idOf({ ...metadata, kind: object.kind }), object)
    }
  }
  return objects
}

/** The items of a list are known by their names, where they all have their own. */
function membersOf(value) {
  if (isMap(value)) return value
  if (!Array.isArray(value)) return undefined
  const names = value.map((item) => item?.name)
  const isNamed = names.every(Boolean) && new Set(names).size === names.length
  return Object.fromEntries(value.map((item, index) => [isNamed ? item.name : index, item]))
}

/** Each place where two values differ, with both values. */
function differences(a, b, path = []) {
  if (isDeepStrictEqual(a, b)) return []
  const [left, right] = [a, b].map(membersOf)
  if (!left || !right) return [{ path, a, b }]
  return Object.keys({ ...left, ...right }).flatMap((key) => differences(left[key], right[key], [...path, key]))
}

const UNITS = { m: 1e-3, '': 1, k: 1e3, M: 1e6, Mi: 2 ** 20, Gi: 2 ** 30 }

function amountOf(value) {
  const [, number, unit] = /^([\d.]+)(\D*)$/.exec(String(value)) ?? []
  return Number(number) * UNITS[unit]
}

const isEmpty = (value) => !value || (typeof value === 'object' && Object.values(value).every(isEmpty))

/** The server adds defaults, leaves out what is empty, and spells quantities in its own way. */
const missingIn = (live, said) =>
  differences(said, live).filter(
    ({ a, b }) =>
      a !== undefined && a !== null && !((b ?? undefined) === undefined && isEmpty(a)) && amountOf(a) !== amountOf(b),
  )

function asStored({ apiVersion, status, stringData = {}, ...object }) {
  const encoded = Object.entries(stringData ?? {}).map(([key, text]) => [key, btoa(text)])
  return encoded.length > 0 ? { ...object, data: { ...object.data, ...Object.fromEntries(encoded) } } : object
}

const overlap = (a, b) => a.every((step, index) => index >= b.length || step === b[index])

const isAmong =
  (list) =>
  ({ path }) =>
    list.some((other) => overlap(path, other.path))

function fieldErrors({ apiVersion, before, after }, again, old, now) {
  const named =
    (what) =>
    ({ path }) =>
      `${what} ${path.join('.')}`
  const random = differences(asStored(after), asStored(again ?? after))
  const missing = missingIn(now, asStored(after)).filter((each) => !isAmong(random)(each))
  const unwritten = named('did not get the planned')
  if (!old || !before) return missing.map(unwritten)
  const shown = differences(asStored(before), asStored(after))
  const real = differences(old, now)
  // Helm patches a custom object only where its chart has changed, so an edit by hand elsewhere stays.
  const isLeftAlone = (each) => apiVersion.includes('.test/') && !isAmong([...shown, ...real])(each)
  return [
    ...missing.filter((each) => !isLeftAlone(each)).map(unwritten),
    ...missingIn(old, asStored(before)).filter(isAmong(shown)).map(named('had another')),
    ...shown.filter((each) => !isAmong(real)(each)).map(named('did not change in')),
    ...real.filter((each) => !isAmong(shown)(each)).map(named('changed unannounced in')),
  ]
}

/**
 * All that the `object_changes` of a plan had wrong, given snapshots from before and after its apply. A field that a
 * `secondPlan` has otherwise is random, and may be anything.
 */
export function wrongAbout(changes, before, after, secondPlan = []) {
  const planned = new Map(changes.map((change) => [idOf(change), change]))
  return [...new Set([...planned.keys(), ...before.keys(), ...after.keys()])].flatMap((id) => {
    const [change, old, now] = [planned, before, after].map((each) => each.get(id))
    const action = isDeepStrictEqual(old, now) ? undefined : !old ? 'create' : now ? 'update' : 'delete'
    const fields =
      change?.after && now ? fieldErrors(change, secondPlan.find((each) => idOf(each) === id)?.after, old, now) : []
    const wrong = change?.action === action ? [] : [`was planned as ${change?.action}, and was ${action}`]
    return [...wrong, ...fields].map((text) => `${id} ${text}`)
  })
}
