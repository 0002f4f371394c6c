// The API server judges an object by the cluster as it is. Its refusal stops a run only if nothing else that the run
// does could change the answer.
import { isDeepStrictEqual } from 'node:util'
import type { Address } from '../../model/address.ts'
import type { Refusal as HelmRefusal } from '../../model/chart.ts'
import { listAt, valueAt } from '../../model/instance.ts'
import { isBuiltIn, isCrd, isWorkload, type ObjectRef } from '../../model/object.ts'
import type { ObjectChange } from '../../model/object-change.ts'
import type { Fault, Ground, Judgement, Refusal } from '../../model/verdict.ts'
import { valueOfField } from '../../objects/schema.ts'

/** A change whose effect on the cluster no plan shows. */
export interface SideEffect {
  address: Address
  /**
   * A provisioner; a Job that a release runs as a hook, which may be one that looks after CRDs; a resource that writes
   * objects which cannot be told; or a resource of another provider, such as a cloud's.
   */
  kind: 'script' | 'hook' | 'crd-hook' | 'unseen' | 'foreign'
}

/** The rest of a run, as it bears on one cluster. */
export interface Circumstances {
  pending: readonly ObjectChange[]
  /** What earlier phases did. A controller or a cache may not have caught up with it. */
  done: readonly ObjectChange[]
  sideEffects: readonly SideEffect[]
  /** The namespaces that releases create for themselves. */
  releaseNamespaces: ReadonlyMap<string, Address>
  /** Whether the engine applies the first before the second. */
  precedes(first: Address, second: Address): boolean
  /** The ground on which the server refuses a pending change, if it does. */
  groundOf(change: ObjectChange): Ground | undefined
}

type Cause = { address: Address } | undefined

const isKind = ({ ref }: ObjectChange, ...kinds: string[]): boolean => isBuiltIn(ref) && kinds.includes(ref.kind)

const isSameObject = (a: ObjectRef, b: ObjectRef): boolean =>
  a.kind === b.kind && a.name === b.name && (a.namespace === b.namespace || !a.namespace || !b.namespace)

const mayOwnMore = ({ ref }: ObjectChange): boolean => isWorkload(ref) || !isBuiltIn(ref)

/** It may start a controller, or set one to work. */
const mayMakeMore = (change: ObjectChange): boolean => change.action !== 'delete' && mayOwnMore(change)

export const definesKindOf = ({ ref, after, action }: ObjectChange, object: ObjectRef): boolean =>
  isCrd(ref) &&
  action !== 'delete' &&
  ref.name.slice(ref.name.indexOf('.') + 1) === object.group &&
  valueAt(after, 'spec', 'names', 'kind') === object.kind

/** The rules name resources, whose plurals may not be known yet. Every plural starts as its kind does. */
function mayMutate(other: ObjectChange, { group, kind }: ObjectRef): boolean {
  if (isKind(other, 'MutatingAdmissionPolicy', 'MutatingAdmissionPolicyBinding')) return true
  if (!isKind(other, 'MutatingWebhookConfiguration')) return false
  if (!other.before && !other.after) return true
  const stem = kind.toLowerCase().slice(0, -1)
  return [other.before, other.after]
    .flatMap((configuration) => listAt(configuration, 'webhooks'))
    .flatMap((webhook) => listAt(webhook, 'rules'))
    .some(
      (rule) =>
        listAt(rule, 'apiGroups').some((each) => each === '*' || each === group) &&
        listAt(rule, 'resources').some((each) => String(each).startsWith('*') || String(each).startsWith(stem)),
    )
}

const before = (address: Address, rest: Circumstances, ...kinds: SideEffect['kind'][]): Cause =>
  rest.sideEffects.find(
    (each) =>
      kinds.includes(each.kind) &&
      (rest.precedes(each.address, address) || (each.address === address && each.kind.endsWith('hook'))),
  )

const scripted = (address: Address, rest: Circumstances): Cause =>
  before(address, rest, 'script', 'hook', 'crd-hook', 'unseen')

