// Failures that only the cluster, Helm's record or state can explain. Each cure is followed to a green run.
import fs from 'node:fs'
import net from 'node:net'
import { expect, test } from 'vitest'
import { until } from '../support/cluster.ts'
import { printed, shell } from '../support/cures.ts'
import { after, configMap, crd, custom, manifest, release, resource } from '../support/hcl.ts'
import { listen, newProject, stack } from '../support/project.ts'
import { admissionWebhook, frontOf } from '../support/servers.ts'

const core = (kind, name, more, namespace = 'default') => ({
  apiVersion: 'v1',
  kind,
  metadata: { name, namespace },
  ...more,
})
const pod = (name) => core('Pod', name, { spec: { containers: [{ name: 'main', image: 'a' }] } })
const inState = (state) => ({ containerStatuses: [{ name: 'main', image: 'a', imageID: '', state }] })

/** Plays the kubelet: gives each of these pods its status, once a run has made it. */
const playing = (cluster, statuses) => ({
  onStart: () =>
    Promise.all(
      Object.entries(statuses).map(async ([name, status]) => {
        await until(async () => (await cluster.get(pod(name)))?.status.phase === 'Pending')
        await cluster.patch(pod(name), { status }, '/status')
      }),
    ),
})

test('a timeout, a hook, an immutable field, stringData and an empty identity are each explained, and cured', async () => {
  const project = await newProject()
  const { cluster } = project
  project.secrets.push('marsh-heron-4471')
  await cluster.create(core('ServiceAccount', 'default'))
  const frozen = (key) =>
    release('frozen', [configMap('loose', { key }), { ...configMap('frozen', { key }), immutable: true }])
  project.configure(frozen('old'))
  await project.plainApply()

  const hook = pod('migrate')
  hook.metadata.annotations = { 'helm.sh/hook': 'pre-install', 'helm.sh/hook-delete-policy': 'hook-succeeded' }
  const typed = `metadata { name = "typed" }
    spec {
      selector { match_labels = { app = "typed" } }
      template {
        metadata { labels = { app = "typed" } }
        spec {
          container {
            name  = "main"
            image = "a"
          }
        }
      }
    }`
  const configure = (isCured) =>
    project.configure(
      frozen('new'),
      release('slow', [pod('web')], 'timeout = 3', isCured ? after('kubernetes_secret_v1.login') : ''),
      resource(
        'kubernetes_secret_v1',
        'login',
        'metadata { name = "login" }',
        isCured ? '' : after('helm_release.slow'),
      ),
      release('hooked', [hook, configMap('later')]),
      resource(
        'kubernetes_deployment_v1',
        'typed',
        typed,
        `wait_for_rollout = ${!isCured}`,
        'timeouts { create = "2s" }',
      ),
      manifest(
        'plain',
        core(
          'Secret',
          'plain',
          isCured ? { data: { a: btoa('marsh-heron-4471') } } : { stringData: { a: 'marsh-heron-4471' } },
        ),
      ),
    )
  configure(false)
  const failing = playing(cluster, {
    web: inState({ waiting: { reason: 'CreateContainerConfigError', message: 'secret "login" not found' } }),
    migrate: { phase: 'Failed', ...inState({ terminated: { exitCode: 3, reason: 'Error' } }) },
  })
  const allowed = ['helm_release.frozen', 'kubernetes_manifest.plain'].flatMap((each) => ['--allow-rejected', each])
  const { message } = await project.fails('apply-failed', allowed, failing)
  for (const text of [
    /revision 2 is failed\.\n {2}Written: ConfigMap default\/loose\n {2}Not written: ConfigMap default\/frozen\n/,
    'Pod default/web: container main is waiting: CreateContainerConfigError: secret "login" not found',
    'add kubernetes_secret_v1.login to the depends_on of helm_release.slow',
    /pre-install hook, Pod default\/migrate, did not succeed\.\n {2}Not written: ConfigMap default\/later\n.*exit code 3/,
    'kubectl logs migrate --namespace default --container main\n',
    'Deployment default/typed: 0 of 1 pods are ready',
    'base64encode()',
    'update helm_release.frozen: 1 object was written, Helm stored revision 2',
    'create kubernetes_manifest.plain: 1 object was written, state holds it as tainted',
  ])
    expect(message).toMatch(text)
  expect(message.includes('with an empty identity')).toBe(stack.name === 'terraform')

  // Helm provider 2.17 keeps a failed first install in state, and replaces it.
  const repairs = message.match(
    /^ {2}(helm uninstall|kubectl delete|\w+ state rm|\w+ import|\w+ untaint kubernetes_).*/gm,
  )
  await shell(project, ...repairs)
  configure(true)
  const ready = { phase: 'Running', conditions: [{ type: 'Ready', status: 'True' }] }
  await project.converges([], playing(cluster, { web: ready, migrate: { phase: 'Succeeded' } }))
  expect((await cluster.get(configMap('frozen'))).data).toEqual({ key: 'new' })
})

