import { type Address, addressesOf, quoteHcl, typeOf } from '../../model/address.ts'
import { unique } from '../../model/collections.ts'
import type { Values } from '../../model/instance.ts'
import { isManifest } from '../../model/resource-types.ts'
import { indented, inline, shellWord } from '../../model/text.ts'
import type { ErrorContext } from '../context.ts'

/** One resource's failure, which advice is about. */
export interface Subject extends Partial<ErrorContext> {
  /** Empty when the engine names none. */
  address: Address
  /** All its errors, with their values. It is never printed. */
  text: string
}

/** Lines of advice. None means that the engine's words stand alone. */
export type Cure = (subject: Subject) => string[]

/** Its attributes as they were to become or, for what goes away, as they were. */
export function attributesOf({ address, values }: Pick<Subject, 'address' | 'values'>): Values | undefined {
  const planned = values?.planned.get(address)
  return planned?.after ?? planned?.before ?? values?.stored.get(address)?.values
}

/** A line for the user's shell. */
export const command = (...words: string[]): string => `  ${words.map(shellWord).join(' ')}`

export const importBlock = (address: Address, id: string): string =>
  indented([`import {\n  to = ${address}\n  id = ${quoteHcl(id)}\n}`])

/** The engine applies resources side by side, so one may fail on what another was about to install. */
export function orderAfterInstalls({ address, applied = [] }: Subject): string[] {
  const installs = applied.filter(
    (change) =>
      ['create', 'update', 'replace'].includes(change.action) &&
      change.address !== address &&
      (isManifest(change.address) || /^(helm_release|kustomization_resource)$/.test(typeOf(change.address))),
  )
  if (installs.length === 0) return []
  return [
    `This run also applied ${inline(unique(addressesOf(installs)))}. If ${address || 'the resource'} needs something from there first, add that to its depends_on.`,
  ]
}
