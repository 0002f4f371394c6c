import { type Address, parseAddress, resourceOf, typeOf } from '../model/address.ts'
import { destroys } from '../model/change.ts'
import { KEEP } from '../model/chart.ts'
import { unique, uniqueBy } from '../model/collections.ts'
import { describeObject, type ObjectRef } from '../model/object.ts'
import { isRelease } from '../model/resource-types.ts'
import { indented, inline, plural, shellWord } from '../model/text.ts'
import { isRecord } from '../objects/records.ts'
import type { Handover, Loss } from '../phases/safety/loss.ts'

interface Move {
  from: Address
  to: Address
}

export interface LossContext {
  binary: string
  /** The addresses that state holds. */
  stored: ReadonlySet<Address>
}

const verbOf = ({ change }: Loss): string =>
  ({ create: 'drops', update: 'drops', replace: 'is replaced, which deletes' })[change.action as string] ?? 'deletes'

const namesOf = (objects: readonly ObjectRef[]): string => inline(objects.map(describeObject).sort(), 10)

function consequenceOf(loss: Loss): string {
  switch (loss.kind) {
    case 'moved':
      return loss.ordered
        ? `and ${loss.heir} then creates it anew.${loss.change.action === 'delete' ? ' A moved block would keep it.' : ''}`
        : `which ${loss.heir} declares. Nothing makes the delete come first.`
    case 'creates-first':
      return 'just after writing it: with create_before_destroy, the delete comes last.'
    case 'namespace':
      return `and with it the objects of ${inline(loss.declared)}.`
    case 'emptied': {
      const contents = loss.declared.length > 0 ? `, without the objects of ${inline(loss.declared)}` : ''
      return `and the one that ${inline(loss.heirs)} declares would be new and empty${contents}.`
    }
    case 'crd': {
      const { declared, others } = loss
      const users = [
        declared.length > 0 && `those of ${inline(declared)}`,
        others?.length && `${plural(others.length, 'object')} that no manifest here declares (${namesOf(others)})`,
        others === undefined && 'any that others made (the cluster could not be asked)',
      ]
      return `and with it every object of its kind: ${users.filter(Boolean).join(', and ')}.`
    }
  }
}

export const describeLoss = (loss: Loss): string =>
  `${loss.change.address} ${verbOf(loss)} ${describeObject(loss.object.ref)}, ${consequenceOf(loss)}`

export const describeAbandoned = (operator: Address, objects: readonly ObjectRef[]): string =>
  `${operator} removes an operator whose kinds still have ${plural(objects.length, 'object')}: ${namesOf(objects)}. Nothing will look after them, or clear their finalizers when they are deleted.`

/** An address of the same resource that nothing has or declares. */
function spareFor(address: Address, taken: Set<Address>): Address {
  const key = parseAddress(address).resource?.key ?? ''
  for (let number = 0; ; number++) {
    const spare = resourceOf(address) + (key.startsWith('["') ? `["leaving-${number}"]` : `[${100_000 + number}]`)
    if (!taken.has(spare)) return spare
  }
}

/** Moves in an order that frees each address before it is taken. What is in the way goes aside, to be deleted there. */
export function orderMoves(moves: readonly Move[], stored: ReadonlySet<Address>): Move[] {
  const taken = new Set(stored)
  const pending = moves.map((move) => ({ ...move }))
  const steps: Move[] = []
  const step = (from: Address, to: Address): void => {
    steps.push({ from, to })
    taken.delete(from)
    taken.add(to)
  }
  for (let [next] = pending; next; [next] = pending) {
    const free = pending.findIndex(({ to }) => !taken.has(to))
    if (free >= 0) for (const { from, to } of pending.splice(free, 1)) step(from, to)
    else {
      const occupant = (pending.find(({ to }) => !pending.some(({ from }) => from === to)) ?? next).to
      const spare = spareFor(occupant, taken)
      step(occupant, spare)
      for (const move of pending) if (move.from === occupant) move.from = spare
    }
  }
  return steps
}

function moveCure(losses: readonly Loss[], moves: readonly Move[], { binary, stored }: LossContext): string[] {
  if (moves.length === 0) return []
  // A moved block can neither leave an address that stays declared, nor take one that state holds.
  if (losses.every(({ change }) => change.action === 'delete') && moves.every(({ to }) => !stored.has(to)))
    return [
      'To keep them, add this to the root module:',
      ...moves.map(({ from, to }) => `moved {\n  from = ${from}\n  to   = ${to}\n}`),
    ]
  const commands = orderMoves(moves, stored).map(
    ({ from, to }) => `${binary} state mv ${shellWord(from)} ${shellWord(to)}`,
  )
  return [
    'To keep them, run these in order. Keys that do not shift, as for_each gives, prevent it next time.',
    indented(commands, Infinity),
  ]
}

