import * as v from 'valibot'
import { type Address, parseAddress } from '../model/address.ts'
import { ACTIONS, type Change } from '../model/change.ts'
import type { Diagnostic } from '../model/diagnostic.ts'
import type { ApplyControl } from './engine.ts'

const Resource = v.object({ addr: v.string() })
const ChangeLine = v.object({
  type: v.picklist(['planned_change', 'resource_drift']),
  change: v.object({
    resource: Resource,
    action: v.string(),
    reason: v.optional(v.string()),
    importing: v.optional(v.unknown()),
  }),
})
const HookLine = v.object({
  type: v.picklist(['apply_start', 'apply_progress', 'apply_complete', 'apply_errored']),
  '@timestamp': v.string(),
  hook: v.object({ resource: Resource, action: v.string() }),
})
const DiagnosticLine = v.object({
  type: v.literal('diagnostic'),
  diagnostic: v.object({
    severity: v.picklist(['error', 'warning']),
    summary: v.string(),
    detail: v.optional(v.string(), ''),
    address: v.optional(v.string()),
    range: v.optional(v.object({ filename: v.string(), start: v.object({ line: v.number() }) })),
  }),
})
const Line = v.variant('type', [
  ChangeLine,
  HookLine,
  DiagnosticLine,
  v.object({
    type: v.literal('provision_progress'),
    hook: v.object({ resource: Resource, output: v.optional(v.string(), '') }),
  }),
  v.object({
    type: v.picklist(['action_start', 'action_progress', 'action_complete', 'action_errored']),
    '@message': v.string(),
    hook: v.object({ action: Resource }),
  }),
  v.object({
    type: v.literal('planned_action_invocation'),
    invocation: v.object({ action_addr: Resource, lifecycle_trigger: v.object({ triggering_resource: Resource }) }),
  }),
  v.object({ type: v.literal('outputs'), outputs: v.record(v.string(), v.object({ action: v.optional(v.string()) })) }),
  v.object({ type: v.literal('log'), state: v.record(v.string(), v.unknown()) }),
])

/** Most lines of a plan, which need no parsing. Within a JSON string the quotes would be escaped. */
const REFRESH = /"type":"refresh_(?:start|complete)"}$/

/** The lines that tell of resources and outputs. Those of a diagnostic or a log may quote any value. */
const MESSAGE = /"type":"(?:(?:refresh|apply|provision|action|ephemeral|planned)_\w+|resource_drift|outputs)"}$/

const REMOTE_RUN =
  /Running (plan|apply) in |Preparing the remote (plan|apply)|Saving a generated plan is currently not supported/

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/**
 * A word that is not known here counts as a replacement, so that every guard sees it. So does `noop`: the engine prints
 * no line for a real no-op, and OpenTofu 1.12 says `noop` when it replaces an object by forgetting the old one.
 */
function changeOf({ resource, action, reason, importing }: v.InferOutput<typeof ChangeLine>['change']): Change {
  const known = ACTIONS.find((each) => each === action)
  return {
    address: resource.addr,
    action: known ?? 'replace',
    ...(reason && { reason }),
    ...(importing !== undefined && action !== 'import' && { imports: true }),
    ...(action === 'noop' && { forgets: true }),
  }
}

const isManaged = (address: Address): boolean => parseAddress(address).resource?.mode === 'managed'

type Listeners = Pick<ApplyControl, 'emit' | 'onStart'>

/** What the machine-readable output of one `plan` or `apply` has said so far. */
export class Transcript {
  readonly changes: Change[] = []
  readonly drift: Change[] = []
  readonly diagnostics: Diagnostic[] = []
  readonly messages: string[] = []
  readonly failed = new Set<Address>()
  outputsChange = false
  remote = false
  /** The state, which the engine prints when it can save it nowhere. */
  stateDump?: unknown
  /** For each address, the steps of an apply that completed. */
  readonly #completed = new Map<Address, Set<string>>()
  readonly #startedAt = new Map<string, number>()
  readonly #listeners: Listeners

  constructor(listeners: Listeners = {}) {
    this.#listeners = listeners
  }

