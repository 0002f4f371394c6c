import * as v from 'valibot'
import type { ApiResource } from '../model/object.ts'

/** What the overlay needs of a CustomResourceDefinition. The schemas pass through as they are. */
export const Crd = v.looseObject({
  metadata: v.looseObject({ name: v.string() }),
  spec: v.looseObject({
    group: v.string(),
    scope: v.string(),
    names: v.looseObject({ kind: v.string(), plural: v.string() }),
    versions: v.array(v.looseObject({ name: v.string(), served: v.optional(v.boolean(), true) })),
  }),
})

export type Crd = v.InferOutput<typeof Crd>

export const crdFrom = (value: unknown): Crd | undefined => (v.is(Crd, value) ? v.parse(Crd, value) : undefined)

/** What discovery lists once a CRD is established. */
export const resourcesOf = ({ spec: { group, scope, names, versions } }: Crd): ApiResource[] =>
  versions
    .filter(({ served }) => served)
    .map(({ name }) => ({
      group,
      version: name,
      kind: names.kind,
      plural: names.plural,
      namespaced: scope === 'Namespaced',
    }))
