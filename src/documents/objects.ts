import { valueAt } from '../model/instance.ts'
import { type ObjectRef, refOfManifest } from '../model/object.ts'
import { documentsIn, parseIdentity, parseWhole } from './yaml.ts'

export interface DeclaredObject extends ObjectRef {
  annotations: Readonly<Record<string, string>>
  /** The document's own text. An item of a list has the text of the whole list. */
  text: string
  /** The whole object with real YAML types, as Kubernetes reads them, parsed once; undefined if unreadable. */
  body(): unknown
}

/** The objects inside a list. A custom kind may also end in List, but it has a name, and its items have no kind. */
export function itemsOf(value: unknown): unknown[] | undefined {
  if (Array.isArray(value)) return value
  const items = valueAt(value, 'items')
  const { kind, name } = refOfManifest(value)
  if (!Array.isArray(items) || !/list$/i.test(kind)) return undefined
  return name === '' || items.some((item) => valueAt(item, 'kind')) ? items : undefined
}

type Path = (string | number)[]

/** A document's objects with all lists unwrapped, and where each is. */
export const unwrap = (value: unknown, path: Path = []): { value: unknown; path: Path }[] =>
  itemsOf(value)?.flatMap((item, index) =>
    unwrap(item, [...path, ...(Array.isArray(value) ? [] : ['items']), index]),
  ) ?? [{ value, path }]

function ifReadable<T>(parse: () => T): T | undefined {
  try {
    return parse()
  } catch {
    return undefined
  }
}

function annotationsOf(value: unknown): Record<string, string> {
  const annotations = valueAt(value, 'metadata', 'annotations')
  const entries = typeof annotations === 'object' ? Object.entries(annotations ?? {}) : []
  return Object.fromEntries(entries.map(([key, text]) => [key, typeof text === 'string' ? text : '']))
}

/** The objects of a YAML or JSON stream. A document that cannot be read, or has no kind, is left out. */
export function objectsIn(stream: string): DeclaredObject[] {
  return [...documentsIn(stream)].flatMap((document) => {
    let whole: { value: unknown } | undefined
    const bodyAt = (path: Path): unknown => {
      whole ??= { value: ifReadable(() => parseWhole(document)) }
      return valueAt(whole.value, ...path)
    }
    return (ifReadable(() => unwrap(parseIdentity(document).value)) ?? [])
      .map(({ value, path }) => ({
        ...refOfManifest(value),
        annotations: annotationsOf(value),
        text: document.text,
        body: () => bodyAt(path),
      }))
      .filter(({ kind }) => kind !== '')
  })
}
