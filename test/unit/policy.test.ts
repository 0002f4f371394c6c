import { ChildProcess } from 'node:child_process'
import { expect, onTestFinished, test, vi } from 'vitest'
import { checkPolicy } from '../../src/run/checks/policy.ts'

async function judge(policyCommand, signal = new AbortController().signal) {
  const notes = []
  const findings = await checkPolicy(
    {
      settings: { command: 'apply', policyCommand, startDirectory: '.' },
      host: { env: process.env, signal },
      recorder: { note: (text) => notes.push(text) },
    },
    { role: 'phase', plan: { errors: [], jsonFile: async () => 'plan.json', values: async () => {} } },
  )
  return { findings, log: notes.join('\n') }
}

test('a policy that ends before this process runs again is still heard', async () => {
  const { spawn } = ChildProcess.prototype
  const slow = vi.spyOn(ChildProcess.prototype, 'spawn').mockImplementation(function (options) {
    const result = spawn.call(this, options)
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200)
    return result
  })
  onTestFinished(() => slow.mockRestore())
  const { findings, log } = await judge(['sh', '-c', 'echo "no to $0"; exit 3'])
  expect(findings).toEqual([
    { reason: 'policy-denied', message: 'The policy denies the plan: sh exited with 3. Its reasons are in the log.' },
  ])
  expect(log).toContain('no to plan.json')
})

test('a policy that reads its input finds it empty', async () => {
  expect(await judge(['sh', '-c', 'cat'])).toEqual({ findings: [], log: 'Policy: the plan is allowed' })
})

test.each([
  [['sh', '-c', 'kill -KILL $$'], 'sh was ended by SIGKILL'],
  [['no-such-policy'], 'no-such-policy could not be run'],
])('a policy that gives no verdict denies the plan: %j', async (command, cause) => {
  expect((await judge(command)).findings).toEqual([
    { reason: 'policy-denied', message: expect.stringContaining(cause) },
  ])
})

test('an interrupt ends the policy', async () => {
  await expect(judge(['sh', '-c', 'exec sleep 600'], AbortSignal.timeout(100))).rejects.toThrow(/interrupt/i)
})
