// The product beside the commands that an expert would write, taking turns, each on a cluster of its own.
import { setTimeout as sleep } from 'node:timers/promises'
import { until } from '../../test/support/cluster.mjs'
import { after, configMap, crd, custom, manifest, release } from '../../test/support/hcl.mjs'
import { median, onWorkbench, seconds } from './workbench.mjs'

const ROUNDS = Number(process.env.ROUNDS ?? 3)
const APPLY = ['apply', '-auto-approve']
const TARGETED = [...APPLY, '-target=helm_release.operator']

const widgets = (count, firstSize) =>
  Array.from({ length: count }, (_, index) =>
    manifest(
      `w${index}`,
      custom('Widget', `w${index}`, { spec: { size: index === 0 ? firstSize : 1 } }),
      after('helm_release.operator'),
    ),
  )

async function byHand(bench, steps) {
  for (const step of [['init'], ...steps]) await (typeof step === 'number' ? sleep(step) : bench.engine(...step))
}

async function installAndChange(bench, apply) {
  // Helm's wait takes no time or 2 s, by the luck of its first look at the CRD, and that would swamp the difference.
  const operator = release('operator', [crd('Widget')], 'wait = false')
  bench.configure(operator, ...widgets(50, 1))
  const install = await seconds(() => apply([TARGETED, APPLY]))
  const unchanged = await seconds(() => apply([APPLY]))
  bench.configure(operator, ...widgets(50, 2))
  return { install, unchanged, changed: await seconds(() => apply([APPLY])) }
}

async function lateDefinition(bench, apply) {
  const { cluster } = bench
  bench.configure(release('operator', [configMap('operator')]), ...widgets(1, 1))
  const operator = async () => {
    await until(() => cluster.has(configMap('operator')))
    await sleep(10_000)
    await cluster.create(crd('Widget'))
    while ((await cluster.request('GET', '/apis/shop.test/v1')).status !== 200) await sleep(5)
    return Date.now()
  }
  const [late, servedAt] = await Promise.all([seconds(() => apply([TARGETED, 30_000, APPLY])), operator()])
  return { late, servedAt }
}

const SIDES = {
  hand: (bench) => (steps) => byHand(bench, steps),
  product: (bench) => () => bench.product(),
}

export default async function speed() {
  const results = { hand: [], product: [] }
  for (let round = 0; round < ROUNDS; round++)
    for (const side of round % 2 ? ['product', 'hand'] : ['hand', 'product']) {
      const first = await onWorkbench((bench) => installAndChange(bench, SIDES[side](bench)))
      const second = await onWorkbench(async (bench) => {
        const { late, servedAt } = await lateDefinition(bench, SIDES[side](bench))
        return { late, reaction: side === 'product' ? (bench.lastPlanAt() - servedAt) / 1000 : 0 }
      })
      results[side].push({ ...first, ...second })
    }
  const of = (side, name) => median(results[side].map((result) => result[name]))
  const row = (title, name, limit) => [
    title,
    `${of('hand', name).toFixed(1)} s`,
    `${of('product', name).toFixed(1)} s`,
    `${(of('product', name) / of('hand', name)).toFixed(2)}x`,
    limit,
  ]
  return [
    ['Work', 'By hand', 'tf-crd-apply', 'Ratio', 'Goal'],
    row('First install: a release and 50 objects', 'install', '1.2x'),
    row('The same, nothing to change', 'unchanged', '1.1x'),
    row('One object changed', 'changed', '1.2x'),
    row('A CRD that an operator makes after 10 s', 'late', '0.75x'),
    ['From a kind being served to the next plan', '', `${of('product', 'reaction').toFixed(2)} s`, '', '0.5 s'],
  ]
}
