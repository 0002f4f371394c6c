import fs from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import { expect, test } from 'vitest'
import { stringify } from 'yaml'
import { configMap, crd, custom, KUBECTL, resource } from '../support/hcl.ts'
import { CORE, listen, newProject, stack } from '../support/project.ts'

const SECRET = 'tangerine-umbrella'
const yamlOf = (name) => stringify(configMap(name, { key: 'value' }))
const stream = (...names) => names.map(yamlOf).join('---\n')
const counts = ({ report }) =>
  report.documents.map(({ address, declared, applied }) => `${address} ${applied}/${declared}`).sort()
const fixIn = (message) => /Replace the block with:\n\n([\s\S]*?\n})\n\n(?!data|resource|moved|#)/.exec(message)[1]
const uidOf = async ({ cluster }, name) => (await cluster.get(configMap(name)))?.metadata.uid

test('19 documents in one body are refused; the printed fix applies them all and keeps the first', CORE, async () => {
  const project = await newProject()
  const names = Array.from({ length: 19 }, (_, index) => `part-${index}`)
  const port = await listen(
    http.createServer((_, reply) => reply.setHeader('content-type', 'text/plain').end(stream(...names))),
  )
  project.write('source.tf', KUBECTL, `data "http" "all" { url = "http://127.0.0.1:${port}" }`)
  project.configure(
    resource('kubectl_manifest', 'all', 'yaml_body = data.http.all.response_body', 'server_side_apply = true'),
  )

  const refused = await project.fails('documents-dropped')
  expect(refused.message).toMatch(
    /^main\.tf:1 kubectl_manifest\.all declares 19 objects[\s\S]*ConfigMap default\/part-18/,
  )
  expect(project.addresses()).toEqual([])

  const warned = await project.succeeds('apply', ['--documents', 'warn'])
  expect(counts(warned)).toEqual(['kubectl_manifest.all 1/19'])
  expect(warned.output).toContain('Documents: 19 declared, 1 applied')
  expect((await project.succeeds('apply', ['--documents', 'off'])).report).toMatchObject({
    documents: [],
    warnings: [],
  })
  const uid = await uidOf(project, 'part-0')

  const fix = fixIn((await project.fails('documents-dropped')).message)
  expect(fix).toContain('server_side_apply = true')
  project.configure(fix)
  const fixed = await project.converges()
  expect(counts(fixed)).toContain('data.kubectl_file_documents.all 19/19')
  expect(fixed.output).toContain('Documents: 19 declared, 19 applied')
  expect((await Promise.all(names.map((name) => uidOf(project, name)))).filter(Boolean)).toHaveLength(19)
  expect(await uidOf(project, 'part-0')).toBe(uid)
})

test('the fix for a repeated resource in a module moves every instance, and the fix for a List unwraps it', async () => {
  const project = await newProject()
  project.configure(KUBECTL, 'module "addon" { source = "./addon" }')
  project.write('addon/versions.tf', KUBECTL)
  project.write('addon/files/one.yaml', stream('a'))
  project.write('addon/files/two.yaml', stream('b', 'c').replaceAll('\n', '\r\n'))
  project.write(
    'addon/main.tf',
    resource(
      'kubectl_manifest',
      'files',
      'for_each = fileset(path.module, "files/*.yaml")',
      'yaml_body = file("${path.module}/${each.value}")',
    ),
  )
  expect((await project.succeeds('apply', ['--allow-dropped-documents', 'module.addon'])).report.warnings).toHaveLength(
    1,
  )
  const before = await Promise.all(['a', 'b'].map((name) => uidOf(project, name)))
  project.write('addon/main.tf', fixIn((await project.fails('documents-dropped')).message))

  project.write('list.yaml', stringify({ apiVersion: 'v1', kind: 'List', items: [configMap('d'), configMap('e')] }))
  project.write('list.tf', resource('kubectl_manifest', 'list', 'yaml_body = file("list.yaml")'))
  project.write('list.tf', fixIn((await project.fails('documents-dropped')).message))
  await project.converges()
  const uids = await Promise.all(['a', 'b', 'c', 'd', 'e'].map((name) => uidOf(project, name)))
  expect(uids.filter(Boolean)).toHaveLength(5)
  expect(uids.slice(0, 2)).toEqual(before)
})

test('a body that is known only after apply is counted from state, and no value is printed', async () => {
  const project = await newProject()
  project.secrets.push(SECRET)
  const secret = { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'login' }, stringData: { key: SECRET } }
  project.configure(
    KUBECTL,
    resource('random_pet', 'name'),
    resource(
      'kubectl_manifest',
      'pair',
      `yaml_body = <<-EOT\n${yamlOf('${random_pet.name.id}')}---\n${stringify(secret)}EOT`,
    ),
  )
  const { message } = await project.fails('documents-dropped')
  expect(message).toMatch(
    /drops:\n {2}Secret login[\s\S]*content = <what yaml_body is set to now>[\s\S]*Already applied/,
  )
})

