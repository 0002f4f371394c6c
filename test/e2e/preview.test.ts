import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { install } from '../../scripts/stack/install.mjs'
import { chartServer, LOGIN } from '../support/chart-server.ts'
import { after, configMap, crd, custom, manifest, release, resource } from '../support/hcl.ts'
import { CORE, newCluster, newProject, Project, stack } from '../support/project.ts'

const sized = (size, kind = 'Widget') => custom(kind, 'one', { spec: { size } })
const shown = ({ report }) =>
  Object.fromEntries(
    report.preview.changes.map(({ address, action, checked, phase }) => [
      address,
      [action, checked, phase].join(' ').trim(),
    ]),
  )

test(
  'plan shows what is behind the CRD; a typo there, a policy or other values stop the apply before any change',
  CORE,
  async () => {
    const project = await newProject()
    const configure = (object) =>
      project.configure(
        release('operator', [crd('Widget')]),
        manifest('widget', object),
        resource('terraform_data', 'last', after('kubernetes_manifest.widget')),
      )
    configure(sized(7))
    const planJson = project.path('plan.json')
    const plan = await project.succeeds('plan', ['--plan-json', planJson])
    expect(shown(plan)).toEqual({
      'helm_release.operator': 'create true 1',
      'kubernetes_manifest.widget': 'create true 2',
      'terraform_data.last': 'create true 2',
    })
    expect(plan.output).toMatch(/\+ size += 7/)
    expect(
      JSON.parse(fs.readFileSync(planJson, 'utf8')).resource_changes.map(({ change }) => change.after.manifest),
    ).toContainEqual(sized(7))
    expect(fs.readdirSync(project.dir).filter((name) => !name.startsWith('.terraform'))).toEqual(['chart', 'main.tf'])
    fs.writeFileSync(project.path('reviewed.json'), plan.reportText)
    const bound = ['--reviewed', project.path('reviewed.json'), '--review-binds', 'values']

    configure(custom('Widget', 'one', { spec: { sise: 7 } }))
    expect((await project.fails('plan-failed')).message).toMatch(
      /main.tf:\d+ kubernetes_manifest.widget[\s\S]*spec.sise[\s\S]*Nothing was changed/,
    )

    configure(sized(70))
    expect((await project.fails('not-reviewed', bound)).message).toContain(
      'other values than the reviewer saw:\n  kubernetes_manifest.widget',
    )
    fs.mkdirSync(project.path('policy'))
    fs.writeFileSync(
      project.path('policy/size.rego'),
      'package main\ndeny contains "a widget is too large" if input.resource_changes[_].change.after.manifest.spec.size > 10\n',
    )
    const policy = ['--policy-command', `${path.join(install('conftest', ['conftest=0.68.0']), 'bin/conftest')} test`]
    expect((await project.fails('policy-denied', policy)).output).toContain('a widget is too large')
    expect(project.addresses()).toEqual([])

    configure(sized(7))
    expect((await project.converges([...bound, ...policy])).phases).toHaveLength(2)
  },
)

test('charts are read from a repository and a registry, with credentials, subcharts and skip_crds', CORE, async () => {
  const project = await newProject()
  const { cluster } = project
  project.secrets.push(LOGIN.password)
  const chart = (folder, name, files) => {
    for (const [file, text] of Object.entries({
      'Chart.yaml': `{apiVersion: v2, name: ${name}, version: 1.0.0}`,
      ...files,
    }))
      project.write(`${folder}/${file}`, text)
  }
  const guarded = (kind) => `{{ if eq (toString .Values.token) "a\${b}" }}\n${JSON.stringify(crd(kind))}\n{{ end }}`
  chart('served', 'served', { 'templates/crd.yaml': guarded('Widget') })
  chart('served/charts/inner', 'inner', { 'crds/crd.yaml': JSON.stringify(crd('Gadget')) })
  const host = await chartServer(cluster, path.join(project.dir, 'served'), { name: 'served', version: '1.0.0' })
  const login = Object.entries(LOGIN).map(([name, value]) => `repository_${name} = "${value}"`)
  const token = 'name = "token"\nvalue = "a$${b}"\n'
  const common = ['chart = "served"', 'version = "1.0.0"', ...login]
  project.configure(
    'provider "helm" { alias = "other" }',
    resource(
      'helm_release',
      'repository',
      'name = "a"',
      `repository = "https://${host}"`,
      ...common,
      'skip_crds = true',
      stack.name === 'terraform-1.5' ? `set_sensitive {\n${token}}` : `set_sensitive = [{\n${token}}]`,
    ),
    resource(
      'helm_release',
      'registry',
      'provider = helm.other',
      'name = "b"',
      `repository = "oci://${host}/charts"`,
      ...common,
    ),
    release('unrelated', [configMap('plain')]),
    manifest('gadget', sized(1, 'Gadget')),
  )
  const env = { SSL_CERT_FILE: cluster.caFile }
  const first = await project.succeeds('plan', [], { env })
  expect(first.phases).toEqual([['create helm_release.registry']])
  expect(shown(first)['kubernetes_manifest.gadget']).toBe('create true 2')

  fs.appendFileSync(
    path.join(project.dir, 'main.tf'),
    manifest('widget', sized(1), after('kubernetes_manifest.gadget')),
  )
  const second = await project.succeeds('plan', [], { env })
  expect(shown(second)['kubernetes_manifest.widget']).toMatch(/^create true/)
  expect(second.report.phases[0].deferred).toContainEqual({
    address: 'kubernetes_manifest.widget',
    reason: 'needs Widget (shop.test/v1)',
  })
})

