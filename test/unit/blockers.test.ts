import { expect, test } from 'vitest'
import { explainErrors } from '../../src/explain/errors.ts'
import { describeLack } from '../../src/explain/lack.ts'
import { excludedMoves } from '../../src/phases/blockers/moves.ts'
import { misspelling } from '../../src/phases/blockers/spelling.ts'
import { triage } from '../../src/phases/blockers/triage.ts'
import { errorText } from '../../src/terraform/errors.ts'

const error = (summary, detail = '', address = 'kubernetes_manifest.a') => ({
  severity: 'error',
  summary,
  detail,
  address,
})
const verdict = (stage, ...diagnostics) => {
  const { blockers, incurable } = triage(diagnostics, stage)
  return [
    ...blockers.map((blocker) => `${blocker.cause}: ${describeLack(blocker)}`),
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

test.each([
  'Error parsing yaml document: yaml: line 5: bad\nkey: SECRET',
  'failed to parse: Object \'Kind\' is missing in \'{"key":"SECRET"}\'',
  'yaml: unmarshal errors:\n  line 1: cannot unmarshal !!str `SECRET` into map',
  'error when applying patch:\n{"data":"SECRET"}\nto:\nResource: x\nfor: "file": invalid',
])('a body in an error is left out: %j', (summary) => {
  const { message } = explainErrors('plan-failed', [error(summary)])
  expect(message).toContain(summary.slice(0, 15))
  expect(message).not.toContain('SECRET')
})
