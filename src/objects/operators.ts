// Which custom kinds an address looks after.
import { objectsIn } from '../documents/objects.ts'
import type { Address } from '../model/address.ts'
import { uniqueBy } from '../model/collections.ts'
import { listAt } from '../model/instance.ts'
import { type DefinedKind, kindOfCrd } from '../model/kinds.ts'
import { isBuiltIn, isWorkload } from '../model/object.ts'
import { type Contents, type OwnedObject, ownedBefore } from './owned.ts'

/** A role names a kind by its plural alone. */
export type OperatedKind = Pick<DefinedKind, 'group' | 'plural'>

const textsAt = (value: unknown, key: string): string[] => listAt(value, key).map(String)

/** The kinds whose status or finalizers a role may write, as only their controller does. */
export function kindsControlledBy({ ref, body }: OwnedObject): OperatedKind[] {
  const rules = isBuiltIn(ref) && /^(Cluster)?Role$/.test(ref.kind) ? body()?.rules : undefined
  return listAt(rules)
    .filter((rule) => textsAt(rule, 'verbs').some((verb) => ['update', 'patch', '*'].includes(verb)))
    .flatMap((rule) => {
      const plurals = textsAt(rule, 'resources').flatMap(
        (name) => /^([^*]+)\/(?:status|finalizers)$/.exec(name)?.[1] ?? [],
      )
      const groups = textsAt(rule, 'apiGroups').filter((group) => !isBuiltIn({ group, kind: '' }))
      return groups.flatMap((group) => plurals.map((plural) => ({ group, plural })))
    })
}

/** The kinds of its CRDs, those of a chart's crds/ folder included. */
export function kindsDefinedBy(contents: Contents, address: Address): DefinedKind[] {
  const files = [...(contents.charts.installed.get(address)?.files ?? [])].filter(([path]) => path.startsWith('crds/'))
  return [
    ...ownedBefore(contents, address).flatMap(({ defines }) => defines ?? []),
    ...files
      .flatMap(([, data]) => objectsIn(Buffer.from(data, 'base64').toString()))
      .flatMap((crd) => kindOfCrd(crd) ?? []),
  ]
}

export const runsWorkloads = (contents: Contents, address: Address): boolean =>
  ownedBefore(contents, address).some(({ ref }) => isWorkload(ref))

/** What an installed address shows itself to be the operator of, by its CRDs or its roles. */
export const operatedKinds = (contents: Contents, address: Address): OperatedKind[] =>
  uniqueBy(
    [...kindsDefinedBy(contents, address), ...ownedBefore(contents, address).flatMap(kindsControlledBy)],
    ({ group, plural }) => `${plural}.${group}`,
  )
