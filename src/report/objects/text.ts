// The objects of releases, in the log.
import type { ObjectDiff, ReleaseDiff } from '../../model/report.ts'
import type { Section } from '../diff/sections.ts'
import { symbolOf } from '../wording.ts'

export const headOf = ({ action, title }: ObjectDiff): string =>
  `${action === 'note' ? ' ' : symbolOf(action)} ${title}`

const textOf = ({ address, count, objects }: ReleaseDiff): string =>
  [
    `  # Objects of ${address}: ${count}`,
    ...objects.flatMap((object) => [`  ${headOf(object)}`, ...object.lines.map((line) => `      ${line}`)]),
  ].join('\n')

/** Each release's objects go under the engine's diff of that release. */
export function withObjects(sections: readonly Section[], releases: readonly ReleaseDiff[]): { text: string }[] {
  const left = new Map(releases.map((release) => [release.address, { text: textOf(release) }]))
  const placed = sections.flatMap((section) => {
    const objects = left.get(section.address ?? '')
    left.delete(section.address ?? '')
    return objects ? [section, objects] : [section]
  })
  return [...placed, ...left.values()]
}

/** The objects of a phase that a reader of the preview has not seen, or not with these values. */
export function beyondPreview(releases: readonly ReleaseDiff[], previewed: readonly ReleaseDiff[]): ReleaseDiff[] {
  const keyOf = (address: string, object: ObjectDiff): string => [address, headOf(object), ...object.lines].join('\n')
  const seen = new Set(previewed.flatMap(({ address, objects }) => objects.map((object) => keyOf(address, object))))
  return releases.flatMap(({ address, count, objects }) => {
    const news = objects.filter((object) => !seen.has(keyOf(address, object)))
    const rest = news.length < objects.length ? ' (the rest is as previewed)' : ''
    return news.length > 0 ? [{ address, count: count + rest, objects: news }] : []
  })
}
