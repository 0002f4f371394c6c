import { talksToCluster } from '../../configuration/providers.ts'
import { type Address, addressesOf, blockOf, covers, modulePrefix, parseAddress } from '../../model/address.ts'
import type { Change } from '../../model/change.ts'
import { lazy, unique } from '../../model/collections.ts'
import { altersValues, hasPendingProviderConfig, metaOf, type PlanAnalysis } from '../analysis.ts'
import { type Blocker, merged } from '../blockers/blocker.ts'
import { PhaseConstraints, type Violation } from '../safety/constraints.ts'
import { type Cure, changedAncestors, cureFor, freshChanges, preferSteady, providerChanges } from './cures.ts'
import { mayInstall, Rank, rank } from './installers.ts'
import { harmless, type Proposal, propose } from './propose.ts'

/** How wide a phase may be: the likeliest cure, any installer, or all that the guards allow. */
export const SCOPES = ['likely', 'installers', 'all'] as const

export type Scope = (typeof SCOPES)[number]

export interface Choice {
  /** Absent when there is nothing new to apply. */
  proposal?: Proposal
  /** The deletes and replacements that keep a cure out. */
  violations: Violation[]
  /** The blockers cannot be cured without them. */
  stuck: boolean
}

/** A cure whose provider is changing starts with the changes to that provider's configuration. */
function settledCure(analysis: PlanAnalysis, cure: Cure): Cure {
  const unsettled = cure.changes.filter(({ address }) => hasPendingProviderConfig(analysis, address))
  const first = providerChanges(analysis, addressesOf(unsettled))
  if (first.length === 0) return cure
  return { changes: first, need: cure.need === 'guess' ? 'guess' : 'all' }
}

function anyInstallers(analysis: PlanAnalysis, blockers: readonly Blocker[]): Change[] {
  const curable = blockers.filter(({ cause }) => !['provider', 'keys', 'token'].includes(cause))
  const installers = freshChanges(analysis).filter((change) =>
    curable.some((blocker) => rank(analysis, change, blocker) > Rank.none),
  )
  return preferSteady(analysis, installers)
}

/**
 * Everything new, bar deletes and what would only run twice. An operator that this run started may be waiting for any
 * of it. With none started, plain objects cannot be what is missing.
 */
function everything(analysis: PlanAnalysis): Change[] {
  return freshChanges(analysis).filter((change) => {
    const { volatile, provider } = metaOf(analysis.resources, change.address)
    const mayCure = analysis.installed.size > 0 || !talksToCluster(provider) || mayInstall(analysis, change.address)
    return altersValues(change) && change.action !== 'delete' && !volatile && mayCure
  })
}

/** An error in one instance of a module hides the dependent resources of all its instances from the plan. */
function siblings({ blockers, deferred, attempted }: PlanAnalysis): Proposal | undefined {
  const blocked = blockers.flatMap(({ addresses }) => addresses)
  const blocks = new Set(blocked.map(blockOf))
  const hidden = [...deferred.keys()].filter((block) => !blocks.has(block))
  const calls = blocked.flatMap((address) =>
    parseAddress(address).modules.flatMap(({ name, key }, depth, all) =>
      key ? [`${modulePrefix(all.slice(0, depth))}module.${name}`] : [],
    ),
  )
  const hides = (call: Address): boolean => hidden.some((block) => covers(blockOf(call), block))
  const siblingsOf = unique(calls).filter((call) => !attempted.has(call) && hides(call))
  return siblingsOf.length > 0 ? { changes: [], targets: [], siblingsOf } : undefined
}

/** What a resource depends on may install its kind in some way that is not known here. */
function unknownInstallers(
  analysis: PlanAnalysis,
  constraints: PhaseConstraints,
  blockers: readonly Blocker[],
): Change[] {
  const blocks = blockers.flatMap(({ cause, addresses }) => (cause === 'stale' ? [] : addresses.map(blockOf)))
  return harmless(analysis, constraints, changedAncestors(analysis, blocks), [])
}

/** For each scope, the least phase that may unblock the plan. A phase widens only while there is nothing narrower. */
export function choicesOf(analysis: PlanAnalysis): (scope: Scope) => Choice {
  const constraints = new PhaseConstraints(analysis)
  const blockers = merged(analysis.blockers)
  const allowed = (changes: readonly Change[]): Change[] => changes.filter((change) => constraints.allows(change))
  const cures = blockers.map((blocker) => settledCure(analysis, cureFor(analysis, blocker)))

  const barred = cures.filter(({ changes, need }) => {
    const open = allowed(changes).length
    return need === 'all' ? open < changes.length : need === 'any' && open === 0
  })
  const certain = constraints.violations(barred.flatMap(({ changes }) => changes))
  if (certain.length > 0) return () => ({ violations: certain, stuck: true })

  const likeliest = cures.flatMap(({ changes }) => changes)
  const widened = (changes: Change[]): Proposal | undefined =>
    propose(analysis, constraints, allowed(settledCure(analysis, { changes, need: 'guess' }).changes))
  const proposals: Record<Scope, () => Proposal | undefined> = {
    likely: lazy(() =>
      propose(
        analysis,
        constraints,
        likeliest.length > 0 ? allowed(likeliest) : unknownInstallers(analysis, constraints, blockers),
      ),
    ),
    installers: lazy(() => proposals.likely() ?? widened(anyInstallers(analysis, blockers)) ?? siblings(analysis)),
    all: lazy(
      () =>
        proposals.installers() ??
        (blockers.some(({ cause }) => cause === 'kind') ? widened(everything(analysis)) : undefined),
    ),
  }
  return (scope) => {
    const proposal = proposals[scope]()
    return { proposal, violations: proposal ? [] : constraints.violations(likeliest), stuck: false }
  }
}
