// Whether the cluster has a CRD as it is declared.
import { isDeepStrictEqual } from 'node:util'
import { isMap, listAt, valueAt } from '../model/instance.ts'

/** The keywords that the server keeps. It drops any other, so they would differ for ever. */
const KEYWORD =
  /^(type|format|title|description|default|example|enum|pattern|required|nullable|uniqueItems|multipleOf|externalDocs|(exclusiveM|m)(in|ax)imum|(min|max)(Length|Items|Properties)|properties|additionalProperties|items|(all|any|one)Of|not|x-kubernetes-(preserve-unknown-fields|embedded-resource|int-or-string|list-map-keys|list-type|map-type|validations))$/
/** Here `false` and the empty text are values. */
const LITERAL = /^(default|example|enum)$/

const isLeftOut = (key: string, value: unknown): boolean =>
  value === null ||
  (!LITERAL.test(key) && key !== 'additionalProperties' && [false, ''].includes(value as string)) ||
  (key === 'priority' && value === 0) ||
  (Array.isArray(value) && value.length === 0 && key !== 'default')

/** Without the fields that the server leaves out. `level` tells the keywords of a schema from the names of its properties. */
function kept(value: unknown, level?: 'keywords' | 'names'): unknown {
  if (Array.isArray(value)) return value.map((item) => kept(item, level))
  if (!isMap(value)) return value
  const entries = Object.entries(value).flatMap(([key, each]): [string, unknown][] => {
    if (level === 'names') return [[key, kept(each ?? {}, 'keywords')]]
    if (isLeftOut(key, each) || (level === 'keywords' && !KEYWORD.test(key))) return []
    if (level && key === 'properties') return Object.keys(each ?? {}).length > 0 ? [[key, kept(each, 'names')]] : []
    if (level && LITERAL.test(key)) return [[key, each]]
    const isSchema = /^(openAPIV3Schema|additionalProperties|items|(all|any|one)Of|not)$/.test(key)
    return [[key, kept(each, isSchema ? 'keywords' : undefined)]]
  })
  return Object.fromEntries(entries)
}

/** What a CRD makes the server serve. Its metadata, and the CA that an operator writes into it, do not count. */
const essenceOf = (crd: unknown): unknown =>
  kept([
    valueAt(crd, 'spec', 'versions'),
    ...['shortNames', 'categories'].map((name) => listAt(crd, 'spec', 'names', name)),
  ])

export const isUpToDate = (live: unknown, declared: unknown): boolean =>
  live !== undefined && isDeepStrictEqual(essenceOf(live), essenceOf(declared))
