import fs from 'node:fs'
import { expect, test } from 'vitest'
import { mismatch, uncovered, unshownExtras } from '../../src/phases/review/cover.ts'
import { parseReview } from '../../src/phases/review/stored.ts'

// Each file here is a report as some release wrote it. They are never edited: every later release must read them.
const text = fs.readFileSync('test/fixtures/reports/schema-1.json', 'utf8')
const review = parseReview(text, 'file')
const covered = (line, ...created) => {
  const [action, address] = line.split(' ')
  return uncovered(review, [{ action, address }], { applied: new Set(created), created: new Set(created) }).length === 0
}

test.each([
  ['create helm_release.cert_manager', true],
  ['delete terraform_data.old', true],
  ['create kubernetes_manifest.issuer["a"]', true],
  ['update kubernetes_manifest.certificate', true],
  ['replace kubernetes_manifest.issuer', false],
  ['delete kubernetes_manifest.issuer[0]', false],
  ['replace helm_release.cert_manager', false],
  ['create kubernetes_manifest.issuer_two', false],
  ['create module.m.kubernetes_manifest.issuer', false],
])('a stored report of schema 1 covers %s: %s', (line, expected) => {
  expect(covered(line)).toBe(expected)
})

test('what this run created and left tainted may be replaced, and never deleted', () => {
  expect(
    ['replace', 'delete'].map((action) => covered(`${action} helm_release.cert_manager`, 'helm_release.cert_manager')),
  ).toEqual([true, false])
})

test('a replacement covers the later delete of its old object, and not that of the new one', () => {
  const replaced = {
    ...review,
    preview: { complete: true, unseen: [], changes: [{ address: 'a.b', action: 'replace' }] },
  }
  const state = { applied: new Set(['a.b']), created: new Set(['a.b']) }
  const deletes = [undefined, 'delete_because_count_index'].map((reason) => ({
    address: 'a.b',
    action: 'delete',
    reason,
  }))
  expect(uncovered(replaced, deletes, state)).toEqual([deletes[1]])
})

test('an import or an action that goes with a change must have been shown', () => {
  const shown = { address: 'a.b', action: 'update', invokes: ['action.c.d'] }
  const own = { ...review, seals: { version: 2 }, preview: { complete: true, unseen: [], changes: [shown] } }
  expect(unshownExtras(own, [shown])).toEqual([])
  expect(unshownExtras(own, [{ ...shown, imports: true, invokes: ['action.c.d', 'action.c.e'] }])).toEqual([
    'import a.b',
    'invoke action.c.e for a.b',
  ])
})

test('a report stands only for its own subject', () => {
  const why = (changed, subject = {}) =>
    mismatch({ ...review, ...changed }, { ...review.subject, ...subject }, false)?.message
  expect(why({})).toBeUndefined()
  expect(why({ status: 'failed' })).toContain('a run that failed')
  expect(why({ command: 'apply' })).toContain('not of a plan')
  expect(why({}, { directory: 'other' })).toContain('this run is of other')
})

test.each([
  ['{', 'is not JSON'],
  ['{"schema":1}', 'status is missing or wrong'],
  [`{"schema":1,"seals":${'['.repeat(20_000)}${']'.repeat(20_000)}}`, 'nested more than 500 levels'],
  [JSON.stringify({ ...review, seals: { salt: '', values: { 'a.b': { edits: { c: 1 } } } } }), 'seals.values.a.b is'],
  [`[${'{},'.repeat(1_000_000)}0]`, 'more than a million'],
  ['{"schema":2}', 'from a newer tf-crd-apply'],
])('what is no report is refused (%#)', (content, said) => {
  expect(() => parseReview(content, 'file')).toThrow(said)
})
