// `apply FILE` does what `plan -out` saved, or refuses before any change.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import { expect, test } from 'vitest'
import { resource } from '../support/hcl.ts'
import { CORE, listen, newProject, Project, stack } from '../support/project.ts'

const data = (name, ...lines) => resource('terraform_data', name, ...lines)
const PHASED = [data('first'), data('second', 'for_each = toset([terraform_data.first.id])')]

async function exits(code, project, args, options) {
  const run = await project.node('engine.js', [`-chdir=${project.dir}`, ...args], options)
  expect(run.code, run.output).toBe(code)
  for (const secret of args.includes('-json') ? [] : project.secrets) expect(run.output).not.toContain(secret)
  return run.output
}

test('a phased plan binds its files and its secrets, and keeps what its data sources read', CORE, async () => {
  const project = new Project()
  project.secrets.push('saved-password', 'edited-password')
  let reads = 0
  const port = await listen(
    http.createServer((_, reply) => reply.setHeader('content-type', 'text/plain').end(`lease-${++reads}`)),
  )
  const source = (name, ...lines) =>
    `data "http" "${name}" {\n${[`url = "http://127.0.0.1:${port}"`, ...lines].join('\n')}\n}`
  const blocks = (...extra) => [
    ...PHASED,
    source('one'),
    source('counted', 'count = 2'),
    source('keyed', 'for_each = toset(["a"])'),
    data(
      'lease',
      'input = [data.http.one.response_body, data.http.counted[1].response_body, "is ${data.http.keyed["a"].response_body}"]',
      'depends_on = [data.http.counted[0]]',
      ...extra,
    ),
    data('login', 'triggers_replace = sensitive(file("password"))'),
  ]
  project.configure(...blocks())
  project.write('password', 'saved-password')
  await exits(0, project, ['init'])
  await exits(0, project, ['plan', '-out=saved'])
  const shown = JSON.parse((await exits(0, project, ['show', '-json', 'saved'])).replace(/^Warning: .*/m, ''))
  expect(shown.object_changes).toEqual([])

  project.configure(...blocks('provisioner "local-exec" { command = "touch ran" }'))
  expect(await exits(1, project, ['apply', 'saved'])).toContain('changed since the plan was saved:\n  main.tf')
  project.configure(blocks().join('\n').replaceAll('\n', '\r\n'))
  project.write('password', 'edited-password')
  expect(await exits(1, project, ['apply', 'saved'])).toMatch(/other values.*\n {2}terraform_data\.login/)
  expect(project.addresses()).toEqual([])

  project.write('password', 'saved-password')
  await exits(0, project, ['apply', 'saved'])
  const { input } = shown.resource_changes.find(({ name }) => name === 'lease').change.after
  expect(project.state()['terraform_data.lease'].input.value).toEqual(input)
  expect(project.addresses()).toHaveLength(4)
})

test("the engine's own plan shows a release's objects, and binds its chart", async () => {
  const project = await newProject()
  const settings = (access) =>
    `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: settings}\ndata: {access: ${access}}\n`
  project.write('app/Chart.yaml', 'apiVersion: v2', 'name: app', 'version: 1.0.0')
  project.write('app/templates/settings.yaml', settings('staff'))
  project.configure(resource('helm_release', 'app', 'name = "app"', 'chart = "./app"'))
  await exits(0, project, ['init'])
  await exits(0, project, ['plan', '-out=saved'])
  expect(JSON.parse(await exits(0, project, ['show', '-json', 'saved'])).object_changes).toMatchObject([
    { address: 'helm_release.app', kind: 'ConfigMap', action: 'create', after: { data: { access: 'staff' } } },
  ])
  expect((await project.plain('show', 'saved')).output).toContain('helm_release.app will be created')

  project.write('app/templates/settings.yaml', settings('everyone'))
  expect(await exits(1, project, ['apply', 'saved'])).toContain('the chart of helm_release.app')
  project.write('app/templates/settings.yaml', settings('staff'))
  const env = { TF_CRD_APPLY_INPUT_POLICY_COMMAND: `sh -c '! grep -q staff "$0"'` }
  expect(await exits(1, project, ['apply', 'saved'], { env })).toContain('The policy denies the plan')
  expect(project.addresses()).toEqual([])
  expect(await exits(0, project, ['apply', 'saved'])).toContain('Apply complete! Resources: 1 added')

  // A repository serves other files under the same version.
  let archive = Buffer.alloc(0)
  const publish = (access) => {
    project.write('app/templates/settings.yaml', settings(access))
    archive = execFileSync('tar', ['-czf', '-', '-C', project.dir, 'app'])
  }
  const port = await listen(http.createServer((_, reply) => reply.end(archive)))
  project.configure(
    'variable "kubeconfig" {}',
    stack.name === 'terraform-1.5'
      ? 'provider "helm" {\nkubernetes { config_path = var.kubeconfig }\n}'
      : 'provider "helm" { kubernetes = { config_path = var.kubeconfig } }',
    resource('helm_release', 'app', 'name = "app"', `chart = "http://127.0.0.1:${port}/app-1.0.0.tgz"`),
  )
  delete project.env.KUBE_CONFIG_PATH
  publish('managers')
  await exits(0, project, ['plan', '-out=saved', `-var=kubeconfig=${project.cluster.kubeconfig}`])
  publish('everyone')
  expect(await exits(1, project, ['apply', 'saved'])).toContain('ConfigMap default/settings differs at data.access')
  publish('managers')
  expect(await exits(0, project, ['apply', 'saved'])).toContain('1 changed')
})

const ENCRYPTION = `variable "passphrase" { sensitive = true }
terraform {
  encryption {
    key_provider "pbkdf2" "main" {
      passphrase = var.passphrase
      iterations = 200000
    }
    method "aes_gcm" "main" { keys = key_provider.pbkdf2.main }
    plan {
      method   = method.aes_gcm.main
      enforced = true
    }
  }
}`

test.runIf(stack.name === 'tofu')('under plan encryption, nothing of a saved plan is in clear', CORE, async () => {
  const project = new Project()
  const [password, passphrase] = ['one-hidden-password', 'a-passphrase-of-some-length']
  project.secrets.push(password, passphrase)
  const key = `-var=passphrase=${passphrase}`
  const login = data('login', `triggers_replace = sensitive("${password}")`)
  for (const blocks of [
    [login, data('first')],
    [login, ...PHASED.with(0, data('first', 'triggers_replace = 2'))],
  ]) {
    project.configure(ENCRYPTION, ...blocks)
    await exits(0, project, ['plan', key, '-out=saved'])
    const file = fs.readFileSync(path.join(project.dir, 'saved'), 'latin1')
    for (const text of [password, passphrase, 'terraform_data']) expect(file).not.toContain(text)
    const stranger = await exits(1, project, ['show', '-json', '-var=passphrase=another-passphrase-entirely', 'saved'])
    expect(stranger).toMatch(/decrypt/)
    expect(await exits(0, project, ['show', '-json', key, 'saved'])).toContain('"object_changes":[]')
    await exits(0, project, ['apply', key, 'saved'])
  }
  expect(project.addresses()).toHaveLength(3)
})
