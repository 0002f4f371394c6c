// A report holds no values, yet an apply can tell from its seals whether a change has the values that were reviewed.
import { createHash } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { unique } from '../../model/collections.ts'
import { hasUnknown, isTree, valueAt } from '../../model/instance.ts'
import type { Seal } from '../../model/seals.ts'

/** A value as a change leaves it. The marks are true in the shape of `after`. */
export interface Edit {
  before?: unknown
  after: unknown
  unknown?: unknown
  /** Of what the reviewer is not shown. */
  hidden: readonly unknown[]
}

export interface Sealing {
  salt: string
  /** Text as the reviewer's job would have it. */
  translate(text: string): string
  mask(text: string): string
}

export interface Fitting extends Sealing {
  /** The run has applied a phase, so what was unknown may be known, and providers have had a say. */
  afterPhase: boolean
  /** A reviewed replacement has turned out as an update, which leaves as it is what a new object would reset. */
  mayKeep: boolean
}

/** Past this size, as in the upgrade of a CRD, one digest of the whole value takes the place of one for each edit. */
const LARGEST_EDITS = 4096

const memberOf = (value: unknown, key: string): unknown =>
  isTree(value) && Object.hasOwn(value, key) ? valueAt(value, key) : undefined

const keysOf = (...values: unknown[]): string[] => unique(values.filter(isTree).flatMap(Object.keys))

const at = ({ before, after, unknown, hidden }: Edit, key: string): Edit => ({
  before: memberOf(before, key),
  after: memberOf(after, key),
  unknown: memberOf(unknown, key),
  hidden: hidden.map((marks) => memberOf(marks, key)).filter(Boolean),
})

function canonical(value: unknown, translate: Sealing['translate']): unknown {
  if (typeof value === 'string') return translate(value)
  if (!isTree(value)) return value
  if (Array.isArray(value)) return value.map((item) => canonical(item, translate))
  return {
    members: Object.keys(value)
      .sort()
      .map((key) => [key, canonical(memberOf(value, key), translate)]),
  }
}

export const digestOf = (salt: string, value: unknown, translate = (text: string): string => text): string =>
  createHash('sha256')
    .update(`${salt}${JSON.stringify(canonical(value, translate))}`)
    .digest('hex')
    .slice(0, 32)

const digest = (value: unknown, { salt, translate }: Sealing): string => digestOf(salt, value, translate)

const maskedDigest = (text: string, sealing: Sealing): string => digest(sealing.mask(text), sealing)

/** All but these members. A list keeps its length. */
function without(value: unknown, keys: readonly string[]): unknown {
  if (Array.isArray(value)) return value.map((item, index) => (keys.includes(String(index)) ? null : item))
  return isTree(value) ? Object.fromEntries(Object.entries(value).filter(([key]) => !keys.includes(key))) : value
}

const isBlank = (value: unknown): boolean =>
  value === undefined || value === null || value === '' || (Array.isArray(value) && value.length === 0)

/** An older provider plans null for an unset member of a block that has an unknown value, and later an empty value. */
const blanked = (value: unknown): unknown =>
  isTree(value) ? Object.fromEntries(Object.entries(value).map(([key, each]) => [key, isBlank(each) || [each]])) : value

class Sealer {
  readonly #sealing: Sealing
  readonly #varies: (text: string) => boolean

  constructor(sealing: Sealing, varies: (text: string) => boolean) {
    this.#sealing = sealing
    this.#varies = varies
  }

