// What a review binds beyond addresses and actions: `plan` seals it, and `apply` compares its own plans with the seals.
import { type Address, blockOf, isData } from '../../model/address.ts'
import type { Change } from '../../model/change.ts'
import {
  type BlockSeal,
  type ClusterSeal,
  isSameCluster,
  type ReleaseSeal,
  type Seal,
  type Seals,
} from '../../model/seals.ts'
import type { PlannedInstance } from '../../terraform/plan-json.ts'
import { asImported, editOfInstance, editsOfRelease, type ObjectEdit, type ReleaseContents } from './edits.ts'
import { digestOf, type Fitting, misfit, type Sealing, sealOf } from './seal.ts'

/** All that is known of some changes of one plan. */
export interface Proposed {
  changes: readonly Change[]
  instances: ReadonlyMap<Address, PlannedInstance>
  blocks: ReadonlyMap<Address, Record<keyof BlockSeal, unknown>>
  clusters: ReadonlyMap<string, ClusterSeal>
  releases: ReadonlyMap<Address, { files?: string; contents?: ReleaseContents }>
  /** The root module and its checkout. */
  folders: readonly string[]
  /** Where the plan was made, if that is a shadow of the root module. */
  shadow: string
  mask(text: string): string
}

export interface SealRules {
  salt: string
  /** What a reviewer is not shown is bound too. Such seals are as secret as a plan. */
  secrets: boolean
  altered: ReadonlySet<Address>
  /** Whether text in a resource's values is of the plan's own time. */
  varies(address: Address, text: string): boolean
}

const hasValues = ({ action }: Change): boolean => !['delete', 'remove', 'forget'].includes(action)

function sealingOf({ folders: [root = ''], shadow, mask }: Proposed, salt: string): Sealing {
  return { salt, mask, translate: (text) => text.replaceAll(shadow, () => root) }
}

const mapOf = <T, U>(items: ReadonlyMap<string, T>, map: (item: T, key: string) => U): Record<string, U> =>
  Object.fromEntries([...items].map(([key, item]) => [key, map(item, key)]))

/** The seals of a plan that is shown in parts. A later part adds to the earlier ones. */
export function sealsOf(parts: readonly Proposed[], { salt, secrets, altered, varies }: SealRules): Seals {
  const seals: Seals = {
    version: 2,
    salt,
    values: {},
    altered: [...altered].filter((block) => isData(block) || parts.some(({ blocks }) => blocks.has(block))),
    blocks: {},
    clusters: {},
    releases: {},
    folders: [...(parts[0]?.folders ?? [])],
  }
  for (const part of parts) {
    const sealing = { ...sealingOf(part, salt), ...(secrets && { mask: (text: string) => text }) }
    const seal = (address: Address, edit: ObjectEdit['edit']): Seal =>
      sealOf(edit, sealing, (text) => varies(address, text))
    for (const { address, action, imports } of part.changes.filter(hasValues)) {
      const planned = part.instances.get(address)
      const instance = planned && (imports || action === 'import') ? asImported(planned) : planned
      seals.values[address] = instance ? seal(address, editOfInstance(instance, secrets)) : null
    }
    const digest = (value: unknown): string => digestOf(salt, value, sealing.translate)
    const blocks = mapOf(part.blocks, ({ provider, commands, variables }) => ({
      provider: digest(provider),
      commands: digest(commands),
      variables: digest(variables),
    }))
    const releases = mapOf(part.releases, ({ files, contents }, address) => ({
      files: files && digest(files),
      lacksValues: contents?.lacksValues,
      objects:
        contents &&
        editsOfRelease(contents, secrets).map(({ label, origin, isNamed, edit }) => ({
          id: isNamed ? label : origin,
          seal: seal(address, edit),
        })),
    }))
    Object.assign(seals.blocks, blocks)
    Object.assign(seals.releases, releases)
    Object.assign(seals.clusters, Object.fromEntries(part.clusters))
  }
  return seals
}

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
function placeOfMisfit(seal: Seal, edit: ObjectEdit['edit'], fittings: readonly Fitting[]): string | undefined {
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
