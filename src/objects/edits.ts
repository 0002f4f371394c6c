// Where a live object differs from what is declared, and who wrote that.
import { isMap, listAt, textAt, type Values, valueAt } from '../model/instance.ts'
import type { FieldPath, KubernetesObject } from '../model/object-change.ts'
import { quantityOf, withDataOnly } from './fields.ts'
import { fieldName } from './schema.ts'

/** A declared field that has another value in the cluster. */
export interface Edit {
  path: FieldPath
  /** Absent for a field that is missing. */
  value?: unknown
  /** Those that `managedFields` names for it. A value that the server or a webhook altered stays its sender's. */
  managers: string[]
}

/** The part of one entry of `managedFields` that is about a place in the object. */
interface Claim {
  manager: string
  fields: Values
}

/** A claim with no fields below it is on the whole value, or else on a map whose keys others have taken over. */
function narrow(claims: readonly Claim[], isFor: (key: string) => boolean): Claim[] {
  const named = claims.flatMap(({ manager, fields }) =>
    Object.entries(fields).flatMap(([key, below]) => (isFor(key) && isMap(below) ? [{ manager, fields: below }] : [])),
  )
  return named.length > 0 ? named : claims.filter(({ fields }) => Object.keys(fields).length === 0)
}

/** The server leaves out a field that is empty. */
const isEmpty = (value: unknown): boolean =>
  !value || (typeof value === 'object' && Object.values(value).every(isEmpty))

/** An item may leave out a key that has a default, as a port does its protocol. */
const hasKeys = (item: unknown, keys: Values): boolean =>
  Object.entries(keys).every(([name, value]) => (valueAt(item, name) ?? value) === value)

function inList(declared: unknown[], live: unknown[], claims: readonly Claim[], path: FieldPath): Edit[] | undefined {
  const names = claims.flatMap(({ fields }) => Object.keys(fields))
  const keyed = names.find((name) => name.startsWith('k:'))
  if (keyed)
    return declared.flatMap((item, index) => {
      const keysOf = (each: unknown): Values =>
        Object.fromEntries(Object.keys(JSON.parse(keyed.slice(2))).map((key) => [key, valueAt(each, key)]))
      const found = live.findLast((each) => hasKeys(item, keysOf(each)))
      const own = narrow(claims, (name) => name.startsWith('k:') && hasKeys(item, JSON.parse(name.slice(2))))
      // Of two items with one key, the server may keep either.
      const isRepeated = found && declared.some((other, at) => at > index && hasKeys(other, keysOf(found)))
      return isRepeated ? [] : below(item, found, own, [...path, index])
    })
  if (names.some((name) => name.startsWith('v:')))
    return declared.flatMap((item, index) => (live.includes(item) ? [] : [{ path: [...path, index], managers: [] }]))
  if (declared.length !== live.length) return undefined
  return declared.flatMap((item, index) => below(item, live[index], claims, [...path, index]))
}

function below(declared: unknown, live: unknown, claims: readonly Claim[], path: FieldPath): Edit[] {
  const managers = claims.map(({ manager }) => manager)
  if (declared === null || declared === undefined || declared === live) return []
  if (live === null || live === undefined) return isEmpty(declared) ? [] : [{ path, managers }]
  if (isMap(declared) && isMap(live))
    return Object.entries(declared).flatMap(([key, value]) =>
      below(
        value,
        live[key],
        narrow(claims, (name) => name === `f:${key}`),
        [...path, key],
      ),
    )
  if (Array.isArray(declared) && Array.isArray(live))
    return inList(declared, live, claims, path) ?? [{ path, value: live, managers }]
  const isQuantity = path.includes('resources') || path.includes('hard')
  return isQuantity && quantityOf(declared) === quantityOf(live) ? [] : [{ path, value: live, managers }]
}

export const inStoredForm = (object: KubernetesObject): KubernetesObject =>
  object.kind === 'Secret' ? withDataOnly(object) : object

/** The paths are those of `inStoredForm(declared)`. */
export function editsOf(declared: KubernetesObject, live: unknown): Edit[] {
  const { apiVersion: _version, kind: _kind, status: _status, metadata, ...rest } = inStoredForm(declared)
  const marks = { labels: valueAt(metadata, 'labels'), annotations: valueAt(metadata, 'annotations') }
  const claims = listAt(valueAt(live, 'metadata', 'managedFields')).flatMap((entry) => {
    const fields = valueAt(entry, 'fieldsV1')
    return isMap(fields) && Object.keys(fields).length > 0 ? [{ manager: textAt(entry, 'manager') ?? '', fields }] : []
  })
  return below({ metadata: marks, ...rest }, live, claims, [])
}

/** The fields of a manifest that the live object lacks. The API server drops those that a CRD does not know. */
export const prunedFields = (declared: KubernetesObject, live: unknown): string[] =>
  editsOf(declared, live)
    .filter(({ path, value }) => value === undefined && path[0] !== 'metadata' && typeof path.at(-1) === 'string')
    .map(({ path }) => fieldName(path))

/** The tools that people edit objects with. Any other manager is taken for a controller, or for the owner itself. */
const BY_HAND = /^(kubectl|oc$|k9s|dashboard|headlamp|(free|open)?lens|node-fetch|rancher$|Mozilla|curl)/i

export const isByHand = (manager: string): boolean => BY_HAND.test(manager)

function withEdit(object: unknown, [step, ...rest]: FieldPath, value: unknown): unknown {
  if (step === undefined) return value
  const inner = withEdit(valueAt(object, step), rest, value)
  if (Array.isArray(object))
    return object.flatMap((item, index) => (index !== step ? [item] : inner === undefined ? [] : [inner]))
  return Object.fromEntries(
    Object.entries({ ...(object as Values), [step]: inner }).filter(([, each]) => each !== undefined),
  )
}

/** The declared fields, with the values that they have in the cluster. */
export function asLive(declared: KubernetesObject, live: unknown): KubernetesObject {
  const edits = editsOf(declared, live)
  if (edits.length === 0) return declared
  // From the end, so that taking an item out of a list moves none that is still to be edited.
  return edits.reduceRight<unknown>(
    (object, { path, value }) => withEdit(object, path, value),
    inStoredForm(declared),
  ) as Values
}
