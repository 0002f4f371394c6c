import { marked } from 'marked'
import { expect, test } from 'vitest'
import { failedOutcome } from '../../src/report/outcome.ts'
import { bareUnit, overviewOf, unitOutcome } from '../../src/report/overview.ts'

function planned(name, { deletes = 0, lines = 1 } = {}) {
  const changes = [
    { address: 'helm_release.app', action: 'update', checked: true, phase: 1 },
    { address: `a.${name}`, action: deletes > 0 ? 'delete' : 'create', checked: true, phase: 1 },
  ]
  const objects = [
    ...Array.from({ length: deletes }, (_, index) => ({
      action: 'delete',
      title: `Claim ${name}/${index}`,
      lines: [],
    })),
    { action: 'update', title: 'ConfigMap file', lines: Array(lines).fill(`+ data.key: "value-of-${name}"`) },
  ]
  const report = {
    ...failedOutcome(undefined).report,
    status: 'planned',
    command: 'plan',
    preview: { changes, unseen: [] },
  }
  return unitOutcome(
    name,
    { report, diffs: [''], releases: [[{ address: 'helm_release.app', count: '', objects }]] },
    1e6,
  )
}

test('what failed or deletes comes first, and a huge unit does not push a small one out', () => {
  const failed = unitOutcome('z', failedOutcome({ reason: 'plan-failed', message: 'The cause.' }), 1e6)
  const text = overviewOf([planned('a', { lines: 20_000 }), planned('b'), planned('c', { deletes: 1 }), failed], 65_000)
  expect(text).toMatch(/^## 4 units, 1 failed, 1 with deletions\n/)
  expect(text.match(/(?<=^\| `)\w|(?<=^### `)\w/gm).join('')).toBe('zcabzcab')
  for (const part of ['The cause.', 'value-of-a', 'value-of-b', 'cut to fit']) expect(text).toContain(part)
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(65_000)
})

test.each([
  [40, true],
  [400, false],
])('50 units with %i deletions each fit a comment, and keep their rows', (deletes, keepsAll) => {
  const text = overviewOf(
    Array.from({ length: 50 }, (_, index) => planned(`u${index}`, { deletes: deletes / 2, lines: 200 })),
    65_000,
  )
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(65_000)
  expect(text.match(/^\| `u\d+` \| 📋/gm)).toHaveLength(50)
  expect(text.match(/^- Claim /gm).length === 25 * deletes).toBe(keepsAll)
  expect(text.match(/^```/gm).length % 2).toBe(0)
})

test("a unit's name stays text", () => {
  const name = '`|\n```\n</details><img src=x>'
  expect(marked.parse(overviewOf([planned(name, { deletes: 1 }), bareUnit(name, '')], 65_000))).not.toContain('<img')
})
