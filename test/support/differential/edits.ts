// The edits that splitting an apply is most likely to get wrong. Each adds nodes of its own to a draft.
import { blankNode, type Draft, definition, mapType, objectOf, type Setting, type Slot } from './draft.ts'
import type { Link, Node } from './model.ts'

export interface Edit {
  /** It has no meaning off the cluster. */
  clusterOnly?: true
  needs?: Partial<Setting>
  make(draft: Draft): void
}

const HELM_UPGRADE = { installer: 'helm_release', upgraded: true, delivery: undefined } as const
const AFTER_INSTALLER: Link = { id: 'operator', how: 'after' }

function link(node: Node | undefined, id: string, how: Link['how'] = 'after'): void {
  if (node) node.links = [...node.links, { id, how }]
}

/** A node whose loss matters: an object, or a random id. */
const precious = ({ onCluster, roll, setting }: Draft, id: string, more: Partial<Node> = {}): Node =>
  onCluster ? blankNode(id, 'map', mapType(roll, setting), more) : blankNode(id, 'step', 'random_id', more)

const script = (id: string, more: Partial<Node> = {}): Node =>
  blankNode(id, 'step', 'terraform_data', { logs: true, ...more })

/** Adds a node that the installer or the deferred object depends on, or that depends on one of them, or neither. */
function place({ roll, slots, installer, widget }: Draft, slot: Slot): void {
  const id = (slot.before ?? slot.after)?.id ?? ''
  const [where, other] = [roll.pick(['above', 'above', 'below', 'apart']), roll.pick([installer, installer, widget])]
  slots.push(slot)
  for (const side of ['before', 'after'] as const) {
    if (where === 'above') link(other[side], id)
    if (where === 'below') link(slot[side], other.after.id)
  }
}

const unchanged = (node: Node): Required<Slot> => ({ before: node, after: { ...node } })

const gadget = ({ roll, setting }: Draft, id: string): Node =>
  blankNode(
    id,
    'custom',
    setting.installer === 'kubectl_manifest' && roll.chance(50) ? 'kubectl_manifest' : 'kubernetes_manifest',
    {
      of: objectOf('operator', 'Gadget'),
      links: [AFTER_INSTALLER],
    },
  )

function dropGadgets({ installer }: Draft): void {
  installer.after.definitions = installer.after.definitions?.filter(({ kind }) => kind !== 'Gadget')
}

function mustLose(draft: Draft): void {
  draft.mayStop.push('object-loss')
  draft.mustStop = true
}

