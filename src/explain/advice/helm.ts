import type { Address } from '../../model/address.ts'
import { type Change, creates } from '../../model/change.ts'
import { textAt } from '../../model/instance.ts'
import { describeType, type GroupVersionKind, isBuiltIn, isCrd } from '../../model/object.ts'
import { isRelease } from '../../model/resource-types.ts'
import { inline } from '../../model/text.ts'
import { typesIn } from '../../phases/blockers/triage.ts'
import type { PlanValues } from '../../terraform/plan-json.ts'
import type { Evidence } from '../evidence/evidence.ts'
import { attributesOf, type Cure, command, evidenceOf, importBlock, type Subject } from './subject.ts'

/** Placeholders stand in where the plan's values are not at hand. */
function releaseOf(subject: Subject): { name: string; namespace: string } {
  const attributes = attributesOf(subject)
  return { name: textAt(attributes, 'name') ?? 'NAME', namespace: textAt(attributes, 'namespace') ?? 'NAMESPACE' }
}

function helm(verb: string, subject: Subject): string {
  const { name, namespace } = releaseOf(subject)
  return command('helm', verb, name, '--namespace', namespace)
}

const UNINSTALL = 'remove the release, with the objects that it made'

/** What the next run makes of a revision that failed. Helm provider 3.1 keeps a failed first install out of state. */
export const failedRelease: Cure = (subject) => {
  const { address, text } = subject
  const { revision, stored } = evidenceOf(subject) ?? {}
  // The provider says this once Helm has recorded the release.
  const hasFailed =
    revision === undefined ? /^Helm release error$/m.test(text) : revision?.isNew && revision.status === 'failed'
  if (!hasFailed || stored?.tainted) return []
  if (stored || attributesOf(subject)?.upgrade_install === true)
    return [`Once the cause is mended, run again: ${address} is then upgraded.`]
  const missing =
    stored === null ? 'State does not hold it, so' : 'If state does not hold it, as with helm provider 3.1,'
  return [
    `The first install of ${address} left a failed release in the cluster. ${missing} the next run fails with "cannot re-use a name".`,
    `Once the cause is mended, set upgrade_install = true on it. Or ${UNINSTALL}:`,
    helm('uninstall', subject),
  ]
}

/** After a failed upgrade, state has the new version, and the provider then does not expect the revision to rise. */
export const upgradedAnyway: Cure = (subject) => {
  const { revision } = evidenceOf(subject) ?? {}
  return revision?.isNew && revision.status === 'deployed'
    ? [
        `Helm has deployed revision ${revision.number}, so the fault is only in what the provider expected. Run again, to apply what depends on it.`,
      ]
    : []
}

/** What to do about the first installs that a cancelled apply left `unfinished`. */
export function adviceForInterrupted(
  unfinished: readonly Change[],
  { stored, values }: { stored?: ReadonlyMap<Address, unknown>; values?: PlanValues },
): string[] {
  // A replacement is a first install only once its old release is known to be gone.
  const isFirst = (change: Change): boolean =>
    stored ? creates(change) && !stored.has(change.address) : change.action === 'create'
  return unfinished
    .filter((change) => isRelease(change.address) && isFirst(change))
    .flatMap(({ address }) => [
      `If the first install of ${address} had begun, Helm may hold a release that state does not, and the next run fails with "cannot re-use a name".`,
      `Then set upgrade_install = true on it. Or, as you must if its status is pending-install, ${UNINSTALL}:`,
      helm('uninstall', { values, address, text: '' }),
    ])
}

export const nameInUse: Cure = (subject) => {
  const { address, revisions } = subject
  const { name, namespace } = releaseOf(subject)
  const revision = revisions?.get(address)
  if (revision?.status.startsWith('pending')) return leftPending(subject)
  const held = `The cluster has a release of this name, and state does not hold it as ${address}.`
  if (revision?.number === 1 && revision.status === 'failed')
    return [
      `${held} It is a first install that failed. Set upgrade_install = true, to try it again. Or ${UNINSTALL}:`,
      helm('uninstall', subject),
    ]
  return [
    `${held}${revision ? ` Its revision ${revision.number} is ${revision.status}.` : ''} Look at it:`,
    helm('status', subject),
    'If it belongs to something else, choose another name. To take it over, set upgrade_install = true, or add this to the root module:',
    importBlock(address, `${namespace}/${name}`),
  ]
}

