// Reads what a release would do from the recording of its rehearsal.
import { objectsIn } from '../../documents/objects.ts'
import { hasSubcharts, type ReleaseRecord } from '../../kubernetes/releases.ts'
import type { Chart, ChartChange, Hook, StreamObject } from '../../model/chart.ts'
import { groupBy, lazy } from '../../model/collections.ts'
import { type Values, valueAt } from '../../model/instance.ts'
import type { ObjectRef } from '../../model/object.ts'
import type { FieldPath } from '../../model/object-change.ts'
import { differences } from '../../objects/fields.ts'
import { type Exchange, kindKey, type Recording } from './memory-cluster.ts'
import { asStored, beforeUpdate, merged, ownedBy } from './objects.ts'
import { hasStandIns, type Release } from './release.ts'

export const keyOf = (ref: ObjectRef): string => `${kindKey(ref)}/${ref.namespace ?? ''}/${ref.name}`

const refOf = ({ group, version, kind, namespace, name }: ObjectRef): ObjectRef => ({
  group,
  version,
  kind,
  ...(namespace ? { namespace } : {}),
  name,
})

/** Helm's paths begin with the name of the chart. */
const inChart = (path: string | undefined): string | undefined => path?.replace(/^[^/]+\//, '')

export const manifestObjects = ({ manifest }: ReleaseRecord): StreamObject[] =>
  objectsIn(manifest).map((object) => ({ ...object, source: inChart(/^# Source: (.+)/m.exec(object.text)?.[1]) }))

/** Gives an object the namespace that Helm sends it to. A hook may be of a kind that is not served yet. */
function placed<T extends StreamObject>(object: T, { served }: Recording, release: Release): T {
  const namespaced = served.get(kindKey(object))?.namespaced ?? true
  return { ...object, namespace: namespaced ? (object.namespace ?? release.namespace) : undefined }
}

/** What Helm sent from the crds/ folders, whether or not the cluster has it already. */
export const sentCrds = ({ exchanges }: Recording): StreamObject[] =>
  exchanges
    .filter(({ method, early, ref }) => method === 'POST' && early && kindKey(ref) !== '/Namespace')
    .map(({ ref, sent: text = '' }) => {
      const body = lazy((): unknown => JSON.parse(text))
      const annotations = (valueAt(body(), 'metadata', 'annotations') ?? {}) as Record<string, string>
      return { ...refOf(ref), annotations, text, source: 'crds/', body }
    })

function declaredAt(ref: ObjectRef, object: StreamObject): Values {
  const body = asStored(object.body())
  return { ...body, metadata: merged(body.metadata, { namespace: ref.namespace ?? null }) }
}

type Written = Pick<ChartChange, 'action' | 'before' | 'after' | 'patch'>

function writtenBy(
  { method, ref, sent = '', contentType = '', live }: Exchange,
  release: Release,
  [old, next]: (StreamObject | undefined)[],
): Written | undefined {
  if (method === 'POST') return live ? undefined : { action: 'create', after: JSON.parse(sent) }
  if (method === 'DELETE') return live && { action: 'delete', before: old ? declaredAt(ref, old) : live }
  if (!next) return undefined
  const after = ownedBy(declaredAt(ref, next), release)
  const patch = method === 'PATCH' ? JSON.parse(sent) : undefined
  const before = beforeUpdate(live, old && declaredAt(ref, old), after, patch)
  if (differences(before, after).length === 0) return undefined
  return { action: 'update', before, after, ...(patch ? { patch: { contentType, body: sent } } : {}) }
}

/** `held` are the objects of the revision that an upgrade starts from. */
export function chartOf(
  release: Release,
  recording: Recording,
  record: ReleaseRecord,
  held: readonly StreamObject[],
): Chart {
  const place = <T extends StreamObject>(object: T): T => placed(object, recording, release)
  const objects = manifestObjects(record).map(place)
  const operation = recording.upgrades ? 'upgrade' : 'install'
  const hooks = record.hooks.flatMap(({ manifest, path, events }) =>
    objectsIn(manifest).map((object): Hook => {
      const runs = release.runsHooks && events.some((event) => event.endsWith(`-${operation}`))
      return place({ ...object, source: inChart(path), events, runs })
    }),
  )
  const crds = sentCrds(recording)
  const byKey = (list: readonly StreamObject[]): Map<string, StreamObject> =>
    new Map(list.map((object) => [keyOf(object), object]))
  const [before, after] = [byKey(held.map(place)), byKey([...crds, ...objects])]
  const exact = release.exact && !recording.blind
  const changes = recording.exchanges
    .filter(({ method }) => method !== 'GET')
    .flatMap((exchange): ChartChange[] => {
      const [old, next] = [before, after].map((each) => each.get(keyOf(exchange.ref)))
      const written = writtenBy(exchange, release, [old, next])
      return written
        ? [{ ...written, ref: refOf(exchange.ref), writer: 'helm', exact, source: (next ?? old)?.source }]
        : []
    })
  const { lacksValues } = release
  return {
    objects: [...objects, ...hooks.filter(({ runs }) => runs)],
    crds,
    hooks,
    changes,
    staleCrds: [],
    exact,
    lacksValues,
  }
}

/** Whether a template looked up anything but the release's own objects. */
export function looksUp({ exchanges }: Recording, { objects, crds }: Chart): boolean {
  const own = new Set([...objects, ...crds].map(keyOf))
  return exchanges.some(({ method, early, ref }) => method === 'GET' && early && !own.has(keyOf(ref)))
}

/** Whether a template action matches. Files and values count too, as `tpl` renders them. A subchart may hold anything. */
export function mayUse(record: ReleaseRecord, pattern: RegExp): boolean {
  const { templates, files, values } = record.chart
  const texts = [...templates, ...files.filter(({ name }) => !name.startsWith('crds/'))].map(({ data }) =>
    Buffer.from(data, 'base64').toString(),
  )
  return (
    hasSubcharts(record) ||
    [...texts, JSON.stringify([values, record.config])].some((text) =>
      text.split('{{').some((action, index) => index > 0 && pattern.test(action.split('}}', 1).join())),
    )
  )
}

/** The functions that give something else each time. `keys` and `values` have no fixed order. */
const VARYING =
  /(?<![\w.$"-])(rand[A-Z]\w*|gen[A-Z]\w*|uuidv4|now|ago|shuffle|htpasswd|bcrypt|encryptAES|getHostByName|keys|values)\b/

export const mayVary = ({ body }: Release, record: ReleaseRecord): boolean =>
  Boolean(body.postrender) || hasStandIns(body) || mayUse(record, VARYING)

/** Pairs by name or, as a name may be random too, by the place in a template. */
function markedAmong<T extends StreamObject>(objects: readonly T[], others: readonly StreamObject[]): T[] {
  const placeOf = (object: StreamObject): string => `${object.source} ${kindKey(object)}`
  const byName = new Map(others.map((other) => [keyOf(other), other]))
  const [own, byPlace] = [groupBy(objects, placeOf), groupBy(others, placeOf)]
  return objects.map((object) => {
    const place = placeOf(object)
    const other = byName.get(keyOf(object)) ?? byPlace.get(place)?.[own.get(place)?.indexOf(object) ?? 0]
    const unstable = other?.text === object.text ? [] : differences(object.body(), other?.body())
    return unstable.length > 0 ? { ...object, unstable } : object
  })
}

/** Marks the fields in which a second rehearsal differs. */
export function withUnstable(chart: Chart, second: Chart): Chart {
  const objects = markedAmong(chart.objects, second.objects)
  const byKey = new Map(objects.map((object) => [keyOf(object), object.unstable]))
  const changes = chart.changes.map((change) => {
    const inData = ([field = '', ...rest]: FieldPath): FieldPath =>
      field === 'stringData' && !change.after?.stringData ? ['data', ...rest] : [field, ...rest]
    const unstable = byKey.get(keyOf(change.ref))?.map((path) => (path.length > 0 ? inData(path) : path))
    return unstable && change.after ? { ...change, unstable } : change
  })
  return { ...chart, objects, changes, hooks: markedAmong(chart.hooks, second.hooks) }
}
