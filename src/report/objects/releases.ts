// What each release does to the cluster, object by object.
import type { Address } from '../../model/address.ts'
import { groupBy } from '../../model/collections.ts'
import { valueAt } from '../../model/instance.ts'
import { describeObject, isCrd, type ObjectRef } from '../../model/object.ts'
import type { FieldPath, ObjectChange } from '../../model/object-change.ts'
import type { ObjectDiff, ReleaseDiff } from '../../model/report.ts'
import { isRelease } from '../../model/resource-types.ts'
import type { DiffMode } from '../../model/settings.ts'
import { inline, plural } from '../../model/text.ts'
import { entriesOf, isSecret } from '../../objects/secrets.ts'
import { listed } from '../objects.ts'
import { describeChanges } from '../wording.ts'
import { type FieldChange, fieldChanges, insideJson, linesOfChange } from './fields.ts'
import { bodyOf, isMap, isText, Remark } from './values.ts'

export interface Hook {
  ref: ObjectRef
  /** Such as `pre-upgrade`. */
  events: readonly string[]
}

/** What some changes do in the cluster. */
export interface Contents {
  objects: readonly ObjectChange[]
  hooks: ReadonlyMap<Address, readonly Hook[]>
}

interface Style {
  compact: boolean
  mask: (text: string) => string
}

const UNSTABLE = new Remark('differs each time the chart is rendered')
const UNKNOWN = new Remark('known after apply')
const SENSITIVE = new Remark('sensitive value')
const LONGEST_NEW_TEXT = 200
const LONGEST_NEW_LINE = 2000
const MOST_JSON_FIELDS = 5

/** What the title says, and what the API server and Helm keep for themselves. */
const UNSHOWN: readonly FieldPath[] = [
  ['kind'],
  ['status'],
  ...['name', 'namespace', 'uid', 'resourceVersion', 'generation', 'creationTimestamp', 'managedFields'].map((name) => [
    'metadata',
    name,
  ]),
  ...[
    'kubectl.kubernetes.io/last-applied-configuration',
    'meta.helm.sh/release-name',
    'meta.helm.sh/release-namespace',
  ].map((name) => ['metadata', 'annotations', name]),
]
const LABEL = /^metadata\.labels\b/
const VERSION_LABEL = /\bmetadata\.labels(\.chart|\.version|\["(helm\.sh\/chart|app\.kubernetes\.io\/version)"\])$/
const SCHEMA = /^.*?\bopenAPIV3Schema\b/
const GUARDS_ACCESS = /^(rbac\.authorization|admissionregistration)\.k8s\.io$/

/** A copy with `fresh` at `path`, if there is a value there. A map that this leaves empty goes too. */
function replaced(value: unknown, [step, ...rest]: FieldPath, fresh: unknown): unknown {
  if (step === undefined) return fresh
  const old = valueAt(value, step)
  if (old === undefined) return value
  if (Array.isArray(value)) return value.with(Number(step), replaced(old, rest, fresh))
  const copy = { ...(value as object), [step]: replaced(old, rest, fresh) }
  return Object.values(copy).some((member) => member !== undefined) ? copy : undefined
}

/** In an object that is not exact, such a field may as well hold the stand-in for an unknown value. */
const unstableIn = ({ exact }: ObjectChange): Remark => (exact ? UNSTABLE : UNKNOWN)

function shownOf(change: ObjectChange, side: 'before' | 'after'): Record<string, unknown> {
  const [object, unstable = []] = [change[side], side === 'after' ? change.unstable : []]
  const hidden = isSecret(object) ? [...UNSHOWN, ['data'], ['stringData']] : UNSHOWN
  const marked = unstable.reduce<unknown>((value, path) => replaced(value, path, unstableIn(change)), object)
  const shown = hidden.reduce((value, path) => replaced(value, path, undefined), marked)
  return isMap(shown) ? shown : {}
}

