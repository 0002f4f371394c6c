import type { Address } from '../../model/address.ts'

/** The diff of one resource instance, or the text between two: the count, the outputs, a note. */
export interface Section {
  text: string
  /** Absent in text that is not of a planned change. */
  address?: Address
  destroys: boolean
}

const ADDRESS = String.raw`((?:[^\s"]|"(?:[^"\\]|\\.)*")+)`
const HEADER = new RegExp(`^  # ${ADDRESS} (?:has moved to ${ADDRESS}|(?!has (?:changed|been deleted)))`)

/** A header, or a line in the first column, after an empty line. Values are always indented further. */
const BOUNDARY = /\n\n+(?= {2}# |\S)/

export function sectionsOf(diff: string): Section[] {
  return diff
    .replace(/^\n+/, '')
    .trimEnd()
    .split(BOUNDARY)
    .filter(Boolean)
    .map((text) => {
      const [, address, movedTo] = HEADER.exec(text) ?? []
      return { text, address: movedTo ?? address, destroys: /^( {2}-|-\/\+|\+\/-) resource /m.test(text) }
    })
}

export const joinSections = (sections: readonly { text: string }[]): string =>
  sections.map(({ text }) => text).join('\n\n')

/** Puts words under the header of each resource that `noteOn` has any for, as the engine does. Tools match the header. */
export const annotated = (sections: readonly Section[], noteOn: (address: Address) => string | undefined): Section[] =>
  sections.map((section) => {
    const note = section.address && noteOn(section.address)
    return note
      ? { ...section, text: section.text.replace(/^( *)[^\n]*/, (header, margin) => `${header}\n${margin}# (${note})`) }
      : section
  })
