import { type ObjectRef, refOfManifest } from '../model/object.ts'
import { itemsOf, unwrap } from './objects.ts'
import { documentsIn, LIMITS, type Parsed, parseIdentity, Unreadable } from './yaml.ts'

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

function readContents(body: string): Contents {
  const contents: Contents = { objects: [], lists: [], glued: false, unsplittable: /^%(YAML|TAG)\s/m.test(body) }
  try {
    if (body.length > LIMITS.megabytes * 1e6) throw new Unreadable(`it is larger than ${LIMITS.megabytes} MB`)
    for (const source of documentsIn(body)) {
      const document = parseIdentity(source)
      if (isEmpty(document.value)) continue
      if (typeof document.value !== 'object') throw new Unreadable('one of its documents is plain text, not an object')
      const isList = itemsOf(document.value) !== undefined
      const objects = (isList ? unwrap(document.value).map(({ value }) => value) : unglue(document)).map(refOfManifest)
      // Of glued objects, the keys of the last win.
      if (contents.objects.length + contents.lists.length === 0 && !isList) contents.applied = objects.at(-1)
      if (isList) contents.lists.push(refOfManifest(document.value).kind || 'list')
      else contents.glued ||= objects.length > 1
      contents.unsplittable ||= contents.glued || (contents.objects.length > 0 && !source.afterPlainMarker)
      for (const object of objects) contents.objects.push(object)
    }
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error
    contents.problem = error.message
  }
  return contents
}

// A run meets the same body in every plan and in state.
const counted = new Map<string, Contents>()

export function countBody(body: string): Contents {
  const contents = counted.get(body) ?? readContents(body)
  counted.set(body, contents)
  // Callers tell objects apart by identity, also those of equal bodies.
  return structuredClone(contents)
}

export const lostObjects = ({ objects, applied }: Contents): ObjectRef[] =>
  objects.filter((object) => object !== applied)

export const isLossy = (contents: Contents): boolean =>
  contents.problem !== undefined || lostObjects(contents).length > 0
