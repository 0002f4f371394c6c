import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import nock from 'nock'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { accessOf } from '../../src/kubernetes/access.ts'
import { ApiTimeout, Client } from '../../src/kubernetes/client.ts'
import { connect } from '../../src/kubernetes/connection.ts'
import { endpointOf } from '../../src/kubernetes/endpoint.ts'

const { signal } = new AbortController()
const connected = (access, cwd = '.') => endpointOf({ files: [], ...access }, { cwd, env: {}, signal })
afterEach(() => {
  vi.unstubAllEnvs()
  nock.cleanAll()
})

test.each([
  ['kubernetes', 3, { host: 'block' }, { KUBE_HOST: 'env', KUBE_TOKEN: 't' }, { host: 'block', token: 't' }],
  ['kubernetes', 2, { host: 'block' }, { KUBE_HOST: 'env' }, { host: 'env' }],
  ['kubernetes', 3, {}, { KUBECONFIG: 'ignored' }, { files: [], host: undefined }],
  ['kubernetes', 3, { config_paths: ['a', 'b'] }, { KUBE_CTX: 'eu' }, { files: ['a', 'b'], config_context: 'eu' }],
  [
    'helm',
    2,
    { kubernetes: [{ host: 'block', exec: [{ command: 'aws' }] }] },
    { KUBE_HOST: 'env' },
    { host: 'block', exec: { command: 'aws' } },
  ],
  ['helm', 3, {}, { KUBE_CONFIG_PATHS: ['a', 'b'].join(path.delimiter) }, { files: ['a', 'b'] }],
  ['helm', 3, { kubernetes: { config_path: 'block' } }, { KUBE_CONFIG_PATHS: 'env' }, { files: ['env'] }],
  ['helm', 3, { kubernetes: { config_paths: ['b'] } }, { KUBE_CONFIG_PATH: 'a' }, { files: ['a', 'b'] }],
  ['helm', 2, { kubernetes: [{ config_path: 'block' }] }, { KUBE_CONFIG_PATHS: 'env' }, { files: ['block'] }],
  ['kubernetes', 2, { config_paths: ['block'] }, { KUBE_CONFIG_PATHS: 'env' }, { files: ['env'] }],
  ['kubernetes', 3, { config_paths: ['block'] }, { KUBE_CONFIG_PATHS: 'env' }, { files: ['block'] }],
  ['kubernetes', 3, {}, { KUBE_USERNAME: 'a', KUBE_USER: 'b' }, { username: 'a' }],
  ['helm', 3, {}, { KUBE_USERNAME: 'a', KUBE_USER: 'b' }, { username: 'b' }],
  [
    'kustomization',
    0,
    {},
    { KUBECONFIG_PATH: 'a', KUBECONFIG_CONTEXT: 'eu', KUBE_CONFIG_PATH: 'b' },
    { files: ['a'], config_context: 'eu' },
  ],
  ['kustomization', 0, { kubeconfig_path: 'block' }, { KUBECONFIG_PATH: 'env' }, { files: ['block'] }],
  ['kustomization', 0, { kubeconfig_incluster: true }, { KUBECONFIG_PATH: 'a' }, { files: [], inCluster: true }],
  ['kubectl', 2, {}, { KUBECONFIG: 'a', KUBE_CONFIG_PATH: 'b' }, { files: ['a'] }],
  ['kubectl', 2, {}, {}, { files: ['~/.kube/config'] }],
  ['kubectl', 2, { load_config_file: false }, { KUBECONFIG: 'a' }, { files: [] }],
])('%s %i with %j and %j', (type, majorVersion, values, env, expected) => {
  expect(accessOf({ type, majorVersion, values }, env)).toMatchObject(expected)
})

test('with nothing configured it asks nobody', async () => {
  await expect(connected({})).rejects.toThrow('the provider names no cluster')
})

test('of merged kubeconfigs the first to define a name wins, and one that is broken is not quoted', async () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tca-'))
  onTestFinished(() => fs.rmSync(folder, { recursive: true }))
  for (const name of ['a', 'b']) {
    const config = {
      'current-context': name,
      clusters: [{ name: 'same', cluster: { server: `https://${name}.test` } }],
      users: [{ name, user: { token: name } }],
      contexts: [{ name, context: { cluster: 'same', user: name } }],
    }
    fs.writeFileSync(path.join(folder, name), JSON.stringify(config))
  }
  const { server, options } = await connected({ files: ['a', 'absent', 'b'], config_context: 'b' }, folder)
  expect([server, options.headers.Authorization]).toEqual(['https://a.test', 'Bearer b'])
  fs.writeFileSync(path.join(folder, 'a'), 'token: [SECRET')
  await expect(connected({ files: ['a'] }, folder)).rejects.toThrow(/cannot be read$/)
})

