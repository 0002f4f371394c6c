// Runs the product's real loop in milliseconds. The engine, its state, the charts, the cluster and the clock are played
// from a description, and the engine's errors are those that it was recorded giving. The overlay is the real one.
import { isDeepStrictEqual } from 'node:util'
import { Graph } from '../../src/configuration/graph.ts'
import { objectsIn } from '../../src/documents/objects.ts'
import { blockOf, covers, parseAddress, typeOf } from '../../src/model/address.ts'
import { refOfManifest } from '../../src/model/object.ts'
import { readFlags } from '../../src/options/flags.ts'
import { readSettings } from '../../src/options/settings.ts'
import { RunRecorder } from '../../src/report/recorder.ts'
import { perform } from '../../src/run/execute.ts'
import { RootModule } from '../../src/setup/root-module.ts'
import { interrupted } from '../../src/terraform/errors.ts'
import { NO_VALUES } from '../../src/terraform/plan-json.ts'
import { custom } from './hcl.ts'
import { recording } from './recorded-errors.ts'
import { simulatedCluster } from './simulated-cluster.ts'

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

const streamOf = (objects) => objectsIn(objects.map((object) => JSON.stringify(object)).join('\n---\n'))

/** The rehearsal of a release that goes from one list of objects to another. */
function chartOf(held, holds) {
  const twinIn = (objects, { kind, metadata }) =>
    objects.find((other) => other.kind === kind && other.metadata.name === metadata.name)
  const change = (action, before, after) => ({ ref: refOfManifest(after ?? before), action, before, after })
  const changes = [
    ...holds.map((after) => change(twinIn(held, after) ? 'update' : 'create', twinIn(held, after), after)),
    ...held.filter((before) => !twinIn(holds, before)).map((before) => change('delete', before)),
  ]
    .filter(({ before, after }) => !isDeepStrictEqual(before, after))
    .map((each) => ({ ...each, writer: 'helm', exact: true }))
  return { objects: streamOf(holds), crds: [], hooks: [], staleCrds: [], exact: true, changes }
}

/** The kinds that the overlay serves, if the request points the provider at it. */
async function overlaidKinds({ files }) {
  const url = /host = "(.*)"/.exec([...(files?.values() ?? [])].join())?.[1]
  const list = url && (await (await fetch(`${url}/apis/shop.test/v1`)).json())
  return list?.resources?.map(({ kind }) => kind) ?? []
}

