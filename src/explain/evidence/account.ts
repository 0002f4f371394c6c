// What became of a change that failed, whatever its error was.
import { describeChange } from '../../model/change.ts'
import { unique } from '../../model/collections.ts'
import { valueAt } from '../../model/instance.ts'
import { describeObject, isBuiltIn } from '../../model/object.ts'
import { capped, indented, inline, plural } from '../../model/text.ts'
import type { Evidence, ObjectEvidence } from './evidence.ts'
import { describeHealth, describeRemoved } from './health.ts'
import { isNewlyTainted, wasWritten } from './written.ts'

const MOST_NAMED = 12
const MOST_TROUBLED = 8

const LABELS = [
  ['Deleted', true, true],
  ['Written', false, true],
  ['Not deleted', true, false],
  ['Not written', false, false],
] as const

const withFate = (evidence: Evidence, deletes: boolean, done: boolean): ObjectEvidence[] =>
  evidence.objects.filter(
    (object) => (object.change?.action === 'delete') === deletes && wasWritten(object, evidence) === done,
  )

function describeFates(evidence: Evidence): string[] {
  const unasked = evidence.objects.filter(({ change, live }) => change && live === undefined)
  const names = (objects: readonly ObjectEvidence[]): string =>
    inline(
      objects.map(({ ref }) => describeObject(ref)),
      MOST_NAMED,
    )
  return [
    ...LABELS.map(([label, deletes, done]) => [label, withFate(evidence, deletes, done)] as const),
    ['The cluster could not be asked for', unasked] as const,
  ].flatMap(([label, objects]) => (objects.length > 0 ? [`${label}: ${names(objects)}`] : []))
}

function describeRecord({ revision, objects }: Evidence): string[] {
  if (revision === undefined) return []
  if (revision === null) return ['Helm has no record of the release.']
  const hooks = objects.filter(({ hook }) => hook)
  return [
    `Helm's record: revision ${revision.number} is ${revision.status}${revision.isNew ? '' : ', from before this run'}.`,
    ...hooks.map(({ ref, hook }) => `Its ${hook} hook, ${describeObject(ref)}, did not succeed.`),
  ]
}

/** What the cluster says against each object. A hook that failed comes first. */
export function troublesOf(evidence: Evidence): string[] {
  const { objects, surroundings, since } = evidence
  const ordered = [...objects.filter(({ hook }) => hook), ...objects.filter(({ hook }) => !hook)]
  return unique(
    ordered.flatMap((object) => {
      const { ref, live, change } = object
      if (live === undefined || (live === null && change?.action === 'delete')) return []
      if (live === null)
        return (
          describeRemoved(ref, surroundings, since) ??
          (wasWritten(object, evidence) ? `${describeObject(ref)}: it is gone by now` : [])
        )
      const isIdle =
        !isBuiltIn(ref) && objects.length === 1 && wasWritten(object, evidence) && !valueAt(live.body, 'status')
      return describeHealth(live, surroundings) ?? (isIdle ? `${describeObject(ref)} has no status.` : [])
    }),
  )
}

const describeMissing = ({ objects }: Evidence): string[] =>
  objects.flatMap(({ ref, missing = [] }) =>
    missing.map((each) => `${describeObject(ref)} needs ${describeObject(each)}, which is not in the cluster.`),
  )

/** Undefined for a resource that has nothing in a cluster. */
export function describeEvidence(evidence: Evidence): string | undefined {
  const lines = [
    ...describeRecord(evidence),
    ...describeFates(evidence),
    ...capped(troublesOf(evidence), MOST_TROUBLED),
    ...capped(describeMissing(evidence), MOST_TROUBLED),
  ]
  return lines.length > 0 ? `What the cluster shows of ${evidence.change.address}:\n${indented(lines)}` : undefined
}

/** What a change that failed has changed all the same, if anything. */
export function describePartial(evidence: Evidence): string | undefined {
  const { change, revision, half } = evidence
  const count = (deletes: boolean, verb: string): string | false => {
    const { length } = withFate(evidence, deletes, true)
    return length > 0 && `${plural(length, 'object')} ${length === 1 ? 'was' : 'were'} ${verb}`
  }
  const effects = [
    half === 'delete' ? 'the old one was deleted' : count(true, 'deleted'),
    half === 'create' ? 'the new one was created' : count(false, 'written'),
    revision?.isNew && `Helm stored revision ${revision.number}`,
    isNewlyTainted(evidence) && 'state holds it as tainted',
  ].filter(Boolean)
  return effects.length > 0 ? `${describeChange(change)}: ${effects.join(', ')}` : undefined
}
