import fc from 'fast-check'
import { expect, test } from 'vitest'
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

test('the relay passes on whole lines, however they fall across reads, and the last one with no line end', async () => {
  const written = ['a', '€'.repeat(50_000), '', 'last']
  const lines = []
  const { ok } = await runProcess('cat', [], {
    cwd: '.',
    env: process.env,
    signal: new AbortController().signal,
    input: written.join('\n'),
    relay: true,
    onLine: (line) => lines.push(line),
  })
  expect([ok, lines]).toEqual([true, written])
})

test('error output past its limit is cut between lines', async () => {
  const options = { cwd: '.', env: process.env, signal: new AbortController().signal }
  const { stderr } = await runProcess('sh', ['-c', 'yes Xq7-secret | head -n 100000 >&2'], options)
  expect(stderr.length).toBeLessThan(1_000_000)
  expect(stderr).toMatch(/^(Xq7-secret\n)+$/)
})
