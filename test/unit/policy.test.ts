import { ChildProcess } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { checkPolicy } from '../../src/run/checks/policy.ts'
import { temporaryFolder } from '../support/project.ts'

async function judge(policyCommand, signal = new AbortController().signal, { file = 'plan.json', objects } = {}) {
  const notes = []
  const findings = await checkPolicy(
    {
      settings: { command: 'apply', policyCommand, startDirectory: '.' },
      host: { env: process.env, signal },
      recorder: { note: (text) => notes.push(text) },
    },
    { role: 'phase', objects, plan: { errors: [], jsonFile: async () => file, values: async () => {} } },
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

test("a policy sees the objects of a release beside the engine's plan", async () => {
  const file = path.join(temporaryFolder(), 'plan.json')
  fs.writeFileSync(file, '{"format_version":"1.2"}')
  const ref = { group: '', version: 'v1', kind: 'Pod', name: 'root' }
  const objects = [{ address: 'helm_release.a', ref, action: 'create', writer: 'helm', after: { privileged: true } }]
  const { log } = await judge(['cat'], undefined, { file, objects })
  expect(JSON.parse(log.slice(log.indexOf('{')))).toMatchObject({
    format_version: '1.2',
    object_changes: [{ kind: 'Pod', before: null, after: { privileged: true } }],
  })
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
