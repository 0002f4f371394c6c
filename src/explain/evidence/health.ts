// What the cluster says against an object: its status, its events, and the same of its pods and claims.
import { type LiveObject, namespaceHolds } from '../../kubernetes/objects.ts'
import type { ClusterEvent } from '../../kubernetes/surroundings.ts'
import { closure, uniqueBy } from '../../model/collections.ts'
import { listAt, textAt, valueAt } from '../../model/instance.ts'
import { describeObject, isBuiltIn, type ObjectRef } from '../../model/object.ts'
import { indented } from '../../model/text.ts'
import { withoutValues } from '../redact.ts'
import type { Surroundings } from './evidence.ts'

const LONGEST_MESSAGE = 400
const MOST_EVENTS = 3
const MOST_DEPENDENTS = 4

/** A condition of one of these types is a trouble when it is true. One of another type is when it is not. */
const BAD_IF_TRUE = /Fail|Stalled|Degraded|Error|Terminating|NonStructural|Suspended|Disruption|Pressure|Conflict/
/** These say nothing of health, or only repeat what the counts and the containers say. */
const IDLE = /^(Issuing|Reconciling|Progressing|Resizing|Paused|ContainersReady|Initialized|PodReadyToStartContainers)$/
const REPEATS = /^(ContainersNotReady|ContainersNotInitialized|MinimumReplicasUnavailable|PodFailed|PodCompleted)$/

const RUNS_PODS = /^(Deployment|StatefulSet|DaemonSet|Job)$/

const countAt = (value: unknown, ...path: string[]): number => Number(valueAt(value, ...path) ?? 0)

/** A controller's words, on one line and without the values that they quote. */
function said(...parts: (string | undefined)[]): string {
  const text = withoutValues(parts.filter(Boolean).join(': ')).replace(/\s+/g, ' ').trim()
  return text.length > LONGEST_MESSAGE ? `${text.slice(0, LONGEST_MESSAGE)}...` : text
}

function conditionTroubles(body: unknown): string[] {
  return listAt(body, 'status', 'conditions').flatMap((condition) => {
    const [type = '', status, reason, message] = ['type', 'status', 'reason', 'message'].map((key) =>
      textAt(condition, key),
    )
    const isStalled = reason === 'ProgressDeadlineExceeded'
    const isBad = BAD_IF_TRUE.test(type) ? status === 'True' : status !== 'True' && !IDLE.test(type)
    return (isBad || isStalled) && !REPEATS.test(reason ?? '') ? [said(`${type} is ${status}`, reason, message)] : []
  })
}

/** A container's last words may be the end of its log, so they are left out. */
const describeExit = (ended: unknown): string =>
  `exit code ${countAt(ended, 'exitCode')}${textAt(ended, 'reason') ? ` (${textAt(ended, 'reason')})` : ''}`

function containerTroubles(pod: unknown): string[] {
  const [first, main] = [listAt(pod, 'status', 'initContainerStatuses'), listAt(pod, 'status', 'containerStatuses')]
  return [...first, ...main].flatMap((container) => {
    const name = `container ${textAt(container, 'name')}`
    const [waiting, ended] = [valueAt(container, 'state', 'waiting'), valueAt(container, 'state', 'terminated')]
    const last = valueAt(container, 'lastState', 'terminated')
    const earlier = last ? `. It last ended with ${describeExit(last)}` : ''
    if (waiting)
      return textAt(waiting, 'reason') === 'PodInitializing'
        ? []
        : [said(`${name} is waiting`, textAt(waiting, 'reason'), textAt(waiting, 'message')) + earlier]
    if (ended) return countAt(ended, 'exitCode') === 0 ? [] : [`${name} ended with ${describeExit(ended)}`]
    return valueAt(container, 'ready') === true ? [] : [`${name} is running, and is not ready${earlier}`]
  })
}

function replicaTroubles(wanted: number, ready: number, updated: number): string[] {
  if (ready < wanted) return [`${ready} of ${wanted} pods are ready`]
  return updated < wanted ? [`${updated} of ${wanted} pods are up to date`] : []
}

