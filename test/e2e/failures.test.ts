import fs from 'node:fs'
import https from 'node:https'
import { expect, test } from 'vitest'
import { kubeconfigFor } from '../../scripts/stack/cluster.mjs'
import { until } from '../support/cluster.ts'
import { after, configMap, crd, custom, KUBECTL, kubectl, manifest, release, resource } from '../support/hcl.ts'
import { execute, listen, newProject, Project, stack } from '../support/project.ts'
import { certificateOf } from '../support/servers.ts'

const widget = custom('Widget', 'one')
const bystander = resource('terraform_data', 'bystander')

test('a kind that can never exist stops the run before any change', async () => {
  const project = await newProject()
  await project.cluster.create(crd('Widget'))
  const failure = async (reason, object) => {
    project.configure(manifest('wrong', object), bystander, manifest('fine', configMap('fine')))
    const { message } = await project.fails(reason)
    expect(message).toMatch(/^main\.tf:1 kubernetes_manifest\.wrong [\s\S]*Nothing was changed\.$/)
    return message
  }
  expect(await failure('misspelled-kind', custom('Widget ', 'a'))).toContain('with white space in it.\nWrite "Widget".')
  expect(await failure('misspelled-kind', custom('Widgets', 'a'))).toContain(
    'the plural of a kind in shop.test.\nWrite "Widget".',
  )
  expect(await failure('misspelled-kind', custom('widget', 'a'))).toContain('wrong letter case.\nWrite "Widget".')
  expect(await failure('misspelled-kind', { ...widget, apiVersion: 'shop.test/v1 ' })).toContain(
    'has apiVersion "shop.test/v1 ", with white space in it.\nWrite "shop.test/v1".',
  )
  expect(await failure('misspelled-kind', { ...widget, apiVersion: 'Shop.test/v1' })).toContain(
    'has API group "Shop.test", with a capital letter in it.\nWrite "shop.test".',
  )
  expect(await failure('kind-not-served', { ...configMap('a'), apiVersion: 'batch/v1beta1', kind: 'CronJob' })).toMatch(
    /a built-in API[\s\S]*served only as batch\/v1\./,
  )
  expect(await failure('plan-failed', { ...configMap('a'), dta: {} })).toContain('sets dta')
})

test('a kind or version that never comes is explained at the deadline, and nothing is deleted', async () => {
  const project = await newProject()
  project.configure(manifest('old', configMap('old')))
  await project.plainApply()
  project.configure(
    manifest('widget', custom('Widgett', 'one')),
    manifest('next', { ...widget, apiVersion: 'shop.test/v9' }),
  )
  const wait = ['--wait-timeout', '2s']
  expect((await project.fails('kind-not-served', wait)).message).toContain(
    'The cluster serves nothing in shop.test.\nNothing in this plan installs it.',
  )
  await project.fails('kind-not-served', [], { command: 'plan' })

  project.write('operator.tf', release('operator', [crd('Widget')]))
  const bounded = await project.fails('kind-not-served', ['--target', 'kubernetes_manifest.widget'], {
    command: 'plan',
  })
  expect(bounded.message).toContain('Nothing within the given targets installs it.')
  const { message } = await project.fails('kind-not-served', wait)
  expect(message).toMatch(
    /main\.tf:1 kubernetes_manifest\.widget needs Widgett \(shop\.test\)[^\n]*\nshop\.test serves: Widget\.\nDid you mean "Widget"\?/,
  )
  expect(message).toContain('Widget is served only as shop.test/v1.')
  expect(message).toContain('Already applied:\n  create helm_release.operator')
  expect(project.addresses()).toEqual(['helm_release.operator', 'kubernetes_manifest.old'])
})

test('a CRD whose names are refused ends the wait', async () => {
  const project = await newProject()
  await project.cluster.create(crd('Gadget', { names: { kind: 'Gadget', plural: 'gadgets', shortNames: ['widgets'] } }))
  project.configure(manifest('crd', crd('Widget')), manifest('widget', widget))
  expect((await project.fails('kind-not-served')).message).toMatch(
    /widgets\.shop\.test, and the API server refuses its names: "widgets" is already in use/,
  )
})

