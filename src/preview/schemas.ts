// Chooses the schema that each kind is previewed with.
import type { Address } from '../model/address.ts'
import { groupBy } from '../model/collections.ts'
import { type ApiResource, type GroupVersionKind, isBuiltIn, sameKind, serves } from '../model/object.ts'
import { misspelling } from '../phases/blockers/spelling.ts'
import type { ComingCrd } from './coming-crds.ts'
import { type Crd, resourcesOf } from './crd.ts'
import { standIn, type Usage } from './stand-ins.ts'

/** A larger CRD is parsed only once a manifest is known to use it. */
const SMALL = 100_000

export interface Schema extends GroupVersionKind {
  crd: Crd
  /** What brings it. Absent for a stand-in. */
  from?: Address
  /** It is the very schema that the cluster will have. */
  exact: boolean
}

/** What is known of one cluster. */
export interface KnownKinds {
  /** Of the groups that are used or still to come. Undefined when the cluster does not exist yet. */
  served: readonly ApiResource[] | undefined
  comingCrds: readonly ComingCrd[]
  usages: readonly Usage[]
  /** Whether a controller might yet change the CRD that a manifest does not fit. */
  mayChange: (usage: Usage) => boolean
}

function schemaFor(type: GroupVersionKind, usages: readonly Usage[], known: KnownKinds): Schema | undefined {
  const { group, kind } = type
  const { served = [], mayChange } = known
  const live = served.find((each) => sameKind(each, type))
  const offered = known.comingCrds.filter((each) => sameKind(each, type) && !(each.ifMissing && live))
  const [coming] = offered
  const crd = coming && (usages.length > 0 || coming.size < SMALL) ? coming.crd() : undefined
  const misfits = usages.filter(({ misfit }) => misfit)
  const lacksVersion = (among: readonly ApiResource[]): boolean => usages.some((usage) => !serves(among, usage.type))
  if (crd && coming) {
    const exact = coming.exact && offered.length === 1
    if (exact || (misfits.length === 0 && !lacksVersion(resourcesOf(crd))))
      return { group, kind, crd, from: coming.address, exact }
  } else if (usages.length === 0 || (live && !lacksVersion(served) && !misfits.some(mayChange))) return undefined
  // These never come, and the plan is to say so.
  if (misspelling(type, [...served, ...known.comingCrds]) || (known.served && isBuiltIn(type))) return undefined
  // Only the versions that are in question lose their schema.
  const open = live && !coming && misfits.length === 0 ? usages.filter((usage) => !serves(served, usage.type)) : usages
  return { group, kind, crd: standIn(type, open, live ?? (coming && { plural: coming.plural })), exact: false }
}

/** The CRDs to lay over a cluster. */
export function schemasOf(known: KnownKinds): Schema[] {
  const keyOf = ({ group, kind }: GroupVersionKind): string => `${group}/${kind}`
  const used = groupBy(known.usages, ({ type }) => keyOf(type))
  const types = new Map(
    [...known.comingCrds, ...known.usages.map(({ type }) => type)].map((type) => [keyOf(type), type]),
  )
  return [...types].flatMap(([key, type]) => schemaFor(type, used.get(key) ?? [], known) ?? [])
}
