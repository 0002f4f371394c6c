import { describe, expect, test } from 'vitest'
import { describeApplied } from '../../src/explain/applied.ts'
import { explainErrors } from '../../src/explain/errors.ts'
import { describeEvidence } from '../../src/explain/evidence/account.ts'
import { neededBy } from '../../src/explain/evidence/needs.ts'
import { wasWritten } from '../../src/explain/evidence/written.ts'
import { refOfManifest } from '../../src/model/object.ts'
import { initialState } from '../../src/phases/state.ts'
import { BEFORE, DURING, evidence, live, SINCE, withEvidence } from '../support/evidence.ts'
import { configMap, custom, deployment } from '../support/hcl.ts'

const error = (summary, address) => ({ severity: 'error', summary, detail: '', address })
const withMetadata = (object, more) => ({ ...object, metadata: { ...object.metadata, ...more } })
const made = (object) => ({
  ref: refOfManifest(object),
  change: { action: 'create' },
  live: live(withMetadata(object, { creationTimestamp: DURING })),
})
const child = (owner, kind, name, more) =>
  live({
    apiVersion: /Set$/.test(kind) ? 'apps/v1' : 'v1',
    kind,
    metadata: { name, namespace: 'default', ownerReferences: [{ uid: owner }] },
    ...more,
  })
const waiting = (reason, message, more) => ({
  status: { containerStatuses: [{ name: 'main', state: { waiting: { reason, message } }, ...more }] },
})
const warning = (kind, name, reason, message, more) => ({
  object: { kind, name, namespace: 'default', uid: '', ...more?.object },
  isWarning: true,
  reason,
  message,
  time: more?.time ?? SINCE,
})
const web = { ...deployment('web'), spec: { ...deployment('web').spec, replicas: 2 } }
const release = (objects, around = [], events = [], more = {}) =>
  evidence('helm_release.app', { objects, surroundings: { objects: around, events }, ...more })
const explain = (given, text = 'context deadline exceeded') =>
  explainErrors('apply-failed', [error(text, given.change.address)], withEvidence(given)).message

describe('whether an object was written', () => {
  const [before, after] = [configMap('a', { k: 'old', gone: 'x' }), configMap('a', { k: 'new' })]
  const managed = (manager, time, subresource) =>
    withMetadata(before, { managedFields: [{ manager, time, subresource }] })
  test.each([
    ['create', {}, null, false],
    ['create', {}, withMetadata(after, { creationTimestamp: DURING }), true],
    ['create', { after }, after, false],
    ['delete', {}, null, true],
    ['delete', {}, withMetadata(before, { deletionTimestamp: DURING }), false],
    ['delete', {}, withMetadata(after, { creationTimestamp: DURING }), true],
    ['update', { before, after }, after, true],
    ['update', { before, after }, before, false],
    ['update', { before, after: configMap('a', { k: 'old' }) }, before, false],
    ['update', { before, after: configMap('a', { k: 'old' }) }, configMap('a', { k: 'old' }), true],
    ['update', {}, managed('HashiCorp', DURING), true],
    ['update', {}, managed('HashiCorp', BEFORE), false],
    ['update', {}, managed('kube-controller-manager', DURING), false],
    ['update', {}, managed('helm-controller', DURING, 'status'), false],
    ['update', { before, after }, undefined, undefined],
  ])('%s (%#)', (action, bodies, found, expected) => {
    const object = { change: { action, ...bodies }, live: found && live(found) }
    expect(wasWritten(object, evidence('a.b'))).toBe(expected)
  })

  test('one that something else made meanwhile was not', () => {
    expect(wasWritten(made(after), evidence('a.b', { wasThere: true }))).toBe(false)
  })

  test('one that is gone was, if state holds its create as tainted, unless it is one of a release', () => {
    const wasIn = (address) =>
      wasWritten({ ...made(after), live: null }, evidence(address, { stored: { tainted: true } }))
    expect(['kubernetes_secret_v1.a', 'helm_release.a'].map(wasIn)).toEqual([true, false])
  })
})

