import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { kubeconfigFor } from '../../scripts/stack/cluster.mjs'
import { until } from '../support/cluster.ts'
import { after, configMap, crd, custom, KUBECTL, kubectl, manifest, release, resource } from '../support/hcl.ts'
import { CORE, DIST, execute, newProject, Project } from '../support/project.ts'
import { admissionWebhook, frontOf } from '../support/servers.ts'

const widget = custom('Widget', 'one')
const script = (name, command, ...lines) =>
  resource('terraform_data', name, `provisioner "local-exec" { command = "${command}" }`, ...lines)
const applies = ({ calls }) => calls.filter((call) => call.startsWith('apply ')).length
/** Holds what depends on it back until the test lets it go. */
const gate = script('gate', 'touch ../waiting; while [ ! -e ../open ]; do sleep 0.1; done')

/** Opens the gate once each of `addresses` has failed. */
const openAfterFailures = (project, ...addresses) => ({
  async onStart(_, output) {
    await until(() => addresses.every((address) => new RegExp(`${address} +failed`).test(output())))
    fs.writeFileSync(project.path('open'), '')
  },
})

test('a release, a kubectl_manifest and a namespace race that fail only at apply are applied again; a script is not', async () => {
  const project = await newProject()
  const inTeam = { ...configMap('settings'), metadata: { name: 'settings', namespace: 'team' } }
  project.configure(
    KUBECTL,
    gate,
    script('migrate', 'echo ran >> ../log', 'triggers_replace = timestamp()'),
    release(
      'operator',
      [crd('Widget'), { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'team' } }],
      after('terraform_data.gate'),
    ),
    release('app', [widget]),
    kubectl('two', custom('Widget', 'two')),
    kubectl('settings', inTeam),
    'output "both" { value = "${kubectl_manifest.two.kind}-${length(terraform_data.migrate.id)}" }',
  )
  const run = await project.succeeds(
    'apply',
    [],
    openAfterFailures(project, 'helm_release.app', 'kubectl_manifest.two', 'kubectl_manifest.settings'),
  )
  expect(run.report.phases.map(({ unfinished }) => unfinished)).toEqual([undefined])
  expect(run.output).toContain(
    'Trying the rest of phase 1 again: helm_release.app, kubectl_manifest.settings, kubectl_manifest.two\n',
  )
  expect(fs.readFileSync(project.path('log'), 'utf8')).toBe('ran\n')
  expect((await project.plain('output', '-raw', 'both')).output).toBe('Widget-36')
})

test('an early phase that fails for a kind takes in its installer, and then goes on', async () => {
  const project = await newProject()
  const gadget = custom('Gadget', 'one')
  project.configure(
    release('base', [crd('Gadget')]),
    release('operator', [crd('Widget'), gadget]),
    manifest('widget', widget, after('helm_release.operator')),
  )
  const run = await project.converges()
  expect(run.phases.map((phase) => phase.join())).toEqual([
    'create helm_release.operator',
    'create helm_release.base',
    'create helm_release.operator',
    'create kubernetes_manifest.widget',
  ])
})

test('a webhook that is not up is waited for, and a denial is never retried', async () => {
  const project = await newProject()
  await project.cluster.create(crd('Widget'))
  let verdict: object | undefined
  await admissionWebhook(project.cluster, () => verdict)
  project.configure(manifest('widget', widget))
  const onStart = async (_, output) => {
    await until(() => output().includes('Waiting for the webhook check.shop.test'))
    verdict = { allowed: true }
  }
  await project.succeeds('apply', [], { onStart })

  verdict = { allowed: false, status: { message: 'failed calling webhook "other": too large' } }
  project.configure(manifest('widget', widget), manifest('two', custom('Widget', 'two')))
  const run = await project.fails('apply-failed', ['--allow-rejected', 'kubernetes_manifest.two'])
  expect(run.message).toMatch(/denied the request[\s\S]*nothing is retried/)
  expect(applies(run)).toBe(1)
})

