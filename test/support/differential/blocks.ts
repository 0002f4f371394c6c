// The HCL of one node.
import { resource } from '../hcl.ts'
import type { Link, Node } from './model.ts'
import { chartOf, crdsOf, objectOf, type Terms } from './objects.ts'

export interface Context {
  scenario: string
  onCluster: boolean
  nodes: ReadonlyMap<string, Node>
}

const VOLATILE = { directly: 'uuid()', 'by a local': 'local.now', 'by a module': 'module.clock.now' }

const json = (value: unknown): string => JSON.stringify(value)

export const block = (header: string, ...lines: string[]): string =>
  `${header} {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`

/** Its address within its own module. */
export const localAddress = (node: Node, label: string = node.label): string =>
  `${node.wrapped ? 'module' : node.type}.${label}`

const isSingle = (node: Node, { onCluster }: Context): boolean =>
  !node.keys &&
  !node.ifMissing &&
  (node.role === 'installer' ? !onCluster || node.type === 'helm_release' : node.role !== 'custom' || onCluster)

/** An expression for the text that a node holds, if it has one that others can read. */
function reading(node: Node, context: Context): string | undefined {
  if (!isSingle(node, context)) return undefined
  if (node.role === 'step' && node.type === 'terraform_data') return `${localAddress(node)}.output.value`
  if (node.type === 'kubernetes_config_map_v1') return `${localAddress(node)}.data.value`
  return node.role === 'custom' && node.type === 'kubernetes_manifest'
    ? `${localAddress(node)}.object.metadata.name`
    : undefined
}

interface Inputs extends Terms {
  /** Expressions that replace a step when they change. */
  identities: string[]
  triggers: string[]
  dependsOn: string[]
}

/** A link that cannot be written as it asks becomes a `depends_on`. */
function inputsOf(node: Node, context: Context): Inputs {
  const inputs: Inputs = {
    value: String(node.value),
    identities: [String(node.generation)],
    triggers: [],
    dependsOn: [],
  }
  const hasValue =
    node.role !== 'secret' && node.type !== 'random_id' && (node.role !== 'installer' || node.type === 'helm_release')
  const follow = (how: Link['how'], other: Node): void => {
    const [address, text, single] = [localAddress(other), reading(other, context), isSingle(other, context)]
    if (how === 'value' && text && hasValue) inputs.value += `+\${${text}}`
    else if (how === 'identity' && other.role === 'step' && single) inputs.identities.push(`${address}.id`)
    else if (how === 'trigger' && single && !other.wrapped && !node.wrapped) inputs.triggers.push(address)
    else inputs.dependsOn.push(address)
  }
  for (const { id, how } of node.links) {
    const other = context.nodes.get(id)
    if (other) follow(how, other)
  }
  if (node.volatile) inputs.identities.push(VOLATILE[node.volatile])
  if (node.keys) inputs.key = node.counted ? `\${local.${node.id}[count.index]}` : '${each.key}'
  if (node.shares) inputs.secret = '${local.generated}'
  return inputs
}

function repetition(node: Node): string[] {
  if (node.ifMissing) return [`count = try(data.kubernetes_config_map_v1.${node.id}.data.value, "") == "" ? 1 : 0`]
  if (!node.keys) return []
  return [node.counted ? `count = length(local.${node.id})` : `for_each = toset(${json(node.keys)})`]
}

/** The plain side knows the key already, as it would have the CRD already. */
function standIn(node: Node, { value }: Inputs, { nodes }: Context): string[] {
  const installer = node.of && nodes.get(node.of.installer)
  if (!installer) return [`input = "${node.definitions?.at(-1)?.kind}"`]
  const output = `${localAddress(installer)}.output`
  return [
    `for_each = toset([var.plain ? "${node.of?.kind}" : ${output}])`,
    `input = "${value}"`,
    `triggers_replace = ${node.generation}`,
  ]
}

function stepBody(node: Node, { value, secret, identities }: Inputs): string[] {
  if (node.type === 'random_id') return ['byte_length = 8', `keepers = { all = join(",", [${identities}]) }`]
  return [`input = ${json({ value, secret })}`, `triggers_replace = [${identities}]`]
}

