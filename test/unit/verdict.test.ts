import nock from 'nock'
import { describe, expect, onTestFinished, test } from 'vitest'
import { Client } from '../../src/kubernetes/client.ts'
import { connect } from '../../src/kubernetes/connection.ts'
import { refOfManifest } from '../../src/model/object.ts'
import { prune } from '../../src/objects/schema.ts'
import { helmLiftedBy, keptBy, liftedBy } from '../../src/phases/safety/certainty.ts'
import { lostFields, prunersOf } from '../../src/phases/safety/schema-loss.ts'
import { rulingOf } from '../../src/preview/verdict/answer.ts'
import { judgeAll } from '../../src/preview/verdict/judge.ts'
import { configMap, crd, custom } from '../support/hcl.ts'

const builtIn = (kind, name, more) => ({ apiVersion: 'v1', kind, metadata: { name, namespace: 'team' }, ...more })

const change = (address, action, after, more) => ({
  address,
  provider: 'p',
  ref: refOfManifest(after),
  action,
  writer: 'kubectl',
  after,
  exact: true,
  ...more,
})

describe('a refusal is certain unless the run could lift it', () => {
  const pod = change('own', 'create', builtIn('Pod', 'once'))
  const widget = change('own', 'create', custom('Widget', 'one', { spec: { size: 20 } }))
  const other = (action, kind, name = 'any', more) => ({
    pending: [change('other', action, builtIn(kind, name, more))],
  })
  const effect = (kind, address = 'upstream') => ({ sideEffects: [{ address, kind }] })
  const mutating = (resources) =>
    other('create', 'MutatingWebhookConfiguration', 'any', { webhooks: [{ rules: [{ apiGroups: [''], resources }] }] })
  const refusal = (ground, message = 'no', more = {}) => ({
    by: 'cluster',
    pruned: [],
    refusal: { ground, faults: [{ field: 'spec.size', message }] },
    ...more,
  })
  const around = (own, { pending = [], ...more } = {}) => ({
    pending: [own, ...pending],
    done: [],
    sideEffects: [],
    releaseNamespaces: new Map(),
    precedes: (first) => first === 'upstream',
    groundOf: () => undefined,
    ...more,
  })
  const account = refusal('missing', 'serviceaccount "worker" not found')
  const policy = (paramKind) =>
    refusal('policy', "ValidatingAdmissionPolicy 'rule' with binding 'bound' denied", { paramKind })
  const tighter = refusal('schema', 'too big', { by: 'planned-crd', storedToday: {} })
  const newCrd = (address) => ({ pending: [change(address, 'update', crd('Widget'))] })

  test.each([
    ['a wrong value, whatever a script does', pod, refusal('schema'), effect('script'), undefined],
    ['a wrong value that a new webhook may mend', pod, refusal('schema'), mutating(['pods']), 'other'],
    ['a wrong value beside a webhook for other kinds', pod, refusal('schema'), mutating(['services']), undefined],
    ['an immutable field', pod, refusal('update'), other('create', 'ConfigMap'), undefined],
    ['an immutable field after a script', pod, refusal('update'), effect('script'), 'upstream'],
    ['an immutable field beside a script', pod, refusal('update'), effect('script', 'beside'), undefined],
    ['an immutable field after its own hook', pod, refusal('update'), effect('hook', 'own'), 'own'],
    ['an immutable field after a cloud resource', pod, refusal('update'), effect('foreign'), undefined],
    ['a name that another address frees', pod, refusal('exists'), other('delete', 'Pod', 'once'), 'other'],
    ['a name that may go with its owner', pod, refusal('exists'), other('delete', 'Deployment'), 'other'],
    ['a name that stays taken', pod, refusal('exists'), other('delete', 'ConfigMap'), undefined],
    ['an account that the plan makes', pod, account, other('create', 'ServiceAccount', 'worker'), 'other'],
    ['an account that nothing makes', pod, account, other('create', 'ServiceAccount', 'robot'), undefined],
    ['an account that an operator may make', pod, account, other('create', 'Deployment'), 'other'],
    [
      'an account that an earlier phase may yet make',
      pod,
      account,
      { done: other('create', 'Deployment').pending },
      'other',
    ],
    ['a port that the plan frees', pod, refusal('allocated'), other('delete', 'Service'), 'other'],
    ['a port that stays taken', pod, refusal('allocated'), other('create', 'Service'), undefined],
    ['a quota that the plan raises', pod, refusal('quota'), other('update', 'ResourceQuota'), 'other'],
    ['a quota that the plan frees', pod, refusal('quota'), other('delete', 'Deployment'), 'other'],
    ['a quota that stays full', pod, refusal('quota'), other('delete', 'ConfigMap'), undefined],
    [
      'pod security, with new labels on its namespace',
      pod,
      refusal('admission'),
      other('update', 'Namespace', 'team'),
      'other',
    ],
    [
      'a policy that is unbound',
      pod,
      policy(null),
      other('delete', 'ValidatingAdmissionPolicyBinding', 'bound'),
      'other',
    ],
    ['a policy with no parameters', pod, policy(null), other('update', 'ConfigMap'), undefined],
    ['a policy whose parameters change', pod, policy('ConfigMap'), other('update', 'ConfigMap'), 'other'],
    ['a webhook, beside any other create', pod, refusal('webhook'), other('create', 'Secret'), 'other'],
    [
      'a webhook that denies the other create too',
      pod,
      refusal('webhook'),
      { ...other('create', 'Secret'), groundOf: () => 'webhook' },
      undefined,
    ],
    ['a live CRD, beside a release that is unseen', widget, refusal('schema'), effect('unseen', 'beside'), 'beside'],
    ['a live CRD, beside a workload', widget, refusal('schema'), other('update', 'Deployment'), undefined],
    [
      "an operator's own CRD, beside a workload",
      widget,
      refusal('schema', 'no', { crdIsManaged: true }),
      other('update', 'Deployment'),
      'other',
    ],
    ['a tighter CRD that goes first', widget, tighter, newCrd('upstream'), undefined],
    ['a tighter CRD that may go second', widget, tighter, newCrd('beside'), 'beside'],
    [
      'a tighter CRD, and a field that stays',
      { ...widget, before: widget.after },
      tighter,
      newCrd('upstream'),
      'upstream',
    ],
  ])('%s', (_, own, judgement, rest, lifter) => {
    expect(liftedBy(own, judgement, around(own, rest))).toBe(lifter)
  })

  test('an unknown field may be kept only by what goes first, and may write its CRD', () => {
    const judgement = { by: 'cluster', pruned: ['spec.colour'] }
    const keeper = (own, rest) => keptBy(own, judgement, around(own, rest))
    expect(['script', 'crd-hook', 'unseen', 'hook', 'foreign'].filter((kind) => keeper(widget, effect(kind)))).toEqual([
      'script',
      'crd-hook',
      'unseen',
    ])
    expect(keeper(widget, effect('unseen', 'beside'))).toBeUndefined()
    expect(keeper(pod, effect('script'))).toBeUndefined()
  })

  test("Helm's refusal of an object with another owner", () => {
    const owned = { cause: 'owner', message: '', objects: [pod.ref] }
    expect(helmLiftedBy('own', owned, around(pod, effect('hook', 'own')))).toBeUndefined()
    expect(helmLiftedBy('own', owned, around(pod, other('update', 'Pod', 'once')))).toBe('other')
    expect(helmLiftedBy('own', owned, around(pod, effect('script')))).toBe('upstream')
  })
})