test("a template and helm_template are counted; a bare split warns; the provider's own errors quote no body", async () => {
  const project = await newProject()
  project.secrets.push(SECRET)
  project.write('pair.tftpl', stream('${name}', 'second'))
  project.configure(
    resource(
      'kubectl_manifest',
      'split',
      `count = 1`,
      `yaml_body = split("---", ${JSON.stringify(stream('a'))})[0] # not split("---", this)`,
    ),
    resource('kubectl_manifest', 'template', 'yaml_body = templatefile("pair.tftpl", { name = var.name })'),
    'variable "name" { default = "first" }',
    `data "helm_template" "chart" {\n name = "chart"\n chart = "./chart"\n values = [yamlencode(${JSON.stringify({ objects: ['x', 'y', 'z'].map((name) => configMap(name)) })})]\n}`,
    resource('kubectl_manifest', 'chart', 'yaml_body = data.helm_template.chart.manifest'),
    KUBECTL,
  )
  const run = await project.fails('documents-dropped', [], { command: 'plan' })
  expect(counts(run)).toEqual([
    'kubectl_manifest.chart 1/3',
    'kubectl_manifest.split[0] 1/1',
    'kubectl_manifest.template 1/2',
  ])
  expect(run.report.warnings).toMatchObject([
    { location: { file: 'main.tf', line: 3 }, message: expect.stringContaining('also cuts') },
  ])

  project.configure(
    KUBECTL,
    resource('kubectl_manifest', 'kindless', `yaml_body = "key: ${SECRET}"`),
    `data "kubectl_file_documents" "broken" { content = "key: [${SECRET}" }`,
  )
  expect((await project.fails('plan-failed')).message).toContain("Object 'Kind' is missing")
})

test('split documents are matched to resources by identity, and those that the splitter loses count as declared', async () => {
  const project = await newProject()
  await project.cluster.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'team' } })
  const bare = stringify({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'bare' } })
  project.write('files/a.yaml', `${bare}---\n${yamlOf('moved')}...\n${yamlOf('after-end')}`)
  project.write('files/b.yaml', `${yamlOf('kept')}--- ${JSON.stringify(configMap('on-marker'))}\n`)
  project.write(
    'decoded.yaml',
    [crd('Widget'), custom('Widget', 'one'), configMap('left-out')].map((object) => stringify(object)).join('---\n'),
  )
  project.configure(
    KUBECTL,
    'data "kubectl_path_documents" "files" { pattern = "files/*.yaml" }',
    resource(
      'kubectl_manifest',
      'files',
      'for_each = data.kubectl_path_documents.files.manifests',
      'yaml_body = each.value',
      'override_namespace = "team"',
    ),
    'data "kubectl_file_documents" "decoded" { content = file("decoded.yaml") }',
    resource(
      'kubernetes_manifest',
      'decoded',
      'count = 2',
      'manifest = yamldecode(data.kubectl_file_documents.decoded.documents[count.index])',
    ),
  )
  const run = await project.succeeds('apply')
  expect(counts(run).slice(0, 2)).toEqual([
    'data.kubectl_file_documents.decoded 2/3',
    'data.kubectl_path_documents.files 3/5',
  ])
  const warnings = run.report.warnings.map(({ message }) => message).join('\n')
  expect(warnings.match(/ConfigMap \S+( \(lost)?/g).sort()).toEqual([
    'ConfigMap default/after-end (lost',
    'ConfigMap default/left-out',
    'ConfigMap default/on-marker (lost',
  ])
})

// Terraform 1.5 has no provider functions.
test.skipIf(stack.name === 'terraform-1.5')('yamldecode on several documents gets a fix that works', async () => {
  const project = await newProject()
  project.write('both.yaml', stream('a', 'b'))
  project.write(
    'versions.tf',
    'terraform {\n  required_providers {\n    kubernetes = { source = "hashicorp/kubernetes" }\n  }\n}',
  )
  project.configure(resource('kubernetes_manifest', 'both', 'manifest = yamldecode(file("both.yaml"))'))
  const { message } = await project.fails('plan-failed')
  fs.writeFileSync(
    path.join(project.dir, 'main.tf'),
    /^ {2}resource [\s\S]*^ {2}}$/m.exec(message)[0].replace(/<[^>]*>/, 'file("both.yaml")'),
  )
  await project.succeeds('apply')
  expect(await project.cluster.has(configMap('b'))).toBe(true)
})

test('a CRD that a bare split has cut stops the run, and the printed split applies it whole', async () => {
  const project = await newProject()
  const whole = crd('Widget', { fields: { mode: 'string', size: 'integer' } })
  const { properties } = whole.spec.versions[0].schema.openAPIV3Schema.properties.spec
  properties.mode.description = 'As in rw-r-----.'
  project.write('all.yaml', `${yamlOf('a')}---\n${stringify(whole)}`)
  const configure = (pieces) =>
    project.configure(
      `locals {\n  objects = [for piece in ${pieces} : yamldecode(piece) if can(yamldecode(piece).kind)]\n}`,
      resource('kubernetes_manifest', 'all', 'count = length(local.objects)', 'manifest = local.objects[count.index]'),
    )
  configure('split("---", file("all.yaml"))')
  const { message } = await project.fails('documents-dropped')
  expect(message).toContain('kubernetes_manifest.all[1] has only a part of CustomResourceDefinition widgets.shop.test')
  expect(message).toMatch(/ of all\.yaml[\s\S]*properties\.size\n/)
  expect(project.addresses()).toEqual([])

  configure(/^ {2}(split.*)/m.exec(message)[1].replace('<the whole text>', 'file("all.yaml")'))
  await project.succeeds('apply')
  expect((await project.cluster.get(whole)).spec.versions).toEqual(whole.spec.versions)
})
