import { type Address, addressesOf, quoteHcl, typeOf } from '../../model/address.ts'
import { unique } from '../../model/collections.ts'
import { apiVersionOf, isCrd, type ObjectRef } from '../../model/object.ts'
import { hasBody, manifestObject, needsSchema, objectOf } from '../../model/resource-types.ts'
import { inline, shellWord } from '../../model/text.ts'
import { attributesOf, type Cure, command, importBlock, orderAfterInstalls, type Subject } from './subject.ts'

/** What `import` takes for an object. */
export function importId(address: Address, object: ObjectRef): string {
  const { kind, name, namespace } = object
  if (hasBody(address)) return [apiVersionOf(object), kind, name, namespace].filter(Boolean).join('//')
  if (!needsSchema(address)) return [namespace, name].filter(Boolean).join('/')
  return `apiVersion=${apiVersionOf(object)},kind=${kind},${namespace ? `namespace=${namespace},` : ''}name=${name}`
}

/** As much of the object as the error names, with placeholders for the rest. */
function namedIn({ address, text }: Subject): ObjectRef {
  const [, namespace, name = 'NAME'] = /"(?:([^"/]*)\/)?([^"]+)" already exists/.exec(text) ?? []
  const unnamed = needsSchema(address) ? undefined : 'NAMESPACE_IF_ANY'
  return { group: '', version: 'API_VERSION', kind: 'KIND', namespace: namespace ?? unnamed, name }
}

export const alreadyExists: Cure = (subject) => [
  'The object is in the cluster, and state does not hold it: an operator, a chart or a person made it. If it is to be managed here, add this to the root module:',
  importBlock(
    subject.address,
    importId(subject.address, objectOf(subject.address, attributesOf(subject)) ?? namedIn(subject)),
  ),
]

function untaint(subject: Subject): string[] {
  const { address, values, stored, binary = 'terraform' } = subject
  if (stored && !stored.has(address)) return []
  // Only a create taints, and values do not tell a replacement from an update.
  const planned = values?.planned.get(address)
  const state =
    planned && !planned.before
      ? `${address} is now tainted, so`
      : `If ${address} was being created, it is now tainted, and`
  const object = manifestObject(address, attributesOf(subject))
  const loss = !object || isCrd(object) ? ' Replacing a CRD deletes every object of its kind.' : ''
  return [`${state} the next run replaces it.${loss} To keep it:`, command(binary, 'untaint', address)]
}

/** The provider's own default, which a list replaces. */
const COMPUTED_FIELDS = ['metadata.labels', 'metadata.annotations']

export const inconsistentResult: Cure = (subject) => {
  const fields = unique(
    [...subject.text.matchAll(/unexpected new value: \.object\.(\S+): /g)].map(([, path = '']) => path),
  )
  if (!needsSchema(subject.address) || fields.length === 0) return untaint(subject)
  const set = attributesOf(subject)?.computed_fields
  const computed = unique([...(Array.isArray(set) ? set.map(String) : COMPUTED_FIELDS), ...fields])
  return [
    `The API server dropped or rewrote ${inline(fields)}. Write what the server stores, or remove that from the manifest. Or set:`,
    `  computed_fields = [${computed.map(quoteHcl).join(', ')}]`,
    ...untaint(subject),
  ]
}

export const undeclaredField: Cure = (subject) => [
  "The kind's schema does not have that field. Check its spelling. If it is new, upgrade the CRD: Helm never upgrades a chart's crds/ folder, but upgrade-crds does.",
  ...orderAfterInstalls(subject),
]

export const denied: Cure = (subject) => [
  'An admission policy refused the object, so nothing is retried. Change the object or the policy.',
  ...orderAfterInstalls(subject),
]

/** The releases and Deployments that this run deleted, any of which may have served a webhook. */
function removedOperators({ applied = [], values }: Subject): Address[] {
  const runsPods = (address: Address): boolean =>
    /^(helm_release|kubernetes_deployment(_v1)?)$/.test(typeOf(address)) ||
    manifestObject(address, attributesOf({ address, values }))?.kind === 'Deployment'
  return addressesOf(applied.filter(({ action }) => action === 'delete')).filter(runsPods)
}

export const silentWebhook: Cure = (subject) => {
  const webhook = /failed calling webhook \\?"([^"\\]+)/.exec(subject.text)?.[1] ?? ''
  const service = /service \\?"([^"\\]+)\\?" not found/.exec(subject.text)?.[1]
  const removed = removedOperators(subject)
  if (!service && removed.length === 0)
    return [
      'The webhook did not answer. Check its pods, its Service and its certificate.',
      ...orderAfterInstalls(subject),
    ]
  const kinds = 'validatingwebhookconfigurations,mutatingwebhookconfigurations'
  const columns = 'custom-columns=KIND:.kind,NAME:.metadata.name,WEBHOOKS:.webhooks[*].name'
  return [
    [
      service ? `The webhook's Service, ${service}, does not exist.` : 'The webhook did not answer.',
      removed.length > 0
        ? `This run deleted ${inline(removed)}. If that was its operator, the webhook has outlived it:`
        : 'If its operator is gone for good,',
      'delete its webhook configuration, which ends its checks. The first command gives the KIND and NAME:',
    ].join(' '),
    `${command('kubectl', 'get', kinds, '--output', columns)} | grep -F ${shellWord(webhook)}`,
    command('kubectl', 'delete', 'KIND', 'NAME'),
    ...orderAfterInstalls(subject),
  ]
}

/** `groupVersions` are as `metrics.k8s.io/v1beta1`. */
export function aggregatedApiDown(groupVersions: readonly string[]): string[] {
  const names = groupVersions.map((each) => each.split('/').reverse().join('.'))
  return [
    `${inline(groupVersions)} is registered as an aggregated API, and its server is unavailable. The APIService says why:`,
    command('kubectl', 'describe', 'apiservice', ...names),
    'Bring the pods behind its Service up. If it was removed for good, delete the APIService.',
  ]
}

export const UNAVAILABLE_API =
  /([\w.-]+\/v\w+): (?:the server is currently unable to handle the request|stale GroupVersion discovery)/

export const discoveryFailed: Cure = ({ text }) =>
  aggregatedApiDown(unique([...text.matchAll(new RegExp(UNAVAILABLE_API, 'g'))].map(([, each = '']) => each)))
