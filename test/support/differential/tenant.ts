// One scenario's share of the cluster: a namespace and an API group.
import { isDeepStrictEqual } from 'node:util'
import { until } from '../cluster.ts'
import { type Records, readRecords, writeRecords } from './etcd.ts'
import { groupOf, type KubeObject } from './objects.ts'

interface Listing {
  items?: KubeObject[]
  resources?: { kind: string }[]
  groups?: { name: string; versions: { version: string }[] }[]
}

export interface Cluster {
  etcd: string
  kubeconfig: string
  request(method: string, url: string): Promise<{ status: number; body: Listing }>
  get(object: KubeObject): Promise<KubeObject | undefined>
  create(object: KubeObject): Promise<unknown>
  patch(object: KubeObject, patch: object): Promise<unknown>
  remove(object: KubeObject): Promise<unknown>
  stop(): void
}

interface CrdSpec {
  group: string
  names: { kind: string; plural: string }
  versions: { name: string }[]
}

export class Tenant {
  readonly cluster: Cluster
  readonly name: string

  constructor(cluster: Cluster, name: string) {
    this.cluster = cluster
    this.name = name
  }

  async open(): Promise<void> {
    await this.cluster.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: this.name } })
  }

  close(): Promise<void> {
    return writeRecords(this.cluster.etcd, this.name, new Map())
  }

  save(): Promise<Records> {
    return readRecords(this.cluster.etcd, this.name)
  }

  async restore(records: Records): Promise<void> {
    await writeRecords(this.cluster.etcd, this.name, records)
    await this.#served()
  }

  /** Has these CRDs served, and returns those that it had to create. */
  async provide(crds: readonly KubeObject[]): Promise<KubeObject[]> {
    const created: KubeObject[] = []
    for (const crd of crds) {
      const live = await this.cluster.get(crd)
      const { versions } = crd.spec as CrdSpec
      if (!live) {
        await this.cluster.create(crd)
        created.push(crd)
      } else if (!isDeepStrictEqual((live.spec as CrdSpec).versions, versions))
        await this.cluster.patch(crd, { spec: { versions } })
    }
    await this.#served()
    return created
  }

  /** Gives up the fields of the CRDs that `provide` wrote, so that a later server-side apply meets no conflict. */
  async disown(): Promise<void> {
    for (const { metadata } of await this.#crds()) {
      const managedFields = (metadata.managedFields as { manager: string }[]).filter(
        ({ manager }) => manager !== 'test-stack',
      )
      const crd = { apiVersion: 'apiextensions.k8s.io/v1', kind: 'CustomResourceDefinition', metadata }
      await this.cluster.patch(crd, { metadata: { managedFields } })
    }
  }

  /** Every object but Helm's own records, and those on their way out. */
  async objects(): Promise<KubeObject[]> {
    const crds = await this.#crds()
    const custom = crds
      .map(({ spec }) => spec as CrdSpec)
      .map(({ group, names }) => this.#list(`/apis/${group}/v1/${names.plural}`, names.kind))
    const lists = await Promise.all([
      this.#list(`/api/v1/namespaces/${this.name}/configmaps`, 'ConfigMap'),
      this.#list(`/api/v1/namespaces/${this.name}/secrets?fieldSelector=type=Opaque`, 'Secret'),
      this.#list(`/apis/apps/v1/namespaces/${this.name}/deployments`, 'Deployment'),
      ...custom,
    ])
    return [...crds, ...lists.flat()].filter(({ metadata }) => !metadata.deletionTimestamp)
  }

  async #list(url: string, kind: string): Promise<KubeObject[]> {
    const { status, body } = await this.cluster.request('GET', url)
    if (status !== 200 && status !== 404) throw new Error(`GET ${url}: ${status}`)
    return (body.items ?? []).map((item) => ({ ...item, kind }))
  }

  async #crds(): Promise<KubeObject[]> {
    const all = await this.#list('/apis/apiextensions.k8s.io/v1/customresourcedefinitions', 'CustomResourceDefinition')
    return all.filter(({ spec }) => (spec as CrdSpec).group === groupOf(this.name))
  }

  /** Resolves once discovery lists just what the CRDs define. */
  async #served(): Promise<void> {
    const group = groupOf(this.name)
    const get = async (url: string): Promise<Listing> => (await this.cluster.request('GET', url)).body
    const specs = (await this.#crds()).map(({ spec }) => spec as CrdSpec)
    const defined = specs.flatMap(({ names, versions }) => versions.map(({ name }) => `${name} ${names.kind}`)).sort()
    await until(async () => {
      const versions = (await get('/apis')).groups?.find(({ name }) => name === group)?.versions ?? []
      const listed = await Promise.all(
        versions.map(
          async ({ version }) =>
            (await get(`/apis/${group}/${version}`)).resources?.map(({ kind }) => `${version} ${kind}`) ?? [version],
        ),
      )
      return isDeepStrictEqual(listed.flat().sort(), defined)
    })
  }
}
