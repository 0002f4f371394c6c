import type { StreamObject } from '../model/chart.ts'
import { lazy } from '../model/collections.ts'
import { textAt, valueAt } from '../model/instance.ts'
import { refOfManifest } from '../model/object.ts'
import { documentsIn, newAllowance, parseAsText, parseWhole, Unreadable } from './yaml.ts'

/** The objects inside a list. A custom kind may also end in List, but it has a name, and its items have no kind. */
export function itemsOf(value: unknown): unknown[] | undefined {
  if (Array.isArray(value)) return value
  const items = valueAt(value, 'items')
  const { kind, name } = refOfManifest(value)
  if (!Array.isArray(items) || !/list$/i.test(kind)) return undefined
  return name === '' || items.some((item) => valueAt(item, 'kind')) ? items : undefined
}

/** A document's objects with all lists unwrapped. */
export function unwrap(value: unknown, found: unknown[] = []): unknown[] {
  const items = itemsOf(value)
  if (items) for (const item of items) unwrap(item, found)
  else found.push(value)
  return found
}

function objectsOf(parse: () => unknown): unknown[] {
  try {
    return unwrap(parse()).filter((value) => textAt(value, 'kind'))
  } catch (error) {
    if (error instanceof Unreadable) return []
    throw error
  }
}

function annotationsOf(value: unknown): Record<string, string> {
  const annotations = valueAt(value, 'metadata', 'annotations')
  const entries = typeof annotations === 'object' ? Object.entries(annotations ?? {}) : []
  return Object.fromEntries(entries.map(([key, text]) => [key, typeof text === 'string' ? text : '']))
}

/** The objects of a YAML or JSON stream. A document that cannot be read, or has no kind, is left out. */
export function objectsIn(stream: string): StreamObject[] {
  const allowance = newAllowance()
  return [...documentsIn(stream)].flatMap((document) => {
    const bodies = lazy(() => objectsOf(() => parseWhole(document)))
    return objectsOf(() => parseAsText(document, allowance).value).map((value, index) => ({
      ...refOfManifest(value),
      annotations: annotationsOf(value),
      text: document.text,
      body: () => bodies()[index],
    }))
  })
}
