// What to try next when Helm fails in a rehearsal.
import type { Refusal } from '../../model/chart.ts'
import { groupBy } from '../../model/collections.ts'
import { describeType, type GroupVersionKind, isBuiltIn, parseGvk } from '../../model/object.ts'
import { inline } from '../../model/text.ts'
import { type Crd, resourcesOf } from '../crd.ts'
import { standIn } from '../stand-ins.ts'
import { hasStandIns, type Release, UNKNOWN } from './release.ts'

/** One way to rehearse a release. */
export interface Attempt<R extends Release = Release> {
  release: R
  /** What takes the place of each unknown value. */
  standIn: string
  /** It sees all that the plan brings, and not only what it depends on. */
  seesAll?: boolean
  /** For kinds that nothing in the plan declares, and that an operator may bring. */
  standInCrds?: readonly Crd[]
  /** Helm has refused it, and is now shown a cluster in which it would not. */
  refusal?: Omit<Refusal, 'objects'>
  /** It is shown a cluster that has nothing yet. */
  alone?: boolean
}

const REFUSALS: readonly [Refusal['cause'], RegExp][] = [
  ['name', /cannot re-?use a name that is still in use/],
  ['owner', /exists and cannot be imported into the current release/],
  ['history', /another operation \(.*\) is in progress|has no deployed releases/],
]
const MISSING_KIND = /(?:namespace: "([^"]*)" from "[^"]*": )?no matches for kind "(\w+)" in version "([^"]+)"/g
/** A chart's schema may want a number. */
const NUMBER = '1'

export const firstAttempt = <R extends Release>(release: R): Attempt<R> => ({ release, standIn: UNKNOWN })

/** The same with other stand-ins, which shows the fields that they reach. */
export const repeated = <A extends Attempt>(attempt: A): A => ({
  ...attempt,
  standIn: attempt.standIn === NUMBER ? '2' : `${UNKNOWN}-2`,
})

export function refusalIn(message: string): Attempt['refusal'] {
  const cause = REFUSALS.find(([, pattern]) => pattern.test(message))?.[0]
  return cause && { cause, message }
}

/** A stand-in for each custom kind that Helm missed, and that nothing `brings`. */
function standInsFor({ address }: Release, message: string, brings: (type: GroupVersionKind) => boolean): Crd[] {
  const usages = [...message.matchAll(MISSING_KIND)]
    .map(([, namespace, kind = '', apiVersion = '']) => ({
      address,
      type: parseGvk(apiVersion, kind),
      keys: [],
      namespaced: namespace ? true : undefined,
    }))
    .filter(({ type }) => !isBuiltIn(type) && !brings(type))
  return [...groupBy(usages, ({ type }) => `${type.group}/${type.kind}`).values()].flatMap((own) =>
    own[0] ? [standIn(own[0].type, own, undefined)] : [],
  )
}

/** Undefined if every kind was there. */
export function describeStandIns({ release, standInCrds }: Attempt): string | undefined {
  const kinds = standInCrds?.flatMap(resourcesOf).map(describeType)
  return (
    kinds &&
    `${release.address} needs ${inline(kinds)}, which the cluster does not serve and nothing in this plan declares. Unless an operator brings that, the apply fails after wait-timeout.`
  )
}

export interface Setting {
  /** The kinds of the CRDs that the plan brings beside the release, with no order between them. */
  unordered: readonly GroupVersionKind[]
  /** The plan changes what the release's provider is configured with, so the cluster may be another one. */
  providerChanges: boolean
}

/** Undefined when nothing is left to try. */
export function nextAttempt<A extends Attempt>(attempt: A, message: string, setting: Setting): A | undefined {
  const { release } = attempt
  const refusal = refusalIn(message)
  if (refusal) {
    if (setting.providerChanges && !release.stored) return attempt.alone ? undefined : { ...attempt, alone: true }
    return attempt.refusal || refusal.cause === 'history' ? undefined : { ...attempt, refusal }
  }
  const brings = ({ group, kind }: GroupVersionKind): boolean =>
    !attempt.seesAll && setting.unordered.some((each) => each.group === group && each.kind === kind)
  const standInCrds = attempt.standInCrds ? [] : standInsFor(release, message, brings)
  if (standInCrds.length > 0) return { ...attempt, seesAll: true, standInCrds }
  if (!attempt.seesAll && setting.unordered.length > 0) return { ...attempt, seesAll: true }
  return hasStandIns(release.body) && attempt.standIn !== NUMBER ? { ...attempt, standIn: NUMBER } : undefined
}
