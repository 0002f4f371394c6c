// The product beside the commands that an expert would write, taking turns, each on a cluster of its own.
import { setTimeout as sleep } from 'node:timers/promises'
import { until } from '../../test/support/cluster.ts'
import { after, configMap, crd, custom, manifest, release } from '../../test/support/hcl.ts'
import { median, onWorkbench, seconds } from './workbench.mjs'

const ROUNDS = Number(process.env.ROUNDS ?? 5)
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

// Helm's wait takes no time or 2 s, by the luck of its first look at the CRD, and that would swamp the difference.
const operator = release('operator', [crd('Widget')], 'wait = false')

async function firstInstall(bench, apply) {
  bench.configure(operator, ...widgets(50, 1))
  return { install: await seconds(() => apply([TARGETED, APPLY])) }
}

async function installAndChange(bench, apply) {
  const first = await firstInstall(bench, apply)
  const unchanged = await seconds(() => apply([APPLY]))
  bench.configure(operator, ...widgets(50, 2))
  return { ...first, unchanged, changed: await seconds(() => apply([APPLY])) }
}

async function lateDefinition(bench, apply) {
  const { cluster } = bench
  bench.configure(release('operator', [configMap('operator')]), ...widgets(1, 1))
  const controller = async () => {
    await until(() => cluster.has(configMap('operator')))
    await sleep(10_000)
    await cluster.create(crd('Widget'))
    while ((await cluster.request('GET', '/apis/shop.test/v1')).status !== 200) await sleep(5)
    return Date.now()
  }
  const [late, servedAt] = await Promise.all([seconds(() => apply([TARGETED, 30_000, APPLY])), controller()])
  return { late, reaction: (bench.lastPlanAt() - servedAt) / 1000 }
}

const SIDES = {
  hand: (bench) => (steps) => byHand(bench, steps),
  product: (bench) => () => bench.product(),
}

const ROWS = {
  install: ['First install: a release and 50 objects', '1.2x'],
  unchanged: ['The same, nothing to change', '1.1x'],
  changed: ['One object changed', '1.2x'],
  late: ['A CRD that an operator makes after 10 s', '0.75x'],
}

export default async function speed() {
  const works = process.env.WORKS === 'install' ? [firstInstall] : [installAndChange, lateDefinition]
  const results = { hand: [], product: [] }
  for (let round = 0; round < ROUNDS; round++)
    for (const side of round % 2 ? ['product', 'hand'] : ['hand', 'product'])
      for (const work of works) results[side].push(await onWorkbench((bench) => work(bench, SIDES[side](bench))))

  const timesOf = (side, name) => results[side].flatMap((result) => result[name] ?? [])
  const shown = (times) =>
    `${median(times).toFixed(1)} s (${Math.min(...times).toFixed(1)} to ${Math.max(...times).toFixed(1)})`
  const rows = Object.entries(ROWS).flatMap(([name, [title, goal]]) => {
    const [hand, product] = [timesOf('hand', name), timesOf('product', name)]
    return hand.length > 0
      ? [[title, shown(hand), shown(product), `${(median(product) / median(hand)).toFixed(2)}x`, goal]]
      : []
  })
  const reaction = median(timesOf('product', 'reaction'))
  if (reaction) rows.push(['From a kind being served to the next plan', '', `${reaction.toFixed(2)} s`, '', '0.5 s'])
  return [['Work', 'By hand', 'tf-crd-apply', 'Ratio', 'Goal'], ...rows]
}
