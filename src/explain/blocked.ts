import type { ResourceGraph } from '../configuration/resources.ts'
import type { Failure, FailureReason } from '../model/failure.ts'
import { isBuiltIn, serves } from '../model/object.ts'
import { awaitsKind, type Blocker, gvkOf, hasCause, merged } from '../phases/blockers/blocker.ts'
import { type KnownKind, misspelling } from '../phases/blockers/spelling.ts'
import { diagnosticText } from '../terraform/errors.ts'
import { linesFor } from './causes.ts'
import { type FailureContext, locationOf, unavailableFor, who } from './context.ts'
import { explainErrors } from './errors.ts'

/**
 * kubectl_manifest reports a cluster that it cannot reach as a missing kind. Advice to `state rm` would then do harm.
 */
function isDoubtful(blocker: Blocker, context: FailureContext): boolean {
  const { served } = context
  const { cause, diagnostic } = blocker
  const type = gvkOf(blocker)
  if (!type || !diagnosticText(diagnostic).includes("isn't valid for cluster")) return false
  if (unavailableFor(blocker, context).length > 0) return false
  return served ? serves(served, type) : cause === 'stale' || isBuiltIn(type)
}

function reasonFor(blockers: readonly Blocker[], context: FailureContext): FailureReason {
  const missing = blockers.filter(hasCause('kind', 'stale'))
  if (missing.some((blocker) => blocker.cause === 'stale' && unavailableFor(blocker, context).length === 0))
    return 'stale-state'
  return missing.length > 0 ? 'kind-not-served' : `${context.stage}-failed`
}

export function explainBlocked(blockers: readonly Blocker[], context: FailureContext): Failure {
  const uncertain = blockers.filter((blocker) => isDoubtful(blocker, context)).map(({ diagnostic }) => diagnostic)
  if (uncertain.length > 0) return explainErrors(`${context.stage}-failed`, uncertain, context)

  const groups = merged(blockers)
  return {
    reason: reasonFor(blockers, context),
    message: groups
      .slice(0, 20)
      .flatMap((blocker) => linesFor(blocker, blockers, context))
      .join('\n'),
    location: groups.map((blocker) => locationOf(blocker, context.resources)).find(Boolean),
  }
}

/**
 * The failure for blockers that no phase and no wait can cure, if there are any. `declared` are the plan's own CRDs.
 */
export function explainHopeless(
  blockers: readonly Blocker[],
  declared: readonly KnownKind[],
  context: FailureContext,
): Failure | undefined {
  const { resources, served = [] } = context
  const typos = merged(blockers.filter(({ cause }) => cause === 'kind'))
    .filter(awaitsKind)
    .flatMap((blocker) => {
      const found = misspelling(blocker.type, [...served, ...declared])
      return found ? [{ blocker, ...found }] : []
    })
  if (typos[0]) {
    const lines = typos.map(
      ({ blocker, part, written, fault, right }) =>
        `${who(blocker, resources)} has ${part} ${JSON.stringify(written)}, ${fault}.\nWrite "${right}".`,
    )
    return { reason: 'misspelled-kind', message: lines.join('\n'), location: locationOf(typos[0].blocker, resources) }
  }
  const builtIn = blockers
    .filter(hasCause('kind', 'stale', 'field'))
    .filter(({ cause, type }) => type && isBuiltIn(type) && (cause === 'field' || !serves(served, type)))
  return builtIn.length > 0 ? explainBlocked(builtIn, context) : undefined
}

export function explainRefusedNames(
  blocker: Blocker,
  definition: string,
  complaint: string,
  resources: ResourceGraph,
): Failure {
  return {
    reason: 'kind-not-served',
    message: `${who(blocker, resources)} needs the CRD ${definition}, and the API server refuses its names: ${complaint}\nWaiting cannot cure that. Rename it, or remove the CRD that it clashes with.`,
    location: locationOf(blocker, resources),
  }
}
