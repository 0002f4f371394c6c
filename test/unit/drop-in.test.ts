import fs from 'node:fs'
import { describe, expect, test } from 'vitest'
import { Approval } from '../../src/drop-in/approval.ts'
import { type CommandLine, readCommandLine } from '../../src/drop-in/command-line.ts'
import { completeLine, countsOf, planLine } from '../../src/drop-in/engine-lines.ts'
import { jsonPresenter } from '../../src/drop-in/json-presenter.ts'
import { readRequest } from '../../src/drop-in/request.ts'
import { checkFresh, resumed } from '../../src/drop-in/resume.ts'
import { routeOf } from '../../src/drop-in/route.ts'
import { parseSavedPlan } from '../../src/drop-in/saved-plan.ts'
import { variablesIn } from '../../src/drop-in/variables.ts'
import type { Change } from '../../src/model/change.ts'
import type { Environment } from '../../src/model/settings.ts'
import { parseReview } from '../../src/phases/review/stored.ts'
import { wordOf } from '../../src/terraform/flags.ts'
import { inheritedFlags } from '../../src/terraform/inherited.ts'
import { Transcript } from '../../src/terraform/stream.ts'

const STORED = fs.readFileSync(new URL('../fixtures/saved-plan/version-1.json', import.meta.url), 'utf8')
const parse = (text: string) => parseSavedPlan(text, 'saved', async () => undefined)
const saved = await parse(STORED)

const lineOf = (text: string, env: Environment = {}): CommandLine =>
  readCommandLine(text.split(' '), env) as CommandLine
const requestOf = (text: string, env: Environment = {}) => readRequest(lineOf(text, env), env)

describe('the command line', () => {
  test.each(['init -upgrade', 'output -json', '-version', 'plan -help', '-chdir=a state list'])(
    '%s is not read',
    (text) => {
      expect(lineOf(text)).toBeUndefined()
    },
  )

  test.each([
    ['plan -out saved', undefined, {}, 'phases'],
    ['-chdir=a destroy', undefined, {}, 'phases'],
    ['apply -refresh-only', undefined, {}, 'hand-on'],
    ['apply -refresh-only=false', undefined, {}, 'phases'],
    ['apply saved', undefined, {}, 'hand-on'],
    ['apply saved', 'phased', {}, 'phases'],
    ['apply saved', undefined, { TF_CRD_APPLY_INPUT_POLICY_COMMAND: 'conftest test' }, 'guard'],
    ['show -json saved', 'phased', {}, 'show'],
    ['apply -refresh-only saved', 'annexed', {}, 'guard'],
    ['show -json saved', 'annexed', {}, 'show-objects'],
    ['show saved', 'annexed', {}, 'hand-on'],
    ['show -json saved', undefined, {}, 'hand-on'],
    ['plan', undefined, { TF_CRD_APPLY_NESTED: '1' }, 'hand-on'],
  ])('%s, of a plan that is %s, with %o: %s', (text, kind, env, route) => {
    expect(routeOf(lineOf(text), kind, env)).toBe(route)
  })

  test('variables keep their order, and flags follow the options', () => {
    const { passed, options } = requestOf('plan -var a=1 --var-file=b.tfvars -var=a=2=3 -target x.y -lock=0', {
      TF_CLI_ARGS_plan: "-var 'a=with space'",
      TF_CRD_APPLY_INPUT_VAR: 'a=option',
      TF_CRD_APPLY_INPUT_TARGET: 'x.first',
      TF_CRD_APPLY_INPUT_LOCK: 'true',
    })
    expect(passed.map(wordOf)).toEqual([
      '-var=a=option',
      '-var=a=with space',
      '-var=a=1',
      '-var-file=b.tfvars',
      '-var=a=2=3',
    ])
    expect([options.get('target'), options.get('lock')]).toEqual([['x.first', 'x.y'], ['false']])
  })

  test.each([
    ['plan -exclude x.y', {}, 'cannot honour -exclude in plan. Use -target'],
    ['apply -out=saved', {}, 'cannot honour -out in apply'],
    ['destroy saved', {}, 'destroy takes no saved plan'],
    ['plan -out', {}, '-out needs a value'],
    ['plan -var=a=half secret', {}, /^Too many arguments for plan\. Quote a value that has spaces in it\.$/],
    ['plan -lock=maybe', {}, '-lock: "maybe" is not true or false'],
    ['apply -json', {}, '-json cannot ask for approval'],
    ['plan', { TF_CRD_APPLY_INPUT_POLICY_COMAND: 'x' }, 'Did you mean TF_CRD_APPLY_INPUT_POLICY_COMMAND?'],
    ['plan', { TF_CRD_APPLY_INPUT_WORKSPACE: 'x' }, 'Use "workspace select"'],
  ])('%s with %o is refused', (text, env, message) => {
    expect(() => requestOf(text, env)).toThrow(message)
  })
})

