import { expect, test } from 'vitest'
import {
  after,
  configMap,
  crd,
  custom,
  deployment,
  KUBECTL,
  kubectl,
  manifest,
  release,
  resource,
} from '../support/hcl.ts'
import { CORE, newProject } from '../support/project.ts'
import { admissionWebhook } from '../support/servers.ts'

/** The verdict on each object of a report, by its kind and name. */
const verdicts = ({ report }) =>
  Object.fromEntries(
    report.objects
      .filter(({ action }) => action !== 'delete')
      .map(({ kind, name, validated, rejected }) => [
        `${kind} ${name}`,
        rejected ? 'rejected' : validated && 'accepted',
      ]),
  )

const inDefault = (apiVersion, kind, name, more) => ({
  apiVersion,
  kind,
  metadata: { name, namespace: 'default' },
  ...more,
})
const service = (name, ports, more) => inDefault('v1', 'Service', name, { spec: { ports, ...more } })

function web(name, container = {}, spec = {}) {
  const object = deployment(name)
  Object.assign(object.spec.template.spec.containers[0], container)
  Object.assign(object.spec, spec)
  return object
}

function widgets(spec) {
  const definition = crd('Widget')
  definition.spec.versions[0].schema.openAPIV3Schema.properties.spec = { type: 'object', ...spec }
  return definition
}

const policy = (name, resources, expression, messageExpression) => [
  {
    apiVersion: 'admissionregistration.k8s.io/v1',
    kind: 'ValidatingAdmissionPolicy',
    metadata: { name },
    spec: {
      matchConstraints: {
        resourceRules: [{ apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources }],
      },
      validations: [{ expression, messageExpression }],
    },
  },
  {
    apiVersion: 'admissionregistration.k8s.io/v1',
    kind: 'ValidatingAdmissionPolicyBinding',
    metadata: { name },
    spec: { policyName: name, validationActions: ['Deny'] },
  },
]

test('one run names every object that the server would refuse, and stores nothing', CORE, async () => {
  const project = await newProject()
  const { cluster } = project
  const password = 'marsh-heron-4471'
  project.secrets.push(password, btoa(password))
  const [rule, binding] = policy(
    'no-logins',
    ['secrets'],
    'object.metadata.name != "login"',
    '"weak: " + object.data.password',
  )
  await cluster.request('POST', '/apis/admissionregistration.k8s.io/v1/validatingadmissionpolicies', rule)
  await cluster.create(binding)
  const quota = inDefault('v1', 'ResourceQuota', 'none', { spec: { hard: { persistentvolumeclaims: '0' } } })
  await cluster.create(quota)
  await cluster.patch(quota, { status: { hard: quota.spec.hard, used: quota.spec.hard } }, '/status')
  await cluster.create(configMap('taken'))
  const frozen = (value) => kubectl('frozen', { ...configMap('frozen', { value }), immutable: true })
  project.configure(KUBECTL, frozen('old'), release('app', [deployment('renamed')], 'wait = false'))
  await project.plainApply()

  const definition = widgets({
    required: ['size'],
    properties: {
      size: { type: 'integer', minimum: 1 },
      colour: { type: 'string', enum: ['red', 'blue'], default: 'red' },
      tags: { type: 'array', items: { type: 'string' }, 'x-kubernetes-list-type': 'set' },
    },
    'x-kubernetes-validations': [
      { rule: 'self.size != 13 && self.colour != ""', message: 'unlucky' },
      { rule: 'self.size > oldSelf.size' },
    ],
  })
  const specs = {
    good: { size: 1, colour: null },
    small: { size: 0 },
    unlucky: { size: 13 },
    twice: { size: 1, tags: ['a', 'a'] },
    typo: { size: 1, color: 'red' },
  }
  const selector = { matchLabels: { app: 'other' } }
  const renamed = web('renamed', {}, { selector })
  renamed.spec.template.metadata.labels = selector.matchLabels
  const claim = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } }
  project.configure(
    KUBECTL,
    frozen('new'),
    release('app', [renamed, web('sloppy', {}, { replica: 2 })], 'wait = false'),
    release('operator', [definition]),
    ...Object.entries(specs).map(([name, spec]) => kubectl(name, custom('Widget', name, { spec }))),
    manifest('plaid', custom('Widget', 'plaid', { spec: { size: 1, colour: 'plaid' } })),
    manifest('taken', configMap('taken')),
    kubectl('login', inDefault('v1', 'Secret', 'login', { stringData: { password } })),
    kubectl('claim', inDefault('v1', 'PersistentVolumeClaim', 'claim', { spec: claim })),
    kubectl('misspelled', web('misspelled', { imagePulPolicy: 'Always' })),
    resource('kubernetes_namespace_v1', 'team', 'metadata { name = "team" }'),
    kubectl('far', { ...service('far', [{ port: 70_000 }]), metadata: { name: 'far', namespace: 'team' } }),
  )
  const mark = cluster.audited().length
  const run = await project.fails('rejected')

  const accepted = Object.entries(verdicts(run)).filter(([, verdict]) => verdict !== 'rejected')
  expect(Object.fromEntries(accepted)).toEqual({
    'CustomResourceDefinition widgets.shop.test': 'accepted',
    'Deployment sloppy': 'accepted',
    'Widget good': 'accepted',
  })
  for (const line of [
    /kubectl_manifest\.frozen: ConfigMap default\/frozen\n +data: .*immutable/,
    /helm_release\.app: Deployment default\/renamed \(.*templates\/.*\)\n +spec\.selector: .*immutable/,
    /main\.tf:\d+ kubectl_manifest\.small: Widget small\n +spec\.size: .*greater than or equal to 1/,
    /Widget unlucky\n +spec: .*unlucky/,
    /Widget twice\n +spec\.tags\[1\]: Duplicate value/,
    /Widget typo\n +spec\.color: unknown field/,
    /Widget plaid\n +spec\.colour: .*supported values: "red", "blue"/,
    /ConfigMap default\/taken\n.* already exists[\s\S]*import \{\n +to = kubernetes_manifest\.taken/,
    /Secret default\/login\n.*denied request: weak: \*\*\*/,
    /PersistentVolumeClaim default\/claim\n.*exceeded quota: none/,
    /Deployment default\/misspelled\n +spec\.template\.spec\.containers\[0\]\.imagePulPolicy: unknown field/,
    /Service team\/far\n +spec\.ports\[0\]\.port: .*between 1 and 65535/,
  ])
    expect(run.message).toMatch(line)
  expect(run.report.warnings.map(({ message }) => message)).toContainEqual(
    expect.stringMatching(/Deployment default\/sloppy .*\n +spec\.replica: unknown field/),
  )
  const checked = Object.fromEntries(run.report.preview.changes.map(({ address, checked }) => [address, checked]))
  expect(checked).toMatchObject({ 'kubernetes_manifest.plaid': false, 'kubectl_manifest.good': true })

  // These are the providers' requests too, those of the rehearsal among them.
  const writes = cluster
    .audited()
    .slice(mark)
    .filter(({ verb }) => !['get', 'list', 'watch'].includes(verb))
  expect(writes.length).toBeGreaterThan(10)
  expect(writes.filter(({ verb, requestURI }) => verb === 'delete' || !/[?&]dryRun=All(&|$)/.test(requestURI))).toEqual(
    [],
  )
})

