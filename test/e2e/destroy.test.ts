import fs from 'node:fs'
import { expect, test } from 'vitest'
import { until } from '../support/cluster.ts'
import { configMap, crd, custom, KUBECTL, kubectl, manifest, release } from '../support/hcl.ts'
import { newProject } from '../support/project.ts'

const held = custom('Widget', 'one', { metadata: { name: 'one', finalizers: ['shop.test/cleanup'] } })
const operator = release('operator', [crd('Widget'), configMap('operator')])

test('objects go while their operator runs, and one that is stuck has its finalizers named', async () => {
  const project = await newProject()
  const { cluster } = project
  project.configure(KUBECTL, operator, kubectl('widget', held))
  await project.succeeds('apply')

  const plan = await project.succeeds('plan', ['--destroy'])
  expect(plan.report.phases).toMatchObject([
    {
      changes: [{ address: 'kubectl_manifest.widget' }],
      held: [{ address: 'helm_release.operator', action: 'delete' }],
    },
  ])
  fs.writeFileSync(project.path('reviewed.json'), plan.reportText)
  const reviewed = ['--reviewed', project.path('reviewed.json')]
  expect((await project.fails('not-reviewed', reviewed)).message).toContain('is of a destroy')

  const onStart = async (_, output) => {
    await until(() => output().includes('kubectl_manifest.widget: Widget one has the finalizers shop.test/cleanup'))
    expect(await cluster.has(configMap('operator'))).toBe(true)
    await cluster.patch(held, { metadata: { finalizers: null } })
  }
  const run = await project.succeeds('destroy', reviewed, { onStart })
  expect(run.report.status).toBe('destroyed')
  expect(run.phases).toEqual([['delete kubectl_manifest.widget'], ['delete helm_release.operator']])
  expect((await project.succeeds('destroy')).report.status).toBe('no-changes')
})

test('a delete that times out names its finalizers, and leaves the operator', async () => {
  const project = await newProject()
  project.configure(operator, manifest('widget', held, 'timeouts { delete = "2s" }'))
  await project.succeeds('apply')
  const { message } = await project.fails('apply-failed', [], { command: 'destroy' })
  expect(message).toContain('kubernetes_manifest.widget: Widget one has the finalizers shop.test/cleanup')
  expect(project.addresses()).toContain('helm_release.operator')
})

test('a manifest that could never be planned does not block a destroy', async () => {
  const project = await newProject()
  project.configure(manifest('settings', configMap('settings')))
  await project.plainApply()
  project.configure(manifest('settings', configMap('settings')), manifest('widget', custom('Widget', 'one')))
  expect((await project.succeeds('destroy')).phases).toEqual([['delete kubernetes_manifest.settings']])
})
