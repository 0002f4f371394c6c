import { describe, expect, test } from 'vitest'
import { explainBlocked } from '../../src/explain/blocked.ts'
import { adviceForInit, adviceForInterrupted, describeDiagnostic, explainErrors } from '../../src/explain/errors.ts'
import { withoutValues } from '../../src/explain/redact.ts'
import { refOfManifest } from '../../src/model/object.ts'
import { triage } from '../../src/phases/blockers/triage.ts'
import { evidence, withEvidence } from '../support/evidence.ts'
import { configMap, crd } from '../support/hcl.ts'
import { dice } from '../support/random.ts'
import { RECORDINGS, recording } from '../support/recorded-errors.ts'

const planned = (address, after, before) => ({
  planned: new Map([[address, { address, after, before }]]),
  stored: new Map(),
  secrets: [],
})
const error = (summary, address) => ({ severity: 'error', summary, detail: '', address })
const created = (address) => [{ address, action: 'create' }]
const resources = { blocks: new Map(), orphans: new Map() }

test.each([
  ["no cached repo found. (try 'helm repo update')", 'HELM_REPOSITORY_CONFIG'],
  [
    'secrets is forbidden: User "ci" cannot list resource "secrets" in API group "" in the namespace "a"',
    'a Role in a that may list secrets. Helm keeps',
  ],
  [
    'forbidden: User "ci" cannot create resource "clusterroles" in API group "rbac.test" at the cluster scope',
    'a ClusterRole that may create clusterroles.rbac.test.',
  ],
])('%s has its cure', (summary, cure) => {
  expect(explainErrors('apply-failed', [error(summary, 'helm_release.a')], {}).message).toContain(cure)
})

test.each([
  ['helm_release.a', 'no matches for kind "PodSecurityPolicy" in version "policy/v1beta1"', {}, /no CRD can bring/],
  ['helm_release.a', 'no matches for kind "Gateway" in version "gateway.networking.k8s.io/v1"', {}, /v1"$/],
  ['helm_release.a', 'got string, want number', { set: [{ value: '0.5' }] }, /decimal point/],
  ['helm_release.a', 'got string, want number', { set: [{ value: 'half' }] }, /number$/],
  ['helm_release.a', 'requires kubeVersion: >=1.22 which is incompatible with Kubernetes v1.20.0', {}, /v1\.20\.0$/],
  ['helm_release.a', '"a" has no deployed releases', {}, /releases$/],
  ['kubernetes_ingress_v1.a', 'could not find the requested resource (post ingresses.networking.k8s.io)', {}, /\)$/],
  ['kubernetes_cron_job.a', 'could not find the requested resource', {}, /Use kubernetes_cron_job_v1,/],
  ['kubernetes_namespace.a', 'could not find the requested resource (post namespaces)', {}, /\)$/],
])('%s gets a cure for "%s" only with evidence (%#)', (address, text, values, expected) => {
  const context = { values: planned(address, values) }
  expect(explainErrors('apply-failed', [error(text, address)], context).message).toMatch(expected)
})

test('a plan that fails on an identity is cured only where state holds an empty one', () => {
  const address = 'kubernetes_deployment_v1.web'
  const explain = (emptyIdentity) => {
    const stored = new Map([[address, { emptyIdentity, values: { metadata: [{ name: 'web', namespace: 'a' }] } }]])
    const values = { planned: new Map(), stored }
    return explainErrors('plan-failed', [error('Unexpected Identity Change', address)], { values }).message
  }
  expect(explain(true)).toMatch(/state rm \S+web\n {2}terraform import \S+web a\/web$/)
  expect(explain(false)).toMatch(/Identity Change$/)
})

test('the retry of an upgrade that the provider calls inconsistent is run again only if Helm deployed it', () => {
  const explain = (isNew) => {
    const given = evidence('helm_release.a', { stored: {}, revision: { number: 3, status: 'deployed', isNew } })
    const errors = [error('Provider produced inconsistent result after apply', 'helm_release.a')]
    return explainErrors('apply-failed', errors, withEvidence(given)).message
  }
  expect(explain(true)).toMatch(/Helm has deployed revision 3, .* Run again/)
  expect(explain(false)).not.toContain('Run again')
})

