import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { wantedVersion } from '../../src/setup/choose-engine.ts'
import { folderCache } from '../../src/terraform/install/cache.ts'
import { chooseRelease } from '../../src/terraform/install/constraints.ts'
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
  ['latest-stable', '2.0.0'],
  ['latest:^1.9', '1.9.8'],
  ['latest:^1\\.\\d{2,3}\\.\\d+$', '1.10.2'],
  ['min:^1.9', '1.9.0'],
  ['latest:(', undefined],
])('"%s" chooses %s', (constraint, version) => {
  expect(chooseRelease(VERSIONS, { constraint })).toBe(version)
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

const required = (constraint) => `terraform {\n  required_version = "${constraint}"\n}\n`
const language = 'language {\n  compatible_with {\n    opentofu = "~> 1.12.0"\n  }\n}\n'

test.each([
  ['terraform', { '.terraform-version': 'min-required', 'a.tf': required('>= 1.9') }, '1.9.0'],
  ['terraform', { '.terraform-version': 'min-required', 'a.tf': required('>= 1.0') }, '1.5.7'],
  ['terraform', { '.terraform-version': 'min-required' }, '1.13.0'],
  ['terraform', { '.terraform-version': 'latest-allowed', 'a.tf': required('~> 1.9.0') }, '1.9.8'],
  ['terraform', { '.terraform-version': 'latest-pre' }, '1.14.0-rc1'],
  ['terraform', { 'a.tf': required('~> 1.15') }, undefined],
  ['tofu', { 'a.tf': required('~> 1.15') }, '1.13.0'],
  ['tofu', { 'a.tf': required('~> 1.9.0') }, '1.9.8'],
  ['tofu', { 'a.tf': required('~> 1.15') + language }, '1.12.6'],
  ['tofu', { 'a.tf': required('~> 1.15'), 'b.tofu': required('< 1.13') }, '1.12.6'],
  ['tofu', { 'a.tofu': required('~> 1.15') }, undefined],
])('%s with %j installs %s', async (name, files, version) => {
  const folder = temporaryFolder()
  for (const [file, text] of Object.entries({ ...files, '.git': '' })) fs.writeFileSync(path.join(folder, file), text)
  const versions = ['1.0.0', '1.5.7', '1.9.0', '1.9.8', '1.12.6', '1.13.0', '1.14.0-rc1']
  expect(chooseRelease(versions, await wantedVersion(name, folder))).toBe(version)
})

test('an enterprise build is installed by its full name', async () => {
  const from = await mirror('terraform', ['1.5.7', '1.5.7+ent'], (version) => version)
  expect(await install(from, { constraint: '1.5.7+ent' })).toBe('terraform: 1.5.7+ent')
})