/** Of a Secret's data, only which keys come, go and change. */
function keyChanges(object: ObjectChange): FieldChange[] {
  const { ref, before, after, unstable = [] } = object
  if (!isSecret(ref)) return []
  const [old, fresh] = [before, after].map((secret) =>
    Object.fromEntries(entriesOf(secret).map(({ key, encoded }) => [key, encoded])),
  )
  const random = unstable.flatMap(([field, key]) => (field === 'data' || field === 'stringData' ? [key] : []))
  const isRandom = (path: string): boolean => random.some((key) => [`data.${key}`, `data["${key}"]`].includes(path))
  return fieldChanges(old, fresh, 'data').map((change) => ({
    path: change.path,
    before: change.before === undefined ? undefined : SENSITIVE,
    after: change.after === undefined ? undefined : isRandom(change.path) ? unstableIn(object) : SENSITIVE,
  }))
}

/** Schemas and, in a new object, files such as dashboards: each runs to thousands of lines. */
function withoutBulk(value: unknown, key = ''): unknown {
  if (key === 'openAPIV3Schema' && isMap(value)) return new Remark('schema folded')
  if (isText(value)) {
    const { length } = value.split('\n')
    return length > LONGEST_NEW_TEXT ? new Remark(`${length} lines folded`) : value
  }
  if (typeof value === 'string' && value.length > LONGEST_NEW_LINE)
    return new Remark(`${value.length} characters folded`)
  if (Array.isArray(value)) return value.map((item) => withoutBulk(item))
  if (!isMap(value)) return value
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, withoutBulk(member, name)]))
}

function counted(path: string, fields: readonly FieldChange[], what: string): FieldChange {
  const added = fields.filter(({ before }) => before === undefined).length
  const removed = fields.filter(({ after }) => after === undefined).length
  const counts = Object.entries({ added, changed: fields.length - added - removed, removed })
  const words = counts.flatMap(([verb, count]) => (count > 0 ? [`${count} ${verb}`] : []))
  return { path, before: {}, after: new Remark(`${what} folded: ${words.join(', ')}`) }
}

const foldSchemas = (changes: readonly FieldChange[]): FieldChange[] =>
  [...groupBy(changes, ({ path }) => SCHEMA.exec(path)?.[0])].flatMap(([path, fields]) =>
    path === undefined
      ? fields.map(({ path, before, after }) => ({ path, before: withoutBulk(before), after: withoutBulk(after) }))
      : counted(path, fields, 'schema'),
  )

/** Text that holds a secret stays whole, as that is how the secret is known. */
function opened(change: FieldChange, { compact, mask }: Style): FieldChange[] {
  const fields = insideJson(change)
  if (fields[0] === change || [change.before, change.after].some((text) => mask(String(text)) !== text)) return [change]
  const isBulk = fields.length > MOST_JSON_FIELDS && String(change.after).length > LONGEST_NEW_LINE
  return compact && isBulk ? [counted(change.path, fields, 'JSON')] : fields
}

/** A new version label of a pod restarts it, which is news unless the object changes anyway. */
function withoutVersions(fields: readonly FieldChange[]): FieldChange[] {
  const others = fields.filter(({ path }) => !VERSION_LABEL.test(path))
  return others.some(({ path }) => !LABEL.test(path))
    ? others
    : fields.filter(({ path }) => !VERSION_LABEL.test(path) || !LABEL.test(path))
}

const titleOf = ({ ref, verdict }: ObjectChange): string =>
  describeObject(ref) + (verdict === 'rejected' ? ' (rejected by the API server)' : '')

function created(change: ObjectChange, compact: boolean): ObjectDiff {
  const { apiVersion: _, ...shown } = shownOf(change, 'after')
  const body = (compact ? withoutBulk(shown) : shown) as Record<string, unknown>
  return {
    action: 'create',
    title: titleOf(change),
    lines: [...bodyOf(body).map((line) => `+ ${line}`), ...keyChanges(change).flatMap(linesOfChange)],
    open: GUARDS_ACCESS.test(change.ref.group),
  }
}