test("a field that an upgrade will not bring points at Helm's crds/ folder", async () => {
  const project = await newProject()
  project.write('chart/crds/widget.yaml', JSON.stringify(crd('Widget')))
  project.configure(release('operator', []))
  await project.plainApply()
  project.write('chart/crds/widget.yaml', JSON.stringify(crd('Widget', { fields: { colour: 'string' } })))
  project.configure(manifest('widget', { ...widget, spec: { colour: 'red' } }), release('operator', [configMap('new')]))
  const { message } = await project.fails('plan-failed', ['--wait-timeout', '1s'])
  expect(message).toMatch(
    /^main\.tf:1 kubernetes_manifest\.widget sets spec\.colour[\s\S]*crds\/ folder, but upgrade-crds does\.\nNothing was changed\.$/,
  )
})

test('stale state is reported at once, with repairs that work', async () => {
  const project = await newProject()
  const { cluster } = project
  await cluster.create(crd('Widget', { versions: ['v2', 'v1'] }))
  await cluster.create(crd('Gadget'))
  const gadgets = manifest('gadget', custom('Gadget', 'one'), 'for_each = toset(["it\'s"])')
  project.configure(manifest('widget', widget), gadgets)
  await project.succeeds('apply')
  await cluster.remove(crd('Gadget'))
  await cluster.patch(crd('Widget'), { spec: crd('Widget', { versions: ['v2'] }).spec })
  await until(async () => !(await cluster.has(crd('Gadget'))))

  project.configure(manifest('widget', { ...widget, apiVersion: 'shop.test/v2' }), bystander)
  const { message } = await project.fails('stale-state')
  expect(message).toContain('is in state as Widget (shop.test/v1)')
  expect(project.addresses()).toHaveLength(2)
  expect((await project.fails('stale-state', [], { command: 'destroy' })).message).toContain('state rm')

  const repairs = message.match(/^ {2}\w+ (state rm|import) .*$/gm)
  expect(repairs).toHaveLength(3)
  const ordered = repairs.sort((a, b) => a.includes(' import ') - b.includes(' import '))
  expect(await execute('sh', ['-ec', ordered.join('\n')], { cwd: project.dir, env: project.env })).toMatchObject({
    code: 0,
  })
  await project.succeeds('apply')
  expect(project.addresses()).toEqual(['kubernetes_manifest.widget', 'terraform_data.bystander'])
})

test('a phase restores a CRD that state needs', async () => {
  const project = await newProject()
  project.configure(manifest('crd', crd('Widget')), manifest('widget', widget))
  await project.succeeds('apply')
  await project.cluster.remove(crd('Widget'))
  await until(async () => !(await project.cluster.has(crd('Widget'))))
  expect((await project.converges()).phases).toEqual([
    ['create kubernetes_manifest.crd'],
    ['create kubernetes_manifest.widget'],
  ])
})

test('forgotten credentials, and no permission to list CRDs', async () => {
  const project = await newProject()
  project.configure(manifest('settings', configMap('settings')), bystander)
  const env = { KUBE_CONFIG_PATH: undefined }
  expect((await project.fails('plan-failed', [], { env })).message).toMatch(/^main\.tf:1 [\s\S]*Set KUBE_CONFIG_PATH/)

  env.KUBE_CONFIG_PATH = project.path('guest')
  fs.writeFileSync(env.KUBE_CONFIG_PATH, kubeconfigFor({ ...project.cluster, token: project.cluster.guestToken }))
  expect((await project.fails('plan-failed', [], { env })).message).toMatch(
    /^main\.tf:1 [\s\S]*"get" and "list" on customresourcedefinitions/,
  )
  expect(project.addresses()).toEqual([])
})

test('kubectl_manifest with refused credentials is not taken for stale state, nor for a removed API', async () => {
  const project = await newProject()
  project.configure(KUBECTL, kubectl('settings', configMap('settings')))
  const env = { KUBE_CONFIG_PATH: project.path('expired'), HOME: project.path('tmp') }
  fs.writeFileSync(env.KUBE_CONFIG_PATH, kubeconfigFor({ ...project.cluster, token: 'expired' }))
  expect((await project.fails('apply-failed', [], { env })).message).toContain('credentials')
  await project.plainApply()
  const { message } = await project.fails('plan-failed', [], { env })
  expect(message).toContain('credentials')
  expect(message).not.toContain('state rm')
})

