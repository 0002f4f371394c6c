import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { chartServer, LOGIN } from '../support/chart-server.ts'
import { printed } from '../support/cures.ts'
import { resource } from '../support/hcl.ts'
import { newProject, stack } from '../support/project.ts'

test.skipIf(stack.name === 'terraform-1.5')("the cures for a release's chart, values and login work", async () => {
  const project = await newProject()
  const { cluster, dir } = project
  const server = await chartServer(cluster, path.join(dir, 'chart'), { name: 'shop', version: '1.0.0' })
  fs.cpSync(path.join(dir, 'chart'), path.join(dir, 'large'), { recursive: true })
  project.write('large/dump.txt', randomBytes(900_000).toString('base64'))
  project.write('shop/values.yaml', 'a: 1')
  project.write('values.yaml', 'a: 1')
  project.write(
    'chart/templates/flag.yaml',
    '{{ if .Values.flag }}',
    '{ apiVersion: v1, kind: ConfigMap, metadata: { name: flag, annotations: { flag: {{ toYaml .Values.flag }} } } }',
    '{{ end }}',
  )
  const credential = {
    apiVersion: 'client.authentication.k8s.io/v1beta1',
    kind: 'ExecCredential',
    status: { token: cluster.token },
  }
  const login = (file) => fs.writeFileSync(file, `#!/bin/sh\necho '${JSON.stringify(credential)}'`, { mode: 0o755 })
  login(project.path('bin', 'login'))

  const helm = (name, chart, ...lines) =>
    resource('helm_release', name, `name = "${name}"`, `chart = "${chart}"`, ...lines)
  const through = (name, ...lines) =>
    `provider "helm" {\nalias = "${name}"\nkubernetes = {\nhost = "${cluster.host}"\n${lines.join('\n')}\n}\n}\n${helm(name, './chart', `provider = helm.${name}`)}`
  const ca = `cluster_ca_certificate = file("${cluster.caFile}")`
  const version = 'api_version = "client.authentication.k8s.io/v1beta1"'
  const configure = (cured) =>
    project.configure(
      `provider "helm" {\nkubernetes = { config_path = "${cluster.kubeconfig}" }\n}`,
      helm(
        'shop',
        'shop',
        `repository = "http://${server}"`,
        `repository_username = "${LOGIN.username}"`,
        `repository_password = "${LOGIN.password}"`,
      ),
      helm(
        'url',
        `http://${server}/chart.tgz`,
        `repository_username = "${LOGIN.username}"`,
        `repository_password = "${LOGIN.password}"`,
      ),
      helm('large', './large'),
      helm('path', './chart', `values = [${cured ? 'file("values.yaml")' : '"values.yaml"'}]`),
      helm('comma', './chart', `set = [{ name = "zones", value = ${cured?.comma ?? '"a,b"'} }]`),
      helm('flag', './chart', `set = [{ name = "flag", value = "true"${cured ? `, ${cured.flag}` : ''} }]`),
      through('alpha', ca, `exec = { ${cured?.version ?? version.replace('beta', 'alpha')}, command = "login" }`),
      through('absent', ca, `exec = { ${version}, command = "cloud-login" }`),
      through('untrusted', cured ? ca : '', `exec = { ${version}, command = "login" }`),
    )
  project.env.KUBE_CONFIG_PATH = undefined
  project.write('repositories.yaml', `repositories: [{ name: other, url: "http://${server}/other" }]`)
  project.env.HELM_REPOSITORY_CONFIG = path.join(dir, 'repositories.yaml')
  const quick = ['--preview=false']
  configure()
  const planned = await project.fails('plan-failed', quick)
  expect(planned.message).toContain('If the root module has such a folder, rename it')
  project.env[printed(planned.message, /set (\w+) to a file that does not exist/)] = project.path('none')
  fs.renameSync(path.join(dir, 'shop'), path.join(dir, 'shop-values'))

  const { message } = await project.fails('apply-failed', quick)
  for (const cure of [
    'values[0] is the name of a file',
    '.helmignore',
    "not on this job's PATH",
    'as cluster_ca_certificate',
  ])
    expect(message).toContain(cure)
  project.write('large/.helmignore', 'dump.txt')
  login(project.path('bin', 'cloud-login'))
  configure({
    comma: printed(message, /that of zones has one\. Put the value in (replace\(.*?\))/).replace('VALUE', '"a,b"'),
    flag: printed(message, /type = "string"/),
    version: printed(message, /api_version = "[^"]*"/),
  })
  await project.converges(quick)
})
