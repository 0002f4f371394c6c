// What people read of a release's objects, from the recorder to the log and the summary.
import fc from 'fast-check'
import { marked } from 'marked'
import { expect, test } from 'vitest'
import { refOfManifest } from '../../src/model/object.ts'
import { logEvents } from '../../src/report/console.ts'
import { summaryOf } from '../../src/report/markdown.ts'
import { align } from '../../src/report/objects/align.ts'
import { withObjectChanges } from '../../src/report/objects.ts'
import { RunRecorder } from '../../src/report/recorder.ts'
import { plainLog } from '../../src/report/terminal.ts'

const address = 'helm_release.app'
const release = { address, action: 'update' }
const DIFF = `  # ${address} will be updated in-place
  ~ resource "helm_release" "app" {
      ~ metadata = {
          ~ first_deployed = 1 -> (known after apply)
        } -> (known after apply)
      ~ version  = "1" -> "2"
    }

Plan: 0 to add, 1 to change, 0 to destroy.
`

const object = (kind, name, fields = {}, metadata = {}, apiVersion = 'v1') => ({
  apiVersion,
  kind,
  metadata: { name, namespace: 'shop', ...metadata },
  ...fields,
})
const change = (before, after, more = {}) => ({
  address,
  ref: refOfManifest(after ?? before),
  action: before && after ? 'update' : after ? 'create' : 'delete',
  writer: 'helm',
  before,
  after,
  exact: true,
  ...more,
})
const version = (number) => ({ labels: { 'helm.sh/chart': `app-${number}`, 'app.kubernetes.io/version': number } })
const web = (containers, number = '1') => object('Deployment', 'web', { spec: { containers } }, version(number))
const phaseOf = (...changes) => ({ changes, held: [], deferred: [] })

function recording(settings) {
  const seen = { log: '' }
  const log = plainLog(false, (text) => (seen.log += text))
  const recorder = new RunRecorder(logEvents(log, new Map([['diff', [settings.diff]]])))
  recorder.settings = settings
  return { recorder, seen }
}

function plan(objects, { diff = 'compact', hooks = [], limit = 65_000 } = {}) {
  const { recorder, seen } = recording({ command: 'plan', diff })
  recorder.hooks.set(address, hooks)
  recorder.planned([release], objects)
  recorder.preview = { complete: true, changes: [{ ...release, checked: true }], unseen: [] }
  recorder.record(phaseOf(release), DIFF)
  recorder.emit({ type: 'preview', preview: recorder.preview, diff: DIFF, first: phaseOf(release) })
  const outcome = recorder.close(undefined, {})
  return { log: seen.log, summary: summaryOf(outcome, limit), report: outcome.report }
}

const rule = (verb) => ({ apiGroups: [''], resources: ['secrets'], verbs: [verb] })
const role = (name, ...rules) => object('Role', name, { rules }, {}, 'rbac.authorization.k8s.io/v1')
const crd = (properties) =>
  object('CustomResourceDefinition', 'widgets', {
    spec: { versions: [{ name: 'v1', served: true, schema: { openAPIV3Schema: { properties } } }] },
  })
const file = (level) => object('ConfigMap', 'file', { data: { 'app.ini': `a\nb\nc\nd\nlevel=${level}\ne\n` } })

const UPGRADE = [
  change(undefined, object('Service', 'metrics', { spec: { ports: [{ port: 9402 }] } })),
  change(undefined, role('fresh', rule('deletecollection'))),
  change(role('reader', rule('get'), rule('list')), role('reader', rule('watch'), rule('get'), rule('list'))),
  change(
    web([{ name: 'web', image: 'web:1', args: ['-a', '-b'] }]),
    web([{ name: 'proxy' }, { name: 'web', image: 'web:2', args: ['-a', '-c', '-b'] }], '2'),
  ),
  change(file(1), file(2)),
  change(crd({ size: { type: 'string' }, old: {} }), crd({ size: { type: 'integer' }, colour: {} })),
  change(
    object('Secret', 'login', { data: { pin: btoa('1234'), same: btoa('x'), old: btoa('y') } }),
    object('Secret', 'login', { stringData: { pin: '4321', same: 'x' } }),
  ),
  change(object('ConfigMap', 'ca', { data: { id: 'abc' } }), object('ConfigMap', 'ca', { data: { id: 'xyz' } }), {
    unstable: [['data', 'id']],
  }),
  change(
    object('Namespace', 'n', {}, { labels: { tier: 'a' } }),
    object('Namespace', 'n', {}, { labels: { tier: 'b' } }),
  ),
  ...['a', 'b'].map((name) =>
    change(object('Service', name, {}, version('1')), object('Service', name, {}, version('2'))),
  ),
  change(object('PersistentVolumeClaim', 'cache'), undefined),
]

