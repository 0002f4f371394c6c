import { memoize } from '../model/collections.ts'
import { type ObjectRef, refOfManifest } from '../model/object.ts'
import { itemsOf, unwrap } from './objects.ts'
import {
  type Allowance,
  documentsIn,
  InvalidYaml,
  LIMITS,
  newAllowance,
  type Parsed,
  parseAsText,
  Unreadable,
  type YamlDocument,
} from './yaml.ts'

/** What a YAML body declares, and what `kubectl_manifest` makes of it. */
export interface Contents {
  objects: ObjectRef[]
  /** The one of `objects` that the provider applies; none when the body starts with a list. */
  applied?: ObjectRef
  /** The kinds of the lists whose items are among `objects`. */
  lists: string[]
  /** Some objects follow each other with no `---`. */
  glued: boolean
  /** `kubectl_file_documents` would not find every object either. */
  unsplittable: boolean
  /** Why the body, or its rest, could not be counted. */
  problem?: string
}

const IDENTITY = ['apiVersion', 'kind', 'metadata']

/** Objects with no `---` between them parse as one whose identifying keys repeat. */
function unglue({ value, entries }: Parsed): unknown[] {
  const parts: Record<string, unknown>[] = []
  for (const [key, item] of entries.filter(([name]) => IDENTITY.includes(name))) {
    const last = parts.at(-1)
    if (last && !(key in last)) last[key] = item
    else parts.push({ [key]: item })
  }
  const whole = parts.filter((part) => 'kind' in part && 'metadata' in part)
  return whole.length > 1 ? whole : [value]
}

const isEmpty = (value: unknown): boolean =>
  value === undefined || value === null || (typeof value === 'object' && Object.keys(value).length === 0)

/**
 * The provider's parser reads a mapping in the first column to the end of its document, or fails. So if that has one
 * `kind`, and the provider reads it, it is one object whatever else is in it.
 */
const isOneMapping = ({ text }: YamlDocument): boolean =>
  /^["']?\w/.test(/^(?!(?:---)?[ \t]*(?:#|$)).*/m.exec(text)?.[0] ?? '') &&
  !/^%/m.test(text) &&
  text.match(/^["']?kind\b/gm)?.length === 1

function add(contents: Contents, source: YamlDocument, allowance: Allowance): void {
  const document = parseAsText(source, allowance)
  if (isEmpty(document.value)) return
  if (typeof document.value !== 'object') throw new Unreadable('one of its documents is plain text, not an object')
  const isList = itemsOf(document.value) !== undefined
  const values = isList ? unwrap(document.value) : unglue(document)
  if (contents.objects.length + values.length > LIMITS.objects)
    throw new Unreadable(`it declares more than ${LIMITS.objects} objects`)
  const objects = values.map(refOfManifest)
  // Of glued objects, the keys of the last win.
  if (isBlank(contents) && !isList) contents.applied = objects.at(-1)
  if (isList) contents.lists.push(refOfManifest(document.value).kind || 'list')
  else contents.glued ||= objects.length > 1
  contents.unsplittable ||= contents.glued || (contents.objects.length > 0 && !source.afterPlainMarker)
  for (const object of objects) contents.objects.push(object)
}

const isBlank = ({ objects, lists }: Contents): boolean => objects.length + lists.length === 0

function readContents(body: string, read?: ObjectRef): Contents {
  const contents: Contents = { objects: [], lists: [], glued: false, unsplittable: /^%(YAML|TAG)\s/m.test(body) }
  if (body.length > LIMITS.megabytes * 1e6) return { ...contents, problem: `it is larger than ${LIMITS.megabytes} MB` }
  const allowance = newAllowance()
  for (const source of documentsIn(body))
    try {
      add(contents, source, allowance)
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error
      if (!(error instanceof InvalidYaml && read?.name && isBlank(contents) && isOneMapping(source)))
        return { ...contents, problem: error.message }
      contents.objects.push(read)
      contents.applied = read
    }
  return contents
}

// A run meets the same body in every plan and in state.
const counted = memoize((body: string) => readContents(body))

/** `read` is the object that the provider found in the body. Its parser is more lenient than any other. */
export function countBody(body: string, read?: ObjectRef): Contents {
  const contents = counted(body)
  // Callers tell objects apart by identity, also those of equal bodies.
  return structuredClone(read && contents.problem && isBlank(contents) ? readContents(body, read) : contents)
}

export const lostObjects = ({ objects, applied }: Contents): ObjectRef[] =>
  objects.filter((object) => object !== applied)

export const isLossy = (contents: Contents): boolean =>
  contents.problem !== undefined || lostObjects(contents).length > 0
