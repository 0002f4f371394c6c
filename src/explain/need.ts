import { describeType } from '../model/object.ts'
import type { Need } from '../phases/blockers/blocker.ts'

/** What a blocker needs, to follow "needs" or "Waiting for". */
export function describeNeed(need: Need): string {
  switch (need.cause) {
    case 'kind':
    case 'stale':
      return need.type ? describeType(need.type) : 'a kind or version that is not served'
    case 'field':
      return `a CRD that has ${need.fields.join(', ') || 'its fields'}`
    case 'provider':
      return 'a provider that can connect'
    case 'keys':
      return 'values that are known only after apply'
    case 'namespace':
      return `the namespace ${need.namespace}`
    case 'webhook':
      return `the webhook ${need.webhook}`
    case 'conversion':
      return `the conversion webhook of ${need.kind}`
    case 'token':
      return 'a fresh token'
  }
}
