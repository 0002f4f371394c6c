import { type Address, parseAddress, resourceOf, typeOf } from '../model/address.ts'
import { KEEP } from '../model/chart.ts'
import { unique } from '../model/collections.ts'
import { describeObject, isRelease, type ObjectRef } from '../model/object.ts'
import { indented, inline, plural, shellWord } from '../model/text.ts'
import { isReleaseItself } from '../phases/objects.ts'
import type { Loss } from '../phases/safety/loss.ts'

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
  ({ update: 'drops', replace: 'is replaced, which deletes' })[change.action as string] ?? 'deletes'

export function describeLoss(loss: Loss): string {
  const head = `${loss.change.address} ${verbOf(loss)} ${describeObject(loss.holding.object)}`
  if (loss.kind === 'moved')
    return loss.ordered
      ? `${head}, and ${loss.heir.address} then creates it anew. A moved block would keep it.`
      : `${head}, which ${loss.heir.address} declares. Nothing makes the delete come first.`
  const users = [
    loss.declared.length > 0 && `those of ${inline(loss.declared)}`,
    loss.others ? `${plural(loss.others, 'object')} that no manifest here declares` : '',
    loss.others === undefined && 'any that others made (the cluster could not be asked)',
  ]
  return `${head}, and with it every object of its kind: ${users.filter(Boolean).join(', and ')}.`
}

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

export function kubectlName({ group, kind, name, namespace }: ObjectRef, defaultNamespace?: string): string {
  const place = kind === 'CustomResourceDefinition' ? undefined : (namespace ?? defaultNamespace)
  const type = [kind.toLowerCase(), group].filter(Boolean).join('.')
  return `${shellWord(`${type}/${name}`)}${place ? ` --namespace ${shellWord(place)}` : ''}`
}

function cureOf({ change, holding, heirs }: Loss, { binary }: LossContext): [string, string] {
  const address = shellWord(change.address)
  if (change.reason === 'tainted')
    return ['It is replaced only because it is tainted. To keep it:', `${binary} untaint ${address}`]
  if (isRelease(change.address) && change.action === 'update')
    return [
      'To have Helm leave it in the cluster, run this first. A release that takes it over needs take_ownership = true.',
      `kubectl annotate ${kubectlName(holding.object, holding.defaultNamespace)} ${KEEP}=keep --overwrite`,
    ]
  if (isRelease(change.address) && !isReleaseItself(holding.object))
    return [
      `Helm leaves it only if the installed chart gave it the annotation ${KEEP}: keep. Upgrade this release to a chart that does, in a run of its own:`,
      change.address,
    ]
  if (change.action === 'replace' && heirs.length === 0)
    return ['Undo the edit that forces the replacement, or take the address out of the replace option:', change.address]
  return [
    'To keep it, have the engine forget the old address. A kubernetes provider resource must then import it:',
    `${binary} state rm ${address}`,
  ]
}

/** What is lost, and what to paste or run so that it is not. */
export function explainLosses(losses: readonly Loss[], context: LossContext): string {
  const heirOf = ({ change, holding, heirs }: Loss): Address | undefined =>
    isRelease(change.address) && !isReleaseItself(holding.object)
      ? undefined
      : heirs
          .map(({ address }) => address)
          .find(
            (address) =>
              typeOf(address) === typeOf(change.address) &&
              (!context.stored.has(address) ||
                losses.some((each) => each.change.address === address) ||
                change.action === 'replace' ||
                resourceOf(address) === resourceOf(change.address)),
          )
  const movable = losses.filter(heirOf)
  const moves = movable.map((loss) => ({ from: loss.change.address, to: heirOf(loss) ?? '' }))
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