test('with no cluster yet, every object is shown unchecked, and unknown keys are unseen', CORE, async () => {
  const cluster = await newCluster()
  const project = new Project()
  const decoded = (name, object) =>
    resource('kubernetes_manifest', name, `manifest = yamldecode(yamlencode(${JSON.stringify(object)}))`)
  project.configure(
    resource('random_id', 'cluster', 'byte_length = 4'),
    `provider "kubernetes" {\n  config_path = random_id.cluster.hex == "" ? "" : "${cluster.kubeconfig}"\n}`,
    decoded('settings', configMap('settings', { colour: 'teal' })),
    decoded('made', sized(3)),
    resource('terraform_data', 'keyed', 'for_each = toset([random_id.cluster.hex])'),
  )
  const plan = await project.succeeds('plan')
  expect(shown(plan)).toEqual({
    'random_id.cluster': 'create true 1',
    'kubernetes_manifest.settings': 'create false',
    'kubernetes_manifest.made': 'create false',
  })
  expect(plan.output).toMatch(/colour"? += "teal"/)
  expect(plan.report.preview.unseen.map(({ address }) => address)).toEqual(['terraform_data.keyed'])
  expect(cluster.ownRequests()).toEqual([])
})

test('a blocked run previews a hand edit, and undoes it in the last phase', CORE, async () => {
  const project = await newProject()
  const many = resource(
    'kubernetes_config_map_v1',
    'many',
    'count = 4',
    'metadata { name = "many-${count.index}" }',
    'data = { a = "b" }',
  )
  project.configure(many)
  await project.plainApply()
  await project.cluster.patch(configMap('many-3'), { data: { a: 'edited' } })
  project.configure(many, release('operator', [crd('Widget')]), manifest('widget', sized(1)))
  const run = await project.succeeds('apply')
  expect(shown(run)).toEqual({
    'helm_release.operator': 'create true 1',
    'kubernetes_manifest.widget': 'create true 2',
    'kubernetes_config_map_v1.many[3]': 'update true 2',
  })
  expect(run.report.warnings).toEqual([])
  expect(run.phases).toEqual([
    ['create helm_release.operator'],
    ['create kubernetes_manifest.widget', 'update kubernetes_config_map_v1.many[3]'],
  ])
  expect(run.report.drift).toEqual([{ address: 'kubernetes_config_map_v1.many[3]', action: 'update' }])
})

test('a new release and a new object that need no phases are applied from one refreshed plan', async () => {
  const project = await newProject()
  const many = resource(
    'kubernetes_config_map_v1',
    'many',
    'count = 12',
    'metadata { name = "many-${count.index}" }',
    'data = { a = "b" }',
  )
  project.configure(many)
  await project.plainApply()
  await project.cluster.patch(configMap('many-3'), { data: { a: 'edited' } })
  project.configure(many, release('app', [configMap('app', {})]), manifest('plain', configMap('plain', { a: 'b' })))
  const run = await project.succeeds('apply')
  expect(run.phases).toEqual([
    ['create helm_release.app', 'create kubernetes_manifest.plain', 'update kubernetes_config_map_v1.many[3]'],
  ])
  expect(run.report.warnings).toEqual([])
})
