// A plan file is a zip that holds state from before and after its refresh, which no command shows as cheaply. The
// format is the engine's own, so any surprise, such as encryption, gives the answer that costs only one more call.
import { readFile } from 'node:fs/promises'
import { isDeepStrictEqual } from 'node:util'
import { type StoredInstance, valueAt } from '../model/instance.ts'
import { readStateJson } from './state-json.ts'

const BEFORE_REFRESH = 'tfstate-prev'
const AFTER_REFRESH = 'tfstate'

async function statesIn(planFile: string, names: readonly string[]): Promise<unknown[] | undefined> {
  try {
    const [{ unzipSync }, zip] = await Promise.all([import('fflate'), readFile(planFile)])
    const entries = unzipSync(zip, { filter: ({ name }) => names.includes(name) })
    const states = names.map((name): unknown => JSON.parse(new TextDecoder().decode(entries[name])))
    return states.every((state) => Array.isArray(valueAt(state, 'resources'))) ? states : undefined
  } catch {
    return undefined
  }
}

export async function refreshesState(planFile: string): Promise<boolean> {
  const states = await statesIn(planFile, [BEFORE_REFRESH, AFTER_REFRESH])
  return !states || !isDeepStrictEqual(valueAt(states[0], 'resources'), valueAt(states[1], 'resources'))
}

export async function refreshedInstances(planFile: string): Promise<StoredInstance[] | undefined> {
  const states = await statesIn(planFile, [AFTER_REFRESH])
  return states && readStateJson(states[0])?.instances
}
