// What a plan does to objects: the model, loss, and the order of a teardown.
import { describe, expect, test } from 'vitest'
import { objectsIn } from '../../src/documents/objects.ts'
import { explainLosses } from '../../src/explain/loss.ts'
import { describeObject, refOfManifest } from '../../src/model/object.ts'
import { objectChangesOf } from '../../src/objects/changes.ts'
import { deletedBy } from '../../src/objects/owned.ts'
import { handoversOf, isFatal, lossesOf, takesAlong } from '../../src/phases/safety/loss.ts'
import { deleteFirst, removedOperators } from '../../src/phases/safety/teardown.ts'
import { analysis } from '../support/analysis.ts'
import { configMap, crd, custom, deployment } from '../support/hcl.ts'
import { World } from '../support/simulator.ts'

const object = (kind, name, namespace) => ({ apiVersion: 'v1', kind, metadata: { name, namespace } })
const kept = (each) => ({ ...each, metadata: { ...each.metadata, annotations: { 'helm.sh/resource-policy': 'keep' } } })
const stream = (objects) => objectsIn(objects.map((each) => JSON.stringify(each)).join('\n---\n'))
const claim = object('PersistentVolumeClaim', 'data', 'default')
const role = (plural) => ({
  apiVersion: 'rbac.authorization.k8s.io/v1',
  kind: 'ClusterRole',
  metadata: { name: plural },
  rules: [{ apiGroups: ['shop.test'], resources: [`${plural}/status`], verbs: ['update'] }],
})

function valuesOf(address, each) {
  if (address.startsWith('kubernetes_manifest')) return { manifest: each }
  if (!address.startsWith('kubectl_manifest')) return { metadata: [each.metadata] }
  return { api_version: each.apiVersion, kind: each.kind, ...each.metadata, yaml_body: JSON.stringify(each) }
}

/** Each address has an `action`, and what it holds `before` and `after`: one object, or a release's list. */
function plan(resources, kinds = []) {
  const charts = { planned: new Map(), installed: new Map() }
  const entries = Object.entries(resources).map(([address, { before, after, values, chart, record, ...rest }]) => {
    if (!address.startsWith('helm_release'))
      return [
        address,
        { ...rest, stored: before && valuesOf(address, before), values: after && valuesOf(address, after) },
      ]
    const release = { name: address.split('.')[1], namespace: 'default' }
    const names = (after ?? []).map(({ metadata }) => metadata.name)
    const dropped = rest.action === 'update' ? before.filter(({ metadata }) => !names.includes(metadata.name)) : []
    const changes = dropped.map((each) => ({ action: 'delete', writer: 'helm', ref: refOfManifest(each) }))
    if (before) charts.installed.set(address, { objects: stream(before), files: new Map(), ...record })
    if (after) charts.planned.set(address, { objects: stream(after), crds: [], changes, exact: true, ...chart })
    return [address, { ...rest, stored: before && release, values: { ...release, ...values } }]
  })
  return { ...analysis(Object.fromEntries(entries), { blockers: [], charts }), kinds }
}

const lossesIn = (given, live = []) => lossesOf(given, given.changes, () => live)
const judged = (resources, kinds) =>
  lossesIn(plan(resources, kinds)).map(
    (loss) => `${isFatal(loss) ? 'stop' : 'warn'} ${loss.kind} ${loss.object.ref.kind}`,
  )