function rolloutTroubles(body: unknown): string[] {
  const wanted = countAt(body, 'spec', 'replicas')
  const [all = 0, ready = 0, updated = 0] = ['replicas', 'readyReplicas', 'updatedReplicas'].map((key) =>
    countAt(body, 'status', key),
  )
  const troubles = replicaTroubles(wanted, ready, updated)
  // The old pod stays ready for as long as the new one is not.
  return troubles.length === 0 && all > updated ? ['its old pods have not been replaced'] : troubles
}

const awaitsAddress = (body: unknown): string[] =>
  listAt(body, 'status', 'loadBalancer', 'ingress').length === 0 ? ['no load balancer has given it an address'] : []

const phaseTroubles = (body: unknown, good: RegExp): string[] => {
  const [phase, reason, message] = ['phase', 'reason', 'message'].map((key) => textAt(body, 'status', key))
  return !phase || good.test(phase) ? [] : [said(`it is ${phase}`, reason, message)]
}

const STATUS: Readonly<Record<string, (body: unknown) => string[]>> = {
  Deployment: rolloutTroubles,
  StatefulSet: rolloutTroubles,
  DaemonSet: (body) => {
    const count = (key: string): number => countAt(body, 'status', key)
    return replicaTroubles(count('desiredNumberScheduled'), count('numberReady'), count('updatedNumberScheduled'))
  },
  Job: (body) => {
    const [failed, succeeded] = [countAt(body, 'status', 'failed'), countAt(body, 'status', 'succeeded')]
    if (succeeded >= Number(valueAt(body, 'spec', 'completions') ?? 1)) return []
    return [`it has not completed${failed > 0 ? `, and ${failed} of its pods failed` : ''}`]
  },
  Pod: (body) => {
    const containers = containerTroubles(body)
    return containers.length > 0 ? containers : phaseTroubles(body, /^(Running|Succeeded)$/)
  },
  PersistentVolumeClaim: (body) => phaseTroubles(body, /^Bound$/),
  Service: (body) => (textAt(body, 'spec', 'type') === 'LoadBalancer' ? awaitsAddress(body) : []),
  Ingress: awaitsAddress,
}

const GOOD_PHASE = /ready|running|active|bound|succe|complete|healthy|available|deployed|installed/i

function statusTroubles(object: LiveObject): string[] {
  const { kind, body, deleting, finalizers } = object
  if (deleting) {
    const held = finalizers.length > 0 ? `, and waits for the finalizers ${finalizers.join(', ')}` : ''
    return [`it is being deleted${held}`, ...namespaceHolds(object).map((text) => said(text))]
  }
  const own = isBuiltIn(object) ? (STATUS[kind]?.(body) ?? []) : phaseTroubles(body, GOOD_PHASE)
  return [...own, ...conditionTroubles(body)]
}

const uidOf = ({ body }: LiveObject): string | undefined => textAt(body, 'metadata', 'uid')

const latestFirst = (a: ClusterEvent, b: ClusterEvent): number => b.time - a.time

/** The latest first. Those of an earlier object of the same name are left out. */
export const eventsOf = (live: LiveObject, { events }: Surroundings): ClusterEvent[] =>
  events
    .filter(
      ({ object: { kind, name, namespace } }) =>
        kind === live.kind && name === live.name && namespace === (live.namespace ?? ''),
    )
    .filter(({ object: { uid } }) => !uid || uid === uidOf(live))
    .sort(latestFirst)

/** The first of each reason. */
const warningsAmong = (events: readonly ClusterEvent[]): ClusterEvent[] =>
  uniqueBy(
    events.filter(({ isWarning }) => isWarning),
    ({ reason }) => reason,
  ).slice(0, MOST_EVENTS)

function ownTroubles(live: LiveObject, surroundings: Surroundings): string[] {
  const status = statusTroubles(live)
  // A workload that is healthy by now has got over its warnings.
  if (status.length === 0 && live.kind in STATUS) return []
  const events = eventsOf(live, surroundings)
  const warnings = warningsAmong(events).map(({ reason, message }) => said(`Warning ${reason}`, message))
  if (warnings.length > 0 || status.length === 0 || RUNS_PODS.test(live.kind)) return [...status, ...warnings]
  // A controller that only waits, as for a claim's first pod or a slow image, says so in a normal event.
  return [...status, ...events.slice(0, 1).map(({ reason, message }) => said(`Last event ${reason}`, message))]
}

