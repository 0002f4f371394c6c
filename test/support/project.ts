// A Terraform project in a temporary folder, and ways to run the built product and the plain engine on it.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished } from 'vitest'
import { startCluster } from '../../scripts/stack/cluster.mjs'
import { installStack } from '../../scripts/stack/install.mjs'
import { withObjects } from './cluster.ts'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
/** TEST_DIST points the tests at another build than the committed one. */
export const DIST = path.resolve(ROOT, process.env.TEST_DIST ?? 'dist')
export const stack = installStack()
/** Marks a test that CI runs on every engine. */
export const CORE = { tags: ['core'] }

/**
 * The engine and its providers live for a second each. They spend a third of it on garbage, on idle threads, and on keys
 * for the socket between them.
 */
export const THRIFTY = { GOGC: '600', GOMAXPROCS: '1', TF_DISABLE_PLUGIN_TLS: '1' }

const UNUSED_APIS = [
  'autoscaling/v1',
  'autoscaling/v2',
  'certificates.k8s.io/v1',
  'events.k8s.io/v1',
  'policy/v1',
  'resource.k8s.io/v1',
]

/** Every start of the kubernetes provider parses the schemas of all the groups that are served. */
export const LEAN_SERVER = {
  'runtime-config': UNUSED_APIS.map((api) => `${api}=false`).join(),
  'enable-priority-and-fairness': false,
}

/** A folder that is removed when the test ends. */
export function temporaryFolder() {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'tca-')))
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
  return folder
}

/** A new cluster that stops when the test ends. */
export async function newCluster(options) {
  const cluster = await startCluster(stack.clusterBin, temporaryFolder(), { flags: LEAN_SERVER, ...options })
  onTestFinished(cluster.stop)
  return withObjects(cluster)
}

/** Has a server listen on loopback until the test ends, and returns its port. */
export async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.close()
    server.closeAllConnections?.()
  })
  return server.address().port
}

/**
 * Runs a program to its end. `output` is stdout and stderr in the order of writing, which only a shared pipe keeps.
 * It takes bash, as dash drops a variable with a hyphen in its name, such as an action's input.
 */
export async function execute(file, args, { onStart, ...options } = {}) {
  const words = ['--norc', '-c', 'exec "$@" 2>&1', 'bash', file, ...args]
  const child = spawn('/bin/bash', words, { stdio: ['ignore', 'pipe', 'ignore'], timeout: 280_000, ...options })
  let output = ''
  child.stdout.setEncoding('utf8').on('data', (text) => {
    output += text
  })
  const [[code]] = await Promise.all([once(child, 'close'), onStart?.(child, () => output)])
  return { code, output }
}

// With no checksums in its lock file, the engine does not hash 300 MB of providers at every start.
const DROP_CHECKSUMS = `if grep -qs hashes .terraform.lock.hcl; then sed '/hashes = /,/]/d' .terraform.lock.hcl > .terraform/lock.$$ && mv .terraform/lock.$$ .terraform.lock.hcl; fi`

export class Project {
  /** Text that must be in nothing that the product prints or reports. */
  secrets = []

  /** With no cluster, the providers have no credentials. */
  constructor(cluster) {
    this.cluster = cluster
    this.root = temporaryFolder()
    this.dir = this.path('infra code')
    for (const name of ['bin', 'home', 'tmp']) fs.mkdirSync(this.path(name))
    fs.cpSync(path.join(ROOT, 'test/fixtures/chart'), path.join(this.dir, 'chart'), { recursive: true })
    const recorder = `#!/bin/sh\nprintf '%s\\n' "$*" >> '${this.path('calls')}'\n${DROP_CHECKSUMS}\nexec '${stack.binaryPath}' "$@"\n`
    fs.writeFileSync(this.path('bin', stack.binary), recorder, { mode: 0o755 })
    this.env = {
      ...stack.env,
      ...THRIFTY,
      PATH: [this.path('bin'), '/usr/bin', '/bin'].join(':'),
      HOME: this.path('home'),
      TMPDIR: this.path('tmp'),
      ...(cluster && { KUBE_CONFIG_PATH: cluster.kubeconfig }),
    }
    if (cluster) this.secrets.push(cluster.token)
  }

  path(...parts) {
    return path.join(this.root, ...parts)
  }

