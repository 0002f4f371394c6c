// A kind whose schema is not known gets one that takes any value. Each plan's errors teach it more.

import type { Configuration } from '../configuration/configuration.ts'
import type { Address } from '../model/address.ts'
import { unique } from '../model/collections.ts'
import type { Diagnostic } from '../model/diagnostic.ts'
import { type ApiResource, type GroupVersionKind, parseGvk } from '../model/object.ts'
import { needsSchema } from '../model/resource-types.ts'
import type { Crd } from './crd.ts'

/** One thing that is known of a kind that the configuration uses. */
export interface Usage {
  address: Address
  type: GroupVersionKind
  /** Top-level keys of its manifests. */
  keys: readonly string[]
  namespaced?: boolean
  /** A manifest did not fit the schema that it was planned with. */
  misfit?: true
}

/** An error may name a kind with no version. */
const USUAL_VERSIONS = ['v1', 'v2', 'v1beta1', 'v1beta2', 'v1alpha1', 'v1alpha2']
const STANDARD_KEYS = ['apiVersion', 'kind', 'metadata']
const LIKELY_CLUSTER_SCOPED = /^(Cluster|Namespace$|CustomResourceDefinition$)|(Class|Configuration)$/

/** What a manifest that is written out in HCL tells before any plan. */
export function writtenUsage(configuration: Configuration, address: Address): Usage[] {
  const fields = needsSchema(address) ? configuration.block(address)?.attributes.get('manifest')?.fields() : undefined
  const [apiVersion, kind] = ['apiVersion', 'kind'].map((name) => fields?.get(name)?.constant())
  if (!fields || typeof apiVersion !== 'string' || typeof kind !== 'string') return []
  const keys = [...fields.keys()].filter((key) => /^\w+$/.test(key))
  return [
    { address, type: parseGvk(apiVersion, kind), keys, namespaced: fields.get('metadata')?.fields()?.has('namespace') },
  ]
}

/** A manifest that a stand-in's scope refuses shows that the kind has the other scope. */
export function scopeLesson({ address, summary, detail }: Diagnostic): Usage[] {
  const [, apiVersion, kind, rule] =
    /type '\/?(\S*), Kind=(\w+)' (require|cannot have) a namespace/.exec(`${summary} ${detail}`) ?? []
  return address && apiVersion && kind
    ? [{ address, type: parseGvk(apiVersion, kind), keys: [], namespaced: rule !== 'require' }]
    : []
}

/**
 * `usages` are of one kind, the latest last. A schema that is open as a whole fails on unknown values, so each
 * top-level key is listed, and is open itself.
 */
export function standIn(
  { group, kind }: GroupVersionKind,
  usages: readonly Usage[],
  known: (Pick<ApiResource, 'plural'> & { namespaced?: boolean }) | undefined,
): Crd {
  const keys = unique(usages.flatMap((usage) => usage.keys)).filter((key) => !STANDARD_KEYS.includes(key))
  const open = (keys.length > 0 ? keys : ['spec']).map((key) => [key, { 'x-kubernetes-preserve-unknown-fields': true }])
  const properties = {
    apiVersion: { type: 'string' },
    kind: { type: 'string' },
    metadata: { type: 'object' },
    ...Object.fromEntries(open),
  }
  const versions = unique(usages.flatMap(({ type }) => type.version ?? USUAL_VERSIONS))
  const plural = known?.plural ?? `${kind.toLowerCase()}s`
  const namespaced =
    known?.namespaced ??
    usages.findLast((usage) => usage.namespaced !== undefined)?.namespaced ??
    !LIKELY_CLUSTER_SCOPED.test(kind)
  return {
    metadata: { name: `${plural}.${group}` },
    spec: {
      group,
      scope: namespaced ? 'Namespaced' : 'Cluster',
      names: { kind, plural },
      versions: versions.map((name) => ({
        name,
        served: true,
        schema: { openAPIV3Schema: { type: 'object', properties } },
      })),
    },
  }
}
