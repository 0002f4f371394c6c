// The Kubernetes objects that nodes declare.
import { crd } from '../hcl.ts'
import type { Definition, Node } from './model.ts'

export interface KubeObject {
  apiVersion: string
  kind: string
  metadata: { name: string; namespace?: string; uid?: string; deletionTimestamp?: string; [more: string]: unknown }
  [more: string]: unknown
}

/** What stands in an object's text: values, or the HCL templates that give them. */
export interface Terms {
  value: string
  key?: string
  secret?: string
}

export const groupOf = (scenario: string): string => `${scenario}.test`

export const nameOf = ({ kind, metadata }: KubeObject): string => `${kind}/${metadata.name}`

/** With these, a release adopts an object that is there first. */
const ownership = (release: string, namespace: string): object => ({
  labels: { 'app.kubernetes.io/managed-by': 'Helm' },
  annotations: { 'meta.helm.sh/release-name': release, 'meta.helm.sh/release-namespace': namespace },
})

export const configMap = (name: string, namespace: string, data: object = {}, metadata: object = {}): KubeObject => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name, namespace, ...metadata },
  data,
})

function crdOf(node: Node, { kind, versions, fields }: Definition, scenario: string): KubeObject {
  const types = Object.fromEntries(fields.map((field) => [field, 'string']))
  const object: KubeObject = crd(kind, { group: groupOf(scenario), versions, fields: types })
  return node.type === 'helm_release'
    ? { ...object, metadata: { ...object.metadata, ...ownership(node.id, scenario) } }
    : object
}

export const crdsOf = (node: Node, scenario: string): KubeObject[] =>
  node.definitions?.map((definition) => crdOf(node, definition, scenario)) ?? []

/** Stands for the running operator of a release. */
export const operatorOf = (release: string, scenario: string, data?: object): KubeObject =>
  configMap(`${release}-running`, scenario, data)

function deployment(name: string, namespace: string): KubeObject {
  const labels = { app: name }
  const template = { metadata: { labels }, spec: { containers: [{ name, image: name }] } }
  return {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name, namespace },
    spec: { selector: { matchLabels: labels }, template },
  }
}

/** What the templates of a release give. */
export const chartOf = (node: Node, scenario: string, { value, secret }: Terms): KubeObject[] => [
  ...(node.delivery ? [] : crdsOf(node, scenario)),
  ...(node.delivery === 'operator' ? [deployment(node.id, scenario)] : []),
  operatorOf(node.id, scenario, { value, secret, settings: node.names }),
  ...(node.maps ?? []).map((name) => configMap(name, scenario, { value })),
]

/** The one object of an instance of a map, a secret or a custom object. */
export function objectOf(node: Node, scenario: string, { value, key, secret }: Terms): KubeObject {
  const name = [node.id, node.generation, ...(key ? [key] : [])].join('-')
  if (node.role === 'secret') return { apiVersion: 'v1', kind: 'Secret', metadata: { name, namespace: scenario } }
  if (!node.of)
    return configMap(name, scenario, { value, secret }, node.adoptableBy ? ownership(node.adoptableBy, scenario) : {})
  const { kind, version, fields } = node.of
  return {
    apiVersion: `${groupOf(scenario)}/${version}`,
    kind,
    metadata: { name, ...(node.finalizer && { finalizers: [`${groupOf(scenario)}/cleanup`] }) },
    spec: { ...Object.fromEntries(fields.map((field) => [field, value])), secret },
  }
}

/** Every object that is in the cluster once this node is applied. */
export function declaredBy(node: Node, scenario: string): KubeObject[] {
  const value = String(node.value)
  if (node.role === 'step') return []
  if (node.role !== 'installer')
    return (node.keys ?? [undefined]).map((key) => objectOf(node, scenario, { value, key }))
  if (node.type !== 'helm_release') return crdsOf(node, scenario)
  return [...(node.delivery ? crdsOf(node, scenario) : []), ...chartOf(node, scenario, { value })]
}