test('an object that a controller makes late is waited for, or its cure is named', async () => {
  const project = await newProject()
  const account = (namespace) => core('ServiceAccount', 'default', {}, namespace)
  const team = (name, ...lines) => [
    resource('kubernetes_namespace_v1', name, `metadata { name = "${name}" }`, ...lines),
    resource(
      'kubernetes_annotations',
      name,
      'api_version = "v1"\nkind = "ServiceAccount"\nannotations = { role = "reader" }',
      `metadata {\nname = "default"\nnamespace = kubernetes_namespace_v1.${name}.id\n}`,
    ),
  ]
  const once = (text, namespace) => ({
    onStart: (_, output) => until(() => output().includes(text)).then(() => project.cluster.create(account(namespace))),
  })
  project.configure(...team('red'))
  await project.succeeds('apply', [], once('Waiting for ServiceAccount red/default', 'red'))
  expect((await project.cluster.get(account('red'))).metadata.annotations).toEqual({ role: 'reader' })

  project.configure(...team('red'), ...team('blue'))
  const { message } = await project.fails('apply-failed', ['--wait-timeout', '0'])
  project.configure(...team('green', printed(message, /wait_for_default_service_account = true/)))
  const onStart = () =>
    until(() => project.cluster.has({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'green' } })).then(() =>
      project.cluster.create(account('green')),
    )
  await project.succeeds('apply', ['--wait-timeout', '0', '--target', 'kubernetes_annotations.green'], { onStart })
})

test('calls to a webhook that are dropped point at the network, and a held Lease is named', async () => {
  const project = await newProject()
  const { cluster } = project
  await cluster.create(crd('Widget'))
  await admissionWebhook(cluster, () => ({ allowed: true }))
  const kind = 'ValidatingWebhookConfiguration'
  const configuration = { apiVersion: 'admissionregistration.k8s.io/v1', kind, metadata: { name: 'check' } }
  const [sound] = (await cluster.get(configuration)).webhooks
  const port = await listen(net.createServer((socket) => socket.on('error', () => {}).resume()))
  const clientConfig = { ...sound.clientConfig, url: `https://127.0.0.1:${port}/` }
  await cluster.patch(configuration, { webhooks: [{ ...sound, clientConfig, timeoutSeconds: 1 }] })
  const backend = 'terraform {\n  backend "kubernetes" {}\n}'
  project.configure(backend, manifest('widget', custom('Widget', 'one')))
  const flags = ['--backend-config', 'secret_suffix=app', '--wait-timeout', '0']
  const dropped = await project.fails('apply-failed', flags)
  expect(dropped.message).toMatch(`Not written: Widget one`)
  expect(dropped.message).toMatch(new RegExp(`a firewall.* reach 127.0.0.1:${port}`))
  await cluster.patch(configuration, { webhooks: [sound] })

  const lease = { ...core('Lease', 'lock-tfstate-default-app'), apiVersion: 'coordination.k8s.io/v1' }
  const annotations = { 'app.terraform.io/lock-info': JSON.stringify({ ID: 'dead', Who: 'ci@runner' }) }
  await cluster.patch(lease, { metadata: { annotations }, spec: { holderIdentity: 'dead' } })
  await cluster.remove(core('Secret', 'tfstate-default-app'))
  fs.rmSync(`${project.dir}/.terraform`, { recursive: true })
  const locked = await project.fails('state-locked', flags)
  await shell(project, printed(locked.message, /kubectl delete .*/))
  await project.succeeds('apply', flags)
})

test("a provider's block explains an address that is a mock, and a token that a saved plan has outlived", async () => {
  const project = await newProject()
  const { cluster } = project
  let valid = true
  const host = await frontOf(cluster, (_, reply) => !valid && reply.writeHead(401).end())
  const configure = (login) =>
    project.configure(
      'variable "host" {}\nvariable "ca" {}\nvariable "token" {}\nlocals { host = var.host }',
      `provider "kubernetes" {\nhost = local.host\ncluster_ca_certificate = var.ca\n${login}\n}`,
      manifest('map', configMap('a')),
    )
  configure('token = var.token')
  const real = { TF_VAR_host: host, TF_VAR_ca: fs.readFileSync(cluster.caFile, 'utf8'), TF_VAR_token: cluster.token }
  Object.assign(project.env, real, { KUBE_CONFIG_PATH: '' })
  const mocked = { command: 'plan', env: { TF_VAR_host: 'https://127.0.0.1:1', TF_VAR_ca: 'mock' } }
  const { message } = await project.fails('plan-failed', ['--wait-timeout', '0'], mocked)
  expect(message).toMatch(/come from var\.ca, var\.host\..* mock outputs/)

  const engine = (...args) => project.node('engine.js', args, { cwd: project.dir })
  expect((await engine('plan', '-out=saved')).code).toBe(0)
  valid = false
  const { code, output } = await engine('apply', 'saved')
  expect([code, output]).toEqual([1, expect.stringMatching(/had from var\.token .* Run plan again/)])
  valid = true
  expect((await engine('plan', '-out=saved')).code).toBe(0)
  expect((await engine('apply', 'saved')).code).toBe(0)
})
