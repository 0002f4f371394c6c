import type { ObjectType, ServedKind } from '../model/object.ts'

export type KnownKind = Pick<ServedKind, 'group' | 'kind' | 'plural'>

export interface Misspelling {
  /** What is wrong with the kind, to follow it in a sentence. */
  fault: string
  right: string
}

/** A kind that can never exist beside the `known` ones. Mere likeness is no proof: TLSRoute and TCPRoute both exist. */
export function misspelling({ group, kind }: ObjectType, known: readonly KnownKind[]): Misspelling | undefined {
  const siblings = known.filter((other) => other.group === group && other.kind !== '')
  if (siblings.some((other) => other.kind === kind)) return undefined
  const bare = kind.replace(/[\s\u200b]/g, '')
  const sameLetters = siblings.find((other) => other.kind.toLowerCase() === bare.toLowerCase())
  const singular = siblings.find((other) => other.plural === bare.toLowerCase())
  const where = group || 'the core group'
  if (bare !== kind) return { fault: 'with white space in it', right: (sameLetters ?? singular)?.kind ?? bare }
  if (sameLetters) return { fault: `a kind of ${where} in the wrong letter case`, right: sameLetters.kind }
  return singular && { fault: `the plural of a kind in ${where}`, right: singular.kind }
}