describe('the changes of objects', () => {
  const changesIn = (given, live) =>
    objectChangesOf(given, given.changes, { providerOf: () => 'provider', liveAt: () => live })
  const listed = (given) => changesIn(given).objects.map(({ action, ref }) => `${action} ${describeObject(ref)}`)

  test('a replacement is a delete and a create, in the order of the engine, and what is kept is not deleted', () => {
    const settings = object('ConfigMap', 'a')
    const given = plan({
      'kubectl_manifest.a': { action: 'replace', before: settings, after: settings, createsFirst: true },
      'kubernetes_cluster_role_v1.b': { action: 'create', after: object('', 'b', 'ignored') },
      'kubernetes_labels.c': { action: 'delete', before: object('', 'c') },
      'helm_release.d': { action: 'delete', before: [object('Service', 'web'), kept(claim)] },
    })
    expect(listed(given)).toEqual([
      'create ConfigMap default/a',
      'delete ConfigMap default/a',
      'create ClusterRole b',
      'delete Service default/web',
    ])
  })

  test('an update is of the live object, and one that changes nothing there is left out', () => {
    const [old, next] = [configMap('a', { mode: 'strict' }), configMap('a', { mode: 'lax' })]
    const update = (after) => plan({ 'kubectl_manifest.a': { action: 'update', before: old, after } })
    expect(changesIn(update(old), next).objects).toMatchObject([{ action: 'update', before: next, after: old }])
    expect(changesIn(update(next), next).objects).toEqual([])
    expect(changesIn(update(next)).objects).toMatchObject([{ before: old, after: next, exact: true }])
  })

  test.each([{ lacksValues: true }, { unrehearsed: 'why' }])('an upgrade with %o is unseen', (chart) => {
    const given = plan({ 'helm_release.a': { action: 'update', before: [claim], after: [], chart } })
    expect(changesIn(given)).toEqual({ objects: [], unseen: ['helm_release.a'] })
  })
})

