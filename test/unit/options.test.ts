import fs from 'node:fs'
import { expect, test } from 'vitest'
import { FAILURE_REASONS } from '../../src/model/failure.ts'
import { readFlags } from '../../src/options/flags.ts'
import { readOnce } from '../../src/options/read-once.ts'
import { readSettings } from '../../src/options/settings.ts'
import { readInputs } from '../../src/setup/inputs.ts'
import { Arguments, checkLength, NO_INPUTS, waitsForLock } from '../../src/terraform/arguments.ts'
import { engineEnvironment, inheritedFlags } from '../../src/terraform/inherited.ts'
import { temporaryFolder } from '../support/project.ts'

function settingsFor(...argv) {
  const { options, problem } = readFlags(argv)
  if (problem) throw new Error(problem)
  return readSettings(options, 'examples/cert-manager', { TF_WORKSPACE: 'prod' })
}

test('defaults, lists, booleans and durations', () => {
  expect(settingsFor('apply', '--documents=')).toMatchObject({
    waitTimeoutMs: 300_000,
    documents: 'error',
    lock: true,
    destroy: false,
  })
  expect(
    settingsFor(
      '--lock',
      'false',
      'plan',
      '--destroy',
      '-var',
      'a=b=c',
      '--var=d=',
      '--wait-timeout',
      '1m30s',
      '--lock-timeout=2',
    ),
  ).toMatchObject({
    command: 'plan',
    lock: false,
    destroy: true,
    vars: ['a=b=c', 'd='],
    waitTimeoutMs: 90_000,
    lockTimeoutMs: 2000,
  })
})

test.each([
  ['', 'A command is needed'],
  ['deploy', 'command: "deploy" is not one of apply, plan, destroy.'],
  ['apply --target', '--target needs a value.'],
  ['apply --var a=b SECRET', /^Argument 4 belongs to no option/],
  ['apply --var SECRET', /^var: item 1 is not NAME=VALUE/],
  ['apply --wait-timeout -5s', 'is not a duration'],
  ['apply --parallelism 0', 'is not a whole number above 0'],
  ['apply --lock=no', 'is not true or false'],
  ['apply --allow-early-destroy a.b,c.d', 'is not an address'],
  ['apply --replace module.a', 'only a resource instance'],
  ['apply --destroy', 'use the destroy command'],
  ['apply --workspace dev', 'differs from TF_WORKSPACE'],
  ['apply --working-directory chart', 'holds no .tf files'],
  ['apply --backend-config absent.hcl', 'there is no file absent.hcl'],
  ['apply --engine-version new', 'is not a version'],
  ['plan --reviewed main.tf', 'is for apply and destroy'],
])('"%s" is refused', (line, said) => {
  expect(() => settingsFor(...line.split(' ').filter(Boolean))).toThrow(said)
})

test('each flag reaches the commands that take it', async () => {
  const env = {
    TF_CLI_ARGS: '-no-color -lock-timeout 9s',
    TF_CLI_ARGS_apply: "-var 'a=b c' -refresh=false",
    TF_CLI_ARGS_show: '-x',
    TF_CLI_ARGS_init: '-upgrade',
  }
  const settings = {
    ...settingsFor('apply', '--var', 'x=y', '--parallelism', '3'),
    workingDirectory: temporaryFolder(),
  }
  fs.writeFileSync(`${settings.workingDirectory}/main.tf`, 'variable "a" {}\nvariable "x" {}')
  const inputs = await readInputs(settings, inheritedFlags(env, false), 'terraform', temporaryFolder())
  const files = [...inputs.fileNames.keys()]
  expect(files.map((file) => fs.readFileSync(file, 'utf8'))).toEqual(['{"a":"b c"}', '{"x":"y"}'])
  expect(files.map((file) => fs.statSync(file).mode & 0o777)).toEqual([0o600, 0o600])
  const [a, x] = files.map((file) => `-var-file=${file}`)
  const args = (name, version) => new Arguments(settings, inputs, { name, version })
  const shared = ['-json', '-input=false', '-parallelism=3']
  expect(args('terraform', '1.9.0').plan({ mode: 'normal', targets: ['a.b["c d"]'], replace: ['e.f'] }, 'p')).toEqual([
    'plan',
    '-refresh=false',
    '-lock-timeout=9s',
    ...shared,
    '-out=p',
    a,
    x,
    '-target=a.b["c d"]',
    '-replace=e.f',
  ])
  expect(args('terraform', '1.9.0').apply('p')).toEqual(['apply', '-lock-timeout=9s', ...shared, 'p'])
  expect(args('terraform', '1.10.0').apply('p')).toContain(x)
  expect(
    [args('terraform', '1.14.0'), args('terraform', '1.15.0'), args('tofu', '1.8.0')].map((each) =>
      each.graph().includes(x),
    ),
  ).toEqual([false, true, true])
  expect(Object.keys(engineEnvironment(env)).filter((name) => name.startsWith('TF_CLI'))).toEqual([])
  expect(args('terraform', '1.9.0').init().slice(0, 3)).toEqual(['init', '-upgrade', '-lock-timeout=9s'])
})

