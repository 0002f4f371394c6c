import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { withObjects } from '../../test/support/cluster.ts'
import { startCluster } from '../stack/cluster.mjs'
import { installStack } from '../stack/install.mjs'

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]

export async function seconds(work) {
  const startedAt = performance.now()
  await work()
  return (performance.now() - startedAt) / 1000
}

/** Gives `use` a new cluster and an empty root module, with ways to run the engine and the product there. */
export async function onWorkbench(use) {
  const stack = installStack()
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'tca-bench-'))
  const [cwd, log, usage, plans, binary] = ['module', 'log', 'usage', 'plans', stack.binary].map((name) =>
    path.join(root, name),
  )
  fs.cpSync('test/fixtures/chart', path.join(cwd, 'chart'), { recursive: true })
  // Both sides start the engine through this script. The time of its file is when the last plan began.
  fs.writeFileSync(binary, `#!/bin/sh\n[ "$1" = plan ] && echo >> '${plans}'\nexec '${stack.binaryPath}' "$@"\n`, {
    mode: 0o755,
  })
  const cluster = withObjects(await startCluster(stack.clusterBin, path.join(root, 'cluster'), { audit: false }))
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
  try {
    return await use({
      cluster,
      cwd,
      configure: (...blocks) => fs.writeFileSync(path.join(cwd, 'main.tf'), blocks.join('\n')),
      engine: (...args) => run(binary, args),
      lastPlanAt: () => fs.statSync(plans, { throwIfNoEntry: false })?.mtimeMs,
      async product(command = 'apply') {
        await run(process.execPath, [
          '--import',
          new URL('usage.mjs', import.meta.url).href,
          path.resolve('dist/cli.js'),
          command,
          '--auto-approve',
          '--binary',
          binary,
        ])
        return JSON.parse(fs.readFileSync(usage, 'utf8'))
      },
    })
  } finally {
    cluster.stop()
    fs.rmSync(root, { recursive: true, force: true, maxRetries: 5 })
  }
}
