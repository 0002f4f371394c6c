import type { Address } from '../../model/address.ts'
import { groupBy } from '../../model/collections.ts'
import type { Diagnostic } from '../../model/diagnostic.ts'
import { type GroupVersionKind, gvkKey, type ObjectRef } from '../../model/object.ts'

/** What is missing. A `type` is absent where the error names none, and none could be worked out. */
export type Need =
  | { cause: 'kind'; type?: GroupVersionKind }
  /** State holds `object`, and its kind or version is not served. */
  | { cause: 'stale'; type?: GroupVersionKind; object?: ObjectRef }
  | { cause: 'field'; type?: GroupVersionKind; fields: string[] }
  | { cause: 'namespace'; namespace: string }
  | { cause: 'webhook'; webhook: string }
  | { cause: 'conversion'; kind: string }
  | { cause: 'provider' }
  | { cause: 'keys' }
  | { cause: 'token' }

export type Cause = Need['cause']

/** An error that a phase or a wait can cure. */
export type Blocker = Need & {
  /** Instances or whole blocks. Empty when the engine names none and none could be worked out. */
  addresses: Address[]
  /** The error that showed it. */
  diagnostic: Diagnostic
}

export type BlockerOf<C extends Cause> = Extract<Blocker, { cause: C }>

export type KindBlocker = BlockerOf<'kind' | 'stale'> & { type: GroupVersionKind }

export type Stage = 'plan' | 'apply'

export const hasCause =
  <C extends Cause>(...causes: C[]) =>
  (blocker: Blocker): blocker is BlockerOf<C> =>
    causes.some((cause) => cause === blocker.cause)

/** The kind that a blocker is about, where that is known. */
export const gvkOf = (need: Need): GroupVersionKind | undefined => ('type' in need ? need.type : undefined)

/** Whether discovery can tell when the blocker is cured. */
export const awaitsKind = (blocker: Blocker): blocker is KindBlocker =>
  (blocker.cause === 'kind' || blocker.cause === 'stale') && blocker.type !== undefined

/** Equal for blockers that need the same thing. */
export function needKey(need: Need): string {
  const type = gvkOf(need)
  const { fields, namespace, webhook, kind }: Partial<Record<string, unknown>> = need
  return JSON.stringify([need.cause, type && gvkKey(type), fields, namespace, webhook, kind])
}

/** Joins the blockers that need the same thing. */
export const merged = <B extends Blocker>(blockers: readonly B[]): B[] =>
  [...groupBy(blockers, needKey).values()].flatMap((group) =>
    group.slice(0, 1).map((first) => ({ ...first, addresses: group.flatMap(({ addresses }) => addresses) })),
  )