export const EDITS: Record<string, Edit> = {
  'a former dependency goes': {
    needs: { upgraded: true },
    make(draft) {
      const node = precious(draft, 'former')
      draft.slots.push({ before: node, after: draft.roll.chance(50) ? { ...node, generation: 2 } : undefined })
      link(draft.installer.before, node.id)
    },
  },
  'a dependency turns round': {
    needs: { upgraded: true },
    make(draft) {
      const node = precious(draft, 'turned')
      draft.slots.push({ before: node, after: { ...node, value: 2, links: [AFTER_INSTALLER] } })
      link(draft.installer.before, node.id)
    },
  },
  'a dependent is replaced': {
    needs: { upgraded: true },
    make(draft) {
      const node = precious(draft, 'dependent', { links: [AFTER_INSTALLER] })
      draft.slots.push({ before: node, after: { ...node, generation: 2 } })
    },
  },
  'a generated value has several readers': {
    make(draft) {
      const { roll, installer, widget } = draft
      const shares = roll.pick(['kept', 'kept', 'renewed'] as const)
      for (const id of ['reader1', 'reader2'])
        place(draft, {
          after:
            draft.onCluster && roll.chance(50)
              ? blankNode(id, 'map', 'kubernetes_config_map_v1', { shares })
              : script(id, { shares }),
        })
      if (installer.after.type === 'helm_release' && roll.chance(60))
        installer.after.shares = installer.before ? 'renewed' : shares
      if (roll.chance(20) && draft.onCluster) widget.after.shares = 'renewed'
      draft.mayStop.push('unsafe-split')
    },
  },
  'an ephemeral password has two readers': {
    clusterOnly: true,
    make(draft) {
      if (!draft.abilities.ephemeral) return
      for (const id of ['server', 'client']) place(draft, { after: blankNode(id, 'secret', 'kubernetes_secret_v1') })
      draft.mayStop.push('unsafe-split')
    },
  },
  'a script differs in every plan': {
    make(draft) {
      const { roll } = draft
      const volatile = roll.pick(['directly', 'by a local', 'by a module'] as const)
      const node = script('restless', { volatile, wrapped: roll.chance(40) })
      const follower = script('follower', { links: [{ id: node.id, how: 'identity' }], wrapped: roll.chance(40) })
      place(draft, roll.chance(50) ? unchanged(node) : { after: node })
      if (roll.chance(50)) draft.slots.push(unchanged(follower))
      draft.mayStop.push('unsafe-split')
    },
  },
  'a resource is tainted': {
    make(draft) {
      const slot = unchanged(draft.onCluster ? script('tainted') : precious(draft, 'tainted', { logs: true }))
      place(draft, slot)
      draft.slots.push(
        unchanged(script('triggered', { links: [{ id: 'tainted', how: draft.roll.pick(['identity', 'trigger']) }] })),
      )
      draft.mishaps.push({ kind: 'tainted', node: slot.before })
    },
  },
  'a replacement is asked for': {
    make(draft) {
      const slot = unchanged(script('asked'))
      place(draft, slot)
      draft.replace.push(slot.after)
    },
  },
  'a resource is forgotten': {
    make(draft) {
      if (!draft.abilities.removed) return
      const node = precious(draft, 'forgotten')
      place(draft, { before: node })
      draft.forgotten.push(node)
    },
  },
  'count becomes for_each, with moved blocks': {
    make(draft) {
      const node = precious(draft, 'listed', { keys: ['a', 'b'] })
      const moves = node.keys?.map((key, index): [string, string] => [`listed[${index}]`, `listed["${key}"]`])
      place(draft, { before: { ...node, counted: true }, after: { ...node, moves } })
    },
  },
  'an object drifts': {
    clusterOnly: true,
    make(draft) {
      const slot = unchanged(blankNode('drifted', 'map', 'kubernetes_config_map_v1'))
      place(draft, slot)
      draft.mishaps.push({ kind: draft.roll.pick(['deleted', 'altered']), node: slot.before })
    },
  },
  'an object is imported': {
    clusterOnly: true,
    make(draft) {
      const node = blankNode('imported', 'map', 'kubernetes_config_map_v1')
      place(draft, { after: node })
      draft.mishaps.push({ kind: 'made by hand', node })
    },
  },
  'a data source flips': {
    clusterOnly: true,
    make(draft) {
      place(draft, { after: blankNode('flipping', 'map', 'kubernetes_config_map_v1', { ifMissing: true }) })
      draft.mayStop.push('unsafe-split')
    },
  },
  'an object moves into the chart': {
    clusterOnly: true,
    needs: HELM_UPGRADE,
    make({ roll, slots, installer, mayStop }) {
      const node = blankNode('adopted', 'map', 'kubernetes_config_map_v1', { adoptableBy: 'operator' })
      slots.push({ before: node })
      if (roll.chance(75)) link(installer.before, node.id)
      installer.after.maps = [...(installer.after.maps ?? []), 'adopted-1']
      mayStop.push('object-loss')
    },
  },
  'an object moves out of the chart': {
    clusterOnly: true,
    needs: HELM_UPGRADE,
    make({ roll, slots, installer, mayStop }) {
      const links = roll.chance(60) ? [AFTER_INSTALLER] : []
      slots.push({ after: blankNode('freed', 'map', 'kubernetes_config_map_v1', { links }) })
      if (installer.before) installer.before.maps = ['freed-1']
      if (links.length === 0) mayStop.push('object-loss')
    },
  },
  'an operator makes the CRD': {
    clusterOnly: true,
    needs: { installer: 'helm_release', upgraded: false, lack: 'kind', delivery: 'operator' },
    make: (draft) => place(draft, { after: precious(draft, 'waiting') }),
  },
  'the chart names a neighbour': {
    clusterOnly: true,
    needs: { installer: 'helm_release' },
    make(draft) {
      draft.slots.push({ after: precious(draft, 'neighbour') })
      draft.installer.after.names = 'neighbour-1'
    },
  },
  'a kind gives way to another': {
    clusterOnly: true,
    needs: { upgraded: true, lack: 'kind' },
    make(draft) {
      const node = gadget(draft, 'swapped')
      const swapped = { ...node, generation: 2, of: objectOf('operator', 'Widget') }
      draft.slots.push({ before: node, after: draft.roll.chance(50) ? swapped : undefined })
      dropGadgets(draft)
    },
  },
  'count becomes for_each': {
    clusterOnly: true,
    make(draft) {
      const node = precious(draft, 'unlisted', { keys: ['a', 'b'] })
      const label = draft.roll.pick([node.label, 'keyed'])
      draft.slots.push({ before: { ...node, counted: true }, after: { ...node, label } })
      mustLose(draft)
    },
  },
  'an index shifts': {
    clusterOnly: true,
    make(draft) {
      const node = precious(draft, 'shifted', { keys: ['a', 'b', 'c'], counted: true })
      draft.slots.push({
        before: node,
        after: {
          ...node,
          keys: draft.roll.pick([
            ['a', 'c'],
            ['b', 'c'],
            ['z', 'a', 'b', 'c'],
          ]),
        },
      })
      mustLose(draft)
    },
  },
  'a block is renamed with no moved block': {
    clusterOnly: true,
    make(draft) {
      const node = precious(draft, 'renamed')
      place(draft, { before: node, after: { ...node, label: 'new_name' } })
      draft.mayStop.push('object-loss')
    },
  },
  'a CRD is tainted': {
    clusterOnly: true,
    make(draft) {
      const crds = blankNode('doomed', 'installer', 'kubernetes_manifest', { definitions: [definition('Token')] })
      const links: Link[] = [{ id: crds.id, how: 'after' }]
      const object = blankNode('token', 'custom', 'kubernetes_manifest', { of: objectOf(crds.id, 'Token'), links })
      draft.slots.push(unchanged(crds), unchanged(object))
      draft.mishaps.push({ kind: 'tainted', node: crds })
      mustLose(draft)
    },
  },
  'a CRD leaves its installer': {
    clusterOnly: true,
    needs: HELM_UPGRADE,
    make(draft) {
      const heir = draft.roll.pick([undefined, 'helm_release', 'kubectl_manifest'] as const)
      draft.slots.push(unchanged(gadget(draft, 'stranded')))
      if (heir)
        draft.slots.push({ after: blankNode('heir', 'installer', heir, { definitions: [definition('Gadget')] }) })
      dropGadgets(draft)
      mustLose(draft)
    },
  },
  'an add-on is removed': {
    clusterOnly: true,
    needs: { installer: 'helm_release' },
    make({ roll, slots }) {
      const addon = blankNode('addon', 'installer', 'helm_release', { definitions: [definition('Gizmo')] })
      const links: Link[] = roll.chance(50) ? [{ id: addon.id, how: 'after' }] : []
      const of = objectOf(addon.id, 'Gizmo')
      slots.push(
        { before: addon },
        { before: blankNode('gizmo', 'custom', 'kubernetes_manifest', { of, links, finalizer: true }) },
      )
    },
  },
  'a field is mistyped': {
    clusterOnly: true,
    needs: { lack: 'kind', delivery: undefined },
    make(draft) {
      draft.widget.after.of = { ...objectOf('operator', 'Widget'), fields: ['nose'] }
      draft.mayStop.push('plan-failed')
      draft.mustStop = true
    },
  },
}
