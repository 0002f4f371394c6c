// Builds what the pure core decides on, with no engine.
import { Graph } from '../../src/configuration/graph.ts'
import { blockOf, typeOf } from '../../src/model/address.ts'
import { NO_CHARTS } from '../../src/objects/owned.ts'
import { analysisOf } from '../../src/phases/analysis.ts'

export const WIDGET = { group: 'shop.test', kind: 'Widget' }

export const blocker = (address, cause = 'kind', more = {}) => ({
  cause,
  addresses: [address],
  type: cause === 'kind' ? WIDGET : undefined,
  fields: [],
  diagnostic: { severity: 'error', summary: cause, detail: '', address },
  ...more,
})

/**
 * `resources` maps each address to its `action`, the blocks it `needs`, its planned `values`, its `stored` values and
 * `storedNeeds`, the blocks it is `keyedBy`, and any traits. `providers` maps a provider's type to the blocks that configure it.
 */
export function analysis(resources, { blockers, providers = {}, attempted = [], installed = [], ...options }) {
  const entries = Object.entries(resources)
  const providerOf = (address) => typeOf(address).split('_')[0]
  const edges = [
    ...entries.flatMap(([address, { needs = [] }]) =>
      [...needs, `provider.${providerOf(address)}`].map((to) => [blockOf(address), to]),
    ),
    ...Object.entries(providers).flatMap(([type, needs]) => needs.map((to) => [`provider.${type}`, to])),
  ]
  const traits = (address, given) => ({
    provider: { id: `provider.${providerOf(address)}`, type: providerOf(address) },
    triggers: [],
    ...given,
  })
  const changed = entries.filter(([, { action }]) => action)
  return analysisOf({
    blockers,
    changes: changed.map(([address, { action, reason }]) => ({ address, action, reason })),
    resources: {
      graph: new Graph(edges),
      blocks: new Map(entries.map(([address, given]) => [blockOf(address), traits(address, given)])),
      orphans: new Map(),
      generated: [],
      flow: { keySources: (block) => resources[block]?.keyedBy ?? [] },
    },
    planValues: {
      planned: new Map(
        changed.map(([address, { action, values = {}, stored, createsFirst = false }]) => [
          address,
          { address, after: action === 'delete' ? undefined : values, before: stored, createsFirst },
        ]),
      ),
      stored: new Map(
        entries
          .filter(([, { stored, storedNeeds }]) => stored || storedNeeds)
          .map(([address, { stored = {}, storedNeeds = [] }]) => [
            address,
            { address, values: stored, dependsOn: storedNeeds },
          ]),
      ),
    },
    charts: NO_CHARTS,
    servers: new Map(),
    attempted: new Set([...attempted, ...installed]),
    installed: new Set(installed),
    targets: [],
    allowEarlyDestroy: [],
    ...options,
  })
}