describe.each(RECORDINGS)('on %s', (_, recorded) => {
  const explain = (name, context) => {
    const errors = recorded[name].filter(({ severity }) => severity === 'error')
    return explainErrors('apply-failed', errors, context).message
  }
  const blocked = (name, stage, more) =>
    explainBlocked(triage(recorded[name], stage).blockers, {
      ...{ resources, stage, installed: [], bounded: false, waitedMs: 0, binary: 'tofu', served: [] },
      ...more,
    })
  const ofRelease = (name) => ({ values: planned(`helm_release.${name}`, { name: 'shop', namespace: 'team' }) })

  test.each([
    ['name-in-use', 'helm status shop --namespace team', 'to = helm_release.name-in-use\n    id = "team/shop"'],
    ['pending', 'helm history shop --namespace team', 'helm rollback shop --namespace team'],
    ['retired', "Helm's stored release", 'holds Old (shop.test/v1beta1)', 'helm mapkubeapis shop --namespace team'],
    ['unowned', 'Do not delete it', 'kubectl label --overwrite customresourcedefinition gizmos.shop.test app.'],
    ['owned', 'Another release holds the ConfigMap owned', 'configmap owned --namespace default meta.helm.sh/'],
    ['too-large', 'Set server_side_apply = true'],
    ['wrong-type', 'spec.size has the wrong type', 'a value of the type'],
    ['wrong-item', 'spec.ports[0].port has the wrong type'],
    ['wrong-shape', 'spec.note has the wrong type: String is required, not Object'],
    ['kubectl-wrong-type', 'spec.size in body must be of type integer: "string"', 'a value of the type'],
    ['kubectl-applied-type', 'a value of the type'],
    ['kubectl-unknown-field', '.spec.colour', 'Check its spelling'],
    ['conversion', 'service "converter" not found', 'spec.conversion'],
    ['webhook', 'checker, does not exist. If its operator is gone', 'kubectl delete KIND NAME'],
    ['empty-first', 'first document', 'data "kubectl_file_documents"'],
    ['comment-only', 'holds only comments'],
    ['decode-comment', 'holds only comments', 'manifest_decode_multi'],
    ['decode-null', 'It may come from', 'manifest_decode_multi'],
    ['decode-several', 'this text has several', 'manifest_decode_multi'],
  ])('%s has its cure', (name, ...texts) => {
    for (const text of texts) expect(explain(name, ofRelease(name))).toContain(text)
    expect(explain(name)).not.toContain('undefined')
  })

  test.each(['invalid', 'immutable', 'patch', 'no-kind', 'chart-fails', 'decode-null-kind'])(
    "%s has no advice, and the engine's words stand alone",
    (name) => expect(explain(name, { applied: [] })).toBe(recorded[name].map(describeDiagnostic).join('\n')),
  )

  test('an object that exists gets its import block', () => {
    const values = planned('kubernetes_manifest.exists', { manifest: configMap('exists') })
    expect(explain('exists', { values })).toContain('id = "apiVersion=v1,kind=ConfigMap,namespace=default,name=exists"')
    expect(explain('exists')).toContain('id = "apiVersion=API_VERSION,kind=KIND,namespace=default,name=exists"')
    const typed = planned('kubernetes_config_map_v1.typed-exists', { metadata: [{ name: 'a${b}', namespace: 'n' }] })
    expect(explain('typed-exists', { values: typed })).toContain('id = "n/a$${b}"')
  })

  test('an inconsistent result names the field, and a taint only where state shows one', () => {
    const address = 'kubernetes_manifest.inconsistent'
    const errors = recorded.unplaced.filter(({ detail }) => detail.includes(address))
    const advise = (context) => explainErrors('apply-failed', errors, { binary: 'tofu', ...context }).message
    const objects = [{ ref: { group: 'apiextensions.k8s.io', kind: 'CustomResourceDefinition', name: 'a' } }]
    const message = advise({
      values: planned(address, { manifest: crd('Kept'), computed_fields: ['spec.a'] }),
      ...withEvidence(evidence(address, { stored: { tainted: true }, objects })),
    })
    expect(message).toContain('computed_fields = ["spec.a", "spec.preserveUnknownFields"]')
    expect(message).toMatch(/inconsistent as tainted, .* deletes every object.*\n {2}tofu untaint kubernetes_/)
    for (const stored of [{}, null, undefined])
      expect(advise(withEvidence(evidence(address, { stored })))).not.toContain('taint')
  })

  test('stringData is to be written as data, since as a computed field it would never change again', () => {
    const errors = recorded.unplaced.filter(({ detail }) => detail.includes('string-data'))
    const { message } = explainErrors('apply-failed', errors)
    expect(message).toContain('base64encode()')
    expect(message).not.toContain('computed_fields')
  })

  test("a failed first install has a cure only when Helm's record has it, and state does not", () => {
    const revision = { number: 1, status: 'failed', isNew: true }
    const given = (more) => ({
      ...ofRelease('first-install'),
      ...withEvidence(evidence('helm_release.first-install', { stored: null, revision, ...more })),
    })
    for (const message of [explain('first-install', given()), blocked('first-install', 'apply', given()).message])
      expect(message).toMatch(
        /revision 1 is failed[\s\S]*upgrade_install = true.*\n {2}helm uninstall shop --namespace team/,
      )
    // Helm provider 2.17 keeps it in state, and with `atomic` Helm removes it.
    for (const more of [{ stored: { tainted: true } }, { revision: null }])
      expect(explain('first-install', given(more))).not.toContain('helm uninstall')
    expect(explain('first-install', given({ stored: {} }))).toContain('run again')
  })

  test('a pending release is rolled back, unless it has no revision to go back to', () => {
    const given = (number, status) => ({ revisions: new Map([['helm_release.pending', { number, status }]]) })
    expect(explain('pending', given(4, 'pending-upgrade')).match(/helm (rollback|uninstall)/g)).toEqual([
      'helm rollback',
    ])
    expect(explain('pending', given(1, 'pending-install')).match(/helm (rollback|uninstall)/g)).toEqual([
      'helm uninstall',
    ])
  })

  test('a webhook may have outlived an operator that this run deleted', () => {
    const applied = [{ address: 'helm_release.policies', action: 'delete' }]
    expect(blocked('webhook', 'apply', { applied }).message).toMatch(
      /This run deleted helm_release\.policies\. If .* delete its webhook configuration/,
    )
  })

  test("a release's kind that never comes is the chart's own only if its CRD is among the chart's objects", () => {
    const holding = (kind) => {
      const objects = [{ ref: refOfManifest(crd(kind)), change: { action: 'create', after: crd(kind) }, live: null }]
      return blocked('both', 'apply', withEvidence(evidence('helm_release.both', { objects }))).message
    }
    expect(holding('Both')).toContain('hold both the CRD boths.shop.test and an object of it')
    expect(holding('Other')).not.toContain('hold both')
  })

  test.each([
    ['aggregated', 'plan'],
    ['chart-aggregated', 'apply'],
    ['kubectl-aggregated', 'apply'],
  ])('an aggregated API that is down is not blamed on the spelling: %s', (name, stage) => {
    const { reason, message } = blocked(name, stage, { unavailable: ['down.test/v1', 'other.test/v1'] })
    expect(reason).toBe('kind-not-served')
    expect(message).toContain('\n  kubectl describe apiservice v1.down.test\n')
    expect(message).not.toContain('spelling')
  })

  test('init', () => {
    for (const name of ['init-backend-changed', 'init-backend-removed'])
      expect(adviceForInit(recorded[name]).match(/reconfigure option|-migrate-state/g)).toEqual([
        'reconfigure option',
        '-migrate-state',
      ])
    expect(adviceForInit(recorded['init-lock-version'])).toMatch(/hashicorp\/random[\s\S]*set the upgrade option/)
    expect(adviceForInit(recorded['init-lock-readonly'])).toContain('leave the lockfile option out')
    expect(adviceForInit(recorded['init-lock-checksum'])).toContain('providers lock -platform')
    expect(adviceForInit('Error: Unsupported argument')).toBeUndefined()
  })

  test('no error or warning shows a value', () => {
    // An object's name is no secret, and this one's is the value that was refused.
    const { 'dry-run': _, ...rest } = recorded
    const diagnostics = Object.values(rest).filter(Array.isArray).flat()
    const quoting = diagnostics.filter(({ summary, detail }) => (summary + detail).includes('hunter2'))
    expect(quoting.length).toBeGreaterThan(10)
    for (const diagnostic of quoting) expect(describeDiagnostic(diagnostic)).not.toContain('hunter2')
  })
})

