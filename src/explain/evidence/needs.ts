// The objects that another cannot do without, where no controller says that they are missing.
import { textAt } from '../../model/instance.ts'
import type { ObjectRef } from '../../model/object.ts'

/** A claim whose volume is missing stays pending with no event. A token whose account is missing is deleted. */
export function neededBy({ group, kind, namespace }: ObjectRef, body: unknown): ObjectRef[] {
  if (group !== '') return []
  const core = { group, version: 'v1' }
  const isUnbound = kind === 'PersistentVolumeClaim' && textAt(body, 'status', 'phase') !== 'Bound'
  const volume = isUnbound && textAt(body, 'spec', 'volumeName')
  if (volume) return [{ ...core, kind: 'PersistentVolume', name: volume }]
  const account = kind === 'Secret' && textAt(body, 'metadata', 'annotations', 'kubernetes.io/service-account.name')
  return account ? [{ ...core, kind: 'ServiceAccount', namespace, name: account }] : []
}