export const leftPending: Cure = (subject) => {
  const revision = subject.revisions?.get(subject.address)
  const rollback = ['go back to the revision before:', helm('rollback', subject)]
  const [verb, repair = ''] = revision?.number === 1 ? [`${UNINSTALL}:`, helm('uninstall', subject)] : rollback
  return [
    `Helm has ${revision ? `revision ${revision.number} of the release as ${revision.status}` : 'the release as pending'}: another job is at work on it, or one was killed. This says since when:`,
    helm('history', subject),
    `Running again does not free it. If no job is at work, ${verb}`,
    repair,
  ]
}

export const notDeployed: Cure = (subject) => {
  const revision = subject.revisions?.get(subject.address)
  if (!revision?.status.startsWith('uninstall')) return []
  return [
    `Helm has revision ${revision.number} of the release as ${revision.status}, and upgrades no such release. If no job is at work on it, bring it back, and run again:`,
    `${helm('rollback', subject)} ${revision.number}`,
  ]
}

export const NOT_OWNED = /(\w+) "([^"]+)" in namespace "([^"]*)" exists and cannot be imported into the current release/

export const notOwned: Cure = (subject) => {
  const [, kind = '', name = '', namespace] = NOT_OWNED.exec(subject.text) ?? []
  const wanted = (key: string): string | undefined =>
    new RegExp(`release-${key}":? must (?:be set to|equal) "([^"]+)"`).exec(subject.text)?.[1]
  const release = releaseOf(subject)
  const owner = /release-name(?:space)?" must equal "[^"]*": current value is "([^"]+)"/.exec(subject.text)
  const kubectl = (verb: string, ...pairs: string[]): string =>
    command(
      'kubectl',
      verb,
      '--overwrite',
      kind.toLowerCase(),
      name,
      ...(namespace ? ['--namespace', namespace] : []),
      ...pairs,
    )
  return [
    owner
      ? `Another release holds the ${kind} ${name}. Turn it off in one of the two charts. The release that drops it deletes it, unless it has the annotation helm.sh/resource-policy: keep there.`
      : `The ${kind} ${name} is in the cluster, and no release holds it.`,
    ...(kind === 'CustomResourceDefinition' ? ['Do not delete it: that deletes every object of its kind.'] : []),
    'To hand it to this release, set take_ownership = true (helm provider 3.1). Or run these, for each object that Helm names in turn:',
    kubectl('label', 'app.kubernetes.io/managed-by=Helm'),
    kubectl(
      'annotate',
      `meta.helm.sh/release-name=${wanted('name') ?? release.name}`,
      `meta.helm.sh/release-namespace=${wanted('namespace') ?? release.namespace}`,
    ),
  ]
}

export const retiredInRelease: Cure = (subject) => [
  `Helm's stored release, its record of the last revision, holds ${inline(typesIn(subject.text).map(describeType)) || 'an API version'}, which the cluster no longer serves. Neither waiting nor a change to the chart cures that.`,
  'If a CRD defines it, serve that version again until this change is applied. Or rewrite the record with the mapkubeapis plugin, which needs a --mapfile for custom kinds:',
  helm('mapkubeapis', subject),
]

/** Helm asks for CRDs, whichever kind it misses. */
export const retiredInChart: Cure = ({ text }) => {
  const types = typesIn(text).filter(isBuiltIn)
  return types.length > 0
    ? [
        `The chart holds ${inline(types.map(describeType))}, which this version of Kubernetes does not serve, and no CRD can bring. Use a version of the chart that is made for this cluster, or turn that object off in its values.`,
      ]
    : []
}

/** Helm's error is the same as for a kind that something else should bring. */
export function ownCrd(evidence: Evidence | undefined, { kind }: GroupVersionKind): string | undefined {
  const crd = evidence?.objects.find(
    ({ ref, change, live }) => isCrd(ref) && live === null && textAt(change?.after, 'spec', 'names', 'kind') === kind,
  )
  return (
    crd &&
    `The chart's templates hold both the CRD ${crd.ref.name} and an object of it, and Helm checks every kind before it creates anything. So move the CRD to the crds/ folder or to a release of its own, or turn the object off for the first install.`
  )
}
