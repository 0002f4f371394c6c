// Turns planned releases into a root module of `helm_template` data sources.
import type { Capabilities } from '../kubernetes/discovery.ts'
import { hasUnknown, type Values, valueAt } from '../model/instance.ts'
import type { PlannedInstance } from '../terraform/plan-json.ts'

/** Where a chart comes from, and as what it is installed. */
const IDENTITY = [
  'name',
  'namespace',
  'chart',
  'repository',
  'version',
  'devel',
  'verify',
  'keyring',
  'dependency_update',
  'pass_credentials',
]
const CREDENTIALS = ['username', 'password', 'key_file', 'cert_file', 'ca_file'].map((name) => `repository_${name}`)
const SETTERS = ['set', 'set_list', 'set_sensitive']
/** With any of these, Helm has values that the plan has not, or its output is edited. */
const OPAQUE = ['set_wo_revision', 'reuse_values', 'postrender']
/** Many charts refuse to render for Helm's own default, which is years old. */
const ASSUMED_KUBE_VERSION = '1.34.0'

export interface Template {
  /** The arguments of the data source. */
  body: Values
  exact: boolean
}

const isGiven = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value))

const listAt = (values: Values, name: string): unknown[] => (Array.isArray(values[name]) ? values[name] : [])

/** A chart may require a value that is not known yet, so that gets a placeholder. The provider refuses an empty type. */
function setter(name: string, entry: unknown): Values[] {
  const [key, value, type] = ['name', 'value', 'type'].map((field) => valueAt(entry, field))
  const known =
    name === 'set_list'
      ? listAt({ value }, 'value').map((item) => item ?? 'unknown')
      : value === undefined
        ? 'unknown'
        : value
  return key ? [{ name: key, value: known, ...(type ? { type } : {}) }] : []
}

/** Undefined while it is not known which chart the release is of. */
export function templateOf(
  { after, before, unknown }: PlannedInstance,
  capabilities: Capabilities | undefined,
): Template | undefined {
  if (!after?.chart || valueAt(unknown, 'repository') === true) return undefined
  const given = [...IDENTITY, ...CREDENTIALS].map((name) => [name, after[name]])
  const setters = SETTERS.map((name) => [name, listAt(after, name).flatMap((entry) => setter(name, entry))])
  const values = listAt(after, 'values').filter((text) => typeof text === 'string')
  const body = {
    name: 'unknown',
    ...Object.fromEntries(
      [...given, ...setters, ['values', values], ['api_versions', capabilities?.apiVersions]].filter(([, value]) =>
        isGiven(value),
      ),
    ),
    kube_version: capabilities?.kubeVersion ?? ASSUMED_KUBE_VERSION,
    is_upgrade: before !== undefined,
    skip_tests: true,
  }
  const isOpen =
    ['name', 'namespace', 'values', ...SETTERS].some((name) => hasUnknown(valueAt(unknown, name))) ||
    OPAQUE.some((name) => isGiven(after[name]))
  return { body, exact: !isOpen }
}

/** In JSON syntax every string is a template, and the user's text must stay text. */
const asText = (_: string, value: unknown): unknown =>
  typeof value === 'string' ? value.replace(/([$%])\{/g, '$1$1{') : value

export interface Rendering {
  body: Values
  /** The settings of its helm provider that bear on fetching a chart. */
  provider: Values
}

export const dataAddress = (index: number): string => `data.helm_template.r${index}`

export function scratchRoot(source: string, renderings: readonly Rendering[]): string {
  const providers = [...new Set(renderings.map(({ provider }) => JSON.stringify(provider)))]
  const root = {
    terraform: { required_providers: { helm: { source } } },
    provider: { helm: providers.map((text, index) => ({ ...JSON.parse(text), alias: `p${index}` })) },
    data: {
      helm_template: Object.fromEntries(
        renderings.map(({ body, provider }, index) => [
          `r${index}`,
          { ...body, provider: `helm.p${providers.indexOf(JSON.stringify(provider))}` },
        ]),
      ),
    },
  }
  return JSON.stringify(root, asText)
}
