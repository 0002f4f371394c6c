import { describe, expect, test } from 'vitest'
import { prunedFields } from '../../src/phases/pruned.ts'
import { crdFrom } from '../../src/preview/crd.ts'
import { schemasOf } from '../../src/preview/schemas.ts'
import { scratchRoot, templateOf } from '../../src/preview/template.ts'
import { crd } from '../support/hcl.ts'

describe('the schema of a kind', () => {
  const type = { group: 'shop.test', kind: 'Widget', version: 'v1' }
  const live = [{ ...type, plural: 'widgets', namespaced: false }]
  const used = { address: 'kubernetes_manifest.a', type, keys: ['spec'] }
  const misfit = { ...used, misfit: true }
  const chart = {
    ...type,
    plural: 'widgets',
    address: 'helm_release.a',
    exact: true,
    size: 1,
    crd: () => crdFrom(crd('Widget')),
  }
  const inexact = { ...chart, exact: false }

  test.each([
    ['is the one that a chart brings', { deliveries: [chart], usages: [misfit] }, 'helm_release.a, exact'],
    ['is in doubt when two bring it', { deliveries: [chart, chart] }, 'helm_release.a'],
    ['is tried from a chart with unknown values', { deliveries: [inexact] }, 'helm_release.a'],
    ['gives way to a stand-in if that does not fit', { deliveries: [inexact], usages: [misfit] }, 'stand-in'],
    ['is a stand-in when nothing brings it', {}, 'stand-in'],
    [
      'stays the live one beside a crds/ folder',
      { served: live, deliveries: [{ ...chart, ifMissing: true }] },
      undefined,
    ],
    ['stays the live one if nothing can change it', { served: live, usages: [misfit] }, undefined],
    [
      'is a stand-in if an operator may change it',
      { served: live, usages: [misfit], mayChange: () => true },
      'stand-in',
    ],
    [
      'is none for a misspelling',
      { served: live, usages: [{ ...used, type: { ...type, kind: 'Widgets' } }] },
      undefined,
    ],
    ['is none for a built-in kind', { usages: [{ ...used, type: { ...type, group: 'apps' } }] }, undefined],
    [
      'is a stand-in even then, with no cluster',
      { served: undefined, usages: [{ ...used, type: { ...type, group: 'apps' } }] },
      'stand-in',
    ],
  ])('%s', (_, outlook, expected) => {
    const [schema] = schemasOf({ served: [], deliveries: [], usages: [used], mayChange: () => false, ...outlook })
    expect(schema && `${schema.from ?? 'stand-in'}${schema.exact ? ', exact' : ''}`).toBe(expected)
  })
})

describe('a release as a template', () => {
  const after = {
    name: 'a',
    chart: 'c',
    values: ['x: 1'],
    set: [{ name: 'k', value: 'v', type: '' }],
    wait: true,
    version: null,
  }

  test('takes what decides the rendering, and the version of the cluster', () => {
    expect(templateOf({ after, unknown: { id: true } }, { kubeVersion: '1.31.2', apiVersions: ['v1'] })).toEqual({
      exact: true,
      body: {
        name: 'a',
        chart: 'c',
        values: ['x: 1'],
        set: [{ name: 'k', value: 'v' }],
        api_versions: ['v1'],
        kube_version: '1.31.2',
        is_upgrade: false,
        skip_tests: true,
      },
    })
  })

  test.each([
    [{ set: [{ name: 'k' }] }, { set: [{ value: true }] }],
    [{ values: [null] }, { values: [true] }],
    [{ set_wo_revision: 1 }, {}],
    [{ reuse_values: true }, {}],
    [{ postrender: { binary_path: 'x' } }, {}],
  ])('is not exact with %j', (more, unknown) => {
    expect(templateOf({ after: { ...after, ...more }, unknown }).exact).toBe(false)
  })

  test("keeps the user's text from being read as a template", () => {
    const root = JSON.parse(scratchRoot('hashicorp/helm', [{ body: { values: ['${a} %{b} $${c}'] }, provider: {} }]))
    expect(root.data.helm_template.r0.values).toEqual(['$${a} %%{b} $$${c}'])
  })
})

test('a pruned field is one that was given a value, and is not in the live object', () => {
  const declared = {
    metadata: { x: 1 },
    spec: { size: 1, colour: 'red', off: false, parts: [{ a: 1, b: 2 }], added: [{ c: 1 }] },
  }
  expect(prunedFields(declared, { spec: { size: 2, parts: [{ a: 1 }], added: [{}, {}] } })).toEqual([
    'spec.colour',
    'spec.parts[0].b',
  ])
})
