import { expect, test } from 'vitest'
import { describeNeed } from '../../src/explain/need.ts'
import { excludedMoves } from '../../src/phases/blockers/moves.ts'
import { misspelling } from '../../src/phases/blockers/spelling.ts'
import { isSchemaError, triage } from '../../src/phases/blockers/triage.ts'
import { errorText } from '../../src/terraform/errors.ts'
import { RECORDINGS, recording } from '../support/recorded-errors.ts'

const WRONG_TYPES = ['wrong-type', 'wrong-bool', 'wrong-shape', 'wrong-list', 'wrong-item', 'wrong-and-unknown']

const error = (summary, detail = '', address = 'kubernetes_manifest.a') => ({
  severity: 'error',
  summary,
  detail,
  address,
})
const verdict = (stage, ...diagnostics) => {
  const { blockers, incurable } = triage(diagnostics, stage)
  return [
    ...blockers.map((blocker) => `${blocker.cause}: ${describeNeed(blocker)}`),
    ...incurable.map(() => 'incurable'),
  ].join('; ')
}

test.each([
  [
    'plan',
    error('Failed to determine GroupVersionResource for manifest', 'no matches for kind "K" in group "g.io"'),
    'kind: K (g.io)',
  ],
  ['plan', error('x', 'cannot select exact GV from REST mapper'), 'kind: a kind or version that is not served'],
  [
    'plan',
    error('Failed to determine resource GroupVersion', 'no matches for kind "K" in version "g.io/v1"'),
    'kind: K (g.io/v1)',
  ],
  [
    'plan',
    error(
      'Plugin error',
      'cannot get resource type from OpenAPI (/v1, Kind=configmap): resource not found in OpenAPI index',
    ),
    'kind: configmap (v1)',
  ],
  [
    'plan',
    error(
      'Plugin error',
      'UpgradeResourceState: failed to determine resource GVK: no matches for kind "K" in group "g.io"',
    ),
    'stale: K (g.io)',
  ],
  [
    'plan',
    error("failed to create kubernetes rest client for read of resource: resource [g.io/v1/K] isn't valid for cluster"),
    'stale: K (g.io/v1)',
  ],
  [
    'plan',
    error('Failed to construct REST client', 'cannot create REST client: no client config'),
    'provider: a provider that can connect',
  ],
  [
    'plan',
    error('invalid provider configuration: invalid configuration: no configuration has been provided'),
    'provider: a provider that can connect',
  ],
  [
    'plan',
    error('Dry-run failed for non-structured resource', 'namespaces "team" not found'),
    'namespace: the namespace team',
  ],
  [
    'plan',
    error('Invalid count argument', 'depends on attributes that cannot be determined until apply'),
    'keys: values that are known only after apply',
  ],
  [
    'plan',
    error('Failed to determine GroupVersionResource for manifest', 'unknown'),
    'provider: a provider that can connect',
  ],
  ...['config_path', 'config_paths'].map((name) => [
    'plan',
    error('Invalid attribute in provider configuration', `'${name}' refers to an invalid path: "/k": no such file`),
    'provider: a provider that can connect',
  ]),
  ['plan', error('Invalid for_each argument', 'Sensitive values cannot be used'), 'incurable'],
  ['plan', error('Resource precondition failed', 'connection refused'), 'incurable'],
  [
    'apply',
    error('x', 'no matches for kind "A" in version "g.io/v1"\nno matches for kind "B" in version "g.io/v1"'),
    'kind: A (g.io/v1); kind: B (g.io/v1)',
  ],
  ['apply', error('x', 'failed calling webhook "w.io": dial tcp: connection refused'), 'webhook: the webhook w.io'],
  ['apply', error('x', 'admission webhook "w.io" denied the request: namespaces "a" not found'), 'incurable'],
  ['apply', error('Unauthorized'), 'token: a fresh token'],
  ['apply', error('Unauthorized', '', 'aws_instance.a'), 'incurable'],
  ['apply', error('failed to fetch chart: 401 Unauthorized', '', 'helm_release.a'), 'incurable'],
  ['apply', error('x', 'dial tcp: connection refused'), 'incurable'],
  ['apply', error('local-exec provisioner error', 'no matches for kind "K" in version "g.io/v1"'), 'incurable'],
])('at %s: %j', (stage, diagnostic, expected) => {
  expect(verdict(stage, diagnostic)).toBe(expected)
})

