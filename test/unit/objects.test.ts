import fc from 'fast-check'
import { expect, test } from 'vitest'
import { stringify } from 'yaml'
import { objectsIn } from '../../src/documents/objects.ts'
import { outlineOf } from '../../src/documents/outline.ts'
import { documentsIn, parseIdentity, parseWhole } from '../../src/documents/yaml.ts'
import { refOfManifest } from '../../src/model/object.ts'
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

test('the parser is spared all but the identity of an object, in a list too', () => {
  const spec = `spec:
  # comment
  versions:
  - name: v1 # first
    served: true
    description: It goes on,
      "as" text does.
    enum: [a, "b", {c: [1]}]
    pattern: '^a: ''b''$'
    help: |-
      kind: Other
        more
`
  expect(outlineOf(HEAD + spec, 'identity').text).toBe(`${HEAD}spec:\n`)
  // An anchor costs only its own entry, which an alias may need.
  expect(outlineOf(`${spec}  labels: &l\n    a: b\n${HEAD}`, 'identity').text).toBe(
    `spec:\n  # comment\n  versions:\n  labels: &l\n    a: b\n${HEAD}`,
  )
  const list = (item) => `kind: List\nitems:\n- ${item.trimEnd().replaceAll('\n', '\n  ')}\n`
  expect(outlineOf(list(spec + HEAD), 'identity').text).toBe(list(`spec:\n${HEAD}`))
})

test('leaving fields out changes neither the identity nor whether a document is valid', () => {
  const key = fc.constantFrom('a: ', 'a: ', 'b c: ', '"d": ', '- ', '- e: ', '- - ', '', 'kind: ', '? ', ': ', '\tf: ')
  const value = fc.constantFrom(
    ...['', '', '', '', 'x', 'x', 'x y # z', '# z', 'x: y', 'x:', 'http://x#y', "it's", '- x', '-1', '@x', '%x', '\tx'],
    ...['"x"', '"x', 'x"', '"\\q"', '"x" y', "'x''y'", "'x", '|', '>-', '|2', '| x', '&a x', '&a', '*a', '!t x'],
    ...[
      '[]',
      '[x, y]',
      '[x,',
      'x]',
      '[x}',
      '[,]',
      '{x: y}',
      '{x: [y, "z"]}',
      '{x: y z: w}',
      '{{ x }}',
      '[x]#y',
      '[*a]',
    ],
  )
  const line = fc.tuple(fc.constantFrom('', ' ', '  ', '  ', '  ', '    ', '    '), key, value)
  const outcome = (parse) => {
    try {
      return refOfManifest(parse())
    } catch (error) {
      return error.constructor.name
    }
  }
  let shortened = 0
  const property = fc.property(fc.array(line, { minLength: 1, maxLength: 5 }), (lines) => {
    const text = `kind: A\nspec:\n${lines.map((parts) => `${parts.join('')}\n`).join('')}metadata: {name: b}\n`
    if (outlineOf(text, 'identity').text.length >= text.length) return
    shortened++
    const [document] = documentsIn(text)
    const whole = outcome(() => parseWhole(document))
    const identity = outcome(() => parseIdentity(document).value)
    expect(typeof identity === 'string' ? identity : identity.name, text).toBe(
      typeof whole === 'string' ? whole : whole.name,
    )
  })
  fc.assert(property, { seed: 2026, numRuns: 2000 })
  expect(shortened).toBeGreaterThan(100)
})
