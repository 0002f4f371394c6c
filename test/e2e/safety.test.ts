import fs from 'node:fs'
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
import { CORE, newCluster, newProject, Project, stack } from '../support/project.ts'

const widget = custom('Widget', 'one')
const allow = (...addresses) => addresses.flatMap((address) => ['--allow-early-destroy', address])
const logged = (project) => fs.readFileSync(project.path('log'), 'utf8')
const logs = (text, ...more) => ['provisioner "local-exec" {', `command = "echo ${text} >> ../log"`, ...more, '}']
/** A blocked object, and the CRD that cures it once `dependencies` are applied. */
const blocked = (...dependencies) => [
  manifest('crd', crd('Widget'), after(...dependencies)),
  manifest('widget', widget),
]

test('a delete that depends on the upgraded release goes early only when allowed; other deletes wait', async () => {
  const project = await newProject()
  const gadget = custom('Gadget', 'one')
  project.configure(
    release('operator', [crd('Gadget')]),
    manifest('gadget', gadget, after('helm_release.operator')),
    manifest('old', configMap('old')),
  )
  await project.succeeds('apply')
  project.configure(release('operator', [crd('Widget')]), manifest('widget', widget))

  const { message } = await project.fails('early-destroy')
  expect(message).toContain('delete kubernetes_manifest.gadget: it depends on helm_release.operator')
  expect(message).not.toContain('kubernetes_manifest.old')
  expect(await project.cluster.has(gadget)).toBe(true)

  expect((await project.converges(allow('kubernetes_manifest.gadget'))).phases).toEqual([
    ['delete kubernetes_manifest.gadget', 'update helm_release.operator'],
    ['create kubernetes_manifest.widget', 'delete kubernetes_manifest.old'],
  ])
})

test('an object with a new address is not adopted early and deleted late', async () => {
  const project = await newProject()
  project.configure(KUBECTL, kubectl('old', configMap('settings')))
  await project.plainApply()
  project.configure(KUBECTL, kubectl('new', configMap('settings')), ...blocked('kubectl_manifest.new'))
  expect((await project.fails('early-destroy', ['--allow-object-loss', 'kubectl_manifest.old'])).message).toContain(
    'delete kubectl_manifest.old: it holds the name that kubectl_manifest.new creates',
  )
  expect(project.addresses()).toEqual(['kubectl_manifest.old'])
})

test('a cluster is replaced only when that is allowed', async () => {
  const cluster = await newCluster()
  const project = new Project()
  const configure = (generation) =>
    project.configure(
      resource('random_id', 'cluster', 'byte_length = 4', `keepers = { generation = ${generation} }`),
      `provider "kubernetes" {\n  config_path = random_id.cluster.hex == "" ? "" : "${cluster.kubeconfig}"\n}`,
      manifest('settings', configMap('settings')),
    )
  configure(1)
  await project.succeeds('apply')
  const { id } = project.state()['random_id.cluster']
  configure(2)
  expect((await project.fails('early-destroy')).message).toContain(
    'main.tf:1 replace random_id.cluster: the phase needs it',
  )
  expect(project.state()['random_id.cluster'].id).toBe(id)
  expect((await project.converges(allow('random_id.cluster'))).phases).toEqual([['replace random_id.cluster']])
})

test('what a provider plans while its token is unknown is not believed', async () => {
  const cluster = await newCluster()
  const project = new Project()
  const access = `host = "${cluster.host}"\ncluster_ca_certificate = file("${cluster.caFile}")\ntoken = terraform_data.cluster.output == 0 ? "" : "${cluster.token}"`
  const configure = (revision) =>
    project.configure(
      resource('terraform_data', 'cluster', `input = ${revision}`),
      `provider "helm" {\nkubernetes ${stack.name === 'terraform-1.5' ? '' : '='} {\n${access}\n}\n}`,
      release('app', []),
    )
  configure(1)
  await project.plainApply()
  configure(2)
  expect((await project.converges()).phases).toEqual([['update terraform_data.cluster']])
  expect(project.addresses()).toContain('helm_release.app')
})

test('a trigger that must go early still replaces what it triggers, and only that', CORE, async () => {
  const project = await newProject()
  const triggered = (name, trigger, ...lines) =>
    resource('random_id', name, 'byte_length = 8', `lifecycle { replace_triggered_by = [${trigger}] }`, ...lines)
  const common = (version, behind) => [
    resource('terraform_data', 'version', `input = ${version}`),
    triggered('visible', 'terraform_data.version'),
    triggered('behind', 'terraform_data.version.input', behind),
    triggered('unaffected', 'terraform_data.version.triggers_replace', behind),
  ]
  project.configure(...common(1, ''), manifest('settings', configMap('settings')))
  await project.plainApply()
  project.configure(
    ...common(2, after('kubernetes_manifest.widget')),
    manifest('settings', configMap('settings')),
    ...blocked('terraform_data.version'),
  )
  expect((await project.converges()).phases).toEqual([
    ['create kubernetes_manifest.crd', 'update terraform_data.version'],
    ['create kubernetes_manifest.widget', 'replace random_id.behind', 'replace random_id.visible'],
  ])
})

test('a run that fails after a trigger names the replacements that are still owed', async () => {
  const project = await newProject()
  const triggered = resource(
    'random_id',
    'job',
    'byte_length = 1',
    'lifecycle { replace_triggered_by = [helm_release.operator] }',
  )
  project.configure(release('operator', []), triggered, manifest('settings', configMap('settings')))
  await project.plainApply()
  project.configure(
    release('operator', [deployment('operator')], 'wait = false'),
    triggered,
    manifest('widget', widget),
  )
  const { message } = await project.fails('kind-not-served', ['--wait-timeout', '0'])
  expect(message).toMatch(/as replace:\n {2}random_id\.job$/)
})

