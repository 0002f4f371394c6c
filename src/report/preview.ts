// How a whole plan is told, in the log and in Markdown alike.
import { type Address, addressesOf } from '../model/address.ts'
import { groupBy } from '../model/collections.ts'
import type { Phase, Preview, PreviewedChange, Report } from '../model/report.ts'
import { plural } from '../model/text.ts'

export const UNCHECKED = 'schema not known'

export const lacksSchema = ({ checked, rejected }: PreviewedChange): boolean => !checked && !rejected

export const caveatOf = (change: PreviewedChange): string =>
  change.checked ? '' : change.rejected ? 'rejected' : UNCHECKED

export const UNCHECKED_MEANS = 'a mistyped field would show only when its phase is planned.'

/** The preview, with phase 1 on each change of `first`. */
export function withFirstPhase(preview: Preview, first: Phase | undefined): Preview {
  const early = new Set(addressesOf(first?.changes ?? []))
  const changes = preview.changes.map((change) =>
    change.phase === undefined && early.has(change.address) ? { ...change, phase: 1 } : change,
  )
  return { ...preview, changes }
}

/** A plan that failed may have a first phase and no preview. */
export function previewOf({ preview, phases: [first] }: Report): Preview {
  const { changes = [], held = [], deferred = [] } = first ?? {}
  const seen = [...changes, ...held].map((change) => ({ ...change, checked: true }))
  return withFirstPhase(preview ?? { complete: deferred.length === 0, changes: seen, unseen: deferred }, first)
}

export const isPhased = ({ changes, unseen }: Preview): boolean =>
  unseen.length > 0 || changes.some(({ phase }) => phase !== 1)

/** The changes by phase, in order. Those whose phase is not known come last. */
export function byPhase({ changes }: Preview): { title: string; changes: PreviewedChange[] }[] {
  const last = Number.MAX_SAFE_INTEGER
  const groups = [...groupBy(changes, ({ phase }) => phase ?? last)].sort(([a], [b]) => a - b)
  const unknown = groups[0]?.[0] === 1 ? 'Later' : 'Phase not known'
  return groups.map(([phase, changes]) => ({ title: phase === last ? unknown : `Phase ${phase}`, changes }))
}

/** What stands after an address in the diff: `phase 2, schema not known`. */
export function marksOf(preview: Preview): (address: Address) => string | undefined {
  const phased = isPhased(preview)
  const marks = byPhase(preview).flatMap(({ title, changes }) =>
    changes.map((change): [Address, string] => [
      change.address,
      [phased && title.toLowerCase(), caveatOf(change)].filter(Boolean).join(', '),
    ]),
  )
  const byAddress = new Map(marks)
  return (address) => byAddress.get(address)
}

export const describeUnseen = ({ unseen }: Preview): string =>
  `This plan is not complete: ${plural(unseen.length, 'resource')} cannot be seen until a phase is applied`
