import { expect, test } from 'vitest'
import { anchoredFiles } from '../../src/configuration/abspath.ts'
import { parseConfiguration } from '../../src/configuration/configuration.ts'
import { Graph, parseGraph } from '../../src/configuration/graph.ts'
import { Inliner } from '../../src/configuration/inline.ts'
import { resourceGraphOf } from '../../src/configuration/resources.ts'
import { blockOf, covers, formatKey, isAddress, parseAddress, resourceOf } from '../../src/model/address.ts'

const parse = (modules) =>
  parseConfiguration(
    Object.entries(modules).map(([prefix, files]) => ({
      prefix,
      directory: prefix || '.',
      files: Object.entries(files).map(([name, text]) => ({ name, text })),
    })),
  )

/** `edges` are the engine's: each node, and one that it depends on. */
const metaByBlock = (configuration, ...edges) =>
  resourceGraphOf(configuration, new Graph(edges.map((edge) => edge.split(' ')))).blocks

test('an instance key may hold anything', () => {
  const key = formatKey('a"].b\\ ${c}\n\u00a0é')
  expect(key).toBe('["a\\"].b\\\\ $${c}\\n\\u00a0é"]')
  const address = `module.m${key}.data.t.n${key}`
  expect(parseAddress(address)).toEqual({
    modules: [{ name: 'm', key }],
    resource: { mode: 'data', type: 't', name: 'n', key },
  })
  expect([blockOf(address), resourceOf(address), isAddress(address)]).toEqual([
    'module.m.data.t.n',
    `module.m${key}.data.t.n`,
    true,
  ])
  expect(
    ['module.m', `module.m${key}`, 'module.m.data.t.n', 'module.m[0]', 'module.mm', 't.n'].map((scope) =>
      covers(scope, address),
    ),
  ).toEqual([true, true, true, false, false, false])
  expect(['a', 'a.b.c', 'module.a.b', 'a.b[x]', 'a.b, c.d', '*'].filter(isAddress)).toEqual([])
})

test('traits come from native, JSON and override files alike', async () => {
  const json = {
    resource: {
      t: {
        json: {
          input: '${upper("a")}${uuid()}',
          lifecycle: { replace_triggered_by: ['t.a[each.key].id'] },
          provisioner: [{ 'local-exec': { when: 'destroy' } }],
        },
      },
    },
  }
  const traits = metaByBlock(
    await parse({
      '': {
        'main.tf':
          'locals {\n a = !local.b\n b = timestamp()\n}\nresource t a {\n size = 1e3\n input = local.a\n lifecycle { replace_triggered_by = [t.b["k"].x[0]] }\n}\nresource "t" "b" {\n provisioner "x" { command = timestamp() }\n}',
        'gone.tf': 'removed {\n from = t.gone\n provisioner "x" { when = destroy }\n}',
        'a_override.tf': 'resource "t" "a" {\n lifecycle { create_before_destroy = true }\n}',
        'more.tf.json': JSON.stringify(json),
      },
    }),
    't.a local.a',
    'local.a local.b',
  )
  expect(traits.get('t.a')).toMatchObject({
    location: { file: 'main.tf', line: 5 },
    volatile: true,
    createBeforeDestroy: true,
    triggers: [{ resource: 't.b', key: '["k"]', path: ['x', '0'] }],
  })
  expect(traits.get('t.b')).toMatchObject({ volatile: false, hasProvisioner: true, hasDestroyProvisioner: false })
  expect(traits.get('t.gone').hasDestroyProvisioner).toBe(true)
  expect(traits.get('t.json')).toMatchObject({
    volatile: true,
    hasDestroyProvisioner: true,
    triggers: [{ resource: 't.a', key: 'own', path: ['id'] }],
  })
})

test('a provider is followed through maps, inheritance and local names', async () => {
  const uses = 'resource "kubernetes_secret" "a" {}\n'
  const traits = metaByBlock(
    await parse({
      '': {
        'main.tf':
          'terraform {\n required_providers {\n k8s = { source = "hashicorp/kubernetes" }\n }\n}\nprovider "k8s" { alias = "eu" }\nmodule "a" { providers = { kubernetes = k8s.eu } }\nmodule "b" {}\nmodule "c" {}',
      },
      'module.a.': { 'main.tf': 'provider "kubernetes" {}\nmodule "deep" {}' },
      'module.a.module.deep.': { 'main.tf': uses },
      'module.b.': { 'main.tf': uses },
      'module.c.': { 'main.tf': `${uses}provider "kubernetes" { host = "x" }` },
    }),
  )
  expect([...traits.values()].map(({ provider }) => provider.id)).toEqual([
    'provider.kubernetes.eu',
    'provider.kubernetes',
    'module.c.provider.kubernetes',
  ])
})

