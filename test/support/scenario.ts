// Makes a small configuration and an edit of it from a seed. The edit always adds a kind and objects of that kind.
import { crd, KUBECTL, resource } from './hcl.ts'
import { dice } from './random.ts'

const TYPES = {
  data: 'terraform_data',
  random: 'random_id',
  map: 'kubernetes_config_map_v1',
  widget: 'kubernetes_manifest',
}

/**
 * Past this seed, small resources stand in for the cluster's, and unknown keys for a missing kind. That runs ten times
 * faster.
 */
export const LAST_ON_CLUSTER = 1000
const STAND_INS = { installer: 'terraform_data', widget: 'terraform_data', map: 'random_pet' }

/** A pet's name is its identity, so it must be long enough never to come up twice. */
const PET_WORDS = 6

function newNode(roll, index, earlier, kind = roll.pick(['data', 'data', 'random', 'random', 'map', 'map'])) {
  const outside = kind === 'data' || kind === 'random'
  const links = earlier
    .filter(() => roll.chance(35))
    .map(({ id }) => ({ id, how: roll.pick(['after', 'after', 'value', 'identity', 'trigger']) }))
  return {
    id: `n${index}`,
    label: `n${index}`,
    kind,
    value: 1,
    generation: 1,
    keys: kind === 'map' && roll.chance(40) ? ['a', 'b'] : undefined,
    logs: outside && roll.chance(50),
    createFirst: outside && roll.chance(20),
    // A named object cannot be created before it is destroyed, so only resources outside the cluster are replaced
    // through links.
    links: links.map((link) => (outside || link.how === 'value' ? link : { ...link, how: 'after' })),
  }
}

function edit(roll, node) {
  const next = { ...node }
  if (roll.chance(40)) next.value++
  if (roll.chance(15) && node.kind !== 'installer') next.generation++
  if (roll.chance(12)) Object.assign(next, { label: `${node.id}_moved`, movedFrom: node.label })
  if (node.keys && roll.chance(50)) next.keys = roll.pick([['a'], ['a', 'b', 'c'], ['b', 'c']])
  return next
}

/** `before` and `after` are lists of nodes, each of which links only to earlier ones. */
export function scenario(seed) {
  const roll = dice(seed)
  const size = 5 + roll.below(5)
  const installerAt = roll.below(3)
  const widgetAt = installerAt + 1 + roll.below(size - installerAt - 2)
  const nodes = []
  for (let index = 0; index < size; index++)
    nodes.push(newNode(roll, index, nodes, { [installerAt]: 'installer', [widgetAt]: 'widget' }[index]))
  nodes[installerAt].type = roll.pick(['helm_release', 'kubectl_manifest'])
  const isNew = new Set(nodes.filter(({ kind }) => kind === 'widget' || roll.chance(20)))
  const isRemoved = new Set(nodes.filter((node) => !isNew.has(node) && node.kind !== 'installer' && roll.chance(12)))
  // A destroy provisioner goes with its block, so a node that is removed never has one.
  for (const node of isRemoved) node.logs = false
  if (seed > LAST_ON_CLUSTER) for (const node of nodes) node.type = STAND_INS[node.kind]
  const kinds = (names) => (node) => (node.kind === 'installer' ? { ...node, kinds: names } : node)
  return {
    before: nodes.filter((node) => !isNew.has(node)).map(kinds(['Gadget'])),
    after: nodes
      .filter((node) => !isRemoved.has(node))
      .map((node) => (isNew.has(node) ? node : edit(roll, node)))
      .map(kinds(['Gadget', 'Widget'])),
  }
}

const typeOf = (node) => node.type ?? TYPES[node.kind]

export const addressOf = (node) => `${typeOf(node)}.${node.label}`

function reading(node) {
  if (node.type) return undefined
  if (node.kind === 'data') return `${addressOf(node)}.output`
  if (node.kind === 'map' && !node.keys) return `${addressOf(node)}.data.value`
  return node.kind === 'widget' ? `${addressOf(node)}.object.kind` : undefined
}

