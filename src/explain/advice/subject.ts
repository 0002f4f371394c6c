import { type Address, quoteHcl } from '../../model/address.ts'
import type { Values } from '../../model/instance.ts'
import { indented, shellWord } from '../../model/text.ts'
import type { ErrorContext } from '../context.ts'
import type { Evidence } from '../evidence/evidence.ts'

/** One resource's failure, which advice is about. */
export interface Subject extends Partial<ErrorContext> {
  /** Empty when the engine names none. */
  address: Address
  /** All its errors, with their values. It is never printed. */
  text: string
}

/** Lines of advice. None means that the engine's words stand alone. */
export type Cure = (subject: Subject) => string[]

/** What an apply left of it. Undefined if it failed in a plan or a dry run. */
export const evidenceOf = ({ address, evidence }: Subject): Evidence | undefined => evidence?.get(address)

/** Its attributes as they were to become or, for what goes away, as they were. */
export function attributesOf({ address, values }: Pick<Subject, 'address' | 'values'>): Values | undefined {
  const planned = values?.planned.get(address)
  return planned?.after ?? planned?.before ?? values?.stored.get(address)?.values
}

/** A line for the user's shell. */
export const command = (...words: string[]): string => `  ${words.map(shellWord).join(' ')}`

export const importBlock = (address: Address, id: string): string =>
  indented([`import {\n  to = ${address}\n  id = ${quoteHcl(id)}\n}`])
