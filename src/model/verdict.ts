/** One thing that the API server finds wrong with an object. Its words may quote the object's values. */
export interface Fault {
  /** Such as `spec.ports[0].port`. */
  field?: string
  message: string
}

/** What a refusal rests on, which tells what could change it. */
export type Ground =
  /** The object itself, held against the rules of its kind. */
  | 'schema'
  /** The object that it would update: an immutable field, or one that another field manager owns. */
  | 'update'
  /** An object of that name is there already. */
  | 'exists'
  /** A port or an address that another Service holds. */
  | 'allocated'
  /** A namespace, a service account or a class that it names. */
  | 'missing'
  | 'quota'
  /** Any other of the server's own admission checks, such as pod security and limit ranges. */
  | 'admission'
  | 'policy'
  | 'webhook'

export interface Refusal {
  ground: Ground
  faults: readonly Fault[]
}

/** What the API server would do with an object. With no refusal, it would take it. */
export interface Ruling {
  refusal?: Refusal
  /** The fields that it would drop. */
  pruned: readonly string[]
}

/** Why the API server could not judge an object. It reads after a count: "3 because ...". */
export interface Unjudged {
  because: string
}

/** A ruling, and what it was made by. */
export interface Judgement extends Ruling {
  /** The cluster as it is, the same in another namespace than the object's own, or a CRD that the plan brings. */
  by: 'cluster' | 'other-namespace' | 'planned-crd'
  /** Beside a refusal by a planned CRD: the object as the cluster would store it today. */
  storedToday?: unknown
  /** The live CRD is written by a program of its own, such as an operator or a cloud's add-on. */
  crdIsManaged?: boolean
  /** The kind of the parameters of the policy that refuses. It is null if it takes none, and absent if that is not known. */
  paramKind?: string | null
}

export const isJudged = <T extends object>(found: T | Unjudged): found is T => !('because' in found)
