import type { Address } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import type { Outcome, Phase, Report } from '../model/report.ts'
import { duration, plural } from '../model/text.ts'
import { cell, code, fenced, folded, paragraphs, table } from './markup.ts'
import { describeChanges, headline } from './wording.ts'

/** How much of each long part is kept. */
interface Budget {
  rows: number
  characters: number
  phases: number
}

const ICONS: Readonly<Record<Report['status'], string>> = {
  applied: '✅',
  destroyed: '✅',
  planned: '📋',
  'no-changes': '✅',
  failed: '❌',
}

/** The engine indents its markers; the highlighter wants them in the first column. */
const highlighted = (diff: string): string =>
  diff.replace(/^( +)([+~-]) /gm, (_, indent, mark) => `${mark === '~' ? '!' : mark}${indent} `)

const { compare } = new Intl.Collator('en', { numeric: true })
const WEIGHTS: Readonly<Record<string, number>> = { delete: 2, replace: 1 }

/** What destroys comes first, so that it is never among the rows that are cut. */
function changeTable(changes: readonly Change[], { rows: most }: Budget, unfinished?: readonly Address[]): string {
  const failed = new Set(unfinished)
  const rows = changes
    .toSorted((a, b) => (WEIGHTS[b.action] ?? 0) - (WEIGHTS[a.action] ?? 0) || compare(a.address, b.address))
    .map(({ action, address }) => {
      const word = WEIGHTS[action] ? `**${action}**` : action.replace(/\W/g, ' ')
      return [word + (failed.has(address) ? ' ❌' : ''), cell(address)]
    })
  return table(['Action', 'Resource'], rows, most)
}

function leftForLater({ held, deferred }: Phase, budget: Budget): string {
  const reasons = deferred.map(({ address, reason }) => [cell(address), cell(reason)])
  return paragraphs([
    held.length > 0 && `**Held for a later phase:** ${describeChanges(held)}`,
    held.length > 0 && changeTable(held, budget),
    deferred.length > 0 && `**Deferred:** ${plural(deferred.length, 'resource')} that cannot be planned yet`,
    deferred.length > 0 && table(['Resource', 'Why'], reasons, budget.rows),
  ])
}

function phaseSection(phase: Phase, index: number, diff: string, preview: boolean, budget: Budget): string {
  const { changes, unfinished } = phase
  const later = leftForLater(phase, budget)
  return paragraphs([
    `### Phase ${index + 1}: ${describeChanges(changes)}${unfinished ? ' (not completed)' : ''}`,
    changes.length > 0 && changeTable(changes, budget, unfinished),
    later && (preview ? later : folded('Left for later', later)),
    diff.trim() && folded('Diff', fenced(highlighted(diff), budget.characters, 'diff')),
  ])
}

function picture({ phases, waits, command }: Report, { phases: most }: Budget): string {
  const label = (text: string): string => text.replace(/[^\w .,()/-]/g, '').slice(0, 60)
  const nodes = phases
    .slice(0, most)
    .flatMap(({ changes, held, deferred }, index) => [
      `["Phase ${index + 1}<br>${describeChanges(changes)}"]`,
      ...waits
        .filter(({ afterPhase }) => afterPhase === index + 1)
        .map(({ subject, seconds }) => `(["Wait ${duration(seconds)}<br>${label(subject)}"])`),
      ...(command === 'plan' && held.length + deferred.length > 0
        ? [`["Later<br>${held.length} held, ${deferred.length} deferred"]`]
        : []),
    ])
  return nodes.length > 1
    ? `\`\`\`mermaid\nflowchart LR\n  ${nodes.map((node, index) => `n${index}${node}`).join(' --> ')}\n\`\`\``
    : ''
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
    subject && `${code(subject.directory)} · workspace ${code(subject.workspace)}`,
    engine && code(`${engine.name} ${engine.version}`),
  ]
  return facts.filter(Boolean).join(' · ')
}

function render({ report, diffs }: Outcome, budget: Budget): string {
  const { status, failure, phases, command } = report
  const shown = phases.slice(0, budget.phases)
  const text = paragraphs([
    `## ${ICONS[status]} ${headline(report)}`,
    byline(report),
    failure && fenced(failure.message, Math.max(budget.characters, 8000)),
    picture(report, budget),
    ...shown.map((phase, index) => phaseSection(phase, index, diffs[index] ?? '', command === 'plan', budget)),
    phases.length > shown.length && `…and ${plural(phases.length - shown.length, 'more phase')}.`,
    documentsSection(report, budget),
    warningsSection(report, budget),
  ])
  return `${text}\n`
}

/** The summary of a run in at most `limitBytes`. Long parts are shortened, so that no fence or table is left open. */
export function summaryOf(outcome: Outcome, limitBytes: number): string {
  for (let characters = limitBytes; characters >= 100; characters = Math.floor(characters * 0.7)) {
    const text = render(outcome, {
      characters,
      rows: Math.min(300, Math.ceil(characters / 200)),
      phases: Math.min(20, Math.ceil(characters / 500)),
    })
    if (Buffer.byteLength(text) <= limitBytes) return text
  }
  return `## ${headline(outcome.report)}\n\nThe summary does not fit here. The log has it all.\n`
}
