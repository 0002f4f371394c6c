// What people read of a whole plan, and the files that a run leaves.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { marked } from 'marked'
import { expect, onTestFinished, test } from 'vitest'
import { logEvents } from '../../src/report/console.ts'
import { claimFiles } from '../../src/report/files.ts'
import { summaryOf } from '../../src/report/markdown.ts'
import { failedOutcome, outcomeOf } from '../../src/report/outcome.ts'
import { figuresOf } from '../../src/report/outputs.ts'
import { plainLog } from '../../src/report/terminal.ts'

const create = (name) => ({ address: `a.${name}`, action: 'create' })
const diffOf = (name, value = name) =>
  `  # a.${name} will be created\n  + resource "a" "${name}" {\n      + value = "${value}-value"\n    }`
const first = { changes: [create('crd')], held: [], deferred: [{ address: 'a.object', reason: 'needs Widget' }] }
const preview = {
  complete: false,
  changes: [
    { ...create('crd'), checked: true },
    { ...create('object'), checked: true, phase: 2 },
    { ...create('loose'), checked: false },
  ],
  unseen: [{ address: 'a.keyed', reason: 'has for_each keys that are not known' }],
}
const diff = ['crd', 'object', 'loose'].map((name) => diffOf(name)).join('\n\n')
const drift = [{ address: 'a.gone', action: 'delete' }]
const report = {
  ...failedOutcome(undefined).report,
  status: 'planned',
  command: 'plan',
  phases: [first],
  preview,
  drift,
}

function logOf(events, mode = 'compact') {
  let text = ''
  const log = plainLog(false, (more) => {
    text += more
  })
  events.forEach(logEvents(log, new Map([['diff', [mode]]])))
  return text
}

