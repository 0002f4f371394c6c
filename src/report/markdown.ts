import { markdownTable } from 'markdown-table'
import type { Outcome, Phase, Report } from '../model/report.ts'
import { duration, plural } from '../model/text.ts'
import { describeChanges, headline, printable } from './wording.ts'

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

const longestRun = (text: string): number =>
  [...text.matchAll(/`+/g)].reduce((longest, [run]) => Math.max(longest, run.length), 0)

/** Text of any kind, as code on one line. */
function code(text: string): string {
  const line = printable(text).replaceAll('\n', ' ').slice(0, 500)
  const ticks = '`'.repeat(longestRun(line) + 1)
  return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : `\`${line}\``
}

/** A pipe ends a cell even inside code, unless an odd number of backslashes goes before it. */
const cell = (text: string): string => code(text).replace(/(\\*)\|/g, '$1$1\\|')

function fenced(text: string, characters: number, language = 'text'): string {
  const whole = printable(text).replace(/^\n+|\s+$/g, '')
  const body = whole.length > characters ? `${whole.slice(0, characters)}\n... cut to fit; the log has it all` : whole
  const fence = '`'.repeat(Math.max(3, longestRun(body) + 1))
  return `${fence}${language}\n${body}\n${fence}`
}

const folded = (title: string, body: string): string => `<details><summary>${title}</summary>\n\n${body}\n\n</details>`

function table(head: string[], rows: string[][], { rows: most }: Budget): string {
  const more = rows.length > most ? `\n\n…and ${rows.length - most} more.` : ''
  return markdownTable([head, ...rows.slice(0, most)], { alignDelimiters: false }) + more
}

/** The engine indents its markers; the highlighter wants them in the first column. */
const highlighted = (diff: string): string =>
  diff.replace(/^( +)([+~-]) /gm, (_, indent, mark) => `${mark === '~' ? '!' : mark}${indent} `)

const { compare } = new Intl.Collator('en', { numeric: true })
const WEIGHTS: Readonly<Record<string, number>> = { delete: 2, replace: 1 }

function phaseSection(phase: Phase, index: number, diff: string, preview: boolean, budget: Budget): string[] {
  const unfinished = new Set(phase.unfinished)
  const action = (word: string): string => (WEIGHTS[word] ? `**${word}**` : word.replace(/\W/g, ' '))
  // What destroys comes first, so that it is never among the rows that are cut.
  const rowsOf = (changes: Phase['changes'], note: (address: string) => string): string[][] =>
    changes
      .toSorted((a, b) => (WEIGHTS[b.action] ?? 0) - (WEIGHTS[a.action] ?? 0) || compare(a.address, b.address))
      .map((each) => [action(each.action) + note(each.address), cell(each.address)])
  const later = [
    phase.held.length > 0 &&
      `**Held for a later phase:** ${describeChanges(phase.held)}\n\n${table(
        ['Action', 'Resource'],
        rowsOf(phase.held, () => ''),
        budget,
      )}`,
    phase.deferred.length > 0 &&
      `**Deferred:** ${plural(phase.deferred.length, 'resource')} that cannot be planned yet\n\n${table(
        ['Resource', 'Why'],
        phase.deferred.map(({ address, reason }) => [cell(address), cell(reason)]),
        budget,
      )}`,
  ].filter((part) => part !== false)
  return [
    `### Phase ${index + 1}: ${describeChanges(phase.changes)}${phase.unfinished ? ' (not completed)' : ''}`,
    phase.changes.length > 0
      ? table(
          ['Action', 'Resource'],
          rowsOf(phase.changes, (address) => (unfinished.has(address) ? ' ❌' : '')),
          budget,
        )
      : '',
    ...(preview || later.length === 0 ? later : [folded('Left for later', later.join('\n\n'))]),
    diff.trim() && folded('Diff', fenced(highlighted(diff), budget.characters, 'diff')),
  ]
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

function documentsSection({ documents }: Report, budget: Budget): string[] {
  if (documents.length === 0) return []
  const notable = documents.filter(({ declared, applied }) => declared !== 1 || applied !== 1)
  const rows = notable
    .toSorted((a, b) => b.declared - b.applied - (a.declared - a.applied))
    .map(({ address, declared, applied }) => [
      cell(address),
      String(declared),
      applied < declared ? `**${applied}** ⚠️` : String(applied),
    ])
  const plain = documents.length - notable.length
  return [
    '### Documents',
    rows.length > 0 ? table(['Source', 'Declared', 'Applied'], rows, budget) : '',
    plain > 0 ? `${plural(plain, '`kubectl_manifest` instance')} with exactly one document.` : '',
  ]
}

function render({ report, diffs }: Outcome, budget: Budget): string {
  const { subject, engine, failure, warnings, phases, command } = report
  const facts = [
    `tf-crd-apply ${command ?? ''}${report.destroy && command === 'plan' ? ' --destroy' : ''}`,
    subject && `${code(subject.directory)} · workspace ${code(subject.workspace)}`,
    engine && code(`${engine.name} ${engine.version}`),
  ]
  const parts = [
    `## ${ICONS[report.status]} ${headline(report)}`,
    facts.filter(Boolean).join(' · '),
    failure ? fenced(failure.message, Math.max(budget.characters, 8000)) : '',
    picture(report, budget),
    ...phases
      .slice(0, budget.phases)
      .flatMap((phase, index) => phaseSection(phase, index, diffs[index] ?? '', command === 'plan', budget)),
    phases.length > budget.phases ? `…and ${plural(phases.length - budget.phases, 'more phase')}.` : '',
    ...documentsSection(report, budget),
    warnings.length > 0
      ? folded(
          `⚠️ ${plural(warnings.length, 'warning')}`,
          fenced(warnings.map(({ message }) => message).join('\n\n'), budget.characters),
        )
      : '',
  ]
  return `${parts.filter(Boolean).join('\n\n')}\n`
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
