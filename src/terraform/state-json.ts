import * as v from 'valibot'
import { formatKey } from '../model/address.ts'
import { type StoredInstance, type Values, valueAt } from '../model/instance.ts'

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
            deposed: v.optional(v.string()),
          }),
        ),
      }),
    ),
    [],
  ),
})

/** Reads `state pull`. Unlike `show`, it needs no provider, so it works when a provider cannot read the state. */
export function readStateJson(json: unknown): StoredInstance[] | undefined {
  const parsed = v.safeParse(State, json)
  if (!parsed.success) return undefined
  return parsed.output.resources.flatMap(({ module, mode, type, name, instances }) => {
    const resource = [module, mode === 'data' && 'data', type, name].filter(Boolean).join('.')
    return instances
      .filter(({ deposed }) => !deposed)
      .map(({ index_key, attributes = {}, dependencies }) => ({
        address: resource + formatKey(index_key),
        // State stores an attribute of no fixed type as its value beside its type.
        values: type === 'kubernetes_manifest' ? { manifest: valueAt(attributes, 'manifest', 'value') } : attributes,
        dependsOn: dependencies,
      }))
  })
}

const Outputs = v.record(v.string(), v.object({ sensitive: v.boolean(), value: v.optional(v.unknown()) }))

/** Reads `output -json`, and keeps what is not sensitive. */
export function readOutputsJson(json: unknown): Record<string, unknown> | undefined {
  const parsed = v.safeParse(Outputs, json)
  if (!parsed.success) return undefined
  const open = Object.entries(parsed.output).filter(([, { sensitive }]) => !sensitive)
  return Object.fromEntries(open.map(([name, { value }]) => [name, value]))
}
