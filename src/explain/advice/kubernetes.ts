import { type Address, quoteHcl, typeOf } from '../../model/address.ts'
import { unique } from '../../model/collections.ts'
import { textAt, valueAt } from '../../model/instance.ts'
import { apiVersionOf, describeObject, type ObjectRef } from '../../model/object.ts'
import { hasBody, isRelease, needsSchema, objectOf, typedKind } from '../../model/resource-types.ts'
import { inline } from '../../model/text.ts'
import { awaitedObject } from '../../phases/retry.ts'
import { wasWritten } from '../evidence/written.ts'
import { kubectlName } from '../loss.ts'
import { upgradedAnyway } from './helm.ts'
import { attributesOf, type Cure, command, evidenceOf, importBlock, type Subject } from './subject.ts'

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

/** Who made the object that is in the way, as far as it says so itself. */
function makerOf(subject: Subject): string | undefined {
  const live = evidenceOf(subject)?.objects.find(({ change }) => change?.action === 'create')?.live
  const release = live?.annotations['meta.helm.sh/release-name']
  if (release) return `the Helm release ${release} holds it`
  const owner = valueAt(live?.body, 'metadata', 'ownerReferences', 0)
  if (owner) return `${textAt(owner, 'kind')} ${textAt(owner, 'name')} owns it`
  const manager = textAt(live?.body, 'metadata', 'managedFields', 0, 'manager')
  return manager && `${manager} wrote it`
}

export const alreadyExists: Cure = (subject) => {
  const maker = makerOf(subject)
  return [
    `The object is in the cluster, and state does not hold it${maker ? `: ${maker}` : ''}. If it is to be managed here, add this to the root module:`,
    importBlock(
      subject.address,
      importId(subject.address, objectOf(subject.address, attributesOf(subject)) ?? namedIn(subject)),
    ),
  ]
}

export const UNREADABLE_IDENTITY = /Unexpected Identity Change|Missing Resource Identity/

export const adoptAgain: Cure = (subject) => {
  const { address, binary = 'terraform' } = subject
  const stored = evidenceOf(subject)?.stored ?? subject.values?.stored.get(address)
  const object = objectOf(address, stored?.values)
  if (!stored?.emptyIdentity || !object) return []
  return [
    `State holds ${address} with an empty identity, as its provider leaves it when a create times out. Every plan fails on that. These mend state, and leave ${describeObject(object)} as it is:`,
    command(binary, 'state', 'rm', address),
    command(binary, 'import', address, importId(address, object)),
  ]
}

/** The provider's own default, which a list replaces. */
const COMPUTED_FIELDS = ['metadata.labels', 'metadata.annotations']

export const inconsistentResult: Cure = (subject) => {
  if (isRelease(subject.address)) return upgradedAnyway(subject)
  const fields = unique(
    [...subject.text.matchAll(/unexpected new value: \.object\.(\S+): /g)].map(([, path = '']) => path),
  )
  if (!needsSchema(subject.address) || fields.length === 0) return []
  // With stringData among the computed fields, no later change of it would be applied.
  if (fields.some((field) => field.startsWith('stringData')))
    return [
      "The API server stores a Secret's stringData as data, and kubernetes_manifest cannot follow that. Write data in its place, with each value in base64encode().",
    ]
  const set = attributesOf(subject)?.computed_fields
  const computed = unique([...(Array.isArray(set) ? set.map(String) : COMPUTED_FIELDS), ...fields])
  return [
    `The API server dropped or rewrote ${inline(fields)}. Write what the server stores, or remove that from the manifest. Or set:`,
    `  computed_fields = [${computed.map(quoteHcl).join(', ')}]`,
  ]
}

export const IMMUTABLE =
  /is immutable|may not change once set|cannot change roleRef|updates to statefulset spec for fields/

/** Deleting one of these loses what it holds. */
const HOLDS_DATA = ['PersistentVolumeClaim', 'PersistentVolume', 'CustomResourceDefinition', 'Namespace']

export function cannotChange(address: Address, objects: readonly ObjectRef[]): string[] {
  const keep = 'Such a field cannot change in place. Keep its old value'
  if (objects.some(({ kind }) => HOLDS_DATA.includes(kind)))
    return [`${keep}: to make the object anew would lose what it holds.`]
  if (!isRelease(address)) return [`${keep}, or make the object anew: give ${address} to the replace option.`]
  return [
    `${keep}, or delete the object, and the next run makes it anew. It is gone in between:`,
    ...objects.map((ref) => `  kubectl delete ${kubectlName(ref)}`),
  ]
}

export const immutableField: Cure = (subject) => {
  if (attributesOf(subject)?.force_update === true && subject.text.includes('failed to replace object'))
    return [
      `With force_update, Helm replaces each object whole, and so drops the fields that the cluster has filled in. Set force_update = false on ${subject.address}.`,
    ]
  const evidence = evidenceOf(subject)
  const refused = (evidence?.objects ?? []).filter(
    (object) =>
      evidence &&
      object.change?.action === 'update' &&
      wasWritten(object, evidence) === false &&
      new RegExp(`${object.ref.kind}(\\.\\S+)? "`).test(subject.text) &&
      subject.text.includes(`"${object.ref.name}" is invalid`),
  )
  return refused.length === 0
    ? []
    : cannotChange(
        subject.address,
        refused.map(({ ref }) => ref),
      )
}

export const absentObject: Cure = (subject) => {
  const object = awaitedObject(subject.address, subject.text, attributesOf(subject))
  if (!object) return []
  const absent = `${describeObject(object)} is not in the cluster, and ${subject.address} does not make it.`
  return object.kind === 'ServiceAccount' && object.name === 'default'
    ? [
        `${absent} A controller makes it after its namespace. To wait for that, set wait_for_default_service_account = true on the namespace.`,
      ]
    : [`${absent} Check its name. If a controller makes it late, run again once it is there.`]
}

/** The provider's resource types for these kinds use a beta API, unless their names end in a stable version. */
const ONCE_BETA = ['Ingress', 'CronJob', 'PodDisruptionBudget']

export const retiredType: Cure = ({ address }) => {
  const [type, { kind = '', version } = {}] = [typeOf(address), typedKind(address)]
  return ONCE_BETA.includes(kind) && !type.endsWith(`_${version}`)
    ? [`${type} uses a beta API that Kubernetes has removed. Use ${type}_${version}, whose fields may differ.`]
    : []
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
