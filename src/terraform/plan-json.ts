import * as v from 'valibot'
import type { Address } from '../model/address.ts'
import type { Instance, StoredInstance, Values } from '../model/instance.ts'

export interface PlannedInstance {
  address: Address
  /** Absent for an instance that goes away. An attribute that is known only after apply is absent too. */
  after?: Values
  before?: Values
  /** True in the shape of `after`, wherever a value is known only after apply. */
  unknown: unknown
  /** A replacement that creates the new object before it deletes the old one. */
  createsFirst: boolean
}

/** What `show -json` tells of a plan beyond its list of changes. */
export interface PlanValues {
  /** Every instance that planned, unchanged ones too. */
  planned: ReadonlyMap<Address, PlannedInstance>
  /** State after the refresh, with the data sources that this plan read. */
  stored: ReadonlyMap<Address, StoredInstance>
  /** The text inside the root module's sensitive variables. */
  secrets: string[]
}

export const NO_VALUES: PlanValues = { planned: new Map(), stored: new Map(), secrets: [] }

// Attribute values are large, and are passed on as they are rather than copied.
const Attributes = v.nullish(v.custom<Values>((input) => typeof input === 'object'))

const StateResource = v.object({
  address: v.string(),
  values: Attributes,
  depends_on: v.optional(v.array(v.string()), []),
  deposed_key: v.optional(v.string()),
})

interface StateModule {
  resources: v.InferOutput<typeof StateResource>[]
  child_modules: StateModule[]
}

const StateModule: v.GenericSchema<unknown, StateModule> = v.object({
  resources: v.optional(v.array(StateResource), []),
  child_modules: v.optional(v.array(v.lazy(() => StateModule)), []),
})

const ResourceChange = v.object({
  address: v.string(),
  deposed: v.optional(v.string()),
  change: v.object({
    actions: v.array(v.string()),
    before: Attributes,
    after: Attributes,
    after_unknown: v.optional(v.unknown()),
  }),
})

const Declarations = v.optional(v.record(v.string(), v.object({ sensitive: v.optional(v.boolean()) })), {})

const Plan = v.object({
  resource_changes: v.optional(v.array(ResourceChange), []),
  prior_state: v.optional(v.object({ values: v.optional(v.object({ root_module: StateModule })) })),
  variables: v.optional(v.record(v.string(), v.object({ value: v.optional(v.unknown()) })), {}),
  configuration: v.optional(v.object({ root_module: v.optional(v.object({ variables: Declarations })) })),
})

const storedIn = ({ resources, child_modules }: StateModule): StoredInstance[] => [
  ...resources
    .filter(({ deposed_key }) => !deposed_key)
    .map(({ address, values, depends_on }) => ({ address, values: values ?? {}, dependsOn: depends_on })),
  ...child_modules.flatMap(storedIn),
]

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value]
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : []
}

export function readPlanJson(json: unknown): PlanValues | undefined {
  const parsed = v.safeParse(Plan, json)
  if (!parsed.success) return undefined
  const { resource_changes, prior_state, variables, configuration } = parsed.output
  const planned = resource_changes
    .filter(({ deposed }) => !deposed)
    .map(
      ({ address, change }): PlannedInstance => ({
        address,
        after: change.after ?? undefined,
        before: change.before ?? undefined,
        unknown: change.after_unknown,
        createsFirst: change.actions.join() === 'create,delete',
      }),
    )
  const stored = prior_state?.values ? storedIn(prior_state.values.root_module) : []
  const sensitive = Object.entries(configuration?.root_module?.variables ?? {}).filter(([, { sensitive }]) => sensitive)
  return {
    planned: new Map(planned.map((instance) => [instance.address, instance])),
    stored: new Map(stored.map((instance) => [instance.address, instance])),
    secrets: sensitive.flatMap(([name]) => textsIn(variables[name]?.value)),
  }
}

/** The instances that a plan keeps or makes, with the values that it knows. */
export const upcomingInstances = ({ planned }: PlanValues): Instance[] =>
  [...planned.values()].flatMap(({ address, after }) => (after ? [{ address, values: after }] : []))
