import type { Address } from '../model/address.ts'
import { type Change, destroys } from '../model/change.ts'
import {
  type Outcome,
  type Phase,
  type Preview,
  type PreviewedChange,
  type ReleaseDiff,
  type Report,
  unitOf,
} from '../model/report.ts'
import { duration, plural } from '../model/text.ts'
import { fitDiff } from './diff/fit.ts'
import { annotated, type Section, sectionsOf } from './diff/sections.ts'
import { cell, code, fenced, folded, paragraphs, table } from './markup.ts'
import { releaseSections } from './objects/markdown.ts'
import {
  byPhase,
  caveatOf,
  describeUnseen,
  isPhased,
  lacksSchema,
  marksOf,
  previewOf,
  UNCHECKED,
  UNCHECKED_MEANS,
} from './preview.ts'
import { describeChanges, describeDrift, gravestFirst, headline, printable } from './wording.ts'

/** How much of each long part is kept. */
interface Budget {
  rows: number
  characters: number
  phases: number
  /** Rows and lines of what is deleted, which are kept beyond the rest. */
  deletions: number
}

/** What one plan shows. */
interface Shown {
  sections: readonly Section[]
  releases: readonly ReleaseDiff[]
}

const NOTHING: Shown = { sections: [], releases: [] }

export const ICONS: Readonly<Record<Report['status'], string>> = {
  applied: '✅',
  destroyed: '✅',
  planned: '📋',
  'no-changes': '✅',
  failed: '❌',
}

/** The diff of a plan starts unfolded, if it is no longer than this. */
const OPEN_LINES = 150

const rowsFor = (changes: readonly Change[], { rows, deletions }: Budget): number =>
  Math.max(rows, Math.min(deletions, changes.filter(destroys).length))

const actionCell = (change: Change): string =>
  destroys(change) ? `**${change.action}**` : change.action.replace(/\W/g, ' ')

function changeTable(changes: readonly Change[], budget: Budget, unfinished?: readonly Address[]): string {
  const failed = new Set(unfinished)
  const rows = gravestFirst(changes).map((change) => [
    actionCell(change) + (failed.has(change.address) ? ' ❌' : ''),
    cell(change.address),
  ])
  return table(['Action', 'Resource'], rows, rowsFor(changes, budget))
}

const reasonTable = (deferred: Phase['deferred'], { rows }: Budget): string =>
  table(
    ['Resource', 'Why'],
    deferred.map(({ address, reason }) => [cell(address), cell(reason)]),
    rows,
  )

function diffSection(sections: readonly Section[], { characters }: Budget, mayOpen = false): string {
  if (sections.length === 0) return ''
  const text = fitDiff(sections, characters)
  return folded('Diff', fenced(text, text.length, 'diff'), mayOpen && text.split('\n').length <= OPEN_LINES)
}

function phaseSection(phase: Phase, index: number, diff: Shown, budget: Budget): string {
  const { changes, unfinished, held, deferred } = phase
  const later = paragraphs([
    held.length > 0 && `**Held for a later phase:** ${describeChanges(held)}`,
    held.length > 0 && changeTable(held, budget),
    deferred.length > 0 && `**Deferred:** ${plural(deferred.length, 'resource')} that cannot be planned yet`,
    deferred.length > 0 && reasonTable(deferred, budget),
  ])
  return paragraphs([
    `### Phase ${index + 1}: ${describeChanges(changes)}${unfinished ? ' (not completed)' : ''}`,
    changes.length > 0 && changeTable(changes, budget, unfinished),
    later && folded('Left for later', later),
    releaseSections(diff.releases, budget),
    diffSection(diff.sections, budget),
  ])
}

/** One count a line, as Mermaid would wrap in the middle of one. */
const boxOf = (title: string, changes: readonly Change[]): string =>
  `["${[title, ...describeChanges(changes).split(', ')].join('<br>')}"]`

function flowchart(nodes: readonly string[]): string {
  const chain = nodes.map((node, index) => `n${index}${node}`).join(' --> ')
  return nodes.length > 1 ? `\`\`\`mermaid\nflowchart LR\n  ${chain}\n\`\`\`` : ''
}

function appliedSections({ phases, waits }: Report, diffs: readonly Shown[], budget: Budget): string {
  const label = (text: string): string => text.replace(/[^\w .,()/-]/g, '').slice(0, 60)
  const shown = phases.slice(0, budget.phases)
  const nodes = shown.flatMap(({ changes }, index) => [
    boxOf(`Phase ${index + 1}`, changes),
    ...waits
      .filter(({ afterPhase }) => afterPhase === index + 1)
      .map(({ subject, seconds }) => `(["Wait ${duration(seconds)}<br>${label(subject)}"])`),
  ])
  return paragraphs([
    flowchart(nodes),
    ...shown.map((phase, index) => phaseSection(phase, index, diffs[index] ?? NOTHING, budget)),
    phases.length > shown.length && `…and ${plural(phases.length - shown.length, 'more phase')}.`,
  ])
}

function previewTable(preview: Preview, budget: Budget): string {
  const phased = isPhased(preview)
  const groups = byPhase(preview)
  const titles = new Map(groups.flatMap(({ title, changes }) => changes.map((change) => [change, title] as const)))
  const rowOf = (change: PreviewedChange): string[] => [
    actionCell(change),
    cell(change.address) + (change.checked ? '' : ` ⚠️ ${caveatOf(change)}`),
    ...(phased ? [titles.get(change) ?? ''] : []),
  ]
  const rows = groups
    .flatMap(({ changes }) => gravestFirst(changes))
    .sort((a, b) => Number(destroys(b)) - Number(destroys(a)))
    .map(rowOf)
  return table(['Action', 'Resource', ...(phased ? ['When'] : [])], rows, rowsFor(preview.changes, budget))
}