test('objects of an aggregated API that is down are not to be forgotten', () => {
  const summary =
    "failed to create kubernetes rest client for read of resource: resource [g.io/v1/K] isn't valid for cluster"
  const { blockers } = triage([error(summary, 'kubectl_manifest.a')], 'plan')
  const failure = explainBlocked(blockers, { resources, stage: 'plan', installed: [], unavailable: ['g.io/v1'] })
  expect(failure).toMatchObject({ reason: 'kind-not-served', message: expect.stringContaining('apiservice v1.g.io') })
  expect(failure.message).not.toContain('state rm')
})

test('a cancelled first install has a cure, and no other change needs one', () => {
  const unfinished = [
    ...['helm_release.a["x y"]', 'helm_release.kept', 'random_id.a'].flatMap(created),
    { address: 'helm_release.old', action: 'update' },
  ]
  const values = planned('helm_release.a["x y"]', { name: "it's", namespace: 'team' })
  const lines = adviceForInterrupted(unfinished, { values, stored: new Set(['helm_release.kept']) })
  expect(lines.filter((line) => line.startsWith('  '))).toEqual([`  helm uninstall 'it'\\''s' --namespace team`])
  expect(adviceForInterrupted([{ address: 'helm_release.a', action: 'replace' }], {})).toEqual([])
})

