import fc from 'fast-check'
import { expect, test } from 'vitest'
import { stringify } from 'yaml'
import { countBody, isLossy } from '../../src/documents/count.ts'
import { configMap } from '../support/hcl.ts'

const map = (name, more = '') => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\n${more}`
const json = (name, indent) => JSON.stringify(configMap(name), null, indent)
const read = (body) => {
  const { objects, applied, problem } = countBody(body)
  return problem ?? objects.map((object) => (object === applied ? `[${object.name}]` : object.name)).join(' ')
}

test.each([
  `# licence\n---\n${map('a')}---\n# end\n---\n`,
  `\uFEFF${map('a')}`.replaceAll('\n', '\r\n'),
  `%YAML 1.1\n--- # first\n${map('a')}...\n`,
  map('a', 'data:\n  text: |\n    one\n    ---\n    kind: Two\n    ...\n'),
  map('a', '  labels: &l {x: y}\n  annotations:\n    <<: *l\n    x: z\n    x: w\n'),
  `kind: ConfigMap\n${map('a')}`,
  `${map('b')}metadata:\n  name: a\n`,
  map('a', 'data:\n  x: "one\n  two"\n  y: [1,\n  2]\n  z: !Ref x\n  n: !!int 3\n'),
  `${map('a')}---\nnull\n---\n{}\n`,
  map('a').replace(/^/gm, '    '),
  json('a', '\t'),
  map('a', `data:\n  q: 'v'# note\n  f: {k: v}# note\n  b: |# note\n    v\n  e: "it\\'s"\n`),
  `apiVersion: shop.test/v1\nkind: AllowList\nmetadata: {name: a}\nitems: [1, 2]`,
])('one object: %j', (body) => {
  expect(read(body)).toBe('[a]')
  expect(isLossy(countBody(body))).toBe(false)
})

test.each([
  [`${map('a')}---\n${map('007')}`.replaceAll('\n', '\r'), '[a] 007'],
  [`${map('a')}...\n${map('b')}`, '[a] b'],
  [`${map('a')}--- ${json('b')}`, '[a] b'],
  [`${map('a')}---\n\uFEFF${map('b')}`, '[a] b'],
  [`${map('a')}...\n%YAML 1.2\n---\n${map('b')}`, '[a] b'],
  [`${json('a')}\n${json('b', 2)}\n\n${json('c')}`, '[a] b c'],
  [`${json('a')}${json('b')}`, 'it is not valid YAML near line 1'],
  [map('a') + map('b') + map('c'), 'a b [c]'],
  [`${json('a').slice(0, -1)},${json('b').slice(1)}`, 'a [b]'],
  [(map('a') + map('b')).replace(/^/gm, '  '), 'a [b]'],
  [stringify({ kind: 'List', items: [configMap('a'), { kind: 'ConfigMapList', items: [configMap('b')] }] }), 'a b'],
  [stringify({ kind: 'List', items: [configMap('a')] }), 'a'],
  [
    `${map('a')}---\n${map('b', 'data: {key: SECRET\n')}`,
    expect.stringMatching(/^it is not valid YAML near line 1[01]$/),
  ],
  [
    `${map('a')}---\n${map('b').replace('  ', '\t')}`,
    'it is not valid YAML near line 9, which has a tab in its indentation',
  ],
  [map('a').replace(': ', ':\u00a0'), 'it is not valid YAML near line 2, which has a no-break space'],
  [`${map('a')}---\nSECRET`, 'one of its documents is plain text, not an object'],
])('loss: %j', (body, expected) => {
  expect(read(body)).toEqual(expected)
  expect(isLossy(countBody(body))).toBe(true)
})

test('past its limits the refusal is clear', () => {
  const bomb = Array.from(
    { length: 30 },
    (_, level) => `l${level + 1}: &l${level + 1} [*l${level}, *l${level}, *l${level}]`,
  ).join('\n')
  expect(read(`l0: &l0 [x]\n${bomb}`)).toBe('its aliases expand to more than 4 MB')
  expect(read('a: &a [*a]')).toBe('it nests deeper than 500 levels')
  expect(read(`a: ${'['.repeat(5000)}`)).toBe('it nests deeper than 500 levels')
  expect(read('#'.repeat(100_000_001))).toBe('it is larger than 100 MB')
  expect(read(`[${'{},'.repeat(100_001)}]`)).toBe('it declares more than 100000 objects')
  expect(read(`a: [${'a,'.repeat(2_000_000)}]`)).toBe('one of its documents has more than 2000000 values')
})

test('what aliases add is weighed by its text, over the whole body', () => {
  const repeating = (name, times) => map(name, `a: &a ${'x'.repeat(100_000)}\nb: [${'*a,'.repeat(times)}]\n`)
  expect(read(repeating('a', 30))).toBe('[a]')
  expect(read(repeating('a', 50))).toContain('aliases expand')
  expect(read(`${repeating('a', 30)}---\n${repeating('b', 30)}`)).toContain('aliases expand')
  const keys = Array.from({ length: 1000 }, (_, index) => `k${index}: v`)
  expect(read(map('a', `a: &a {${keys}}\nb: [${'{<<: *a},'.repeat(1000)}]`))).toContain('aliases expand')
})

test("what only the provider's parser reads counts as the object that it found, unless it may hide another", () => {
  const odd = map('a', 'data:\n  k:\n  |\n    v\n')
  const found = { group: '', kind: 'ConfigMap', name: 'a' }
  const names = (body) => countBody(body, found).problem ?? countBody(body, found).objects.map(({ name }) => name)
  expect(read(odd)).toContain('not valid YAML')
  expect(names(`# licence\n--- # first\n\n${odd}`)).toEqual(['a'])
  expect(isLossy(countBody(odd, found))).toBe(false)
  expect(names(`${odd}---\n${map('b')}`)).toEqual(['a', 'b'])
  for (const body of [odd + map('b'), `${map('b')}---\n${odd}`, `${odd.replace(/^(?=.)/gm, ' ')}${map('b')}`])
    expect(names(body)).toContain('not valid YAML')
})

test('random objects in random spellings are counted right', () => {
  const text = fc
    .array(fc.constantFrom('---', '...', 'kind: X', '# no', '}', '{', '%YAML 1.2', '"', ''), { maxLength: 5 })
    .map((lines) => lines.join('\n'))
  const spelling = fc.constantFrom(
    (object) => stringify(object),
    (object) => stringify(object, { collectionStyle: 'flow', sortMapEntries: true }),
    (object) => stringify(object, { indent: 4 }),
    (object) => `${JSON.stringify(object, null, 2)}\n`,
  )
  const marker = fc.constantFrom(
    '---\n',
    '--- # next\n',
    '---  \n\n',
    '...\n',
    '...\n%YAML 1.2\n---\n',
    '---\n# nothing\n---\n',
    '---\n---\n\uFEFF',
  )
  const parts = fc.array(fc.record({ text, spelling, marker }), { minLength: 1, maxLength: 6 })
  const property = fc.property(
    parts,
    fc.constantFrom('\n', '\r\n'),
    fc.constantFrom('', '\uFEFF', '---\n', '# top\n'),
    (list, ending, start) => {
      const body =
        start +
        list.map((part, index) => part.spelling(configMap(`n${index}`, { text: part.text })) + part.marker).join('')
      expect(read(body.replaceAll('\n', ending))).toBe(
        list.map((_, index) => (index === 0 ? '[n0]' : `n${index}`)).join(' '),
      )
    },
  )
  fc.assert(property, { seed: 2026, numRuns: 300 })
})
