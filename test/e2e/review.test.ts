import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { until } from '../support/cluster.ts'
import { commitAll } from '../support/git.ts'
import { after, configMap, crd, custom, manifest, resource } from '../support/hcl.ts'
import { CORE, DIST, execute, newCluster, newProject, Project } from '../support/project.ts'

const items = (...keys) =>
  resource(
    'terraform_data',
    'item',
    `for_each = toset(${JSON.stringify(keys)})`,
    'triggers_replace = sensitive("hidden-value")',
  )
const phased = [
  manifest('crd', crd('Widget')),
  manifest('widget', custom('Widget', 'one')),
  resource('terraform_data', 'behind', after('kubernetes_manifest.widget')),
]

test('plan shows the first phase, what is held and what is deferred; its report bounds the apply', async () => {
  const project = await newProject()
  project.secrets.push('hidden-value')
  project.configure(items('old'), manifest('other', crd('Other')))
  await project.plainApply()
  project.write('other.tf', manifest('other', crd('Other')))
  project.configure(items('new'), ...phased)

  const plan = await project.succeeds('plan')
  expect(plan.report).toMatchObject({ status: 'planned', command: 'plan' })
  const [{ changes, held, deferred }] = plan.report.phases
  expect(changes).toEqual([{ address: 'kubernetes_manifest.crd', action: 'create' }])
  expect(held.map(({ action, address }) => `${action} ${address}`).sort()).toEqual([
    'create terraform_data.item["new"]',
    'delete terraform_data.item["old"]',
  ])
  expect(deferred).toEqual([
    { address: 'kubernetes_manifest.widget', reason: 'needs Widget (shop.test)' },
    { address: 'terraform_data.behind', reason: 'depends on a resource that needs Widget (shop.test)' },
  ])
  expect(plan.output).toMatch(/\+ triggers_replace += \(sensitive value\)/)
  const before = project.addresses()
  expect(before).toHaveLength(2)

  fs.writeFileSync(project.path('reviewed.json'), plan.reportText)
  const reviewed = ['--reviewed', 'reviewed.json']
  project.configure(items('new', 'unseen'), ...phased, manifest('unseen', custom('Widget', 'unseen')))
  expect((await project.fails('not-reviewed', reviewed)).message).toContain(
    '  create kubernetes_manifest.unseen\n  create terraform_data.item["unseen"]',
  )
  expect(project.addresses()).toEqual(before)

  project.configure(items('new'), ...phased)
  await project.converges(reviewed)
})

test('a report of other files or another workspace is refused before any plan', async () => {
  const project = new Project()
  project.configure(items('a'))
  const git = commitAll(project.root)
  const plan = await project.succeeds('plan')
  expect(plan.report.subject).toEqual({
    directory: 'infra code',
    workspace: 'default',
    commit: String(git('rev-parse', 'HEAD')).trim(),
    tree: String(git('rev-parse', 'HEAD^{tree}')).trim(),
    state: expect.stringMatching(/^local:/),
  })
  fs.writeFileSync(project.path('reviewed.json'), plan.reportText)
  const reviewed = ['--reviewed', 'reviewed.json']
  expect((await project.fails('not-reviewed', [...reviewed, '--workspace', 'prod'])).message).toContain(
    'of the workspace default, and this run is of prod',
  )
  project.write('later.tf', '# Merged since.')
  git('add', 'infra code/later.tf')
  git('commit', '--message=next')
  const run = await project.fails('not-reviewed', [...reviewed, '--review-binds=addresses'])
  expect(run.message).toContain('is of the commit')
  expect(run.calls.map((call) => call.split(' ')[0])).toEqual(['version', 'init'])
})

