// `split("---", ...)` also cuts inside a document. What is left may still be valid, and is then applied in silence.
import { isDeepStrictEqual } from 'node:util'
import type { Address } from '../model/address.ts'
import { groupBy } from '../model/collections.ts'
import { valueAt } from '../model/instance.ts'
import { type ObjectRef, refOfManifest } from '../model/object.ts'
import { objectsIn } from './objects.ts'
import { identityOf } from './reconcile.ts'
import { documentsIn, linesIn } from './yaml.ts'

/** A text that the configuration may split. `name` is that of its file, or of the block that holds it. */
export interface SplitText {
  name: string
  text: string
}

/** An object that is applied as a split left it. */
export interface Cut {
  address: Address
  object: ObjectRef
  source: string
  line: number
  /** The fields that are lost or cut short, as paths. */
  fields: string[]
}

type Path = (string | number)[]

/** The paths at which `piece` does not have what `whole` has. */
function lostFrom(whole: unknown, piece: unknown, path: Path = []): Path[] {
  if (typeof whole !== 'object' || whole === null || typeof piece !== 'object' || piece === null)
    return isDeepStrictEqual(whole, piece) ? [] : [path]
  return Object.entries(whole).flatMap(([key, value]) => lostFrom(value, valueAt(piece, key), [...path, key]))
}

/** A piece is often trimmed before it is used, and `yamldecode` keeps an empty value as null. */
const loosely = (value: unknown): unknown => (typeof value === 'string' ? value.trim() : (value ?? undefined))

/**
 * A manifest counts as cut only if it is like the piece, and unlike the whole document, in every field where those two
 * differ. So it does not matter whether a text really is the one that is split.
 */
export function cutsIn(
  texts: readonly SplitText[],
  separators: readonly string[],
  manifests: readonly { address: Address; body: unknown }[],
): Cut[] {
  const applying = groupBy(manifests, ({ body }) => identityOf(refOfManifest(body)))
  const cutsOf = (source: string, text: string, firstLine: number, separator: string): Cut[] => {
    const at = text.indexOf(separator)
    const [whole] = at < 0 ? [] : objectsIn(text)
    if (!whole) return []
    const pieces = text.split(separator).flatMap(objectsIn)
    const piece = pieces.find((each) => identityOf(each) === identityOf(whole))?.body()
    const lost = piece ? lostFrom(whole.body(), piece) : []
    const isLike = (body: unknown, other: unknown): boolean =>
      lost.every((path) => isDeepStrictEqual(loosely(valueAt(body, ...path)), loosely(valueAt(other, ...path))))
    const line = firstLine + linesIn(text.slice(0, at))
    return (applying.get(identityOf(whole)) ?? [])
      .filter(({ body }) => (whole.namespace ?? refOfManifest(body).namespace) === refOfManifest(body).namespace)
      .filter(({ body }) => isLike(body, piece) && !isLike(body, whole.body()))
      .map(({ address, body }) => ({
        address,
        object: refOfManifest(body),
        source,
        line,
        fields: lost.map((path) => path.join('.')),
      }))
  }
  return texts.flatMap(({ name, text }) =>
    [...documentsIn(text)].flatMap((document) =>
      separators.flatMap((separator) => cutsOf(name, document.text.replace(/^---/, ''), document.firstLine, separator)),
    ),
  )
}