test('the log shows an upgrade object by object, under its release', () => {
  const { log } = plan(UPGRADE, { hooks: [{ ref: { kind: 'Job', name: 'migrate' }, events: ['pre-upgrade'] }] })
  expect(log).toBe(`Phase 1: 1 to change

  # helm_release.app will be updated in-place
  ~ resource "helm_release" "app" {
        # (metadata folded: Helm computes it)
      ~ version  = "1" -> "2"
    }

  # Objects of helm_release.app: 2 to add, 9 to change, 1 to destroy
  - PersistentVolumeClaim shop/cache
  ~ ConfigMap shop/ca
      ~ data.id: (differs each time the chart is rendered)
  ~ ConfigMap shop/file
      ~ data["app.ini"]: |
          ...
          c
          d
      -   level=1
      +   level=2
          e
  ~ CustomResourceDefinition shop/widgets
      ~ spec.versions[v1].schema.openAPIV3Schema: (schema folded: 1 added, 1 changed, 1 removed)
  ~ Deployment shop/web
      + spec.containers[proxy]: {name: "proxy"}
      + spec.containers[web].args[1]: "-c"
      ~ spec.containers[web].image: "web:1" -> "web:2"
  ~ Role shop/reader
      + rules[0]: {apiGroups: [""], resources: ["secrets"], verbs: ["watch"]}
  ~ Secret shop/login
      - data.old: (sensitive value)
      ~ data.pin: (sensitive value)
  ~ Namespace shop/n: ~ labels.tier: "a" -> "b"
  + Role shop/fresh
      + rules: [{apiGroups: [""], resources: ["secrets"], verbs: ["deletecollection"]}]
  + Service shop/metrics
      + spec: {ports: [{port: 9402}]}
    2 more objects change only in chart and version labels
    Hooks (pre-upgrade): Job migrate

Plan: 1 to change
`)
})

test('the summary folds the body of a new object, unless it grants access', () => {
  const [open, bodies] = plan(UPGRADE).summary.split('<summary>Bodies of 1 new object')
  expect(open).toMatch(
    /```diff\n- PersistentVolumeClaim shop\/cache\n[\s\S]*deletecollection.*\n\+ Service shop\/metrics\n/,
  )
  expect(open).not.toContain('9402')
  expect(bodies).toContain('9402')
})

test('a full diff folds nothing but the data of Secrets, and none shows no object', () => {
  const { log } = plan(UPGRADE, { diff: 'full' })
  expect(log).toMatch(/first_deployed[\s\S]*properties\.colour[\s\S]*~ Service shop\/a\n.*version"\]: "1" -> "2"/)
  expect(log).not.toMatch(/1234|4321|MTIzNA/)
  expect(plan(UPGRADE, { diff: 'none' }).log).not.toContain('shop')
})

test("a Secret's value is masked in the other objects, encoded or not", () => {
  const secret = object('Secret', 'own', { data: { entry: btoa('stone-curlew'), pin: btoa('7391') } })
  const env = [
    { name: 'URL', value: `db/stone-curlew/${btoa('stone-curlew')}` },
    { name: 'PIN', value: '7391' },
  ]
  const { log, summary } = plan([change(undefined, web([{ name: 'web', env }])), change(secret, undefined)])
  for (const text of [log, summary]) expect(text.match(/(?<=value: )".*?"/g)).toEqual(['"db/***/***"', '"***"'])
})

test('a long line of JSON is compared by its fields, and a restart by a version label alone is shown', () => {
  const board = (title) =>
    object('ConfigMap', 'board', { data: { json: JSON.stringify({ note: 'x'.repeat(200), title }) } })
  const pod = (number, image) =>
    object('Deployment', image, { spec: { template: { metadata: version(number) }, image } })
  const { log } = plan([
    change(board('a'), board('b')),
    change(pod('1', 'same'), pod('2', 'same')),
    change(pod('1', 'old'), pod('2', 'new')),
  ])
  expect(log.match(/(?<=^ {6}~ )[sd].*/gm)).toEqual([
    'data.json.title: "a" -> "b"',
    'spec.image: "old" -> "new"',
    'spec.template.metadata.labels["app.kubernetes.io/version"]: "1" -> "2"',
    'spec.template.metadata.labels["helm.sh/chart"]: "app-1" -> "app-2"',
  ])
})

test('a comment that is cut keeps every deletion, and a small change beside a huge one', () => {
  const many = Array.from({ length: 900 }, (_, index) => `item-${index}`)
  const data = (value) => ({ data: Object.fromEntries(many.map((key) => [key, value.repeat(50)])) })
  const { summary } = plan([
    change(object('ConfigMap', 'huge', data('a')), object('ConfigMap', 'huge', data('b'))),
    ...many.map((name) => change(object('PersistentVolumeClaim', name), undefined)),
    ...many.slice(0, 100).map((name) => change(undefined, object('ConfigMap', name, data('c')))),
    change(web([{ name: 'web', image: 'web:1' }]), web([{ name: 'web', image: 'web:2' }])),
  ])
  expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(65_000)
  expect(summary.match(/^- PersistentVolumeClaim/gm)).toHaveLength(900)
  expect(summary).toContain('"web:1" -> "web:2"')
})

test('a rule that would take many lines is shown by what it gains', () => {
  const resources = Array.from({ length: 12 }, (_, index) => `resource${index}`)
  const viewer = (...more) => role('view', { ...rule('get'), resources: [...resources, ...more] })
  expect(plan([change(viewer(), viewer('pods'))]).log).toContain('view\n      + rules[0].resources[12]: "pods"\n\n')
})

test('a file whose last lines stay is not said to be cut', () => {
  const long = (first) => object('ConfigMap', 'file', { data: { text: `${first}\nb\nc\nd\ne\n` } })
  expect(plan([change(long('a'), long('z'))]).summary).toMatch(/ \.\.\.\n```/)
})