/** With no order declared, a retry or a phase may still put it first. */
const unseen = ({ sideEffects }: Circumstances): Cause => sideEffects.find(({ kind }) => kind === 'unseen')

/** What could change a live CRD, other than as an object of the plan. */
function crdWriter({ address, ref }: ObjectChange, { by, crdIsManaged }: Judgement, rest: Circumstances): Cause {
  if (isBuiltIn(ref) || by === 'planned-crd') return undefined
  const manager = crdIsManaged
    ? (before(address, rest, 'foreign') ??
      rest.pending.find((other) => other.action !== 'delete' && isWorkload(other.ref)))
    : undefined
  return manager ?? before(address, rest, 'script', 'crd-hook', 'unseen')
}

/** The server lets an unchanged field break a new rule, and a webhook may fill in a required one. */
function isExcused({ field = '', message }: Fault, { before, after }: ObjectChange, stored: unknown): boolean {
  const isRequired = message.startsWith('Required value')
  if (isRequired && valueOfField(stored, field) !== undefined) return true
  const judged = isRequired ? field.replace(/\.?[^.]*$/, '') : field
  return before !== undefined && isDeepStrictEqual(valueOfField(before, judged), valueOfField(after, judged))
}

function ofSchema(change: ObjectChange, judgement: Judgement, { faults }: Refusal, rest: Circumstances): Cause {
  const { address, ref } = change
  if (judgement.by !== 'planned-crd') {
    const isOfLimits = ref.kind === 'Pod' && faults.every(({ field }) => field?.includes('.resources.'))
    if (isOfLimits && judgement.by === 'other-namespace') return change
    if (isOfLimits) return rest.pending.find((other) => isKind(other, 'LimitRange'))
    return isBuiltIn(ref) ? undefined : (crdWriter(change, judgement, rest) ?? unseen(rest))
  }
  const crd = rest.pending.find((other) => definesKindOf(other, ref))
  if (!crd || !judgement.storedToday) return undefined
  const goesFirst = crd.address === address || rest.precedes(crd.address, address)
  return !goesFirst || faults.every((fault) => isExcused(fault, change, judgement.storedToday)) ? crd : undefined
}

/** What else could change a refusal that rests on the state of the cluster. */
function ofState(change: ObjectChange, judgement: Judgement, { ground, faults }: Refusal, rest: Circumstances): Cause {
  const { address, ref } = change
  const words = faults.map(({ message }) => message).join(' ')
  const names = new Set(words.split(/[^\w.:-]+/))
  const others = rest.pending.filter((other) => other !== change)
  // What is refused in the same way cannot go first.
  const viable = others.filter((other) => rest.groundOf(other) !== ground)
  const isNamed = (other: ObjectChange): boolean => names.has(other.ref.name)
  const isOwnNamespace = (other: ObjectChange): boolean =>
    isKind(other, 'Namespace') && other.ref.name === ref.namespace
  const isBeside = (other: ObjectChange): boolean => other.ref.namespace === ref.namespace
  const outside = (): Cause => unseen(rest) ?? before(address, rest, 'foreign')
  switch (ground) {
    case 'allocated':
      return others.find((other) => isKind(other, 'Service') && other.action !== 'create') ?? unseen(rest)
    case 'missing': {
      const namespace = rest.releaseNamespaces.get(/^namespaces "(.*)" not found/.exec(words)?.[1] ?? '')
      return (
        others.find((other) => other.action !== 'delete' && isNamed(other) && other.ref.kind !== ref.kind) ??
        (namespace ? { address: namespace } : undefined) ??
        [...viable, ...rest.done].find((other) => mayMakeMore(other) || rest.precedes(other.address, address)) ??
        outside()
      )
    }
    case 'quota': {
      // A workload or a custom object takes along what it owns, and a changed one may want fewer pods.
      const frees = (other: ObjectChange): boolean =>
        isKind(other, 'ResourceQuota') ||
        other.ref.kind === ref.kind ||
        (mayOwnMore(other) && (other.action === 'delete' || ref.kind === 'Pod'))
      const beside = [...viable, ...rest.done].filter(isBeside)
      return (
        beside.find((other) => isKind(other, 'LimitRange') || (other.action !== 'create' && frees(other))) ?? outside()
      )
    }
    case 'admission':
      return others.find((other) => isOwnNamespace(other) || isKind(other, 'LimitRange', 'StorageClass')) ?? outside()
    case 'policy': {
      const isPolicy = (other: ObjectChange): boolean =>
        isKind(other, 'ValidatingAdmissionPolicy', 'ValidatingAdmissionPolicyBinding') && isNamed(other)
      const isParameter = ({ ref }: ObjectChange): boolean =>
        judgement.paramKind === undefined || judgement.paramKind === ref.kind
      return (
        [...others, ...rest.done].find((other) => isPolicy(other) && other.action !== 'create') ??
        viable.find((other) => isOwnNamespace(other) || isParameter(other)) ??
        outside()
      )
    }
    case 'exists':
      // A CRD, a workload or a custom object takes others along.
      return (
        others.find((other) => other.action === 'delete' && (mayOwnMore(other) || isCrd(other.ref))) ?? unseen(rest)
      )
    case 'webhook':
      return viable[0] ?? outside()
    default:
      return crdWriter(change, judgement, rest)
  }
}

