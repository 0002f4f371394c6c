import { valueAt } from '../model/instance.ts'

const isTree = (value: unknown): value is object => typeof value === 'object' && value !== null

/** A server may drop these without losing anything. */
const isZero = (value: unknown): boolean => !value || (isTree(value) && Object.values(value).every(isZero))

function missingBelow(declared: unknown, live: unknown, path: string): string[] {
  if (isZero(declared)) return []
  if (live === undefined) return [path]
  if (!isTree(declared) || !isTree(live)) return []
  // Once a webhook or a controller has added to a list, its members cannot be matched by their places.
  if (Array.isArray(declared) && (!Array.isArray(live) || live.length !== declared.length)) return []
  return Object.entries(declared).flatMap(([key, value]) =>
    Array.isArray(live)
      ? missingBelow(value, live[Number(key)], `${path}[${key}]`)
      : missingBelow(value, valueAt(live, key), `${path}.${key}`),
  )
}

/** The fields of a manifest that the live object lacks. The API server drops those that a CRD does not know. */
export const prunedFields = (declared: unknown, live: unknown): string[] =>
  Object.entries(declared ?? {})
    .filter(([key]) => !['apiVersion', 'kind', 'metadata', 'status'].includes(key))
    .flatMap(([key, value]) => missingBelow(value, valueAt(live, key), key))
