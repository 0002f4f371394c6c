import { expect, test } from 'vitest'
import { OutputTooLarge, runProcess } from '../../src/terraform/process.ts'

test('output past the limit is refused', async () => {
  const options = { cwd: '.', env: process.env, signal: new AbortController().signal }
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
