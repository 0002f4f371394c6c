import { type ApiResource, apiVersionOf, type GroupVersionKind } from '../../model/object.ts'

export type KnownKind = Pick<ApiResource, 'group' | 'kind' | 'plural'>

export interface Misspelling {
  /** The part that is wrong. An error often names the group without the version. */
  part: 'kind' | 'apiVersion' | 'API group'
  written: string
  /** What is wrong with it, to follow it in a sentence. */
  fault: string
  right: string
}

const SPACED = 'with white space in it'

const withoutSpace = (text: string): string => text.replace(/[\s\u200b]/g, '')

/** Groups and versions are DNS names, which are in lower case. */
function misspelledApi(type: GroupVersionKind): Misspelling | undefined {
  const written = apiVersionOf(type)
  const right = withoutSpace(written).toLowerCase()
  if (right === written) return undefined
  const fault = right.length < written.length ? SPACED : 'with a capital letter in it'
  return { part: type.version ? 'apiVersion' : 'API group', written, fault, right }
}

/** Mere likeness is no proof: TLSRoute and TCPRoute both exist. */
function misspelledKind({ group, kind }: GroupVersionKind, known: readonly KnownKind[]): Misspelling | undefined {
  const siblings = known.filter((other) => other.group === group && other.kind !== '')
  if (siblings.some((other) => other.kind === kind)) return undefined
  const bare = withoutSpace(kind)
  const sameLetters = siblings.find((other) => other.kind.toLowerCase() === bare.toLowerCase())
  const singular = siblings.find((other) => other.plural === bare.toLowerCase())
  const where = group || 'the core group'
  const found = (fault: string, right: string): Misspelling => ({ part: 'kind', written: kind, fault, right })
  if (bare !== kind) return found(SPACED, (sameLetters ?? singular)?.kind ?? bare)
  if (sameLetters) return found(`a kind of ${where} in the wrong letter case`, sameLetters.kind)
  return singular && found(`the plural of a kind in ${where}`, singular.kind)
}

/** Why a type can never exist beside the `known` ones, if it cannot. */
export const misspelling = (type: GroupVersionKind, known: readonly KnownKind[]): Misspelling | undefined =>
  misspelledApi(type) ?? misspelledKind(type, known)
