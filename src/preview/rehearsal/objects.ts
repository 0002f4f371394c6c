// Objects as Helm sends them, and as the API server keeps them.
import { isDeepStrictEqual } from 'node:util'
import type { ReleaseName } from '../../kubernetes/releases.ts'
import { unique } from '../../model/collections.ts'
import { isMap, listAt, type Values, valueAt } from '../../model/instance.ts'
import { quantityOf, withDataOnly } from '../../objects/fields.ts'

/** As a JSON merge patch does it: a null removes its key, and a list is replaced whole. */
export function merged(base: unknown, patch: unknown): Values {
  const entries = Object.entries({ ...(isMap(base) ? base : {}) })
  for (const [key, value] of Object.entries(patch ?? {}))
    entries.push([key, isMap(value) ? merged(valueAt(base, key), value) : value])
  return Object.fromEntries([...new Map(entries)].filter(([, value]) => value !== null))
}

const OWNER = { name: 'meta.helm.sh/release-name', namespace: 'meta.helm.sh/release-namespace' }
const MANAGER = 'app.kubernetes.io/managed-by'

/** With the marks that Helm puts on each object of a release. */
export const ownedBy = (object: unknown, { name, namespace }: ReleaseName): Values =>
  merged(object, {
    metadata: { labels: { [MANAGER]: 'Helm' }, annotations: { [OWNER.name]: name, [OWNER.namespace]: namespace } },
  })

export function ownerOf(object: unknown): ReleaseName | undefined {
  const [name, namespace] = [OWNER.name, OWNER.namespace].map((key) => valueAt(object, 'metadata', 'annotations', key))
  const isMarked = valueAt(object, 'metadata', 'labels', MANAGER) === 'Helm'
  return isMarked && typeof name === 'string' && typeof namespace === 'string' ? { name, namespace } : undefined
}

function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls)
  if (!isMap(value)) return value
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, each]) => (each === null ? [] : [[key, withoutNulls(each)]])),
  )
}

export const asStored = (object: unknown): Values =>
  withoutNulls(valueAt(object, 'kind') === 'Secret' ? withDataOnly(object) : object) as Values

const HOLDS_QUANTITIES =
  /^(limits|requests|hard|capacity|overhead|sizeLimit|divisor|target|default|defaultRequest|m(in|ax))$/

const isEmpty = (value: unknown): boolean =>
  !value || (typeof value === 'object' && Object.values(value).every((each) => isMap(each) && isEmpty(each)))

/** One place of an object, in the cluster and in the old chart and the new. */
interface Place {
  live: unknown
  old: unknown
  next: unknown
  /** It is in a field such as `limits`, where the server spells `0.5` as `500m`. */
  quantities?: boolean
}

const inside = ({ live, old, next, quantities }: Place, key: string): Place => ({
  live: valueAt(live, key),
  old: valueAt(old, key),
  next: valueAt(next, key),
  quantities: quantities || HOLDS_QUANTITIES.test(key),
})

const mapOf = (keys: readonly string[], read: (key: string) => unknown): Values =>
  Object.fromEntries(keys.map((key) => [key, read(key)]).filter(([, value]) => value !== undefined))

/** The item of `list` that answers to item `index` of `live`. Two ports may have one number, so repeats count. */
function counterpart(list: unknown, live: readonly unknown[], index: number, key: string | undefined): unknown {
  const idOf = (item: unknown): unknown => (key === undefined ? item : valueAt(item, key))
  const isSame = (item: unknown): boolean => idOf(item) === idOf(live[index])
  return listAt(list).filter(isSame)[live.slice(0, index).filter(isSame).length]
}

/** The live value without what the server and others have added, for a place that is written whole. */
function declaredShare(place: Place): unknown {
  const { live, old, next, quantities } = place
  // The server leaves out a field that is empty.
  if (live === undefined || live === null) return isEmpty(old) && isDeepStrictEqual(old, next) ? old : undefined
  if (Array.isArray(live))
    return live.map((item, index) => {
      const byName = (list: unknown): unknown =>
        valueAt(item, 'name') === undefined ? valueAt(list, index) : counterpart(list, live, index, 'name')
      return declaredShare({ live: item, old: byName(old), next: byName(next), quantities })
    })
  if (!isMap(live))
    return (quantities ? [next, old].find((each) => quantityOf(each) === quantityOf(live)) : undefined) ?? live
  if (!isMap(old) && !isMap(next)) return live
  const keys = unique([next, old].flatMap((each) => (isMap(each) ? Object.keys(each) : [])))
  return mapOf(keys, (key) => declaredShare(inside(place, key)))
}

const ORDER = '$setElementOrder/'

/** A strategic merge patch gives the order of each list that it merges, and so shows the key that it merges by. */
function beforeMerge({ live, old, next, quantities }: Place, patch: unknown, order: unknown[]): unknown[] {
  const key = [...order, ...listAt(patch)]
    .flatMap((item) => (isMap(item) ? Object.keys(item) : []))
    .find((name) => name !== '$patch')
  return listAt(live).flatMap((item, index, all) => {
    const [was, will, edit] = [old, next, patch].map((list) => counterpart(list, all, index, key))
    const place = { live: item, old: was, next: will, quantities }
    if (will === undefined) return was === undefined ? [] : [declaredShare(place)]
    return [beforePatch(place, edit ?? {})]
  })
}

/** A chart that writes a null removes a field at every upgrade, and the server then puts most defaults back. */
function beforeRemoval({ live, old, next }: Place, key: string): unknown {
  if (old === undefined) return /^(labels|annotations|nodeSelector)$/.test(key) && !isEmpty(live) ? live : next
  return isEmpty(live) && isEmpty(old) ? next : live
}

function beforePatch(place: Place, patch: unknown): unknown {
  const { live, next } = place
  if (!isMap(patch) || !isMap(live) || !isMap(next)) return declaredShare(place)
  const keys = unique([
    ...Object.keys(next),
    ...Object.keys(patch).filter((key) => !key.startsWith('$') || key in live),
  ])
  return mapOf(keys, (key) => {
    const order = patch[ORDER + key]
    if (Array.isArray(order)) return beforeMerge(inside(place, key), patch[key], order)
    if (patch[key] === null) return beforeRemoval(inside(place, key), key)
    return key in patch ? beforePatch(inside(place, key), patch[key]) : next[key]
  })
}

/**
 * The object before an update, in a form to compare with `next`, which the new chart declares. It has the live values
 * wherever the patch reaches, so a hand edit that is reverted shows, and what Helm leaves alone does not. With no patch,
 * the object is replaced.
 */
export function beforeUpdate(live: unknown, old: unknown, next: Values, patch: unknown): Values {
  const before = beforePatch({ live, old, next }, patch) as Values
  if (next.kind !== 'Secret') return before
  // A patch speaks of `stringData` where the cluster has `data`.
  const result = patch === undefined ? next : withDataOnly(merged(live, patch))
  const isTouched = ([key]: [string, unknown]): boolean =>
    valueAt(next, 'data', key) !== undefined || valueAt(result, 'data', key) === undefined
  const data = Object.entries(valueAt(live, 'data') ?? {}).filter(isTouched)
  const { data: _, stringData: __, ...rest } = before
  return data.length > 0 || next.data ? { ...rest, data: Object.fromEntries(data) } : rest
}
