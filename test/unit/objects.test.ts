import { expect, test } from 'vitest'
import { stringify } from 'yaml'
import { objectsIn } from '../../src/documents/objects.ts'
import { configMap } from '../support/hcl.ts'

const HEAD = 'apiVersion: shop.test/v1\nkind: Widget\nmetadata:\n  name: 007\n'

test('a stream gives its objects, and passes over what is empty or unreadable', () => {
  const list = { kind: 'List', items: [configMap('a'), { kind: 'ConfigMapList', items: [configMap('b', { x: 1 })] }] }
  const first = `${HEAD}  namespace: shop\n  annotations: {helm.sh/hook-weight: 5, empty: }\n`
  const stream = [first, '# nothing\n', 'a: [\n', 'text\n', stringify(list), `${JSON.stringify(configMap('c'))}\n`]
  const objects = objectsIn(`\uFEFF${stream.join('---\n')}`.replaceAll('\n', '\r\n'))
  expect(objects.map(({ name }) => name)).toEqual(['007', 'a', 'b', 'c'])
  expect(objects[0]).toMatchObject({
    group: 'shop.test',
    version: 'v1',
    kind: 'Widget',
    namespace: 'shop',
    text: first,
  })
  expect(objects[0].annotations).toEqual({ 'helm.sh/hook-weight': '5', empty: '' })
  expect(objects.slice(2).map((object) => object.body())).toEqual([configMap('b', { x: 1 }), configMap('c')])
  expect(objects[2].body()).toBe(objects[2].body())
})

test('a body has the types that Kubernetes gives it', () => {
  const spec = `base: &base {size: 1, y: kept}
spec:
  <<: *base
  size: 2
  size: 3
  flags: [true, off, "no", ~]
  numbers: [0644, 1.5, 1e3]
  texts: [2026-01-02, 1:30, ., e5, =, !!binary aGk=]
  long: "one
two"
  script: |
    run
`
  expect(objectsIn(HEAD + spec)[0].body()).toHaveProperty('spec', {
    size: 3,
    y: 'kept',
    flags: [true, false, 'no', null],
    numbers: [420, 1.5, 1000],
    texts: ['2026-01-02', '1:30', '.', 'e5', '=', 'aGk='],
    long: 'one two',
    script: 'run\n',
  })
})

test('an empty entry stays in its own sequence, and the same lines in a block scalar stay text', () => {
  const lists = '- args:\n  - # none\n\n- - a\n  -\n- b\n'
  const { spec, text } = objectsIn(`${HEAD}spec:\n${lists}text: |\n${lists.replace(/^(?=.)/gm, '  ')}`)[0].body()
  expect(spec).toEqual([{ args: [null] }, ['a', null], 'b'])
  expect(text).toBe(lists)
})
