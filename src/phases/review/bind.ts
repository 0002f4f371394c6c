// What a review binds beyond addresses and actions, and how `plan` seals it.
import { type Address, isData } from '../../model/address.ts'
import type { Change } from '../../model/change.ts'
import type { BlockSeal, ClusterSeal, Seal, Seals } from '../../model/seals.ts'
import type { PlannedInstance } from '../../terraform/plan-json.ts'
import { asImported, editOfInstance, editsOfRelease, type ReleaseContents } from './edits.ts'
import { digestOf, type Edit, type Sealing, sealOf } from './seal.ts'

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

export const hasValues = ({ action }: Change): boolean => !['delete', 'remove', 'forget'].includes(action)

export function sealingOf({ folders: [root = ''], shadow, mask }: Proposed, salt: string): Sealing {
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
    const seal = (address: Address, edit: Edit): Seal => sealOf(edit, sealing, (text) => varies(address, text))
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
