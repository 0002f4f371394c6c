import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { parseConfiguration } from '../../src/configuration/configuration.ts'
import { cutsIn } from '../../src/documents/cuts.ts'
import { objectsIn } from '../../src/documents/objects.ts'
import { splitTexts } from '../../src/documents/split-texts.ts'
import { temporaryFolder } from '../support/project.ts'

const thing = (name, spec) => `apiVersion: a.test/v1\nkind: Thing\nmetadata:\n  name: ${name}\nspec:\n${spec}`

function cuts(text, separator = '---', applied = text.split(separator)) {
  const manifests = applied.flatMap(objectsIn).map(({ name, body }) => ({ address: name, body: body() }))
  return cutsIn([{ name: 'all.yaml', text }], [separator], manifests).map(
    ({ address, line, fields }) => `${address}:${line} ${fields.join(' ')}`,
  )
}

test.each([
  ['  mode: such as rw-r-----.\n  size: 1\n', '---', 'b:14 spec.mode spec.size'],
  ['  help: |-\n    One.\n    ---\n    Two.\n  size: 1\n', '---\n', 'b:16 spec.help spec.size'],
  ['  first: 1\n  # ------\n  size: 1\n', '---', 'b:15 spec.size'],
  ['  key: |\n    -----BEGIN CERTIFICATE-----\n', '---', 'b:15 spec.key'],
])('%j is cut at %j', (spec, separator, found) => {
  const text = `---\n${thing('a', '  size: 1\n')}---\n${thing('b', spec)}`
  expect(cuts(text, separator)).toEqual([found])
  expect(cuts(text.replaceAll('\n', '\r\n'), separator, text.split(separator))).toEqual([found])
  // The same text, split in a sound way.
  expect(cuts(text, separator, text.split('\n---\n'))).toEqual([])
})

test('a cut that loses no field is none, and neither is a field that the configuration changes', () => {
  expect(cuts(`# --- licence\n\n# ---\n${thing('a', '  size: 1\n# --- end\n')}`)).toEqual([])
  const text = thing('a', '  mode: r---\n  size: 1\n')
  expect(cuts(text, '---', [thing('a', '  mode: r---\n')])).toEqual([])
})

test.each([
  ['file("${path.module}/own.yaml")', ['app/own.yaml']],
  ['file("../shared/${var.name}.yaml")', ['../shared/up.yaml']],
  [
    '[for name in fileset(path.module, "crds/*") : file("${path.module}/crds/${name}")]',
    ['app/crds/one', 'app/own.yaml'],
  ],
  ['file(var.path)', ['app/own.yaml']],
  ['<<-E\n    a: ---\n  E', ['a text in main.tf']],
  ['data.http.all.body', []],
])('the texts of %s are found', async (expression, names) => {
  const top = temporaryFolder()
  for (const name of ['root/app/own.yaml', 'root/app/crds/one', 'root/other.yaml', 'shared/up.yaml']) {
    fs.mkdirSync(path.dirname(path.join(top, name)), { recursive: true })
    fs.writeFileSync(path.join(top, name), 'a: ---\n')
  }
  const files = [{ name: 'main.tf', text: `locals {\n  text = ${expression}\n}\n` }]
  const { modules } = await parseConfiguration([{ prefix: 'module.app.', directory: 'app', files }])
  const given = [{ address: 'data.http.all', values: { body: 'a: ---\n', url: 'https://example.test' } }]
  const texts = await splitTexts([...modules.values()], given, path.join(top, 'root'))
  expect(texts).toEqual([...names, 'data.http.all'].map((name) => ({ name, text: 'a: ---\n' })))
})
