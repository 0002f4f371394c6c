import { expect, test } from 'vitest'
import { until } from '../support/cluster.ts'
import { after, configMap, crd, deployment, KUBECTL, kubectl, release, script } from '../support/hcl.ts'
import { newProject } from '../support/project.ts'

const BY_HAND = '?fieldManager=kubectl-edit'

test('hand edits inside a release and a kubectl_manifest are drift, and nothing else is', async () => {
  const project = await newProject()
  const { cluster } = project
  const web = deployment('web')
  Object.assign(web.spec, { replicas: 1, minReadySeconds: 5, paused: false, misplaced: 'never stored' })
  web.spec.template.spec.containers[0].resources = { limits: { cpu: 0.5 } }
  const login = { ...configMap('login'), kind: 'Secret', stringData: { password: 'the-first-password' } }
  const settings = configMap('settings', { mode: 'strict' })
  const app = release('app', [web, login, crd('Widget'), configMap('deleted')], 'wait = false')
  project.configure(KUBECTL, app, kubectl('settings', settings))
  await project.plainApply()
  await cluster.patch(web, { spec: { replicas: 4 } }, '?fieldManager=kube-controller-manager')
  await cluster.patch(web, { metadata: { labels: { added: 'yes' } } }, BY_HAND)
  expect((await project.succeeds('plan')).report).toMatchObject({ status: 'no-changes', drift: [], warnings: [] })

  await cluster.remove(configMap('deleted'))
  await cluster.patch(web, { spec: { minReadySeconds: null } }, BY_HAND)
  await cluster.patch(login, { stringData: { password: 'the-second-password' } }, BY_HAND)
  await cluster.patch(
    crd('Widget'),
    { spec: { versions: crd('Widget', { fields: { size: 'string' } }).spec.versions } },
    BY_HAND,
  )
  await cluster.patch(settings, { data: { mode: 'lax' } }, BY_HAND)
  project.write('chart/templates/extra.yaml', JSON.stringify(configMap('extra')))
  const { report, output } = await project.succeeds('plan')
  expect(output).toMatch(/Warning: The local chart of helm_release\.app differs .*: templates\/extra\.yaml\./)
  expect(report.drift.map(({ address }) => address)).toEqual(['helm_release.app', 'kubectl_manifest.settings'])
  expect(output.match(/[A-Z]\w+ \S+ (is missing|was edited.*)/g)).toEqual([
    'ConfigMap default/deleted is missing',
    'CustomResourceDefinition widgets.shop.test was edited: spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.size.type',
    'Deployment default/web was edited: spec.minReadySeconds',
    'Secret default/login was edited: data.password',
    'ConfigMap default/settings was edited: data.mode',
  ])
  expect(output).not.toMatch(/the-(first|second)-password/)
})

test("an object of a release that vanishes during an apply fails it, unless that release's loss is allowed", async () => {
  const project = await newProject()
  const names = ['first', 'second']
  project.configure(
    ...names.map((name) => release(name, [configMap(name)])),
    script('rest', 'until [ -e removed ]; do sleep 0.1; done', after('helm_release.first', 'helm_release.second')),
  )
  const removing = (async () => {
    for (const name of names) await until(() => project.cluster.has(configMap(name)))
    for (const name of names) await project.cluster.remove(configMap(name))
    project.write('removed')
  })()
  const [{ message, report }] = await Promise.all([
    project.fails('object-loss', ['--allow-object-loss', 'helm_release.first']),
    removing,
  ])
  expect(message.match(/helm_release.*: .*/g)).toEqual(['helm_release.second: ConfigMap default/second'])
  expect(report.warnings[0].message).toContain('helm_release.first: ConfigMap default/first')
})
