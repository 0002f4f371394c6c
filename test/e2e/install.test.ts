import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { folderCache } from '../../src/terraform/install/cache.ts'
import { newest } from '../../src/terraform/install/constraints.ts'
import { installEngine } from '../../src/terraform/install/install.ts'
import { pinnedVersion, prefersTofu } from '../../src/terraform/install/version-files.ts'
import { mirror, newKey } from '../support/forge.ts'
import { temporaryFolder } from '../support/project.ts'

const VERSIONS = ['1.5.7', '1.9.0', '1.9.8', '1.10.2', '1.10.3+ent', '1.11.0-rc1', '2.0.0']
const releases = (name = 'terraform') => mirror(name, ['1.9.8'], (version, machine) => `${version} ${machine}`)

async function install(from, more = {}) {
  const home = temporaryFolder()
  const defaults = {
    name: 'terraform',
    constraint: 'latest',
    platform: 'linux',
    arch: 'x64',
    signal: new AbortController().signal,
  }
  const { program } = await installEngine({
    ...defaults,
    mirror: from,
    cache: folderCache({ XDG_CACHE_HOME: home }),
    scratch: home,
    ...more,
  })
  return `${path.basename(program)}: ${fs.readFileSync(program, 'utf8')}`
}

test.each([
  ['latest', '2.0.0'],
  ['1.9', '1.9.8'],
  ['= 1.9', '1.9.0'],
  ['~> 1.9', '1.10.2'],
  ['~> 1.9.0', '1.9.8'],
  ['>= 1.5, < 1.10, != 1.9.8', '1.9.0'],
  ['1.11.0-rc1', '1.11.0-rc1'],
  ['> 2', undefined],
])('"%s" chooses %s', (constraint, version) => {
  expect(newest(VERSIONS, constraint)).toBe(version)
})

test.each([
  ['terraform', 'linux', 'arm64', 'terraform: 1.9.8 linux_arm64'],
  ['terraform', 'darwin', 'x64', 'terraform: 1.9.8 darwin_amd64'],
  ['tofu', 'darwin', 'arm64', 'tofu: 1.9.8 darwin_arm64'],
  ['tofu', 'win32', 'x64', 'tofu.exe: 1.9.8 windows_amd64'],
  ['terraform', 'win32', 'arm64', 'terraform.exe: 1.9.8 windows_amd64'],
])('%s on %s %s', async (name, platform, arch, expected) => {
  expect(await install(await releases(name), { name, platform, arch })).toBe(expected)
})

const BASE = '/1.9.8/terraform_1.9.8'

test.each([
  [
    'a changed archive',
    (files) => files.set(`${BASE}_linux_amd64.zip`, files.get(`${BASE}_linux_arm64.zip`)),
    'does not match its signed checksum',
  ],
  [
    'changed checksums',
    (files) => files.set(`${BASE}_SHA256SUMS`, `${files.get(`${BASE}_SHA256SUMS`)}\n`),
    'not signed by the key',
  ],
  ['no signature', (files) => files.delete(`${BASE}_SHA256SUMS.72D7468F.sig`), 'HTTP 404'],
  ['an empty signature', (files) => files.set(`${BASE}_SHA256SUMS.72D7468F.sig`, ''), 'not signed by the key'],
  [
    'another key',
    async (files) => files.set('/signing-key.asc', (await newKey()).publicKey.armor()),
    'does not have the fingerprint',
  ],
  ['a broken index', (files) => files.set('/index.json', '<html>'), 'is not a list of releases'],
])('%s fails closed', async (_, tamper, said) => {
  const from = await releases()
  await tamper(from.files)
  await expect(install(from)).rejects.toThrow(said)
})

test('the nearest version file in the checkout counts', () => {
  const top = temporaryFolder()
  const module = path.join(top, 'repo/infra')
  for (const folder of [module, path.join(top, 'repo/.git')]) fs.mkdirSync(folder, { recursive: true })
  fs.writeFileSync(path.join(top, '.terraform-version'), '1.0.0')
  fs.writeFileSync(path.join(top, 'repo/.tool-versions'), '# tools\r\nnodejs 24\r\nopentofu 1.9.1 1.8.0\r\n')
  expect([pinnedVersion('terraform', module), pinnedVersion('tofu', module)?.constraint, prefersTofu(module)]).toEqual([
    undefined,
    '1.9.1',
    true,
  ])
  fs.writeFileSync(path.join(module, '.opentofu-version'), '\uFEFF1.10.0\r\n')
  expect(pinnedVersion('tofu', module)).toEqual({ constraint: '1.10.0', source: '.opentofu-version' })
})