describe('loss', () => {
  const settings = configMap('settings')
  const team = object('Namespace', 'team')
  const login = object('Secret', 'login', 'team')
  const database = (namespace) => custom('Cluster', 'db', { metadata: { name: 'db', namespace } })

  test.each([
    ['is created beside it', { action: 'create', after: settings }, [], ['kubectl_manifest.b']],
    ['was created in an earlier phase', { before: settings }, ['kubectl_manifest.b'], ['kubectl_manifest.b']],
    ['is created after it', { action: 'create', after: settings, needs: ['helm_release.a'] }, [], []],
    ['has had the object all along', { action: 'update', before: settings, after: settings }, [], []],
  ])('an upgrade that is not rehearsed, and a manifest of its object that %s', (_, manifest, applied, heirs) => {
    const given = plan({
      'helm_release.a': { action: 'update', before: [settings], after: [], chart: { lacksValues: true } },
      'kubectl_manifest.b': manifest,
    })
    expect(handoversOf(given, given.changes, given.changes[0], applied).map(({ heir }) => heir)).toEqual(heirs)
  })

  test.each([
    [true, []],
    [false, ['stop moved Cluster']],
  ])('two objects of one name in two namespaces, of a kind with namespaced: %s', (namespaced, expected) => {
    const resources = {
      'kubernetes_manifest.staging': { action: 'delete', before: database('staging') },
      'kubernetes_manifest.production': { before: database('production') },
    }
    expect(judged(resources, [{ group: 'shop.test', kind: 'Cluster', namespaced }])).toEqual(expected)
  })

  test.each([
    [
      'an upgrade drops what an unchanged release declares',
      {
        'helm_release.a': { action: 'update', before: [settings], after: [] },
        'helm_release.b': { before: [settings] },
      },
      ['stop moved ConfigMap'],
    ],
    [
      'an upgrade drops what a later one writes',
      {
        'helm_release.a': { action: 'update', before: [settings], after: [] },
        'helm_release.b': { action: 'create', after: [settings], needs: ['helm_release.a'] },
      },
      ['warn moved ConfigMap'],
    ],
    [
      'an import writes nothing, even after the delete',
      {
        'helm_release.a': { action: 'update', before: [settings], after: [] },
        'kubernetes_manifest.b': { action: 'import', after: settings, needs: ['helm_release.a'] },
      },
      ['stop moved ConfigMap'],
    ],
    [
      'a claim moves in the right order',
      {
        'helm_release.a': { action: 'update', before: [claim], after: [] },
        'kubernetes_persistent_volume_claim_v1.b': { action: 'create', after: claim, needs: ['helm_release.a'] },
      },
      ['stop emptied PersistentVolumeClaim'],
    ],
    [
      'a replaced release declares its claim again',
      { 'helm_release.a': { action: 'replace', before: [claim, settings], after: [claim, settings] } },
      ['stop emptied PersistentVolumeClaim'],
    ],
    [
      'a replaced release keeps its claim',
      { 'helm_release.a': { action: 'replace', before: [kept(claim)], after: [claim] } },
      [],
    ],
    ['a claim goes for good', { 'helm_release.a': { action: 'delete', before: [claim] } }, []],
    [
      'a replacement creates first',
      { 'kubectl_manifest.a': { action: 'replace', before: settings, after: settings, createsFirst: true } },
      ['stop creates-first ConfigMap'],
    ],
    [
      'a replacement creates another name first',
      { 'kubectl_manifest.a': { action: 'replace', before: settings, after: configMap('b'), createsFirst: true } },
      [],
    ],
    [
      'a replacement deletes first',
      { 'kubectl_manifest.a': { action: 'replace', before: settings, after: settings } },
      [],
    ],
    [
      'a namespace goes, and its Secret stays',
      { 'kubernetes_namespace_v1.a': { action: 'delete', before: team }, 'kubernetes_secret.b': { before: login } },
      ['stop namespace Namespace'],
    ],
    [
      'a namespace goes with its Secret',
      {
        'kubernetes_namespace_v1.a': { action: 'delete', before: team },
        'kubernetes_secret.b': { action: 'delete', before: login },
      },
      [],
    ],
    [
      'a namespace goes, and a release with only its record there stays',
      {
        'kubectl_manifest.a': { action: 'delete', before: object('Namespace', 'default') },
        'helm_release.b': { before: [] },
      },
      ['stop namespace Namespace'],
    ],
    [
      'an empty namespace is replaced',
      { 'kubernetes_namespace_v1.a': { action: 'replace', before: team, after: team } },
      ['stop emptied Namespace'],
    ],
    [
      'a release moves to another address, and is named in place of its objects',
      {
        'helm_release.a': { action: 'delete', before: [settings] },
        'helm_release.b': { action: 'create', after: [settings], values: { name: 'a' } },
      },
      ['stop moved release'],
    ],
    [
      'a CRD goes, and an unchanged release has an object of it',
      {
        'helm_release.a': { action: 'update', before: [crd('Widget')], after: [] },
        'helm_release.b': { before: [custom('Widget', 'one')] },
      },
      ['stop crd CustomResourceDefinition'],
    ],
    [
      'a CRD goes, and the same plan adds an object of it',
      {
        'helm_release.a': { action: 'update', before: [crd('Widget')], after: [] },
        'kubernetes_manifest.b': { action: 'create', after: custom('Widget', 'one') },
      },
      ['stop crd CustomResourceDefinition'],
    ],
    [
      'a replaced release brings back a CRD that has no objects',
      { 'helm_release.a': { action: 'replace', before: [crd('Widget')], after: [crd('Widget')] } },
      [],
    ],
  ])('%s', (_, resources, expected) => expect(judged(resources)).toEqual(expected))

  test("a CRD that goes for good warns, and names the others' objects", () => {
    const given = plan({ 'helm_release.a': { action: 'delete', before: [crd('Widget')] } })
    const losses = lossesIn(given, [{ ...refOfManifest(custom('Widget', 'theirs')), annotations: {} }])
    expect(losses.map(isFatal)).toEqual([false])
    expect(explainLosses(losses, { binary: 'tofu', stored: new Set() })).toContain('(Widget theirs)')
  })

  test('a delete takes along its own object, the objects of its CRD and those of its namespace, and no other', () => {
    const given = plan({ 'helm_release.a': { action: 'delete', before: [crd('Widget'), team, settings] } })
    const deleted = deletedBy(given, given.changes[0])
    const isTaken = (each) => deleted.some((one) => takesAlong(one, refOfManifest(each)))
    expect([settings, custom('Widget', 'one'), login].map(isTaken)).toEqual([true, true, true])
    expect([configMap('other'), custom('Gadget', 'one')].map(isTaken)).toEqual([false, false])
  })
})

describe('an upgrade that cannot be rehearsed', () => {
  const upgrade = (definition) => ({ 'helm_release.operator': { action: 'update', held: [definition] } })
  const used = (definition) => ({ ...upgrade(definition), 'kubernetes_manifest.widget': { uses: 'Widget' } })
  const run = (resources, ...args) => new World(resources, { served: { Widget: 0 } }).run(...args)

  test.each(['plan', 'apply'])('stops %s while its CRD has objects, and names the ways on', async (command) => {
    const { reason, phases, message } = await run(used(crd('Widget')), command)
    expect([reason, phases]).toEqual(['object-loss', []])
    expect(message).toMatch(/kubectl annotate \S+widgets.shop.test.*allow-object-loss: helm_release.operator/s)
  })

  test.each([
    ['its CRD has no objects', upgrade(crd('Widget')), []],
    ['its CRD is kept', used(kept(crd('Widget'))), []],
    ['it is allowed', used(crd('Widget')), ['--allow-object-loss=helm_release.operator']],
  ])('goes on if %s', async (_, resources, args) => {
    const { reason, phases } = await run(resources, 'apply', ...args)
    expect([reason, phases]).toEqual([undefined, [['helm_release.operator']]])
  })
})

