import { groupBy, unique, uniqueBy } from '../../model/collections.ts'
import type { Diagnostic } from '../../model/diagnostic.ts'
import { type GroupVersionKind, gvkKey, parseGvk } from '../../model/object.ts'
import { isOfClusterProvider } from '../../model/resource-types.ts'
import { diagnosticText } from '../../terraform/errors.ts'
import type { Blocker, Cause, Need, Stage } from './blocker.ts'

interface Rule {
  cause: Cause
  /** The first group, if any, is the subject. */
  pattern: RegExp
  stage?: Stage
  /** Other providers use the same words for other things. */
  clusterOnly?: boolean
}

const NO_KIND = /no matches for kind|cannot select exact GV|not found in OpenAPI index|isn't valid for cluster/
const NO_ACCESS = new RegExp(
  [
    'no client config|invalid (?:provider )?configuration: |cluster unreachable|RESTMapper client|construct REST client',
    'dial tcp|connection (?:refused|reset)|no such host|i/o timeout|handshake timeout|x509|unable to load root certificates',
    "provider kustomization: kubeconfig_(?:path|raw): |'config_paths?' refers to an invalid path",
    'unauthorized|forbidden|asked for the client to provide credentials|getting credentials|(?:^|: )(?:unknown|EOF)$',
  ].join('|'),
  'im',
)

const BAD_MANIFEST = 'Manifest configuration incompatible with resource schema'
const UNKNOWN_FIELD = 'Attribute not found in schema'
/** What a folded schema error says of a field that exists. */
export const WRONG_TYPE = 'has the wrong type'
/** The provider follows `BAD_MANIFEST` with a diagnostic for each field, and one for each field around that. */
const FIELD_PATH = /\s*(?:\.\.\.at|at|Unable to find schema type for) attribute:?\nobject\.?(.*)$/

/** Helm cannot read its own record of a release, which holds an API version that is gone. */
export const STORED_RELEASE =
  /current release manifest contains removed|objects (?:from current release manifest|for delete)[\s\S]*no matches for kind/

/** The first rule that matches wins. They match details, since summaries change between provider versions. */
const RULES: readonly Rule[] = [
  { cause: 'conversion', pattern: /conversion webhook for (\S+, Kind=\w+) failed/ },
  { cause: 'webhook', pattern: /failed calling webhook \\?"([^"\\]+)/ },
  { cause: 'stale', pattern: new RegExp(`UpgradeResourceState[^]*(?:${NO_KIND.source})`), stage: 'plan' },
  { cause: 'stale', pattern: /for read of resource[\s\S]*isn't valid for cluster/, stage: 'plan' },
  { cause: 'kind', pattern: NO_KIND },
  // The kustomization provider waits for a kind or a namespace itself, and then names it.
  { cause: 'kind', pattern: /timed out waiting for: "\S*, Kind=\w+"/ },
  { cause: 'namespace', pattern: /timed out waiting for: "_\/Namespace\/_\/([^"]+)"/ },
  { cause: 'field', pattern: new RegExp(BAD_MANIFEST), stage: 'plan' },
  {
    cause: 'keys',
    pattern:
      /^Invalid (?:(?:for_each|count|enabled|import id) argument|provider instance key)[\s\S]*(?:cannot be determined|won't be known) until (?:the )?apply/,
    stage: 'plan',
  },
  // A manifest that is decoded from text is unknown as a whole while any part of the text is.
  {
    cause: 'keys',
    pattern: /GroupVersion\w+ \w+ manifest.*\nunmarshaling unknown values is not supported/,
    stage: 'plan',
  },
  { cause: 'namespace', pattern: /namespaces \\?"([^"\\]+)\\?" not found/ },
  {
    cause: 'token',
    pattern: /(?<!401 )Unauthorized|asked for the client to provide credentials|token (?:has |is )?expired/,
    stage: 'apply',
    clusterOnly: true,
  },
  { cause: 'provider', pattern: NO_ACCESS, stage: 'plan' },
]

