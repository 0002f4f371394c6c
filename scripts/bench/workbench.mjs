import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { withObjects } from '../../test/support/cluster.ts'
import { startCluster } from '../stack/cluster.mjs'
import { installStack } from '../stack/install.mjs'
import { describeCall, readCalls, recorder } from './calls.mjs'

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2
}

export async function seconds(work) {
  const startedAt = performance.now()
  await work()
  return (performance.now() - startedAt) / 1000
}

/** Gives `use` a new cluster and an empty root module, with ways to run the engine and the product there. */
export async function onWorkbench(use, { audit = false } = {}) {
  const stack = installStack()
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'tca-bench-'))
  const [cwd, log, usage, calls, binary] = ['module', 'log', 'usage', 'calls', stack.binary].map((name) =>
    path.join(root, name),
  )
  fs.cpSync('test/fixtures/chart', path.join(cwd, 'chart'), { recursive: true })
  fs.writeFileSync(binary, recorder(stack.binaryPath, calls), { mode: 0o755 })
  const cluster = withObjects(await startCluster(stack.clusterBin, path.join(root, 'cluster'), { audit }))
  // Nothing else is inherited: NODE_EXTRA_CA_CERTS, for one, triples the time that Node takes to start.
  const env = {
    PATH: process.env.PATH,
    HOME: root,
    ...stack.env,
    KUBE_CONFIG_PATH: cluster.kubeconfig,
    BENCH_USAGE: usage,
  }

  const run = async (file, args) => {
    const output = fs.openSync(log, 'w')
    const [code] = await once(spawn(file, args, { cwd, env, stdio: ['ignore', output, output] }), 'close')
    fs.closeSync(output)
    if (code !== 0) throw new Error(`${args.join(' ')} failed:\n${fs.readFileSync(log, 'utf8').slice(-2000)}`)
  }
  const write = (name, text) => {
    fs.mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true })
    fs.writeFileSync(path.join(cwd, name), text)
  }
  try {
    return await use({
      cluster,
      cwd,
      write,
      read: (name) => fs.readFileSync(path.join(cwd, name), 'utf8'),
      /** What the last command printed. */
      output: () => fs.readFileSync(log, 'utf8'),
      configure: (...blocks) => write('main.tf', blocks.join('\n')),
      engine: (...args) => run(binary, args),
      /** Puts the state back after `work`. What it added stays in the cluster, unmanaged. */
      async keepingState(work) {
        const state = fs.readFileSync(path.join(cwd, 'terraform.tfstate'))
        const result = await work()
        write('terraform.tfstate', state)
        return result
      },
      /** Returns what the product's own process used, and how many plans it made. */
      async product(command, ...flags) {
        fs.writeFileSync(calls, '')
        const startedAt = Date.now()
        const program = ['--import', new URL('usage.mjs', import.meta.url).href, path.resolve('dist/cli.js')]
        await run(process.execPath, [...program, command, '--auto-approve', '--binary', binary, ...flags])
        const made = readCalls(calls, startedAt)
        if (process.env.BENCH_TRACE) console.error(`${made.map(describeCall).join('\n')}\n`)
        const plans = made.filter(({ args }) => args.includes('plan')).length
        return { ...JSON.parse(fs.readFileSync(usage, 'utf8')), plans }
      },
    })
  } finally {
    cluster.stop()
    fs.rmSync(root, { recursive: true, force: true, maxRetries: 5 })
  }
}
