// The answers of a cluster, as they will be once some CRDs are installed.
import { unique, uniqueBy } from '../model/collections.ts'
import { listAt, textAt } from '../model/instance.ts'
import { type ApiResource, apiVersionOf } from '../model/object.ts'
import { type Crd, crdFrom, resourcesOf } from './crd.ts'

export const CRD_RESOURCE: ApiResource = {
  group: 'apiextensions.k8s.io',
  version: 'v1',
  kind: 'CustomResourceDefinition',
  plural: 'customresourcedefinitions',
  namespaced: false,
}

/** The provider lists CRDs through discovery, so even a cluster that is not there must serve that kind. */
export const resourcesWith = (crds: readonly Crd[]): ApiResource[] => [CRD_RESOURCE, ...crds.flatMap(resourcesOf)]

export function groupList(live: unknown, resources: readonly ApiResource[]): unknown {
  const groups = new Map(listAt(live, 'groups').map((group) => [textAt(group, 'name'), group]))
  for (const name of unique(resources.map(({ group }) => group)).filter(Boolean)) {
    const added = resources
      .filter(({ group }) => group === name)
      .map((each) => ({ groupVersion: apiVersionOf(each), version: each.version }))
    const versions = uniqueBy(
      [...listAt(groups.get(name), 'versions'), ...added],
      (each) => textAt(each, 'version') ?? '',
    )
    groups.set(name, { name, versions, preferredVersion: versions[0] })
  }
  return { kind: 'APIGroupList', apiVersion: 'v1', groups: [...groups.values()] }
}

/** `own` are the added resources of this group and version. */
export function resourceList(live: unknown, groupVersion: string, own: readonly ApiResource[]): unknown {
  const added = own.map(({ plural, kind, namespaced }) => ({
    name: plural,
    singularName: kind.toLowerCase(),
    kind,
    namespaced,
    verbs: ['get', 'list'],
  }))
  const resources = uniqueBy([...listAt(live, 'resources'), ...added], (each) => textAt(each, 'name') ?? '')
  return { kind: 'APIResourceList', apiVersion: 'v1', groupVersion, resources }
}

/** A version that a new CRD retires stays, so that the objects in state can still be read. */
function laidOver(crd: Crd, live: Crd | undefined): unknown {
  const versions = uniqueBy(
    [...crd.spec.versions.filter(({ served }) => served), ...(live?.spec.versions ?? [])],
    ({ name }) => name,
  )
  return {
    apiVersion: apiVersionOf(CRD_RESOURCE),
    kind: CRD_RESOURCE.kind,
    metadata: { name: crd.metadata.name },
    spec: { ...crd.spec, versions },
  }
}

export function crdList(live: unknown, crds: readonly Crd[]): unknown {
  const items = new Map(listAt(live, 'items').map((item) => [textAt(item, 'metadata', 'name'), item]))
  for (const crd of crds) items.set(crd.metadata.name, laidOver(crd, crdFrom(items.get(crd.metadata.name))))
  return {
    kind: 'CustomResourceDefinitionList',
    apiVersion: apiVersionOf(CRD_RESOURCE),
    metadata: {},
    items: [...items.values()],
  }
}

const TEXT = { type: 'string' }
const TEXTS = { type: 'object', additionalProperties: TEXT }
const OWNER = {
  apiVersion: TEXT,
  kind: TEXT,
  name: TEXT,
  uid: TEXT,
  controller: { type: 'boolean' },
  blockOwnerDeletion: { type: 'boolean' },
}
const METADATA = {
  name: TEXT,
  generateName: TEXT,
  namespace: TEXT,
  labels: TEXTS,
  annotations: TEXTS,
  finalizers: { type: 'array', items: TEXT },
  ownerReferences: { type: 'array', items: { type: 'object', properties: OWNER } },
  ...Object.fromEntries(['creationTimestamp', 'resourceVersion', 'uid'].map((name) => [name, TEXT])),
}

/** What the provider asks first of any cluster, for one that does not exist yet. */
export const WITHOUT_CLUSTER: Readonly<Record<string, unknown>> = {
  '/api': { kind: 'APIVersions', versions: ['v1'] },
  '/openapi/v2': {
    swagger: '2.0',
    info: { title: 'Kubernetes', version: 'v1' },
    paths: {},
    definitions: { 'io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta': { type: 'object', properties: METADATA } },
  },
}