test('a denial is not put down to what else the run installed', () => {
  const denial = [
    error('admission webhook "w" denied the request: configmaps "a" already exists', 'kubernetes_manifest.a'),
  ]
  const { message } = explainErrors('apply-failed', denial, { applied: created('helm_release.crds') })
  expect(message).toMatch(/nothing is retried\. Change the object or the policy\.$/)
})

test.each([
  error('bucket "a" already exists', 'aws_s3_bucket.a'),
  error('Unauthorized', 'vault_mount.a'),
  error('local-exec provisioner error\nOutput: cannot re-use a name that is still in use', 'helm_release.a'),
  error('execution error at (c/templates/crd.yaml:1:3): a password is required', 'helm_release.a'),
])('the same words from elsewhere get no advice: $summary', (diagnostic) => {
  const { message } = explainErrors('apply-failed', [diagnostic], { applied: created('helm_release.b') })
  expect(message).toBe(describeDiagnostic(diagnostic))
})

test('advice that many instances share is given once', () => {
  const [first] = recording('terraform')['too-large']
  const errors = [0, 1, 2].map((key) => ({ ...first, address: `kubectl_manifest.a[${key}]` }))
  expect(explainErrors('apply-failed', errors).message.match(/server_side_apply/g)).toHaveLength(1)
})

test.each([
  ['Error parsing yaml document: yaml: line 5: bad\nkey: SECRET', 'Error parsing yaml document: yaml: line 5: bad'],
  ['line 1: cannot unmarshal !!str `SECRET` into map', 'line 1: cannot unmarshal !!str into map'],
  ['get &{Object:map[data:map[a:SECRET] kind:K]}: refused', 'get ~: refused'],
  ['object map[a:SE]CRET b:[c]] is bad', 'object ~ is bad'],
  ['cut short: map[a:SECRET', 'cut short: ~'],
  ['body {"a": "}SECRET", "b": [1]} is bad', 'body ~ is bad'],
  ['patch "{\\"a\\":{\\"b\\":\\"SECRET\\"}}" failed', 'patch "~" failed'],
  ['.a: planned value cty.StringVal(")SECRET") does not match', '.a: planned value ~ does not match'],
  ['.a: was cty.StringVal("A"), but now cty.StringVal("B, but now C").', '.a: was ~, but now ~.'],
  ['.a: was null, but now cty.NumberIntVal(7).', '.a: was null, but now ~.'],
  ['at tftypes.String<"a>SECRET">: bad', 'at ~: bad'],
  ['[a: Invalid value: 7: low, b: Duplicate value: "map[x"]', '[a: Invalid value: ~: low, b: Duplicate value: ~]'],
  ['a: Invalid value: v1.Selector{Labels:map[string]string{"a":"b"}}: immutable', 'a: Invalid value: ~: immutable'],
  ['a: Invalid value: map[string]interface {}{"a":"b"}: bad', 'a: Invalid value: ~: bad'],
  ['a: Invalid value: []string{"a"}: bad', 'a: Invalid value: ~: bad'],
  ['a: Invalid value: \\"SECRET\\": bad', 'a: Invalid value: ~: bad'],
  ['a in body must be of type date: "SECRET"', 'a in body must be of type date: ~'],
  ['.a: expected numeric, got &value.valueUnstructured{Value:"SECRET"}', '.a: expected numeric, got ~'],
  [
    'bad\n@@ -9,7 +9,7 @@\n  "Name": "SECRET",\n- "Value": "SECRET",\n+ "Value": "",\n  },\n && next',
    'bad\nThe update changes: Value\n && next',
  ],
])('values are left out of %j', (text, expected) => {
  expect(withoutValues(text)).toBe(expected.replaceAll('~', '(left out)'))
})

test.each([
  'module.a["x"].kubernetes_config_map.b[0] and kubernetes_manifest.map["k"]: spec.ports[0].port is required',
  'no matches for kind "K" in version "g.io/v1"',
  'cannot unmarshal string into Go value of type map[string]interface {}',
  'Use "${var.a}" or { a = 1 } here.',
])('paths and causes are kept: %j', (text) => expect(withoutValues(text)).toBe(text))

test('no text inside a quoted dump gets out, whatever brackets it holds', () => {
  for (let seed = 0; seed < 300; seed++) {
    const roll = dice(seed)
    const noise = () => Array.from({ length: roll.below(6) }, () => roll.pick([...'"\\[]{}()<>: \n', 'map['])).join('')
    const value = JSON.stringify(`${noise()}SECRET${noise()}`)
    const dump = roll.pick([
      `{"a":${value}}`,
      `cty.StringVal(${value})`,
      `tftypes.String<${value}>`,
      `Invalid value: ${value}`,
    ])
    expect(withoutValues(`spec.a: ${dump}: the cause`), dump).toMatch(
      /^spec\.a: (Invalid value: )?\(left out\): the cause$/,
    )
  }
})
