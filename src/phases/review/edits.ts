// What a reviewer is shown of a resource, and of the objects of a release.
import { isDeepStrictEqual } from 'node:util'
import type { Hook } from '../../model/chart.ts'
import { hasUnknown, isTree, type Values, valueAt } from '../../model/instance.ts'
import { describeObject } from '../../model/object.ts'
import type { FieldPath, ObjectChange } from '../../model/object-change.ts'
import { writerOf } from '../../model/resource-types.ts'
import { isSecret } from '../../objects/secrets.ts'
import type { PlannedInstance } from '../../terraform/plan-json.ts'
import type { Edit } from './seal.ts'

/** What a provider works out from the rest. A preview may not know it exactly, and a release's objects say it better. */
const DERIVED: Readonly<Record<string, readonly string[]>> = {
  'server-side': ['object'],
  helm: ['metadata', 'manifest', 'resources'],
}

const HAND_EDIT = 'a field that was edited by hand'

const mapMembers = (value: object, map: (member: unknown, key: string) => unknown): object =>
  Array.isArray(value)
    ? value.map((item, index) => map(item, String(index)))
    : Object.fromEntries(Object.entries(value).map(([key, member]) => [key, map(member, key)]))

/** The keys of a Secret are shown, and its data is not. */
function secretMarks(object: unknown): unknown {
  if (!isSecret(object)) return undefined
  const marksOf = (field: string): object => mapMembers(valueAt(object, field) ?? {}, () => true)
  return { data: marksOf('data'), stringData: marksOf('stringData') }
}

/** The last manifest, but with the cluster's value wherever the apply would put a declared field back. */
function withHandEdits(declared: unknown, live: unknown, planned: unknown, unknown: unknown): unknown {
  if (unknown === true || isDeepStrictEqual(live, planned)) return declared
  const linesUp = !Array.isArray(live) || live.length === valueAt(planned, 'length')
  if (!isTree(declared) || !isTree(live) || !linesUp) return hasUnknown(unknown) ? declared : (live ?? null)
  return mapMembers(declared, (member, key) =>
    withHandEdits(member, valueAt(live, key), valueAt(planned, key), valueAt(unknown, key)),
  )
}

/** Which object is imported is bound, though the import leaves its id as it is. */
export const asImported = (instance: PlannedInstance): PlannedInstance => ({
  ...instance,
  before: instance.before && { ...instance.before, id: null },
})

/** With `secrets`, nothing is hidden. An attribute that is null is not shown, and a new provider may add one. */
export function editOfInstance(instance: PlannedInstance, secrets: boolean): Edit {
  const { address, before, after, unknown, sensitive, createsFirst } = instance
  const writer = writerOf(address)
  const derived = DERIVED[writer ?? ''] ?? []
  const shown = (values: unknown): Values =>
    Object.fromEntries(
      Object.entries(values ?? {}).filter(([name, value]) => value !== null && !derived.includes(name)),
    )
  const reverted = writer === 'server-side' &&
    before && { manifest: withHandEdits(before.manifest, before.object, after?.object, valueAt(unknown, 'object')) }
  // These are in no attribute. Of a hand edit, the kubectl provider keeps only a fingerprint.
  const undoes = writer === 'kubectl' && before && before.yaml_incluster !== before.live_manifest_incluster
  const facts = { ...(undoes && { [HAND_EDIT]: true }), ...(createsFirst && { create_before_destroy: true }) }
  return {
    before: before && shown({ ...before, ...reverted }),
    after: shown({ ...after, ...facts }),
    unknown: shown(unknown),
    hidden: [{ [HAND_EDIT]: true }, ...(secrets ? [] : [sensitive, { manifest: secretMarks(after?.manifest) }])],
  }
}

export interface ObjectEdit {
  /** `update Deployment default/web`. */
  label: string
  /** What tells it from the release's other objects where its name is not the same twice. */
  origin: string
  isNamed: boolean
  edit: Edit
}

function marksAt(paths: readonly FieldPath[]): unknown {
  if (paths.some(({ length }) => length === 0)) return true
  const below = (step: unknown): FieldPath[] => paths.filter(([first]) => first === step).map((path) => path.slice(1))
  return Object.fromEntries([...new Set(paths.map(([first]) => first))].map((step) => [step, marksAt(below(step))]))
}

type Written = Pick<ObjectChange, 'ref' | 'source' | 'unstable'> & { action: string; before?: unknown; after?: unknown }

function editOfObject(written: Written, secrets: boolean): ObjectEdit {
  const { action, ref, source, after, unstable = [] } = written
  const unknown = marksAt(unstable)
  return {
    label: `${action} ${describeObject(ref)}`,
    origin: `${action} ${ref.kind} of ${source}`,
    isNamed: !unstable.some(([field, name = 'name']) => !field || (field === 'metadata' && /^name/.test(String(name)))),
    edit: {
      before: action === 'update' ? written.before : undefined,
      after: after ?? null,
      unknown,
      hidden: secrets ? [] : [secretMarks(after)],
    },
  }
}

export interface ReleaseContents {
  changes: readonly ObjectChange[]
  hooks: readonly Hook[]
  lacksValues?: boolean
}

/** Each object that a release writes or deletes, and each hook that it runs. */
export const editsOfRelease = ({ changes, hooks }: ReleaseContents, secrets: boolean): ObjectEdit[] => [
  ...changes.map((change) => editOfObject(change, secrets)),
  ...hooks
    .filter(({ runs }) => runs)
    .map((hook) =>
      editOfObject(
        { action: 'run', ref: hook, source: hook.source, unstable: hook.unstable, after: hook.body() },
        secrets,
      ),
    ),
]
