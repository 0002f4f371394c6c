import type { DiffMode } from '../model/settings.ts'
import { readLines, textOf } from './diff/lines.ts'
import { foldSchemas } from './diff/schemas.ts'
import { linesOf, treeOf } from './diff/tree.ts'
import { foldTwins } from './diff/twins.ts'

/** The engine's count may be of only a part of the plan, and tools read the first count that they find. */
export const withoutCount = (diff: string): string => diff.replace(/^Plan: .*\s*/gm, '')

/** The engine's diff, as the diff option asks for it. */
export function shapeDiff(diff: string, mode: DiffMode): string {
  if (mode !== 'compact') return mode === 'full' ? diff : ''
  // Twins go first: two folded schemas can look alike and differ.
  const nodes = treeOf(readLines(diff.replaceAll('\r\n', '\n'))).map(foldTwins)
  return textOf(nodes.map(foldSchemas).flatMap(linesOf))
}
