import type { ProviderAccess } from '../configuration/access.ts'
import type { ResourceGraph } from '../configuration/resources.ts'
import type { Address } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import { unique } from '../model/collections.ts'
import type { Diagnostic } from '../model/diagnostic.ts'
import { at, type Location } from '../model/failure.ts'
import type { ApiResource } from '../model/object.ts'
import { inline } from '../model/text.ts'
import { metaOf } from '../phases/analysis.ts'
import { awaitsKind, type Blocker, type Stage } from '../phases/blockers/blocker.ts'
import type { PlanValues } from '../terraform/plan-json.ts'
import type { Evidence, Revision, WebhookEvidence } from './evidence/evidence.ts'

/** What is known when a plan or an apply fails. */
export interface ErrorContext {
  /** The engine's command, for repairs. */
  binary: string
  /** Of the plan that failed, or whose apply failed. */
  values: PlanValues
  /** What this run has completed so far, deletes included. */
  applied: readonly Change[]
  /** Of each change that the latest apply began, and did not complete. */
  evidence: ReadonlyMap<Address, Evidence>
  /** Of the releases that the errors are about. */
  revisions: ReadonlyMap<Address, Revision | null>
  /** By the name in the error. */
  webhooks: ReadonlyMap<string, WebhookEvidence>
  providers: ReadonlyMap<Address, ProviderAccess>
}

/** What is known when blockers turn out to be past curing. */
export interface FailureContext extends Partial<ErrorContext> {
  resources: ResourceGraph
  stage: Stage
  /** What the blockers' groups serve; undefined when the cluster could not be asked. */
  served?: readonly ApiResource[]
  /** The applied addresses that might have brought a kind. */
  installed: readonly Address[]
  /** The user's targets bound the plan. */
  bounded: boolean
  waitedMs: number
  binary: string
  /** The group/versions among the blockers' groups that are registered but answer 503, as an aggregated API that is down does. */
  unavailable?: readonly string[]
}

/** The group/versions that are down, and would serve the kind that a blocker needs. */
export function unavailableFor(blocker: Blocker, { unavailable = [] }: FailureContext): string[] {
  if (!awaitsKind(blocker)) return []
  const { group, version } = blocker.type
  return unavailable.filter((each) => (version ? each === `${group}/${version}` : each.startsWith(`${group}/`)))
}

export const locationOf = (
  { addresses: [first], diagnostic }: Blocker,
  resources: ResourceGraph,
): Location | undefined => diagnostic.location ?? (first === undefined ? undefined : metaOf(resources, first).location)

export const who = (blocker: Blocker, resources: ResourceGraph): string =>
  `${at(locationOf(blocker, resources))}${inline(unique(blocker.addresses)) || 'A resource'}`

/** A blocker's error, with the addresses and the place that were worked out for it. */
export const placedDiagnostic = (blocker: Blocker, resources: ResourceGraph): Diagnostic => ({
  ...blocker.diagnostic,
  address: inline(unique(blocker.addresses)) || undefined,
  location: locationOf(blocker, resources),
})

/** The errors of blockers. One that names no resource is given the first that it stops. */
export const errorsOf = (blockers: readonly Blocker[]): Diagnostic[] =>
  blockers.map(({ diagnostic, addresses }) => ({ ...diagnostic, address: diagnostic.address ?? addresses[0] }))
