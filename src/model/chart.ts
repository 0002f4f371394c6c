import type { ObjectRef } from './object.ts'
import type { FieldPath } from './object-change.ts'

/** An object in a YAML stream. */
export interface StreamObject extends ObjectRef {
  annotations: Readonly<Record<string, string>>
  /** The document's own text, which is as secret as a plan. */
  text: string
  /** The template or file of the chart that it comes from. */
  source?: string
  /** Fields that differ from one rehearsal to the next. */
  unstable?: readonly FieldPath[]
  /** The whole object, parsed when it is first asked for. */
  body(): unknown
}

/** What a release would install, from its chart and planned values. */
export interface Chart {
  /** From the templates, hooks included. */
  objects: readonly StreamObject[]
  /** From the crds/ folders. Helm installs them with a new release if they are missing, and never upgrades them. */
  crds: readonly StreamObject[]
  /** Every value was known, so this is what Helm will render. */
  exact: boolean
}

/** What Helm's own record says that a release holds now. */
export interface InstalledRelease {
  /** Those that Helm deletes with the release. Hooks and the crds/ folder are not among them. */
  objects: readonly StreamObject[]
  hasCrdsFolder: boolean
}

export const KEEP = 'helm.sh/resource-policy'

export const isKept = ({ annotations }: Pick<StreamObject, 'annotations'>): boolean => annotations[KEEP] === 'keep'

export const isHook = ({ annotations }: StreamObject): boolean => 'helm.sh/hook' in annotations