test('what the providers can apply is not rejected, and what cannot be judged is said once', CORE, async () => {
  const project = await newProject()
  const { cluster } = project
  const ports = (...protocols) => protocols.map((protocol) => ({ name: protocol.toLowerCase(), port: 53, protocol }))
  const pod = (image) => inDefault('v1', 'Pod', 'once', { spec: { containers: [{ name: 'main', image }] } })
  const claim = (labels) => ({
    ...inDefault('v1', 'PersistentVolumeClaim', 'claim'),
    metadata: { name: 'claim', namespace: 'default', labels },
    spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } },
  })
  const size = (more) => widgets({ properties: { size: { type: 'integer', ...more }, note: { type: 'string' } } })
  const quick = 'wait_for_rollout = false'
  await cluster.create(inDefault('v1', 'ServiceAccount', 'default'))
  await cluster.create(service('adopted', [{ port: 80, nodePort: 30_003 }], { type: 'NodePort' }))
  project.configure(
    KUBECTL,
    kubectl('crd', size()),
    kubectl('old', custom('Widget', 'old', { spec: { size: 20 } }), after('kubectl_manifest.crd')),
    kubectl(
      'web',
      web('web', {
        env: [
          { name: 'A', value: 'a' },
          { name: 'B', value: 'b' },
        ],
      }),
      quick,
    ),
    kubectl('dns', service('dns', ports('TCP', 'UDP'))),
    kubectl('pod', pod('once:1')),
    kubectl('frozen', { ...configMap('frozen', { a: 'old' }), immutable: true }, 'force_new = true'),
    kubectl('leaving', service('leaving', [{ port: 80, nodePort: 30_001 }], { type: 'NodePort' })),
    kubectl('giving', service('giving', [{ port: 80, nodePort: 30_002 }], { type: 'NodePort' })),
    manifest('claim', claim({ tier: 1 })),
  )
  await project.succeeds('apply')
  await cluster.patch(claim(), { spec: { volumeName: 'bound' } })

  const hook = {
    ...inDefault('v1', 'ServiceAccount'),
    metadata: { name: 'hook', annotations: { 'helm.sh/hook': 'pre-install' } },
  }
  const env = [{ name: 'B', valueFrom: { fieldRef: { fieldPath: 'metadata.name' } } }]
  project.configure(
    KUBECTL,
    kubectl('crd', size({ maximum: 10 })),
    kubectl('old', custom('Widget', 'old', { spec: { size: 20, note: 'kept' } }), after('kubectl_manifest.crd')),
    kubectl('web', web('web', { env }, { strategy: { type: 'Recreate' } }), quick),
    kubectl('dns', service('dns', ports('TCP', 'UDP'), { selector: { app: 'dns' } })),
    kubectl('pod', pod('once:2')),
    kubectl('frozen', { ...configMap('frozen', { a: 'new' }), immutable: true }, 'force_new = true'),
    kubectl('giving', service('giving', [{ port: 80, nodePort: 30_004 }], { type: 'NodePort' })),
    kubectl(
      'taking',
      service('taking', [{ port: 80, nodePort: 30_002 }], { type: 'NodePort' }),
      after('kubectl_manifest.giving'),
    ),
    kubectl('adopted', service('adopted', [{ port: 80, nodePort: 30_003 }], { type: 'NodePort' })),
    manifest('claim', claim({ tier: 2 })),
    manifest('loose', service('loose', [{ port: '80', targetPort: '8080' }], { selector: { port: 'http', on: true } })),
    release(
      'team',
      [{ ...configMap('inside'), metadata: { name: 'inside' } }],
      'namespace = "team"',
      'create_namespace = true',
    ),
    kubectl('unset', { ...configMap('unset'), date: null }),
    release(
      'hooked',
      [
        hook,
        { ...pod('once:1'), metadata: { name: 'hooked' }, spec: { ...pod('once:1').spec, serviceAccountName: 'hook' } },
      ],
      'wait = false',
    ),
    resource('terraform_data', 'id'),
    resource(
      'kubernetes_manifest',
      'late',
      'manifest = { apiVersion = "v1", kind = "ConfigMap", metadata = { name = "late", namespace = "default" }, data = { id = terraform_data.id.id } }',
    ),
  )
  const run = await project.succeeds('apply')
  const doubtful = Object.entries(verdicts(run)).filter(([, verdict]) => verdict !== 'accepted')
  expect(Object.fromEntries(doubtful), run.output).toEqual({
    'ConfigMap late': false,
    'Pod hooked': false,
    'Service taking': false,
    'Widget old': false,
  })
  expect(run.output.match(/could not be validated/g)).toHaveLength(1)
  expect(run.report.warnings).toEqual([])
})

