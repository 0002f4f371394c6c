// No command tells these things, but a plan file is a zip that holds state from before and after its refresh. The
// format is the engine's own, so any surprise, such as encryption, gives the answer that costs only one more call.
import { readFile } from 'node:fs/promises'
import { isDeepStrictEqual } from 'node:util'
import { valueAt } from '../model/instance.ts'

const BEFORE_REFRESH = 'tfstate-prev'
const AFTER_REFRESH = 'tfstate'

async function storedResources(planFile: string): Promise<{ before: unknown[]; after: unknown[] } | undefined> {
  try {
    const [{ unzipSync }, zip] = await Promise.all([import('fflate'), readFile(planFile)])
    const entries = unzipSync(zip, { filter: ({ name }) => name === BEFORE_REFRESH || name === AFTER_REFRESH })
    const [before, after] = [BEFORE_REFRESH, AFTER_REFRESH].map((name) =>
      valueAt(JSON.parse(new TextDecoder().decode(entries[name])), 'resources'),
    )
    return Array.isArray(before) && Array.isArray(after) ? { before, after } : undefined
  } catch {
    return undefined
  }
}

/** Whether applying a plan with no changes may still write something to state: drift, fresh data, new dependencies. */
export async function refreshesState(planFile: string): Promise<boolean> {
  const stored = await storedResources(planFile)
  return !stored || !isDeepStrictEqual(stored.before, stored.after)
}

/** Whether state is sure to hold no resource, and the plan to have read no data source. */
export async function startsFromNothing(planFile: string): Promise<boolean> {
  const stored = await storedResources(planFile)
  return stored?.before.length === 0 && stored.after.length === 0
}
