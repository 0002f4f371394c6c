// Runs the product's real loop in milliseconds. The engine, the cluster and the clock are played from a description,
// and the engine's errors are those that it was recorded giving.
import { Graph } from '../../src/configuration/graph.ts'
import { blockOf, covers, parseAddress, typeOf } from '../../src/model/address.ts'
import { readFlags } from '../../src/options/flags.ts'
import { readSettings } from '../../src/options/settings.ts'
import { RunRecorder } from '../../src/report/recorder.ts'
import { perform } from '../../src/run/execute.ts'
import { RootModule } from '../../src/setup/root-module.ts'
import { interrupted } from '../../src/terraform/errors.ts'
import { NO_VALUES } from '../../src/terraform/plan-json.ts'
import { custom } from './hcl.ts'
import { recording } from './recorded-errors.ts'

const RECORDED = recording('terraform')
const PLAN_MS = 1000
const MOST_PLANS = 200

/** What the engine said when it was provoked in this way. `edits` fit that to the case at hand. */
export const recorded = (name, ...edits) =>
  RECORDED[name].map(({ summary, detail, severity }) => {
    const edited = (text) => edits.reduce((result, [from, to]) => result.replaceAll(from, to), text)
    return { severity, summary: edited(summary), detail: edited(detail) }
  })

export const missingKind = (kind) => recorded('aggregated', ['Policy', kind], ['down.test', 'shop.test'])

const providerOf = (address) => typeOf(address).split('_')[0]
const providerNode = (type) => `provider[\\"registry.terraform.io/hashicorp/${type}\\"]`

/**
 * `resources` maps each address to its pending `action` and the blocks that it `needs`. It may also have
 * - `uses`: the kind that it is an object of, which blocks the plan until that is served;
 * - `brings`: a kind that is served `afterMs` after it is applied;
 * - `fails`: the diagnostics of each try to apply it, or a function of the try's number;
 * - `values` and `stored` values, and `lines` of HCL.
 */
export class World {
  now = 0
  /** Each plan's request, and the changes of each apply, in order. */
  plans = []
  applies = []
  /** What each apply left undone. */
  unfinished = []
  events = []
  interrupt = new AbortController()
  #servedAt = new Map()
  #done = new Set()
  #tries = new Map()

  constructor(
    resources,
    { providers = {}, served = {}, secrets = [], diff = '', warnings = [], onApply, onSleep } = {},
  ) {
    Object.assign(this, { resources, providers, secrets, diff, warnings, onApply, onSleep })
    for (const [kind, at] of Object.entries(served)) this.#servedAt.set(kind, at)
    this.entries = Object.entries(resources)
    this.edges = [
      ...this.entries.flatMap(([address, { needs = [] }]) =>
        [...needs, providerNode(providerOf(address))].map((to) => [blockOf(address), to]),
      ),
      ...Object.entries(providers).flatMap(([type, needs]) => needs.map((to) => [providerNode(type), to])),
    ]
    this.graph = new Graph(this.edges)
  }

  #serves = (kind) => this.#servedAt.get(kind) <= this.now