test('any error gets what was written, what was not, and what the cluster says down to the pods', () => {
  const pull = waiting('ImagePullBackOff', 'Back-off pulling image "web:2"')
  const around = [
    child('Deployment/web', 'ReplicaSet', 'web-1'),
    ...['a', 'b'].map((name) => child('ReplicaSet/web-1', 'Pod', `web-1-${name}`, pull)),
    child('ReplicaSet/other', 'Pod', 'other', waiting('CrashLoopBackOff')),
  ]
  const events = [
    warning('Pod', 'web-1-a', 'Failed', 'earlier', { time: SINCE - 1 }),
    warning('Pod', 'web-1-a', 'Failed', 'manifest\nunknown'),
    warning('Deployment', 'web', 'Stale', 'of an earlier one', { object: { uid: 'other' } }),
  ]
  const objects = [made(web), made(configMap('a')), { ...made(configMap('b')), live: null }]
  const revision = { number: 3, status: 'failed', isNew: true }
  expect(explain(release(objects, around, events, { revision, stored: {} }), 'words that nobody has seen')).toBe(
    `helm_release.app: words that nobody has seen
What the cluster shows of helm_release.app:
  Helm's record: revision 3 is failed.
  Written: Deployment default/web, ConfigMap default/a
  Not written: ConfigMap default/b
  Deployment default/web:
    0 of 2 pods are ready
    Pod default/web-1-a:
      container main is waiting: ImagePullBackOff: Back-off pulling image "web:2"
      Warning Failed: manifest unknown
Once the cause is mended, run again: helm_release.app is then upgraded.`,
  )
})

test.each([
  [{ ...web, status: { replicas: 3, readyReplicas: 2, updatedReplicas: 2 } }, 'its old pods have not been replaced'],
  [{ ...web, status: { conditions: [{ type: 'ReplicaFailure', status: 'True', message: 'quota' }] } }, 'True: quota'],
  [custom('Issuer', 'a', { status: { conditions: [{ type: 'Ready', status: 'False', reason: 'NoKey' }] } }), 'NoKey'],
  [custom('Issuer', 'a', { status: { phase: 'Provisioning' } }), 'it is Provisioning'],
  [custom('Issuer', 'a'), 'Issuer a has no status.'],
  [{ ...configMap('a'), kind: 'Service', spec: { type: 'LoadBalancer' } }, 'no load balancer has given it an address'],
  [withMetadata(configMap('a'), { deletionTimestamp: DURING, finalizers: ['a.io/b'] }), 'the finalizers a.io/b'],
])('the status of %j is told', (object, text) => {
  expect(describeEvidence(release([made(object)]))).toContain(text)
})

test('nothing is said against a workload that has got over its warnings', () => {
  const ready = { ...web, status: { replicas: 2, readyReplicas: 2, updatedReplicas: 2 } }
  const given = release([made(ready)], [], [warning('Deployment', 'web', 'Slow', 'for a while')])
  expect(describeEvidence(given)).toMatch(/Written: Deployment default\/web$/)
})

test('a claim that is pending shows its last event unless it has a warning, and the volume that it lacks', () => {
  const claim = {
    ...configMap('data'),
    kind: 'PersistentVolumeClaim',
    spec: { volumeName: 'disk' },
    status: { phase: 'Pending' },
  }
  const normal = { ...warning(claim.kind, 'data', 'WaitForFirstConsumer', 'waiting'), isWarning: false }
  const told = (events, more) => explain(release([{ ...made(claim), ...more }], [], events))
  expect(told([normal])).toMatch(/Last event WaitForFirstConsumer: waiting$/)
  expect(told([normal, warning(claim.kind, 'data', 'Failed', 'full')])).toMatch(/Pending\n +Warning Failed: full$/)
  expect(told([], { missing: neededBy(refOfManifest(claim), claim) })).toMatch(
    /needs PersistentVolume disk, which is not in the cluster\.$/,
  )
})

test("an operator's object leads to its pods, and a pod to its claim", () => {
  const database = withMetadata(custom('Database', 'db'), { namespace: 'default' })
  const unschedulable = { type: 'PodScheduled', status: 'False', reason: 'Unschedulable' }
  const around = [
    child('Database/db', 'StatefulSet', 'db', { spec: { replicas: 1 } }),
    child('StatefulSet/db', 'Pod', 'db-0', {
      spec: { volumes: [{ persistentVolumeClaim: { claimName: 'data' } }] },
      status: { phase: 'Pending', conditions: [unschedulable] },
    }),
    child('none', 'PersistentVolumeClaim', 'data', { status: { phase: 'Pending' } }),
  ]
  const events = [
    warning('PersistentVolumeClaim', 'data', 'ProvisioningFailed', 'storageclass.storage.k8s.io "fast" not found'),
  ]
  const pending = [{ address: 'kubernetes_storage_class_v1.fast', ref: { kind: 'StorageClass', name: 'fast' } }]
  expect(explain(release([made(database)], around, events, { pending }))).toMatch(
    /Unschedulable[\s\S]*"fast" not found\nIt waits for StorageClass fast, .* Add kubernetes_storage_class_v1\.fast to/,
  )
})

test('the events of what Helm has removed again still say why', () => {
  const events = [
    warning('Pod', 'web-1-a', 'FailedMount', 'no volume'),
    warning('Pod', 'web-0-z', 'Unhealthy', 'of yesterday', { time: SINCE - 86_400_000 }),
  ]
  expect(describeEvidence(release([{ ...made(web), live: null }], [], events))).toMatch(
    /Warning FailedMount of Pod web-1-a: no volume$/,
  )
})

