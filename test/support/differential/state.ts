// Reads and taints a local state file, with no start of the engine.
import fs from 'node:fs'
import type { Instance } from './outcome.ts'

interface StoredResource {
  mode: string
  module?: string
  type: string
  name: string
  instances: {
    index_key?: string | number
    status?: string
    deposed?: string
    attributes: { id?: string; output?: { value: unknown } }
  }[]
}

const read = (file: string): { resources?: StoredResource[] } =>
  JSON.parse((fs.existsSync(file) && fs.readFileSync(file, 'utf8')) || '{}')

const addressOf = ({ module, type, name }: StoredResource): string => `${module ? `${module}.` : ''}${type}.${name}`

export const readInstances = (file: string): Instance[] =>
  (read(file).resources ?? [])
    .filter(({ mode }) => mode === 'managed')
    .flatMap((resource) =>
      resource.instances.map(({ index_key: key, status, deposed, attributes }) => ({
        address: `${addressOf(resource)}${key === undefined ? '' : `[${JSON.stringify(key)}]`}${deposed ? ' (deposed)' : ''}`,
        type: resource.type,
        id: attributes.id,
        output: attributes.output?.value,
        status,
      })),
    )

export function taint(file: string, address: string): void {
  const state = read(file)
  const instances = state.resources?.find((resource) => addressOf(resource) === address)?.instances
  if (!instances) throw new Error(`${address} is not in state`)
  for (const instance of instances) instance.status = 'tainted'
  fs.writeFileSync(file, JSON.stringify(state))
}