/** JavaScript rounds such a number, so what was sent is not what the provider sends. */
const hasHugeNumber = (value: unknown): boolean =>
  typeof value === 'object' && value !== null
    ? Object.values(value).some(hasHugeNumber)
    : typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER

/** kubernetes_manifest converts between text, numbers and booleans by the schema that it meets in its own turn. */
const isConverted = ({ writer }: ObjectChange, { message }: Fault): boolean =>
  writer === 'server-side' &&
  /expected (string|numeric|boolean)|of type (string|integer|number|boolean): "(string|integer|number|boolean)"/.test(
    message,
  )

/** The address of a change that could lift a refusal. With none, the refusal is certain. */
export function liftedBy(change: ObjectChange, judgement: Judgement, rest: Circumstances): Address | undefined {
  const { refusal } = judgement
  if (!refusal) return undefined
  const isMisstated = (fault: Fault): boolean =>
    isConverted(change, fault) || (/int(eger|64)/.test(fault.message) && hasHugeNumber(change.after))
  if (refusal.ground === 'schema' && refusal.faults.every(isMisstated)) return change.address
  // Mutation comes before every other check.
  const mutator = refusal.ground === 'exists' ? undefined : rest.pending.find((other) => mayMutate(other, change.ref))
  if (mutator) return mutator.address
  if (refusal.ground === 'schema') return ofSchema(change, judgement, refusal, rest)?.address
  const rival = rest.pending.find((other) => other.address !== change.address && isSameObject(other.ref, change.ref))
  const namespace = rest.pending.find(
    (other) => other.action === 'delete' && isKind(other, 'Namespace') && other.ref.name === change.ref.namespace,
  )
  return (ofState(change, judgement, refusal, rest) ?? rival ?? namespace ?? scripted(change.address, rest))?.address
}

/** The address of a change that could make the server keep the fields that it drops today. */
export const keptBy = (change: ObjectChange, judgement: Judgement, rest: Circumstances): Address | undefined =>
  crdWriter(change, judgement, rest)?.address

/** As `liftedBy`, for what Helm itself refuses. It does so before it runs any hook. */
export function helmLiftedBy(address: Address, { objects }: HelmRefusal, rest: Circumstances): Address | undefined {
  const rival = rest.pending.find(
    (other) =>
      other.address !== address && other.action !== 'create' && objects.some((ref) => isSameObject(ref, other.ref)),
  )
  const others = { ...rest, sideEffects: rest.sideEffects.filter((each) => each.address !== address) }
  return (rival ?? scripted(address, others) ?? (objects.length > 0 ? unseen(others) : undefined))?.address
}
