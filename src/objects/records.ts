// Helm's record of a release is no object of the release. But it lives in a namespace, and two addresses may name one.
import type { LiveObject } from '../kubernetes/objects.ts'
import type { Address } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import { textAt, type Values } from '../model/instance.ts'
import { type ObjectRef, sameKind } from '../model/object.ts'
import { isRelease } from '../model/resource-types.ts'
import { type Contents, type OwnedObject, removes, valuesBefore } from './owned.ts'

const RECORD = { group: 'helm.sh', kind: 'release' }

export const isRecord = (ref: ObjectRef): boolean => sameKind(ref, RECORD)

function recordOf(address: Address, values: Values | undefined): OwnedObject[] {
  const [name, namespace] = [textAt(values, 'name'), textAt(values, 'namespace')]
  if (!isRelease(address) || !name) return []
  return [{ address, ref: { ...RECORD, name, namespace }, writer: 'helm', kept: false, body: () => undefined }]
}

export const recordBefore = (contents: Contents, address: Address): OwnedObject[] =>
  recordOf(address, valuesBefore(contents, address))

export function recordAfter(contents: Contents, address: Address): OwnedObject[] {
  const planned = contents.planValues.planned.get(address)
  return planned ? recordOf(address, planned.after) : recordBefore(contents, address)
}

export const recordDeletedBy = (contents: Contents, change: Change): OwnedObject[] =>
  removes(contents, change) ? recordBefore(contents, change.address) : []

/** Helm marks each object with its release. */
export const recordNamedBy = ({ annotations }: LiveObject): ObjectRef => ({
  ...RECORD,
  name: annotations['meta.helm.sh/release-name'] ?? '',
  namespace: annotations['meta.helm.sh/release-namespace'],
})