test('a later phase is judged by the webhook that answers by then, and allow-rejected only warns', async () => {
  const project = await newProject()
  const { cluster } = project
  await admissionWebhook(cluster, () => ({ allowed: false, status: { message: 'no widgets today' } }))
  project.configure(release('operator', [crd('Widget')]), manifest('widget', custom('Widget', 'one')))
  const stopped = await project.fails('rejected')
  expect(stopped.phases).toEqual([['create helm_release.operator']])
  expect(stopped.message).toMatch(/Widget one\n.*"check\.shop\.test" denied the request: no widgets today/)

  const allowed = await project.succeeds('plan', ['--allow-rejected', 'kubernetes_manifest.widget'])
  expect(allowed.report.warnings).toEqual([
    expect.objectContaining({ message: expect.stringContaining('no widgets today') }),
  ])
  expect(verdicts(allowed)).toEqual({ 'Widget one': 'rejected' })

  const mark = cluster.ownRequests().length
  expect(verdicts(await project.succeeds('plan', ['--preview=false']))).toEqual({ 'Widget one': false })
  expect(
    cluster
      .ownRequests()
      .slice(mark)
      .filter(({ verb }) => !['get', 'list'].includes(verb)),
  ).toEqual([])
})

test("a CRD's new schema is judged by the objects that exist", async () => {
  const project = await newProject()
  const { cluster } = project
  const text = { type: 'string' }
  const configure = (properties, spec) =>
    project.configure(
      KUBECTL,
      kubectl('crd', widgets({ properties })),
      spec && kubectl('ours', custom('Widget', 'ours', { spec }), after('kubectl_manifest.crd')),
    )
  configure({ colour: text, old: text, unused: text, mode: { ...text, default: 'auto' } }, { old: 'a' })
  await project.succeeds('apply')
  await cluster.create(custom('Widget', 'theirs', { spec: { colour: 'red' } }))

  configure({ colour: { ...text, enum: ['blue'] }, new: text }, { new: 'a' })
  expect((await project.succeeds('plan')).report.warnings).toEqual([])

  configure({ new: text }, { new: 'a' })
  const { message } = await project.fails('object-loss')
  expect(message).toMatch(
    /kubectl_manifest\.crd gives the CRD widgets\.shop\.test .*\n +Widget theirs: spec\.colour\nKeep/,
  )
  const allowed = await project.succeeds('plan', ['--allow-object-loss', 'kubectl_manifest.crd'])
  expect(allowed.report.warnings[0].message).toContain('Widget theirs: spec.colour')
})
