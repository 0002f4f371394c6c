import { readFile } from 'node:fs/promises'
import { isDeepStrictEqual } from 'node:util'
import { strFromU8, unzipSync } from 'fflate'
import { valueAt } from '../model/instance.ts'

const BEFORE_REFRESH = 'tfstate-prev'
const AFTER_REFRESH = 'tfstate'

/**
 * Whether applying a plan with no changes would still write something to state: drift, fresh data, new dependencies.
 * No command tells, but a plan file is a zip of state before and after its refresh. The format is the engine's own,
 * so any surprise, such as encryption, counts as yes: that costs one needless apply and nothing else.
 */
export async function refreshesState(planFile: string): Promise<boolean> {
  try {
    const entries = unzipSync(await readFile(planFile), { filter: ({ name }) => name.startsWith(AFTER_REFRESH) })
    const [before, after] = [BEFORE_REFRESH, AFTER_REFRESH].map((name) =>
      valueAt(JSON.parse(strFromU8(entries[name] ?? new Uint8Array())), 'resources'),
    )
    return !Array.isArray(before) || !isDeepStrictEqual(before, after)
  } catch {
    return true
  }
}
