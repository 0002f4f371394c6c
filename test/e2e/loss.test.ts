import { expect, test } from 'vitest'
import { after, configMap, crd, custom, KUBECTL, kubectl, manifest, release, resource } from '../support/hcl.ts'
import { CORE, newProject } from '../support/project.ts'

const widget = custom('Widget', 'one')

test('count turned into for_each stops, and the printed moved blocks keep every object', CORE, async () => {
  const project = await newProject()
  const maps = (repeat, name) =>
    resource(
      'kubectl_manifest',
      'maps',
      repeat,
      `yaml_body = yamlencode({ apiVersion = "v1", kind = "ConfigMap", metadata = { name = ${name}, namespace = "default" } })`,
    )
  project.configure(KUBECTL, maps('count = 2', '["a", "b"][count.index]'))
  await project.plainApply()
  const { uid } = (await project.cluster.get(configMap('b'))).metadata

  project.configure(KUBECTL, maps('for_each = toset(["a", "b"])', 'each.key'))
  const { message } = await project.fails('object-loss')
  project.write('moved.tf', ...message.match(/moved \{[^}]*\}/g))
  expect((await project.succeeds('apply')).output).toContain('Documents: 2 declared, 2 applied')
  expect((await project.cluster.get(configMap('b'))).metadata.uid).toBe(uid)
})

test('a CRD that leaves its chart stops the run while its objects stay declared', async () => {
  const project = await newProject()
  const configure = (objects) => project.configure(release('operator', objects), manifest('widget', widget))
  configure([crd('Widget')])
  await project.succeeds('apply')
  configure([configMap('operator')])
  expect((await project.fails('object-loss')).message).toContain('helm.sh/resource-policy')
  await project.cluster.patch(crd('Widget'), { metadata: { annotations: { 'helm.sh/resource-policy': 'keep' } } })
  await project.succeeds('apply')
  expect(await project.cluster.has(widget)).toBe(true)
})

test('an upgrade with unknown values waits until they are known, and then keeps its CRD or stops', async () => {
  const project = await newProject()
  const configure = (revision, definitions) =>
    project.configure(
      resource('terraform_data', 'role', `input = "r${revision}"`),
      release('operator', [...definitions, configMap('operator', { role: '${terraform_data.role.output}' })]),
      KUBECTL,
      kubectl('widget', widget, after('helm_release.operator')),
    )
  configure(1, [crd('Widget')])
  await project.plainApply()
  configure(2, [crd('Widget')])
  expect((await project.succeeds('plan')).output).toContain('could not check that helm_release.operator keeps its CRDs')
  const run = await project.succeeds('apply')
  expect([run.phases, run.report.warnings]).toEqual([
    [['update terraform_data.role'], ['update helm_release.operator']],
    [],
  ])
  configure(3, [])
  expect((await project.fails('object-loss')).phases).toEqual([['update terraform_data.role']])
  expect(await project.cluster.has(widget)).toBe(true)
})

test('with no dry run, a field that the server prunes is named, and its document is not counted as applied', async () => {
  const project = await newProject()
  await project.cluster.create(crd('Widget'))
  project.configure(
    KUBECTL,
    kubectl('widget', custom('Widget', 'one', { spec: { size: 1, colour: 'red' } }), 'validate_schema = false'),
  )
  const { output } = await project.succeeds('apply', ['--preview=false'])
  expect(output).toContain('dropped spec.colour from Widget one')
  expect(output).toContain('Documents: 1 declared, 0 applied')
})

test('an apply that removes an add-on takes its objects first, and wait-timeout ends it with the operator in place', async () => {
  const project = await newProject()
  const held = custom('Widget', 'one', { metadata: { name: 'one', finalizers: ['shop.test/cleanup'] } })
  const stays = resource('terraform_data', 'stays')
  project.configure(stays, release('operator', [crd('Widget'), configMap('operator')]), manifest('widget', held))
  await project.succeeds('apply')
  project.configure(stays)
  expect((await project.fails('apply-failed', ['--wait-timeout=2s'])).message).toContain(
    'Widget one has the finalizers shop.test/cleanup',
  )
  expect(project.addresses()).toContain('kubernetes_manifest.widget')
  expect(await project.cluster.has(configMap('operator'))).toBe(true)

  await project.cluster.patch(held, { metadata: { finalizers: null } })
  await project.succeeds('apply')
  expect(project.addresses()).toEqual(['terraform_data.stays'])
})

test('a generated value is never made twice', async () => {
  const project = await newProject()
  project.configure(
    'locals { password = uuid() }',
    resource('terraform_data', 'early', 'input = local.password'),
    release('operator', [crd('Widget')], after('terraform_data.early')),
    manifest('widget', widget),
    resource('terraform_data', 'late', 'input = local.password', after('kubernetes_manifest.widget')),
  )
  expect((await project.fails('unsafe-split')).message).toMatch(/terraform_data.late[\s\S]*Nothing was changed/)
})
