import { type Address, typeOf } from '../../model/address.ts'
import { textAt, type Values } from '../../model/instance.ts'
import { clusterObject, isBuiltIn, isManifest } from '../../model/object.ts'

/** The attributes by which resources outside the cluster most often claim a name. */
const NAMING = ['name', 'bucket', 'filename', 'identifier', 'function_name', 'account_id', 'secret_id', 'path']

/**
 * The name that an instance holds in the world. Two addresses with the same key manage the same thing, even through
 * different resource types. Undefined when it has no name, or none that is known yet.
 */
export function claimedName(address: Address, values: Values | undefined): string | undefined {
  const object = clusterObject(address, values)
  if (object)
    return [
      isBuiltIn(object) ? '' : object.group,
      object.kind.toLowerCase(),
      object.namespace ?? 'default',
      object.name,
    ].join(' ')
  const type = typeOf(address)
  const name = isManifest(address) ? undefined : NAMING.map((attribute) => textAt(values, attribute)).find(Boolean)
  // A place that is unknown at plan could be any, so only a release's, which is always known, tells two apart.
  return name && [type, name, type === 'helm_release' ? textAt(values, 'namespace') : ''].join(' ')
}