test('the diagnostics of one address are one failure, and those of another are not', () => {
  const webhook = error('x', 'failed calling webhook "w.io"')
  expect(verdict('apply', error('Kubernetes API Error'), webhook, webhook)).toBe('webhook: the webhook w.io')
  expect(verdict('apply', error('Kubernetes API Error', '', 'kubernetes_manifest.b'), webhook)).toBe(
    'webhook: the webhook w.io; incurable',
  )
})

test("the engine's plain errors are shown up to a crash log", () => {
  const stderr = '\x1b[31m│ \x1b[0mError: broken\n\nStack trace from the terraform-provider-a plugin:\n\npanic: SECRET'
  expect(errorText(stderr)).toBe('Error: broken\n\n\nA crash log is left out, as it may hold secrets.')
})

test('a kind that only looks like another is no misspelling', () => {
  const known = [{ group: 'g.io', kind: 'TCPRoute', plural: 'tcproutes' }]
  const right = (kind, group = 'g.io') => misspelling({ group, kind }, known)?.right
  expect([right('TLSRoute'), right('TCPRoute'), right('TCPRoutes', 'h.io')]).toEqual([undefined, undefined, undefined])
  expect([right('TcpRoute'), right('TCPRoutes'), right('\ttcproute\n'), right('New Kind')]).toEqual([
    'TCPRoute',
    'TCPRoute',
    'TCPRoute',
    'NewKind',
  ])
})

test('the ends of pending moves are read in both ways that engines quote them', () => {
  const detail = 'add these:\n  -target="a.b[\\"k\\"]"\n  -target=\'c.d["k"]\'\n\nNote'
  expect(excludedMoves([error('Moved resource instances excluded by targeting', detail)])).toEqual([
    'a.b["k"]',
    'c.d["k"]',
  ])
})

test.each(RECORDINGS)('recorded errors are waited for only where something can come: %s', (_, recorded) => {
  const verdicts = (stage, ...names) => names.map((name) => verdict(stage, ...recorded[name]))
  expect(verdicts('plan', 'unknown-field', 'aggregated', 'conversion')).toEqual([
    'field: a CRD that has spec.colour',
    'kind: Policy (down.test)',
    'conversion: the conversion webhook of shop.test/v1beta1, Kind=Converted',
  ])
  expect(verdicts('apply', 'both', 'first-install', 'retired', 'chart-fails')).toEqual([
    'kind: Both (shop.test/v1)',
    'webhook: the webhook check.shop.test',
    'incurable',
    'incurable',
  ])
  for (const name of WRONG_TYPES) expect(verdicts('plan', name), name).toEqual(['incurable'])
  // "Forbidden" is said of a field here, not of the credentials.
  expect(triage(recorded.immutable, 'plan').blockers).toEqual([])
})

test.each(RECORDINGS)('schema errors are known as the provider gives them, and once folded: %s', (_, recorded) => {
  const ofSchema = Object.keys(recorded).filter(
    (name) => Array.isArray(recorded[name]) && recorded[name].some(isSchemaError),
  )
  expect(ofSchema.toSorted()).toEqual([...WRONG_TYPES, 'unknown-field'].toSorted())
  const all = ofSchema.flatMap((name) => recorded[name])
  const { blockers, incurable } = triage(all, 'plan')
  expect([...all, ...incurable, ...blockers.map(({ diagnostic }) => diagnostic)].every(isSchemaError)).toBe(true)
})

test.each(['enabled', 'provider-key', 'import-id'])("OpenTofu's unknown %s is cured as unknown keys are", (name) => {
  expect(verdict('plan', ...recording('tofu')[name])).toBe('keys: values that are known only after apply')
})

test.each([
  ['apply', '"g.io/K/_/a": timed out waiting for: "g.io/v1, Kind=K": timeout while waiting', 'kind: K (g.io/v1)'],
  ['apply', '"_/Secret/n/a": timed out waiting for: "_/Namespace/_/n": timeout', 'namespace: the namespace n'],
  ['apply', '"_/Secret/n/a": timed out waiting for: "_/Secret/n/a": timeout', 'incurable'],
  ['plan', 'provider kustomization: kubeconfig_path: open x: no such file', 'provider: a provider that can connect'],
])('the kustomization provider at %s: %s', (stage, summary, expected) => {
  expect(verdict(stage, error(summary, '', 'kustomization_resource.a'))).toBe(expected)
})