test.each([
  [403, 'pods "a" is forbidden: User "guest" cannot create resource "pods" in API group ""', 'may not write'],
  [403, 'requires one of ["container.pods.create"] permission(s)', 'may not write'],
  [
    403,
    'pods "a" is forbidden: error looking up service account b/default: serviceaccount "default" not found',
    'not ready',
  ],
  [403, 'pods "a" is forbidden: unable to create new content in namespace b because it is being terminated', 'delete'],
  [400, 'admission webhook "a" does not support dry run', 'takes no dry runs'],
  [500, 'Internal error occurred: failed calling webhook "a": connection refused', 'does not answer'],
  [500, 'etcdserver: request timed out', 'answered 500'],
])('%d %s is no verdict', (status, message, because) => {
  const body = Buffer.from(JSON.stringify({ kind: 'Status', message }))
  expect(rulingOf({ status, body })).toEqual({ because: expect.stringContaining(because) })
})

test('pruning follows the markers of a structural schema', () => {
  const open = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true }
  const schema = {
    properties: {
      open: { ...open, properties: { closed: { type: 'object' } } },
      map: { additionalProperties: { properties: { a: {} } } },
      inner: { 'x-kubernetes-embedded-resource': true, properties: {} },
    },
  }
  const object = {
    metadata: { name: 'a', lables: {} },
    open: { any: { thing: 1 }, closed: { b: 1 } },
    map: { constructor: { a: 1, b: false, c: null } },
    inner: { kind: 'K', metadata: { name: 'a' }, spec: {} },
  }
  expect(prune(object, schema).dropped.map((path) => path.join('.'))).toEqual([
    'metadata.lables',
    'open.closed.b',
    'map.constructor.b',
    'inner.spec',
  ])
})