test('a review holds in another checkout of a later commit, unless that runs another command', CORE, async () => {
  const project = new Project()
  const app = (command) => [
    'variable "script" {}',
    `locals { command = "${command} \${var.script}" }`,
    resource(
      'terraform_data',
      'app',
      'input = [abspath("../file"), path.cwd, formatdate("YYYYMMDDhhmmss", plantimestamp())]',
      'provisioner "local-exec" { command = local.command }',
    ),
  ]
  const commit = (command, script) => {
    project.configure(...app(command))
    project.write('terraform.tfvars', `script = "${script}"`)
    fs.writeFileSync(project.path('.gitignore'), '/*\n!/infra code\n.terraform*\n*.tfstate*')
    commitAll(project.root)
  }
  commit('echo', 'one')
  const reviewed = ['--reviewed', project.path('reviewed.json')]
  fs.writeFileSync(reviewed[1], (await project.succeeds('plan')).reportText)

  commit('touch', 'one')
  expect((await project.fails('not-reviewed', reviewed)).message).toContain('terraform_data.app: its provisioners')
  commit('echo', 'two')
  expect((await project.fails('not-reviewed', reviewed)).message).toContain('terraform_data.app: a variable that')

  commit('echo', 'one')
  const other = new Project()
  fs.cpSync(project.dir, other.dir, { recursive: true })
  other.configure('# Merged since.', ...app('echo').map((text) => text.replaceAll(' = ', '   = ')))
  commitAll(other.root)
  await other.succeeds('apply', reviewed)
})

test('a review binds the cluster, and no undoing of a hand edit, but lets the rest drift', async () => {
  const [project, elsewhere] = await Promise.all([newProject(), newCluster()])
  const settings = (data) =>
    manifest('settings', configMap('settings', data), 'field_manager { force_conflicts = true }')
  const typed = (level) =>
    resource('kubernetes_config_map_v1', 'typed', `metadata {\nname = "typed"\nlabels = { level = "${level}" }\n}`)
  project.configure(settings({ level: 'one', owner: 'us' }), typed('one'))
  await project.plainApply()
  project.configure(settings({ level: 'two', owner: 'us' }), typed('two'))
  const reviewed = ['--reviewed', project.path('reviewed.json')]
  fs.writeFileSync(reviewed[1], (await project.succeeds('plan')).reportText)

  await project.cluster.patch(configMap('settings'), { data: { owner: 'them' } })
  expect((await project.fails('not-reviewed', reviewed)).message).toContain('.settings at manifest.data.owner')
  await project.cluster.patch(configMap('settings'), { data: { owner: 'us' } })
  await project.cluster.patch(configMap('typed'), { metadata: { annotations: { 'kubernetes.io/note': 'x' } } })
  await project.succeeds('apply', reviewed)

  const fresh = new Project(project.cluster)
  fresh.configure(typed('one').replace('name = "typed"', 'name = "fresh"'))
  fs.writeFileSync(reviewed[1], (await fresh.succeeds('plan')).reportText)
  const env = { KUBE_CONFIG_PATH: elsewhere.kubeconfig }
  expect((await fresh.fails('not-reviewed', reviewed, { env })).message).toContain('it leads to another cluster')

  fresh.configure('terraform {\nbackend "kubernetes" { secret_suffix = "state" }\n}', items('a'))
  fs.writeFileSync(reviewed[1], (await fresh.succeeds('plan')).reportText)
  expect((await fresh.fails('not-reviewed', reviewed, { env })).message).toContain('keeps in another cluster')
  fs.copyFileSync(project.cluster.kubeconfig, elsewhere.kubeconfig)
  await fresh.succeeds('apply', reviewed, { env })
})

test.skipIf(process.platform !== 'linux')('a terminal is asked before each phase', async () => {
  const project = new Project()
  project.configure(
    resource('terraform_data', 'first'),
    resource('terraform_data', 'second', 'for_each = toset([terraform_data.first.id])'),
  )
  const onStart = async (child, output) => {
    for (const [number, answer] of [
      [1, 'yes'],
      [2, 'y'],
    ]) {
      await until(() => output().includes(`Apply phase ${number}?`))
      child.stdin.write(`${answer}\n`)
    }
  }
  const command = `'${process.execPath}' '${path.join(DIST, 'cli.js')}' apply`
  const { code, output } = await execute('script', ['-qec', command, '/dev/null'], {
    cwd: project.dir,
    env: project.env,
    stdio: 'pipe',
    onStart,
  })
  expect(code).toBe(1)
  expect(output).toMatch(/terraform_data\.first.* will be created[\s\S]*Apply phase 1\?[\s\S]*The answer was not "yes"/)
  expect(output).toContain('\x1b[1mPhase 1')
  expect(project.addresses()).toEqual(['terraform_data.first'])
})