test("an object's text stays text in Markdown", () => {
  const text = '`\n```\n</details><img src=x>\n'
  const odd = object('ConfigMap', text, { data: { [text]: text } })
  const { summary } = plan([change(undefined, odd), change(file(1), odd), change(odd, undefined)])
  expect(marked.parse(summary)).not.toContain('<img')
})

test('the report and the JSON of a plan list the objects, with their verdicts', () => {
  const objects = [
    change(undefined, file(1), { verdict: 'rejected' }),
    change(object('Service', 'old'), undefined),
    change(undefined, file(2), { writer: 'typed' }),
  ]
  const entry = { address, apiVersion: 'v1', namespace: 'shop' }
  const entries = [
    { ...entry, kind: 'Service', name: 'old', action: 'delete', validated: false, rejected: false },
    { ...entry, kind: 'ConfigMap', name: 'file', action: 'create', validated: true, rejected: true },
  ]
  const { report, summary } = plan(objects)
  expect(report.objects).toEqual(entries)
  expect(report.preview.changes).toEqual([{ ...release, checked: false, rejected: true }])
  expect(summary).not.toContain('schema not known')
  expect(JSON.parse(withObjectChanges('{"format_version":"1.2"}\n', objects))).toEqual({
    format_version: '1.2',
    object_changes: [
      { ...entries[0], before: objects[1].before, after: null },
      { ...entries[1], before: null, after: file(1) },
    ],
  })
})

test.each([
  ['succeeds', undefined, ['file', 'web']],
  ['stops', { reason: 'rejected', message: '' }, ['file', 'web', 'later']],
])('an apply that %s repeats no object, and reports its own', (_, failure, names) => {
  const { recorder, seen } = recording({ command: 'apply', diff: 'compact' })
  const later = { address: 'kubernetes_manifest.later', action: 'create' }
  const same = change(file(1), file(2))
  const image = (tag) => change(web([{ name: 'web', image: 'web:1' }]), web([{ name: 'web', image: tag }]))
  recorder.planned([release, later], [same, image('web:2'), change(undefined, object('Widget', 'later'), later)])
  recorder.emit({ type: 'preview', preview: { changes: [release, later], unseen: [] }, diff: DIFF })
  recorder.planned([release], [same, image('web:3')])
  recorder.emit({ type: 'phase', number: 1, phase: phaseOf(release), diff: DIFF })
  recorder.record(phaseOf(release), DIFF)
  expect(seen.log.match(/level=2|web:[23]/g)).toEqual(['level=2', 'web:2', 'web:3'])
  expect(recorder.close(failure, {}).report.objects.map(({ name }) => name)).toEqual(names)
})

test('two lists are lined up with each item once, in order', () => {
  const list = fc.array(fc.constantFrom('a', 'b', 'c'))
  const property = fc.property(list, list, (before, after) => {
    const pairs = align(before, after)
    expect(pairs.flatMap(({ from }) => from ?? [])).toEqual([...before.keys()])
    expect(pairs.flatMap(({ to }) => to ?? [])).toEqual([...after.keys()])
    expect(pairs.every(({ from, to }) => from === undefined || to === undefined || before[from] === after[to])).toBe(
      true,
    )
  })
  fc.assert(property, { seed: 1 })
})
