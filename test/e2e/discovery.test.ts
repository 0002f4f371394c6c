import fs from 'node:fs'
import http from 'node:http'
import net from 'node:net'
import { expect, test } from 'vitest'
import { kubeconfigFor } from '../../scripts/stack/cluster.mjs'
import { crd, custom, manifest } from '../support/hcl.ts'
import { listen, newCluster, newProject, Project } from '../support/project.ts'
import { frontOf, isOwn } from '../support/servers.ts'

const pair = (kind, ...lines) => [
  manifest(`${kind}_crd`, crd(kind), ...lines),
  manifest(kind, custom(kind, 'one'), ...lines),
]
const asked = (cluster) => cluster.ownRequests().some(({ requestURI }) => requestURI === '/apis/shop.test/v1')

async function behindFront(project, interfere) {
  const host = await frontOf(project.cluster, (request, reply) => isOwn(request) && interfere(request, reply))
  project.env.KUBE_CONFIG_PATH = project.path('front')
  fs.writeFileSync(project.path('front'), kubeconfigFor({ ...project.cluster, host }))
}

test('it rides out 429, 5xx, resets and servers that disagree', async () => {
  const project = await newProject()
  const faults = [
    (reply) => reply.writeHead(503).end(),
    (reply) => reply.writeHead(429, { 'retry-after': '1' }).end('Too many requests'),
    (reply) => reply.destroy(),
    (reply) => reply.writeHead(500).end(),
    undefined,
    undefined,
    (reply) => reply.writeHead(404).end(),
  ]
  await behindFront(project, (_, reply) => faults.shift()?.(reply))
  project.configure(...pair('Widget'))
  const run = await project.succeeds('apply')
  expect(faults).toEqual([])
  expect(run.output).toContain('Discovery: Widget (shop.test) is served')
  expect(run.output).not.toContain('Warning:')
})

test.each([
  ['is refused', (reply) => reply.writeHead(403).end(), 'it answered 403 Forbidden'],
  ['hangs', () => true, 'it did not answer in time'],
])('when it %s, each check that is missed is named once, and the run plans again', async (_, fault, said) => {
  const project = await newProject({ slowDiscovery: true })
  await behindFront(project, (_request, reply) => fault(reply))
  project.configure(...pair('Widget'))
  const { report } = await project.succeeds('apply')
  expect(report.warnings.map(({ message }) => message)).toEqual([
    `The run could not check its plan against the CRDs to come. The cluster was asked, and ${said}.`,
    `The run could not check that the applied objects are in the cluster. The cluster was asked, and ${said}.`,
    expect.stringContaining(`Discovery cannot be checked: ${said}.`),
  ])
})

test('each aliased provider is asked at its own cluster: by exec login through a proxy, and by a token from a data source', async () => {
  const [east, west] = await Promise.all([newCluster(), newCluster()])
  const project = new Project()
  project.secrets.push(east.token, west.token)

  const proxy = http.createServer().on('connect', (_, socket) => {
    const port = Number(new URL(east.host).port)
    // The audit log tells what came through the proxy by this address.
    const upstream = net.connect({ port, host: '127.0.0.1', localAddress: '127.0.0.2' }, () =>
      socket.write('HTTP/1.1 200 OK\r\n\r\n'),
    )
    for (const [from, to] of [
      [socket, upstream],
      [upstream, socket],
    ])
      from.on('error', () => to.destroy()).pipe(to)
  })
  // Only the product's own login leaves TF_IN_AUTOMATION unset, and its first token has expired.
  const login = `#!/bin/sh
[ -n "$KUBERNETES_EXEC_INFO" ] || exit 1
token=${east.token}
if [ -z "$TF_IN_AUTOMATION" ]; then [ -e ../logins ] || token=expired; echo "$1 $REGION" >> ../logins; fi
echo '{"apiVersion":"client.authentication.k8s.io/v1","kind":"ExecCredential","status":{"token":"'$token'"}}'`
  fs.writeFileSync(project.path('bin/login'), login, { mode: 0o755 })
  const tokens = http.createServer((_, reply) => reply.setHeader('content-type', 'text/plain').end(west.token))

  project.write(
    'addon/main.tf',
    'terraform {\n  required_providers {\n    kubernetes = { source = "hashicorp/kubernetes" }\n  }\n}',
    ...pair('Gadget'),
  )
  project.configure(
    `data "http" "token" { url = "http://127.0.0.1:${await listen(tokens)}" }`,
    `locals {\n  west = {\n    host = "${west.host}" # a comment\n    token = sensitive(data.http.token.response_body)\n  }\n}`,
    `provider "kubernetes" {
      alias = "east"
      host = "${east.host}"
      proxy_url = "http://127.0.0.1:${await listen(proxy)}"
      cluster_ca_certificate = file("${east.caFile}")
      exec {
        api_version = "client.authentication.k8s.io/v1"
        command = "login"
        args = ["east"]
        env = { REGION = "one" }
      }
    }`,
    `provider "kubernetes" {\n  alias = "west"\n  host = local.west.host\n  token = local.west.token\n  insecure = true\n}`,
    'module "addon" {\n  source = "./addon"\n  providers = { kubernetes = kubernetes.west }\n}',
    ...pair('Widget', 'provider = kubernetes.east'),
  )
  const run = await project.succeeds('apply')
  expect(run.output).not.toContain('Warning:')
  expect([asked(east), asked(west)]).toEqual([true, true])
  expect(fs.readFileSync(project.path('logins'), 'utf8')).toBe('east one\neast one\n')
  expect(new Set(east.ownRequests().flatMap(({ sourceIPs }) => sourceIPs))).toEqual(new Set(['127.0.0.2']))
})

test('the kubeconfig option says where to ask, and a broken aggregated API holds nothing up', async () => {
  const project = await newProject()
  const spec = {
    group: 'metrics.k8s.io',
    version: 'v1beta1',
    groupPriorityMinimum: 1,
    versionPriority: 1,
    service: { namespace: 'default', name: 'absent' },
  }
  await project.cluster.create({
    apiVersion: 'apiregistration.k8s.io/v1',
    kind: 'APIService',
    metadata: { name: 'v1beta1.metrics.k8s.io' },
    spec,
  })
  fs.writeFileSync(project.path('guest'), kubeconfigFor({ ...project.cluster, token: project.cluster.guestToken }))
  project.configure(...pair('Widget'))
  expect((await project.succeeds('apply', ['--kubeconfig', 'guest'])).output).toContain('Discovery: Widget')
  expect(new Set(project.cluster.ownRequests().map(({ user }) => user.username))).toEqual(new Set(['guest']))
})