/** The pods that a workload's or a Service's selector takes. */
export function selectedBy({ kind, namespace, body }: LiveObject, { objects }: Surroundings): LiveObject[] {
  const selector = valueAt(body, 'spec', 'selector', ...(kind === 'Service' ? [] : ['matchLabels']))
  const labels = Object.entries(selector ?? {})
  return objects.filter(
    (each) =>
      labels.length > 0 &&
      each.kind === 'Pod' &&
      each.namespace === namespace &&
      labels.every(([key, value]) => textAt(each.body, 'metadata', 'labels', key) === value),
  )
}

function childrenOf(parent: LiveObject, surroundings: Surroundings): LiveObject[] {
  const claims = listAt(parent.body, 'spec', 'volumes').map((each) =>
    textAt(each, 'persistentVolumeClaim', 'claimName'),
  )
  const isOwned = ({ body }: LiveObject): boolean =>
    listAt(body, 'metadata', 'ownerReferences').some((owner) => textAt(owner, 'uid') === uidOf(parent))
  const isMounted = ({ kind, namespace, name }: LiveObject): boolean =>
    kind === 'PersistentVolumeClaim' && namespace === parent.namespace && claims.includes(name)
  return [
    ...surroundings.objects.filter((each) => isOwned(each) || isMounted(each)),
    ...(RUNS_PODS.test(parent.kind) ? selectedBy(parent, surroundings) : []),
  ]
}

/** All that controllers have made of an object, and the claims that its pods mount. */
export const dependentsOf = (live: LiveObject, surroundings: Surroundings): LiveObject[] =>
  [...closure([live], (each) => childrenOf(each, surroundings))].slice(1)

const paragraph = (ref: ObjectRef, lines: readonly string[]): string =>
  lines.length === 1 && !lines[0]?.includes('\n')
    ? `${describeObject(ref)}: ${lines[0]}`
    : `${describeObject(ref)}:\n${indented(lines)}`

/** One paragraph for each object that has troubles. Of pods with the same troubles, one stands for all. */
export function describeEach(objects: readonly LiveObject[], surroundings: Surroundings): string[] {
  const troubled = objects
    .map((object) => ({ object, lines: ownTroubles(object, surroundings) }))
    .filter(({ lines }) => lines.length > 0)
  return uniqueBy(troubled, ({ object, lines }) => object.kind + lines[0]?.replaceAll(object.name, '').slice(0, 60))
    .slice(0, MOST_DEPENDENTS)
    .map(({ object, lines }) => paragraph(object, lines))
}

/** Undefined for an object that nothing is said against. */
export function describeHealth(live: LiveObject, surroundings: Surroundings): string | undefined {
  const own = ownTroubles(live, surroundings)
  const isSound = own.length === 0 && live.kind in STATUS
  const lines = [...own, ...(isSound ? [] : describeEach(dependentsOf(live, surroundings), surroundings))]
  return lines.length > 0 ? paragraph(live, lines) : undefined
}

/** Events outlive an object that Helm has removed again, and its pods, which are named after it. */
export function describeRemoved(ref: ObjectRef, surroundings: Surroundings, since: number): string | undefined {
  const recent = surroundings.events.filter(
    ({ time, object: { kind, name, namespace } }) =>
      time >= since - 1000 &&
      namespace === ref.namespace &&
      (kind === ref.kind ? name === ref.name : RUNS_PODS.test(ref.kind) && name.startsWith(`${ref.name}-`)),
  )
  const lines = warningsAmong(recent.sort(latestFirst)).map(({ object, reason, message }) =>
    said(`Warning ${reason}${object.kind === ref.kind ? '' : ` of ${object.kind} ${object.name}`}`, message),
  )
  return lines.length > 0 ? paragraph(ref, ['it is gone by now', ...lines]) : undefined
}
