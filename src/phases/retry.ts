import type { Address } from '../model/address.ts'
import { describeChange } from '../model/change.ts'
import type { Diagnostic } from '../model/diagnostic.ts'
import type { Values } from '../model/instance.ts'
import { type GroupVersionKind, gvkKey, type ObjectRef, sameKind } from '../model/object.ts'
import type { Phase } from '../model/report.ts'
import { editedObject, MENTIONS } from '../model/resource-types.ts'
import { diagnosticText } from '../terraform/errors.ts'
import type { PlanValues } from '../terraform/plan-json.ts'
import { type Blocker, gvkOf } from './blockers/blocker.ts'
import type { KnownKind } from './blockers/spelling.ts'
import { type RunOutcome, type RunState, waitedMs } from './state.ts'
import { patienceMs, type Time } from './unblock.ts'

/** kubectl_manifest reports bad credentials as a missing kind, so a kind that discovery lists is not tried for ever. */
const MOST_RETRIES_WHEN_SERVED = 4

export type Retry = Extract<RunOutcome, { type: 'retry' }>

/**
 * Whether to go on after an apply failed on curable errors, and what is then still to be cured. A namespace that the
 * same apply created, and an expired token, need only a fresh plan.
 */
export function decideRetry(
  blockers: readonly Blocker[],
  progressed: boolean,
  state: RunState,
  { now, timeoutMs }: Time,
): Retry | undefined {
  const renewsToken = blockers.some(({ cause }) => cause === 'token')
  if (renewsToken && state.stall.tokenRenewed) return undefined
  if (state.stall.retries > 0 && waitedMs(state, now) >= timeoutMs) return undefined
  const rest = blockers.filter(({ cause }) => cause !== 'token' && !(cause === 'namespace' && progressed))
  return { type: 'retry', blockers: rest, renewsToken, unexplained: false }
}

/** After a whole plan failed to apply, only time can help. This is until when, or undefined if it has had its chance. */
export function retryDeadlineMs(state: RunState, { now, timeoutMs }: Time): number | undefined {
  const { applyBlockers, applied, served, stall } = state
  const isServed = (type: GroupVersionKind | undefined): boolean => type !== undefined && served.has(gvkKey(type))
  if (stall.retries > MOST_RETRIES_WHEN_SERVED && applyBlockers.map(gvkOf).every(isServed)) return undefined
  const untilMs = patienceMs(applyBlockers, applied.size > 0, timeoutMs)
  return waitedMs(state, now) < untilMs ? untilMs : undefined
}

/** A script has run, or a provider has crashed: neither is done a second time. */
export const mayBeRepeated = (error: Diagnostic): boolean =>
  error.address !== undefined && !/provisioner error|^Plugin did not respond|inconsistent result/.test(error.summary)

/** Whether an error is about one of these kinds, in any wording: by its text, or by the `object` that it is of. */
export function concerns(error: Diagnostic, object: ObjectRef | undefined, kinds: readonly KnownKind[]): boolean {
  const words = new Set(
    diagnosticText(error)
      .toLowerCase()
      .split(/[^\w.-]+|\.(?!\w)/),
  )
  return kinds.some(
    ({ group, kind, plural }) =>
      (object && sameKind(object, { group, kind })) ||
      [group, kind.toLowerCase(), plural, `${plural}.${group}`].some((name) => name !== '' && words.has(name)),
  )
}

/** Helm holds the name of a first install that failed, and state does not, so that a second try could only fail on the name. */
export const strandsRelease = (
  { address, summary }: Diagnostic,
  stored: ReadonlyMap<Address, unknown> | undefined,
  { planned }: PlanValues,
): boolean =>
  address !== undefined &&
  summary === 'Helm release error' &&
  stored?.has(address) === false &&
  planned.get(address)?.after?.upgrade_install !== true

/** The provider planned an unknown value wrongly, and sent nothing. The value is known by now. */
export const misplanned = ({ address, summary, detail }: Diagnostic): boolean =>
  summary === 'Provider produced inconsistent final plan' && MENTIONS.needsSchema.test(address ?? detail)

/** Whether a phase is just what the `last` one left undone. */
export function isRetry(last: Phase | undefined, { changes }: Phase): boolean {
  const unfinished = new Set(last?.unfinished)
  const left = new Set(last?.changes.filter(({ address }) => unfinished.has(address)).map(describeChange))
  return left.size > 0 && left.size === changes.length && changes.every((change) => left.has(describeChange(change)))
}

export const ABSENT_OBJECT =
  /The (?:resource|ConfigMap|Secret) "[^"]+" does not exist|serviceaccount "[^"]+" not found/i

/** The object that a resource failed for want of: one that it only edits, or the service account of its pod. */
export function awaitedObject(address: Address, text: string, values: Values | undefined): ObjectRef | undefined {
  if (!ABSENT_OBJECT.test(text)) return undefined
  const [, namespace, name] = /error looking up service account ([\w.-]+)\/([\w.-]+):/.exec(text) ?? []
  return name ? { group: '', version: 'v1', kind: 'ServiceAccount', namespace, name } : editedObject(address, values)
}
