// A plan file is a zip that holds state from before and after its refresh, which no command shows as cheaply. The
// format is the engine's own, so any surprise, such as encryption, gives the answer that costs only one more call.
import { randomUUID } from 'node:crypto'
import { readFile, writeFile } from 'node:fs/promises'
import { isDeepStrictEqual } from 'node:util'
import { unzipSync, zipSync } from 'fflate'
import { valueAt } from '../model/instance.ts'

const BEFORE_REFRESH = 'tfstate-prev'
const AFTER_REFRESH = 'tfstate'

async function statesIn(planFile: string, names: readonly string[]): Promise<unknown[] | undefined> {
  try {
    const entries = unzipSync(await readFile(planFile), { filter: ({ name }) => names.includes(name) })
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

/** A copy of a plan file, only to be shown, whose prior state lacks the resources of some types. */
export async function withoutStored(planFile: string, hides: (type: string) => boolean): Promise<string | undefined> {
  const [state] = (await statesIn(planFile, [AFTER_REFRESH])) ?? []
  if (!state) return undefined
  const { resources, ...rest } = state as { resources: { type: string }[] }
  const kept = Buffer.from(JSON.stringify({ ...rest, resources: resources.filter(({ type }) => !hides(type)) }))
  const copy = `${planFile}.${randomUUID()}`
  await writeFile(copy, zipSync({ ...unzipSync(await readFile(planFile)), [AFTER_REFRESH]: kept }), { mode: 0o600 })
  return copy
}