test('a new storage version that lacks a field loses it, unless a webhook converts', () => {
  const live = crd('Widget', { fields: { size: 'integer', colour: 'string' } })
  const next = (more) => {
    const planned = crd('Widget', { versions: ['v2'], ...more })
    planned.spec.versions.push({ ...live.spec.versions[0], storage: false })
    return prunersOf(live, planned, 'v1')
  }
  const object = custom('Widget', 'one', { spec: { size: 1, colour: 'red' } })
  expect(lostFields(object, { live, version: 'v1', pruners: next() })).toEqual([['spec', 'colour']])
  expect(next({ conversion: { strategy: 'Webhook' } })).toEqual([])
})

describe('the client', () => {
  const serve = () => {
    nock.disableNetConnect()
    onTestFinished(() => nock.cleanAll())
    const context = { cwd: '.', env: {}, signal: new AbortController().signal }
    return [
      new Client(() => connect({ files: [], host: 'https://cluster.test' }, context)),
      nock('https://cluster.test'),
    ]
  }
  const subjects = (...objects) => objects.map((object) => ({ change: change('a', 'create', object), attributes: {} }))
  const resources = (name, kind) => ({ resources: [{ name, kind, namespaced: true }] })

  test('sends every write as a dry run, and waits as it is asked to', async () => {
    const [client, server] = serve()
    server.post('/a?dryRun=All').reply(429, 'slow down', { 'retry-after': '1' }).post('/a?dryRun=All').reply(201)
    const answer = await client.dryRun({ method: 'POST', path: '/a?dryRun=#', query: { dryRun: '' }, body: {} })
    expect(answer.status).toBe(201)
  })

  test('sends nothing to an aggregated API', async () => {
    const [client, server] = serve()
    server.get('/apis/shop.test').reply(200, { versions: [{ version: 'v1' }] })
    server.get('/apis/shop.test/v1').reply(200, resources('widgets', 'Widget'))
    server.get(/customresourcedefinitions\/widgets\.shop\.test/).reply(404)
    const found = await judgeAll(client, subjects(custom('Widget', 'one')))
    expect([...found.values()]).toEqual([{ because: 'its kind is of an aggregated API' }])
  })

  test('stops asking once it is denied', async () => {
    const [client, server] = serve()
    let asked = 0
    server.get('/api/v1').reply(200, resources('configmaps', 'ConfigMap'))
    server
      .persist()
      .post(/configmaps/)
      .reply(403, () => String(asked++))
    const found = await judgeAll(client, subjects(...Array.from({ length: 50 }, (_, index) => configMap(`c${index}`))))
    expect(new Set([...found.values()].map(({ because }) => because))).toEqual(
      new Set(['these credentials may not write']),
    )
    expect(asked).toBeLessThanOrEqual(8)
  })
})