/** Objects whose labels alone change share a line with all that change alike. */
function updated(changes: readonly ObjectChange[], style: Style): ObjectDiff[] {
  const { compact } = style
  const all = changes.map((change) => {
    const fields = [...fieldChanges(shownOf(change, 'before'), shownOf(change, 'after')), ...keyChanges(change)]
    const notable = (compact ? withoutVersions(fields) : fields).flatMap((field) => opened(field, style))
    const lines = (compact && isCrd(change.ref) ? foldSchemas(notable) : notable).flatMap(linesOfChange)
    const onlyLabels = compact && fields.length > 0 && fields.every(({ path }) => LABEL.test(path))
    return { change, lines, onlyLabels }
  })
  const whole = all.filter(({ onlyLabels }) => !onlyLabels)
  const relabelled = groupBy(
    all.filter(({ onlyLabels }) => onlyLabels),
    ({ lines }) => lines.join(', ').replaceAll('metadata.labels', 'labels'),
  )
  const lineOf = ([labels, alike]: [string, typeof all]): ObjectDiff => {
    const [names, verb] = [
      alike.map(({ change }) => describeObject(change.ref)),
      alike.length === 1 ? 'changes' : 'change',
    ]
    if (labels) return { action: 'update', title: `${inline(names, 5)}: ${labels}`, lines: [] }
    const subject = plural(alike.length, alike.length < all.length ? 'more object' : 'object')
    return { action: 'note', title: `${subject} ${verb} only in chart and version labels`, lines: [] }
  }
  return [
    ...whole.map(({ change, lines }): ObjectDiff => ({ action: 'update', title: titleOf(change), lines })),
    ...[...relabelled].map(lineOf),
  ]
}

const ORDER = ['delete', 'update', 'create', 'note']

function objectDiffs(changes: readonly ObjectChange[], hooks: readonly Hook[], style: Style): ObjectDiff[] {
  const those = (wanted: string): ObjectChange[] => changes.filter(({ action }) => action === wanted)
  const diffs: ObjectDiff[] = [
    ...those('delete').map(({ ref }): ObjectDiff => ({ action: 'delete', title: describeObject(ref), lines: [] })),
    ...updated(those('update'), style),
    ...those('create').map((change) => created(change, style.compact)),
    ...[...groupBy(hooks, ({ events }) => events.join(', '))].map(
      ([events, own]): ObjectDiff => ({
        action: 'note',
        title: `Hooks (${events}): ${own.map(({ ref }) => describeObject(ref)).join(', ')}`,
        lines: [],
      }),
    ),
  ]
  return diffs.sort((a, b) => ORDER.indexOf(a.action) - ORDER.indexOf(b.action))
}

function countOf(changes: readonly ObjectChange[]): string {
  if (changes.length === 0) return 'no changes'
  return describeChanges(changes) + (changes.every(({ exact }) => exact) ? '' : ', as far as its values are known')
}

/** A release may run hooks and change no object. */
export function releaseDiffs(
  { objects, hooks }: Contents,
  mode: DiffMode,
  mask: (text: string) => string,
): ReleaseDiff[] {
  if (mode === 'none') return []
  const releases = groupBy(listed(objects.filter(({ address }) => isRelease(address))), ({ address }) => address)
  for (const [address, { length }] of hooks) if (length > 0 && !releases.has(address)) releases.set(address, [])
  return [...releases].map(([address, changes]) => ({
    address,
    count: countOf(changes),
    objects: objectDiffs(changes, hooks.get(address) ?? [], { compact: mode === 'compact', mask }).map((diff) => ({
      ...diff,
      title: mask(diff.title).replaceAll('\n', ' '),
      lines: diff.lines.map(mask),
    })),
  }))
}