test('inherited create_before_destroy is kept, or the run stops', async () => {
  const project = await newProject()
  const configure = (generation, ...more) =>
    project.configure(
      resource('random_id', 'key', 'byte_length = 4', `keepers = { generation = ${generation} }`),
      manifest('settings', configMap('settings')),
      ...more,
    )
  const user = (...dependencies) =>
    resource(
      'terraform_data',
      'user',
      after('random_id.key', ...dependencies),
      'lifecycle { create_before_destroy = true }',
    )
  configure(1, user())
  await project.plainApply()

  configure(2, user('kubernetes_manifest.widget'), ...blocked('random_id.key'))
  expect((await project.fails('early-destroy', allow('random_id.key'))).message).toContain(
    'inherits create_before_destroy',
  )
  configure(2, user(), ...blocked('random_id.key'))
  const { output } = await project.converges(allow('random_id.key'))
  expect(output.match(/^ {2}[+-] random_id\.key/gm)).toEqual(['  + random_id.key', '  - random_id.key'])
})

test('a provisioner that differs in every plan runs once, even as an ancestor of the blocked object', async () => {
  const project = await newProject()
  project.configure(
    'locals {\n  now = timestamp()\n}',
    resource('terraform_data', 'migrate', 'triggers_replace = local.now', ...logs('ran')),
    manifest('crd', crd('Widget')),
    manifest('widget', widget, after('terraform_data.migrate')),
  )
  await project.succeeds('apply')
  expect(logged(project)).toBe('ran\n')
})

test('keys that never become known end the run at the first repeat', async () => {
  const project = new Project()
  project.configure(
    resource('terraform_data', 'build', 'triggers_replace = timestamp()', ...logs('ran')),
    resource('terraform_data', 'each', 'for_each = toset([terraform_data.build.id])'),
  )
  expect((await project.fails('plan-failed')).message).toContain('Already applied:\n  create terraform_data.build')
  expect(logged(project)).toBe('ran\n')
})

test('moved, import and removed blocks keep their objects', CORE, async () => {
  const project = await newProject()
  const map = (label, name, ...lines) =>
    resource('kubernetes_config_map_v1', label, `metadata { name = "${name}" }`, ...lines)
  project.configure(map('before', 'kept', 'for_each = toset(["a \\"b\\""])'), map('released', 'released'))
  await project.plainApply()
  await project.cluster.create(configMap('adopted'))
  const uids = () =>
    Promise.all(
      ['kept', 'adopted', 'released'].map(async (name) => (await project.cluster.get(configMap(name))).metadata.uid),
    )
  const before = await uids()

  project.configure(
    'moved {\n  from = kubernetes_config_map_v1.before["a \\"b\\""]\n  to = kubernetes_config_map_v1.after\n}',
    map('after', 'kept', after('kubernetes_manifest.widget')),
    'import {\n  to = kubernetes_config_map_v1.adopted\n  id = "default/adopted"\n}',
    map('adopted', 'adopted'),
    // Terraform 1.5 has no removed block.
    stack.name === 'terraform-1.5'
      ? map('released', 'released')
      : 'removed {\n  from = kubernetes_config_map_v1.released\n  lifecycle { destroy = false }\n}',
    ...blocked(),
  )
  const plan = await project.succeeds('plan')
  expect(project.addresses()).toContain('kubernetes_config_map_v1.released')
  fs.writeFileSync(project.path('reviewed.json'), plan.reportText)
  expect((await project.converges(['--reviewed', project.path('reviewed.json')])).phases).toHaveLength(2)
  expect(await uids()).toEqual(before)
})

test("the user's target bounds every phase, and each replace is done once", async () => {
  const project = await newProject()
  const scripts = ['early', 'late'].map((name) => resource('terraform_data', name, ...logs(name)))
  project.configure(...scripts, manifest('settings', configMap('settings')))
  await project.plainApply()
  fs.rmSync(project.path('log'))
  const definitions = `for_each = ${JSON.stringify({ wanted: crd('Widget'), other: crd('Gadget') })}`
  project.configure(
    ...scripts,
    resource('kubernetes_manifest', 'crd', definitions, 'manifest = each.value', after('terraform_data.early')),
    manifest('widget', widget),
  )
  const flags = (name, ...values) => values.flatMap((value) => [name, value])
  const run = await project.succeeds('apply', [
    ...flags('--target', 'kubernetes_manifest.crd["wanted"]', 'kubernetes_manifest.widget', 'terraform_data.late'),
    ...flags('--replace', 'terraform_data.early', 'terraform_data.late'),
  ])
  expect(run.phases).toEqual([
    ['create kubernetes_manifest.crd["wanted"]', 'replace terraform_data.early'],
    ['create kubernetes_manifest.widget', 'replace terraform_data.late'],
  ])
  expect(logged(project)).toBe('early\nlate\n')
})

test('a sensitive variable that a manifest copies is masked in the diff', async () => {
  const project = await newProject()
  project.secrets.push('tangerine-umbrella', btoa('tangerine-umbrella'))
  project.write('values.auto.tfvars', 'phrase = "tangerine-umbrella"')
  project.configure(
    'variable "phrase" { sensitive = true }',
    manifest('map', configMap('map', { plain: '${var.phrase}', coded: '${base64encode(var.phrase)}' })),
  )
  expect((await project.succeeds('plan', ['--diff=full'])).output).toMatch(/plain"? += "\*\*\*"/)
})
