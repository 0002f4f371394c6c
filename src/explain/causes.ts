import { unique } from '../model/collections.ts'
import {
  type ApiResource,
  apiVersionOf,
  describeType,
  type GroupVersionKind,
  isBuiltIn,
  serves,
} from '../model/object.ts'
import { isRelease } from '../model/resource-types.ts'
import { duration, indented, inline, mostAlike, shellWord } from '../model/text.ts'
import { type Blocker, type BlockerOf, type Cause, hasCause, needKey } from '../phases/blockers/blocker.ts'
import { ownCrd } from './advice/helm.ts'
import { aggregatedApiDown, importId } from './advice/kubernetes.ts'
import { adviceFor } from './advice/table.ts'
import { errorsOf, type FailureContext, placedDiagnostic, unavailableFor, who } from './context.ts'
import { describeDiagnostic, evidenceFor } from './errors.ts'
import { describeNeed } from './need.ts'

/** What the group does serve, and what that suggests. */
function groupFacts(type: GroupVersionKind, served: readonly ApiResource[] | undefined): string[] {
  if (!served) return ['The cluster could not be asked what it serves.']
  if (serves(served, type))
    return [
      'Discovery lists it, yet the provider does not find it. Check that the provider uses this cluster, with working credentials.',
    ]
  const inGroup = served.filter(({ group }) => group === type.group)
  const versions = inGroup.filter(({ kind }) => kind === type.kind).map(apiVersionOf)
  if (versions.length > 0)
    return [
      `${type.kind} is served only as ${versions.join(', ')}. Use that apiVersion, or install a CRD that has ${type.version}.`,
    ]
  if (inGroup.length === 0) return [`The cluster serves nothing in ${type.group}.`]
  const kinds = unique(inGroup.map(({ kind }) => kind))
  const like = mostAlike(type.kind, kinds, 0.7)
  return [
    `${type.group || 'The core group'} serves: ${inline(kinds.toSorted(), 30)}.`,
    ...(like ? [`Did you mean "${like}"?`] : []),
  ]
}

function installerAdvice({ installed, bounded }: FailureContext): string {
  if (installed.length > 0)
    return `${inline(installed)} did not bring it. Check the spelling, and that the chart is set to install its CRDs. If an operator makes it later, raise wait-timeout.`
  return bounded
    ? 'Nothing within the given targets installs it. Check the spelling, or add what holds its CRD to the target option.'
    : 'Nothing in this plan installs it. Check the spelling, or add the release or manifest that holds its CRD.'
}

function missingKind(blocker: BlockerOf<'kind'>, context: FailureContext): string[] {
  const { resources, served, waitedMs } = context
  const { type } = blocker
  const after = waitedMs >= 1000 ? ` after ${duration(waitedMs / 1000)}` : ''
  if (type && isBuiltIn(type))
    return [
      `${who(blocker, resources)} needs ${describeType(type)}, a built-in API that this cluster does not serve: it was removed, or is not enabled. Waiting cannot bring it.`,
      ...groupFacts(type, served),
      'Move the object to an API that this Kubernetes version has.',
    ]
  return [
    `${who(blocker, resources)} needs ${type ? describeType(type) : 'an apiVersion'}, which the cluster does not serve${after}.`,
    ...(type ? groupFacts(type, served) : []),
    (type && blocker.addresses.map((address) => ownCrd(context.evidence?.get(address), type)).find(Boolean)) ??
      installerAdvice(context),
  ]
}

function staleState(
  blocker: BlockerOf<'stale'>,
  all: readonly Blocker[],
  { resources, served, binary }: FailureContext,
): string[] {
  const { type, addresses } = blocker
  const current = served?.find(({ group, kind }) => group === type?.group && kind === type.kind)
  const imports = all
    .filter(hasCause('stale'))
    .flatMap(({ addresses: [address], object }) =>
      current && address && object && addresses.includes(address)
        ? [`${binary} import ${shellWord(address)} ${shellWord(importId(address, { ...object, ...current }))}`]
        : [],
    )
  return [
    `${who(blocker, resources)} is in state as ${type ? describeType(type) : 'a kind or version'}, which the cluster no longer serves, and this plan does not bring it back.`,
    current
      ? `The kind is now served as ${apiVersionOf(current)}. Set that apiVersion in the configuration, and then adopt the objects again:`
      : 'Install its CRD again or, if the objects are gone for good, have the engine forget them:',
    indented([...unique(addresses).map((address) => `${binary} state rm ${shellWord(address)}`), ...imports], 200),
  ]
}

function missingField(blocker: BlockerOf<'field'>, { resources, installed }: FailureContext): string[] {
  const releases = installed.filter((address) => isRelease(address))
  return [
    `${who(blocker, resources)} sets ${blocker.fields.join(', ') || 'a field'}, which the schema of ${blocker.type ? describeType(blocker.type) : 'its kind'} does not have (${blocker.diagnostic.summary}).`,
    releases.length > 0
      ? `${inline(releases)} changed, and the field did not arrive. The likely cause: Helm installs a chart's crds/ folder once, and never upgrades it. List the release in upgrade-crds, or use the chart's option or companion chart that templates them. If the CRD is current, check the field's spelling.`
      : "Check the field's spelling. If it is new, upgrade the CRD: Helm never upgrades a chart's crds/ folder, but upgrade-crds does.",
  ]
}

const NEXT_STEPS: Partial<Record<Cause, string>> = {
  keys: 'No further change can make this known: what it comes from differs in every plan. Build it from values that are known at plan.',
  namespace:
    'Nothing in this plan creates that namespace. Add a resource for it, or set create_namespace on its release.',
}

export function linesFor(blocker: Blocker, all: readonly Blocker[], context: FailureContext): string[] {
  // The objects of an API that is down still exist, so this goes before any advice to forget them.
  const down = unavailableFor(blocker, context)
  if (down.length > 0)
    return [`${who(blocker, context.resources)} needs ${describeNeed(blocker)}.`, ...aggregatedApiDown(down)]
  if (blocker.cause === 'kind') return missingKind(blocker, context)
  if (blocker.cause === 'stale') return staleState(blocker, all, context)
  if (blocker.cause === 'field') return missingField(blocker, context)
  const errors = errorsOf(all.filter((other) => needKey(other) === needKey(blocker)))
  const next = NEXT_STEPS[blocker.cause]
  return [
    describeDiagnostic(placedDiagnostic(blocker, context.resources)),
    ...evidenceFor(errors, context).slice(0, 5),
    ...adviceFor(errors, context).slice(0, 5),
    ...(next ? [next] : []),
  ]
}
