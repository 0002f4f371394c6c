// The seals of release 1.0. Users keep its reports, so these rules never change, and nothing new is sealed by them.
import { createHash } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { type Address, typeOf } from '../../model/address.ts'
import type { Change } from '../../model/change.ts'
import { type Values, valueAt } from '../../model/instance.ts'
import type { Seal, Seals } from '../../model/seals.ts'
import type { PlannedInstance, PlanValues } from '../../terraform/plan-json.ts'
import type { Difference } from './compare.ts'

const DERIVED: Readonly<Record<string, string[]>> = {
  kubernetes_manifest: ['object'],
  kubectl_manifest: ['yaml_incluster', 'live_manifest_incluster', 'live_uid', 'uid'],
  helm_release: ['metadata', 'manifest', 'resources'],
}
const COUNTERS = ['resource_version', 'generation']

function canonical(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value === '' ? null : (value ?? null)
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

function fits(seal: Seal, value: unknown, salt: string): boolean {
  if (seal === null) return true
  if (typeof seal === 'string') return seal === digestOf(salt, value)
  if (!Array.isArray(seal))
    return (
      'open' in seal &&
      seal.digest === digestOf(salt, without(value, Object.keys(seal.open))) &&
      Object.entries(seal.open).every(([key, part]) => fits(part, valueAt(value, key), salt))
    )
  if (!Array.isArray(value) || value.length !== seal.length) return false
  const left = [...value]
  return seal
    .filter((part) => part !== null)
    .every((part) => {
      const index = left.findIndex((item) => fits(part, item, salt))
      return index >= 0 && left.splice(index, 1).length > 0
    })
}

function fitsInstance(seal: Seal, { address, before, after }: PlannedInstance, salt: string): boolean {
  const open = Object.keys(valueAt(seal, 'open') ?? {})
  const edited = Object.entries(without(after, DERIVED[typeOf(address)] ?? [])).flatMap(([key, value]) => {
    if (open.includes(key)) return [[key, value]]
    return isDeepStrictEqual(canonical(before?.[key]), canonical(value)) ? [] : [[key, [true, value]]]
  })
  return fits(seal, Object.fromEntries(edited), salt)
}

export const firstDifferences = (
  { salt, values }: Pick<Seals, 'salt' | 'values'>,
  changes: readonly Change[],
  { planned }: PlanValues,
  wasUnseen: (address: Address) => boolean,
): Difference[] =>
  changes.flatMap(({ address }) => {
    const [instance, seal] = [planned.get(address), values[address]]
    if (!instance || (seal === undefined && wasUnseen(address))) return []
    const fitsIt = fitsInstance(seal === undefined ? digestOf(salt, {}) : seal, instance, salt)
    return fitsIt ? [] : [{ address, of: 'values', detail: '' }]
  })