  write(name, ...texts) {
    fs.mkdirSync(path.dirname(path.join(this.dir, name)), { recursive: true })
    fs.writeFileSync(path.join(this.dir, name), texts.join('\n'))
  }

  /** Has the product's engine run these lines of shell first, in the root module. */
  beforeEngine(...lines) {
    const file = this.path('bin', stack.binary)
    fs.writeFileSync(
      file,
      fs.readFileSync(file, 'utf8').replace(/^exec /m, () => [...lines, 'exec '].join('\n')),
    )
  }

  /** Replaces main.tf with these blocks. */
  configure(...blocks) {
    this.write('main.tf', ...blocks)
  }

  /** Runs the engine alone, as people do without the product. */
  async plain(...args) {
    const run = (...words) =>
      execute(stack.binaryPath, words, { cwd: this.dir, env: { ...this.env, TF_CLI_ARGS: '-no-color' } })
    if (!fs.existsSync(path.join(this.dir, '.terraform'))) expect(await run('init')).toMatchObject({ code: 0 })
    return run(...args)
  }

  async plainApply(...args) {
    const { code, output } = await this.plain('apply', '-auto-approve', ...args)
    expect(code, output).toBe(0)
  }

  /** Runs an entry point of the build, and checks what holds for every run. `calls` are the engine's command lines. */
  async node(entry, args, { env, ...options } = {}) {
    fs.writeFileSync(this.path('calls'), '')
    const run = await execute(process.execPath, [path.join(DIST, entry), ...args], {
      cwd: this.root,
      env: { ...this.env, ...env },
      ...options,
    })
    expect(run.output).not.toMatch(/^\s+at .*js:\d+/m)
    expect(fs.readdirSync(this.path('tmp')).filter((name) => name.startsWith('tf-crd-apply'))).toEqual([])
    const calls = fs.readFileSync(this.path('calls'), 'utf8').replace(/^-chdir=\S*infra code /gm, '')
    return { ...run, calls: calls.split('\n').slice(0, -1) }
  }

  /** Runs the command line. `phases` lists each phase's changes, sorted, as in `create helm_release.a`. */
  async run(command, args = [], options = {}) {
    const file = this.path('report.json')
    fs.rmSync(file, { force: true })
    const flags = ['--working-directory', this.dir, '--report', file, ...(command === 'plan' ? [] : ['--auto-approve'])]
    const run = await this.node('cli.js', [command, ...flags, ...args], options)
    expect(fs.existsSync(file), run.output).toBe(true)
    const reportText = fs.readFileSync(file, 'utf8')
    for (const secret of this.secrets) expect(run.output + reportText).not.toContain(secret)
    const report = JSON.parse(reportText)
    expect(run.code, run.output).toBe(report.status === 'failed' ? 1 : 0)
    const phases = report.phases.map(({ changes }) =>
      changes.map(({ action, address }) => `${action} ${address}`).sort(),
    )
    return { ...run, report, reportText, phases, message: report.failure?.message }
  }

  async succeeds(command, args, options) {
    const run = await this.run(command, args, options)
    expect(run.code, run.output).toBe(0)
    return run
  }

  /** Applies, and has the plain engine confirm that nothing is left to do. */
  async converges(args, options) {
    const run = await this.succeeds('apply', args, options)
    const { code, output } = await this.plain('plan', '-detailed-exitcode')
    expect(code, output).toBe(0)
    return run
  }

  async fails(reason, args, { command = 'apply', ...options } = {}) {
    const run = await this.run(command, args, options)
    expect(run.report.failure?.reason, run.output).toBe(reason)
    return run
  }

  /** The managed instances in local state: address to attributes. */
  state() {
    const file = path.join(this.dir, 'terraform.tfstate')
    const { resources = [] } = JSON.parse((fs.existsSync(file) && fs.readFileSync(file, 'utf8')) || '{}')
    const entries = resources
      .filter(({ mode }) => mode === 'managed')
      .flatMap(({ module, type, name, instances }) =>
        instances.map(({ index_key: key, attributes }) => [
          `${module ? `${module}.` : ''}${type}.${name}${key === undefined ? '' : `[${JSON.stringify(key)}]`}`,
          attributes,
        ]),
      )
    return Object.fromEntries(entries)
  }

  addresses() {
    return Object.keys(this.state()).sort()
  }
}

/** A project with a new cluster of its own. */
export const newProject = async (options) => new Project(await newCluster(options))
