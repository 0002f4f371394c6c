import { talksToCluster } from '../../configuration/providers.ts'
import { type Address, addressesOf, blockOf, typeOf } from '../../model/address.ts'
import { type Change, destroys } from '../../model/change.ts'
import { isBuiltIn } from '../../model/object.ts'
import { hasBody, isRelease, manifestObject, needsSchema } from '../../model/resource-types.ts'
import { declaredKinds } from '../../objects/owned.ts'
import { metaOf, type PlanAnalysis } from '../analysis.ts'
import { sourcesOfValues } from '../safety/blind-upgrades.ts'
import type { PhaseConstraints } from '../safety/constraints.ts'
import { holdsNothing } from '../safety/exemptions.ts'
import { editsOfVolatileBlocks } from '../safety/repeats.ts'
import { changedAncestors, freshChanges } from './cures.ts'
import { namedNeighbours } from './neighbours.ts'
import { targetsFor } from './targets.ts'

export interface Proposal {
  /** What it is expected to change. */
  changes: Change[]
  targets: Address[]
  /** In place of both: repeated module calls, whose unblocked instances are to be targeted whole. */
  siblingsOf?: Address[]
}

/** An operator's Deployment starts only with the accounts and roles that come in the same block. */
function blockMates(analysis: PlanAnalysis, cures: readonly Change[]): Change[] {
  const workloads = addressesOf(cures).filter(
    (address) => hasBody(address) && declaredKinds(analysis, address).length === 0,
  )
  const blocks = new Set(workloads.map(blockOf))
  return freshChanges(analysis).filter(({ address }) => blocks.has(blockOf(address)))
}

/** A release in a later phase may wait, unsaid, for a custom object that an earlier phase has made possible. */
function unblockedObjects(analysis: PlanAnalysis, cures: readonly Change[]): Change[] {
  if (analysis.installed.size === 0 || !cures.some(({ address }) => isRelease(address))) return []
  return freshChanges(analysis).filter(({ address, action }) => {
    const object = manifestObject(address, analysis.planValues.planned.get(address)?.after)
    return action === 'create' && needsSchema(address) && object !== undefined && !isBuiltIn(object)
  })
}

/** Those that can go early at no cost: they bring no delete or replacement, and nothing that would differ again. */
export function harmless(
  analysis: PlanAnalysis,
  constraints: PhaseConstraints,
  candidates: readonly Change[],
  phase: readonly Change[],
): Change[] {
  const taken = new Set(phase)
  const costly = analysis.changes.filter(
    (change) => !taken.has(change) && (destroys(change) || metaOf(analysis.resources, change.address).volatile),
  )
  return constraints.without(candidates, costly).filter((change) => constraints.allows(change))
}

/** Node groups, IAM and the like: releases often rely on them without saying so. */
function plainCreates(analysis: PlanAnalysis, constraints: PhaseConstraints, phase: readonly Change[]): Change[] {
  const taken = new Set(phase)
  // A create beside a delete of the same type may be a rename.
  const leaving = new Set(analysis.changes.filter(destroys).map(({ address }) => typeOf(address)))
  const isPlain = ({ address, action }: Change): boolean => {
    const { provider, hasProvisioner, volatile, volatileByCaller } = metaOf(analysis.resources, address)
    // A time among the tags that a cluster's module is given must not hold its nodes back.
    const special =
      talksToCluster(provider) || hasProvisioner || (volatile && !volatileByCaller) || holdsNothing(analysis, address)
    return action === 'create' && !special && !leaving.has(typeOf(address))
  }
  const others = analysis.changes.filter((change) => !taken.has(change) && !isPlain(change))
  return constraints
    .without(freshChanges(analysis).filter(isPlain), others)
    .filter((change) => constraints.allows(change))
}

/** A neighbour may name neighbours of its own, as a Secret does its namespace. */
function withNeighbours(analysis: PlanAnalysis, constraints: PhaseConstraints, phase: Change[]): Change[] {
  const taken = new Set(phase)
  const named = namedNeighbours(
    analysis,
    phase,
    freshChanges(analysis).filter((change) => !taken.has(change)),
  )
  const more = harmless(analysis, constraints, named, phase)
  return more.length > 0 ? withNeighbours(analysis, constraints, constraints.closure([...phase, ...more])) : phase
}

/** A phase of these cures, with all that must, and all that should, go with them. */
export function propose(
  analysis: PlanAnalysis,
  constraints: PhaseConstraints,
  cures: readonly Change[],
): Proposal | undefined {
  if (cures.length === 0) return undefined
  const blocked = analysis.blockers.flatMap(({ addresses }) => addresses.map(blockOf))
  const needed = constraints.closure(cures)
  const twins = editsOfVolatileBlocks(analysis.resources, freshChanges(analysis), needed)
  const core = constraints.closure([...needed, ...twins.filter((change) => constraints.allows(change))])
  const optional = [
    ...changedAncestors(analysis, blocked),
    ...blockMates(analysis, cures),
    ...unblockedObjects(analysis, cures),
  ]
  const linked = withNeighbours(
    analysis,
    constraints,
    constraints.closure([...core, ...harmless(analysis, constraints, optional, core)]),
  )
  const phase = constraints.closure([...linked, ...plainCreates(analysis, constraints, linked)])
  const sources = sourcesOfValues(analysis, constraints, phase)
  const changes = sources.length > 0 ? sources : phase
  return { changes, targets: targetsFor(analysis, changes) }
}
