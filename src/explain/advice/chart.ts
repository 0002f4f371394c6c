// A release whose chart or values Helm cannot read. The errors leave values out, so the plan's own are looked at.
import { listAt, textAt } from '../../model/instance.ts'
import { inline } from '../../model/text.ts'
import { attributesOf, type Cure } from './subject.ts'

export const unreadableValues: Cure = (subject) => {
  const index = listAt(attributesOf(subject), 'values').findIndex((text) =>
    /^\S+\.(ya?ml|json|tf?tpl|tpl)$/.test(String(text)),
  )
  return index < 0
    ? ['Each entry of values must be a YAML map. yamlencode() always makes one that Helm can read.']
    : [`values[${index}] is the name of a file, and values takes YAML text. Put the name in file().`]
}

/** Helm words this in one of two ways, by its version. */
export const TEXT_FOR_NUMBER = /got string, want [\w ,]*number|Expected: \S*number\S*, given: string/

/** A plan shows no values of a data source that failed, so its `set` cannot be looked at. */
export const decimalInSet: Cure = (subject) => {
  const attributes = attributesOf(subject)
  const isDecimal = (entry: unknown): boolean => /^-?\d*\.\d+$/.test(textAt(entry, 'value') ?? '')
  return !attributes || listAt(attributes, 'set').some(isDecimal)
    ? ['In set, Helm takes a number with a decimal point for text. Give such a number in values, with yamlencode().']
    : []
}

export const unreadableSet: Cure = (subject) => {
  const names = ['set', 'set_sensitive']
    .flatMap((name) => listAt(attributesOf(subject), name))
    .filter((entry) => /^[^{].*(?<!\\),/s.test(textAt(entry, 'value') ?? ''))
    .map((entry) => textAt(entry, 'name') ?? '')
  return names.length > 0
    ? [
        `Helm ends a set value at a comma, and that of ${inline(names)} has one. Put the value in replace(VALUE, ",", "\\\\,"), or move it to values.`,
      ]
    : []
}