/** No retry is right for these. */
const FINAL: readonly RegExp[] = [
  // They may quote any text: a policy has said no, a check of the user's or the chart's failed, or a script has run.
  /denied (the )?request|execution error at \(|^\S+ provisioner error/m,
  /^(Resource|Module output value) p(re|ost)condition failed|^Invalid value for|^Plugin did not respond/m,
  // They read like a missing kind or field, or like refused access, and no wait mends them.
  /" is invalid: /,
  STORED_RELEASE,
  new RegExp(`^${BAD_MANIFEST}[^]* ${WRONG_TYPE}`),
]

/** Whether `kubernetes_manifest` refuses a field, as unknown or as of the wrong type. */
export const isSchemaError = ({ summary, detail }: Diagnostic): boolean =>
  summary === BAD_MANIFEST || FIELD_PATH.test(detail)

function describeField({ summary, detail }: Diagnostic): string[] {
  const path = FIELD_PATH.exec(detail)?.[1]
  if (path === undefined || detail.startsWith('Error (see above)')) return []
  if (summary === UNKNOWN_FIELD) return [`${path}: ${UNKNOWN_FIELD}`]
  const types = /^Required type (\w+).*, but got (\w+)/.exec(detail)
  return [`${path} ${WRONG_TYPE}: ${types ? `${types[1]} is required, not ${types[2]}` : summary}`]
}

/** Makes one error, with a line for each field, of all that the provider says of a manifest that breaks its schema. */
export function foldSchemaErrors(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const groups = groupBy(diagnostics, (each) => (isSchemaError(each) && each.address) || each)
  return [...groups.values()].flatMap((group) => {
    const error = group.find(({ severity }) => severity === 'error')
    const fields = unique(group.flatMap(describeField))
    return error && fields.length > 0 ? [{ ...error, summary: BAD_MANIFEST, detail: fields.join('\n') }] : group
  })
}

/** The kinds that an error names as missing. */
export function typesIn(text: string): GroupVersionKind[] {
  const plain = [...text.matchAll(/no matches for kind \\?"([^"]*?)\\?" in (group|version) \\?"([^"]*?)\\?"/g)].map(
    ([, kind = '', what, name = '']) => (what === 'group' ? { group: name, kind } : parseGvk(name, kind)),
  )
  const others = [
    ...text.matchAll(
      /resource \[([^\]]*)\/([^\]/]*)\] isn't valid|(?:from OpenAPI \(|waiting for: ")\/?(\S*), Kind=([^)"]*)/g,
    ),
  ].map(([, apiVersion, kind, otherVersion = '', otherKind = '']) =>
    parseGvk(apiVersion ?? otherVersion, kind ?? otherKind),
  )
  return uniqueBy([...plain, ...others], gvkKey)
}

function needsOf(cause: Cause, subject: string, types: readonly GroupVersionKind[], fields: string[]): Need[] {
  const each = types.length > 0 ? types : [undefined]
  if (cause === 'kind' || cause === 'stale') return each.map((type) => ({ cause, type }))
  if (cause === 'field') return each.map((type) => ({ cause, type, fields }))
  if (cause === 'namespace') return [{ cause, namespace: subject }]
  if (cause === 'webhook') return [{ cause, webhook: subject }]
  return [cause === 'conversion' ? { cause, kind: subject } : { cause }]
}

function applies({ pattern, stage, clusterOnly }: Rule, diagnostic: Diagnostic, now: Stage): boolean {
  if (clusterOnly && !isOfClusterProvider(diagnostic.address ?? '')) return false
  return (stage ?? now) === now && pattern.test(diagnosticText(diagnostic))
}

/** The blockers that one resource's diagnostics amount to. None means that its errors are incurable. */
function blockersOf(group: readonly Diagnostic[], stage: Stage): Blocker[] {
  const errors = group.filter(({ severity }) => severity === 'error')
  if (errors.some((error) => FINAL.some((pattern) => pattern.test(diagnosticText(error))))) return []
  for (const rule of RULES) {
    const diagnostic = errors.find((error) => applies(rule, error, stage))
    if (!diagnostic) continue
    const text = diagnosticText(diagnostic)
    const fields = [...text.matchAll(new RegExp(`^(.+): ${UNKNOWN_FIELD}$`, 'gm'))].map(([, path = '']) => path)
    const needs = needsOf(rule.cause, rule.pattern.exec(text)?.[1] ?? '', typesIn(text), fields)
    return needs.map((need) => ({ ...need, addresses: diagnostic.address ? [diagnostic.address] : [], diagnostic }))
  }
  return []
}

export interface Triage {
  blockers: Blocker[]
  incurable: Diagnostic[]
}

/** Sorts errors into the curable and the rest. One failure often comes as several diagnostics of one address. */
export function triage(diagnostics: readonly Diagnostic[], stage: Stage): Triage {
  const groups = groupBy(
    foldSchemaErrors(diagnostics),
    (each) => each.address ?? `${each.location?.file}:${each.location?.line}${diagnosticText(each)}`,
  )
  const sorted = [...groups.values()].map((group) => ({ group, blockers: blockersOf(group, stage) }))
  return {
    blockers: sorted.flatMap(({ blockers }) => blockers),
    incurable: sorted.flatMap(({ group, blockers }) =>
      blockers.length > 0 ? [] : group.filter(({ severity }) => severity === 'error'),
    ),
  }
}