test('a broken conversion webhook', async () => {
  const project = await newProject()
  const { cluster } = project
  await cluster.create(crd('Widget', { versions: ['v1', 'v2'] }))
  project.configure(manifest('widget', { ...widget, apiVersion: 'shop.test/v2' }))
  await project.succeeds('apply')
  const port = await listen(https.createServer(certificateOf(cluster), (request) => request.socket.destroy()))
  const webhook = { conversionReviewVersions: ['v1'], clientConfig: { url: `https://127.0.0.1:${port}` } }
  await cluster.patch(crd('Widget'), { spec: { conversion: { strategy: 'Webhook', webhook } } })
  expect((await project.fails('plan-failed')).message).toMatch(
    /^main\.tf:1 kubernetes_manifest\.widget[\s\S]*conversion webhook is broken/,
  )
})

test('a provider that crashes is not retried, and its crash log is not shown', async () => {
  const project = new Project()
  // The provider is a child of the engine, as the script is; SIGQUIT makes a Go program dump its stacks and exit.
  const crash =
    'for pid in $(cat /proc/$PPID/task/*/children); do grep -qa terraform-provider-rando[m] /proc/$pid/cmdline && kill -QUIT $pid; done; sleep 1'
  project.configure(
    resource('random_id', 'first', 'byte_length = 1', `provisioner "local-exec" { command = "${crash}" }`),
    resource('random_id', 'second', 'byte_length = 1', after('random_id.first')),
  )
  const run = await project.fails('apply-failed')
  expect(run.message).toContain('A provider crashed, so nothing is retried.')
  expect(run.output).not.toMatch(/goroutine|\.go:\d+/)
  expect(run.calls.filter((call) => call.startsWith('apply'))).toHaveLength(1)
})

test('a workspace with remote execution', async () => {
  const { cluster } = await newProject()
  const workspace = {
    id: 'ws-1',
    type: 'workspaces',
    attributes: {
      name: 'app',
      operations: true,
      'execution-mode': 'remote',
      'terraform-version': 'latest',
      permissions: { 'can-queue-run': true },
    },
  }
  const answers = {
    '/.well-known/terraform.json': { 'tfe.v2.1': '/api/v2/', 'tfe.v2': '/api/v2/' },
    '/api/v2/ping': {},
    '/api/v2/organizations/shop/entitlement-set': {
      data: { id: 'org-1', type: 'entitlement-sets', attributes: { operations: true } },
    },
    '/api/v2/organizations/shop/workspaces': {
      data: [workspace],
      meta: { pagination: { 'current-page': 1, 'total-pages': 1 } },
    },
    '/api/v2/organizations/shop/workspaces/app': { data: workspace },
  }
  const server = https.createServer(certificateOf(cluster), (request, reply) => {
    const answer = answers[request.url.split('?')[0]]
    reply
      .writeHead(answer ? 200 : 404, { 'content-type': 'application/json', 'tfp-api-version': '2.6' })
      .end(JSON.stringify(answer ?? {}))
  })
  const project = new Project()
  const backend = `hostname = "127.0.0.1:${await listen(server)}"\norganization = "shop"\ntoken = "unused"\nworkspaces { name = "app" }`
  project.configure(`terraform {\nbackend "remote" {\n${backend}\n}\n}`, bystander)
  const { message } = await project.fails('remote-execution', [], { env: { SSL_CERT_FILE: cluster.caFile } })
  expect(message).toContain('set Execution Mode to Local')
})

test("a failed init shows the engine's reason, and no backend secret", async () => {
  const project = new Project()
  project.secrets.push('hunter2-hunter2')
  project.configure('terraform {\n  backend "local" {}\n}')
  const { message } = await project.fails('init-failed', ['--backend-config', 'password=hunter2-hunter2'])
  expect(message).toMatch(new RegExp(`^${stack.binary} init failed:[\\s\\S]*"password"`))
})
