// A report holds no values, yet an apply can tell from its seals whether a change has the values that were reviewed.
import { createHash } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { typeOf } from '../../model/address.ts'
import { type Values, valueAt } from '../../model/instance.ts'
import type { Seal } from '../../model/report.ts'
import type { PlannedInstance } from '../../terraform/plan-json.ts'

/** What a provider works out from the rest, and what the cluster counts up by itself. */
const DERIVED: Readonly<Record<string, string[]>> = {
  kubernetes_manifest: ['object'],
  kubectl_manifest: ['yaml_incluster', 'live_manifest_incluster', 'live_uid', 'uid'],
  helm_release: ['metadata', 'manifest', 'resources'],
}
const COUNTERS = ['resource_version', 'generation']

const isTree = (value: unknown): value is object => typeof value === 'object' && value !== null

/** Keys in order, and without what is empty: a provider may plan null in one plan, and an empty value in the next. */
function canonical(value: unknown): unknown {
  if (!isTree(value)) return value === '' ? null : (value ?? null)
  const parts = Array.isArray(value)
    ? value.map(canonical)
    : Object.keys(value)
        .sort()
        .filter((key) => !COUNTERS.includes(key))
        .map((key) => ({ [key]: canonical(valueAt(value, key)) }))
        .filter((member) => Object.values(member)[0] !== null)
  return parts.length > 0 ? parts : null
}

const digestOf = (salt: string, value: unknown): string =>
  createHash('sha256')
    .update(salt + JSON.stringify(canonical(value)))
    .digest('hex')
    .slice(0, 32)

const without = (value: unknown, keys: readonly string[]): Values =>
  Object.fromEntries(Object.entries(value ?? {}).filter(([key]) => !keys.includes(key)))

interface Sealing {
  salt: string
  /** Text that the reviewer did not see, or that another job would plan differently. */
  isHidden: (text: string) => boolean
}

/** Undefined for a value that can be seen whole. `marks` are those of unknown and of sensitive values. */
function partialSeal(value: unknown, marks: readonly unknown[], sealing: Sealing): Seal | undefined {
  if (marks.includes(true) || (typeof value === 'string' && sealing.isHidden(value))) return null
  if (!isTree(value)) return undefined
  const sealAt = (key: string | number): Seal | undefined =>
    partialSeal(
      valueAt(value, key),
      marks.map((mark) => valueAt(mark, key)),
      sealing,
    )
  if (Array.isArray(value)) {
    const items = value.map((_, index) => sealAt(index))
    if (items.every((item) => item === undefined)) return undefined
    return items.map((item, index) => (item === undefined ? digestOf(sealing.salt, value[index]) : item))
  }
  const open = Object.keys(Object.assign({}, value, ...marks)).flatMap((key) => {
    const seal = sealAt(key)
    return seal === undefined ? [] : [[key, seal] as const]
  })
  if (open.length === 0) return undefined
  return {
    digest: digestOf(
      sealing.salt,
      without(
        value,
        open.map(([key]) => key),
      ),
    ),
    open: Object.fromEntries(open),
  }
}

function fits(seal: Seal, value: unknown, salt: string): boolean {
  if (seal === null) return true
  if (typeof seal === 'string') return seal === digestOf(salt, value)
  if (!Array.isArray(seal))
    return (
      seal.digest === digestOf(salt, without(value, Object.keys(seal.open))) &&
      Object.entries(seal.open).every(([key, part]) => fits(part, valueAt(value, key), salt))
    )
  if (!Array.isArray(value) || value.length !== seal.length) return false
  // The members of a set change places as they become known. Those that were wholly unknown take what is left.
  const left = [...value]
  return seal
    .filter((part) => part !== null)
    .every((part) => {
      const index = left.findIndex((item) => fits(part, item, salt))
      return index >= 0 && left.splice(index, 1).length > 0
    })
}

/** The attributes that a change sets, and those in `also`. The others may drift without making it another change. */
function edited({ address, before, after }: PlannedInstance, also: readonly string[]): Values {
  const entries = Object.entries(without(after, DERIVED[typeOf(address)] ?? []))
  const isEdited = (key: string, value: unknown): boolean =>
    !isDeepStrictEqual(canonical(before?.[key]), canonical(value))
  // An attribute that is emptied is edited too, so each value is wrapped to keep it from vanishing.
  return Object.fromEntries(
    entries.flatMap(([key, value]) =>
      also.includes(key) ? [[key, value]] : isEdited(key, value) ? [[key, [true, value]]] : [],
    ),
  )
}

export function sealOf(instance: PlannedInstance, sealing: Sealing): Seal {
  const { address, after, unknown, sensitive } = instance
  const derived = DERIVED[typeOf(address)] ?? []
  const partial = partialSeal(
    without(after, derived),
    [without(unknown, derived), without(sensitive, derived)],
    sealing,
  )
  const open = isTree(partial) && !Array.isArray(partial) ? partial.open : {}
  const keys = Object.keys(open)
  return { digest: digestOf(sealing.salt, without(edited(instance, keys), keys)), open }
}

/** With no seal, the review showed no change of the instance, and so it fits only while it edits nothing. */
export function fitsSeal(seal: Seal | undefined, instance: PlannedInstance, salt: string): boolean {
  const keys = isTree(seal) && !Array.isArray(seal) ? Object.keys(seal.open) : []
  return fits(seal === undefined ? digestOf(salt, {}) : seal, edited(instance, keys), salt)
}
