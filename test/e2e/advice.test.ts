// Each test provokes several failures at once, follows the printed cures, and expects the next run to converge.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { until } from '../support/cluster.ts'
import { printed, shell } from '../support/cures.ts'
import { after, configMap, crd, custom, KUBECTL, kubectl, manifest, release, resource, script } from '../support/hcl.ts'
import { absentWebhook, leavePending } from '../support/mishaps.ts'
import { newProject, Project, stack } from '../support/project.ts'

const OLD_PROVIDERS = stack.name === 'terraform-1.5'

const importOf = (message, address) => printed(message, new RegExp(`import \\{\\s+to = ${address}\\n.*\\n *\\}`))

test("Helm's cures work", async () => {
  const project = await newProject()
  const { cluster } = project
  const old = (version) => release('retired', [{ ...custom('Old', 'one'), apiVersion: `shop.test/${version}` }])
  const both = crd('Old', { versions: ['v1', 'v1beta1'] })
  for (const object of [both, crd('Gizmo'), configMap('loose')]) await cluster.create(object)
  project.configure(old('v1beta1'), release('pending', []))
  await project.plainApply()
  await shell(project, 'helm install imported ./chart', 'helm install upgraded ./chart')
  await leavePending(cluster, 'pending')
  await cluster.patch(both, { spec: { versions: crd('Old').spec.versions } })
  const configure = (data, more = {}) =>
    project.configure(
      old('v1'),
      release('pending', [configMap('new')]),
      release('imported', []),
      release('upgraded', [], more.upgrade ?? ''),
      release('labelled', [crd('Gizmo')]),
      release('retried', [configMap('retried', data)], more.upgrade ?? ''),
      release('removed', [configMap('removed', data)]),
      OLD_PROVIDERS ? '' : release('taken', [configMap('loose')], more.own ?? ''),
    )
  configure({ 'bad key': 'a' })
  const { message, report } = await project.fails('apply-failed', ['--preview=false'])
  expect(report.waits).toEqual([])

  const commands = [
    /helm status imported .*/,
    /helm history pending .*/,
    /helm rollback pending .*/,
    /kubectl label .*gizmos.*/,
    /kubectl annotate .*gizmos.*/,
    // Helm provider 2.17 keeps a failed first install in state, and replaces it.
    ...(OLD_PROVIDERS ? [] : [/helm uninstall removed .*/]),
  ]
  await shell(project, ...commands.map((pattern) => printed(message, pattern)))
  expect(message).toContain('serve that version again')
  await cluster.patch(both, { spec: both.spec })
  project.write('imports.tf', importOf(message, 'helm_release.imported'))
  configure(
    { good: 'a' },
    { upgrade: printed(message, /upgrade_install = true/), own: printed(message, /take_ownership = true/) },
  )
  await project.converges()
  expect(await cluster.get(configMap('retried'))).toMatchObject({ data: { good: 'a' } })
})

test('the cures for objects work', async () => {
  const project = await newProject()
  const { cluster } = project
  for (const object of [crd('Hooked'), absentWebhook('hookeds'), configMap('made'), configMap('typed')])
    await cluster.create(object)
  const large = crd('Large')
  large.spec.versions[0].schema.openAPIV3Schema.description = 'Long. '.repeat(50_000)
  const kept = crd('Kept', { preserveUnknownFields: false })
  const configure = (serverSide = '', computed = '') =>
    project.configure(
      KUBECTL,
      manifest('made', configMap('made', { a: 'b' })),
      resource('kubernetes_config_map_v1', 'typed', 'metadata { name = "typed" }'),
      kubectl('large', large, serverSide),
      manifest('kept', kept, computed),
    )
  configure()
  const { message } = await project.fails('apply-failed', ['--preview=false'])
  const { uid } = (await cluster.get(kept)).metadata
  await shell(project, printed(message, /\w+ untaint .*/))
  project.write(
    'imports.tf',
    ...['kubernetes_manifest.made', 'kubernetes_config_map_v1.typed'].map((to) => importOf(message, to)),
  )
  configure(printed(message, /server_side_apply = true/), printed(message, /computed_fields = .*/))

  project.write('hooked.tf', manifest('hooked', custom('Hooked', 'one')))
  const hooked = await project.fails('apply-failed', ['--wait-timeout', '1s'])
  await shell(project, printed(hooked.message, /kubectl delete .*/))
  await project.converges()
  expect((await cluster.get(kept)).metadata.uid).toBe(uid)
})

test('the cures for YAML and for a wrong type work', async () => {
  const project = await newProject()
  await project.cluster.create(crd('Widget'))
  const bundle = (...names) =>
    `# Licence\n---\n# Source: off.yaml\n---\n${names.map((name) => JSON.stringify(configMap(name))).join('\n---\n')}\n`
  project.write('body.yaml', `---\n${bundle('a', 'b')}`)
  project.write('pieces.yaml', bundle('c', 'd'))
  const sized = (size) => manifest('sized', custom('Widget', 'one', { spec: { size } }))
  project.configure(KUBECTL, resource('kubectl_manifest', 'body', 'yaml_body = file("body.yaml")'), sized('10Gi'))
  const first = await project.fails('plan-failed')
  expect(first.message).toContain('spec.size has the wrong type')
  expect(first.reportText).not.toContain('10Gi')
  const cure = (message, pattern, file) => printed(message, pattern).replace('<the whole text>', `file("${file}")`)
  const blocks = [sized(10), cure(first.message, /data "kubectl_file_documents"[\s\S]*?each\.value\s+\}/, 'body.yaml')]

  // Terraform 1.5 has no provider functions.
  if (!OLD_PROVIDERS) {
    project.configure(
      resource('kubernetes_manifest', 'piece', 'manifest = yamldecode(split("\\n---\\n", file("pieces.yaml"))[0])'),
    )
    const { message } = await project.fails('plan-failed')
    blocks.push(cure(message, /resource "kubernetes_manifest"[\s\S]*?each\.value\s+\}/, 'pieces.yaml'))
  }
  project.configure(KUBECTL.replace('kubectl =', 'kubernetes = { source = "hashicorp/kubernetes" }\n$&'), ...blocks)
  await project.converges()
  expect(project.addresses()).toHaveLength(OLD_PROVIDERS ? 3 : 5)
})

