import type { ObjectRef } from './object.ts'
import type { FieldPath, ObjectChange } from './object-change.ts'

/** An object in a YAML stream. */
export interface StreamObject extends ObjectRef {
  annotations: Readonly<Record<string, string>>
  /** The document's own text, which is as secret as a plan. */
  text: string
  /** The template or file of the chart that it comes from. */
  source?: string
  /** Fields that differ from one rehearsal to the next, or that hold a value which is not known yet. */
  unstable?: readonly FieldPath[]
  /** The whole object, parsed when it is first asked for. */
  body(): unknown
}

export interface Hook extends StreamObject {
  /** Such as `pre-upgrade`. */
  events: readonly string[]
  /** This install or upgrade runs it. */
  runs: boolean
}

/** What Helm refuses to do, given the cluster as it is and the deletes of the plan. */
export interface Refusal {
  /** The release's name is taken, an object has another owner, or the release's last operation has not ended well. */
  cause: 'name' | 'owner' | 'history'
  /** Helm's words. */
  message: string
  /** Those that have another owner. */
  objects: readonly ObjectRef[]
}

/** A change of a release, which lacks only what the plan knows of the release itself. */
export type ChartChange = Omit<ObjectChange, 'address' | 'provider' | 'verdict'>

/** What the install or upgrade of a release would do, as its rehearsal showed. */
export interface Chart {
  /** All that the release then holds, and the hooks that run. Each has a namespace only if its kind does. */
  objects: readonly StreamObject[]
  /** From the crds/ folders. Helm installs them with a new release if they are missing, and never upgrades them. */
  crds: readonly StreamObject[]
  hooks: readonly Hook[]
  /**
   * What is written, but for hooks and Helm's records. `after` is the object as the chart declares it, and `before` is
   * the live object's share in what the old chart or the new one declares. A replacement's uninstall is not among them.
   */
  changes: readonly ChartChange[]
  /** The names of the live CRDs that differ from `crds`, and stay as they are. */
  staleCrds: readonly string[]
  /** Nothing was stood in for, so this is what Helm will write. */
  exact: boolean
  /** A whole document or list of its values is unknown, and was left out. */
  lacksValues?: boolean
  /** The rest tells what would be written once the cause is gone. */
  refusal?: Refusal
  /** Why it could not be rehearsed. The lists are then empty. */
  unrehearsed?: string
}

/** What Helm's own record says that a release holds now. */
export interface InstalledRelease {
  /** Those that Helm deletes with the release. Hooks and the crds/ folder are not among them. */
  objects: readonly StreamObject[]
  hasCrdsFolder: boolean
  /** The record leaves out the files of subcharts, which may have crds/ folders too. */
  hasSubcharts: boolean
  /** The chart's templates and other files by their paths, in base64. Chart.yaml and values.yaml are not among them. */
  files: ReadonlyMap<string, string>
  /** What values.yaml held. */
  defaults: unknown
}

export const KEEP = 'helm.sh/resource-policy'

export const isKept = ({ annotations }: Pick<StreamObject, 'annotations'>): boolean => annotations[KEEP] === 'keep'

export const isHook = ({ annotations }: StreamObject): boolean => 'helm.sh/hook' in annotations
