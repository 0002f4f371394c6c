import type { Address } from './address.ts'

/** Vouches for a value without holding it. */
export type Seal =
  /** A salted digest of the whole value. */
  | string
  /** A part that is left out. */
  | null
  /** Each member of a list that has unknown values. */
  | Seal[]
  /** Text with a secret in it, by the digest of what the reviewer saw. */
  | { masked: string }
  /** `digest` is of the members that `open` does not name. `settled` is the same, with empty and null alike. */
  | { digest: string; settled?: string; open: Record<string, Seal> }
  /** These members are edited, and the others stay as they are. */
  | { edits: Record<string, Seal> }

/** What no plan shows of a resource's block, by its text. */
export interface BlockSeal {
  provider: string
  /** Of its provisioners and actions. */
  commands: string
  /** Of the variables that those read, or that say where the provider works. */
  variables: string
}

/** Tells one cluster from another, by digests. */
export interface ClusterSeal {
  server: string
  /** Of the UID of kube-system, which is the same by whichever address the cluster is reached. */
  uid?: string
}

export const isSameCluster = (one: ClusterSeal, other: ClusterSeal): boolean =>
  one.uid && other.uid ? one.uid === other.uid : one.server === other.server

export interface ReleaseSeal {
  /** Of the files of a local chart. */
  files?: string
  /** A whole document of its values was unknown, so `objects` compares only with a rehearsal that lacks it too. */
  lacksValues?: boolean
  /** What it writes and the hooks that it runs. Absent where that could not be told. */
  objects?: { id: string; seal: Seal }[]
}

/** All that the reviewer of a plan could see, and what lies behind it. */
export interface Seals {
  /** Absent in a report of release 1.0, which has only `salt` and `values`, made by other rules. */
  version: 2
  salt: string
  values: Record<Address, Seal>
  /** The blocks whose values the overlay may have altered, so that only a preview can be compared with them. */
  altered: Address[]
  blocks: Record<Address, BlockSeal>
  /** By the id of the provider configuration. */
  clusters: Record<string, ClusterSeal>
  releases: Record<Address, ReleaseSeal>
  /** The root module and its checkout, which values may name. */
  folders: string[]
}
