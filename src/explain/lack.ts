import { describeType } from '../model/object.ts'
import type { Lack } from '../phases/blockers/blocker.ts'

/** What a blocker lacks, to follow "needs" or "Waiting for". */
export function describeLack(lack: Lack): string {
  switch (lack.cause) {
    case 'kind':
    case 'stale':
      return lack.type ? describeType(lack.type) : 'a kind or version that is not served'
    case 'field':
      return `a CRD that has ${lack.fields.join(', ') || 'its fields'}`
    case 'provider':
      return 'a provider that can connect'
    case 'keys':
      return 'values that are known only after apply'
    case 'namespace':
      return `the namespace ${lack.namespace}`
    case 'webhook':
      return `the webhook ${lack.webhook}`
    case 'conversion':
      return `the conversion webhook of ${lack.kind}`
    case 'token':
      return 'a fresh token'
  }
}