  get errors(): Diagnostic[] {
    return this.diagnostics.filter(({ severity }) => severity === 'error')
  }

  get warnsOfResources(): boolean {
    return this.diagnostics.some(({ address, location }) => address || location)
  }

  /** Takes in one line. Lines of other types are skipped. */
  read(text: string): void {
    if (MESSAGE.test(text)) {
      if (this.#listeners.emit) this.#listeners.emit({ type: 'message', text })
      else this.messages.push(text)
    }
    if (REFRESH.test(text)) return
    const parsed = v.safeParse(Line, parseJson(text))
    if (parsed.success) this.#readLine(parsed.output)
    else this.remote ||= REMOTE_RUN.test(text) && !/"(hook|change)":/.test(text)
  }

  /** Whether a failed apply carried a change out in full. Only `stored` tells of those that have no step. */
  finished({ address, action }: Change, stored: ReadonlyMap<Address, unknown> | undefined): boolean {
    if (this.failed.has(address)) return false
    if (action === 'move' || action === 'import') return stored?.has(address) === true
    if (action === 'remove' || action === 'forget') return stored?.has(address) === false
    const steps = action === 'replace' ? ['delete', 'create'] : [action]
    return steps.every((step) => this.#completed.get(address)?.has(step))
  }

  /** Whether an apply took no step of a change that has steps. */
  skipped({ address, action }: Change): boolean {
    return ['create', 'update', 'replace', 'delete'].includes(action) && !this.#completed.has(address)
  }

  #readLine(line: v.InferOutput<typeof Line>): void {
    const { emit } = this.#listeners
    if ('change' in line) {
      if (isManaged(line.change.resource.addr))
        (line.type === 'planned_change' ? this.changes : this.drift).push(changeOf(line.change))
    } else if (line.type === 'diagnostic') this.#readDiagnostic(line)
    else if (line.type === 'outputs')
      this.outputsChange = Object.values(line.outputs).some(({ action }) => action && action !== 'noop')
    else if (line.type === 'planned_action_invocation')
      this.#readInvocation(line.invocation.action_addr.addr, line.invocation.lifecycle_trigger.triggering_resource.addr)
    else if (line.type === 'log') this.stateDump = line.state
    else if (line.type === 'provision_progress')
      emit?.({ type: 'provisioner', address: line.hook.resource.addr, text: line.hook.output })
    else if ('@message' in line) emit?.({ type: 'provisioner', address: line.hook.action.addr, text: line['@message'] })
    else this.#readHook(line)
  }

  /** The engine lists actions after the changes that trigger them. */
  #readInvocation(action: string, trigger: Address): void {
    const change = this.changes.find(({ address }) => address === trigger)
    if (change) change.invokes = [...(change.invokes ?? []), action]
  }

  #readDiagnostic({ diagnostic: { range, ...rest } }: v.InferOutput<typeof DiagnosticLine>): void {
    const location = range && { file: range.filename.replaceAll('\\', '/'), line: range.start.line }
    // An error of a provider's configuration names the provider, which is no resource. Its location tells whose it is.
    const address = /(^|\.)provider\["/.test(rest.address ?? '') ? undefined : rest.address
    this.diagnostics.push({ ...rest, address, location })
    this.remote ||= REMOTE_RUN.test(rest.summary) && !rest.address
  }

  #readHook({ type, hook: { action, resource }, '@timestamp': timestamp }: v.InferOutput<typeof HookLine>): void {
    const address = resource.addr
    const step = `${action} ${address}`
    const now = Date.parse(timestamp)
    if (type === 'apply_errored') this.failed.add(address)
    if (type === 'apply_complete') this.#completed.set(address, new Set(this.#completed.get(address)).add(action))
    if (action === 'read' || action === 'noop') return
    if (type === 'apply_start') {
      this.#startedAt.set(step, now)
      this.#listeners.onStart?.(address, action)
      return
    }
    const state = type === 'apply_progress' ? 'running' : type === 'apply_complete' ? 'done' : 'failed'
    const seconds = (now - (this.#startedAt.get(step) ?? now)) / 1000
    this.#listeners.emit?.({ type: 'progress', address, action, state, seconds })
  }
}
