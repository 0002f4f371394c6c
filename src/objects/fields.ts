// Compares the fields of objects as the API server understands them.
import { isDeepStrictEqual } from 'node:util'
import { unique } from '../model/collections.ts'
import { isMap, type Values } from '../model/instance.ts'
import type { FieldPath } from '../model/object-change.ts'

/** Of a Secret, or a patch for one. The server moves `stringData` into `data`, and a null there removes nothing. */
export function withDataOnly(secret: unknown): Values {
  const { stringData, ...rest } = isMap(secret) ? secret : ({} as Values)
  const entries = Object.entries(stringData ?? {})
    .filter(([, text]) => text !== null)
    .map(([key, text]) => [key, Buffer.from(String(text)).toString('base64')])
  return entries.length > 0 ? { ...rest, data: { ...(rest.data as Values), ...Object.fromEntries(entries) } } : rest
}

/** Where two values differ. */
export function differences(a: unknown, b: unknown, path: FieldPath = []): FieldPath[] {
  if (isDeepStrictEqual(a, b)) return []
  if (Array.isArray(a) && Array.isArray(b) && a.length === b.length)
    return a.flatMap((item, index) => differences(item, b[index], [...path, index]))
  if (!isMap(a) || !isMap(b)) return [path]
  return unique([...Object.keys(a), ...Object.keys(b)]).flatMap((key) => differences(a[key], b[key], [...path, key]))
}

const QUANTITY = /^([+-]?[\d.]+(?:e[+-]?\d+)?)(?:([KMGTPE])i|([numkMGTPE]))?$/

export function quantityOf(value: unknown): number {
  const [, digits, binary, decimal] = QUANTITY.exec(String(value)) ?? []
  const factor = binary ? 1024 ** ' KMGTPE'.indexOf(binary) : 1000 ** ('num kMGTPE'.indexOf(decimal ?? ' ') - 3)
  return Number((Number(digits) * factor).toPrecision(12))
}
