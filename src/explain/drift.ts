import type { Address } from '../model/address.ts'
import { describeObject, type ObjectRef } from '../model/object.ts'
import type { FieldPath } from '../model/object-change.ts'
import { indented, inline } from '../model/text.ts'
import { fieldName } from '../objects/schema.ts'

export interface ObjectDrift {
  address: Address
  ref: ObjectRef
  /** Absent for an object that is missing. */
  fields?: FieldPath[]
}

/** Names objects and fields, and no value. */
export function explainDrift(address: Address, drift: readonly ObjectDrift[], isChanging: boolean): string {
  const lines = drift.map(({ ref, fields }) =>
    fields
      ? `${describeObject(ref)} was edited: ${inline(fields.map(fieldName))}`
      : `${describeObject(ref)} is missing`,
  )
  return [
    `${address} declares objects that were changed by hand:`,
    indented(lines.sort(), 20),
    ...(isChanging
      ? []
      : [
          'The provider plans no change for this. The next upgrade creates what is missing, and reverts the edits of built-in kinds.',
        ]),
  ].join('\n')
}

export const explainEditedChart = (address: Address, files: readonly string[]): string =>
  `The local chart of ${address} differs from the installed one, under the same version: ${inline(files)}. The provider plans no change for that. Raise the version in Chart.yaml to deliver the edit.`
