// Starts a real API server, shows the plain plan failing on examples/cert-manager, applies it in phases, and
// plans an upgrade of its chart.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { startCluster } from './stack/cluster.mjs'
import { installStack } from './stack/install.mjs'

async function demo(folder) {
  const stack = installStack()
  console.log('Starting etcd and kube-apiserver on loopback')
  const cluster = await startCluster(stack.clusterBin, path.join(folder, 'cluster'))
  const cwd = path.join(folder, 'example')
  fs.cpSync('examples/cert-manager', cwd, { recursive: true })
  const PATH = [path.dirname(stack.binaryPath), process.env.PATH].join(path.delimiter)
  const env = { ...process.env, ...stack.env, PATH, KUBE_CONFIG_PATH: cluster.kubeconfig }
  const run = async (file, args, stdout = 'inherit') =>
    (await once(spawn(file, args, { cwd, env, stdio: ['ignore', stdout, 'inherit'] }), 'close'))[0]
  const product = (...args) => {
    console.log(`\n$ tf-crd-apply ${args.join(' ')}`)
    return run(process.execPath, [path.resolve('dist/cli.js'), ...args, '--binary', stack.binary])
  }
  try {
    console.log(`\n$ ${stack.binary} plan`)
    await run(stack.binaryPath, ['init'], 'ignore')
    await run(stack.binaryPath, ['plan'], 'ignore')
    const applied = await product('apply', '--auto-approve')
    if (applied !== 0) return applied
    console.log('\nThe chart goes from version 1.0.0 to 1.1.0')
    const chart = path.join(cwd, 'chart/Chart.yaml')
    fs.writeFileSync(chart, fs.readFileSync(chart, 'utf8').replace('version: 1.0.0', 'version: 1.1.0'))
    return await product('plan')
  } finally {
    cluster.stop()
  }
}

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tca-demo-'))
// Ctrl-C reaches the children too; outliving them lets the folder be removed.
process.on('SIGINT', () => {})
try {
  process.exitCode = await demo(folder)
} catch (error) {
  console.error(error.message)
  process.exitCode = 1
} finally {
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
}
