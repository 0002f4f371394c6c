import { describe, expect, test } from 'vitest'
import { prunedFields } from '../../src/objects/edits.ts'
import { crdFrom } from '../../src/preview/crd.ts'
import { schemasOf } from '../../src/preview/schemas.ts'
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
    ['is the one that a chart brings', { comingCrds: [chart], usages: [misfit] }, 'helm_release.a, exact'],
    ['is in doubt when two bring it', { comingCrds: [chart, chart] }, 'helm_release.a'],
    ['is tried from a chart with unknown values', { comingCrds: [inexact] }, 'helm_release.a'],
    ['gives way to a stand-in if that does not fit', { comingCrds: [inexact], usages: [misfit] }, 'stand-in'],
    ['is a stand-in when nothing brings it', {}, 'stand-in'],
    [
      'stays the live one beside a crds/ folder',
      { served: live, comingCrds: [{ ...chart, ifMissing: true }] },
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
  ])('%s', (_, known, expected) => {
    const [schema] = schemasOf({ served: [], comingCrds: [], usages: [used], mayChange: () => false, ...known })
    expect(schema && `${schema.from ?? 'stand-in'}${schema.exact ? ', exact' : ''}`).toBe(expected)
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
