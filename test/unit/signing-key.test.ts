import fs from 'node:fs'
import http from 'node:http'
import os from 'node:os'
import path from 'node:path'
import * as openpgp from 'openpgp'
import { expect, onTestFinished, test, vi } from 'vitest'
import { folderCache } from '../../src/terraform/install/cache.ts'
import { publisherOf } from '../../src/terraform/install/publishers.ts'
import { verifyPublished } from '../../src/terraform/install/signing-key.ts'

vi.mock('node:timers/promises', () => ({ setTimeout: async () => {} }))

const userIDs = [{ name: 'test' }]
const DAY = 86_400
const old = await openpgp.generateKey({
  userIDs,
  date: new Date(Date.now() - 10 * DAY * 1000),
  keyExpirationTime: DAY,
  format: 'object',
})
const renewed = await openpgp.reformatKey({ privateKey: old.privateKey, userIDs, format: 'object' })
const data = Buffer.from('checksums')
const message = await openpgp.createMessage({ binary: data })
const signature = await openpgp.sign({ message, signingKeys: renewed.privateKey, detached: true, format: 'binary' })
const KEY = renewed.publicKey.armor()
const EXPIRED = old.publicKey.armor()
const REVOKED = (await openpgp.revokeKey({ key: renewed.privateKey })).publicKey
const OTHER = (await openpgp.generateKey({ userIDs })).publicKey

/** A publisher and a key server on loopback, and one cache. Each gives its answers in turn, and repeats the last. */
async function standIns() {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'tca-'))
  let answers = {}
  let asked = []
  const server = http.createServer(({ url, socket }, reply) => {
    const queue = answers[url.slice(1)]
    const answer = queue.length > 1 ? queue.shift() : queue[0]
    asked.push(url.slice(1))
    if (answer === 'reset') socket.destroy()
    else if (typeof answer === 'number') reply.writeHead(answer).end()
    else reply.end(answer)
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(0)))
  onTestFinished(() => {
    server.close()
    fs.rmSync(scratch, { recursive: true })
  })
  const url = `http://127.0.0.1:${(server.address() as { port: number }).port}`
  const sources = {
    keyUrl: `${url}/publisher`,
    keyServerUrls: [`${url}/keyserver`],
    fingerprint: renewed.publicKey.getFingerprint(),
  }
  const context = { cache: folderCache({ XDG_CACHE_HOME: scratch }), scratch, signal: new AbortController().signal }
  return async (publisher, keyserver) => {
    answers = { publisher, keyserver }
    asked = []
    await verifyPublished(data, signature, sources, context)
    return asked.join(' ')
  }
}

test.each([
  ['is busy', [429, 'reset', 500, KEY], 'publisher publisher publisher publisher'],
  ['stays busy', [429], 'publisher publisher publisher publisher keyserver'],
  ['has lost the key', [404], 'publisher keyserver'],
  ['serves a page', ['<html>'], 'publisher keyserver'],
  ['serves an expired copy', [EXPIRED], 'publisher keyserver'],
  ['serves several blocks', [`${OTHER}\n${EXPIRED}\n${KEY}`.replaceAll('\n', '\r\n')], 'publisher'],
])('a release is verified when the publisher %s', async (_, publisher, asked) => {
  expect(await (await standIns())(publisher, [KEY])).toBe(asked)
})

test('the cached key serves in an outage, and no older copy undoes a revocation', async () => {
  const verify = await standIns()
  await verify([KEY], [404])
  expect(await verify([404], [404])).toBe('publisher')
  await expect(verify([KEY + REVOKED], [KEY])).rejects.toThrow('revoked')
  await expect(verify([404], [KEY])).rejects.toThrow(/from the cache, .*revoked/)
})

test('a failure gives the cause at each source, and a key server gains no trust', async () => {
  await expect((await standIns())([EXPIRED], [OTHER])).rejects.toThrow(
    /publisher, the checksums are not signed .*expired.*keyserver, the signing key does not have the fingerprint/,
  )
})

test.each(['terraform', 'tofu'] as const)(
  'key servers are asked for the pinned key of %s, unless it is mirrored',
  (name) => {
    const { keyServerUrls, fingerprint } = publisherOf(name)
    expect(keyServerUrls.map((url) => url.endsWith(fingerprint))).toEqual([true, true])
    expect(publisherOf(name, { url: 'http://127.0.0.1' }).keyServerUrls).toEqual([])
  },
)