/**
 * `resources` maps each address to its pending `action` and the blocks that it `needs`. It may also have
 * - `uses`: the kind that it is an object of, which blocks the plan until that is served;
 * - `brings`: a kind that is served `afterMs` after it is applied;
 * - `fails`: the diagnostics of each try to apply it, or a function of the try's number;
 * - `holds` and `held`: the objects of a release after its change, and before it;
 * - `lingersMs`: how long a finalizer keeps its objects once they are deleted;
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
  #deletedAt = new Map()
  #tries = new Map()

  constructor(
    resources,
    {
      providers = {},
      served = {},
      secrets = [],
      diff = '',
      warnings = [],
      refusal = () => undefined,
      onApply,
      onSleep,
    } = {},
  ) {
    Object.assign(this, { resources, providers, secrets, diff, warnings, refusal, onApply, onSleep })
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

  #isStored = (address) =>
    !this.#deletedAt.has(address) && (this.#done.has(address) || this.resources[address].action !== 'create')

  #state() {
    return this.entries
      .filter(([address]) => this.#isStored(address))
      .map(([address, { stored, needs = [] }]) => ({
        address,
        values: (this.#done.has(address) ? undefined : stored) ?? this.#valuesOf(address),
        dependsOn: needs,
      }))
  }

  /** What an address has put in the cluster. */
  #objectsOf(address) {
    const { holds, held = holds ?? [] } = this.resources[address]
    const { manifest } = this.#valuesOf(address)
    return manifest ? [manifest] : this.#done.has(address) ? (holds ?? held) : held
  }

  #liveObjects() {
    return this.entries.flatMap(([address, { vanishes, lingersMs }]) => {
      if (this.#isStored(address)) return vanishes ? [] : this.#objectsOf(address)
      const deleting = { deletionTimestamp: '2026-01-01T00:00:00Z', finalizers: ['shop.test/clean'] }
      return this.now < this.#deletedAt.get(address) + lingersMs
        ? this.#objectsOf(address).map((object) => ({ ...object, metadata: { ...object.metadata, ...deleting } }))
        : []
    })
  }

  #charts() {
    const known = (addresses, read) =>
      new Map(addresses.map((address) => [address, read(address)]).filter(([, chart]) => chart))
    return {
      planned: async (_, addresses) =>
        known(addresses, (address) => {
          const { holds } = this.resources[address]
          return holds && chartOf(this.#isStored(address) ? this.#objectsOf(address) : [], holds)
        }),
      installed: async (_, addresses) =>
        known(
          addresses,
          (address) =>
            this.resources[address].held && { objects: streamOf(this.#objectsOf(address)), files: new Map() },
        ),
    }
  }

  async #snapshot(request, recorder) {
    const destroys = request.mode === 'destroy'
    const overlaid = await overlaidKinds(request)
    const reached = this.graph[destroys ? 'downstream' : 'upstream'](request.targets.map(blockOf))
    const isTargeted = (address) =>
      request.targets.length === 0 ||
      reached.has(blockOf(address)) ||
      request.targets.some((target) => covers(target, address))
    const actionOf = (address) => {
      if (destroys) return this.#isStored(address) ? 'delete' : undefined
      return this.#done.has(address) ? undefined : this.resources[address].action
    }
    const inScope = this.entries.filter(([address]) => isTargeted(address) && !this.#deletedAt.has(address))
    const lacking = inScope.filter(([, { uses }]) => uses && !this.#serves(uses) && !overlaid.includes(uses))
    const behind = this.graph.downstream(lacking.map(([address]) => blockOf(address)))
    const blocked = lacking.filter(([address]) => !behind.has(blockOf(address)))
    const errors = blocked.flatMap(([address, { uses }]) => missingKind(uses).map((each) => ({ ...each, address })))
    const planned = inScope
      .filter((entry) => !lacking.includes(entry) && !behind.has(blockOf(entry[0])))
      .map(([address]) => ({ address, action: actionOf(address) }))
    const stored = new Map(this.#state().map((instance) => [instance.address, instance]))
    const instanceOf = ({ address, action }) => ({
      address,
      actions: action === 'replace' ? ['delete', 'create'] : [action ?? 'no-op'],
      before: stored.get(address)?.values,
      after: action === 'delete' ? undefined : this.#valuesOf(address),
      createsFirst: false,
    })
    const values = { ...NO_VALUES, planned: new Map(planned.map((each) => [each.address, instanceOf(each)])), stored }
    return {
      request,
      directory: '/root-module',
      changes: planned.filter(({ action }) => action),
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
      if (change.action === 'delete') this.#deletedAt.set(address, this.now)
      if (brings) this.#servedAt.set(brings, this.now + afterMs)
    }
    this.unfinished.push(changes.filter((change) => !result.completed.includes(change)))
    this.onApply?.(this)
    return { ...result, stored: new Map([...this.#done].map((address) => [address, { address, values: {} }])) }
  }

  /** Runs a command line with no preview. */
  run(...argv) {
    return this.runPreviewed(...argv, '--preview=false')
  }

  async runPreviewed(...argv) {
    const settings = readSettings(readFlags(argv).options, 'examples/cert-manager', {})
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
      state: async () => this.#state(),
      evaluate: async () => undefined,
      close: async () => {},
    }
    const sources = () => [{ prefix: '', directory: '.', files: [{ name: 'main.tf', text: this.#source() }] }]
    const client = simulatedCluster({
      kinds: () => [...this.#servedAt.keys()].filter(this.#serves),
      objects: () => this.#liveObjects(),
      refusal: this.refusal,
    })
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
      charts: this.#charts(),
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
