// What the product's own process uses as configurations grow.
import { execFileSync } from 'node:child_process'
import { crd, custom, manifest, release, resource } from '../../test/support/hcl.ts'
import { installStack } from '../stack/install.mjs'
import { onWorkbench, seconds } from './workbench.mjs'

const deferred = [manifest('crd', crd('Widget')), manifest('widget', custom('Widget', 'one'))]

/** Blocks of 50 instances: half go in the first phase, as creates outside the cluster, and half are held. */
const resources = (count) =>
  Array.from({ length: count / 50 }, (_, index) =>
    index % 2
      ? resource('terraform_data', `r${index}`, 'count = 50')
      : resource('random_id', `r${index}`, 'count = 50', 'byte_length = 4'),
  )

function definitions(count) {
  const kinds = Array.from({ length: count }, (_, index) => ({ kind: `Kind${index}x`, group: `g${index % 20}.test` }))
  const objects = kinds.map(({ kind, group }) => manifest(kind, { ...custom(kind, 'one'), apiVersion: `${group}/v1` }))
  return [
    release(
      'operator',
      kinds.map(({ kind, group }) => crd(kind, { group })),
    ),
    ...objects,
  ]
}

const measure = (title, blocks, command = 'apply') =>
  onWorkbench(async (bench) => {
    bench.configure(...blocks)
    bench.write('large.txt', 'x'.repeat(500_000))
    let usage
    const total = await seconds(async () => {
      usage = await bench.product(command)
    })
    const name = typeof title === 'function' ? await title(bench) : title
    return [
      name,
      `${total.toFixed(0)} s`,
      `${usage.cpu.toFixed(1)} s`,
      `${((100 * usage.cpu) / total).toFixed(1)}%`,
      `${usage.megabytes.toFixed(0)} MB`,
    ]
  })

async function sizeOfPlan({ engine, cwd }) {
  await engine('plan', '-out=plan', '-target=terraform_data.large')
  const { binaryPath, env } = installStack()
  const json = execFileSync(binaryPath, ['show', '-json', 'plan'], {
    cwd,
    env: { ...process.env, ...env },
    maxBuffer: 2 ** 30,
  })
  return `\`plan\` with ${Math.round(json.length / 1e6)} MB of plan JSON`
}

const large = resource('terraform_data', 'large', 'count = 200', 'triggers_replace = sensitive(file("large.txt"))')

export const scale = {
  header: ['Work', 'Whole run', 'Own CPU time', 'Share', 'Own peak memory'],
  rows: {
    'resources-500': () => measure('500 resources and a deferred kind', [...deferred, ...resources(500)]),
    'resources-5000': () => measure('5,000 resources and a deferred kind', [...deferred, ...resources(5000)]),
    crds: () => measure('200 CRDs in 20 groups, and an object of each', definitions(200)),
    json: () => measure(sizeOfPlan, [...deferred, large], 'plan'),
  },
}