test.each([
  ['-var a=half secret', /^TF_CLI_ARGS holds a word that is no flag\. Quote a value that has spaces in it\.$/],
  ['-var-file=absent', 'var-file: there is no file absent'],
  ['-var-file=.', 'var-file: . cannot be read: EISDIR'],
  ['-var "a b=c"', 'var: an item is not NAME=VALUE'],
  ['-var "list=[])\nother = (1"', 'var: the value of list is not one expression.'],
])('TF_CLI_ARGS=%j is refused', async (TF_CLI_ARGS, said) => {
  const settings = { ...settingsFor('apply'), workingDirectory: temporaryFolder() }
  fs.writeFileSync(`${settings.workingDirectory}/main.tf`, 'variable "list" { type = list(string) }')
  const read = async () => readInputs(settings, inheritedFlags({ TF_CLI_ARGS }, false), 'tofu', temporaryFolder())
  await expect(read()).rejects.toThrow(said)
})

test('a file is read once, and only up to its limit', async () => {
  const folder = temporaryFolder()
  fs.writeFileSync(`${folder}/a`, 'first')
  await readOnce('var-file', 'a', folder)
  fs.writeFileSync(`${folder}/a`, 'second')
  expect(String(await readOnce('var-file', './a', folder))).toBe('first')
  fs.writeFileSync(`${folder}/b`, '')
  fs.truncateSync(`${folder}/b`, 2 ** 30)
  await expect(readOnce('var-file', 'b', folder)).rejects.toThrow('var-file: b is over 64 MB')
})

test("only a plan that is never applied has more parallelism, and the user's own comes last", () => {
  const parallelism = (request, ...argv) =>
    new Arguments(settingsFor('apply', ...argv), NO_INPUTS, { name: 'terraform', version: '1.9.0' })
      .plan({ mode: 'normal', targets: [], ...request }, 'p')
      .findLast((word) => word.startsWith('-parallelism'))
  expect(parallelism({ lookahead: true, refresh: false })).toBe('-parallelism=30')
  expect(parallelism({ lookahead: true, refresh: false }, '--parallelism', '2')).toBe('-parallelism=2')
  expect([parallelism({ lookahead: true }), parallelism({ refresh: false })]).toEqual([undefined, undefined])
})

test('the last lock timeout tells whether a plan waits', () => {
  const lines = ['plan', '-lock-timeout=0s', '-lock-timeout=10s', '-lock-timeout=1m -lock-timeout=0s']
  expect(lines.map((line) => waitsForLock(line.split(' ')))).toEqual([false, false, true, false])
})

test("the providers' log is off, unless the user keeps a log in a file", () => {
  const level = (env) => engineEnvironment(env).TF_LOG_SDK
  expect([{}, { TF_LOG_PATH: 'log' }, { TF_LOG_PATH: 'log', TF_LOG_SDK: 'warn' }].map(level)).toEqual([
    'off',
    undefined,
    'warn',
  ])
})

test("a command line past Windows' limit is refused with its cause", () => {
  const words = Array.from({ length: 1000 }, (_, index) => `-target=helm_release.app["${index}"]`)
  expect(() => checkLength(words, 'win32')).toThrow(/with 1000 targets, and this system allows 32000/)
  expect(() => checkLength(words, 'linux')).not.toThrow()
})

test('the page of failures has every reason', () => {
  const headings = fs.readFileSync('docs/failures.md', 'utf8').matchAll(/^## `(.*)`$/gm)
  expect([...headings].map(([, reason]) => reason).sort()).toEqual(FAILURE_REASONS.toSorted())
})
