import { typeOf } from '../../model/address.ts'
import { groupBy, uniqueBy } from '../../model/collections.ts'
import type { Diagnostic } from '../../model/diagnostic.ts'
import { type GroupVersionKind, gvkKey, parseGvk } from '../../model/object.ts'
import { diagnosticText } from '../../terraform/errors.ts'
import type { Blocker, Cause, Lack, Stage } from './blocker.ts'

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
    'unauthorized|forbidden|asked for the client to provide credentials|getting credentials|(?:^|: )(?:unknown|EOF)$',
  ].join('|'),
  'im',
)

/** The first rule that matches wins. They match details, since summaries change between provider versions. */
const RULES: readonly Rule[] = [
  { cause: 'conversion', pattern: /conversion webhook for (\S+, Kind=\w+) failed/ },
  { cause: 'webhook', pattern: /failed calling webhook \\?"([^"\\]+)/ },
  { cause: 'stale', pattern: new RegExp(`UpgradeResourceState[^]*(?:${NO_KIND.source})`), stage: 'plan' },
  { cause: 'stale', pattern: /for read of resource[\s\S]*isn't valid for cluster/, stage: 'plan' },
  { cause: 'kind', pattern: NO_KIND },
  { cause: 'field', pattern: /Manifest configuration incompatible with resource schema/, stage: 'plan' },
  {
    cause: 'keys',
    pattern: /^Invalid (?:for_each|count) argument[\s\S]*cannot be determined until apply/,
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

/**
 * These may quote any text, and no retry is right: a policy has said no, the user's own check failed, or a script has
 * run.
 */
const FINAL =
  /denied (the )?request|^\S+ provisioner error|^(Resource|Module output value) p(re|ost)condition failed|^Invalid value for|^Plugin did not respond/m

function typesIn(text: string): GroupVersionKind[] {
  const plain = [...text.matchAll(/no matches for kind \\?"([^"]*?)\\?" in (group|version) \\?"([^"]*?)\\?"/g)].map(
    ([, kind = '', what, name = '']) => (what === 'group' ? { group: name, kind } : parseGvk(name, kind)),
  )
  const others = [
    ...text.matchAll(/resource \[([^\]]*)\/([^\]/]*)\] isn't valid|from OpenAPI \(\/?(\S*), Kind=([^)]*)\)/g),
  ].map(([, apiVersion, kind, otherVersion = '', otherKind = '']) =>
    parseGvk(apiVersion ?? otherVersion, kind ?? otherKind),
  )
  return uniqueBy([...plain, ...others], gvkKey)
}

function lacksOf(cause: Cause, subject: string, types: readonly GroupVersionKind[], fields: string[]): Lack[] {
  const each = types.length > 0 ? types : [undefined]
  if (cause === 'kind' || cause === 'stale') return each.map((type) => ({ cause, type }))
  if (cause === 'field') return each.map((type) => ({ cause, type, fields }))
  if (cause === 'namespace') return [{ cause, namespace: subject }]
  if (cause === 'webhook') return [{ cause, webhook: subject }]
  return [cause === 'conversion' ? { cause, kind: subject } : { cause }]
}

function applies({ pattern, stage, clusterOnly }: Rule, diagnostic: Diagnostic, now: Stage): boolean {
  if (clusterOnly && !/^(kubernetes|kubectl|helm)_/.test(typeOf(diagnostic.address ?? ''))) return false
  return (stage ?? now) === now && pattern.test(diagnosticText(diagnostic))
}

/** The blockers that one resource's diagnostics amount to. None means that its errors are incurable. */
function blockersOf(group: readonly Diagnostic[], stage: Stage): Blocker[] {
  const errors = group.filter(({ severity }) => severity === 'error')
  if (errors.some((error) => FINAL.test(diagnosticText(error)))) return []
  for (const rule of RULES) {
    const diagnostic = errors.find((error) => applies(rule, error, stage))
    if (!diagnostic) continue
    const text = diagnosticText(diagnostic)
    const fields = group.flatMap(
      ({ detail }) => /schema type for attribute:\s*(?:object\.)?(\S+)/.exec(detail)?.[1] ?? [],
    )
    const lacks = lacksOf(rule.cause, rule.pattern.exec(text)?.[1] ?? '', typesIn(text), fields)
    return lacks.map((lack) => ({ ...lack, addresses: diagnostic.address ? [diagnostic.address] : [], diagnostic }))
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
    diagnostics,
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
