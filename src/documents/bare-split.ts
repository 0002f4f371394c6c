import type { Module } from '../configuration/configuration.ts'
import type { ModuleSource } from '../configuration/sources.ts'
import { expressionsIn } from '../configuration/syntax.ts'
import { uniqueBy } from '../model/collections.ts'
import { at, type Location, type Notice } from '../model/failure.ts'
import { describeObject } from '../model/object.ts'
import { indented } from '../model/text.ts'
import type { Cut } from './cuts.ts'

const BARE_SPLIT = /\bsplit\(\s*\\?"---/

/** A cheap look at the text, so that the parser is loaded only when there may be something to find. */
export const mayHaveBareSplit = (sources: readonly ModuleSource[]): boolean =>
  sources.some(({ files }) => files.some(({ text }) => BARE_SPLIT.test(text)))

export interface BareSplit {
  separator: string
  location: Location
}

export function bareSplits(modules: Iterable<Module>): BareSplit[] {
  const splits = [...modules]
    .flatMap(({ allBlocks }) => allBlocks)
    .filter(({ text }) => BARE_SPLIT.test(text))
    .flatMap((block) =>
      expressionsIn(block)
        .flatMap((expression) => expression.calls())
        .filter(({ name }) => name === 'split')
        .map(({ arguments: [separator], line }) => ({
          separator: String(separator?.constant()),
          location: block.location.file.endsWith('.json') ? block.location : { ...block.location, line },
        })),
    )
  return uniqueBy(
    splits.filter(({ separator }) => separator.startsWith('---')),
    ({ separator, location }) => at(location) + separator,
  )
}

export const splitNotice = ({ location }: BareSplit): Notice => ({
  message: `${at(location)}split("---", ...) also cuts where --- stands inside text, as in a CRD's descriptions or a certificate. Use kubectl_file_documents, or provider::kubernetes::manifest_decode_multi.`,
  location,
})

const MOST_FIELDS = 10

export function cutNotice({ address, object, source, line, fields }: Cut, location: Location | undefined): Notice {
  const message = [
    `${at(location)}${address} has only a part of ${describeObject(object)}: split("---", ...) has cut it at line ${line} of ${source}, where --- stands inside text. These fields are lost, or cut short:`,
    indented(fields, MOST_FIELDS),
    'Split only at a line that holds --- alone:',
    indented(['split("\\n---\\n", replace(<the whole text>, "\\r\\n", "\\n"))']),
  ]
  return { message: message.join('\n'), location }
}
