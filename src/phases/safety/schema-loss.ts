// The API server drops the fields that a CRD's schema no longer has, from every object that is stored.
import { isDeepStrictEqual } from 'node:util'
import { listAt, textAt, valueAt } from '../../model/instance.ts'
import type { FieldPath, KubernetesObject, ObjectChange } from '../../model/object-change.ts'
import { hasStatusSubresource, prune, type Schema, schemaBelow, schemaOf, withDefaults } from '../../objects/schema.ts'

const storageVersionOf = (crd: unknown): string | undefined =>
  textAt(
    listAt(crd, 'spec', 'versions').find((version) => valueAt(version, 'storage') === true),
    'name',
  )

/** The new schemas that will prune the objects which are read in `version` today. It is empty if none differs. */
export function prunersOf(live: unknown, planned: unknown, version: string): Schema[] {
  // With no webhook, a conversion changes `apiVersion` alone, and the next write is pruned by the new storage version.
  const converts = textAt(planned, 'spec', 'conversion', 'strategy') === 'Webhook'
  return [...new Set([version, converts ? version : storageVersionOf(planned)])]
    .map((name) => schemaOf(planned, name))
    .filter((schema): schema is Schema => schema !== undefined && !isDeepStrictEqual(schema, schemaOf(live, version)))
}

/** Objects are best read as they are stored. */
export function versionToRead(live: unknown): string | undefined {
  const served = listAt(live, 'spec', 'versions').filter((version) => valueAt(version, 'served') === true)
  return textAt(served.find((version) => valueAt(version, 'storage') === true) ?? served[0], 'name')
}

/**
 * The fields that an object sets, and would lose. A default of the old schema was set by nobody, a controller writes
 * its status anew, and the plan's own `change` of the object may give the field up.
 */
export function lostFields(
  object: KubernetesObject,
  { live, version, pruners }: { live: unknown; version: string; pruners: readonly Schema[] },
  change: ObjectChange | undefined,
): FieldPath[] {
  if (change?.action === 'delete') return []
  const isLost = (path: FieldPath): boolean => {
    const own = path.reduce(schemaBelow, schemaOf(live, version))
    const isDefault =
      own?.default !== undefined && isDeepStrictEqual(valueAt(object, ...path), withDefaults(own.default, own))
    const isGivenUp = valueAt(change?.before, ...path) !== undefined && valueAt(change?.after, ...path) === undefined
    return !isDefault && !isGivenUp && !(path[0] === 'status' && hasStatusSubresource(live, version))
  }
  return pruners.flatMap((schema) => prune(object, schema).dropped).filter(isLost)
}
