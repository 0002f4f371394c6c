// What a namespace says of the objects in it: its workloads, pods and claims, and its events.
import * as v from 'valibot'
import { textAt, valueAt } from '../model/instance.ts'
import type { ApiResource, ObjectRef } from '../model/object.ts'
import type { ApiClient } from './client.ts'
import { read } from './discovery.ts'
import { type LiveObject, listObjects } from './objects.ts'

const Text = v.nullish(v.string(), '')
const Event = v.object({
  involvedObject: v.object({ kind: Text, name: Text, namespace: Text, uid: Text }),
  type: Text,
  reason: Text,
  message: Text,
  lastTimestamp: Text,
  eventTime: Text,
  series: v.nullish(v.object({ lastObservedTime: Text })),
  metadata: v.object({ creationTimestamp: Text }),
})
const Events = v.object({ items: v.nullish(v.array(Event), []) })

export interface ClusterEvent {
  object: v.InferOutput<typeof Event>['involvedObject']
  isWarning: boolean
  reason: string
  message: string
  /** When it was last seen, in milliseconds. */
  time: number
}

const resource = (group: string, kind: string, namespaced = true): ApiResource => ({
  group,
  version: 'v1',
  kind,
  plural: `${kind.toLowerCase()}s`,
  namespaced,
})

/** The kinds that controllers make on the way from a declared object to its containers and volumes. */
export const ROLLOUT_KINDS: readonly ApiResource[] = [
  ...['Deployment', 'StatefulSet', 'DaemonSet', 'ReplicaSet'].map((kind) => resource('apps', kind)),
  resource('batch', 'Job'),
  ...['Pod', 'PersistentVolumeClaim'].map((kind) => resource('', kind)),
]

export async function listEvents(client: ApiClient, namespace: string): Promise<ClusterEvent[]> {
  const path = `/api/v1/namespaces/${encodeURIComponent(namespace)}/events`
  return ((await read(client, Events, path))?.items ?? []).map((event) => ({
    object: event.involvedObject,
    isWarning: event.type === 'Warning',
    reason: event.reason,
    message: event.message,
    time: Date.parse(
      event.series?.lastObservedTime || event.lastTimestamp || event.eventTime || event.metadata.creationTimestamp,
    ),
  }))
}

export interface Webhook {
  configuration: ObjectRef
  /** Absent for one that is called by its URL. */
  service?: ObjectRef
  port: number
}

/** The admission webhook of this name, from the configuration that holds it. */
export async function findWebhook(client: ApiClient, name: string): Promise<Webhook | undefined> {
  for (const kind of ['ValidatingWebhookConfiguration', 'MutatingWebhookConfiguration']) {
    const all = await listObjects(client, resource('admissionregistration.k8s.io', kind, false), { whole: true })
    const [found] = all.flatMap((configuration) => webhooksIn(configuration, name))
    if (found) return found
  }
  return undefined
}

function webhooksIn({ group, kind, name, body }: LiveObject, wanted: string): Webhook[] {
  return [valueAt(body, 'webhooks')]
    .flat()
    .filter((webhook) => textAt(webhook, 'name') === wanted)
    .map((webhook) => {
      const service = valueAt(webhook, 'clientConfig', 'service')
      const [namespace, serviceName] = [textAt(service, 'namespace'), textAt(service, 'name')]
      return {
        configuration: { group, kind, name },
        service: serviceName ? { group: '', version: 'v1', kind: 'Service', namespace, name: serviceName } : undefined,
        port: Number(valueAt(service, 'port') ?? 443),
      }
    })
}
