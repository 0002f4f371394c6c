// Builders for the Kubernetes objects and the HCL that tests are made of.

/** A cluster-scoped CRD whose `spec` has the given fields. */
export function crd(kind, { group = 'shop.test', versions = ['v1'], fields = { size: 'integer' }, ...spec } = {}) {
  const properties = Object.fromEntries(Object.entries(fields).map(([name, type]) => [name, { type }]))
  const schema = { openAPIV3Schema: { type: 'object', properties: { spec: { type: 'object', properties } } } }
  const plural = `${kind.toLowerCase()}s`
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}` },
    spec: {
      group,
      scope: 'Cluster',
      names: { kind, plural },
      versions: versions.map((name, index) => ({ name, served: true, storage: index === 0, schema })),
      ...spec,
    },
  }
}

export const custom = (kind, name, more = {}) => ({ apiVersion: 'shop.test/v1', kind, metadata: { name }, ...more })

export const configMap = (name, data) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name, namespace: 'default' },
  data,
})

export function deployment(name) {
  const labels = { app: name }
  const template = { metadata: { labels }, spec: { containers: [{ name, image: name }] } }
  return {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name, namespace: 'default' },
    spec: { selector: { matchLabels: labels }, template },
  }
}

export const resource = (type, name, ...lines) =>
  `resource "${type}" "${name}" {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`

/** A Helm release that installs `objects`. */
export const release = (name, objects, ...lines) =>
  resource(
    'helm_release',
    name,
    `name = "${name}"`,
    'chart = "${path.root}/chart"',
    `values = [yamlencode(${JSON.stringify({ objects })})]`,
    ...lines,
  )

export const manifest = (name, object, ...lines) =>
  resource('kubernetes_manifest', name, `manifest = ${JSON.stringify(object)}`, ...lines)

export const kubectl = (name, object, ...lines) =>
  resource('kubectl_manifest', name, `yaml_body = yamlencode(${JSON.stringify(object)})`, ...lines)

export const after = (...addresses) => `depends_on = [${addresses.join(', ')}]`

/** Every module that uses kubectl_* needs this. */
export const KUBECTL = 'terraform {\n  required_providers {\n    kubectl = { source = "alekc/kubectl" }\n  }\n}\n'

/** A resource that runs a shell command when it is created. */
export const script = (name, command, ...lines) =>
  resource('terraform_data', name, `provisioner "local-exec" { command = ${JSON.stringify(command)} }`, ...lines)
