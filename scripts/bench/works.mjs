// The works that the speed benchmark times. A turn is one timed run, by the product or by hand.
//
// `prepare` runs once, and all turns then share its cluster. With none, each turn has a new cluster.
// `turn` gets `time(steps, ...arguments)`, which times the hand's steps or the product with those arguments.
import { setTimeout as sleep } from 'node:timers/promises'
import { until } from '../../test/support/cluster.ts'
import { deployment, KUBECTL, kubectl, release } from '../../test/support/hcl.ts'
import { addOns, definitionOf, objects } from './roots.mjs'

const THREE = ['certs', 'metrics', 'routes']
const INIT = ['init']
const APPLY = ['apply', '-auto-approve']
const phased = (operators, ...pause) => [
  INIT,
  [...APPLY, ...operators.map((name) => `-target=helm_release.${name}`)],
  ...pause,
  APPLY,
]

const filled = (count) => async (bench) => {
  bench.configure(...addOns(THREE, count))
  for (const step of phased(THREE)) await bench.engine(...step)
}

const grow = (count, limit) => ({
  title: `One more operator and its object, in a root of ${count} objects`,
  limit,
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

export const WORKS = {
  'grow-150': grow(150, 1.35),
  'grow-500': grow(500, 1.15),
  install: install('First install: three releases and 50 objects', 1.4),
  'no-preview': install('First install, with `preview: false`', 1.2, '--preview=false'),
  kubectl: {
    title: 'First install, with `kubectl_manifest`',
    limit: 1.3,
    turn(bench, time) {
      bench.configure(KUBECTL, ...addOns(THREE, 50, { block: kubectl }))
      return time([INIT, APPLY], 'apply')
    },
  },
  unchanged: {
    title: 'Nothing to change, in a root of 50 objects',
    limit: 1.1,
    prepare: filled(50),
    turn: (_bench, time) => time([INIT, APPLY], 'apply'),
  },
  changed: {
    title: 'One of 50 objects changed',
    limit: 1.2,
    prepare: filled(50),
    turn(bench, time, number) {
      bench.configure(...addOns(THREE, 50, { size: 2 + number }))
      return time([INIT, APPLY], 'apply')
    },
  },
  late: {
    title: 'A CRD that an operator makes after 10 s',
    limit: 0.75,
    async turn(bench, time) {
      bench.configure(release('slow', [deployment('slow')], 'wait = false'), ...objects(['slow'], 1))
      const [result] = await Promise.all([time(phased(['slow'], 30_000), 'apply'), makeDefinitionLate(bench, 'slow')])
      return result
    },
  },
  'plan-grow': {
    title: '`plan` of one more operator and its object, in a root of 150 objects',
    limit: 1.35,
    prepare: filled(150),
    turn(bench, time, number, side) {
      const added = [`added${number}`]
      bench.configure(...addOns(THREE, 150), ...addOns(added, 1))
      return timePlan(bench, time, added, side)
    },
  },
  'plan-install': {
    title: '`plan` of a first install of 150 objects',
    turn(bench, time, _number, side) {
      bench.configure(...addOns(THREE, 150))
      return timePlan(bench, time, THREE, side)
    },
  },
}