const kubeconfig = (user) =>
  JSON.stringify({
    clusters: [{ name: 'eu', cluster: { server: 'https://eu.test' } }],
    users: [{ name: 'me', user }],
    contexts: [{ name: 'eu', context: { cluster: 'eu', user: 'me' } }],
  })

test('the kustomization provider has its own kubeconfig, and never the cluster of another or of the runner', async () => {
  const env = { KUBE_HOST: 'https://other.test', KUBERNETES_SERVICE_HOST: 'runner.test', KUBECONFIG_CONTEXT: 'eu' }
  const endpoint = (values) => endpointOf(accessOf({ type: 'kustomization', values }, env), { cwd: '.', env, signal })
  const { server, options } = await endpoint({ kubeconfig_raw: kubeconfig({ token: 'raw' }) })
  expect([server, options.headers.Authorization]).toEqual(['https://eu.test', 'Bearer raw'])
  await expect(endpoint({})).rejects.toThrow('the provider names no cluster')
  await expect(endpoint({ kubeconfig_raw: 'token: [SECRET' })).rejects.toThrow(/^kubeconfig_raw cannot be read$/)
})

test("a kubeconfig's tokenFile is read, from the kubeconfig's folder", async () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tca-'))
  onTestFinished(() => fs.rmSync(folder, { recursive: true }))
  fs.writeFileSync(path.join(folder, 'config'), kubeconfig({ tokenFile: 'token' }))
  const access = { files: [path.join(folder, 'config')], config_context: 'eu' }
  await expect(connected(access)).rejects.toThrow(/^the token file .* cannot be read$/)
  fs.writeFileSync(path.join(folder, 'token'), 'filed\n')
  expect((await connected(access)).options.headers.Authorization).toBe('Bearer filed')
})

test('HTTPS_PROXY and NO_PROXY are honoured, and no token goes over plain HTTP', async () => {
  for (const [name, value] of [
    ['https_proxy', 'http://127.0.0.1:9'],
    ['no_proxy', 'direct.test'],
    ['npm_config_https_proxy', ''],
    ['npm_config_no_proxy', ''],
  ])
    vi.stubEnv(name, value)
  const proxy = async (host) => (await connected({ host })).options.agent.proxy?.href
  expect(await Promise.all(['https://far.test', 'https://direct.test', 'https://127.0.0.1:1'].map(proxy))).toEqual([
    'http://127.0.0.1:9/',
    undefined,
    undefined,
  ])
  expect((await connected({ host: 'plain.test', token: 't' })).options.headers).toBeUndefined()
})

test('no request is sent until a Retry-After has passed, and a 401 logs in again once', async () => {
  nock.disableNetConnect()
  const login = vi.fn(() => connect({ files: [], host: 'https://cluster.test' }, { cwd: '.', env: {}, signal }))
  const client = new Client(login)
  nock('https://cluster.test')
    .get('/apis')
    .reply(429, 'slow down', { 'retry-after': '7' })
    .get('/apis')
    .times(2)
    .reply(401)
  await expect(client.get('/apis')).rejects.toThrow('it answered 429')
  await expect(client.get('/apis')).rejects.toThrow('it asked for a pause')
  vi.setSystemTime(Date.now() + 7000)
  onTestFinished(() => vi.useRealTimers())
  await expect(client.get('/apis')).rejects.toThrow('it answered 401')
  expect(login).toHaveBeenCalledTimes(2)
})

test('after a timeout, a server must answer a quick probe before it is waited for again', async () => {
  const asked = []
  let hangs = true
  const get = async (path, _accept, timeoutMs) => {
    asked.push([path, timeoutMs])
    if (hangs) throw new ApiTimeout('it did not answer in time')
    return { status: 200, body: Buffer.from('1') }
  }
  const client = new Client(async () => ({ get }))
  for (const path of ['/a', '/b']) await expect(client.get(path)).rejects.toThrow('in time')
  hangs = false
  for (const path of ['/c', '/d']) expect(await client.get(path)).toBe(1)
  expect(asked.map((each) => each.join(' ').trim())).toEqual(['/a', '/version 1000', '/version 1000', '/c', '/d'])
})

test('a read rides out a reset and a 5xx', async () => {
  nock.disableNetConnect()
  const client = new Client(() => connect({ files: [], host: 'https://cluster.test' }, { cwd: '.', env: {}, signal }))
  nock('https://cluster.test').get('/api').replyWithError('reset').get('/api').reply(502).get('/api').reply(200, [1])
  expect(await client.get('/api')).toEqual([1])
})
