// The random configuration that every scenario starts from, and its everyday edits.
import type { Dice } from '../random.ts'
import type { Abilities, Definition, Link, Node, ResourceType, Scenario } from './model.ts'

/** One node through the edit. It lacks `before` if it is added, and `after` if it is removed. */
export interface Slot {
  before?: Node
  after?: Node
}

export interface Setting {
  installer: ResourceType
  /** Whether the installer is upgraded, or is new. */
  upgraded: boolean
  /** What the deferred object needs of it. */
  lack: 'kind' | 'field' | 'version'
  delivery: Node['delivery']
}

export interface Draft
  extends Pick<Scenario, 'onCluster' | 'mishaps' | 'replace' | 'forgotten' | 'mayStop' | 'mustStop'> {
  roll: Dice
  abilities: Abilities
  setting: Setting
  slots: Slot[]
  installer: Slot & { after: Node }
  widget: Slot & { after: Node }
}

export const definition = (kind: string): Definition => ({ kind, versions: ['v1'], fields: ['note', 'secret'] })

export const blankNode = (id: string, role: Node['role'], type: ResourceType, more: Partial<Node> = {}): Node => ({
  id,
  label: id,
  role,
  type,
  value: 1,
  generation: 1,
  links: [],
  ...more,
})

export const objectOf = (installer: string, kind: string): NonNullable<Node['of']> => ({
  installer,
  kind,
  version: 'v1',
  fields: ['note'],
})

/** Each provider adds to every start of the engine, so a scenario keeps to those that its installer needs anyway. */
export const mapType = (roll: Dice, { installer }: Setting): ResourceType =>
  roll.pick<ResourceType>([
    'kubernetes_config_map_v1',
    'kubernetes_config_map_v1',
    installer === 'kubectl_manifest' ? installer : 'kubernetes_manifest',
  ])

/** A named object cannot be created before it is destroyed, so only steps are replaced through links. */
function linksTo(roll: Dice, earlier: readonly Slot[], role: Node['role']): Link[] {
  const ways: Link['how'][] = [
    'after',
    'after',
    'value',
    ...(role === 'step' ? (['identity', 'trigger'] as const) : []),
  ]
  return earlier
    .flatMap(({ before, after }) => before ?? after ?? [])
    .filter(() => roll.chance(35))
    .map(({ id }) => ({ id, how: roll.pick(ways) }))
}

function edited(roll: Dice, node: Node): Node {
  const next = { ...node, links: node.links.filter(() => !roll.chance(12)) }
  if (roll.chance(40)) next.value++
  if (roll.chance(12) && node.role !== 'installer') next.generation++
  if (roll.chance(8)) {
    next.label = `${node.id}_moved`
    next.moves = [[node.label, next.label]]
  }
  if (node.keys && roll.chance(50)) next.keys = roll.pick([['a'], ['a', 'b', 'c'], ['b', 'c']])
  return next
}

function bystander(roll: Dice, id: string, earlier: readonly Slot[], onCluster: boolean, setting: Setting): Slot {
  const role = onCluster && roll.chance(45) ? 'map' : 'step'
  const stepType = onCluster || roll.chance(45) ? 'terraform_data' : 'random_id'
  const node = blankNode(id, role, role === 'map' ? mapType(roll, setting) : stepType, {
    links: linksTo(roll, earlier, role),
  })
  if (node.type !== 'terraform_data' && roll.chance(30)) node.keys = ['a', 'b']
  node.wrapped = node.type === 'terraform_data' && roll.chance(20)
  node.createFirst = role === 'step' && !node.wrapped && roll.chance(15)
  // A destroy provisioner goes with its block, so a node that is removed never has one.
  if (roll.chance(12)) return { before: node }
  node.logs = role === 'step' && !node.keys && roll.chance(50)
  return roll.chance(22) ? { after: node } : { before: node, after: edited(roll, node) }
}

function installerSlot(roll: Dice, earlier: readonly Slot[], setting: Setting): Draft['installer'] {
  const { installer, upgraded, lack, delivery } = setting
  const node = blankNode('operator', 'installer', installer, { links: linksTo(roll, earlier, 'installer'), delivery })
  const widget = definition('Widget')
  if (!upgraded) return { after: { ...node, definitions: [widget] } }
  const before = { ...node, definitions: [definition('Gadget'), ...(lack === 'kind' ? [] : [widget])] }
  const grown = {
    kind: widget,
    field: { ...widget, fields: [...widget.fields, 'extra'] },
    version: { ...widget, versions: ['v1', 'v2'] },
  }[lack]
  return { before, after: { ...edited(roll, node), definitions: [definition('Gadget'), grown] } }
}

function widgetSlot(roll: Dice, earlier: readonly Slot[], onCluster: boolean, setting: Setting): Draft['widget'] {
  const { upgraded, lack } = setting
  const of = objectOf('operator', 'Widget')
  const node = blankNode('widget', 'custom', onCluster ? 'kubernetes_manifest' : 'terraform_data', {
    links: linksTo(roll, earlier, 'custom'),
    logs: !onCluster && roll.chance(50),
    keys: onCluster && roll.chance(20) ? ['a', 'b'] : undefined,
    of,
  })
  const needy = { kind: of, field: { ...of, fields: ['note', 'extra'] }, version: { ...of, version: 'v2' } }[lack]
  const mayExist = onCluster ? lack !== 'kind' : upgraded
  if (!mayExist || roll.chance(40)) return { after: { ...node, of: needy } }
  const before = onCluster ? node : { ...node, of: objectOf('operator', 'Gadget') }
  return { before, after: { ...edited(roll, node), of: needy } }
}

/** Each node links only to earlier ones. The edit always has an object that cannot be planned until a phase is applied. */
export function newDraft(roll: Dice, onCluster: boolean, setting: Setting, abilities: Abilities): Draft {
  const slots: Slot[] = []
  const addBystanders = (most: number): void => {
    for (let left = roll.below(most + 1); left > 0; left--)
      slots.push(bystander(roll, `n${slots.length}`, slots, onCluster, setting))
  }
  const most = onCluster ? 2 : 3
  addBystanders(most)
  const installer = installerSlot(roll, slots, setting)
  slots.push(installer)
  addBystanders(most)
  const widget = widgetSlot(roll, slots, onCluster, setting)
  slots.push(widget)
  addBystanders(most)
  const effects = { mishaps: [], replace: [], forgotten: [], mayStop: [], mustStop: false }
  return { roll, abilities, onCluster, setting, slots, installer, widget, ...effects }
}