  whole(edit: Edit, inList = false): Seal {
    const partial = this.#partial(edit, inList)
    return partial === undefined ? digest(edit.after, this.#sealing) : partial
  }

  edits(edit: Edit): Seal {
    const { before, after, unknown } = edit
    const edited = keysOf(before, after, unknown)
      .map((key) => [key, at(edit, key)] as const)
      .filter(([, part]) => hasUnknown(part.unknown) || !isDeepStrictEqual(part.before, part.after))
    return { edits: Object.fromEntries(edited.map(([key, part]) => [key, this.#change(part)])) }
  }

  #change(edit: Edit): Seal {
    const { before, after, unknown, hidden } = edit
    // The members of a set change places as they become known.
    const linesUp = Array.isArray(after)
      ? Array.isArray(before) && before.length === after.length && (after.length === 1 || !hasUnknown(unknown))
      : isTree(after) && isTree(before) && !Array.isArray(before)
    const edits = linesUp && unknown !== true && !hidden.includes(true) && this.edits(edit)
    return edits && JSON.stringify(edits).length <= LARGEST_EDITS ? edits : this.whole(edit)
  }

  /** Undefined for a value that can be seen whole. */
  #partial(edit: Edit, inList = false): Seal | undefined {
    const { after, unknown, hidden } = edit
    const sealing = this.#sealing
    if (unknown === true || (hidden.includes(true) && after !== undefined)) return null
    if (typeof after === 'string') {
      if (this.#varies(after)) return null
      return sealing.mask(after) === after ? undefined : { masked: maskedDigest(after, sealing) }
    }
    if (!isTree(after)) return undefined
    if (Array.isArray(after) && hasUnknown(unknown))
      return keysOf(after).map((index) => this.whole(at(edit, index), true))
    const open = keysOf(after, unknown).flatMap((key) => {
      const seal = this.#partial(at(edit, key))
      return seal === undefined ? [] : [[key, seal] as const]
    })
    if (open.length === 0) return undefined
    const rest = without(
      after,
      open.map(([key]) => key),
    )
    const settled = inList && { settled: digest(blanked(rest), sealing) }
    return { digest: digest(rest, sealing), ...settled, open: Object.fromEntries(open) }
  }
}

/**
 * Seals all of a new value. Of one that exists it seals only what is edited, so that the rest may drift: a counter, or
 * replicas that an autoscaler sets. Text that `varies` from one plan to the next is left out.
 */
export function sealOf(edit: Edit, sealing: Sealing, varies: (text: string) => boolean = () => false): Seal {
  const sealer = new Sealer(sealing, varies)
  return edit.before === undefined || edit.unknown === true ? sealer.whole(edit) : sealer.edits(edit)
}

type Path = readonly string[]

function firstMisfit(keys: readonly string[], misfitAt: (key: string) => Path | undefined): Path | undefined {
  for (const key of keys) {
    const path = misfitAt(key)
    if (path) return [key, ...path]
  }
  return undefined
}

/** Where a part that the review showed as unchanged is now edited. */
function unshown(edit: Edit, afterPhase: boolean): Path | undefined {
  const { before, after, unknown, hidden } = edit
  if (isDeepStrictEqual(before, after)) return undefined
  // What a phase has made unknown, or a provider has tidied, is no edit of the user's.
  if (afterPhase && (unknown === true || [before, after].every((each) => isBlank(each) || isDeepStrictEqual(each, {}))))
    return undefined
  if (!isTree(before) || !isTree(after) || Array.isArray(before) !== Array.isArray(after) || hidden.includes(true))
    return []
  if (Array.isArray(before) && before.length !== keysOf(after).length) return []
  return firstMisfit(keysOf(before, after), (key) => unshown(at(edit, key), afterPhase))
}

/** Members that were known keep their order, in a set too. The others take the places that are left. */
function fitsInAnyPlace(seals: readonly Seal[], edit: Edit, fitting: Fitting): boolean {
  const left = new Set(keysOf(edit.after))
  const take = (seal: Seal, from = 0): number => {
    const key = [...left].find((each) => Number(each) >= from && !misfit(seal, at(edit, each), fitting))
    return key !== undefined && left.delete(key) ? Number(key) : -1
  }
  let last = 0
  for (const seal of seals.filter((each) => typeof each === 'string')) {
    last = take(seal, last)
    if (last < 0) return false
  }
  return seals.filter(isTree).every((seal) => take(seal as Seal) >= 0)
}

/** The first place at which a change is not the one that was sealed. It never leads into a hidden value. */
export function misfit(seal: Seal, edit: Edit, fitting: Fitting): Path | undefined {
  const path = anyMisfit(seal, edit, fitting)
  return path && edit.hidden.includes(true) ? [] : path
}

function anyMisfit(seal: Seal, edit: Edit, fitting: Fitting): Path | undefined {
  const { before, after, unknown } = edit
  if (seal === null || (fitting.mayKeep && isDeepStrictEqual(before, after))) return undefined
  if (typeof seal === 'string') return seal === digest(after, fitting) ? undefined : []
  const isSettled = fitting.afterPhase || !hasUnknown(unknown)
  if (Array.isArray(seal)) {
    if (!Array.isArray(after) || after.length !== seal.length) return []
    const path = firstMisfit(keysOf(seal), (index) => misfit(seal[Number(index)] ?? null, at(edit, index), fitting))
    return path && isSettled && fitsInAnyPlace(seal, edit, fitting) ? undefined : path
  }
  if ('masked' in seal)
    return typeof after === 'string' && seal.masked === maskedDigest(after, fitting) ? undefined : []
  if (!isTree(after)) return []
  const parts = 'edits' in seal ? seal.edits : seal.open
  const ofPart = (key: string): Path | undefined =>
    Object.hasOwn(parts, key)
      ? misfit(parts[key] ?? null, at(edit, key), fitting)
      : unshown(at(edit, key), fitting.afterPhase)
  if ('edits' in seal)
    return Array.isArray(before) === Array.isArray(after) ? firstMisfit(keysOf(parts, before, after), ofPart) : []
  const rest = without(after, keysOf(parts))
  const fits = seal.digest === digest(rest, fitting) || (isSettled && seal.settled === digest(blanked(rest), fitting))
  return fits ? firstMisfit(keysOf(parts), ofPart) : []
}
