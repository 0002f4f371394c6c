import type { Layout } from '../../configuration/layout.ts'
import { type Address, typeOf } from '../../model/address.ts'
import { unique } from '../../model/collections.ts'
import type { Diagnostic } from '../../model/diagnostic.ts'
import { at, type Failure, type FailureReason, type Location } from '../../model/failure.ts'
import { apiVersionOf, describeType, isBuiltIn, type ObjectType, type ServedKind, serves } from '../../model/object.ts'
import { duration, indented, inline, mostAlike, shellWord } from '../../model/text.ts'
import { diagnosticText } from '../../terraform/errors.ts'
import { awaitsKind, type Blocker, type Cause, merged, type Stage } from '../blockers.ts'
import { traitsOf } from '../situation.ts'
import { type KnownKind, misspelling } from '../spelling.ts'
import { describeDiagnostic, explainErrors } from './errors.ts'

/** What is known when blockers turn out to be past curing. */
export interface Circumstances {
  layout: Layout
  stage: Stage
  /** What the blockers' groups serve; undefined when the cluster could not be asked. */
  served?: readonly ServedKind[]
  /** The applied addresses that might have brought a kind. */
  installed: readonly Address[]
  waitedMs: number
  /** The engine's command, for repairs. */
  binary: string
}

const locationOf = ({ addresses: [first], diagnostic }: Blocker, layout: Layout): Location | undefined =>
  diagnostic.location ?? (first === undefined ? undefined : traitsOf(layout, first).location)

const who = (blocker: Blocker, layout: Layout): string =>
  `${at(locationOf(blocker, layout))}${inline(unique(blocker.addresses)) || 'A resource'}`

/** A blocker's error, with the addresses and the place that were worked out for it. */
export const placedDiagnostic = (blocker: Blocker, layout: Layout): Diagnostic => ({
  ...blocker.diagnostic,
  address: inline(unique(blocker.addresses)) || undefined,
  location: locationOf(blocker, layout),
})

/** What the group does serve, and what that suggests. */
function groupFacts(type: ObjectType, served: readonly ServedKind[] | undefined): string[] {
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
  const like = mostAlike(
    type.kind,
    inGroup.map(({ kind }) => kind),
    0.7,
  )
  return [
    `${type.group || 'The core group'} serves: ${inline(unique(inGroup.map(({ kind }) => kind)).sort(), 30)}.`,
    ...(like ? [`Did you mean "${like}"?`] : []),
  ]
}

function missingKind(blocker: Blocker, { layout, served, installed, waitedMs }: Circumstances): string[] {
  const { type } = blocker
  const after = waitedMs >= 1000 ? ` after ${duration(waitedMs / 1000)}` : ''
  if (type && isBuiltIn(type))
    return [
      `${who(blocker, layout)} needs ${describeType(type)}, a built-in API that this cluster does not serve: it was removed, or is not enabled. Waiting cannot bring it.`,
      ...groupFacts(type, served),
      'Move the object to an API that this Kubernetes version has.',
    ]
  return [
    `${who(blocker, layout)} needs ${type ? describeType(type) : 'an apiVersion'}, which the cluster does not serve${after}.`,
    ...(type ? groupFacts(type, served) : []),
    installed.length > 0
      ? `${inline(installed)} did not bring it. Check the spelling, and that the chart is set to install its CRDs. If an operator makes it later, raise wait-timeout.`
      : 'Nothing in this plan installs it. Check the spelling, or add the release or manifest that holds its CRD.',
  ]
}

function staleState(blocker: Blocker, stale: readonly Blocker[], { layout, served, binary }: Circumstances): string[] {
  const { type, addresses } = blocker
  const current = served?.find(({ group, kind }) => group === type?.group && kind === type.kind)
  const imports = stale.flatMap(({ addresses: [address], object }) => {
    if (!current || !address || !object || !addresses.includes(address)) return []
    const { name, namespace } = object
    const id =
      typeOf(address) === 'kubectl_manifest'
        ? [apiVersionOf(current), current.kind, name, namespace].filter(Boolean).join('//')
        : `apiVersion=${apiVersionOf(current)},kind=${current.kind},${namespace ? `namespace=${namespace},` : ''}name=${name}`
    return [`${binary} import ${shellWord(address)} ${shellWord(id)}`]
  })
  return [
    `${who(blocker, layout)} is in state as ${type ? describeType(type) : 'a kind or version'}, which the cluster no longer serves, and this plan does not bring it back.`,
    current
      ? `The kind is now served as ${apiVersionOf(current)}. Set that apiVersion in the configuration, and then adopt the objects again:`
      : 'Install its CRD again or, if the objects are gone for good, have the engine forget them:',
    indented([...unique(addresses).map((address) => `${binary} state rm ${shellWord(address)}`), ...imports], 200),
  ]
}

