import { expect, test } from 'vitest'
import { foregoneTargets } from '../../src/phases/foregone.ts'

const error = (detail) => ({ severity: 'error', summary: '', detail, address: `kubernetes_manifest.m${detail.length}` })
const NO_KIND = error('no matches for kind "Widget" in group "shop.test"')
const changesOf = (lines) => lines.map((line) => ({ action: line.split(' ')[0], address: line.split(' ')[1] }))

test('one new release, with its namespace, is foregone', () => {
  const changes = changesOf(['create kubernetes_namespace_v1.n', 'create module.m.helm_release.a'])
  expect(foregoneTargets(changes, [NO_KIND])).toEqual(['kubernetes_namespace_v1.n', 'module.m.helm_release.a'])
})

test.each([
  ['a clean plan', ['create helm_release.a'], []],
  ['an incurable error', ['create helm_release.a'], [NO_KIND, error('Unsupported argument')]],
  ['another blocker', ['create helm_release.a'], [NO_KIND, error('no client config')]],
  ['two releases', ['create helm_release.a', 'create helm_release.b'], [NO_KIND]],
  [
    'two namespaces',
    ['create helm_release.a', 'create kubernetes_namespace.a', 'create kubernetes_namespace.b'],
    [NO_KIND],
  ],
  ['an upgrade', ['update helm_release.a'], [NO_KIND]],
  ['a delete', ['create helm_release.a', 'delete kubernetes_namespace.a'], [NO_KIND]],
  ['no release', ['create kubernetes_namespace.a'], [NO_KIND]],
])('with %s nothing is', (_, lines, errors) => {
  expect(foregoneTargets(changesOf(lines), errors)).toBeUndefined()
})