test('the log and the summary of a plan mark each change, and say what is not seen', () => {
  const log = logOf([
    { type: 'drift', drift },
    { type: 'preview', preview, diff, first },
    { type: 'finished', report },
  ])
  const summary = summaryOf({ report, diffs: [diff] }, 65_000)
  for (const text of [log, summary]) {
    expect(text.match(/(?<=will be created\n {2}# ).*/g)).toEqual([
      '(phase 1)',
      '(phase 2)',
      '(later, schema not known)',
    ])
    expect(text).toContain('loose-value')
    expect(text).toMatch(/not complete: 1 resource[\s\S]*a\.keyed.*for_each keys/)
    expect(text).toMatch(/outside Terraform[\s\S]*a\.gone.*deleted/)
    expect(text).toContain('Plan: 3 to add, and 1 resource not seen')
  }
  expect(log).toContain('Phase 1: 1 to add\n  + a.crd\nPhase 2: 1 to add\n  + a.object\nLater: 1 to add\n  + a.loose\n')
  expect(summary).toContain('| create | `a.loose` ⚠️ schema not known | Later |')
  expect(figuresOf(report)).toMatchObject({ add: 3, complete: false, drift: 1 })
  expect(figuresOf({ ...report, preview: undefined }).complete).toBe(true)
})

test("a plan's addresses and reasons stay text in Markdown", () => {
  const text = '`|\n```\n</details><img src=x>'
  const odd = { changes: [{ address: text, action: 'create' }], unseen: [{ address: text, reason: text }] }
  expect(marked.parse(summaryOf({ report: { ...report, preview: odd }, diffs: [text] }, 65_000))).not.toContain('<img')
})

test('a replacement whose old object goes in a later phase is as previewed, and is counted once', () => {
  const [replace, remove] = ['replace', 'delete'].map((action) => ({ address: 'a.old', action }))
  const phases = [replace, remove].map((change) => ({ changes: [change], held: [], deferred: [] }))
  const shown = { complete: true, changes: [{ ...replace, checked: true, phase: 1 }], unseen: [] }
  const replacing = '  # a.old must be replaced\n+/- resource "a" "old" {\n      ~ name = "1" -> "2"\n    }'
  const deposed = '  # a.old (deposed object 5fe4ca03) will be destroyed\n  - resource "a" "old" {\n    }'
  const log = logOf([
    { type: 'preview', preview: shown, diff: replacing },
    { type: 'phase', number: 2, phase: phases[1], diff: deposed },
  ])
  expect(log).toMatch(/Phase 2: 1 to destroy\n {2}As previewed: - a\.old$/m)

  const applied = { ...report, command: 'apply', status: 'applied', phases, preview: shown }
  expect(figuresOf(applied)).toMatchObject({ add: 1, destroy: 1 })
  // An object that an earlier run left deposed is a change of its own.
  const withLeftover = { ...shown, changes: [...shown.changes, remove] }
  expect(figuresOf({ ...applied, preview: withLeftover })).toMatchObject({ add: 1, destroy: 2 })
})

test('a blocked apply prints each diff once, unless it has changed or the full diff is asked for', () => {
  const second = { changes: [create('object'), create('loose')], held: [], deferred: [] }
  const events = [
    { type: 'preview', preview, diff },
    { type: 'phase', number: 1, phase: first, diff: diffOf('crd') },
    { type: 'phase', number: 2, phase: second, diff: `${diffOf('object')}\n\n${diffOf('loose', 'other')}` },
  ]
  const log = logOf(events)
  expect(log.match(/\w+(?=-value)/g)).toEqual(['crd', 'object', 'loose', 'other'])
  expect(log).toMatch(/Phase 2: 2 to add\n[\s\S]*\(differs from the preview\)[\s\S]*As previewed: \+ a\.object\n/)
  expect(logOf(events, 'full').match(/-value/g)).toHaveLength(6)

  const none = logOf(
    events.map((event) => ({ ...event, diff: '' })),
    'none',
  )
  expect(none).not.toContain('\n\n')
  expect(none).toContain('Changes: + a.loose, + a.object')
  expect(summaryOf({ report, diffs: [''] }, 65_000)).not.toContain('Diff')
})

test('every line of a debug event is prefixed', () => {
  expect(logOf([{ type: 'debug', text: 'a\nb' }])).toBe('debug: a\ndebug: b\n')
})

test('a run that throws still has an outcome, which does not quote the error', async () => {
  const fault = new TypeError('hunter2')
  const early = await outcomeOf(
    () => Promise.reject(fault),
    () => {},
  )
  expect(early.report.failure.reason).toBe('internal-error')
  expect(JSON.stringify(early)).not.toContain('hunter2')

  const warnings = []
  const listener = (event) => {
    if (event.type !== 'warning') throw fault
    warnings.push(event.notice.message)
  }
  const late = await outcomeOf(async (emit) => {
    emit({ type: 'finished', report })
    throw fault
  }, listener)
  expect(late.report).toBe(report)
  expect(warnings).toEqual([expect.stringContaining('log could not'), expect.stringContaining('clean up')])
})

test('until a run ends its files say that it was interrupted, and the reviewed report is kept', () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tca-'))
  onTestFinished(() => fs.rmSync(folder, { recursive: true }))
  const [file, summary] = [path.join(folder, 'report.json'), path.join(folder, 'a/summary.md')]
  fs.writeFileSync(file, 'earlier')
  claimFiles({ report: file }, { reviewed: file })
  expect(fs.readFileSync(file, 'utf8')).toBe('earlier')
  claimFiles({ report: file, summary }, { command: 'apply' })
  expect(JSON.parse(fs.readFileSync(file, 'utf8'))).toMatchObject({ failure: { reason: 'interrupted' } })
  expect(fs.readFileSync(summary, 'utf8')).toContain('Failed (interrupted)')
  expect(() => claimFiles({ summary: folder }, {})).toThrow(/^summary: .* cannot be written \(EISDIR\)/)
  expect(() => claimFiles({ report: file, summary: file }, {})).toThrow('summary: report names the same file.')
})