function installerBody(node: Node, inputs: Inputs, { scenario }: Context): string[] {
  if (node.type === 'helm_release')
    return [
      `name = "${node.id}"`,
      `namespace = "${scenario}"`,
      `chart = "\${path.root}/${node.delivery === 'crds folder' ? 'chart-with-crds' : 'chart'}"`,
      'wait = false',
      `values = [yamlencode(${json({ objects: chartOf(node, scenario, inputs) })})]`,
    ]
  const byKind = crdsOf(node, scenario).map((object, index) => [node.definitions?.[index]?.kind, object])
  const body = node.type === 'kubectl_manifest' ? 'yaml_body = yamlencode(each.value)' : 'manifest = each.value'
  return [`for_each = ${json(Object.fromEntries(byKind))}`, body]
}

function objectBody(node: Node, inputs: Inputs, { scenario }: Context): string[] {
  const object = objectOf(node, scenario, inputs)
  if (node.type === 'kubernetes_manifest') return [`manifest = ${json(object)}`]
  if (node.type === 'kubectl_manifest') return [`yaml_body = yamlencode(${json(object)})`]
  const metadata = [
    'metadata {',
    ...Object.entries(object.metadata).map(([key, value]) => `${key} = ${json(value)}`),
    '}',
  ]
  if (node.role === 'map') return [...metadata, `data = ${json(object.data)}`]
  return [
    ...metadata,
    'data_wo = { secret = "generated-${ephemeral.random_password.shared.result}" }',
    'data_wo_revision = 1',
  ]
}

function bodyOf(node: Node, inputs: Inputs, context: Context): string[] {
  if (node.role === 'step') return stepBody(node, inputs)
  if (!context.onCluster) return standIn(node, inputs, context)
  return node.role === 'installer' ? installerBody(node, inputs, context) : objectBody(node, inputs, context)
}

function lifecycle(node: Node, { triggers }: Inputs): string[] {
  const holder = node.role === 'step' ? 'input' : node.role === 'map' ? 'data' : 'values'
  const settings = [
    ...(node.createFirst ? ['create_before_destroy = true'] : []),
    ...(triggers.length > 0 ? [`replace_triggered_by = [${triggers}]`] : []),
    ...(node.shares === 'kept' ? [`ignore_changes = [${holder}]`] : []),
  ]
  return settings.length > 0 ? ['lifecycle {', ...settings, '}'] : []
}

export const provisioner = (when: 'create' | 'destroy', log: string): string[] => [
  'provisioner "local-exec" {',
  `when = ${when}`,
  `command = "echo ${when} >> ../log/${log}"`,
  '}',
]

/** The blocks that a node needs beside its own. */
function companions(node: Node, { scenario }: Context): string[] {
  const lookup = ['metadata {', `name = "${node.id}-${node.generation}"`, `namespace = "${scenario}"`, '}']
  return [
    ...(node.counted ? [block('locals', `${node.id} = ${json(node.keys)}`)] : []),
    ...(node.ifMissing ? [block(`data "kubernetes_config_map_v1" "${node.id}"`, ...lookup)] : []),
    ...(node.moves ?? []).map(([from, to]) =>
      block('moved', `from = ${localAddress(node, from)}`, `to = ${localAddress(node, to)}`),
    ),
  ]
}

export function blocksOf(node: Node, context: Context): string[] {
  const inputs = inputsOf(node, context)
  const lines = [...repetition(node), ...bodyOf(node, inputs, context)]
  if (inputs.dependsOn.length > 0) lines.push(`depends_on = [${inputs.dependsOn}]`)
  const logging = (['create', 'destroy'] as const).flatMap((when) =>
    provisioner(when, node.id + (node.role === 'custom' ? '-${each.key}' : '')),
  )
  const own: string = node.wrapped
    ? block(`module "${node.label}"`, 'source = "./step"', `log = "${node.id}"`, ...lines)
    : resource(node.type, node.label, ...lines, ...lifecycle(node, inputs), ...(node.logs ? logging : []))
  return [own, ...companions(node, context)]
}