test('the cures for a kind that never comes work', async () => {
  const project = await newProject()
  const { cluster } = project
  const service = { namespace: 'default', name: 'down' }
  const spec = { group: 'down.test', version: 'v1', groupPriorityMinimum: 100, versionPriority: 100, service }
  await cluster.create({
    apiVersion: 'apiregistration.k8s.io/v1',
    kind: 'APIService',
    metadata: { name: 'v1.down.test' },
    spec,
  })
  const wait = ['--wait-timeout', '1s']
  project.configure(manifest('policy', { ...custom('Policy', 'one'), apiVersion: 'down.test/v1' }))
  const down = await project.fails('kind-not-served', wait)
  expect(await shell(project, printed(down.message, /kubectl describe .*/))).toContain('ServiceNotFound')

  project.configure(release('both', [crd('Widget'), custom('Widget', 'one')]))
  expect((await project.fails('kind-not-served', wait)).message).toContain('move the CRD to the crds/ folder')
  project.write('chart/crds/widget.yaml', JSON.stringify(crd('Widget')))
  project.configure(release('both', [custom('Widget', 'one')]))
  await project.converges()
})

test('an error that speaks of a CRD which the same apply installed gets one fresh plan', async () => {
  const project = await newProject()
  project.write(
    'chart/templates/check.yaml',
    '{{ if and (eq .Release.Name "app") (not (.Capabilities.APIVersions.Has "shop.test/v1")) }}',
    '{{ fail "install the Widget operator first" }}',
    '{{ end }}',
  )
  project.write(
    'chart/templates/never.yaml',
    '{{ if eq .Release.Name "never" }}{{ fail "no Gadget suits me" }}{{ end }}',
  )
  // The operators start only once the other release has failed.
  const failsFirst = (name) => ({
    async onStart(_, output) {
      await until(() => new RegExp(`helm_release.${name} +failed`).test(output()))
      project.write(name, '')
    },
  })
  const operator = (kind, name) => [
    script(name, `while [ ! -e ${name} ]; do sleep 0.1; done`),
    release(kind.toLowerCase(), [crd(kind)], after(`terraform_data.${name}`)),
  ]
  const retries = ({ output }) => output.match(/(?<=Trying the rest of phase 1 again: ).*/g)
  const blocks = [...operator('Widget', 'app'), release('app', [configMap('app')])]
  project.configure(...blocks)
  const run = await project.succeeds('apply', [], failsFirst('app'))
  expect([run.phases.length, retries(run)]).toEqual([1, ['helm_release.app']])

  project.configure(...blocks, ...operator('Gadget', 'never'), release('never', []))
  const failed = await project.fails('apply-failed', [], failsFirst('never'))
  expect(failed.report.phases.map(({ unfinished }) => unfinished)).toEqual([['helm_release.never']])
  expect(retries(failed)).toEqual(['helm_release.never'])
  expect(failed.message).toContain('no Gadget suits me')
})

test('the cure for a first install that was cancelled works', async () => {
  const project = await newProject()
  const { cluster } = project
  // Nothing runs a Job here, so Helm waits for it.
  const pod = { restartPolicy: 'Never', containers: [{ name: 'a', image: 'a' }] }
  const metadata = { name: 'slow', namespace: 'default' }
  const job = { apiVersion: 'batch/v1', kind: 'Job', metadata, spec: { template: { spec: pod } } }
  project.configure(release('slow', [job], 'wait_for_jobs = true', 'timeout = 5'))
  const onStart = (child) => until(() => cluster.has(job)).then(() => child.kill('SIGINT'))
  const { message } = await project.fails('interrupted', [], { onStart })
  // Helm provider 2.17 keeps it in state, and replaces it.
  if (!OLD_PROVIDERS) await shell(project, printed(message, /helm uninstall slow .*/))
  project.configure(release('slow', [job]))
  await project.converges()
})

test('the cures for init work', async () => {
  const project = new Project()
  const configure = (state) =>
    project.configure(`terraform {\n  backend "local" { path = "${state}" }\n}`, resource('random_pet', 'name'))
  configure('staging.tfstate')
  const readonly = await project.fails('init-failed', ['--lockfile', 'readonly'])
  expect(readonly.message).toContain('leave the lockfile option out')
  await project.succeeds('apply')
  const read = (file) => fs.readFileSync(path.join(project.dir, file), 'utf8')
  const staging = read('staging.tfstate')

  configure('production.tfstate')
  expect((await project.fails('init-failed')).message).toContain('set the reconfigure option')
  expect((await project.succeeds('apply', ['--reconfigure'])).phases).toEqual([['create random_pet.name']])
  expect(read('staging.tfstate')).toBe(staging)

  project.write('.terraform.lock.hcl', read('.terraform.lock.hcl').replace(/version += "3\.9\.0"/, 'version = "3.1.0"'))
  project.write('versions.tf', 'terraform {\n  required_providers {\n    random = { version = ">= 3.9" }\n  }\n}')
  expect((await project.fails('init-failed')).message).toContain('set the upgrade option')
  expect((await project.succeeds('apply', ['--upgrade'])).report.status).toBe('no-changes')
})
