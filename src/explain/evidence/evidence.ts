// What the cluster, state and the configuration show once something has failed. Explanations rest on this alone.
import type { LiveObject } from '../../kubernetes/objects.ts'
import type { ClusterEvent, Webhook } from '../../kubernetes/surroundings.ts'
import type { Address } from '../../model/address.ts'
import type { Change } from '../../model/change.ts'
import type { StoredInstance } from '../../model/instance.ts'
import type { ObjectRef } from '../../model/object.ts'
import type { ObjectChange } from '../../model/object-change.ts'

/** The workloads, pods, claims and events of some namespaces. What may not be listed is left out. */
export interface Surroundings {
  objects: readonly LiveObject[]
  events: readonly ClusterEvent[]
}

export interface ObjectEvidence {
  ref: ObjectRef
  /** Absent for a hook, and for an object of a release that was to stay as it is. */
  change?: Pick<ObjectChange, 'action' | 'before' | 'after'>
  /** For a hook that failed or never ended: when it runs, such as `pre-upgrade`. */
  hook?: string
  /** Null if the cluster does not have it. Absent if the cluster could not be asked. */
  live?: LiveObject | null
  /** The objects that it needs, and that the cluster does not have. */
  missing?: readonly ObjectRef[]
}

/** The last revision in Helm's record of a release. */
export interface Revision {
  number: number
  status: string
  /** This run stored it. */
  isNew: boolean
}

/** An object that the configuration declares, and that is not made yet. */
export interface PendingObject {
  address: Address
  ref: ObjectRef
  /** It depends on the resource that failed. */
  isDownstream: boolean
}

/** Of one change that an apply began, and did not complete. */
export interface Evidence {
  change: Change
  /** When the run began to write, in milliseconds. */
  since: number
  /** The provider found its object, or one of its objects, in the cluster already. */
  wasThere: boolean
  /** The half of a replacement that has finished. */
  half?: 'delete' | 'create'
  /** Null if state does not hold it. Absent if state could not be read. */
  stored?: StoredInstance | null
  /** Null if Helm has no record. Absent if that is not known, or it is no release. */
  revision?: Revision | null
  objects: readonly ObjectEvidence[]
  surroundings: Surroundings
  pending: readonly PendingObject[]
}

export interface WebhookEvidence extends Webhook {
  /** Its Service, as `ObjectEvidence.live`. */
  live?: LiveObject | null
  surroundings: Surroundings
}