describe('teardown', () => {
  const gone = (before, more) => ({ action: 'delete', before, ...more })
  function order(resources) {
    const given = plan(resources)
    const rounds = []
    for (let rest = given.changes; rest.length > 0; ) {
      const first = deleteFirst(given, rest)
      const round = first.length > 0 ? first : rest.map(({ address }) => address)
      rounds.push(round.map((address) => address.split('.')[1]).join(' '))
      rest = rest.filter(({ address }) => !round.includes(address))
    }
    return rounds
  }
  const [profile, widget] = [custom('Profile', 'default'), custom('Widget', 'one')]
  const app = gone([deployment('app'), widget])

  test.each([
    [
      'an operator with an object of its own, and its CRDs elsewhere',
      {
        'helm_release.crds': gone([crd('Widget'), crd('Profile')]),
        'helm_release.operator': gone([deployment('operator'), profile]),
        'kubectl_manifest.widget': gone(widget),
      },
      ['widget', 'operator', 'crds'],
    ],
    [
      'an application goes with the other objects of a known operator',
      {
        'helm_release.operator': gone([deployment('operator'), crd('Widget'), crd('Profile'), profile]),
        'helm_release.app': app,
        'kubectl_manifest.widget': gone(custom('Widget', 'two')),
      },
      ['app widget', 'operator'],
    ],
    [
      'an operator is told from an application by its role',
      { 'helm_release.operator': gone([deployment('operator'), role('widgets'), profile]), 'helm_release.app': app },
      ['app', 'operator'],
    ],
    [
      "an umbrella chart may have a subchart's crds/ folder",
      {
        'helm_release.umbrella': gone([deployment('operator'), profile], { record: { hasSubcharts: true } }),
        'helm_release.app': app,
      },
      ['app', 'umbrella'],
    ],
    [
      "an operator with another's object goes between that one and its own objects",
      {
        'helm_release.certificates': gone([deployment('certificates'), crd('Certificate', { group: 'tls.test' })]),
        'helm_release.operator': gone([
          deployment('operator'),
          crd('Widget'),
          { ...custom('Certificate', 'webhook'), apiVersion: 'tls.test/v1' },
        ]),
        'kubectl_manifest.widget': gone(widget),
      },
      ['widget', 'operator', 'certificates'],
    ],
  ])('%s', (_, resources, expected) => expect(order(resources)).toEqual(expected))

  const folder = { files: new Map([['crds/a.yaml', btoa(JSON.stringify(crd('Widget')))]]) }
  test.each([
    ['a kept CRD', { 'helm_release.a': gone([deployment('a'), kept(crd('Widget'))]) }, ['widgets']],
    ['a crds/ folder', { 'helm_release.a': gone([deployment('a')], { record: folder }) }, ['widgets']],
    [
      'manifests',
      { 'kubectl_manifest.a': gone(deployment('a')), 'kubectl_manifest.b': gone(role('widgets')) },
      ['widgets'],
    ],
    ['a CRD that goes too', { 'helm_release.a': gone([deployment('a'), crd('Widget')]) }, []],
    ['no workload', { 'helm_release.a': gone([kept(crd('Widget'))]) }, []],
    [
      'a successor',
      {
        'helm_release.a': gone([deployment('a'), role('widgets')]),
        'helm_release.b': { action: 'create', after: [deployment('b'), role('widgets')] },
      },
      [],
    ],
  ])('the kinds that lose their operator, with %s', (_, resources, expected) => {
    const given = plan(resources)
    expect(removedOperators(given, given.changes).flatMap(({ kinds }) => kinds.map(({ plural }) => plural))).toEqual(
      expected,
    )
  })
})
