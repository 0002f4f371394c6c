// Finds the secrets among the values that the engine marks as sensitive. Providers copy such values to places that have
// no mark, and quote them in errors.

import { type Address, typeOf } from '../model/address.ts'
import { valueAt } from '../model/instance.ts'
import { hasBody, isManifest, isRelease } from '../model/resource-types.ts'
import { SHORTEST, soundsSecret } from '../model/secrets.ts'

/** Types that copy what they are given into a computed attribute. */
const hasTwin = (address: Address): boolean =>
  isManifest(address) || isRelease(address) || typeOf(address) === 'terraform_data'
/** A Secret also holds user names and the like. Masking those would blank ordinary words all over the log. */
const WORD = /^[a-z][a-z.-]{0,15}$/
/**
 * `key: value` in YAML, or `"key":"value"` in JSON. Without the lookbehind, a long line of base64 would be read again
 * from each of its letters.
 */
const MEMBER = /"?(?<![\w./-])([\w./-]+)"?:(?:[ \t]*"([^"\\\n]*(?:\\.[^"\\\n]*)*)"|[ \t]+'?(.*))/g
const DOCUMENT = /^[^\S\r\n]*(?:[{[]\s*["{]|"?[\w./-]+"?:\s[^\n]*\n)/m

export interface Leaf {
  key: string
  text: string
}

export function leavesOf(value: unknown, key = ''): Leaf[] {
  if (typeof value === 'string' || typeof value === 'number') return [{ key, text: String(value) }]
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([name, each]) => leavesOf(each, Array.isArray(value) ? key : name))
}

/** `marks` is true, in the shape of `value`, wherever that is sensitive. */
export function markedLeaves(value: unknown, marks: unknown, key = ''): Leaf[] {
  if (marks === true) return leavesOf(value, key)
  if (typeof marks !== 'object' || marks === null) return []
  return Object.entries(marks).flatMap(([name, mark]) =>
    mark ? markedLeaves(valueAt(value, name), mark, Array.isArray(marks) ? key : name) : [],
  )
}

function unescaped(text: string): string {
  try {
    return JSON.parse(`"${text}"`)
  } catch {
    return text
  }
}

export const membersOf = (document: string): Leaf[] =>
  [...document.matchAll(MEMBER)].map(([, key = '', quoted, plain = '']) => ({
    key,
    text: quoted === undefined ? plain.trimEnd().replace(/'$/, '') : unescaped(quoted),
  }))

/**
 * One secret makes a whole YAML document sensitive, and most of it is plain. Its members count if they are named like
 * secrets, or if they are old values that `current` no longer has, since a secret that is rotated has no other source.
 */
export function secretsAmong(address: Address, leaves: readonly Leaf[], current?: readonly Leaf[]): string[] {
  const kept = current?.map(({ text }) => text).join('\n')
  // The provider marks every body, whether it holds a secret or not.
  const isRotated = ({ text }: Leaf): boolean =>
    !hasBody(address) && kept !== undefined && !kept.includes(text) && !kept.includes(JSON.stringify(text))
  return leaves
    .flatMap((leaf) => {
      const isPlainWord = WORD.test(leaf.text) && !hasTwin(address)
      if (!DOCUMENT.test(leaf.text)) return soundsSecret(leaf.key) || !isPlainWord ? [leaf] : []
      return membersOf(leaf.text).filter(
        (member) => (soundsSecret(member.key) && !/^existing/i.test(member.key)) || isRotated(member),
      )
    })
    .map(({ text }) => text)
}

/** Each value of a YAML or JSON document, read by the line. */
const scalarsIn = (document: string): Leaf[] => [
  ...membersOf(document),
  ...[...document.matchAll(/(?<=[[,])"((?:[^"\\\n]|\\.)*)"(?=[,\]])/g)].map(([, text = '']) => ({
    key: '',
    text: unescaped(text),
  })),
  ...document
    .split('\n')
    .filter((line) => !/^[\s-]*(#|[{[]|["']?[\w./-]+["']?:(\s|$))/.test(line))
    .map((line) => ({ key: '', text: line.trim().replace(/^(- +)*["']?|["']?,?$/g, '') })),
]

/**
 * The engine hides a sensitive document of a release's values, and the diff of its objects must not bring that out. If
 * the document holds one of the `sources`, that is what made it sensitive. Otherwise it was marked as a whole, as a file
 * that sops has decrypted is, and any value may be the secret.
 */
export function secretsOfValues(documents: readonly Leaf[], sources: readonly Leaf[]): string[] {
  const causes = sources.filter(({ text }) => text.length >= SHORTEST && !DOCUMENT.test(text))
  const isExplained = (document: string): boolean =>
    causes.some(({ text }) => document.includes(text) || document.includes(JSON.stringify(text)))
  return documents
    .filter(({ key, text }) => key === 'values' && !isExplained(text))
    .flatMap(({ text }) => scalarsIn(text))
    .filter(({ text }) => !WORD.test(text))
    .map(({ text }) => text)
}