test("a container that crashes gets the command for its log, and never its last words or an event's values", () => {
  const lastState = { terminated: { exitCode: 137, reason: 'OOMKilled', message: 'password hunter2' } }
  const pod = child('Deployment/web', 'Pod', 'web-a', waiting('CrashLoopBackOff', undefined, { lastState }))
  const events = [warning('Pod', 'web-a', 'Bad', 'env: Invalid value: "hunter2": too long')]
  const message = explain(release([made(web)], [pod], events))
  expect(message).toContain('CrashLoopBackOff. It last ended with exit code 137 (OOMKilled)')
  expect(message).toContain('\n  kubectl logs web-a --namespace default --container main --previous')
  expect(message).not.toMatch(/hunter2|depends_on|wait = false/)
})

test('an immutable field is never cured by deleting what holds data', () => {
  const claim = { ...configMap('data'), kind: 'PersistentVolumeClaim' }
  const given = release([{ ref: refOfManifest(claim), change: { action: 'update' }, live: live(claim) }])
  const message = explain(given, 'PersistentVolumeClaim "data" is invalid: spec: Forbidden: spec is immutable')
  expect(message).toContain('would lose what it holds')
  expect(message).not.toContain('kubectl delete')
})

test('a finished delete, a tainted create and a new revision are changes', () => {
  const replace = (address) => ({ change: { address, action: 'replace' }, stored: { tainted: true } })
  const all = [
    evidence('a.made', { stored: { tainted: true } }),
    evidence('a.half', { ...replace('a.half'), half: 'delete', stored: null }),
    evidence('a.untouched', replace('a.untouched')),
    release([made(web)], [], [], { revision: { number: 2, isNew: true } }),
  ]
  const changes = all.map(({ change }) => change)
  const phases = [{ changes, unfinished: changes.map(({ address }) => address) }]
  const told = (given) => describeApplied(phases, { state: initialState([]) }, given)
  expect(told(all)).toMatch(`Partly applied:
  create a.made: state holds it as tainted
  replace a.half: the old one was deleted
  create helm_release.app: 1 object was written, Helm stored revision 2
Not completed:`)
  expect(told([all[2]])).toMatch(/^No change was completed/)
})

describe('a webhook that cannot be called', () => {
  const service = live({
    ...configMap('hook'),
    kind: 'Service',
    spec: { selector: { app: 'hook' }, ports: [{ port: 443, targetPort: 'https' }] },
  })
  const pod = (more) =>
    live({
      ...withMetadata({ ...configMap('hook-a'), kind: 'Pod' }, { labels: { app: 'hook' } }),
      spec: { containers: [{ ports: [{ name: 'https', containerPort: 8443 }] }] },
      ...more,
    })
  const configuration = { kind: 'ValidatingWebhookConfiguration', name: 'hook' }
  test.each([
    ['context deadline exceeded', [pod()], /firewall.* port 8443 of its pods\.$/],
    ['context deadline exceeded', [pod(waiting('ErrImagePull'))], /are not ready:\n.*ErrImagePull$/],
    [
      'no endpoints available for service "hook"',
      [],
      /no pod was found behind Service default\/hook\. .*wait-timeout\.$/,
    ],
    ['connect: connection refused', [pod()], /Nothing takes .* webhook\. Start it/],
    ['x509: certificate has expired', [pod()], /caBundle in ValidatingWebhookConfiguration hook\.$/],
  ])('%s (%#)', (cause, objects, expected) => {
    const webhooks = new Map([
      ['w', { configuration, port: 443, live: service, surroundings: { objects, events: [] } }],
    ])
    const errors = [error(`failed calling webhook "w": ${cause}`, 'kubernetes_ingress_v1.a')]
    const { message } = explainErrors('apply-failed', errors, { webhooks })
    expect(message).toMatch(expected)
    expect(message.includes('firewall')).toBe(expected.source.startsWith('firewall'))
  })
})

test("a provider's block is blamed only where it shows a token, or an address that is an input", () => {
  const advise = (text, more) => {
    const providers = new Map([['helm_release.a', { id: 'provider.helm', inputs: [], token: [], ...more }]])
    return explainErrors('plan-failed', [error(text, 'helm_release.a')], { providers }).message
  }
  expect(advise('Unauthorized', { token: ['data.a.b'] })).toMatch(/comes from data\.a\.b\..* exec block/)
  expect(advise('Unauthorized')).not.toContain('exec')
  const lookup = 'dial tcp: lookup mock: no such host'
  expect(advise(lookup, { inputs: ['var.host'] })).toMatch(/come from var\.host\..*mock outputs/)
  expect(advise(lookup)).toBe(`helm_release.a: ${lookup}`)
})
