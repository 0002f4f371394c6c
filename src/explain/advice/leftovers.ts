// Advice that rests on what a failed apply left behind, whatever its error was.

import type { LiveObject } from '../../kubernetes/objects.ts'
import { unique } from '../../model/collections.ts'
import { textAt, valueAt } from '../../model/instance.ts'
import { describeObject, isCrd } from '../../model/object.ts'
import { isRelease, typedKind, writerOf } from '../../model/resource-types.ts'
import { shellWord } from '../../model/text.ts'
import { troublesOf } from '../evidence/account.ts'
import type { Evidence } from '../evidence/evidence.ts'
import { dependentsOf, eventsOf } from '../evidence/health.ts'
import { kubectlName } from '../loss.ts'
import { failedRelease } from './helm.ts'
import { adoptAgain } from './kubernetes.ts'
import { type Cure, command, evidenceOf, type Subject } from './subject.ts'

const NOT_FOUND = /([a-z]+)(?:\.[\w.]+)? \\?"([^"\\]+)\\?" not found/gi
const MOST_LOGS = 3

/** It waits for an object that this configuration declares, and has not made yet. */
function awaited(evidence: Evidence): string[] {
  const { address } = evidence.change
  const namespaces = new Set(evidence.objects.map(({ ref }) => ref.namespace))
  const missing = [
    ...[...troublesOf(evidence).join('\n').matchAll(NOT_FOUND)].map(([, kind, name]) => ({ kind, name })),
    ...evidence.objects.flatMap((object) => object.missing ?? []),
  ]
  return evidence.pending
    .filter(({ ref }) => !ref.namespace || namespaces.has(ref.namespace))
    .filter(({ ref }) =>
      missing.some(({ kind, name }) => kind?.toLowerCase() === ref.kind.toLowerCase() && name === ref.name),
    )
    .map(({ address: other, ref, isDownstream }) =>
      isDownstream
        ? `It waits for ${describeObject(ref)}, and ${other} makes that only after ${address}. Take that dependency off ${other}, and add ${other} to the depends_on of ${address}.`
        : `It waits for ${describeObject(ref)}, which ${other} has not made yet. Add ${other} to the depends_on of ${address}.`,
    )
}

/** The provider waits for the claim to be bound, its class for a pod, and the pod for the provider. */
function unconsumed({ change: { address }, objects, surroundings }: Evidence): string[] {
  const awaitsPod = objects.some(
    ({ live }) => live && eventsOf(live, surroundings)[0]?.reason === 'WaitForFirstConsumer',
  )
  return awaitsPod && typedKind(address)?.kind === 'PersistentVolumeClaim'
    ? [`Its storage class binds a claim only once a pod uses it. Set wait_until_bound = false on ${address}.`]
    : []
}

function logsOf({ kind, name, namespace = 'default', body }: LiveObject): string[] {
  const containers = ['initContainerStatuses', 'containerStatuses'].flatMap((key) => valueAt(body, 'status', key) ?? [])
  return containers.flatMap((container) => {
    const [now, last] = ['state', 'lastState'].map((key) => valueAt(container, key, 'terminated', 'exitCode'))
    if (kind !== 'Pod' || valueAt(container, 'ready') === true || !(now ?? last)) return []
    const own = ['--container', textAt(container, 'name') ?? '', ...(now ? [] : ['--previous'])]
    return [command('kubectl', 'logs', name, '--namespace', namespace, ...own)]
  })
}

function crashed({ objects, surroundings }: Evidence): string[] {
  const all = objects.flatMap(({ live }) => (live ? [[live, ...dependentsOf(live, surroundings)]] : []))
  const logs = unique(all.flatMap((family) => family.flatMap(logsOf).slice(0, 1))).slice(0, MOST_LOGS)
  return logs.length > 0 ? ['A container has failed. Its log says why:', ...logs] : []
}

/** Helm deletes the old object of a hook first, unless the chart gives it other policies. */
function hooksInTheWay({ objects }: Evidence): string[] {
  const stays = objects.filter(({ hook, live }) => {
    const policy = live?.annotations['helm.sh/hook-delete-policy']
    return hook && policy !== undefined && !policy.includes('before-hook-creation')
  })
  return stays.length === 0
    ? []
    : [
        'The chart does not have Helm delete this hook before it runs again, so the next run would fail on its name. Once you have read its log:',
        ...stays.map(({ ref }) => `  kubectl delete ${kubectlName(ref)}`),
      ]
}

function tainted({ binary = 'terraform' }: Subject, { change: { address }, stored, objects }: Evidence): string[] {
  if (!stored?.tainted || !writerOf(address)) return []
  const loss = objects.some(({ ref }) => isCrd(ref)) ? ' Replacing a CRD deletes every object of its kind.' : ''
  const verb = isRelease(address) ? 'uninstalls it, and installs it anew' : 'replaces it'
  return [
    `State holds ${address} as tainted, so the next run ${verb}.${loss} To keep it:`,
    `  ${binary} untaint ${shellWord(address)}`,
  ]
}

export const leftovers: Cure = (subject) => {
  const evidence = evidenceOf(subject)
  if (!evidence) return []
  const { objects, stored, change } = evidence
  // The next refresh drops it from state, so there is nothing to keep or to import.
  const isGone = !isRelease(change.address) && objects.length > 0 && objects.every(({ live }) => live === null)
  const inState = stored?.emptyIdentity ? adoptAgain(subject) : tainted(subject, evidence)
  return [
    ...awaited(evidence),
    ...unconsumed(evidence),
    ...crashed(evidence),
    ...hooksInTheWay(evidence),
    ...failedRelease(subject),
    ...(isGone ? [] : inState),
  ]
}