export function kubectlName({ group, kind, name, namespace }: ObjectRef): string {
  const type = [kind.toLowerCase(), group].filter(Boolean).join('.')
  return `${shellWord(`${type}/${name}`)}${namespace ? ` --namespace ${shellWord(namespace)}` : ''}`
}

const keepCommand = (ref: ObjectRef): string => `kubectl annotate ${kubectlName(ref)} ${KEEP}=keep --overwrite`

function cureOf(loss: Loss, { binary }: LossContext): [string, string] {
  const { change, object, heirs } = loss
  const address = shellWord(change.address)
  if (loss.kind === 'creates-first')
    return [
      'Undo the edit that forces the replacement, or take create_before_destroy off this resource and all that depend on it:',
      change.address,
    ]
  if (change.reason === 'tainted')
    return ['It is replaced only because it is tainted. To keep it:', `${binary} untaint ${address}`]
  if (isRelease(change.address) && !destroys(change))
    return [
      'To have Helm leave it in the cluster, run this first. A release that takes it over needs take_ownership = true.',
      keepCommand(object.ref),
    ]
  if (isRelease(change.address) && !isRecord(object.ref))
    return [
      `Helm leaves it only if the installed chart gave it the annotation ${KEEP}: keep. Upgrade this release to a chart that does, in a run of its own:`,
      change.address,
    ]
  if (change.action === 'replace' && heirs.every((heir) => heir === change.address))
    return ['Undo the edit that forces the replacement, or take the address out of the replace option:', change.address]
  if (loss.kind === 'namespace')
    return [
      'Remove what it holds from the configuration too. Or, to keep it, have the engine forget it:',
      `${binary} state rm ${address}`,
    ]
  return [
    'To keep it, have the engine forget the old address. A kubernetes provider resource must then import it:',
    `${binary} state rm ${address}`,
  ]
}

/** What is lost, and what to paste or run so that it is not. */
export function explainLosses(losses: readonly Loss[], context: LossContext): string {
  const heirOf = ({ change, object, heirs }: Loss): Address | undefined =>
    isRelease(change.address) && !isRecord(object.ref)
      ? undefined
      : heirs
          .filter((address) => address !== change.address)
          .find(
            (address) =>
              typeOf(address) === typeOf(change.address) &&
              (!context.stored.has(address) ||
                losses.some((each) => each.change.address === address) ||
                change.action === 'replace' ||
                resourceOf(address) === resourceOf(change.address)),
          )
  const movable = losses.filter(heirOf)
  const moves = uniqueBy(movable, ({ change }) => change.address).map((loss) => ({
    from: loss.change.address,
    to: heirOf(loss) ?? '',
  }))
  const moved = new Set(moves.map(({ from }) => from))
  const cures = losses.filter(({ change }) => !moved.has(change.address)).map((loss) => cureOf(loss, context))
  const grouped = unique(cures.map(([advice]) => advice)).flatMap((advice) => [
    advice,
    indented(unique(cures.filter(([each]) => each === advice).map(([, command]) => command)), Infinity),
  ])
  return [
    'This plan would destroy objects that stay declared:',
    indented(losses.map(describeLoss), 20),
    ...moveCure(movable, moves, context),
    ...grouped,
    `If the loss is meant, list in allow-object-loss: ${inline(unique(losses.map(({ change }) => change.address)), 10)}`,
  ].join('\n')
}

/** What an upgrade that was not rehearsed must not delete. */
export interface AtRisk {
  /** The CRDs that have objects, or may have. */
  crds: readonly ObjectRef[]
  handovers: readonly Handover[]
}

/** For an upgrade whose rehearsal does not tell whether these objects stay. With no `why`, its values are not known. */
export function explainUnrehearsed(address: Address, { crds, handovers }: AtRisk, why?: string): string {
  const risks = [
    ...(crds.length > 0 ? ['CRDs that have objects'] : []),
    ...handovers.map(({ object, heir }) => `${describeObject(object.ref)}, which ${heir} declares`),
  ]
  return [
    `The upgrade of ${address} could delete ${inline(risks)}, and the run cannot tell whether it does: ${why ?? 'a whole document of its values is known only after apply.'}`,
    ...(why ? [] : ['Move the unknown value out of values and into a set entry. The rest can then be rehearsed.']),
    'To have Helm leave them in the cluster whatever the chart holds, run this once:',
    indented(unique([...crds, ...handovers.map(({ object }) => object.ref)].map(keepCommand)), Infinity),
    `To go on without the check, list in allow-object-loss: ${address}`,
  ].join('\n')
}
