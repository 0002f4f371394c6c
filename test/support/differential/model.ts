// What a generated configuration is made of.
import type { FailureReason } from '../../../src/model/failure.ts'

export type ResourceType =
  | 'terraform_data'
  | 'random_id'
  | 'helm_release'
  | 'kubectl_manifest'
  | 'kubernetes_manifest'
  | 'kubernetes_config_map_v1'
  | 'kubernetes_secret_v1'

/** `identity` and `trigger` replace a node along with the other one, by its id and by `replace_triggered_by`. */
export interface Link {
  id: string
  how: 'after' | 'value' | 'identity' | 'trigger'
}

export interface Definition {
  kind: string
  versions: string[]
  fields: string[]
}

/** One block. An edit changes `value` to update it, and `generation` to replace it. */
export interface Node {
  /** Stays the same through an edit. Objects and provisioner logs are named after it. */
  id: string
  label: string
  /** A `step` is outside the cluster, an `installer` brings kinds, and a `custom` is an object of such a kind. */
  role: 'step' | 'map' | 'secret' | 'installer' | 'custom'
  type: ResourceType
  value: number
  generation: number
  links: Link[]
  keys?: string[]
  /** The keys are reached through `count`, not `for_each`. */
  counted?: boolean
  /** Ends of `moved` blocks, each a label with or without an index. */
  moves?: [from: string, to: string][]
  /** It has provisioners, which note each run. */
  logs?: boolean
  createFirst?: boolean
  /** It is a call of a module that other steps call too. */
  wrapped?: boolean
  /** How it comes to differ in every plan. */
  volatile?: 'directly' | 'by a local' | 'by a module'
  /** It reads the configuration's one generated value. `kept` ignores that value's later changes. */
  shares?: 'kept' | 'renewed'
  /** It is declared only while a data source does not find its object. */
  ifMissing?: boolean
  /** The release that may adopt its object. */
  adoptableBy?: string

  definitions?: Definition[]
  /** How a release brings its kinds, if not in its templates. */
  delivery?: 'crds folder' | 'operator'
  /** The ConfigMaps in a release's chart. */
  maps?: string[]
  /** A ConfigMap that a release's values name. */
  names?: string

  /** What a custom object is, and the id of the installer of its kind. */
  of?: { installer: string; kind: string; version: string; fields: string[] }
  finalizer?: boolean
}

/** What happens between the two applies, other than to the files. */
export interface Mishap {
  kind: 'tainted' | 'deleted' | 'altered' | 'made by hand'
  node: Node
}

export interface Scenario {
  seed: number
  /** Names the namespace and the API group. */
  name: string
  /** Off the cluster, unknown `for_each` keys stand in for a missing kind. That runs several times faster. */
  onCluster: boolean
  edits: string[]
  /** The call of the module that holds every node, if they are not in the root module. */
  home?: 'once' | 'count' | 'for_each'
  before: Node[]
  after: Node[]
  mishaps: Mishap[]
  /** Nodes that the run is asked to replace. */
  replace: Node[]
  /** Nodes that a `removed` block takes out of state. */
  forgotten: Node[]
  /** The reasons, beside `early-destroy`, for which the edits give cause to stop. */
  mayStop: FailureReason[]
  /** A plain apply is sure to fail, or may lose an object. */
  mustStop: boolean
  allowsEarlyDestroy: boolean
  /** The apply is bound to the values of a plan. */
  reviewed: boolean
  /** The root module also holds enough manifests for the provider pool to grow. */
  crowded: boolean
}

/** What the engine and providers under test can do. */
export interface Abilities {
  ephemeral: boolean
  removed: boolean
}
