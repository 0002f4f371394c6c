import * as v from 'valibot'
import type { Address } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import type { Diagnostic } from '../model/diagnostic.ts'
import type { RunEvent } from '../model/events.ts'

const Resource = v.object({ addr: v.string() })
const ChangeLine = v.object({
  type: v.picklist(['planned_change', 'resource_drift']),
  change: v.object({ resource: Resource, action: v.string(), reason: v.optional(v.string()) }),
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
  v.object({ type: v.literal('outputs'), outputs: v.record(v.string(), v.object({ action: v.optional(v.string()) })) }),
])

/** Most lines of a plan, and of no use here. Within a JSON string the quotes would be escaped. */
const REFRESH = /"type":"refresh_(start|complete)"}$/

const REMOTE_RUN =
  /Running (plan|apply) in |Preparing the remote (plan|apply)|Saving a generated plan is currently not supported/

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** What the machine-readable output of one `plan` or `apply` has said so far. */
export class Transcript {
  readonly changes: Change[] = []
  /** Instances that state holds and the provider reports as gone. */
  readonly vanished: Address[] = []
  readonly diagnostics: Diagnostic[] = []
  /** For each address, the steps of an apply that completed: create, update, delete or read. */
  readonly completed = new Map<Address, Set<string>>()
  readonly failed = new Set<Address>()
  outputsChange = false
  remote = false
  readonly #startedAt = new Map<string, number>()

  get errors(): Diagnostic[] {
    return this.diagnostics.filter(({ severity }) => severity === 'error')
  }

  /** Takes in one line, and returns the event that it amounts to, if any. Lines of other types are skipped. */
  read(text: string): RunEvent | undefined {
    if (REFRESH.test(text)) return undefined
    const parsed = v.safeParse(Line, parseJson(text))
    if (!parsed.success || parsed.output.type === 'diagnostic') this.remote ||= REMOTE_RUN.test(text)
    if (!parsed.success) return undefined
    const line = parsed.output
    switch (line.type) {
      case 'planned_change':
      case 'resource_drift':
        this.#readChange(line)
        return undefined
      case 'diagnostic':
        this.#readDiagnostic(line)
        return undefined
      case 'outputs':
        this.outputsChange = Object.values(line.outputs).some(({ action }) => action && action !== 'noop')
        return undefined
      case 'provision_progress':
        return { type: 'provisioner', address: line.hook.resource.addr, text: line.hook.output }
      default:
        return this.#readHook(line)
    }
  }

  #readChange({ type, change: { resource, action, reason } }: v.InferOutput<typeof ChangeLine>): void {
    if (type === 'resource_drift') {
      if (action === 'delete') this.vanished.push(resource.addr)
    } else if (action !== 'noop' && action !== 'read') {
      this.changes.push({ address: resource.addr, action: action as Change['action'], ...(reason && { reason }) })
    }
  }

  #readDiagnostic({ diagnostic: { range, ...rest } }: v.InferOutput<typeof DiagnosticLine>): void {
    const location = range && { file: range.filename.replaceAll('\\', '/'), line: range.start.line }
    this.diagnostics.push({ ...rest, location })
  }

  #readHook({ type, hook, '@timestamp': timestamp }: v.InferOutput<typeof HookLine>): RunEvent | undefined {
    const { action, resource } = hook
    const address = resource.addr
    const step = `${action} ${address}`
    const now = Date.parse(timestamp)
    if (type === 'apply_start') {
      this.#startedAt.set(step, now)
      return undefined
    }
    if (type === 'apply_errored') this.failed.add(address)
    if (type === 'apply_complete') this.completed.set(address, new Set(this.completed.get(address)).add(action))
    if (action === 'read' || action === 'noop') return undefined
    const state = type === 'apply_progress' ? 'running' : type === 'apply_complete' ? 'done' : 'failed'
    return { type: 'progress', address, action, state, seconds: (now - (this.#startedAt.get(step) ?? now)) / 1000 }
  }

  /** Whether an apply carried a change out in full. */
  finished({ address, action }: Change): boolean {
    if (this.failed.has(address)) return false
    const steps = action === 'replace' ? ['delete', 'create'] : [action]
    return steps.every((step) => this.completed.get(address)?.has(step))
  }
}
