import { valueAt } from '../model/instance.ts'
import { type ObjectRef, refOfManifest } from '../model/object.ts'
import { documentsIn, Unreadable, type YamlDocument } from './yaml.ts'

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
function unglue({ value, entries }: YamlDocument): unknown[] {
  const parts: Record<string, unknown>[] = []
  for (const [key, item] of entries.filter(([name]) => IDENTITY.includes(name))) {
    const last = parts.at(-1)
    if (last && !(key in last)) last[key] = item
    else parts.push({ [key]: item })
  }
  const whole = parts.filter((part) => 'kind' in part && 'metadata' in part)
  return whole.length > 1 ? whole : [value]
}

/** The objects inside a list. A custom kind may also end in List, but it has a name, and its items have no kind. */
function itemsOf(value: unknown): unknown[] | undefined {
  if (Array.isArray(value)) return value
  const items = valueAt(value, 'items')
  const { kind, name } = refOfManifest(value)
  if (!Array.isArray(items) || !/list$/i.test(kind)) return undefined
  return name === '' || items.some((item) => valueAt(item, 'kind')) ? items : undefined
}

const flattened = (value: unknown): unknown[] => itemsOf(value)?.flatMap(flattened) ?? [value]

const isEmpty = (value: unknown): boolean =>
  value === undefined || value === null || (typeof value === 'object' && Object.keys(value).length === 0)

export function countBody(body: string): Contents {
  const contents: Contents = { objects: [], lists: [], glued: false, unsplittable: /^%(YAML|TAG)\s/m.test(body) }
  try {
    for (const document of documentsIn(body)) {
      if (isEmpty(document.value)) continue
      if (typeof document.value !== 'object') throw new Unreadable('one of its documents is plain text, not an object')
      const isList = itemsOf(document.value) !== undefined
      const objects = (isList ? flattened(document.value) : unglue(document)).map(refOfManifest)
      // Of glued objects, the keys of the last win.
      if (contents.objects.length + contents.lists.length === 0 && !isList) contents.applied = objects.at(-1)
      if (isList) contents.lists.push(refOfManifest(document.value).kind || 'list')
      else contents.glued ||= objects.length > 1
      contents.unsplittable ||= contents.glued || (contents.objects.length > 0 && !document.afterPlainMarker)
      for (const object of objects) contents.objects.push(object)
    }
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error
    contents.problem = error.message
  }
  return contents
}

export const lostObjects = ({ objects, applied }: Contents): ObjectRef[] =>
  objects.filter((object) => object !== applied)

export const isLossy = (contents: Contents): boolean =>
  contents.problem !== undefined || lostObjects(contents).length > 0
