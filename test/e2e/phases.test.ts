import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { until } from '../support/cluster.ts'
import { after, configMap, crd, custom, KUBECTL, manifest, release, resource, script } from '../support/hcl.ts'
import { CORE, newCluster, newProject, Project, ROOT } from '../support/project.ts'

const widget = custom('Widget', 'one')
/** Those that only look ahead take no lock. */
const plans = ({ calls }) => calls.filter((call) => call.startsWith('plan ') && !call.includes('-lock=false')).length

test('the example goes from a failing plan to applied, and then has nothing to do', CORE, async () => {
  const project = await newProject()
  fs.cpSync(path.join(ROOT, 'examples/cert-manager'), project.dir, { recursive: true })
  expect((await project.plain('plan')).output).toContain('no matches for kind "ClusterIssuer"')

  const run = await project.converges()
  expect(run.phases).toEqual([
    ['create helm_release.cert_manager', 'create kubernetes_namespace_v1.cert_manager'],
    ['create kubernetes_manifest.certificate', 'create kubernetes_manifest.issuer'],
  ])
  expect(run.output).toContain('Phase 1: 2 to add. Deferred: 2 resources that need ClusterIssuer (cert-manager.io)')
  expect(run.output).toMatch(/Discovery: ClusterIssuer \(cert-manager.io\S*\) is served after/)
  expect(run.output).toMatch(/^ {2}\+ helm_release\.cert_manager +[\d.]+s$/m)
  expect(run.output).toMatch(/\+ chart += "/)
  expect(run.output).not.toMatch(/no matches for kind|targeting|Error|Warning/)
  const own = project.cluster.ownRequests()
  expect(own.map(({ requestURI }) => requestURI)).toContain('/apis/cert-manager.io/v1')
  expect(
    own.filter(({ verb, requestURI }) => !['get', 'list'].includes(verb) && !requestURI.includes('dryRun=All')),
  ).toEqual([])

  const again = await project.succeeds('apply')
  expect(again.report).toMatchObject({ status: 'no-changes', phases: [] })
  expect(plans(again)).toBe(1)
  // The plan's JSON says which releases to compare with the cluster.
  expect(again.calls.flatMap((call) => call.match(/^(show -json|show|graph|console)/)?.[0] ?? [])).toEqual([
    'show -json',
  ])
})

test('a provider block that must be evaluated is evaluated once, beside the plans', async () => {
  const project = await newProject()
  project.configure(
    `provider "kubernetes" {\n  config_path = trimspace("${project.cluster.kubeconfig} ")\n}`,
    resource('kubernetes_namespace_v1', 'unrelated', 'metadata { name = "unrelated" }'),
    'output "name" { value = kubernetes_namespace_v1.unrelated.id }',
    release('operator', [crd('Widget')]),
    manifest('widget', widget),
  )
  const run = await project.converges()
  expect(run.phases).toEqual([
    ['create helm_release.operator'],
    ['create kubernetes_manifest.widget', 'create kubernetes_namespace_v1.unrelated'],
  ])
  expect(run.calls.filter((call) => call.startsWith('console'))).toHaveLength(1)
  expect([plans(run), run.report.warnings]).toEqual([3, []])
})

test('an ordinary change is one untargeted plan, deletes included', async () => {
  const project = new Project()
  const items = (keys) => resource('terraform_data', 'item', `for_each = toset(${JSON.stringify(keys)})`)
  project.configure(items(['old']))
  await project.plainApply()
  project.configure(items(['new']))
  const run = await project.converges()
  expect(run.phases).toEqual([['create terraform_data.item["new"]', 'delete terraform_data.item["old"]']])
  expect(run.calls.map((call) => call.split(' ')[0]).sort()).toEqual([
    'apply',
    'init',
    'plan',
    'show',
    'show',
    'version',
  ])
  expect(run.calls.join()).not.toContain('-target')
})

test('with no changes, state still learns of a new dependency; a changed output is a change', async () => {
  const project = new Project()
  project.configure(resource('terraform_data', 'a'), resource('terraform_data', 'b'))
  await project.plainApply()
  expect((await project.succeeds('apply')).calls.filter((call) => call.startsWith('apply'))).toEqual([])

  const linked = [resource('terraform_data', 'a'), resource('terraform_data', 'b', after('terraform_data.a'))]
  project.configure(...linked)
  expect((await project.succeeds('apply')).report.status).toBe('no-changes')
  const { resources } = JSON.parse(fs.readFileSync(path.join(project.dir, 'terraform.tfstate'), 'utf8'))
  expect(resources[1].instances[0].dependencies).toEqual(['terraform_data.a'])

  project.configure(...linked, 'output "answer" { value = 42 }')
  const { report, output } = await project.converges()
  expect(report.status).toBe('applied')
  expect(output).toMatch(/\+ answer = 42\s+Applied /)
})

test('a CRD and its object in one block, with odd keys, on a slow control plane, take three plans', CORE, async () => {
  const project = await newProject({ slowDiscovery: true })
  const objects = { 'crd "a" \\ $${b} é\n[0].c': crd('Widget'), "it's; $(x)": widget }
  project.configure(
    resource('kubernetes_manifest', 'all', `for_each = ${JSON.stringify(objects)}`, 'manifest = each.value'),
  )
  const run = await project.converges()
  expect(run.phases.map((phase) => phase.length)).toEqual([1, 1])
  expect(plans(run)).toBe(3)
  expect(run.report.waits).toMatchObject([{ afterPhase: 1, subject: 'Widget (shop.test)' }])
})

test('with no depends_on, in nested modules, the first phase is the release and the plain creates outside the cluster', async () => {
  const project = await newProject()
  project.configure(
    'module "outer" {\n  source = "./outer"\n  for_each = toset(["eu.prod"])\n}',
    resource('random_id', 'nodes', 'byte_length = 2'),
    resource('kubernetes_config_map_v1', 'bystander', 'metadata { name = "bystander" }'),
    manifest('widget', widget),
  )
  project.write('outer/main.tf', 'module "inner" {\n  source = "./inner"\n  count = 1\n}')
  project.write('outer/inner/main.tf', release('operator', [crd('Widget')]))
  expect((await project.converges()).phases).toEqual([
    ['create module.outer["eu.prod"].module.inner[0].helm_release.operator', 'create random_id.nodes'],
    ['create kubernetes_config_map_v1.bystander', 'create kubernetes_manifest.widget'],
  ])
})

test('a kind that an operator makes later adds a phase, and the wait costs no plans', async () => {
  const project = await newProject()
  const config = { ...custom('Config', 'default'), apiVersion: 'cloud.test/v1' }
  project.configure(manifest('crd', crd('Widget')), manifest('widget', widget), manifest('config', config))
  const operator = until(() => project.cluster.has(widget))
    .then(() => sleep(3000))
    .then(() => project.cluster.create(crd('Config', { group: 'cloud.test' })))
  const [run] = await Promise.all([project.converges(), operator])
  expect(run.phases).toEqual([
    ['create kubernetes_manifest.crd'],
    ['create kubernetes_manifest.widget'],
    ['create kubernetes_manifest.config'],
  ])
  expect(plans(run)).toBe(5)
})

test(
  'a cluster made in the same run is reached through its provider block, and KUBECONFIG is ignored',
  CORE,
  async () => {
    const cluster = await newCluster()
    const project = new Project()
    project.secrets.push(cluster.token)
    project.env.KUBECONFIG = project.path('absent')
    project.write(
      'cluster/main.tf',
      'variable "access" {}',
      resource('terraform_data', 'this', 'input = var.access'),
      'output "access" { value = terraform_data.this.output }',
    )
    project.configure(
      'variable "token" { sensitive = true }',
      `module "cluster" {\n  source = "./cluster"\n  access = { host = "${cluster.host}", ca = filebase64("${cluster.caFile}") }\n}`,
      'provider "kubernetes" {\n  host = module.cluster.access.host\n  token = var.token\n  cluster_ca_certificate = base64decode(module.cluster.access.ca)\n}',
      manifest('crd', crd('Widget')),
      manifest('widget', widget),
    )
    const run = await project.succeeds('apply', ['--var', `token=${cluster.token}`])
    expect(run.phases).toEqual([
      ['create module.cluster.terraform_data.this'],
      ['create kubernetes_manifest.crd'],
      ['create kubernetes_manifest.widget'],
    ])
    expect(run.output).toContain('Discovery: Widget')
    expect(run.output).not.toContain('Warning:')
  },
)

test('keys that are known only after apply take a phase', async () => {
  const project = await newProject()
  project.configure(
    KUBECTL,
    resource('random_pet', 'team'),
    resource(
      'kubectl_manifest',
      'map',
      'for_each = toset([random_pet.team.id])',
      `yaml_body = yamlencode(${JSON.stringify(configMap('${each.key}'))})`,
    ),
  )
  const run = await project.converges()
  expect(run.phases).toEqual([
    ['create random_pet.team'],
    [`create kubectl_manifest.map["${project.state()['random_pet.team'].id}"]`],
  ])
})

test('a manifest that is decoded from text with an unknown part waits for that part, and then for its kind', async () => {
  const project = await newProject()
  project.write('widget.yaml', JSON.stringify(custom('Widget', '${name}')))
  project.configure(
    release('operator', [crd('Widget')]),
    resource('random_pet', 'name'),
    resource(
      'kubernetes_manifest',
      'widget',
      'manifest = yamldecode(templatefile("widget.yaml", { name = random_pet.name.id }))',
    ),
  )
  expect((await project.converges()).phases).toEqual([
    ['create random_pet.name'],
    ['create helm_release.operator'],
    ['create kubernetes_manifest.widget'],
  ])
})

test('one change upgrades a CRD, and uses its new field and its new version', async () => {
  const project = await newProject()
  const operator = (options) => release('operator', [crd('Widget', options)])
  project.configure(operator(), manifest('widget', { ...widget, spec: { size: 1 } }))
  await project.succeeds('apply')
  project.configure(
    operator({ versions: ['v1', 'v2'], fields: { size: 'integer', colour: 'string' } }),
    manifest('widget', { ...widget, spec: { size: 1, colour: 'red' } }),
    `locals {\n  two = ${JSON.stringify({ ...custom('Widget', 'two'), apiVersion: 'shop.test/v2' })}\n}`,
    resource('kubernetes_manifest', 'two', 'manifest = local.two'),
  )
  const run = await project.converges()
  expect(run.phases).toEqual([
    ['update helm_release.operator'],
    ['create kubernetes_manifest.two', 'update kubernetes_manifest.widget'],
  ])
  expect(run.report.phases[0].deferred).toContainEqual({
    address: 'kubernetes_manifest.two',
    reason: 'needs Widget (shop.test/v2)',
  })
  expect((await project.cluster.get(widget)).spec.colour).toBe('red')
})

test('an installer that a blocked sibling instance hides is found', CORE, async () => {
  const project = await newProject()
  project.write(
    'addon/main.tf',
    'variable "addon" {}',
    manifest('first', custom('Widget', '${var.addon.name}'), 'count = var.addon.widgets'),
    resource(
      'helm_release',
      'this',
      'name = var.addon.name',
      'chart = "${path.root}/chart"',
      'values = [yamlencode({ objects = var.addon.objects })]',
      after('kubernetes_manifest.first'),
    ),
  )
  const addons = Object.fromEntries(
    ['a', 'b', 'operator'].map((name) => [
      name,
      { name, widgets: name === 'operator' ? 0 : 1, objects: name === 'operator' ? [crd('Widget')] : [] },
    ]),
  )
  project.configure(
    `module "addon" {\n  source = "./addon"\n  for_each = ${JSON.stringify(addons)}\n  addon = each.value\n}`,
  )
  expect((await project.converges()).phases[0]).toEqual(['create module.addon["operator"].helm_release.this'])
})

test('an error that no phase can cure stops the run before any change', async () => {
  const project = await newProject()
  const check = [
    'lifecycle {',
    'precondition {',
    'condition = var.replicas > 0',
    'error_message = "Forbidden: no replicas."',
    '}',
    '}',
  ]
  project.configure(
    resource('terraform_data', 'guard', ...check),
    'variable "replicas" { default = 0 }',
    manifest('crd', crd('Widget')),
    manifest('widget', widget),
  )
  const { message, report } = await project.fails('plan-failed')
  expect(message).toMatch(/^main\.tf:4 .*precondition failed\n {2}Forbidden: no replicas\.\nNothing was changed\.$/)
  expect(report.failure.location).toEqual({ file: 'main.tf', line: 4 })
  expect(project.addresses()).toEqual([])
})

test('a phase makes every instance that it lists, and abspath() changes neither it nor the preview', CORE, async () => {
  const project = await newProject()
  const built = resource(
    'terraform_data',
    'built',
    'triggers_replace = [abspath(path.module), "${abspath("../x")}/y", "os.path.abspath(z)"]',
    'lifecycle { prevent_destroy = true }',
  )
  project.configure(built)
  await project.plainApply()
  const account = { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'watcher', namespace: 'apps' } }
  project.configure(
    built,
    resource('kubernetes_namespace_v1', 'all', 'for_each = toset(["system", "apps"])', 'metadata { name = each.key }'),
    release(
      'operator',
      [crd('Widget'), account],
      'namespace = kubernetes_namespace_v1.all["system"].id',
      after('terraform_data.stamped'),
    ),
    script('stamped', "echo ran >> '${abspath(path.root)}/runs'", 'triggers_replace = [timestamp()]'),
    manifest('widget', widget, after('helm_release.operator')),
  )
  const run = await project.succeeds('apply')
  expect(run.phases).toEqual([
    [
      'create helm_release.operator',
      'create kubernetes_namespace_v1.all["apps"]',
      'create kubernetes_namespace_v1.all["system"]',
      'create terraform_data.stamped',
    ],
    ['create kubernetes_manifest.widget'],
  ])
  expect(run.report.preview.changes.map(({ address }) => address)).not.toContain('terraform_data.built')
  expect(fs.readFileSync(path.join(project.dir, 'runs'), 'utf8')).toBe('ran\n')
})

test('a provider that refuses its own configuration until its host is known is deferred', async () => {
  const cluster = await newCluster()
  const project = new Project()
  project.configure(
    resource('terraform_data', 'cluster', `input = "${cluster.host}"`),
    `provider "kubernetes" {\n  host = terraform_data.cluster.output\n  token = "${cluster.token}"\n  insecure = true\n}`,
    manifest('settings', configMap('settings', { a: 'b' })),
  )
  const run = await project.succeeds('apply')
  expect(run.phases).toEqual([['create terraform_data.cluster'], ['create kubernetes_manifest.settings']])
})