function missingField(blocker: Blocker, { layout, installed }: Circumstances): string[] {
  const releases = installed.filter((address) => typeOf(address) === 'helm_release')
  return [
    `${who(blocker, layout)} sets ${blocker.subject ?? 'a field'}, which the schema of ${blocker.type ? describeType(blocker.type) : 'its kind'} does not have (${blocker.diagnostic.summary}).`,
    releases.length > 0
      ? `${inline(releases)} changed, and the field did not arrive. The likely cause: Helm installs a chart's crds/ folder once, and never upgrades it. Apply the new CRDs yourself, or use the chart's option or companion chart that templates them. If the CRD is current, check the field's spelling.`
      : "Check the field's spelling. If it is new, upgrade the CRD: Helm never upgrades a chart's crds/ folder.",
  ]
}

const NEXT_STEPS: Partial<Record<Cause, string>> = {
  keys: 'No further change can make these keys known: what they come from differs in every plan. Build them from values that are known at plan.',
  namespace:
    'Nothing in this plan creates that namespace. Add a resource for it, or set create_namespace on its release.',
  webhook: 'The webhook never answered. Check its pods, its Service and its certificate, or raise wait-timeout.',
  conversion:
    "The CRD's conversion webhook is broken, so the API server cannot read objects of this kind. Bring the operator that serves it back up, or mend spec.conversion in the CRD.",
}

function linesFor(blocker: Blocker, all: readonly Blocker[], circumstances: Circumstances): string[] {
  if (blocker.cause === 'kind') return missingKind(blocker, circumstances)
  if (blocker.cause === 'stale')
    return staleState(
      blocker,
      all.filter(({ cause }) => cause === 'stale'),
      circumstances,
    )
  if (blocker.cause === 'field') return missingField(blocker, circumstances)
  const next = NEXT_STEPS[blocker.cause]
  const diagnostic = placedDiagnostic(blocker, circumstances.layout)
  return next ? [describeDiagnostic(diagnostic), next] : [explainErrors('plan-failed', [diagnostic]).message]
}

/** kubectl_manifest reports a cluster that it cannot reach as a missing kind. Advice to `state rm` would then do harm. */
function isDoubtful({ cause, type, diagnostic }: Blocker, served: Circumstances['served']): boolean {
  if (!type || !diagnosticText(diagnostic).includes("isn't valid for cluster")) return false
  return served ? serves(served, type) : cause === 'stale' || isBuiltIn(type)
}

export function explainBlocked(blockers: readonly Blocker[], circumstances: Circumstances): Failure {
  const doubtful = blockers.filter((blocker) => isDoubtful(blocker, circumstances.served))
  if (doubtful.length > 0)
    return explainErrors(
      `${circumstances.stage}-failed`,
      doubtful.map(({ diagnostic }) => diagnostic),
    )
  const has = (cause: Cause): boolean => blockers.some((blocker) => blocker.cause === cause)
  const reason: FailureReason = has('stale')
    ? 'stale-state'
    : has('kind')
      ? 'kind-not-served'
      : `${circumstances.stage}-failed`
  const groups = merged(blockers)
  return {
    reason,
    message: groups
      .slice(0, 20)
      .flatMap((blocker) => linesFor(blocker, blockers, circumstances))
      .join('\n'),
    location: groups.map((blocker) => locationOf(blocker, circumstances.layout)).find(Boolean),
  }
}

/** The failure for blockers that no phase and no wait can cure, if there are any. `declared` are the plan's own CRDs. */
export function explainHopeless(
  blockers: readonly Blocker[],
  declared: readonly KnownKind[],
  circumstances: Circumstances,
): Failure | undefined {
  const { layout, served = [] } = circumstances
  const typos = merged(blockers.filter(({ cause }) => cause === 'kind'))
    .filter(awaitsKind)
    .flatMap((blocker) => {
      const found = misspelling(blocker.type, [...served, ...declared])
      return found ? [{ blocker, ...found }] : []
    })
  if (typos[0]) {
    const lines = typos.map(
      ({ blocker, fault, right }) =>
        `${who(blocker, layout)} has kind ${JSON.stringify(blocker.type.kind)}, ${fault}.\nWrite "${right}".`,
    )
    return { reason: 'misspelled-kind', message: lines.join('\n'), location: locationOf(typos[0].blocker, layout) }
  }
  const builtIn = blockers.filter(
    ({ cause, type }) => type && isBuiltIn(type) && (cause === 'field' || !serves(served, type)),
  )
  return builtIn.length > 0 ? explainBlocked(builtIn, circumstances) : undefined
}

export function explainRefusedNames(blocker: Blocker, definition: string, complaint: string, layout: Layout): Failure {
  return {
    reason: 'kind-not-served',
    message: `${who(blocker, layout)} needs the CRD ${definition}, and the API server refuses its names: ${complaint}\nWaiting cannot cure that. Rename it, or remove the CRD that it clashes with.`,
    location: locationOf(blocker, layout),
  }
}
