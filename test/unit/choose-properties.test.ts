import fc from 'fast-check'
import { expect, test } from 'vitest'
import { blockOf, covers } from '../../src/model/address.ts'
import { decide } from '../../src/phases/decide.ts'
import { analysis, blocker } from '../support/analysis.ts'

const TYPES = ['helm_release', 'kubernetes_secret', 'kubectl_manifest', 'aws_instance', 'terraform_data']
const TIMEOUT_MS = 300_000

const node = fc.record({
  type: fc.constantFrom(...TYPES),
  actions: fc.array(fc.constantFrom(undefined, 'create', 'create', 'update', 'update', 'replace', 'delete'), {
    minLength: 1,
    maxLength: 2,
  }),
  needs: fc.array(fc.nat(), { maxLength: 3 }),
  name: fc.constantFrom('a', 'b', 'c', 'd', 'e', 'f'),
  volatile: fc.constantFrom(false, false, false, true),
  hasDestroyProvisioner: fc.boolean(),
  createsFirst: fc.boolean(),
  allowed: fc.constantFrom(false, false, true),
})

/** A random acyclic configuration, with one blocked resource that no phase ever cures. */
const world = fc
  .record({
    nodes: fc.array(node, { minLength: 1, maxLength: 12 }),
    needs: fc.array(fc.nat(), { maxLength: 4 }),
    cause: fc.constantFrom('kind', 'keys', 'field', 'provider'),
    changing: fc.boolean(),
  })
  .map(({ nodes, needs, cause, changing }) => {
    const blocks = nodes.map(({ type }, index) => `${type}.n${index}`)
    const earlier = (picks, index) => (index === 0 ? [] : picks.map((pick) => blocks[pick % index]))
    const instances = nodes.flatMap((each, index) =>
      each.actions.map((action, key) => {
        const links = earlier(each.needs, index)
        const named = { name: each.name + key }
        return [
          `${blocks[index]}[${key}]`,
          {
            ...each,
            action,
            needs: links,
            values: named,
            ...(action !== 'create' && { stored: named, storedNeeds: links }),
          },
        ]
      }),
    )
    const configures = changing && /^(aws|terraform)/.test(blocks[0]) ? [blocks[0]] : []
    return {
      resources: {
        ...Object.fromEntries(instances),
        'kubernetes_manifest.blocked': { needs: earlier(needs, blocks.length) },
      },
      options: {
        blockers: [blocker('kubernetes_manifest.blocked', cause)],
        providers: { helm: configures, kubernetes: configures },
        allowEarlyDestroy: blocks.filter((_, index) => nodes[index].allowed),
      },
    }
  })

/** Plays the loop, with every change differing again after it is applied. Returns each phase with its situation. */
function play({ resources, options }) {
  const phases = []
  let waitedMs = 0
  for (let round = 0; round < 4 * Object.keys(resources).length + 4; round++) {
    const installed = phases.flatMap(({ proposal }) => proposal.changes.map(({ address }) => address))
    const now = analysis(resources, { ...options, installed })
    const step = decide(now, { waitedMs, timeoutMs: TIMEOUT_MS })
    if (step.kind === 'refuse' || step.kind === 'give-up') return phases
    if (step.kind === 'phase') phases.push({ now, proposal: step.proposal })
    else expect(step.untilMs).toBeGreaterThan(waitedMs)
    waitedMs = step.kind === 'wait' ? step.untilMs : 0
  }
  throw new Error('the loop did not end')
}

const holds = (check) => fc.assert(fc.property(world, check), { seed: 2026, numRuns: 500 })

test('the loop always ends, and every phase is progress', () => {
  holds((given) => {
    for (const { now, proposal } of play(given))
      expect(proposal.changes.some(({ address }) => !now.attempted.has(address))).toBe(true)
  })
})

test('what the engine would plan for the targets is the phase, and destroys nothing unasked', () => {
  holds((given) => {
    for (const { now, proposal } of play(given)) {
      const pulledIn = now.resources.graph.upstream(proposal.targets.map(blockOf))
      const planned = now.changes.filter(
        ({ address }) => pulledIn.has(blockOf(address)) || proposal.targets.some((target) => covers(target, address)),
      )
      expect(proposal.changes).toEqual(expect.arrayContaining(planned))
      for (const { address, action } of planned) {
        const { type, allowed, hasDestroyProvisioner } = given.resources[address]
        if (action === 'delete' || action === 'replace')
          expect(allowed || (type === 'terraform_data' && !hasDestroyProvisioner), address).toBe(true)
        expect(now.changingProviders).not.toContain(`provider.${type.split('_')[0]}`)
      }
    }
  })
})