test('a failed update of a kubectl_manifest, which state holds as done, is sent again', CORE, async () => {
  const project = await newProject()
  await project.cluster.create(crd('Widget'))
  let verdict = { allowed: true }
  await admissionWebhook(project.cluster, () => verdict)
  const configure = (size) => project.configure(KUBECTL, kubectl('widget', { ...widget, spec: { size } }))
  configure(1)
  await project.plainApply()

  configure(2)
  verdict = undefined
  const onStart = async (_, output) => {
    await until(() => output().includes('Waiting for the webhook'))
    verdict = { allowed: true }
  }
  await project.converges([], { onStart })
  expect((await project.cluster.get(widget)).spec.size).toBe(2)

  configure(3)
  verdict = { allowed: false }
  const [cure] = (await project.fails('apply-failed', ['--allow-rejected', 'kubectl_manifest.widget'])).message.match(
    /state rm .*/,
  )
  verdict = { allowed: true }
  await project.plain(...cure.split(' '))
  await project.plainApply()
  expect((await project.cluster.get(widget)).spec.size).toBe(3)
})

test('an expired token gets one fresh plan, and no more', async () => {
  const project = await newProject()
  let refusals = 1
  const host = await frontOf(project.cluster, (request, reply) => {
    if (request.method !== 'POST' || refusals-- <= 0) return false
    const status = {
      kind: 'Status',
      apiVersion: 'v1',
      status: 'Failure',
      message: 'Unauthorized',
      reason: 'Unauthorized',
      code: 401,
    }
    return reply.writeHead(401, { 'content-type': 'application/json' }).end(JSON.stringify(status))
  })
  project.env.KUBE_CONFIG_PATH = project.path('front')
  fs.writeFileSync(project.path('front'), kubeconfigFor({ ...project.cluster, host }))
  const map = (name) => resource('kubernetes_config_map_v1', name, `metadata { name = "${name}" }`)
  project.configure(map('a'))
  expect(applies(await project.succeeds('apply'))).toBe(2)

  refusals = 100
  project.configure(map('a'), map('b'))
  const run = await project.fails('apply-failed')
  expect(run.message).toContain('credentials were refused')
  expect(applies(run)).toBe(2)
})

test(
  'several interrupts stop the engine once: state is saved, the lock is free, and no phase follows',
  CORE,
  async () => {
    const project = await newProject()
    project.configure(
      manifest('crd', crd('Widget')),
      resource('terraform_data', 'first'),
      gate.replace('\n}', `\n${after('kubernetes_manifest.crd')}\n}`),
      manifest('widget', widget, after('terraform_data.gate')),
    )
    const onStart = async (child) => {
      await until(() => fs.existsSync(project.path('waiting')))
      // They go on to the last moment, so that some land while Node is shutting down.
      for (let sent = 0; child.kill(sent % 2 ? 'SIGTERM' : 'SIGINT'); sent++) await sleep(1)
    }
    const run = await project.fails('interrupted', [], { onStart })
    expect(run.message).toContain('Already applied:\n  create kubernetes_manifest.crd')
    expect(applies(run)).toBe(1)
    expect(project.addresses()).toEqual(['kubernetes_manifest.crd', 'terraform_data.gate'])
    expect(fs.existsSync(path.join(project.dir, '.terraform.tfstate.lock.info'))).toBe(false)

    fs.writeFileSync(project.path('open'), '')
    await project.converges()
  },
)

test('if the step is killed outright, the engine still ends its apply, saves state and frees the lock', async () => {
  const project = new Project()
  project.configure(gate, resource('terraform_data', 'last', after('terraform_data.gate')))
  const onStart = (child) => until(() => fs.existsSync(project.path('waiting'))).then(() => child.kill('SIGKILL'))
  const options = { cwd: project.dir, env: project.env, onStart }
  await execute(process.execPath, [path.join(DIST, 'cli.js'), 'apply', '--auto-approve'], options)
  fs.writeFileSync(project.path('open'), '')
  await until(() => !fs.existsSync(path.join(project.dir, '.terraform.tfstate.lock.info')))
  expect(project.addresses()).toEqual(['terraform_data.gate', 'terraform_data.last'])
})

test('an interrupt ends a wait at once', async () => {
  const project = await newProject()
  project.configure(manifest('widget', widget))
  const onStart = (child, output) =>
    until(() => output().includes('Waiting for Widget (shop.test) (up to 5m)')).then(() => child.kill('SIGTERM'))
  expect((await project.fails('interrupted', [], { onStart })).message).toContain('Nothing was changed.')
})

test('a held lock is reported with its holder', async () => {
  const project = new Project()
  project.configure(gate)
  const holder = project.plainApply()
  await until(() => fs.existsSync(project.path('waiting')))
  const run = await project.run('apply').finally(() => fs.writeFileSync(project.path('open'), ''))
  await holder
  expect(run.report.failure.reason).toBe('state-locked')
  expect(run.message).toMatch(/Who: \S*@\S+[\s\S]*force-unlock [\w-]{36}/)
})