function standIn(node, { value, installer }, side) {
  if (node.kind === 'installer') return [`input = "${node.kinds.at(-1)}"`]
  if (node.kind === 'map')
    return [
      node.keys ? `for_each = toset(${JSON.stringify(node.keys)})` : '',
      `length = ${PET_WORDS + node.generation}`,
    ]
  // The plain side knows the key already, as it would have the CRD already.
  const output = `${addressOf(installer)}.output`
  return [`for_each = toset([${side.startsWith('plain') ? '"Widget"' : output}])`, `input = [${value}, ${output}]`]
}

function bodyOf(node, { value, identities, installer }, side) {
  if (node.type && node.type === STAND_INS[node.kind]) return standIn(node, { value, installer }, side)
  const name = `${node.id}-${node.generation}`
  if (node.kind === 'data') return [`input = ${value}`, `triggers_replace = [${[node.generation, ...identities]}]`]
  if (node.kind === 'random')
    return ['byte_length = 8', `keepers = { all = join(",", [${[node.generation, ...identities]}]) }`]
  if (node.kind === 'map') {
    const metadata = ['metadata {', `name = "${name}${node.keys ? '-${each.key}' : ''}"`, `namespace = "${side}"`, '}']
    return [
      node.keys ? `for_each = toset(${JSON.stringify(node.keys)})` : '',
      ...metadata,
      `data = { value = ${value} }`,
    ]
  }
  if (node.kind === 'widget')
    return [
      `manifest = { apiVersion = "${side}.test/v1", kind = "Widget", metadata = { name = "${name}" }, spec = { note = ${value} } }`,
    ]
  const definitions = JSON.stringify(node.kinds.map((kind) => definition(kind, side)))
  if (node.type === 'helm_release')
    return [
      'name = "operator"',
      `namespace = "${side}"`,
      'chart = "./chart"',
      `values = [yamlencode({ objects = ${definitions} })]`,
    ]
  return [`for_each = { for crd in ${definitions} : crd.spec.names.kind => crd }`, 'yaml_body = yamlencode(each.value)']
}

/** Labelled so that a release adopts it if it is there first. */
export function definition(kind, side) {
  const object = crd(kind, { group: `${side}.test`, fields: { note: 'string' } })
  const annotations = { 'meta.helm.sh/release-name': 'operator', 'meta.helm.sh/release-namespace': side }
  return {
    ...object,
    metadata: { ...object.metadata, annotations, labels: { 'app.kubernetes.io/managed-by': 'Helm' } },
  }
}

/** The HCL of some nodes. `side` names their namespace and API group. */
export function render(nodes, side) {
  const byId = new Map(nodes.map((node) => [node.id, node]))
  const blocks = nodes.map((node) => {
    const links = node.links.filter(({ id }) => byId.has(id)).map(({ id, how }) => ({ how, to: byId.get(id) }))
    const linked = (wanted) => links.filter(({ how }) => how === wanted).map(({ to }) => to)
    const value = `join("-", [${[node.value, ...linked('value').map(reading).filter(Boolean)]}])`
    const identities = linked('identity')
      .filter(({ kind }) => kind === 'data' || kind === 'random')
      .map((to) => `${addressOf(to)}.id`)
    // The two sides' CRDs differ in who created them, so nothing is triggered by a manifest that holds them.
    const triggers = linked('trigger')
      .filter(({ type, keys }) => type !== 'kubectl_manifest' && !keys)
      .map(addressOf)
    const log = (when) => [
      'provisioner "local-exec" {',
      `when = ${when}`,
      `command = "echo ${when} >> ../log/${node.id}"`,
      '}',
    ]
    return [
      resource(
        typeOf(node),
        node.label,
        ...bodyOf(node, { value, identities, installer: nodes.find(({ kind }) => kind === 'installer') }, side),
        `depends_on = [${links.filter(({ how, to }) => how !== 'trigger' || !triggers.includes(addressOf(to))).map(({ to }) => addressOf(to))}]`,
        ...[
          'lifecycle {',
          node.createFirst ? 'create_before_destroy = true' : '',
          triggers.length > 0 ? `replace_triggered_by = [${triggers}]` : '',
          '}',
        ],
        ...(node.logs ? [...log('create'), ...log('destroy')] : []),
      ),
      node.movedFrom ? `moved {\n  from = ${typeOf(node)}.${node.movedFrom}\n  to = ${addressOf(node)}\n}\n` : '',
    ].join('')
  })
  return [nodes.some(({ type }) => type === 'kubectl_manifest') ? KUBECTL : '', ...blocks].join('\n')
}
