import * as v from 'valibot'
import type { Address } from '../model/address.ts'
import { groupBy } from '../model/collections.ts'
import type { Instance, StoredInstance, Values } from '../model/instance.ts'
import { isRelease } from '../model/resource-types.ts'
import { type Leaf, leavesOf, markedLeaves, secretsAmong, secretsOfValues } from './marks.ts'

export interface PlannedInstance {
  address: Address
  /** Such as `no-op`, or `delete` and `create` in the order of a replacement. */
  actions: readonly string[]
  /** Absent for an instance that goes away. An attribute that is known only after apply is absent too. */
  after?: Values
  before?: Values
  /** True in the shape of `after`, wherever a value is known only after apply. */
  unknown: unknown
  /** True in the shape of `after`, wherever a value is sensitive. */
  sensitive: unknown
  /** A replacement that creates the new object before it deletes the old one. */
  createsFirst: boolean
}

/** What `show -json` tells of a plan beyond its list of changes. */
export interface PlanValues {
  /** Every instance that planned, unchanged ones too. */
  planned: ReadonlyMap<Address, PlannedInstance>
  /** State after the refresh, with the data sources that this plan read. */
  stored: ReadonlyMap<Address, StoredInstance>
  /** For each instance that was changed outside the engine, its values before the refresh. */
  unrefreshed: ReadonlyMap<Address, Values>
  /** The attributes, by instance, that other changes of this plan read. */
  relevant: ReadonlyMap<Address, (string | number)[][]>
  /** The root module's. */
  variables: Values
  /** What `plantimestamp()` gave. */
  timestamp?: string
  /** The secrets among its variables and its sensitive values, old and new. */
  secrets: string[]
}

export const NO_VALUES: PlanValues = {
  planned: new Map(),
  stored: new Map(),
  unrefreshed: new Map(),
  relevant: new Map(),
  variables: {},
  secrets: [],
}

// Attribute values are large, and are passed on as they are rather than copied.
const Attributes = v.nullish(v.custom<Values>((input) => typeof input === 'object'))

const StateResource = v.object({
  address: v.string(),
  values: Attributes,
  sensitive_values: v.optional(v.unknown()),
  depends_on: v.optional(v.array(v.string()), []),
  schema_version: v.optional(v.number()),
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
    before_sensitive: v.optional(v.unknown()),
    after_sensitive: v.optional(v.unknown()),
  }),
})

const Declarations = v.optional(v.record(v.string(), v.object({ sensitive: v.optional(v.boolean()) })), {})

const Plan = v.object({
  resource_changes: v.optional(v.array(ResourceChange), []),
  resource_drift: v.optional(v.array(ResourceChange), []),
  relevant_attributes: v.fallback(
    v.array(v.object({ resource: v.string(), attribute: v.array(v.union([v.string(), v.number()])) })),
    [],
  ),
  timestamp: v.optional(v.string()),
  prior_state: v.optional(v.object({ values: v.optional(v.object({ root_module: StateModule })) })),
  variables: v.optional(v.record(v.string(), v.object({ value: v.optional(v.unknown()) })), {}),
  configuration: v.optional(v.object({ root_module: v.optional(v.object({ variables: Declarations })) })),
})

const resourcesIn = ({ resources, child_modules }: StateModule): StateModule['resources'] => [
  ...resources,
  ...child_modules.flatMap(resourcesIn),
]

function secretsOfChange({ address, change }: v.InferOutput<typeof ResourceChange>): string[] {
  const current = markedLeaves(change.after, change.after_sensitive)
  const old = change.actions[0] === 'no-op' ? [] : markedLeaves(change.before, change.before_sensitive)
  return [...secretsAmong(address, current), ...secretsAmong(address, old, current)]
}

export function readPlanJson(json: unknown): PlanValues | undefined {
  const parsed = v.safeParse(Plan, json)
  if (!parsed.success) return undefined
  const { resource_changes, resource_drift, relevant_attributes, timestamp, prior_state, variables, configuration } =
    parsed.output
  const planned = resource_changes
    .filter(({ deposed }) => !deposed)
    .map(
      ({ address, change }): PlannedInstance => ({
        address,
        actions: change.actions,
        after: change.after ?? undefined,
        before: change.before ?? undefined,
        unknown: change.after_unknown,
        sensitive: change.after_sensitive,
        createsFirst: change.actions.join() === 'create,delete',
      }),
    )
  const prior = prior_state?.values ? resourcesIn(prior_state.values.root_module) : []
  const stored = prior
    .filter(({ deposed_key }) => !deposed_key)
    .map(
      ({ address, values, depends_on, schema_version }): StoredInstance => ({
        address,
        values: values ?? {},
        dependsOn: depends_on,
        schemaVersion: schema_version,
      }),
    )
  const relevant = [...groupBy(relevant_attributes, ({ resource }) => resource)]
  const sensitive = Object.entries(configuration?.root_module?.variables ?? {}).filter(([, { sensitive }]) => sensitive)
  const given = sensitive.flatMap(([name]) => leavesOf(variables[name]?.value))
  const marked = (ofReleases: boolean): Leaf[] => [
    ...planned
      .filter(({ address }) => isRelease(address) === ofReleases)
      .flatMap(({ after, sensitive }) => markedLeaves(after, sensitive)),
    ...prior
      .filter(({ address }) => !ofReleases && !isRelease(address))
      .flatMap(({ values, sensitive_values }) => markedLeaves(values, sensitive_values)),
  ]
  return {
    planned: new Map(planned.map((instance) => [instance.address, instance])),
    stored: new Map(stored.map((instance) => [instance.address, instance])),
    unrefreshed: new Map(resource_drift.map(({ address, change }) => [address, change.before ?? {}])),
    relevant: new Map(relevant.map(([address, each]) => [address, each.map(({ attribute }) => attribute)])),
    variables: Object.fromEntries(Object.entries(variables).map(([name, { value }]) => [name, value])),
    timestamp,
    secrets: [
      ...given.map(({ text }) => text),
      ...secretsOfValues(marked(true), [...given, ...marked(false)]),
      ...[...resource_changes, ...resource_drift].flatMap(secretsOfChange),
      ...prior.flatMap(({ address, values, sensitive_values }) =>
        secretsAmong(address, markedLeaves(values, sensitive_values)),
      ),
    ],
  }
}

/** The instances that a plan keeps or makes, with the values that it knows. */
export const upcomingInstances = ({ planned }: PlanValues): Instance[] =>
  [...planned.values()].flatMap(({ address, after }) => (after ? [{ address, values: after }] : []))
