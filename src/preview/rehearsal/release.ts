// Turns a planned release into the resource that a scratch root applies.
import type { ReleaseName } from '../../kubernetes/releases.ts'
import type { Address } from '../../model/address.ts'
import { hasUnknown, listAt, textAt, type Values, valueAt } from '../../model/instance.ts'
import type { PlannedInstance } from '../../terraform/plan-json.ts'

export interface Release extends ReleaseName {
  address: Address
  /** The arguments of the resource, with `UNKNOWN` for each value that is not known yet. */
  body: Values
  /** What state holds, for an upgrade. */
  stored?: Values
  /** The user's own resource runs hooks. The rehearsed one never does. */
  runsHooks: boolean
  exact: boolean
  lacksValues: boolean
}

/** It is a valid name, label and host, as a chart may use it for any of those. */
export const UNKNOWN = 'known-after-apply'

/** Where the chart comes from. */
const ORIGIN = ['chart', 'repository']
/** Arguments that bear on what is written, and are passed on as they are. Provider versions have different ones. */
const COPIED = [
  ...ORIGIN,
  ...['username', 'password', 'key_file', 'cert_file', 'ca_file'].map((name) => `repository_${name}`),
  'devel',
  'verify',
  'keyring',
  'pass_credentials',
  'create_namespace',
  'force_update',
  'replace',
  'reset_values',
  'reuse_values',
  'skip_crds',
  'take_ownership',
  'upgrade_install',
  'postrender',
]
const SETTERS = ['set', 'set_list', 'set_sensitive']
/** Nothing is waited for, and no hook runs. Helm's record lists the hooks all the same. */
const INERT = { wait: false, disable_webhooks: true, disable_openapi_validation: true }

export const replaces = ({ actions }: PlannedInstance): boolean => actions.length > 1

const isGiven = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value))

/** The provider refuses the empty type that it plans. */
function setter(entry: unknown, unknown: unknown): Values {
  const [name, value, type] = ['name', 'value', 'type'].map((field) => valueAt(entry, field))
  const marks = valueAt(unknown, 'value')
  const known = Array.isArray(value) ? value.map((item, at) => (valueAt(marks, at) ? UNKNOWN : item)) : value
  return { name, value: marks === true ? UNKNOWN : known, ...(type ? { type } : {}) }
}

/** An entry whose name is unknown is left out, as is a list that is unknown as a whole. */
function settersOf(name: string, { after, unknown }: PlannedInstance): { entries: Values[]; whole: boolean } {
  const all = listAt(after, name).map((entry, at) => setter(entry, valueAt(unknown, name, at)))
  const entries = all.filter((entry) => entry.name && (name !== 'set_list' || Array.isArray(entry.value)))
  return { entries, whole: entries.length === all.length && valueAt(unknown, name) !== true }
}

/** The best guess at a document that is not known yet is the one that it takes the place of. */
function documentsOf({ after, before, unknown }: PlannedInstance): unknown[] {
  if (valueAt(unknown, 'values') === true) return listAt(before, 'values')
  return listAt(after, 'values')
    .map((text, at) => (valueAt(unknown, 'values', at) ? valueAt(before, 'values', at) : text))
    .filter((text) => typeof text === 'string')
}

/** The entries of `set_wo` count only for a new release, or one whose `set_wo_revision` rises. */
export const sendsWriteOnly = (instance: PlannedInstance): boolean =>
  valueAt(instance.unknown, 'set_wo_revision') === true ||
  Number(instance.after?.set_wo_revision ?? 0) > Number((!replaces(instance) && instance.before?.set_wo_revision) || 0)

/**
 * `writeOnly` are the entries of `set_wo` that are sent, or undefined if not even their names are known. The result is
 * undefined while it is not known which chart the release is of.
 */
export function releaseOf(instance: PlannedInstance, writeOnly: readonly Values[] | undefined): Release | undefined {
  const { address, after, before, unknown } = instance
  if (!after || [...ORIGIN, 'postrender'].some((name) => hasUnknown(valueAt(unknown, name)))) return undefined
  const setters = SETTERS.map((name) => [name, settersOf(name, instance)] as const)
  const [name = UNKNOWN, namespace = UNKNOWN] = [textAt(after, 'name'), textAt(after, 'namespace')]
  const given = [
    // With no version asked for, the provider may leave that unknown.
    ...[...COPIED, 'version'].map((each) => [each, after[each]]),
    ...setters.map(([each, { entries }]) => [each, entries]),
    ['values', documentsOf(instance)],
    ['set_wo', writeOnly],
    ['set_wo_revision', writeOnly?.length && 1],
  ]
  const body = { name, namespace, ...Object.fromEntries(given.filter(([, value]) => isGiven(value))), ...INERT }
  const lacksValues = !writeOnly || hasUnknown(valueAt(unknown, 'values')) || setters.some(([, { whole }]) => !whole)
  const isOpen = hasStandIns(body) || COPIED.some((each) => hasUnknown(valueAt(unknown, each)))
  // The provider upgrades only what differs from state. Helm has the old values from its own record.
  const stored = replaces(instance) ? undefined : before && { ...before, values: ['# old'], set_wo_revision: undefined }
  return {
    address,
    name,
    namespace,
    body,
    stored,
    runsHooks: !after.disable_webhooks,
    exact: !lacksValues && !isOpen,
    lacksValues,
  }
}

export const hasStandIns = (body: Values): boolean => JSON.stringify(body).includes(`"${UNKNOWN}"`)

/** The same arguments with another stand-in for values. The release keeps its name. */
export const withStandIn = ({ body, name, namespace }: Release, standIn: string): Values => ({
  ...JSON.parse(JSON.stringify(body, (_, value) => (value === UNKNOWN ? standIn : value))),
  name,
  namespace,
})