  #source() {
    const block = ([address, { uses, lines = [] }]) => {
      const { type, name } = parseAddress(address).resource
      const body = [...(uses ? [`manifest = ${JSON.stringify(custom(uses, name))}`] : []), ...lines]
      return [blockOf(address), `resource "${type}" "${name}" {\n${body.join('\n')}\n}\n`]
    }
    return [...new Map(this.entries.map(block)).values()].join('')
  }

  #valuesOf(address) {
    const { uses, values } = this.resources[address]
    return values ?? (uses ? { manifest: custom(uses, parseAddress(address).resource.name) } : { name: address })
  }

  #snapshot(request, recorder) {
    const reached = this.graph.upstream(request.targets.map(blockOf))
    const isTargeted = (address) =>
      request.targets.length === 0 ||
      reached.has(blockOf(address)) ||
      request.targets.some((target) => covers(target, address))
    const inScope = this.entries.filter(([address]) => isTargeted(address))
    const lacking = inScope.filter(([, { uses }]) => uses && !this.#serves(uses))
    const behind = this.graph.downstream(lacking.map(([address]) => blockOf(address)))
    const blocked = lacking.filter(([address]) => !behind.has(blockOf(address)))
    const errors = blocked.flatMap(([address, { uses }]) => missingKind(uses).map((each) => ({ ...each, address })))
    const planned = inScope.filter((entry) => !lacking.includes(entry) && !behind.has(blockOf(entry[0])))
    const isStored = ([address, { action }]) => (this.#done.has(address) ? action !== 'delete' : action !== 'create')
    const before = ([address, { stored }]) => (this.#done.has(address) ? undefined : stored) ?? this.#valuesOf(address)
    const values = {
      ...NO_VALUES,
      planned: new Map(
        planned.map((entry) => {
          const [address, { action }] = entry
          return [
            address,
            {
              address,
              before: isStored(entry) ? before(entry) : undefined,
              after: action === 'delete' ? undefined : this.#valuesOf(address),
              createsFirst: false,
            },
          ]
        }),
      ),
      stored: new Map(
        this.entries
          .filter(isStored)
          .map((entry) => [entry[0], { address: entry[0], values: before(entry), dependsOn: entry[1].needs ?? [] }]),
      ),
    }
    return {
      request,
      directory: '/root-module',
      changes: planned
        .filter(([address, { action }]) => action && !this.#done.has(address))
        .map(([address, { action }]) => ({ address, action })),
      drift: [],
      diagnostics: [...errors, ...this.warnings],
      errors,
      outputsChange: false,
      values: async () => {
        recorder.hide(this.secrets)
        return values
      },
      diff: async () => this.diff,
      refreshesState: async () => false,
    }
  }

  #apply({ changes }) {
    this.applies.push(changes)
    const result = { completed: [], failed: [], diagnostics: [] }
    const depth = ({ address }) => this.graph.upstream([blockOf(address)]).size
    for (const change of changes.toSorted((a, b) => depth(a) - depth(b))) {
      const { address } = change
      const { fails = [], brings, afterMs = 0 } = this.resources[address]
      if (this.graph.downstream(result.failed.map(blockOf)).has(blockOf(address))) continue
      const tries = this.#tries.get(address) ?? 0
      this.#tries.set(address, tries + 1)
      const said = typeof fails === 'function' ? fails(tries, this) : fails[tries]
      if (said) {
        result.failed.push(address)
        result.diagnostics.push(...said.map((each) => ({ ...each, address })))
        continue
      }
      result.completed.push(change)
      this.#done.add(address)
      if (brings) this.#servedAt.set(brings, this.now + afterMs)
    }
    this.unfinished.push(changes.filter((change) => !result.completed.includes(change)))
    this.onApply?.(this)
    return { ...result, stored: new Map([...this.#done].map((address) => [address, { address, values: {} }])) }
  }

  #get(path) {
    const kinds = [...this.#servedAt.keys()].filter(this.#serves)
    const resources = kinds.map((kind) => ({ name: `${kind.toLowerCase()}s`, kind, namespaced: false }))
    if (path === '/apis/shop.test') return kinds.length > 0 ? { versions: [{ version: 'v1' }] } : undefined
    if (path === '/apis/shop.test/v1') return { resources }
    const kind = resources.find(({ name }) => path === `/apis/shop.test/v1/${name}`)?.kind
    const objects = this.entries.filter(
      ([address, { uses, vanishes }]) => kind && uses === kind && this.#done.has(address) && !vanishes,
    )
    return kind && { items: objects.map(([address]) => this.#valuesOf(address).manifest) }
  }

  /** Runs a command line. There is no provider to preview with. */
  async run(...argv) {
    const settings = readSettings(readFlags([...argv, '--preview=false']).options, 'examples/cert-manager', {})
    const { signal } = this.interrupt
    const recorder = new RunRecorder((event) => this.events.push(event))
    recorder.settings = settings
    const engine = {
      identity: { name: 'terraform', version: '1.15.0' },
      plan: async (request) => {
        if (signal.aborted) throw interrupted()
        if (this.plans.push(request) > MOST_PLANS) throw new Error('the loop does not end')
        this.now += PLAN_MS
        return this.#snapshot(request, recorder)
      },
      apply: async (plan) => this.#apply(plan),
      graph: async () => this.edges.map(([from, to]) => `"[root] ${from}" -> "[root] ${to}"`).join('\n'),
      state: async () => [],
      evaluate: async () => undefined,
      close: async () => {},
    }
    const sources = () => [{ prefix: '', directory: '.', files: [{ name: 'main.tf', text: this.#source() }] }]
    const client = { get: async (path) => this.#get(path), server: async () => 'https://cluster.test' }
    const sleep = async (ms) => {
      this.now += Math.max(0, ms)
      this.onSleep?.(this)
      if (signal.aborted) throw interrupted()
    }
    const outcome = await perform({
      settings,
      recorder,
      engine,
      host: { env: {}, signal },
      root: new RootModule(engine, { directory: '/root-module', env: {}, providers: [], sources }),
      clusters: { clientFor: async () => client },
      charts: { planned: async () => new Map(), installed: async () => new Map() },
      clock: { now: () => this.now, sleep },
    })
    const { report } = outcome
    return {
      outcome,
      report,
      reason: report.failure?.reason,
      message: report.failure?.message,
      phases: this.applies.map((changes) => changes.map(({ address }) => address)),
    }
  }
}
