import type { Address } from '../model/address.ts'
import { groupBy } from '../model/collections.ts'
import type { ObjectRef } from '../model/object.ts'

/** A `kubectl_file_documents` or `kubectl_path_documents`. */
export interface Source {
  address: Address
  declared: ObjectRef[]
  /** Those of `declared` that the provider's own splitter does not pass on. */
  swallowed: ReadonlySet<ObjectRef>
  problem?: string
}

/** An object that a resource applies. */
export interface Applied {
  /** As its body names it, before any `override_namespace`. */
  written: ObjectRef
  /** Where it ends up. */
  namespace?: string
}

export interface Reconciled extends Source {
  leftOut: ObjectRef[]
}

type Match = (declared: ObjectRef, applied: Applied) => boolean

/** From the surest match to the loosest. A document with no namespace may be given any. */
const MATCHES: readonly Match[] = [
  ({ namespace }, { written }) => namespace === written.namespace,
  ({ namespace = 'default' }, applied) => namespace === (applied.namespace ?? 'default'),
  ({ namespace }) => namespace === undefined,
]

export const identityOf = ({ group, kind, name }: ObjectRef): string => JSON.stringify([group, kind, name])

/** Finds the declared documents that no resource applies. Each resource accounts for one document. */
export function reconcile(sources: readonly Source[], applied: readonly Applied[]): Reconciled[] {
  const unclaimed = groupBy(applied, ({ written }) => identityOf(written))
  const claim = (object: ObjectRef, matches: Match): boolean => {
    const candidates = unclaimed.get(identityOf(object)) ?? []
    const index = candidates.findIndex((candidate) => matches(object, candidate))
    return index >= 0 && candidates.splice(index, 1).length > 0
  }
  return MATCHES.reduce(
    (results, matches) =>
      results.map((each) => ({ ...each, leftOut: each.leftOut.filter((object) => !claim(object, matches)) })),
    sources.map((source) => ({ ...source, leftOut: source.declared })),
  )
}
