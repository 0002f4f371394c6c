import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { MemberDropper } from '../../src/terraform/json-filter.ts'
import { OutputTooLarge, runProcess } from '../../src/terraform/process.ts'

test('one top-level member is emptied, wherever the text is cut and whatever its strings hold', () => {
  const tricky = fc.oneof(fc.jsonValue(), fc.constantFrom('"big":{', '\\', '\\"}]', { big: { a: '}' } }))
  const property = fc.property(tricky, tricky, fc.integer({ min: 1, max: 40 }), (inside, outside, size) => {
    const text = JSON.stringify({ first: outside, big: { inside }, not_big: [1], last: { big: [outside] } })
    const dropper = new MemberDropper('big')
    const kept = text.match(new RegExp(`.{1,${size}}`, 'gs')).map((chunk) => dropper.keep(chunk))
    expect(JSON.parse(kept.join(''))).toEqual({ ...JSON.parse(text), big: {} })
  })
  fc.assert(property, { seed: 2026, numRuns: 500 })
})

test('output past the limit is refused', async () => {
  const options = { cwd: '.', env: process.env, signal: new AbortController().signal, filter: () => '' }
  await expect(runProcess('head', ['-c', '481000000', '/dev/zero'], options)).rejects.toThrow(OutputTooLarge)
})

test('a spool passes on whole lines, however they fall across reads, and the last one with no line end', async () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tca-'))
  onTestFinished(() => fs.rmSync(folder, { recursive: true }))
  const written = ['a', '€'.repeat(50_000), '', 'last']
  const lines = []
  const { ok } = await runProcess('cat', [], {
    cwd: '.',
    env: process.env,
    signal: new AbortController().signal,
    input: written.join('\n'),
    spool: path.join(folder, 'spool'),
    onLine: (line) => lines.push(line),
  })
  expect([ok, lines]).toEqual([true, written])
})