function plannedSections(preview: Preview, diff: Shown, budget: Budget): string {
  const { changes, unseen } = preview
  const nodes = byPhase(preview).map(({ title, changes }) => boxOf(title, changes))
  if (unseen.length > 0) nodes.push(`(["Not seen<br>${plural(unseen.length, 'resource')}"])`)
  return paragraphs([
    unseen.length > 0 && `> [!WARNING]\n> **${describeUnseen(preview)}.** The counts and the diff leave out:`,
    unseen.length > 0 && reasonTable(unseen, budget),
    flowchart(nodes),
    changes.length > 0 && previewTable(preview, budget),
    changes.some(lacksSchema) && `⚠️ ${UNCHECKED}: ${UNCHECKED_MEANS}`,
    releaseSections(diff.releases, budget),
    diffSection(annotated(diff.sections, marksOf(preview)), budget, true),
  ])
}

function driftSection({ drift }: Report, { rows }: Budget): string {
  if (drift.length === 0) return ''
  const cells = gravestFirst(drift).map((change) => [cell(change.address), describeDrift(change)])
  return paragraphs(['### Changed outside Terraform', table(['Resource', 'Was'], cells, rows)])
}

function verdictLine({ objects = [] }: Report): string {
  const written = objects.filter(({ action }) => action !== 'delete')
  const validated = written.filter((object) => object.validated).length
  const rejected = written.filter((object) => object.rejected).length
  if (validated === 0) return ''
  return `The API server checked ${validated} of ${plural(written.length, 'object')} in a dry run, and rejected ${rejected || 'none'}.`
}

function documentsSection({ documents }: Report, budget: Budget): string {
  if (documents.length === 0) return ''
  const notable = documents.filter(({ declared, applied }) => declared !== 1 || applied !== 1)
  const rows = notable
    .toSorted((a, b) => b.declared - b.applied - (a.declared - a.applied))
    .map(({ address, declared, applied }) => [
      cell(address),
      String(declared),
      applied < declared ? `**${applied}** ⚠️` : String(applied),
    ])
  const plain = documents.length - notable.length
  return paragraphs([
    '### Documents',
    rows.length > 0 && table(['Source', 'Declared', 'Applied'], rows, budget.rows),
    plain > 0 && `${plural(plain, '`kubectl_manifest` instance')} with exactly one document.`,
  ])
}

function warningsSection({ warnings }: Report, { characters }: Budget): string {
  const text = warnings.map(({ message }) => message).join('\n\n')
  return text && folded(`⚠️ ${plural(warnings.length, 'warning')}`, fenced(text, characters))
}

function byline({ command, destroy, subject, engine }: Report): string {
  const facts = [
    `tf-crd-apply ${command ?? ''}${destroy && command === 'plan' ? ' --destroy' : ''}`,
    subject && `${code(unitOf(subject.directory))} · workspace ${code(subject.workspace)}`,
    engine && code(`${engine.name} ${engine.version}`),
  ]
  return facts.filter(Boolean).join(' · ')
}

function render(report: Report, diffs: readonly Shown[], budget: Budget): string {
  const { status, failure, phases, command, preview, drift } = report
  // An apply that its preview stopped has only that to show.
  const stopped =
    command !== 'plan' && failure && phases.length === 0 && (preview?.changes.length || diffs[0]?.releases.length)
  const text = paragraphs([
    `## ${ICONS[status]} ${headline(report)}`,
    byline(report),
    failure && fenced(failure.message, Math.max(budget.characters, 8000)),
    warningsSection(report, budget),
    // A plan's diff may be open and long, and drift explains its changes.
    command === 'plan' && driftSection(report, budget),
    Boolean(stopped) && '### Planned, and not applied',
    command === 'plan' && drift.length > 0 && phases.length > 0 && '### Planned',
    command === 'plan' || stopped
      ? plannedSections(previewOf(report), diffs[0] ?? NOTHING, budget)
      : appliedSections(report, diffs, budget),
    command !== 'plan' && driftSection(report, budget),
    verdictLine(report),
    documentsSection(report, budget),
  ])
  return `${text}\n`
}

/** Ever shorter forms of a run's summary. Long parts are shortened, so that no fence or table is left open. */
export function* shorteningsOf(outcome: Outcome, from: number, keepsDeletions: boolean): Generator<string> {
  const { report, diffs, releases = [] } = outcome
  const shown = Array.from({ length: Math.max(diffs.length, releases.length) }, (_, index) => ({
    sections: sectionsOf(printable(diffs[index] ?? '')),
    releases: releases[index] ?? [],
  }))
  for (let characters = from; characters >= 100; ) {
    const text = render(report, shown, {
      characters,
      rows: Math.min(300, Math.ceil(characters / 200)),
      phases: keepsDeletions ? 20 : Math.min(20, Math.ceil(characters / 500)),
      deletions: keepsDeletions ? Number.POSITIVE_INFINITY : Math.ceil(characters / 50),
    })
    yield text
    characters = Math.floor(Math.min(characters, text.length) * 0.7)
  }
}

/** The summary of a run in at most `limitBytes`. What is deleted is cut only if it does not fit by itself. */
export function summaryOf(outcome: Outcome, limitBytes: number): string {
  for (const keepsDeletions of [true, false])
    for (const text of shorteningsOf(outcome, limitBytes, keepsDeletions))
      if (Buffer.byteLength(text) <= limitBytes) return text
  return `## ${headline(outcome.report)}\n\nThe summary does not fit here. The log has it all.\n`
}
