// How the plans of an apply differ from what was sealed.
import { type Address, blockOf } from '../../model/address.ts'
import { isSameCluster, type ReleaseSeal, type Seal, type Seals } from '../../model/seals.ts'
import { hasValues, type Proposed, sealingOf } from './bind.ts'
import { editOfInstance, editsOfRelease, type ObjectEdit, type ReleaseContents } from './edits.ts'
import { digestOf, type Edit, type Fitting, misfit } from './seal.ts'

export interface Circumstances {
  /** The plan is a preview, as the reviewed one may have been. */
  isPreview: boolean
  afterPhase: boolean
  wasReplaced(address: Address): boolean
  wasUnseen(address: Address): boolean
}

export interface Difference {
  address: Address
  of: 'values' | 'objects' | 'text'
  /** Reads after the address. */
  detail: string
}

/** A value may name the checkout, which is elsewhere in this job. Or it may only look as if it did. */
function fittingsOf(seals: Seals, proposed: Proposed, afterPhase: boolean): Fitting[] {
  const plain = { ...sealingOf(proposed, seals.salt), afterPhase, mayKeep: false }
  const [root = '', top = root] = proposed.folders
  const [theirRoot = root, theirTop = theirRoot] = seals.folders
  const moved = (text: string): string =>
    plain
      .translate(text)
      .split(root)
      .map((piece) => piece.replaceAll(top, () => theirTop))
      .join(theirRoot)
  return root === theirRoot ? [plain] : [plain, { ...plain, translate: moved }]
}

/** Undefined if it fits by any of the fittings. */
function placeOfMisfit(seal: Seal, edit: Edit, fittings: readonly Fitting[]): string | undefined {
  const paths = fittings.map((fitting) => misfit(seal, edit, fitting))
  return paths.includes(undefined) ? undefined : paths.at(-1)?.join('.')
}

const atPlace = (place: string): string => (place ? ` at ${place}` : '')

export const comparesWith = (sealed: ReleaseSeal, contents: ReleaseContents | undefined): boolean =>
  contents !== undefined && Boolean(sealed.lacksValues) === Boolean(contents.lacksValues)

function objectDifferences(
  sealed: ReleaseSeal,
  edits: readonly ObjectEdit[] | undefined,
  filesDiffer: boolean,
  fittings: readonly Fitting[],
): string[] {
  if (!sealed.objects || !edits) return filesDiffer ? ['the files of its chart were edited'] : []
  const left = new Set(sealed.objects)
  const differences = edits.flatMap(({ label, origin, edit }) => {
    const alike = [...left].filter(({ id }) => id === label || id === origin)
    const places = alike.map(({ seal }) => placeOfMisfit(seal, edit, fittings))
    const reviewed = alike[Math.max(0, places.indexOf(undefined))]
    if (!reviewed) return [`${label} was not shown`]
    left.delete(reviewed)
    return places.includes(undefined) ? [] : [`${label} differs${atPlace(places[0] ?? '')}`]
  })
  // With the same chart, such a change has been made meanwhile.
  return [...differences, ...(filesDiffer ? [...left].map(({ id }) => `${id} is no longer in its chart`) : [])]
}

/** How the changes of a plan differ from those that were sealed. */
export function differences(seals: Seals, proposed: Proposed, circumstances: Circumstances): Difference[] {
  const { isPreview, afterPhase, wasReplaced, wasUnseen } = circumstances
  const fittings = fittingsOf(seals, proposed, afterPhase)
  const isOther = (sealed: string, value: unknown): boolean =>
    fittings.every(({ translate }) => digestOf(seals.salt, value, translate) !== sealed)
  const isComparable = (address: Address): boolean => isPreview || !seals.altered.includes(blockOf(address))

  const values = proposed.changes.filter(hasValues).flatMap(({ address, action }): Difference[] => {
    const [instance, seal] = [proposed.instances.get(address), seals.values[address]]
    // A replacement that a phase triggers was in no plan at the review.
    const wasUnplanned = seal === undefined && (wasUnseen(address) || wasReplaced(address))
    if (!instance?.after || !isComparable(address) || wasUnplanned) return []
    const mayKeep = afterPhase && action === 'update' && wasReplaced(address)
    const own = fittings.map((fitting) => ({ ...fitting, mayKeep }))
    // With no seal, the review showed no change of the instance, and so it fits only while it edits nothing.
    const place = placeOfMisfit(seal === undefined ? { edits: {} } : seal, editOfInstance(instance, false), own)
    return place === undefined ? [] : [{ address, of: 'values', detail: atPlace(place) }]
  })
  const objects = [...proposed.releases].flatMap(([address, { files, contents }]): Difference[] => {
    const sealed = seals.releases[address]
    if (!sealed || !isComparable(address)) return []
    const filesDiffer = sealed.files !== undefined && isOther(sealed.files, files ?? '')
    const edits = contents && comparesWith(sealed, contents) ? editsOfRelease(contents, false) : undefined
    return objectDifferences(sealed, edits, filesDiffer, fittings).map((detail) => ({
      address,
      of: 'objects',
      detail: `: ${detail}`,
    }))
  })
  const texts = [...proposed.blocks].flatMap(([address, { provider, commands, variables }]) => {
    const sealed = seals.blocks[address]
    if (!sealed) return []
    const details = [
      isOther(sealed.provider, provider) && ': the configuration of its provider',
      isOther(sealed.commands, commands) && ': its provisioners or actions',
      isOther(sealed.variables, variables) && ': a variable that its provider or a provisioner reads',
    ]
    return details.flatMap((detail): Difference[] => (detail ? [{ address, of: 'text', detail }] : []))
  })
  const clusters = [...proposed.clusters].flatMap(([address, cluster]): Difference[] => {
    const isSame = isSameCluster(seals.clusters[address] ?? cluster, cluster)
    return isSame ? [] : [{ address, of: 'text', detail: ': it leads to another cluster' }]
  })
  return [...values, ...objects, ...texts, ...clusters]
}
