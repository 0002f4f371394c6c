// Drift, the diff, and one root module that serves several environments.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { configMap, crd, manifest, resource } from '../support/hcl.ts'
import { CORE, newProject, Project } from '../support/project.ts'

const item = resource('terraform_data', 'item', 'input = terraform.workspace')

test('drift is what a plan would undo, and refresh: false does not see it', CORE, async () => {
  const project = await newProject()
  const map = (name: string) =>
    resource('kubernetes_config_map_v1', name, `metadata { name = "${name}" }`, 'data = { mode = "strict" }')
  project.configure(map('edited'), map('deleted'), map('touched'))
  await project.plainApply()
  await project.cluster.patch(configMap('edited'), { data: { mode: 'lax' } })
  await project.cluster.remove(configMap('deleted'))
  // The provider ignores this annotation, so only the resource version differs.
  await project.cluster.patch(configMap('touched'), { metadata: { annotations: { 'a.kubernetes.io/b': 'c' } } })

  const { report, output } = await project.succeeds('plan', ['--summary', 'summary.md'])
  expect(report.drift.map(({ action, address }) => `${action} ${address}`).sort()).toEqual([
    'delete kubernetes_config_map_v1.deleted',
    'update kubernetes_config_map_v1.edited',
  ])
  expect(output).toContain('Changed outside Terraform: 2 resources')
  expect(fs.readFileSync(project.path('summary.md'), 'utf8')).toMatch(/outside Terraform[\s\S]*"lax" -> "strict"/)
  expect((await project.succeeds('plan', ['--refresh=false'])).report).toMatchObject({
    status: 'no-changes',
    drift: [],
  })
})

test("the diff folds a CRD's schema unless asked, and the log names the providers", async () => {
  const project = await newProject()
  const fields = Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`field${index}`, 'string']))
  project.configure(manifest('crd', crd('Widget', { fields })))
  const shown = async (...flags: string[]) => (await project.succeeds('plan', flags)).output

  const compact = await shown()
  expect(compact).toMatch(/^Providers: hashicorp\/kubernetes \d+\.\d+\.\d+$/m)
  expect(compact).toContain('"widgets.shop.test"')
  expect(compact).not.toContain('field29')
  expect(await shown('--diff=full')).toContain('field29')
  const none = await shown('--diff=none')
  expect(none).toContain('+ kubernetes_manifest.crd')
  expect(none).not.toContain('widgets.shop.test')
})

test('a changed backend advises reconfigure, which moves no state', CORE, async () => {
  const project = new Project()
  project.configure('terraform {\n  backend "local" {}\n}', item)
  const backend = (name: string) => ['--backend-config', `path=${project.path(name)}`]
  await project.succeeds('apply', backend('staging'))
  const { message } = await project.fails('init-failed', backend('production'), { command: 'plan' })
  expect(message.split('-migrate-state')[0]).toContain('reconfigure')
  const { phases } = await project.succeeds('plan', [...backend('production'), '--reconfigure'])
  expect(phases).toEqual([['create terraform_data.item']])
})

test('a lock file that is readonly is kept, and upgrade renews it', async () => {
  const project = new Project()
  project.configure(resource('random_id', 'id', 'byte_length = 1'))
  await project.succeeds('plan')
  const file = path.join(project.dir, '.terraform.lock.hcl')
  const current = fs.readFileSync(file, 'utf8')
  fs.rmSync(path.join(project.dir, '.terraform'), { recursive: true })

  fs.writeFileSync(file, '')
  await project.fails('init-failed', ['--lockfile=readonly'], { command: 'plan' })
  expect(fs.readFileSync(file, 'utf8')).toBe('')
  fs.writeFileSync(file, current.replace('"3.9.0"', '"3.0.0"'))
  await project.fails('init-failed', [], { command: 'plan' })
  expect((await project.succeeds('plan', ['--upgrade'])).output).toContain('hashicorp/random 3.9.0')
})

test('a workspace that does not exist is planned as empty, is not left behind, and binds its apply', CORE, async () => {
  const project = new Project()
  project.configure(item)
  await project.plainApply()
  const plan = await project.succeeds('plan', ['--workspace=staging'])
  expect(plan.phases).toEqual([['create terraform_data.item']])
  expect(plan.output).toMatch(/input += "staging"/)
  expect((await project.plain('workspace', 'list')).output.trim()).toBe('* default')

  fs.writeFileSync(project.path('reviewed.json'), plan.reportText)
  await project.succeeds('apply', ['--workspace=staging', '--reviewed=reviewed.json', '--review-binds=values'])
  expect((await project.plain('workspace', 'list')).output).toContain('staging')
})