describe('a saved plan', () => {
  const resume = (flags: string) =>
    resumed(lineOf(`apply ${flags} saved`), requestOf(`apply ${flags} saved`), saved, 'vars')

  test('version 1 is read, and its report is a review', () => {
    expect(saved).toMatchObject({ state: null, variables: { size: '7' }, refresh: true })
    expect(parseReview(JSON.stringify(saved.report), 'saved').preview?.changes).toEqual([
      { address: 'terraform_data.first', action: 'create' },
    ])
  })

  test.each([
    [STORED.slice(0, 200), /^The saved plan saved is cut short or damaged\. Run plan again\.$/],
    [JSON.stringify({ ...JSON.parse(STORED), version: 3 }), 'has version 3, from a newer tf-crd-apply'],
    [JSON.stringify({ version: 2, encrypted: { key: '', nonce: '', tag: '', data: '' } }), 'cut short or damaged'],
    [JSON.stringify({ ...JSON.parse(STORED), variables: undefined }), 'variables is missing or wrong'],
  ])('a file that cannot be used says why (%#)', async (text, message) => {
    await expect(parse(text)).rejects.toThrow(message)
  })

  test('its variables come last, and its values are bound', () => {
    const { passed, options } = resume('-var size=7 -var ephemeral=1')
    expect(passed.map(wordOf)).toEqual(['-var=size=7', '-var=ephemeral=1', '-var-file=vars'])
    expect(options.get('review-binds')).toEqual(['values'])
  })

  test.each([
    ['-var size=8', '-var size'],
    ['-destroy', '-destroy'],
    ['-target=a.b', '-target'],
    ['-replace=a.b', '-replace'],
    ['-refresh=false', '-refresh'],
  ])('%s contradicts it', (flags, name) => {
    expect(() => resume(flags)).toThrow(`${name} is not as it was when the plan was saved.`)
  })

  test('it is of one snapshot of one state', () => {
    const state = { lineage: 'a', serial: 3 }
    expect(() => checkFresh(state, { ...state })).not.toThrow()
    expect(() => checkFresh(null, state)).toThrow('Saved plan is stale')
    expect(() => checkFresh(state, { ...state, serial: 4 })).toThrow('Saved plan is stale')
    expect(() => checkFresh(state, { ...state, lineage: 'b' })).toThrow('made for another one')
  })

  test('it keeps long numbers whole, and no ephemeral variable', () => {
    const json = '{"variables":{"id":{"value":12345678901234567890},"n":{"value":[1.5]},"token":{"value":"x"}}}'
    expect(variablesIn(json, ['token'])).toEqual({ id: '12345678901234567890', n: [1.5] })
  })
})

const change = (action: Change['action'], address: string): Change => ({ action, address })

test("the last lines are the engine's, word for word", () => {
  const changes = [
    { ...change('replace', 'a.b'), invokes: ['action.a.b'] },
    { ...change('update', 'a.c'), imports: true },
    change('import', 'a.d'),
    change('remove', 'a.e'),
  ]
  const [old, terraform, tofu] = [
    { name: 'terraform', version: '1.5.7' },
    { name: 'terraform', version: '1.14.0' },
    { name: 'tofu', version: '1.10.0' },
  ].map((engine) => countsOf(changes, engine))
  expect([old, terraform, tofu].map(planLine)).toEqual([
    'Plan: 2 to import, 1 to add, 1 to change, 1 to destroy.',
    'Plan: 2 to import, 1 to add, 1 to change, 1 to destroy. Actions: 1 to invoke.',
    'Plan: 2 to import, 1 to add, 1 to change, 1 to destroy, 1 to forget.',
  ])
  expect([terraform, tofu].map((counts) => completeLine('apply', counts))).toEqual([
    'Apply complete! Resources: 2 imported, 1 added, 1 changed, 1 destroyed. Actions: 1 invoked.',
    'Apply complete! Resources: 2 imported, 1 added, 1 changed, 1 destroyed, 1 forgotten.',
  ])
  expect(completeLine('destroy', old)).toBe('Destroy complete! Resources: 1 destroyed.')
})

test('a change keeps its import and the actions that it triggers', () => {
  const transcript = new Transcript()
  const resource = { addr: 'a.b' }
  const invocation = { action_addr: { addr: 'action.c.d' }, lifecycle_trigger: { triggering_resource: resource } }
  for (const line of [
    { change: { resource, action: 'update', importing: { id: 'a-value' } }, type: 'planned_change' },
    { invocation, type: 'planned_action_invocation' },
  ])
    transcript.read(JSON.stringify(line))
  expect(transcript.changes).toEqual([{ address: 'a.b', action: 'update', imports: true, invokes: ['action.c.d'] }])
})

test('-suppress-forget-errors reaches each apply, and no plan', () => {
  const flags = requestOf('destroy -suppress-forget-errors').passed.map(wordOf)
  const { plan, apply } = inheritedFlags({ TF_CLI_ARGS: flags.join(' ') }, true)
  expect([plan, apply.map(wordOf)]).toEqual([[], ['-suppress-forget-errors']])
})

test('one yes covers what was shown, and a change that was not asks again', async () => {
  const questions: string[] = []
  const approval = new Approval(async (question) => questions.push(question) === 1)
  const phase = (address: string) => {
    const changes = [change('create', address)]
    approval.hear({ type: 'phase', number: 1, diff: '', phase: { changes, held: [], deferred: [] } })
    return approval.confirm()
  }
  const changes = ['a.first', 'a.second'].map((address) => ({ ...change('create', address), checked: true }))
  approval.hear({ type: 'preview', diff: '', preview: { complete: false, changes, unseen: [] } })
  expect([await phase('a.first'), await phase('a.second'), questions.length]).toEqual([true, true, 1])
  expect([await phase('a.unseen'), questions.length]).toEqual([false, 2])
})

test('the JSON stream names a resource in parts, as the engine does', () => {
  const lines: string[] = []
  const address = String.raw`module.a["x"].helm_release.b["q\"$${'$'}{\U000e0001"]`
  const presenter = jsonPresenter({ command: 'plan', isSaved: false }, (line) => lines.push(line))
  presenter.hear({ type: 'drift', drift: [change('update', address)] })
  presenter.hear({ type: 'plan', changes: [], messages: [] })
  expect(JSON.parse(lines.join('')).change.resource).toEqual({
    addr: address,
    module: 'module.a["x"]',
    resource: address.slice('module.a["x"].'.length),
    implied_provider: 'helm',
    resource_type: 'helm_release',
    resource_name: 'b',
    resource_key: 'q"${\u{e0001}',
  })
})
