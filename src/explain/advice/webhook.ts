// An admission webhook that the API server could not call. How the call failed tells why.
import { type Address, addressesOf } from '../../model/address.ts'
import { valueAt } from '../../model/instance.ts'
import { describeObject } from '../../model/object.ts'
import { isRelease, objectOf } from '../../model/resource-types.ts'
import { indented, inline } from '../../model/text.ts'
import type { WebhookEvidence } from '../evidence/evidence.ts'
import { describeEach, selectedBy } from '../evidence/health.ts'
import { kubectlName } from '../loss.ts'
import { attributesOf, type Cure, type Subject } from './subject.ts'

export const webhookIn = (text: string): string | undefined => /failed calling webhook \\?"([^"\\]+)/.exec(text)?.[1]

const NO_SERVICE = /service \\?"([^"\\]+)\\?" not found/
const DROPPED = /deadline exceeded|i\/o timeout|Client\.Timeout|handshake timeout|dial timeout|connection timed out/
const REFUSED = /connection refused|no endpoints available|no route to host|connection reset|: EOF/

/** The releases and Deployments that this run deleted, any of which may have served a webhook. */
function removedWorkloads({ applied = [], values }: Subject): Address[] {
  const runsPods = (address: Address): boolean =>
    isRelease(address) || objectOf(address, attributesOf({ address, values }))?.kind === 'Deployment'
  return addressesOf(applied.filter(({ action }) => action === 'delete')).filter(runsPods)
}

function outlived(subject: Subject, webhook: WebhookEvidence | undefined): string[] {
  const service = NO_SERVICE.exec(subject.text)?.[1]
  const removed = removedWorkloads(subject)
  return [
    [
      service ? `The webhook's Service, ${service}, does not exist.` : 'The webhook did not answer.',
      removed.length > 0
        ? `This run deleted ${inline(removed)}. If that was its operator, the webhook has outlived it:`
        : 'If its operator is gone for good,',
      'delete its webhook configuration, which ends its checks:',
    ].join(' '),
    `  kubectl delete ${webhook ? kubectlName(webhook.configuration) : 'KIND NAME'}`,
  ]
}

/** What is wrong with the pods behind it. Empty where they are sound, or are not known. */
function podTroubles(webhook: WebhookEvidence | undefined): string[] {
  const { live, surroundings } = webhook ?? {}
  if (!live || !surroundings) return []
  const troubles = describeEach(selectedBy(live, surroundings), surroundings)
  return troubles.length > 0 ? [`The pods behind ${describeObject(live)} are not ready:`, indented(troubles)] : []
}

/** A managed control plane calls a pod's own port, and not that of its Service. */
function portOf(webhook: WebhookEvidence | undefined, text: string): string {
  const { live, port, surroundings } = webhook ?? {}
  const ports = [valueAt(live?.body, 'spec', 'ports')].flat()
  const target = valueAt(
    ports.find((each) => valueAt(each, 'port') === port),
    'targetPort',
  )
  const named = (live && surroundings ? selectedBy(live, surroundings) : [])
    .flatMap(({ body }) => valueAt(body, 'spec', 'containers'))
    .flatMap((container) => valueAt(container, 'ports'))
    .find((each) => target !== undefined && valueAt(each, 'name') === target)
  const number = valueAt(named, 'containerPort') ?? target
  if (number !== undefined) return `port ${number} of its pods`
  const called = /Post \\?"https:\/\/([^/"]+)/.exec(text)?.[1]
  return called && !called.includes('.svc') ? called : 'the port that its pods listen on'
}

export const silentWebhook: Cure = (subject) => {
  const { text } = subject
  const webhook = subject.webhooks?.get(webhookIn(text) ?? '')
  if (NO_SERVICE.test(text) || removedWorkloads(subject).length > 0) return outlived(subject, webhook)
  const pods = podTroubles(webhook)
  if (pods.length > 0) return pods
  if (/x509: /.test(text))
    return [
      `The webhook answered, with a certificate that the API server does not accept. Mend that certificate, or the caBundle in ${webhook ? describeObject(webhook.configuration) : 'its webhook configuration'}.`,
    ]
  if (DROPPED.test(text))
    return [
      `The API server's calls to the webhook time out, and are not refused. That points at the network between the two: a firewall, a security group or a NetworkPolicy. Let the control plane reach ${portOf(webhook, text)}.`,
    ]
  if (!REFUSED.test(text)) return []
  const { live, surroundings } = webhook ?? {}
  const hasNoPods = live && surroundings && selectedBy(live, surroundings).length === 0
  return [
    `Nothing takes the API server's calls to the webhook${hasNoPods ? `: no pod was found behind ${describeObject(live)}` : ''}. Start it or, if it is only slow to start, raise wait-timeout.`,
  ]
}
