import type { Module } from '../configuration/configuration.ts'
import type { ModuleSource } from '../configuration/sources.ts'
import { expressionsIn } from '../configuration/syntax.ts'
import { uniqueBy } from '../model/collections.ts'
import { at, type Notice } from '../model/failure.ts'

const BARE_SPLIT = /\bsplit\(\s*\\?"---/

/** A cheap look at the text, so that the parser is loaded only when there may be something to find. */
export const mayHaveBareSplit = (sources: readonly ModuleSource[]): boolean =>
  sources.some(({ files }) => files.some(({ text }) => BARE_SPLIT.test(text)))

export function bareSplits(modules: Iterable<Module>): Notice[] {
  const locations = [...modules]
    .flatMap(({ allBlocks }) => allBlocks)
    .filter(({ text }) => BARE_SPLIT.test(text))
    .flatMap((block) =>
      expressionsIn(block)
        .flatMap((expression) => expression.calls())
        .filter(
          ({ name, arguments: [separator] }) => name === 'split' && String(separator?.constant()).startsWith('---'),
        )
        .map(({ line }) => (block.location.file.endsWith('.json') ? block.location : { ...block.location, line })),
    )
  return uniqueBy(locations, at).map((location) => ({
    message: `${at(location)}split("---", ...) also cuts where --- stands inside text, as in a CRD's descriptions or a certificate. Use kubectl_file_documents, or provider::kubernetes::manifest_decode_multi.`,
    location,
  }))
}
