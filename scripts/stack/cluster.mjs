// A real etcd and kube-apiserver on free loopback ports. There is no kubelet and no controller, so no pod ever runs.
import { spawn } from 'node:child_process'
import { generateKeyPairSync, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import fs from 'node:fs'
import https from 'node:https'
import net from 'node:net'
import path from 'node:path'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => net.createServer().listen(0, '127.0.0.1'))
  await Promise.all(servers.map((server) => once(server, 'listening')))
  const ports = servers.map((server) => server.address().port)
  await Promise.all(servers.map((server) => once(server.close(), 'close')))
  return ports
}

export const kubeconfigFor = ({ host, caFile, token, user = { token } }) =>
  JSON.stringify({
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': 'test',
    clusters: [{ name: 'test', cluster: { server: host, 'certificate-authority': caFile } }],
    users: [{ name: 'test', user }],
    contexts: [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
  })

function client({ host, caFile, token }) {
  return async (method, url, body) => {
    const type = method === 'PATCH' ? 'application/merge-patch+json' : 'application/json'
    const headers = { authorization: `Bearer ${token}`, 'content-type': type, 'user-agent': 'test-stack' }
    const request = https.request(host + url, { method, headers, ca: fs.readFileSync(caFile), agent: false })
    const [response] = await once(request.end(body && JSON.stringify(body)), 'response')
    const answer = await text(response)
    return { status: response.statusCode, body: answer.startsWith('{') ? JSON.parse(answer) : answer }
  }
}

/**
 * Starts a cluster that keeps its files in `dir`. `token` may do anything; `guestToken` is the user `guest`, with no
 * role. `slowDiscovery` holds each new CRD back for 5 s, as a control plane of several servers does. `flags`
 * are further ones for the API server.
 */
export async function startCluster(bin, dir, { slowDiscovery = false, audit = true, flags = {} } = {}) {
  fs.mkdirSync(dir, { recursive: true })
  const write = (name, content) => {
    fs.writeFileSync(path.join(dir, name), content)
    return path.join(dir, name)
  }
  const launch = (name, settings) => {
    const log = fs.openSync(path.join(dir, `${name}.log`), 'w')
    const args = Object.entries(settings).map(([flag, value]) => `--${flag}=${value}`)
    const child = spawn(path.join(bin, name), args, { stdio: ['ignore', log, log], env: { GOGC: '400' } })
    fs.closeSync(log)
    return child
  }

  const [etcdPort, peerPort, port] = await freePorts(3)
  const [etcd, peer] = [etcdPort, peerPort].map((number) => `http://127.0.0.1:${number}`)
  const [token, guestToken] = [0, 1].map(() => randomBytes(16).toString('hex'))
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' })
  const signingKey = write('accounts.key', privateKey.export({ type: 'sec1', format: 'pem' }))
  const rules = [{ level: audit ? 'Metadata' : 'None', users: ['admin', 'guest'] }]
  const policy = { apiVersion: 'audit.k8s.io/v1', kind: 'Policy', omitStages: ['RequestReceived'], rules }
  const auditLog = path.join(dir, 'audit.log')
  const children = [
    launch('etcd', {
      'data-dir': path.join(dir, 'etcd'),
      'listen-client-urls': etcd,
      'advertise-client-urls': etcd,
      'listen-peer-urls': peer,
      'initial-advertise-peer-urls': peer,
      'initial-cluster': `default=${peer}`,
      'election-timeout': 100,
      'heartbeat-interval': 20,
    }),
    launch('kube-apiserver', {
      'etcd-servers': etcd,
      'cert-dir': path.join(dir, 'certs'),
      'bind-address': '127.0.0.1',
      'advertise-address': '127.0.0.1',
      'secure-port': port,
      'endpoint-reconciler-type': 'none',
      'token-auth-file': write('tokens.csv', `${token},admin,1,system:masters\n${guestToken},guest,2\n`),
      'authorization-mode': 'RBAC',
      'service-account-issuer': 'https://kubernetes.default.svc',
      'service-account-key-file': signingKey,
      'service-account-signing-key-file': signingKey,
      'service-cluster-ip-range': '10.0.0.0/24',
      // A Service then leads to its endpoints, and never to a cluster IP or a name outside this machine.
      'enable-aggregator-routing': true,
      'audit-policy-file': write('audit.json', JSON.stringify(policy)),
      'audit-log-path': auditLog,
      'apiserver-count': slowDiscovery ? 2 : 1,
      ...flags,
    }),
  ]
  const stop = () => {
    process.off('exit', stop)
    for (const child of children) child.kill('SIGKILL')
  }
  process.once('exit', stop)

  const access = { host: `https://127.0.0.1:${port}`, caFile: path.join(dir, 'certs/apiserver.crt'), token }
  const request = client(access)
  const answers = (url) =>
    request('GET', url).then(
      ({ status }) => status === 200,
      () => false,
    )
  const deadline = Date.now() + 120_000
  while (!(await answers('/readyz')) || !(await answers('/api/v1/namespaces/default'))) {
    if (Date.now() > deadline || children.some((child) => child.exitCode !== null)) {
      stop()
      throw new Error(`The test cluster did not start. Its logs are in ${dir}.`)
    }
    await sleep(150)
  }
  return {
    ...access,
    guestToken,
    etcd,
    keyFile: path.join(dir, 'certs/apiserver.key'),
    kubeconfig: write('kubeconfig', kubeconfigFor(access)),
    request,
    /** As `request`, for the holder of another token. */
    as: (other) => client({ ...access, token: other }),
    audited: () =>
      fs
        .readFileSync(auditLog, 'utf8')
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line)),
    stop,
  }
}
