import type { Address } from './address.ts'
import type { Values } from './instance.ts'
import type { ObjectRef } from './object.ts'
import { isRelease } from './resource-types.ts'

/** A whole object, as the API server takes it. It may hold secrets in clear. */
export type KubernetesObject = Values

export type FieldPath = readonly (string | number)[]

/**
 * How an object reaches the cluster: by server-side apply (`kubernetes_manifest`, and the CRDs of `upgrade-crds`), as
 * kubectl applies it, through a typed resource such as `kubernetes_secret_v1`, or in a Helm release.
 */
export type Writer = 'server-side' | 'kubectl' | 'typed' | 'helm'

/** The one model of what a plan does in a cluster. */
export interface ObjectChange {
  /** The manifest, typed resource or release that owns the object. */
  address: Address
  /** The id of the owner's provider configuration. */
  provider: string
  /** It has a namespace only if its kind does. */
  ref: ObjectRef
  /** An object that is deleted and made again has two changes. */
  action: 'create' | 'update' | 'delete'
  writer: Writer
  /** A typed resource has neither: only its provider can turn its attributes into an object. */
  before?: KubernetesObject
  after?: KubernetesObject
  /** False where a value is unknown or stood in for. */
  exact: boolean
  /** The template or file of a chart that it comes from. */
  source?: string
  /** Fields of `after` that differ from one rehearsal to the next, such as a generated password. */
  unstable?: readonly FieldPath[]
  /** The patch that Helm sends for an update. Without one, it sends `after` whole. */
  patch?: { contentType: string; body: string }
  /** Absent until the API server has judged it. */
  verdict?: 'accepted' | 'rejected'
}

/** A CRD of a crds/ folder that `upgrade-crds` applies, just before its release. */
export const isCrdUpgrade = ({ address, writer }: Pick<ObjectChange, 'address' | 'writer'>): boolean =>
  writer === 'server-side' && isRelease(address)
