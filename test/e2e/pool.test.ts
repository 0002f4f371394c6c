// The provider pool changes nothing but the time, whatever goes wrong.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { kubeconfigFor } from '../../scripts/stack/cluster.mjs'
import { until } from '../support/cluster.ts'
import { configMap, resource } from '../support/hcl.ts'
import { CORE, DIST, execute, newCluster, newProject, Project, stack } from '../support/project.ts'
import { frontOf, isOwn } from '../support/servers.ts'

const GROWN = /Provider pool: 2 processes/
const DEBUG = ['--debug']

const maps = (name, count, word, ...lines) =>
  resource(
    'kubernetes_manifest',
    name,
    `count = ${count}`,
    `manifest = ${JSON.stringify(configMap('c${count.index}', { word }))}`,
    ...lines,
  )

const namesIn = async (cluster) =>
  (await cluster.request('GET', '/api/v1/namespaces/default/configmaps')).body.items.map(
    ({ metadata }) => metadata.name,
  )

/** The processes that run in a project's folders, oldest first. Their ids do not give that order, as they wrap. */
function processesOf(project, pattern = /./) {
  const found = fs.readdirSync('/proc').flatMap((pid) => {
    try {
      const [command, cwd] = [fs.readFileSync(`/proc/${pid}/cmdline`, 'utf8'), fs.readlinkSync(`/proc/${pid}/cwd`)]
      if (!Number(pid) || !cwd.startsWith(project.root) || !pattern.test(command)) return []
      const startedAt = Number(fs.readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ')[19])
      return [{ pid: Number(pid), command, startedAt }]
    } catch {
      return []
    }
  })
  return found.sort((a, b) => a.startedAt - b.startedAt)
}

const providersOf = (project) => processesOf(project, /terraform-provider-kubernetes/)

const socketsOf = (project) =>
  fs.readdirSync(project.path('tmp'), { recursive: true, withFileTypes: true }).filter((entry) => entry.isSocket())

const leftBy = (project) => [...processesOf(project), ...socketsOf(project)]

test(
  'two aliases on two clusters get the plan of the engine alone, past a login and a server that answers 429',
  CORE,
  async () => {
    const [east, west] = await Promise.all([newCluster(), newCluster()])
    const project = new Project()
    project.secrets.push(east.token, west.token)
    let [asked, refused] = [0, 0]
    const busy = await frontOf(west, (request, reply) => {
      if (isOwn(request) || ++asked % 15 !== 0) return false
      refused++
      return reply.writeHead(429, { 'retry-after': '0' }).end('Too many requests, please try again later.')
    })
    const login = `#!/bin/sh
[ -z "$TF_IN_AUTOMATION" ] || { echo asks >> ../logins; sleep 0.3; echo ends >> ../logins; head -c 200000 /dev/zero >&2; }
echo '{"apiVersion":"client.authentication.k8s.io/v1","kind":"ExecCredential","status":{"token":"${east.token}"}}'`
    fs.writeFileSync(project.path('bin/login'), login, { mode: 0o755 })
    const configure = (word) =>
      project.configure(
        `provider "kubernetes" {
        host = "${east.host}"
        cluster_ca_certificate = file("${east.caFile}")
        exec {
          api_version = "client.authentication.k8s.io/v1"
          command = "login"
        }
      }`,
        `provider "kubernetes" {\n  alias = "west"\n  host = "${busy}"\n  token = "${west.token}"\n  insecure = true\n}`,
        maps('east', 20, word),
        maps('west', 20, 'west', 'provider = kubernetes.west'),
      )

    configure('east')
    const onStart = async (_child, output) => {
      await until(() => GROWN.test(output()))
      const sockets = socketsOf(project)
      expect(sockets).not.toEqual([])
      for (const { parentPath } of sockets) expect(fs.statSync(parentPath).mode & 0o777).toBe(0o700)
      for (const secret of project.secrets) expect(JSON.stringify(processesOf(project))).not.toContain(secret)
    }
    await project.succeeds('apply', [...DEBUG, '--provider-processes=2'], { onStart })
    const wordsIn = async (cluster) =>
      (await cluster.request('GET', '/api/v1/namespaces/default/configmaps')).body.items.map(({ data }) => data.word)
    expect([await wordsIn(east), await wordsIn(west)]).toEqual([Array(20).fill('east'), Array(20).fill('west')])

    await Promise.all([east.remove(configMap('c3')), west.patch(configMap('c17'), { data: { word: 'edited' } })])
    configure('${count.index == 7 ? 7 : 1}')
    const planned = async (processes) => {
      fs.writeFileSync(project.path('logins'), '')
      const flags = ['--plan-json', project.path('plan.json'), `--provider-processes=${processes}`, ...DEBUG]
      const { output } = await project.run('plan', [...flags, '--allow-rejected', 'kubernetes_manifest.west'])
      const { resource_changes, resource_drift } = JSON.parse(fs.readFileSync(project.path('plan.json'), 'utf8'))
      return { output, plan: { resource_changes, resource_drift } }
    }
    const [alone, pooled] = [await planned(1), await planned(3)]
    expect(alone.output).not.toContain('Provider pool')
    expect(alone.plan.resource_changes.filter(({ change }) => change.actions[0] !== 'no-op')).toHaveLength(21)
    expect(pooled.plan).toEqual(alone.plan)
    expect(fs.readFileSync(project.path('logins'), 'utf8')).toMatch(/^asks\nends\nasks\n/)
    expect(refused).toBeGreaterThan(3)
    expect(leftBy(project)).toEqual([])
  },
)

test('an apply whose providers die, or that is cancelled or killed, saves what it did and leaves nothing', async () => {
  const project = await newProject()
  const { cluster } = project
  const flags = [...DEBUG, '--preview=false', '--provider-processes=2']
  const whenGrown = (act) => ({
    onStart: (child, output) => until(() => GROWN.test(output().split(/ apply -json/)[1] ?? '')).then(() => act(child)),
  })
  const stored = () => Object.values(project.state()).map(({ manifest }) => manifest.value.metadata.name)

  project.configure(maps('all', 40, 'one'))
  await project.fails(
    'interrupted',
    flags,
    whenGrown((child) => child.kill('SIGINT')),
  )
  expect(stored().length).toBeLessThan(40)
  expect(stored().sort()).toEqual(await namesIn(cluster))
  expect(leftBy(project)).toEqual([])

  project.configure(maps('all', 50, 'one'))
  const options = { cwd: project.dir, env: project.env, ...whenGrown((child) => child.kill('SIGKILL')) }
  await execute(process.execPath, [path.join(DIST, 'cli.js'), 'apply', '--auto-approve', ...flags], options)
  await until(() => processesOf(project).length === 0)
  expect([stored().length, socketsOf(project)]).toEqual([50, []])
  expect(fs.existsSync(path.join(project.dir, '.terraform.tfstate.lock.info'))).toBe(false)
  fs.rmSync(project.path('tmp'), { recursive: true })
  fs.mkdirSync(project.path('tmp'))

  project.configure(maps('all', 80, 'one'))
  const killFirst = () => process.kill(providersOf(project)[0].pid, 'SIGKILL')
  const run = await project.fails('apply-failed', [...flags, '--refresh=false'], whenGrown(killFirst))
  expect(run.message).toContain('Plugin did not respond')
  expect(await namesIn(cluster)).toEqual(expect.arrayContaining(stored()))
  expect(stored().length).toBeGreaterThan(60)
  const writes = cluster.audited().filter(({ verb, requestURI }) => verb === 'patch' && !requestURI.includes('dryRun'))
  expect(new Set(writes.map(({ objectRef }) => objectRef.name)).size).toBe(writes.length)
  expect(leftBy(project)).toEqual([])
})

test('a plan survives a provider that dies, and the pool grows only while that is safe', async () => {
  const project = await newProject()
  const { cluster } = project
  let onRead = () => {}
  const host = await frontOf(cluster, ({ url }) => void (url.includes('/configmaps/') && onRead()))
  const kubeconfig = project.path('kubeconfig')
  fs.writeFileSync(kubeconfig, kubeconfigFor({ ...cluster, host }))
  project.configure(`provider "kubernetes" {\n  config_paths = ["${kubeconfig}"]\n}`, maps('all', 24, 'one'))
  project.env.KUBE_CONFIG_PATH = undefined
  await project.succeeds('apply', ['--preview=false'])
  const plan = async (options) => {
    const { output, report } = await project.succeeds('plan', [...DEBUG, '--preview=false'], options)
    expect([report.preview.changes, leftBy(project)]).toEqual([[], []])
    return output
  }
  const atFirstRead = (act) => {
    onRead = () => {
      onRead = () => {}
      act()
    }
  }

  // The first process has reads in its queue by the time that a second joins.
  const onStart = (child, output) => {
    const killFirst = () => {
      if (!GROWN.test(output())) return
      child.stdout.off('data', killFirst)
      process.kill(providersOf(project)[0].pid, 'SIGKILL')
    }
    child.stdout.on('data', killFirst)
  }
  expect(await plan({ onStart })).toContain('a process died in')

  atFirstRead(() => fs.writeFileSync(kubeconfig, fs.readFileSync(kubeconfig)))
  const rewritten = await plan()
  expect(rewritten).toContain('it grows no further, as a kubeconfig has changed')
  expect(rewritten).not.toMatch(GROWN)

  // The pool finds that nearly all the memory that was free at its start has been taken since.
  const env = { NODE_OPTIONS: '--import=data:text/javascript,process.availableMemory=()=>1e15' }
  expect(await plan({ env })).not.toContain('Provider pool')

  atFirstRead(() => {
    for (const { pid } of processesOf(project, /provider-proxy/)) process.kill(pid, 'SIGKILL')
  })
  expect((await project.run('plan')).report.failure.reason).toBe('plan-failed')
  await until(() => leftBy(project).length === 0, 5)
})

const TYPED = resource('kubernetes_config_map_v1', 'a', 'metadata { name = "a" }')

test('the engine runs alone where a pool cannot start, or must not', async () => {
  const project = new Project()
  project.configure(TYPED)
  const reason = async (env, dist = DIST) => {
    const args = [path.join(dist, 'cli.js'), 'plan', '--preview=false', ...DEBUG]
    const { code, output } = await execute(process.execPath, args, {
      cwd: project.dir,
      env: { ...project.env, ...env },
    })
    expect([code, leftBy(project)], output).toEqual([0, []])
    expect(output).toContain('1 to add')
    return /Provider pool: the engine runs alone, as (.*)/.exec(output)?.[1]
  }

  const long = project.path('tmp', 'x'.repeat(70))
  fs.mkdirSync(long)
  expect(await reason({ TMPDIR: long, PLUGIN_UNIX_SOCKET_DIR: project.path('tmp') })).toBeUndefined()

  fs.cpSync(DIST, project.path('dist'), { recursive: true })
  fs.rmSync(project.path('dist/lib/provider-proxy.js'))
  expect(await reason({}, project.path('dist'))).toBe('its proxy ended')

  const overrides = `provider_installation {\n  dev_overrides { "example/other" = "${project.root}" }\n`
  const settings = fs.readFileSync(stack.env.TF_CLI_CONFIG_FILE, 'utf8').replace(/^.*\n/, overrides)
  fs.writeFileSync(project.path('tfrc'), settings)
  expect(await reason({ TF_CLI_CONFIG_FILE: project.path('tfrc') })).toContain('dev_overrides')
})

test('a provider is started only if the lock file names it, and the configuration allows that', CORE, async () => {
  const project = new Project()
  project.configure(TYPED)
  // The recording engine drops the checksums.
  const env = { PATH: `${path.dirname(stack.binaryPath)}:/usr/bin:/bin` }
  const plan = () => project.node('engine.js', ['plan', '-no-color'], { cwd: project.dir, env })
  await project.plain('version')
  const verified = await project.succeeds('plan', DEBUG, { env })
  expect(verified.output).not.toContain('runs alone')

  project.write('versions.tf', 'terraform {\n  required_providers {\n    kubernetes = { version = "< 1.0" }\n  }\n}')
  expect(await plan()).toMatchObject({ code: 1, output: expect.stringContaining('Inconsistent dependency lock file') })
  fs.rmSync(path.join(project.dir, 'versions.tf'))

  const installed = path.join(project.dir, '.terraform/providers')
  const link = fs.readdirSync(installed, { recursive: true }).find((name) => /kubernetes\/[^/]+\/[^/]+$/.test(name))
  const [folder, original] = [path.join(installed, link), fs.realpathSync(path.join(installed, link))]
  const [program] = fs.readdirSync(original)
  fs.unlinkSync(folder)
  fs.mkdirSync(folder)
  const changed = `#!/bin/sh\ntouch '${project.path('ran')}'\nexec '${path.join(original, program)}'\n`
  fs.writeFileSync(path.join(folder, program), changed, { mode: 0o755 })
  expect(await plan()).toMatchObject({ code: 1, output: expect.stringMatching(/checksums/) })
  expect(fs.existsSync(project.path('ran'))).toBe(false)
})
