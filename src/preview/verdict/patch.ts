// The patch of a client-side `kubectl apply`, from what was declared to what is.
import { isDeepStrictEqual } from 'node:util'
import { isMap, type Values, valueAt } from '../../model/instance.ts'

/** The lists in a `spec` that a strategic patch merges, and the field that tells their members apart. */
const MERGE_KEYS: Readonly<Record<string, string>> = {
  containers: 'name',
  initContainers: 'name',
  env: 'name',
  volumes: 'name',
  imagePullSecrets: 'name',
  resourceClaims: 'name',
  schedulingGates: 'name',
  matchConditions: 'name',
  variables: 'name',
  volumeMounts: 'mountPath',
  volumeDevices: 'devicePath',
  hostAliases: 'ip',
  topologySpreadConstraints: 'topologyKey',
}

/** One member of these excludes the others, so a patch also clears those that the server filled in. */
const UNIONS = /^spec\.strategy$|\.volumes$/

function mergeKeyAt(path: readonly string[]): string | undefined {
  const name = path.at(-1) ?? ''
  if (path.join('.') === 'webhooks') return 'name'
  if (path[0] !== 'spec') return undefined
  if (name === 'ports') return path.length === 2 ? 'port' : 'containerPort'
  return Object.hasOwn(MERGE_KEYS, name) ? MERGE_KEYS[name] : undefined
}

function listPatch(before: readonly unknown[], after: readonly unknown[], path: readonly string[]): readonly unknown[] {
  const key = mergeKeyAt(path)
  if (!key) return after
  const idOf = (item: unknown): unknown => valueAt(item, key)
  const [old, wanted] = [before, after].map((list) => new Map(list.map((item) => [idOf(item), item])))
  // One port may be listed for both TCP and UDP.
  if (old?.size !== before.length || wanted?.size !== after.length) return [...after, { $patch: 'replace' }]
  return [
    ...after.map((item) =>
      isMap(item) ? { ...mapPatch(old.get(idOf(item)), item, true, path), [key]: idOf(item) } : item,
    ),
    ...before.filter((item) => !wanted.has(idOf(item))).map((item) => ({ [key]: idOf(item), $patch: 'delete' })),
  ]
}

function mapPatch(before: unknown, after: Values, strategic: boolean, path: readonly string[]): Values {
  const old = isMap(before) ? before : {}
  const removed = Object.keys(old).filter((key) => !Object.hasOwn(after, key))
  const changed = Object.entries(after).filter(([key, value]) => !isDeepStrictEqual(old[key], value))
  const patchOf = (key: string, value: unknown): unknown => {
    if (isMap(value)) return mapPatch(old[key], value, strategic, [...path, key])
    const was = old[key]
    return strategic && Array.isArray(value) && Array.isArray(was) ? listPatch(was, value, [...path, key]) : value
  }
  const clearsOthers = strategic && changed.length > 0 && UNIONS.test(path.join('.'))
  return {
    ...Object.fromEntries(removed.map((key) => [key, null])),
    ...Object.fromEntries(changed.map(([key, value]) => [key, patchOf(key, value)])),
    ...(clearsOthers && { $retainKeys: Object.keys(after).filter((key) => after[key] !== null) }),
  }
}

/** Built-in kinds take a strategic merge patch, and the others a JSON merge patch. */
export const patchBetween = (
  before: unknown,
  after: Values,
  strategic: boolean,
): { contentType: string; body: Values } => ({
  contentType: `application/${strategic ? 'strategic-' : ''}merge-patch+json`,
  body: mapPatch(before, after, strategic, []),
})