test('a graph names resources by block, and providers by id', () => {
  const graph = parseGraph(String.raw`digraph {
		"[root] module.m.t.a (expand)" -> "[root] module.m.provider[\"registry.opentofu.org/hashicorp/helm\"].eu"
		"[root] module.m.provider[\"registry.opentofu.org/hashicorp/helm\"].eu" -> "[root] t.b (expand)"
		"[root] provider[\"registry.opentofu.org/hashicorp/helm\"] (close)" -> "[root] module.m.t.a (expand)"
}`)
  expect([...graph.upstream(['module.m.t.a'])]).toEqual(['module.m.provider.helm.eu', 't.b'])
})

test('an expression becomes one line for the root module, with fresh data in place', async () => {
  const configuration = await parse({
    '': { 'main.tf': 'data "d" "t" { count = 1 }\nmodule "m" { given = data.d.t[0].token }' },
    'module.m.': {
      'main.tf':
        'variable "given" {}\nlocals {\n a = {\n  x = var.given # note\n  y = <<-E\n    "q" ${path.module}\n      z\n    E\n }\n b = ephemeral.e.x.y\n}',
    },
  })
  const inliner = new Inliner(configuration, [{ address: 'data.d.t[0]', values: { token: '${x}' } }])
  const text = inliner.inline(configuration.modules.get('module.m.').locals.get('a'), {
    modules: [{ name: 'm', key: '' }],
  })
  expect(text.replace(/ +/g, ' ')).toBe(
    String.raw`({ x = (jsondecode("[{\"token\":\"$$` +
      String.raw`{x}\"}]")[0].token), y = "\"q\" $` +
      String.raw`{"module.m."}\n z\n" })`,
  )
})

test('a time makes a resource differ through variables and outputs, and not its neighbours in a module', async () => {
  const script = (value) => `{\n input = ${value}\n provisioner "x" {}\n}\n`
  const traits = metaByBlock(
    await parse({
      '': {
        'main.tf': `locals { now = timestamp() }\nmodule m {\n stamp = local.now\n name = "a"\n}\nresource terraform_data back { input = module.m.stamp }`,
      },
      'module.m.': {
        'main.tf': [
          `resource t timed ${script('var.stamp')}`,
          `resource t named ${script('var.name')}`,
          'locals { tags = var.stamp }\nresource t nodes { tags = local.tags }',
          'output stamp { value = var.stamp }',
        ].join('\n'),
      },
    }),
    'module.m.var.stamp local.now',
    'module.m.t.timed module.m.var.stamp',
    'module.m.t.named module.m.var.name',
    'module.m.local.tags module.m.var.stamp',
    'module.m.t.nodes module.m.local.tags',
    'module.m.output.stamp module.m.var.stamp',
    'terraform_data.back module.m.output.stamp',
  )
  expect([...traits].filter(([, { volatile }]) => volatile).map(([address]) => address)).toEqual([
    'terraform_data.back',
    'module.m.t.timed',
    'module.m.t.nodes',
  ])
  expect(traits.get('module.m.t.nodes').volatileByCaller).toBe(true)
})

test('keys come from what for_each reads, and from what a data source on the way waits for', async () => {
  const configuration = await parse({
    '': {
      'main.tf': `
        locals { names = concat(t.read.names, module.m.names, data.t.lookup.names) }
        module "m" { source = "./m" }
        data "t" "lookup" { depends_on = [t.awaited] }
        resource "t" "read" { value = t.behind.id }
        resource "t" "behind" {}
        resource "t" "awaited" {}
        resource "t" "other" {}
        resource "t" "keyed" {
          for_each = toset(local.names)
          value    = t.other.id
        }`,
    },
    'module.m.': { 'main.tf': 'resource "t" "inner" {}\noutput "names" { value = t.inner.names }' },
  })
  const { flow } = resourceGraphOf(configuration, new Graph([['data.t.lookup', 't.awaited']]))
  expect(flow.keySources('t.keyed').toSorted()).toEqual(['module.m.t.inner', 't.awaited', 't.read'])
  expect(flow.keySources('t.read')).toEqual([])
})

test('in a shadow folder, each call of abspath() starts from the root module, and text stays text', async () => {
  const call = (argument) =>
    `[for p in [${argument}] : abspath(can(regex("^(/|[A-Za-z]:)", p)) ? p : "\${path.cwd}/\${p}")][0]`
  const files = [
    { name: 'a.tf', text: '# é abspath(x)\r\nlocals {\r\n  a = abspath(abspath("b"))\r\n  b = "abspath(y)"\r\n}\r\n' },
    { name: 'b.tf.json', text: '{"locals": {"a": "${abspath(\\"b\\")}/abspath(y)"}}' },
    { name: 'c.tf', text: 'locals {}' },
  ]
  expect(await anchoredFiles(files)).toEqual([
    ['a.tf', `# é abspath(x)\r\nlocals {\r\n  a = ${call(call('"b"'))}\r\n  b = "abspath(y)"\r\n}\r\n`],
    ['b.tf.json', `{"locals": {"a": ${JSON.stringify(`\${${call('"b"')}}/abspath(y)`)}}}`],
  ])
})
