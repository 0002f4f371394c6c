import fs from 'node:fs'
import { expect, test } from 'vitest'
import { after, configMap, crd, custom, deployment, manifest, release, resource, script } from '../support/hcl.ts'
import { CORE, newProject, stack } from '../support/project.ts'
import { snapshot, wrongAbout } from '../support/written.ts'

function writeChart(project, name, files, version = '1.0.0') {
  project.write(`${name}/Chart.yaml`, `apiVersion: v2\nname: ${name}\nversion: ${version}\n`)
  for (const [file, body] of Object.entries(files))
    project.write(`${name}/${file}`, typeof body === 'string' ? body : JSON.stringify(body))
}

const localRelease = (name, ...lines) =>
  resource('helm_release', name, `name = "${name}"`, `chart = "./${name}"`, ...lines)

const setting = (name, value) =>
  stack.name === 'terraform-1.5'
    ? `set {\n name = "${name}"\n value = ${value}\n}`
    : `set = [{ name = "${name}", value = ${value} }]`

const objectsOf = ({ report }) => report.objects.map(({ action, kind, name }) => `${action} ${kind} ${name}`).sort()

test('a plan rehearses each release after those it depends on, and writes and runs nothing', CORE, async () => {
  const project = await newProject()
  const { cluster } = project
  const hook = {
    ...configMap('migration'),
    metadata: { name: 'migration', annotations: { 'helm.sh/hook': 'pre-install' } },
  }
  writeChart(project, 'operator', {
    'crds/widgets.yaml': crd('Widget'),
    'templates/web.yaml': deployment('web'),
    'templates/hook.yaml': hook,
    'templates/facts.yaml': configMap('facts', { word: 'from-the-operator' }),
  })
  writeChart(project, 'app', {
    'templates/widget.yaml': custom('Widget', 'one'),
    'templates/copy.yaml': configMap('copy', {
      word: '{{ (lookup `v1` `ConfigMap` `default` `facts`).data.word }}',
      login: '{{ (lookup `v1` `Secret` `default` `login`).data.entry | b64dec }}',
      id: '{{ .Values.id }}',
      day: '{{ now | date `2006-01-02` }}',
    }),
  })
  writeChart(project, 'broken', { 'templates/fail.yaml': '{{ fail "set a licence\\nfirst" }}' })
  writeChart(project, 'later', { 'templates/gadget.yaml': custom('Gadget', 'made-by-an-operator') })
  project.secrets.push('only-in-the-cluster')
  await cluster.create({ ...configMap('login'), kind: 'Secret', stringData: { entry: 'only-in-the-cluster' } })
  project.configure(
    script('first', 'touch ran'),
    localRelease(
      'operator',
      'namespace = "apps"',
      'create_namespace = true',
      'atomic = true',
      'provisioner "local-exec" { command = "touch ran" }',
    ),
    localRelease('app', setting('id', 'terraform_data.first.id'), after('helm_release.operator')),
    localRelease('broken'),
    localRelease('later', after('helm_release.broken')),
  )
  await project.plain('validate')
  const listing = () =>
    fs.readdirSync(project.dir, { recursive: true }).filter((name) => !name.startsWith('.terraform'))
  const [files, mark] = [listing(), cluster.audited().length]

  const env = {
    KUBE_CONFIG_PATH: '',
    KUBE_HOST: cluster.host,
    KUBE_TOKEN: cluster.token,
    KUBE_INSECURE: 'true',
    TF_CLI_ARGS_apply: '-lock-timeout=1s -compact-warnings',
  }
  const plan = await project.succeeds('plan', [], { env })
  expect(objectsOf(plan)).toEqual([
    'create ConfigMap copy',
    'create ConfigMap facts',
    'create CustomResourceDefinition widgets.shop.test',
    'create Deployment web',
    'create Gadget made-by-an-operator',
    'create Namespace apps',
    'create Widget one',
  ])
  expect(plan.output).toMatch(/word: "from-the-operator".*word: "from-the-operator"/s)
  expect(plan.output).toMatch(/\bid: \(/)
  expect(plan.output).toMatch(/^helm_release\.later needs Gadget \(shop\.test\/v1\), which the cluster does not serve/m)
  expect(plan.output).toMatch(/\bday: \(/)
  expect(plan.output).toMatch(/migration.*pre-install|pre-install.*migration/)
  expect(plan.report.warnings.map(({ message }) => message).filter((message) => message.includes('rehearsed'))).toEqual(
    [expect.stringMatching(/^helm_release\.broken could not be rehearsed.*fail\.yaml.*set a licence first$/)],
  )
  const writes = cluster
    .audited()
    .slice(mark)
    .filter(({ verb }) => !['get', 'list', 'watch'].includes(verb))
  expect(writes.map(({ requestURI }) => requestURI).filter((uri) => !/dryRun=All|selfsubject/.test(uri))).toEqual([])
  expect(listing()).toEqual(files)
})

test('a plan finds a CRD that only a real upgrade drops, and the objects that lose their operator', async () => {
  const project = await newProject()
  const { cluster } = project
  const only = (condition, kind) => ({
    'templates/crd.yaml': `{{ if ${condition} }}${JSON.stringify(crd(kind))}{{ end }}`,
  })
  const charts = {
    first: only('.Release.IsInstall', 'First'),
    looked: only('not (lookup `apiextensions.k8s.io/v1` `CustomResourceDefinition` `` `lookeds.shop.test`)', 'Looked'),
    filtered: only('true', 'Filtered'),
  }
  const objects = ['First', 'Looked', 'Filtered'].map((kind) => custom(kind, 'one'))
  const users = release('users', objects, after(...Object.keys(charts).map((name) => `helm_release.${name}`)))
  const write = (version) => Object.entries(charts).map(([name, files]) => writeChart(project, name, files, version))
  write('1.0.0')
  writeChart(project, 'operator', { 'crds/widgets.yaml': crd('Widget'), 'templates/web.yaml': deployment('web') })
  project.configure(
    ...Object.keys(charts).map((name) => localRelease(name)),
    users,
    localRelease('operator', 'wait = false'),
  )
  await project.plainApply()
  await cluster.create(custom('Widget', 'theirs'))

  write('2.0.0')
  const filter = 'binary_path = "/bin/sed"\nargs = ["s/.*Filtered.*/# gone/"]'
  project.configure(
    localRelease('first'),
    localRelease('looked'),
    localRelease('filtered', `postrender ${stack.name === 'terraform-1.5' ? '' : '= '}{\n${filter}\n}`),
    users,
  )
  const { message, report } = await project.fails('object-loss', [], { command: 'plan' })
  for (const name of Object.keys(charts)) expect(message).toMatch(new RegExp(`helm_release\\.${name}.*${name}s\\.shop`))
  expect(report.warnings).toMatchObject([
    { message: expect.stringMatching(/^helm_release\.operator removes an operator .* 1 object: Widget theirs\./) },
  ])
})

test('a plan warns of a kind that a release needs, and that nothing could bring', async () => {
  const project = await newProject()
  writeChart(project, 'app', { 'templates/widget.yaml': custom('Widget', 'one') })
  project.configure(localRelease('app'), script('later', 'true', after('helm_release.app')))
  expect((await project.succeeds('plan')).report.warnings).toMatchObject([
    { message: expect.stringContaining('helm_release.app needs Widget (shop.test/v1), which') },
  ])
})

test('a plan names the CRDs that crds/ has moved on from, and upgrade-crds applies them', async () => {
  const project = await newProject()
  const { cluster } = project
  const wider = (kind) => crd(kind, { fields: { size: 'integer', colour: 'string' }, preserveUnknownFields: false })
  const widget = (spec) => manifest('widget', custom('Widget', 'one', { spec }), after('helm_release.operator'))
  const rest = [manifest('gadgets', crd('Gadget')), localRelease('operator', after('kubernetes_manifest.gadgets'))]
  writeChart(project, 'operator', { 'crds/widgets.yaml': crd('Widget') })
  project.configure(...rest)
  await project.plainApply()
  await cluster.create(custom('Widget', 'old', { spec: { size: 1 } }))

  const crds = {
    'crds/widgets.yaml': wider('Widget'),
    'crds/gadgets.yaml': wider('Gadget'),
    'crds/gizmos.yaml': crd('Gizmo'),
  }
  writeChart(project, 'operator', crds, '2.0.0')
  const stale = expect.stringMatching(
    /: gizmos\.shop\.test, widgets\.shop\.test\. .*helm_release\.operator to upgrade-crds/,
  )
  expect((await project.succeeds('apply')).report.warnings).toMatchObject([{ message: stale }])

  // The release itself is up to date by now.
  expect((await project.succeeds('plan')).report.warnings).toMatchObject([{ message: stale }])
  project.configure(...rest, widget({ colour: 'red' }))
  const flags = ['--upgrade-crds', 'helm_release.operator']
  const plan = await project.succeeds('plan', [...flags, '--plan-json', project.path('plan.json')])
  fs.writeFileSync(project.path('review.json'), plan.reportText)
  const before = await snapshot(cluster)
  const run = await project.succeeds('apply', [...flags, '--reviewed', project.path('review.json')])
  expect(run.phases).toEqual([['update helm_release.operator'], ['create kubernetes_manifest.widget']])
  expect(objectsOf(run)).toEqual([
    'create CustomResourceDefinition gizmos.shop.test',
    'create Widget one',
    'update CustomResourceDefinition widgets.shop.test',
  ])
  const { object_changes } = JSON.parse(fs.readFileSync(project.path('plan.json'), 'utf8'))
  expect(wrongAbout(object_changes, before, await snapshot(cluster))).toEqual([])
  expect(project.addresses()).toEqual([
    'helm_release.operator',
    'kubernetes_manifest.gadgets',
    'kubernetes_manifest.widget',
  ])
  expect((await project.succeeds('apply', flags)).report.status).toBe('no-changes')
})
