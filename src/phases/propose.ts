import { talksToCluster } from '../configuration/providers.ts'
import { type Address, addressesOf, blockOf, typeOf } from '../model/address.ts'
import { type Change, destroys } from '../model/change.ts'
import { isBuiltIn, managedObject } from '../model/object.ts'
import { changedAncestors, freshChanges } from './cures.ts'
import { holdsNothing } from './exemptions.ts'
import { definedBy } from './installers.ts'
import type { Needs } from './needs.ts'
import { type Situation, traitsOf } from './situation.ts'
import { targetsFor } from './targets.ts'

export interface Proposal {
  /** What it is expected to change. */
  changes: Change[]
  targets: Address[]
  /** In place of both: repeated module calls, whose unblocked instances are to be targeted whole. */
  siblingsOf?: Address[]
}

/** An operator's Deployment starts only with the accounts and roles that come in the same block. */
function blockMates(situation: Situation, cures: readonly Change[]): Change[] {
  const workloads = addressesOf(cures).filter(
    (address) => typeOf(address) === 'kubectl_manifest' && !definedBy(situation, address),
  )
  const blocks = new Set(workloads.map(blockOf))
  return freshChanges(situation).filter(({ address }) => blocks.has(blockOf(address)))
}

/** A release in a later phase may wait, unsaid, for a custom object that an earlier phase has made possible. */
function unblockedObjects(situation: Situation, cures: readonly Change[]): Change[] {
  if (situation.installed.size === 0 || !cures.some(({ address }) => typeOf(address) === 'helm_release')) return []
  return freshChanges(situation).filter(({ address, action }) => {
    const object = managedObject(address, situation.details.planned.get(address)?.after)
    return (
      action === 'create' && typeOf(address) === 'kubernetes_manifest' && object !== undefined && !isBuiltIn(object)
    )
  })
}

/** Those that can go early at no cost: they bring no delete or replacement, and nothing that would differ again. */
export function harmless(
  situation: Situation,
  needs: Needs,
  candidates: readonly Change[],
  phase: readonly Change[],
): Change[] {
  const taken = new Set(phase)
  const costly = situation.changes.filter(
    (change) => !taken.has(change) && (destroys(change) || traitsOf(situation.layout, change.address).volatile),
  )
  return needs.without(candidates, costly).filter((change) => needs.allows(change))
}

/** Node groups, IAM and the like: releases often rely on them without saying so. */
function plainCreates(situation: Situation, needs: Needs, phase: readonly Change[]): Change[] {
  const taken = new Set(phase)
  // A create beside a delete of the same type may be a rename.
  const leaving = new Set(situation.changes.filter(destroys).map(({ address }) => typeOf(address)))
  const isPlain = ({ address, action }: Change): boolean => {
    const { provider, hasProvisioner, volatile } = traitsOf(situation.layout, address)
    const special = talksToCluster(provider) || hasProvisioner || volatile || holdsNothing(situation, address)
    return action === 'create' && !special && !leaving.has(typeOf(address))
  }
  const others = situation.changes.filter((change) => !taken.has(change) && !isPlain(change))
  return needs.without(freshChanges(situation).filter(isPlain), others).filter((change) => needs.allows(change))
}

/** A phase of these cures, with all that must, and all that should, go with them. */
export function propose(situation: Situation, needs: Needs, cures: readonly Change[]): Proposal | undefined {
  if (cures.length === 0) return undefined
  const blocked = situation.blockers.flatMap(({ addresses }) => addresses.map(blockOf))
  const core = needs.closure(cures)
  const optional = [
    ...changedAncestors(situation, blocked),
    ...blockMates(situation, cures),
    ...unblockedObjects(situation, cures),
  ]
  const linked = needs.closure([...core, ...harmless(situation, needs, optional, core)])
  const changes = needs.closure([...linked, ...plainCreates(situation, needs, linked)])
  return { changes, targets: targetsFor(situation, changes) }
}
