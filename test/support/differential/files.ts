// The files of a scenario's root module, before or after its edit.
import { block, blocksOf, localAddress, provisioner } from './blocks.ts'
import type { Node, Scenario } from './model.ts'
import { crdsOf, objectOf } from './objects.ts'

export type Files = Record<string, string>

const HOMES = {
  once: { prefix: 'module.stack.', repetition: [] },
  count: { prefix: 'module.stack[0].', repetition: ['count = 1'] },
  for_each: { prefix: 'module.stack["one"].', repetition: ['for_each = toset(["one"])'] },
}

const PLAIN = block('variable "plain"', 'type = bool', 'default = false')

const STEP_MODULE = [
  ...['input', 'triggers_replace', 'log'].map((name) => block(`variable "${name}"`)),
  block(
    'resource "terraform_data" "this"',
    'input = var.input',
    'triggers_replace = var.triggers_replace',
    ...provisioner('create', '${var.log}'),
  ),
  ...['id', 'output'].map((name) => block(`output "${name}"`, `value = terraform_data.this.${name}`)),
].join('\n')

const chart = (folder: string): Files => ({
  [`${folder}/Chart.yaml`]: 'apiVersion: v2\nname: objects\nversion: 1.0.0\n',
  [`${folder}/templates/objects.yaml`]: '{{- range .Values.objects }}\n---\n{{ toYaml . }}\n{{- end }}\n',
})

export const addressOf = ({ home }: Scenario, node: Node): string =>
  (home ? HOMES[home].prefix : '') + localAddress(node)

/** The providers of both configurations, since state may need one that the edit has dropped. */
export function providersOf({ before, after, crowded }: Scenario): string[] {
  const names = [...before, ...after].flatMap(({ type, role }) => [
    type.split('_')[0] ?? '',
    role === 'secret' ? 'random' : '',
  ])
  return ['helm', 'kubectl', 'kubernetes', 'random'].filter(
    (name) => names.includes(name) || (crowded && name === 'kubernetes'),
  )
}

export const requiring = (providers: readonly string[]): string =>
  block(
    'terraform',
    'required_providers {',
    ...providers.map((name) => `${name} = { source = "${name === 'kubectl' ? 'alekc' : 'hashicorp'}/${name}" }`),
    '}',
  )

function sharedBlocks(nodes: readonly Node[]): string[] {
  const blocks: [wanted: (node: Node) => unknown, text: string][] = [
    [({ shares }) => shares, block('locals', 'generated = "generated-${uuid()}"')],
    [({ volatile }) => volatile === 'by a local', block('locals', 'now = timestamp()')],
    [({ volatile }) => volatile === 'by a module', block('module "clock"', 'source = "./clock"')],
    [({ role }) => role === 'secret', block('ephemeral "random_password" "shared"', 'length = 16', 'special = false')],
  ]
  return blocks.filter(([wanted]) => nodes.some(wanted)).map(([, text]) => text)
}

export const importing = (address: string, id: string): string => block('import', `to = ${address}`, `id = "${id}"`)

function imports(scenario: Scenario): string[] {
  return scenario.mishaps
    .filter(({ kind }) => kind === 'made by hand')
    .map(({ node }) =>
      importing(
        addressOf(scenario, node),
        `${scenario.name}/${objectOf(node, scenario.name, { value: '' }).metadata.name}`,
      ),
    )
}

function charts(nodes: readonly Node[], name: string): Files {
  const crds = nodes.filter(({ delivery }) => delivery === 'crds folder').flatMap((node) => crdsOf(node, name))
  return {
    ...(nodes.some(({ type }) => type === 'helm_release') && chart('chart')),
    ...(crds.length > 0 && chart('chart-with-crds')),
    ...Object.fromEntries(crds.map((crd) => [`chart-with-crds/crds/${crd.metadata.name}.json`, JSON.stringify(crd)])),
  }
}

/** The edit changes most of these manifests, and adds some. */
function crowd(namespace: string, side: 'before' | 'after'): string {
  const metadata = { namespace, name: 'crowd-${count.index}' }
  const data = { value: `\${count.index % 4 == 0 ? 0 : ${side === 'before' ? 1 : 2}}-\${count.index}` }
  const manifest = JSON.stringify({ apiVersion: 'v1', kind: 'ConfigMap', metadata, data })
  return block(
    'resource "kubernetes_manifest" "crowd"',
    `count = ${side === 'before' ? 20 : 24}`,
    `manifest = ${manifest}`,
  )
}

export function filesOf(scenario: Scenario, side: 'before' | 'after'): Files {
  const { name, onCluster, home } = scenario
  const nodes = scenario[side]
  const context = { scenario: name, onCluster, nodes: new Map(nodes.map((node) => [node.id, node])) }
  const removals = (side === 'after' ? scenario.forgotten : []).map((node) =>
    block('removed', `from = ${localAddress(node)}`, 'lifecycle {', 'destroy = false', '}'),
  )
  const header = [requiring(providersOf(scenario)), PLAIN]
  const contents = [...sharedBlocks(nodes), ...nodes.flatMap((node) => blocksOf(node, context)), ...removals]
  const call = home
    ? [block('module "stack"', 'source = "./stack"', 'plain = var.plain', ...HOMES[home].repetition)]
    : contents
  const folder = home ? 'stack/' : ''
  return {
    'main.tf': [...header, ...call, ...(side === 'after' ? imports(scenario) : [])].join('\n'),
    ...(home && { 'stack/main.tf': [...header, ...contents].join('\n') }),
    ...(nodes.some(({ wrapped }) => wrapped) && { [`${folder}step/main.tf`]: STEP_MODULE }),
    ...(nodes.some(({ volatile }) => volatile === 'by a module') && {
      [`${folder}clock/main.tf`]: block('output "now"', 'value = timestamp()'),
    }),
    ...(scenario.crowded && { 'crowd.tf': crowd(name, side) }),
    ...charts(nodes, name),
  }
}
