// The works that the speed benchmark times. A turn is one timed run, by the product or by hand.
//
// `prepare` runs once, and all turns then share its cluster. With none, each turn has a new cluster.
// `turn` gets `time(steps, ...arguments)`, which times the hand's steps or the product with those arguments.
// `rounds` is 1 where both sides mostly wait, on a rate limit or a clock, and so hardly vary.
import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { until } from '../../test/support/cluster.ts'
import { configMap, deployment, KUBECTL, kubectl, manifest, release } from '../../test/support/hcl.ts'
import { addOns, definitionOf, fill, objects, operator, THREE } from './roots.mjs'

const INIT = ['init']
const APPLY = ['apply', '-auto-approve']
const phased = (operators, ...pause) => [
  INIT,
  [...APPLY, ...operators.map((name) => `-target=helm_release.${name}`)],
  ...pause,
  APPLY,
]

const filled = (count) => (bench) => fill(bench, count)

const grow = (count, limit) => ({
  title: `One more operator and its object, in a root of ${count} objects`,
  limit,
  rounds: 1,
  prepare: filled(count),
  turn(bench, time, number) {
    const added = [`added${number}`]
    bench.configure(...addOns(THREE, count), ...addOns(added, 1))
    return bench.keepingState(() => time(phased(added), 'apply'))
  },
})

const install = (title, limit, ...flags) => ({
  title,
  limit,
  rounds: 1,
  turn(bench, time) {
    bench.configure(...addOns(THREE, 50))
    return time(phased(THREE), 'apply', ...flags)
  },
})

/** The engine alone can plan these only with their CRDs in the cluster. */
async function timePlan(bench, time, operators, side) {
  const { cluster } = bench
  const definitions = side === 'hand' ? operators.map(definitionOf) : []
  for (const definition of definitions) await cluster.create(definition)
  await bench.engine(...INIT)
  return time([['plan']], 'plan')
}

async function makeDefinitionLate({ cluster }, name) {
  await until(() => cluster.has(deployment(name)))
  await sleep(10_000)
  await cluster.create(definitionOf(name))
}

const withKubectl = (title, limit, ...flags) => ({
  title,
  limit,
  rounds: 3,
  turn(bench, time) {
    bench.configure(KUBECTL, ...addOns(THREE, 50, { block: kubectl }))
    return time([INIT, APPLY], 'apply', ...flags)
  },
})

/** Moves the first operator to a new version of its chart, with a new image. */
function upgradeChart(bench) {
  fs.cpSync(path.join(bench.cwd, 'chart'), path.join(bench.cwd, 'next'), { recursive: true })
  const about = fs.readFileSync(path.join(bench.cwd, 'chart/Chart.yaml'), 'utf8')
  bench.write('next/Chart.yaml', about.replace(/^version: .*/m, 'version: 2.0.0'))
  const [first, ...others] = THREE
  const upgraded = operator(first).replace('/chart"', '/next"').replace(`"image":"${first}"`, `"image":"${first}:2"`)
  bench.configure(upgraded, ...others.map(operator), ...objects(THREE, 150))
}

const threeManifests = (word) => ['a', 'b', 'c'].map((name) => manifest(name, configMap(name, { word })))

export const WORKS = {
  unchanged: {
    title: 'Nothing to change, in a root of 50 objects',
    limit: 0.6,
    rounds: 2,
    prepare: filled(50),
    turn: (_bench, time) => time([INIT, APPLY], 'apply'),
  },
  changed: {
    title: 'One of 50 objects changed',
    limit: 0.75,
    rounds: 2,
    prepare: filled(50),
    turn(bench, time, number) {
      bench.configure(...addOns(THREE, 50, { size: 2 + number }))
      return time([INIT, APPLY], 'apply')
    },
  },
  install: install('First install: three releases and 50 objects', 0.85),
  'no-preview': install('First install, with `preview: false`', 1.2, '--preview=false'),
  'grow-150': grow(150, 0.8),
  'grow-500': grow(500, 0.6),
  'plan-grow': {
    title: '`plan` of one more operator and its object, in a root of 150 objects',
    limit: 0.65,
    rounds: 1,
    prepare: filled(150),
    turn(bench, time, number, side) {
      const added = [`added${number}`]
      bench.configure(...addOns(THREE, 150), ...addOns(added, 1))
      return timePlan(bench, time, added, side)
    },
  },
  'plan-upgrade': {
    title: '`plan` of a chart upgrade, in a root of 150 objects',
    limit: 1,
    rounds: 1,
    prepare: (bench) => fill(bench, 150).then(() => upgradeChart(bench)),
    turn: (bench, time, _number, side) => timePlan(bench, time, [], side),
  },
  destroy: {
    title: 'Destroy of three releases and 150 objects',
    limit: 0.7,
    rounds: 1,
    async turn(bench, time) {
      await fill(bench, 150)
      return time([INIT, ['destroy', '-auto-approve']], 'destroy')
    },
  },
  late: {
    title: 'A CRD that an operator makes after 10 s',
    limit: 0.65,
    rounds: 1,
    async turn(bench, time) {
      bench.configure(release('slow', [deployment('slow')], 'wait = false'), ...objects(['slow'], 1))
      const [result] = await Promise.all([time(phased(['slow'], 30_000), 'apply'), makeDefinitionLate(bench, 'slow')])
      return result
    },
  },
  small: {
    title: 'Three manifests changed, beside `provider-processes: 1`',
    limit: 1.1,
    rounds: 5,
    prepare(bench) {
      bench.configure(...threeManifests('first'))
      return bench.product('apply')
    },
    turn(bench, time, number) {
      bench.configure(...threeManifests(`turn${number}`))
      return time([() => bench.product('apply', '--provider-processes=1')], 'apply')
    },
  },
  kubectl: withKubectl('First install, with `kubectl_manifest`', 1.8),
  'kubectl-no-preview': withKubectl('The same, with `preview: false`', 1.35, '--preview=false'),
  'plan-install': {
    title: '`plan` of a first install of 150 objects',
    limit: 4,
    rounds: 3,
    turn(bench, time, _number, side) {
      bench.configure(...addOns(THREE, 150))
      return timePlan(bench, time, THREE, side)
    },
  },
}
