// Whether a change of an object took place, going by the object as the cluster has it now.
import type { LiveObject } from '../../kubernetes/objects.ts'
import { textAt, valueAt } from '../../model/instance.ts'
import { isRelease } from '../../model/resource-types.ts'
import type { Evidence, ObjectEvidence } from './evidence.ts'

/** The field managers of the providers. */
const PROVIDERS = /terraform|hashicorp|tofu|kubectl|helm/i

/** The API server keeps whole seconds. */
export const isSince = (time: string | undefined, since: number): boolean =>
  Date.parse(time ?? '') >= since - (since % 1000)

const isNew = ({ body }: LiveObject, since: number): boolean =>
  isSince(textAt(body, 'metadata', 'creationTimestamp'), since)

const wasTouched = ({ body }: LiveObject, since: number): boolean =>
  [valueAt(body, 'metadata', 'managedFields')]
    .flat()
    .some(
      (entry) =>
        PROVIDERS.test(textAt(entry, 'manager') ?? '') &&
        !textAt(entry, 'subresource') &&
        isSince(textAt(entry, 'time'), since),
    )

/** Whether `whole` has every field of `part`, with its value. */
function holds(whole: unknown, part: unknown): boolean {
  if (part === null || part === undefined) return true
  if (typeof part !== 'object') return String(whole) === String(part)
  return Object.entries(part).every(([key, value]) => holds(valueAt(whole, key), value))
}

/** State holds an instance as tainted that this run has created. */
export const isNewlyTainted = ({ change, stored, half }: Evidence): boolean =>
  stored?.tainted === true && (change.action === 'create' || half === 'delete')

/**
 * Undefined if that cannot be told. The server may rewrite a value, and its clock may differ from this machine's, so
 * either the content or the time of a write is proof.
 */
export function wasWritten({ change, live }: ObjectEvidence, evidence: Evidence): boolean | undefined {
  if (!change || live === undefined) return undefined
  const { since, wasThere } = evidence
  const { action, before, after } = change
  if (action === 'delete') return live === null || isNew(live, since)
  if (action === 'create' && wasThere) return false
  // A provider stores its one object only once the server has taken it. Something has deleted it since.
  if (live === null) return isNewlyTainted(evidence) && !isRelease(evidence.change.address)
  if (isNew(live, since) || wasTouched(live, since)) return true
  if (action === 'create' || !before || !after) return false
  return holds(live.body, after) && !(holds(before, after) && holds(live.body, before))
}
