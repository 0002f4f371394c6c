import { isDeepStrictEqual } from 'node:util'
import fc from 'fast-check'
import { beforeAll, expect, test } from 'vitest'
import { blockOf, typeOf } from '../../src/model/address.ts'
import { recorded, World } from '../support/simulator.ts'

const TYPES = [
  'helm_release',
  'helm_release',
  'kubernetes_secret',
  'kubectl_manifest',
  'aws_instance',
  'terraform_data',
]
const SAMPLES = 300
const BLOCKED = 'kubernetes_manifest.blocked'

const node = fc.record({
  type: fc.constantFrom(...TYPES),
  actions: fc.array(
    fc.constantFrom(undefined, 'create', 'create', 'create', 'update', 'update', 'update', 'replace', 'delete'),
    { minLength: 1, maxLength: 2 },
  ),
  needs: fc.array(fc.nat(), { maxLength: 2 }),
  hasDestroyProvisioner: fc.boolean(),
  allowed: fc.boolean(),
  webhookFailures: fc.constantFrom(0, 0, 0, 0, 0, 1, 2),
})

/** A random acyclic configuration, with an installer somewhere in it, and an object that may or may not depend on that. */
const situation = fc
  .record({
    nodes: fc.array(node, { minLength: 2, maxLength: 10 }),
    installer: fc.nat(),
    afterMs: fc.constantFrom(0, 0, 2500, Number.POSITIVE_INFINITY),
    needs: fc.array(fc.nat(), { maxLength: 3 }),
    changing: fc.boolean(),
  })
  .map(({ nodes: drawn, installer, afterMs, needs, changing }) => {
    const at = installer % drawn.length
    const nodes = drawn.with(at, { ...drawn[at], type: 'helm_release', actions: ['create'], brings: 'Widget', afterMs })
    const blocks = nodes.map(({ type }, index) => `${type}.n${index}`)
    const earlier = (picks, index) => (index === 0 ? [] : picks.map((pick) => blocks[pick % index]))
    const instances = nodes.flatMap((each, index) =>
      each.actions.map((action, key) => [
        `${blocks[index]}[${key}]`,
        {
          ...each,
          action,
          needs: earlier(each.needs, index),
          lines: each.hasDestroyProvisioner ? ['provisioner "local-exec" { when = destroy }'] : [],
          fails: each.type === 'kubectl_manifest' ? Array(each.webhookFailures).fill(recorded('webhook')) : [],
        },
      ]),
    )
    const configures = changing && /^(aws|terraform)/.test(blocks[0]) ? [blocks[0]] : []
    return {
      resources: {
        ...Object.fromEntries(instances),
        [BLOCKED]: { action: 'create', uses: 'Widget', needs: earlier(needs, blocks.length) },
      },
      providers: { helm: configures, kubernetes: configures },
      allowed: blocks.filter((_, index) => nodes[index].allowed),
    }
  })

const runs = []

beforeAll(async () => {
  for (const { resources, providers, allowed } of fc.sample(situation, { seed: 2026, numRuns: SAMPLES })) {
    const world = new World(resources, { providers })
    const result = await world.run(
      'apply',
      '--wait-timeout=6s',
      ...allowed.map((block) => `--allow-early-destroy=${block}`),
    )
    const early = result.report.phases.filter(({ deferred }) => deferred.length > 0)
    runs.push({ ...result, world, resources, providers, early })
  }
}, 120_000)

test('most samples reach a phase, and some end in each other way', () => {
  const share = (holds) => runs.filter(holds).length / SAMPLES
  expect(share(({ early }) => early.length > 0)).toBeGreaterThan(0.75)
  expect(share(({ early }) => early.length > 1)).toBeGreaterThan(0.1)
  for (const reason of [undefined, 'early-destroy', 'kind-not-served'])
    expect(
      share((run) => run.reason === reason),
      reason,
    ).toBeGreaterThan(0.03)
})

test('the loop always ends, for a reason that it can name', () => {
  for (const { reason, message } of runs)
    if (reason === 'apply-failed') expect(message).toContain("The webhook's Service, checker, does not exist")
    else expect([undefined, 'early-destroy', 'kind-not-served'], message).toContain(reason)
})

test('a run that succeeds has made every change once, and ended on a plan of everything', () => {
  for (const { report, resources, world } of runs.filter(({ reason }) => !reason)) {
    const made = report.phases.flatMap(({ changes, unfinished = [] }) =>
      changes.map(({ address }) => address).filter((address) => !unfinished.includes(address)),
    )
    expect(made.sort()).toEqual(
      Object.keys(resources)
        .filter((address) => resources[address].action)
        .sort(),
    )
    expect(world.plans.at(-1).targets).toEqual([])
  }
})

test('an early phase destroys nothing unasked', () => {
  for (const { early, resources } of runs)
    for (const { address } of early
      .flatMap(({ changes }) => changes)
      .filter(({ action }) => action === 'delete' || action === 'replace')) {
      const { type, allowed, hasDestroyProvisioner } = resources[address]
      expect(allowed || (type === 'terraform_data' && !hasDestroyProvisioner), address).toBe(true)
    }
})

test('no early phase changes a provider together with its resources', () => {
  for (const { early, providers } of runs)
    for (const { changes } of early.filter(({ changes }) =>
      changes.some(({ address }) => providers.helm.includes(blockOf(address))),
    ))
      expect(changes.filter(({ address }) => /^(helm|kubernetes)_/.test(typeOf(address)))).toEqual([])
})

test('the report lists exactly what was applied, and a retry is no phase of its own', () => {
  const isRetry = ({ applies, unfinished }, index) =>
    index > 0 && isDeepStrictEqual(applies[index], unfinished[index - 1])
  for (const { report, world } of runs)
    expect(report.phases.map(({ changes }) => new Set(changes))).toEqual(
      world.applies.filter((_, at) => !isRetry(world, at)).map((changes) => new Set(changes)),
    )
  expect(runs.filter(({ report, world }) => report.phases.length < world.applies.length).length).toBeGreaterThan(5)
})
