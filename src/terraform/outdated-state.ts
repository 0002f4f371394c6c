// After a provider upgrade, state keeps the old form of each instance until a plan reaches it. `show -json` fails on
// a targeted or a failed plan that has left one out.
import { typeOf } from '../model/address.ts'
import { RunError } from '../model/failure.ts'
import { withoutStored } from './plan-file.ts'

/** Only the first of these errors names the instance. */
const UNDECODABLE = /schema\s+version\s+\d+\s+for\s+(.+?)\s+in\s+state|unsupported\s+attribute/is
const EVERY_TYPE = '*'

/** An encrypted plan cannot be shown in part. */
export class OutdatedState extends RunError {
  constructor(engine: string) {
    super({
      reason: 'plan-failed',
      message:
        'State holds resources in the form of an older provider, so this plan of a part of it cannot be checked.\n' +
        `Bring them up to date, and run again: ${engine} apply -refresh-only`,
    })
  }
}

/** Shows a plan file, or else a copy whose prior state lacks the types that cannot be decoded. */
export async function showDecodable<T>(
  file: string,
  engine: string,
  show: (file: string) => Promise<T>,
): Promise<{ shown: T; lacksStored: boolean }> {
  const hidden = new Set<string>()
  for (let shownFile: string | undefined = file; shownFile; ) {
    try {
      return { shown: await show(shownFile), lacksStored: hidden.size > 0 }
    } catch (error) {
      const found = error instanceof RunError && UNDECODABLE.exec(error.message)
      if (!found || hidden.has(EVERY_TYPE)) throw error
      const type = found[1] && typeOf(found[1])
      hidden.add(type && !hidden.has(type) ? type : EVERY_TYPE)
      shownFile = await withoutStored(file, (each) => hidden.has(each) || hidden.has(EVERY_TYPE))
    }
  }
  throw new OutdatedState(engine)
}
