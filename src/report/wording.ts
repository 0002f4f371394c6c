import { stripVTControlCharacters } from 'node:util'
import { inOrder } from '../model/address.ts'
import { type Change, tally } from '../model/change.ts'
import { unique } from '../model/collections.ts'
import { changesOf, type Deferred, type Report } from '../model/report.ts'
import { duration, inline, plural } from '../model/text.ts'
import { previewOf } from './preview.ts'

const SYMBOLS: Readonly<Record<string, string>> = { create: '+', update: '~', delete: '-', replace: '-/+' }
const WEIGHTS: Readonly<Record<string, number>> = { delete: 2, replace: 1 }
const DRIFT_WORDS: Readonly<Record<string, string>> = { delete: 'deleted', create: 'created', move: 'moved' }

export const symbolOf = (action: string): string => SYMBOLS[action] ?? action

/** `2 to add, 1 to destroy`. */
export function describeChanges(changes: readonly Change[]): string {
  const { add, change, destroy } = tally(changes)
  const count = (...actions: string[]): number => changes.filter(({ action }) => actions.includes(action)).length
  const counts = {
    add,
    change,
    destroy,
    import: count('import'),
    move: count('move'),
    forget: count('remove', 'forget'),
  }
  const parts = Object.entries(counts).filter(([, number]) => number > 0)
  return parts.map(([verb, number]) => `${number} to ${verb}`).join(', ') || 'no resource changes'
}

/** `2 resources that need ClusterIssuer (cert-manager.io)`. */
export function describeDeferred(deferred: readonly Deferred[]): string {
  const needs = unique(deferred.flatMap(({ reason }) => /^needs (.*)/s.exec(reason)?.[1] ?? []))
  const what = needs.length > 0 ? ` that ${deferred.length === 1 ? 'needs' : 'need'} ${inline(needs, 3)}` : ''
  return plural(deferred.length, 'resource') + what
}

/** What happened to a resource outside the engine. */
export const describeDrift = ({ action }: Change): string => DRIFT_WORDS[action] ?? 'changed'

/** What destroys comes first, so that it is never among what is cut. */
export const gravestFirst = <T extends Change>(changes: readonly T[]): T[] =>
  inOrder(changes).sort((a, b) => (WEIGHTS[b.action] ?? 0) - (WEIGHTS[a.action] ?? 0))

/** The result of a run, in one line. */
export function headline(report: Report): string {
  const { status, phases, seconds, failure } = report
  const changes = changesOf(report)
  if (failure) return `Failed (${failure.reason}) after ${duration(seconds)}`
  if (status === 'no-changes') return 'No changes'
  if (status === 'planned') {
    const { length } = previewOf(report).unseen
    return `Plan: ${describeChanges(changes)}${length > 0 ? `, and ${plural(length, 'resource')} not seen` : ''}`
  }
  const what =
    status === 'destroyed'
      ? `Destroyed ${plural(changes.length, 'resource')}`
      : `Applied ${plural(changes.length, 'change')}`
  return `${what} in ${plural(phases.length, 'phase')}, ${duration(seconds)}`
}

/** Drops what could move the cursor, colour the log or fold it. */
export const printable = (text: string): string =>
  stripVTControlCharacters(text)
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]/gu, '')
