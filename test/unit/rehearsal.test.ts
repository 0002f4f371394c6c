import { gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { readRelease } from '../../src/kubernetes/releases.ts'
import { isUpToDate } from '../../src/objects/same-crd.ts'
import { crdWriter } from '../../src/preview/crds-folder.ts'
import { firstAttempt, nextAttempt } from '../../src/preview/rehearsal/attempt.ts'
import { mayVary } from '../../src/preview/rehearsal/chart.ts'
import { MemoryCluster, newRecording } from '../../src/preview/rehearsal/memory-cluster.ts'
import { beforeUpdate } from '../../src/preview/rehearsal/objects.ts'
import { releaseOf, sendsWriteOnly, UNKNOWN } from '../../src/preview/rehearsal/release.ts'
import { scratchFiles, withoutClusterAccess } from '../../src/preview/scratch-root.ts'
import { configMap, crd } from '../support/hcl.ts'

const planned = (after, { unknown = {}, before = undefined, actions = [before ? 'update' : 'create'] } = {}) => ({
  address: 'helm_release.app',
  after: { name: 'app', namespace: 'apps', chart: 'app', ...after },
  before,
  unknown,
  actions,
})

describe('a release in the scratch root', () => {
  test('keeps the order of its settings, and loses all that waits, runs or writes to the chart', () => {
    const set = ['red', 'blue'].map((value) => ({ name: 'colour', value }))
    const unsafe = {
      wait: true,
      atomic: true,
      wait_for_jobs: true,
      dependency_update: true,
      recreate_pods: true,
      max_history: 2,
    }
    const release = releaseOf(
      planned({ set: set.map((each) => ({ ...each, type: '' })), reuse_values: true, ...unsafe }),
      [],
    )
    expect(release).toMatchObject({ exact: true, runsHooks: true, stored: undefined })
    expect(release.body).toEqual({
      ...{ name: 'app', namespace: 'apps', chart: 'app', set, reuse_values: true },
      ...{ wait: false, disable_webhooks: true, disable_openapi_validation: true },
    })
  })

  test.each([
    [
      'a value',
      { set: [{ name: 'id' }] },
      { set: [{ value: true }] },
      { set: [{ name: 'id', value: UNKNOWN }] },
      false,
    ],
    [
      'an item',
      { set_list: [{ name: 'ids', value: ['a', null] }] },
      { set_list: [{ value: [false, true] }] },
      { set_list: [{ value: ['a', UNKNOWN] }] },
      false,
    ],
    ['a document', { values: ['a: 2', null] }, { values: [false, true] }, { values: ['a: 2', 'b: 1'] }, true],
    ['a list', {}, { set: true }, {}, true],
    ['a name', { set: [{ value: '1' }] }, { set: [{ name: true }] }, {}, true],
  ])('is not exact while %s is unknown', (_, after, unknown, body, lacksValues) => {
    const before = { values: ['a: 1', 'b: 1'] }
    expect(releaseOf(planned(after, { unknown, before }), [])).toMatchObject({ body, lacksValues, exact: false })
  })

  test('sends set_wo when the provider would', () => {
    const sends = (revision, more) => sendsWriteOnly(planned({ set_wo_revision: revision }, more))
    const before = { set_wo_revision: 1 }
    expect([sends(null), sends(1), sends(1, { before }), sends(2, { before })]).toEqual([false, true, false, true])
    expect(sends(1, { before, actions: ['delete', 'create'] })).toBe(true)
  })

  test("has the user's text as text, one provider, and none of the user's state or access", () => {
    const resources = [{ name: 'r0', provider: {}, body: { values: ['${a} %{b} $${c}'] } }]
    const files = scratchFiles(
      { directory: 'test/fixtures/saved-plan', env: {} },
      { source: 'x/helm', block: 'locked' },
      'helm_release',
      resources,
    )
    expect(JSON.parse(files.get('main.tf.json')).resource.helm_release.r0.values).toEqual(['$${a} %%{b} $$${c}'])
    expect([files.get('main.tf'), files.get('.terraform.lock.hcl')]).toEqual([null, 'locked'])
    const env = { KUBE_HOST: 'a', KUBE_PROXY_URL: 'b', HELM_DRIVER: 'sql', HELM_DRIVER_SQL_CONNECTION_STRING: 'c' }
    expect(Object.keys(withoutClusterAccess({ ...env, HELM_REGISTRY_CONFIG: 'd' }))).toEqual(Object.keys(env))
  })
})

describe('after Helm has failed', () => {
  const start = firstAttempt(releaseOf(planned({}), []))
  const setting = { unordered: [], providerChanges: false }
  const missing = (kind, version) =>
    `name: "a" namespace: "b" from "": no matches for kind "${kind}" in version "${version}"`

  test('a refusal is kept, and the release is tried once without its cause', () => {
    const message = 'cannot re-use a name that is still in use'
    const next = nextAttempt(start, message, setting)
    expect(next.refusal).toEqual({ cause: 'name', message })
    expect(nextAttempt(next, message, setting)).toBeUndefined()
    expect(nextAttempt(start, message, { ...setting, providerChanges: true })).toEqual({ ...start, alone: true })
  })

  test('a custom kind comes from the plan or gets a stand-in, and a built-in one never comes', () => {
    const unordered = [{ group: 'shop.test', kind: 'Widget' }]
    expect(nextAttempt(start, missing('Widget', 'shop.test/v1'), { ...setting, unordered })).toEqual({
      ...start,
      seesAll: true,
    })
    const next = nextAttempt(start, missing('Widget', 'shop.test/v1'), setting)
    expect(next.standInCrds).toMatchObject([{ spec: { scope: 'Namespaced', names: { kind: 'Widget' } } }])
    expect(nextAttempt(next, missing('Widget', 'shop.test/v1'), setting)).toBeUndefined()
    expect(nextAttempt(start, missing('PodSecurityPolicy', 'policy/v1beta1'), setting)).toBeUndefined()
  })
})

test.each([
  ['{{ randAlphaNum 8 }}', true],
  ['{{- (genCA "ca" 1).Cert }}', true],
  ['{{ range keys .Values.all }}', true],
  ['ready now: {{ .Values.now }} {{ $now }}', false],
])('a second rehearsal is needed for %s: %s', (template, needed) => {
  const chart = { metadata: { dependencies: [] }, templates: [{ data: btoa(template) }], files: [] }
  expect(mayVary({ body: {} }, { manifest: '', chart })).toBe(needed)
})

describe('an update', () => {
  test('shows a hand edit only where the patch reverts it', () => {
    const [live, declared] = [{ spec: { size: 9, note: 'x', added: true } }, { spec: { size: 1, note: 'a' } }]
    expect(beforeUpdate(live, declared, declared, { spec: { size: 1 } })).toEqual({ spec: { size: 9, note: 'a' } })
  })

  test('shows nothing that the server defaults, leaves out or spells otherwise', () => {
    const declared = { hostNetwork: false, limits: { cpu: 0.5, memory: '1024Mi' }, ports: [{ port: 1 }] }
    const live = { limits: { cpu: '500m', memory: '1Gi' }, ports: [{ port: 1, protocol: 'TCP' }] }
    expect(beforeUpdate(live, declared, declared, declared)).toEqual(declared)
  })

  test('of a Secret shows the keys that go, and not those that stringData leaves behind', () => {
    const secret = (data) => ({ kind: 'Secret', data })
    const [live, next] = [secret({ a: btoa('1'), b: btoa('2') }), secret({ a: btoa('3') })]
    expect(beforeUpdate(live, live, next, { data: null, stringData: { a: '3' } })).toEqual(live)
    expect(beforeUpdate(live, live, next, { stringData: { a: '3', b: null } })).toEqual(secret({ a: btoa('1') }))
  })

  test('follows the items of a merged list by their key, and leaves out those of others', () => {
    const [a, b, c] = ['a', 'b', 'c'].map((name) => ({ name, image: '1' }))
    const live = { list: [{ name: 'injected' }, { ...a, policy: 'Always' }, b] }
    const next = { list: [c, { ...a, image: '2' }] }
    const patch = {
      '$setElementOrder/list': [{ name: 'c' }, { name: 'a' }],
      list: [...next.list, { $patch: 'delete', name: 'b' }],
    }
    expect(beforeUpdate(live, { list: [a, b] }, next, patch)).toEqual({ list: [a, b] })
  })
})

test('the cluster of a rehearsal only reads from the real one, and shows what earlier changes did', async () => {
  const asked = []
  const live = {
    '/api/v1': {
      resources: [
        { name: 'configmaps', kind: 'ConfigMap', namespaced: true },
        { name: 'secrets', kind: 'Secret', namespaced: true },
      ],
    },
  }
  const collection = '/api/v1/namespaces/default/configmaps'
  for (const name of ['stays', 'goes']) live[`${collection}/${name}`] = configMap(name)
  const client = {
    fetch: async (path) =>
      asked.push(path) && { status: live[path] ? 200 : 404, body: JSON.stringify(live[path] ?? {}) },
  }
  const ref = (name) => ({ group: '', kind: 'ConfigMap', namespace: 'default', name })
  const earlier = () => [{ ref: ref('goes') }, { ref: ref('comes'), body: () => configMap('comes') }]
  const part = { scene: { name: 'app', namespace: 'default', earlier }, recording: newRecording() }
  const cluster = new MemoryCluster(client, 'secrets', [part], () => {})
  const send = async (method, path, body, query = '') =>
    (await cluster.answer({ method, path, query, body: Buffer.from(body ? JSON.stringify(body) : '') })).status

  expect(
    await send('GET', '/api/v1/namespaces/default/secrets', undefined, '?labelSelector=name%3Dapp%2Cowner%3Dhelm'),
  ).toBe(200)
  expect(await Promise.all(['stays', 'goes', 'comes'].map((name) => send('GET', `${collection}/${name}`)))).toEqual([
    200, 404, 200,
  ])
  expect([
    await send('POST', collection, configMap('goes')),
    await send('POST', collection, configMap('stays')),
  ]).toEqual([201, 409])
  expect(await send('DELETE', `${collection}/stays`)).toBe(200)
  expect(part.recording.exchanges.slice(3).map(({ method, ref }) => `${method} ${ref.name}`)).toEqual([
    'POST goes',
    'POST stays',
    'DELETE stays',
  ])
  expect(asked.filter((path) => path === '/api/v1')).toHaveLength(1)
})

test('an upgrade starts from the last deployed revision, and an uninstall from the last', async () => {
  const statuses = { 9: 'superseded', 10: 'deployed', 11: 'failed' }
  const items = Object.entries(statuses).map(([version, status]) => ({
    metadata: { name: version, labels: { version, status } },
  }))
  const get = async (path) => {
    const record = { version: Number(path.split('/').at(-1)), info: { status: '' }, chart: { metadata: {} } }
    return path.includes('?') ? { items } : { data: { release: gzipSync(JSON.stringify(record)).toString('base64') } }
  }
  const read = async (which) =>
    (await readRelease({ get }, 'configmaps', { name: 'app', namespace: 'apps' }, which)).version
  expect([await read('deployed'), await read('last')]).toEqual([10, 11])
})

describe('a CRD of crds/', () => {
  const withSize = (size, more = {}) => {
    const definition = crd('Widget', more)
    definition.spec.versions[0].schema.openAPIV3Schema.properties.spec.properties = { size }
    return definition
  }

  test('is up to date but for what the server drops or adds', () => {
    const live = withSize({ type: 'boolean' }, { conversion: { strategy: 'None' } })
    expect(isUpToDate(live, withSize({ type: 'boolean', nullable: false, readOnly: true, required: [] }))).toBe(true)
    for (const more of [{ default: false }, { description: 'new' }, { minimum: 0 }])
      expect(isUpToDate(live, withSize({ type: 'boolean', ...more }))).toBe(false)
    expect(isUpToDate(undefined, live)).toBe(false)
  })

  test('needs a provider that can take an object over', () => {
    const [old, recent] = ['2.17.0', '3.1.2'].map((version) => ({ type: 'helm', version }))
    expect([crdWriter([old, { type: 'kubernetes' }]).type, crdWriter([recent]).type]).toEqual(['kubernetes', 'helm'])
    expect(() => crdWriter([old])).toThrow(/required_providers/)
  })
})
