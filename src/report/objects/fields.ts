// The fields in which two versions of an object differ, each under its whole path.
import { isDeepStrictEqual } from 'node:util'
import { textAt } from '../../model/instance.ts'
import { align } from './align.ts'
import { block, flow, isMap, isText, Remark, WIDEST } from './values.ts'

/** A field that is added has no `before`, and one that is removed no `after`. */
export interface FieldChange {
  path: string
  before?: unknown
  after?: unknown
}

const CONTEXT = 2
const MOST_LINES_WHOLE = 5

const member = (path: string, key: string): string =>
  /^[\w-]+$/.test(key) ? `${path}${path && '.'}${key}` : `${path}[${JSON.stringify(key)}]`

/** Containers, variables, ports and the like are told apart by their names. */
function namesOf(items: readonly unknown[]): string[] | undefined {
  const names = items.flatMap((item) => textAt(item, 'name') ?? [])
  return new Set(names).size === items.length ? names : undefined
}

const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, each) => (isMap(each) ? Object.fromEntries(Object.entries(each).sort(byKey)) : each))

const byKey = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1)

/** A short item, such as a rule of a role, is clearer whole than by the one field that changed. */
const isClearerWhole = (item: unknown): boolean =>
  isMap(item) && flow(item).length <= 2 * WIDEST && block('-', item).length <= MOST_LINES_WHOLE

function listChanges(path: string, before: readonly unknown[], after: readonly unknown[]): FieldChange[] {
  const [oldNames, newNames] = [namesOf(before), namesOf(after)]
  const named = oldNames && newNames
  const pairs = named ? align(oldNames, newNames) : align(before.map(canonical), after.map(canonical))
  const changes: FieldChange[][] = []
  let gone: number[] = []
  const at = (index: number, names: readonly string[] | undefined): string =>
    `${path}[${named ? names?.[index] : index}]`
  const flush = (): void => {
    for (const index of gone) changes.push([{ path: at(index, oldNames), before: before[index] }])
    gone = []
  }
  for (const { from, to } of pairs) {
    if (to === undefined) {
      gone.push(from ?? 0)
      continue
    }
    const isEdit = from === undefined && !named && !isClearerWhole(after[to])
    const source = isEdit ? gone.shift() : from
    if (!isEdit) flush()
    changes.push(fieldChanges(source === undefined ? undefined : before[source], after[to], at(to, newNames)))
  }
  flush()
  return changes.flat()
}

export function fieldChanges(old: unknown, fresh: unknown, path = ''): FieldChange[] {
  const [before, after] = [old ?? undefined, fresh ?? undefined]
  if (isDeepStrictEqual(before, after)) return []
  if (Array.isArray(before) && Array.isArray(after)) return listChanges(path, before, after)
  if (!isMap(before) || !isMap(after)) return [{ path, before, after }]
  return [...new Set([...Object.keys(before), ...Object.keys(after)])]
    .sort()
    .flatMap((key) => fieldChanges(before[key], after[key], member(path, key)))
}

function jsonIn(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*[{[]/.test(value) || value.length <= WIDEST || isText(value)) return undefined
  try {
    return JSON.parse(value)
  } catch {
    return undefined
  }
}

/** A long line of JSON, such as a dashboard, is compared by its own fields. */
export function insideJson(change: FieldChange): FieldChange[] {
  const [before, after] = [jsonIn(change.before), jsonIn(change.after)]
  const inside = before && after ? fieldChanges(before, after, change.path) : []
  return inside.length > 0 ? inside : [change]
}

/** The lines that change in a file, with a few around them. */
function textChange(before: string, after: string): string[] {
  const [old, fresh] = [before, after].map((text) => text.replace(/\n$/, '').split('\n')) as [string[], string[]]
  const lines = align(old, fresh).map(({ from, to }) =>
    to === undefined ? `- ${old[from ?? 0]}` : `${from === undefined ? '+' : ' '} ${fresh[to]}`,
  )
  const isNear = (index: number): boolean =>
    lines.slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1).some((line) => !line.startsWith(' '))
  return lines.flatMap((line, index) => (isNear(index) ? [line] : index === 0 || isNear(index - 1) ? ['  ...'] : []))
}

const marked = (mark: string, lines: readonly string[]): string[] => lines.map((line) => `${mark} ${line}`)

/** Each line starts with its marker, or with a space. */
export function linesOfChange({ path, before, after }: FieldChange): string[] {
  const label = `${path}:`
  if (before === undefined) return marked('+', block(label, after))
  if (after === undefined) return marked('-', block(label, before))
  if (after instanceof Remark) return [`~ ${label} ${flow(after)}`]
  if (typeof before === 'string' && typeof after === 'string' && (isText(before) || isText(after)))
    return [`~ ${label} |`, ...textChange(before, after).map((line) => `${line[0]}   ${line.slice(2)}`)]
  const both = `${flow(before)} -> ${flow(after)}`
  if (both.length <= WIDEST) return [`~ ${label} ${both}`]
  return [...marked('-', block(label, before)), ...marked('+', block(label, after))]
}
