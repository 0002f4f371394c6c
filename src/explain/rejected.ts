// The words for what the API server, or Helm, will not take.
import type { Address } from '../model/address.ts'
import { groupBy, unique } from '../model/collections.ts'
import type { Diagnostic } from '../model/diagnostic.ts'
import { at, type Location } from '../model/failure.ts'
import { describeObject } from '../model/object.ts'
import type { ObjectChange } from '../model/object-change.ts'
import { capped, indented, inline, plural } from '../model/text.ts'
import type { Refusal } from '../model/verdict.ts'
import { cannotChange } from './advice/kubernetes.ts'
import { adviceFor } from './advice/table.ts'
import type { ErrorContext } from './context.ts'
import { withoutValues } from './redact.ts'

export interface Rejection {
  address: Address
  location?: Location
  /** Absent where Helm refuses a release as a whole. */
  change?: ObjectChange
  refusal?: Refusal
  pruned: readonly string[]
  /** The CRD of its kind stays as it is, though this release's chart has a newer one. */
  staleIn?: Address
}

const wordsOf = ({ refusal }: Rejection): string[] =>
  refusal?.faults.map(({ field, message }) => `${field ? `${field}: ` : ''}${message}`) ?? []

/** Without its values, the server's line would say little more than that they are left out, and its field twice. */
const shown = (words: string): string =>
  withoutValues(words)
    .replace(/^(\S+: )?Invalid value: (?:\(left out\)|"\w+"): /, '$1')
    .replace(/^(\S+): \1 in body /, '$1: ')

export function describeRejection(rejection: Rejection): string {
  const { address, location, change, pruned } = rejection
  const object = change
    ? `${describeObject(change.ref)}${change.source ? ` (${change.source})` : ''}`
    : 'Helm refuses it'
  const lines = [
    ...pruned.map((field) => `${field}: unknown field, which the server would drop`),
    ...wordsOf(rejection).map(shown),
  ]
  return `${at(location)}${address}: ${object}\n${indented(lines, 10)}`
}

function cureOf(rejection: Rejection): string | undefined {
  const { change, refusal, pruned, staleIn } = rejection
  const words = wordsOf(rejection).join('\n')
  if (staleIn && (pruned.length > 0 || refusal?.ground === 'schema'))
    return `The chart of ${staleIn} has a newer CRD for ${change?.ref.kind} in crds/, which Helm never upgrades. To bring it up to date, list ${staleIn} in upgrade-crds.`
  if (pruned.length > 0)
    return 'Check the spelling and the indentation of each unknown field. If the field is new, upgrade its CRD.'
  if (/^namespaces ".*" not found$/.test(words))
    return `Nothing in the plan makes the namespace. Check its name, or declare it${change?.writer === 'helm' ? ", as create_namespace = true does for a release's own" : ''}.`
  if (refusal?.ground !== 'update' || !change) return undefined
  if (/\bconflict with "/.test(words))
    return `Another field manager owns the field. Remove it from the manifest, or take it over with force_conflicts = true${change.writer === 'kubectl' ? '' : ' in a field_manager block'}.`
  return cannotChange(change.address, [change.ref]).join('\n')
}

/** The server's and Helm's words, as errors of the resources. */
export const errorsIn = (rejections: readonly Rejection[]): Diagnostic[] =>
  rejections.flatMap((rejection) =>
    wordsOf(rejection).map(
      (summary) => ({ severity: 'error', address: rejection.address, summary, detail: '' }) as const,
    ),
  )

export function explainRejections(rejections: readonly Rejection[], context: Partial<ErrorContext>): string {
  const errors = errorsIn(rejections)
  const objects = rejections.filter(({ change }) => change).length
  const heading =
    objects === rejections.length
      ? `In a dry run, the API server did not take ${plural(objects, 'object')} as declared:`
      : 'In a dry run, these changes were refused:'
  return [
    heading,
    indented(rejections.map(describeRejection), Infinity),
    ...capped(unique([...rejections.flatMap((each) => cureOf(each) ?? []), ...adviceFor(errors, context)]), 10),
    `To go on regardless, list in allow-rejected: ${inline(unique(rejections.map(({ address }) => address)), 10)}`,
  ].join('\n')
}

/** One line, however many objects and reasons there are. */
export function describeUnjudged(
  unjudged: readonly { change: ObjectChange; because: string }[],
  total: number,
): string {
  const parts = [...groupBy(unjudged, ({ because }) => because)].map(([because, own]) => {
    const names = own.map(({ change }) => describeObject(change.ref))
    return `${inline(names, 2)}: ${because}`
  })
  return `Dry run: ${unjudged.length} of ${plural(total, 'object')} could not be validated. ${capped(parts, 4).join('; ')}`
}
