import { expect, test } from 'vitest'
import { secretsAmong, secretsOfValues } from '../../src/terraform/marks.ts'

const secretsOf = (text) => secretsAmong('kubectl_manifest.a', [{ key: 'yaml_body', text }])

test.each([
  ['plain', 'kind: Widget\npassword: Xq7 pass  \n'],
  ['in single quotes', "kind: Widget\npassword: 'Xq7 pass' \n"],
  ['in double quotes', 'kind: Widget\npassword: "Xq7\\u0020pass"\n'],
  ['in JSON', '{"kind":"Widget","password":"Xq7 pass"}'],
  ['with CRLF', 'kind: Widget\r\npassword: Xq7 pass\r\n'],
  ['after a byte-order mark', '\uFEFFpassword: Xq7 pass\n'],
])('the secret in a sensitive document is found: %s', (_, text) => {
  expect(secretsOf(text)).toEqual(['Xq7 pass'])
})

test.each([
  ['a long line of base64', `bundle: |\n  ${'QUJD'.repeat(250_000)}\n`],
  ['a long quoted value', `bundle: "${'QUJD'.repeat(2_500_000)}"\n`],
  ['a value with a long gap', `note: a${' '.repeat(1_000_000)}b\n`],
  ['many blank lines', `${'\n'.repeat(1_000_000)}---\n`],
])('the secret in a sensitive document is found after %s', (_, filler) => {
  expect(secretsOf(`${filler}password: Xq7 pass\n`)).toEqual(['Xq7 pass'])
})

test.each([
  'dsn: "Db/one"\nmode: strict\nargs:\n  - --key=Two\ntext: |\n  Line three\n',
  '{"dsn":"Db/one","mode":"strict","args":["--key=Two","Line three"]}',
])("a release's values are all secret, unless a known secret explains their mark: %j", (text) => {
  const secrets = (source) => secretsOfValues([{ key: 'values', text }], [{ key: '', text: source }])
  for (const source of ['unrelated', text])
    expect(secrets(source).filter(({ length }) => length > 1)).toEqual(['Db/one', '--key=Two', 'Line three'])
  expect(secrets('Db/one')).toEqual([])
})
