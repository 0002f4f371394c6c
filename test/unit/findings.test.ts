import { expect, test } from 'vitest'
import { stringify } from 'yaml'
import { parseConfiguration } from '../../src/configuration/configuration.ts'
import { findingsOf } from '../../src/documents/findings.ts'
import { countsOf, takeInventory } from '../../src/documents/inventory.ts'
import { configMap } from '../support/hcl.ts'

const object = (name, namespace) => stringify({ ...configMap(name), metadata: { name, namespace } })
const body = (address, yaml_body, more) => ({ address, values: { yaml_body, ...more } })
const splitter = (name, ...documents) => ({ address: `data.kubectl_file_documents.${name}`, values: { documents } })
const inventory = (...instances) => takeInventory(instances, new Map())
const leftOut = (...instances) =>
  inventory(...instances).sources.flatMap((source) =>
    source.leftOut.map(({ namespace, name }) => `${namespace}/${name}`),
  )

async function errorFor(expression, ...instances) {
  const text = `resource "kubectl_manifest" "a" {\n  yaml_body = ${expression}\n}\n`
  const modules = ['', 'module.m.'].map((prefix) => ({ prefix, directory: '.', files: [{ name: 'main.tf', text }] }))
  return findingsOf(inventory(...instances), await parseConfiguration(modules), 'error', []).errors[0].message
}

test('a document is matched by identity, and each resource accounts for one', () => {
  const twice = splitter('s', object('a', 'one'), object('a', 'two'))
  expect(leftOut(twice, body('kubectl_manifest.a', object('a', 'two')))).toEqual(['one/a'])
  expect(leftOut(twice, body('kubectl_manifest.a', object('a', 'two'), { override_namespace: 'one' }))).toEqual([
    'one/a',
  ])
  expect(leftOut(splitter('s', object('a', 'default')), body('kubectl_manifest.a', object('a')))).toEqual([])
  expect(
    leftOut(splitter('s', object('a')), { address: 'kubernetes_manifest.a', values: { manifest: configMap('a') } }),
  ).toEqual([])
  expect(
    leftOut(
      splitter('s', object('a', 'one')),
      splitter('t', object('a', 'one')),
      body('kubectl_manifest.a', object('a', 'one')),
    ),
  ).toEqual(['one/a'])
})

test('an unknown body is not counted, and the data source kubectl_manifest has none', () => {
  expect(
    countsOf(inventory(body('kubectl_manifest.a', undefined), body('data.kubectl_manifest.b', object('b')))),
  ).toEqual([])
})

const pair = `${object('a')}---\n${object('b')}`

test.each([
  ['var.bodies["main"]', true],
  ['join("\\n---\\n", [file("${path.module}/a.yaml"), local.b])', true],
  ['templatefile("a.tftpl", { password = "SECRET" })', false],
  ['join("---", ["SECRET"])', false],
  ['<<-E\n  SECRET\n  E', false],
])('the fix repeats %j only if it holds no value', async (expression, shown) => {
  const message = await errorFor(expression, body('kubectl_manifest.a', pair))
  expect(message).toContain(`content = ${shown ? expression : '<what yaml_body is set to now>'}`)
  expect(message).not.toContain('SECRET')
})

test.each([
  [
    `${pair}---\n${object('a')}`,
    'First remove the duplicates, or kubectl_file_documents refuses the text: /api/v1/configmaps/a.',
  ],
  [object('a') + object('b'), 'First put a line that holds only --- between the objects'],
  [`${object('a')}...\n${object('b')}`, 'First put a line that holds only --- between the objects'],
  [`${object('a')}---\nkind: List\nitems: [{kind: Secret}]`, "First write each list's items"],
  [`${object('a')}---\n{`, 'has a body that cannot be counted: it is not valid YAML'],
])('what would defeat the fix is said: %j', async (text, said) => {
  expect(await errorFor('local.a', body('kubectl_manifest.a', text))).toContain(said)
})

test('module instances that move differently get moved blocks for the root module', async () => {
  const message = await errorFor(
    'local.a',
    body('module.m[0].kubectl_manifest.a', pair),
    body('module.m[1].kubectl_manifest.a', object('c')),
  )
  expect(message).toContain('to   = module.m[0].kubectl_manifest.a["/api/v1/configmaps/a"]')
  expect(message).toContain('to   = module.m[1].kubectl_manifest.a["/api/v1/configmaps/c"]')
})
