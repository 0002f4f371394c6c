import * as v from 'valibot'
import { formatKey } from '../model/address.ts'
import { type StoredInstance, type Values, valueAt } from '../model/instance.ts'
import { needsSchema } from '../model/resource-types.ts'
import { type Leaf, leavesOf, secretsAmong } from './marks.ts'

const State = v.object({
  resources: v.nullish(
    v.array(
      v.object({
        module: v.optional(v.string()),
        mode: v.string(),
        type: v.string(),
        name: v.string(),
        instances: v.array(
          v.object({
            index_key: v.optional(v.union([v.string(), v.number()])),
            attributes: v.optional(v.custom<Values>((input) => typeof input === 'object' && input !== null)),
            dependencies: v.optional(v.array(v.string()), []),
            sensitive_attributes: v.fallback(v.array(v.array(v.object({ value: v.unknown() }))), []),
            deposed: v.optional(v.string()),
            status: v.optional(v.string()),
            identity: v.nullish(v.record(v.string(), v.unknown())),
          }),
        ),
      }),
    ),
    [],
  ),
})

export interface StateContents {
  instances: StoredInstance[]
  secrets: string[]
}

/** State stores an attribute of no fixed type as its value beside its type. */
const untyped = (value: unknown): unknown =>
  valueAt(value, 'type') !== undefined && valueAt(value, 'value') !== undefined ? valueAt(value, 'value') : value

/** A step of a sensitive path is an attribute's name, or a typed key. */
const leavesAt = (attributes: Values, steps: readonly { value?: unknown }[]): Leaf[] => {
  const [first = '', ...rest] = steps.map(({ value }) => String(untyped(value)))
  return leavesOf(valueAt(untyped(attributes[first]), ...rest), rest.at(-1) ?? first)
}

/** Reads `state pull`. Unlike `show`, it needs no provider, so it works when a provider cannot read the state. */
export function readStateJson(json: unknown): StateContents | undefined {
  const parsed = v.safeParse(State, json)
  if (!parsed.success) return undefined
  const all = parsed.output.resources.flatMap(({ module, mode, type, name, instances }) => {
    const resource = [module, mode === 'data' && 'data', type, name].filter(Boolean).join('.')
    return instances
      .filter(({ deposed }) => !deposed)
      .map(({ index_key, attributes = {}, dependencies, sensitive_attributes, status, identity }) => ({
        address: resource + formatKey(index_key),
        values: needsSchema(resource) ? { manifest: untyped(attributes.manifest) } : attributes,
        dependsOn: dependencies,
        tainted: status === 'tainted',
        emptyIdentity: Boolean(identity) && Object.values(identity ?? {}).every((value) => !value),
        marked: sensitive_attributes.flatMap((steps) => leavesAt(attributes, steps)),
      }))
  })
  return {
    instances: all.map(({ marked: _, ...instance }) => instance),
    secrets: all.flatMap(({ address, marked }) => secretsAmong(address, marked)),
  }
}

const Outputs = v.record(v.string(), v.object({ sensitive: v.boolean(), value: v.optional(v.unknown()) }))

/** Reads `output -json`, and keeps what is not sensitive. */
export function readOutputsJson(json: unknown): Record<string, unknown> | undefined {
  const parsed = v.safeParse(Outputs, json)
  if (!parsed.success) return undefined
  const open = Object.entries(parsed.output).filter(([, { sensitive }]) => !sensitive)
  return Object.fromEntries(open.map(([name, { value }]) => [name, value]))
}
