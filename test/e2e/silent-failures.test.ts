// Failures whose error hides the cause. Each cure is followed to a green run.
import { expect, test } from 'vitest'
import { until } from '../support/cluster.ts'
import { printed, shell } from '../support/cures.ts'
import { after, configMap, release, resource } from '../support/hcl.ts'
import { newProject, stack } from '../support/project.ts'

const core = (kind, name, more) => ({ apiVersion: 'v1', kind, metadata: { name, namespace: 'default' }, ...more })
const claim = (name) =>
  core('PersistentVolumeClaim', name, {
    spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } },
  })
const onNewProviders = test.skipIf(stack.name === 'terraform-1.5')

onNewProviders(
  'a claim with no pod, a token with no account, a removed API, force_update and an uninstall',
  async () => {
    const project = await newProject()
    const { cluster } = project
    const releases = (key, force) => [
      release('forced', [claim('data'), configMap('forced', { key })], 'wait = false', force),
      release('gone', [configMap('gone', { key })]),
    ]
    project.configure(...releases('old', 'force_update = true'))
    await project.plainApply()
    await cluster.patch(claim('data'), { spec: { volumeName: 'data' } })
    await shell(project, 'helm uninstall gone --keep-history')

    const configure = (cure) =>
      project.configure(
        resource('kubernetes_namespace_v1', 'team', 'metadata { name = "team" }'),
        ...releases('new', cure?.force ?? 'force_update = true'),
        resource(
          'kubernetes_persistent_volume_claim_v1',
          'home',
          'metadata {\nname = "home"\nnamespace = kubernetes_namespace_v1.team.id\n}',
          'spec {\naccess_modes = ["ReadWriteOnce"]\nresources { requests = { storage = "1Gi" } }\n}',
          'timeouts { create = "2s" }',
          cure?.bound ?? '',
        ),
        resource(
          'kubernetes_secret_v1',
          'token',
          'metadata {\nname = "token"\nannotations = { "kubernetes.io/service-account.name" = "app" }\n}',
          'type = "kubernetes.io/service-account-token"',
          cure ? after(cure.account) : '',
        ),
        resource(
          'kubernetes_service_account_v1',
          'app',
          'metadata { name = "app" }',
          cure ? '' : after('kubernetes_secret_v1.token'),
        ),
        resource(
          cure?.ingress ?? 'kubernetes_ingress',
          'web',
          'metadata { name = "web" }',
          cure ? 'spec {\nrule { host = "web.test" }\n}' : 'spec {\nbackend { service_name = "web" }\n}',
        ),
      )
    const home = { ...claim('home'), metadata: { name: 'home', namespace: 'team' } }
    const token = core('Secret', 'token')
    const once = async (run, object, act) => {
      await until(() => run.exitCode !== null || cluster.has(object))
      if (run.exitCode === null) await act()
    }
    const waiting = core('Event', 'waiting', {
      metadata: { name: 'waiting', namespace: 'team' },
      involvedObject: { kind: 'PersistentVolumeClaim', ...home.metadata },
      type: 'Normal',
      reason: 'WaitForFirstConsumer',
      message: 'waiting for first consumer',
    })
    configure()
    const { message } = await project.fails('apply-failed', ['--preview=false'], {
      onStart: (run) =>
        Promise.all([once(run, home, () => cluster.create(waiting)), once(run, token, () => cluster.remove(token))]),
    })
    for (const text of [
      'Written: PersistentVolumeClaim team/home',
      'Last event WaitForFirstConsumer: waiting for first consumer',
      'Written: Secret default/token\n  Secret default/token: it is gone by now',
      'Secret default/token needs ServiceAccount default/app, which is not in the cluster.',
      'The update changes: VolumeName',
    ])
      expect(message).toContain(text)
    expect(message).not.toMatch(/(import|untaint) kubernetes_secret/)

    await shell(project, printed(message, /helm rollback .*/), printed(message, /\w+ untaint .*/))
    configure({
      force: printed(message, /force_update = false/),
      bound: printed(message, /wait_until_bound = false/),
      account: printed(message, /add (\S+) to the depends_on of kubernetes_secret_v1\.token/),
      ingress: printed(message, /Use (kubernetes_ingress\w+)/),
    })
    await project.converges([], {
      onStart: (run) => once(run, token, () => cluster.patch(token, { data: { token: btoa('issued') } })),
    })
    expect((await cluster.get(configMap('gone'))).data).toEqual({ key: 'new' })
  },
)

onNewProviders('the version that helm_template assumes, a decimal in set, and a removed API in a chart', async () => {
  const project = await newProject()
  const chart = (name, ...lines) =>
    project.write(`${name}/Chart.yaml`, 'apiVersion: v2', `name: ${name}`, 'version: 1.0.0', ...lines)
  chart('modern', 'kubeVersion: ">=1.22.0-0"')
  chart('strict')
  project.write('strict/values.schema.json', JSON.stringify({ properties: { ratio: { type: ['null', 'number'] } } }))
  const template = (name, line) => `data "helm_template" "${name}" {\nname = "a"\nchart = "./${name}"\n${line}\n}`
  project.configure(template('modern', ''), template('strict', 'set = [{ name = "ratio", value = 0.5 }]'))
  const { message } = await project.fails('plan-failed')
  expect(message).toContain('Give such a number in values, with yamlencode()')
  project.configure(
    template('modern', `${printed(message, /Set (kube_version) on it/)} = "1.34.0"`),
    template('strict', 'values = [yamlencode({ ratio = 0.5 })]'),
  )
  await project.succeeds('plan')

  // Beside a first install that failed, a missing kind ends the run with Helm's own words.
  const policy = { apiVersion: 'policy/v1beta1', kind: 'PodSecurityPolicy', metadata: { name: 'old' } }
  project.configure(release('old', [policy]), release('faulty', [configMap('faulty', { 'bad key': 'a' })]))
  const applied = await project.fails('apply-failed', ['--preview=false'])
  expect(applied.message).toMatch(/holds PodSecurityPolicy \(policy\/v1beta1\).* turn that object off/)
  project.configure(release('old', []))
  await project.succeeds('apply', ['--preview=false'])
})
