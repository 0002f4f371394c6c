import fs from 'node:fs'
import http2 from 'node:http2'
import os from 'node:os'
import path from 'node:path'
import { PassThrough } from 'node:stream'
import { expect, onTestFinished, test, vi } from 'vitest'
import { allowsAnyPackage, listsChecksum, lockedProviders } from '../../src/terraform/lock-file.ts'
import { Dispatcher } from '../../src/terraform/pool/dispatcher.ts'
import { shouldGrow } from '../../src/terraform/pool/growth.ts'
import { methodOf, UNAVAILABLE, widenWindow } from '../../src/terraform/pool/grpc.ts'
import { stampOfKubeconfigs } from '../../src/terraform/pool/kubeconfigs.ts'

function temporaryFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tca-'))
  onTestFinished(() => fs.rmSync(folder, { recursive: true }))
  return folder
}

test.each([
  ['requests wait their turn', {}, {}, true],
  ['the first burst covers them all', { requests: 10 }, {}, false],
  ['none has missed a turn', { waitsMs: [50, 50, 50] }, {}, false],
  ['each has a process of its own', { processes: 2, starting: 1 }, {}, false],
  ['the pool is full', { processes: 2 }, { mostProcesses: 2 }, false],
  ['every core is starting one', { starting: 1 }, { cores: 1 }, false],
  ['memory is short', {}, { spareBytes: 100e6 }, false],
  ['the memory goes to one that is starting', { starting: 1 }, { spareBytes: 200e6 }, false],
])('where %s, growing is %$', (_, load, room, grows) => {
  const busy = { processes: 1, starting: 0, requests: 20, waitsMs: [400, 200, 0], ...load }
  expect(shouldGrow(busy, { mostProcesses: 8, cores: 2, spareBytes: 2e9, ...room })).toBe(grows)
})

test('a checksum counts only where the lock file lists it for that provider', () => {
  const folder = temporaryFolder()
  const block = (name, ...lines) => [`provider "r.test/x/${name}" {`, '  version = "1.0.0"', ...lines, '}']
  const lines = [
    '\uFEFF# "h1:head"',
    ...block('a', '  hashes = [', '    "h1:a//+=",', '    # "h1:old",', '    /* "h1:older" } */', '  ]'),
    ...block('b'),
  ]
  fs.writeFileSync(path.join(folder, '.terraform.lock.hcl'), lines.join('\r\n'))
  const [a, b] = lockedProviders(folder)
  const checksums = ['h1:a//+=', 'h1:old', 'h1:older', 'h1:head']
  expect(checksums.filter((each) => listsChecksum(a, each))).toEqual(['h1:a//+='])
  expect([a, b].map(allowsAnyPackage)).toEqual([false, true])
})

test('a kubeconfig is watched however the provider is told of it', () => {
  const cwd = temporaryFolder()
  const long = `${'k'.repeat(40)}é`
  const text = (value) => {
    const bytes = Buffer.from(value)
    return [...(bytes.length < 32 ? [0xa0 + bytes.length] : [0xd9, bytes.length]), ...bytes]
  }
  const body = Buffer.from([
    ...text('config_path'),
    ...text('~/a'),
    ...text('config_paths'),
    0x92,
    ...text(long),
    ...text('b'),
  ])
  const stamp = () => stampOfKubeconfigs(body, { cwd, env: { HOME: cwd, KUBE_CONFIG_PATHS: `c${path.delimiter}d` } })
  const changes = (name) => {
    const before = stamp()
    fs.writeFileSync(path.join(cwd, name), '')
    return stamp() !== before
  }
  expect(['a', long, 'b', 'd', 'other'].map(changes)).toEqual([true, true, true, true, false])
})

const call = (method, type = 'limited') => ({
  path: `/tfplugin6.Provider/${method}`,
  body: Buffer.from(`\0\0\0\0\0\n${String.fromCharCode(type.length)}${type}`),
})

/** A dispatcher whose first process was so slow at its reads that a second was started. `reads` are their answers. */
async function poolOfTwo(...reads) {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const delaysMs = Array.from({ length: 14 }, (_, turn) => 30 * turn)
  const [first, second] = reads.map((read, index) => ({
    isAlive: true,
    asked: [],
    stop() {
      this.isAlive = false
    },
    async call(made) {
      this.asked.push(methodOf(made))
      if (this.hasDied) return UNAVAILABLE
      const isRead = methodOf(made) === 'ReadResource'
      if (isRead && index === 0 && delaysMs.length > 0) await new Promise((end) => setTimeout(end, delaysMs.shift()))
      return { body: Buffer.from(isRead ? read : ''), trailers: {} }
    },
  }))
  const said = []
  const dispatcher = new Dispatcher({
    take: async () => first,
    add: async () => second,
    room: () => ({ mostProcesses: 2, cores: 2, spareBytes: 1e9 }),
    stamp: () => '',
    limitedTypes: ['limited'],
    debug: (text) => said.push(text),
  })
  await dispatcher.answer(call('ConfigureProvider'))
  const queued = Array.from({ length: 14 }, () => dispatcher.answer(call('ReadResource')))
  await Promise.all([...queued, vi.advanceTimersByTimeAsync(1000)])
  for (const each of [first, second]) each.asked = []
  return { dispatcher, first, second, said }
}

test('a new process that answers otherwise than the first, as when its login fails, gets no call of the engine', async () => {
  const { dispatcher, second, said } = await poolOfTwo('object', 'login failed')
  const later = await Promise.all([1, 2].map(() => dispatcher.answer(call('ReadResource'))))
  expect(later.map(({ body }) => String(body))).toEqual(['object', 'object'])
  expect([second.isAlive, said]).toEqual([false, ['it grows no further, as a new process differs in ReadResource']])
})

test.each([
  ['ValidateResourceConfig', 'limited', true],
  ['ReadResource', 'typed', true],
  ['PlanResourceChange', 'typed', true],
  ['CallFunction', 'manifest_decode', true],
  ['ApplyResourceChange', 'typed', false],
  ['OpenEphemeralResource', 'token', false],
  ['InvokeAction', 'any', false],
])('where the first process dies in %s (%s), asking the second is %s', async (method, type, isRepeated) => {
  const { dispatcher, first, second, said } = await poolOfTwo('object', 'object')
  first.hasDied = true
  const answer = await dispatcher.answer(call(method, type))
  expect([first.asked, second.asked]).toEqual([[method], isRepeated ? [method] : []])
  expect([answer !== UNAVAILABLE, first.isAlive]).toEqual([isRepeated, false])
  expect(said).toEqual(['2 processes', `a process died in ${method}`])
})

test.each([
  ['ReadResource', 2],
  ['ApplyResourceChange', 1],
])('%s of a manifest that ends whichever process it reaches is made %i times', async (method, times) => {
  const { dispatcher, first, second } = await poolOfTwo('object', 'object')
  first.hasDied = second.hasDied = true
  expect(await dispatcher.answer(call(method))).toBe(UNAVAILABLE)
  expect([...first.asked, ...second.asked]).toHaveLength(times)
})

test('a session that is ended before it has told of its connection is left alone', () => {
  const session = http2.connect('http://provider', { createConnection: () => new PassThrough() })
  session.destroy()
  expect(() => widenWindow(session)).not.toThrow()
})
