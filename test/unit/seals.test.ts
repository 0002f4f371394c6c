// Both directions: a plan covers itself, and no mutation of what it showed is covered.
import { isDeepStrictEqual } from 'node:util'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { parseConfiguration } from '../../src/configuration/configuration.ts'
import { providerOf } from '../../src/configuration/providers.ts'
import { commandText, providerText } from '../../src/configuration/unshown.ts'
import { sealsOf } from '../../src/phases/review/bind.ts'
import { differences } from '../../src/phases/review/compare.ts'
import { parseReview } from '../../src/phases/review/stored.ts'

const ADDRESS = 'a.b'
const CIRCUMSTANCES = {
  isPreview: false,
  afterPhase: false,
  wasReplaced: () => false,
  wasUnseen: () => false,
}

const proposed = ({ address = ADDRESS, release, secret = 'saved-password', ...instance }) => ({
  changes: [{ address, action: instance.before ? 'update' : 'create' }],
  instances: new Map([[address, { address, after: {}, ...instance }]]),
  blocks: new Map(),
  clusters: new Map(),
  releases: new Map(release ? [[address, release]] : []),
  folders: ['/root-module'],
  shadow: '/root-module',
  mask: (text) => text.replaceAll(secret, '***'),
})

/** How a plan differs from a reviewed one, whose seals have been through a report. */
function compare(reviewed, now, { secrets = false, ...circumstances } = {}) {
  const sealed = sealsOf([proposed(reviewed)], { salt: 'salt', secrets, altered: new Set(), varies: () => false })
  const { seals } = parseReview(JSON.stringify({ schema: 1, status: 'planned', phases: [], seals: sealed }), 'file')
  return differences(seals, proposed(now), { ...CIRCUMSTANCES, ...circumstances }).map(({ detail }) => detail)
}

const key = fc.constantFrom('a', 'b', 'generation', 'resource_version', 'constructor', 'edits', 'masked', '0')
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, '', 'x', '0', 0, 1, false),
    fc.array(tie('value'), { maxLength: 2 }),
    fc.dictionary(key, tie('value'), { maxKeys: 2, noNullPrototype: true }),
  ),
}))

test('a change fits its seal exactly when it has the same values', () => {
  const property = fc.property(
    fc.option(value, { nil: undefined }),
    value,
    value,
    fc.boolean(),
    (old, one, other, open) => {
      const change = (input) => ({
        before: old === undefined ? undefined : { input: { value: old } },
        after: { input: { value: input } },
        unknown: open ? { id: true, input: { late: true } } : {},
      })
      expect(compare(change(one), change(one))).toEqual([])
      expect(compare(change(one), change(other)).length === 0).toBe(isDeepStrictEqual(one, other))
    },
  )
  fc.assert(property, { seed: 2026, numRuns: 2000 })
})

describe('values', () => {
  const update = (before, after) => ({ before: { spec: [before] }, after: { spec: [after] } })
  const reviewed = update({ image: 1, replicas: 2 }, { image: 2, replicas: 2 })

  test('what an update leaves alone may drift, and may not be edited', () => {
    expect(compare(reviewed, update({ image: 1, replicas: 5 }, { image: 2, replicas: 5 }))).toEqual([])
    expect(compare(reviewed, update({ image: 1, replicas: 5 }, { image: 2, replicas: 2 }))).toEqual([
      ' at spec.0.replicas',
    ])
  })

  test('the order of a replacement is bound', () => {
    expect(compare({ ...reviewed, createsFirst: true }, reviewed)).toEqual([' at create_before_destroy'])
  })

  test('a kubectl_manifest undoes only a hand edit that was there at the review', () => {
    const manifest = (live) => ({
      address: 'kubectl_manifest.a',
      before: { yaml_body_parsed: 'old', yaml_incluster: 'applied', live_manifest_incluster: live },
      after: { yaml_body_parsed: 'new' },
      unknown: { yaml_incluster: true, live_manifest_incluster: true },
    })
    expect(compare(manifest('applied'), manifest('edited'))).toEqual([' at a field that was edited by hand'])
    expect(compare(manifest('edited'), manifest('applied'))).toEqual([])
  })

  test('a set may change its order as it becomes known, and the known members of a list may not', () => {
    const shown = {
      after: { set: [{ name: 'late', type: null }, 'a', 'b'] },
      unknown: { set: [{ value: true }, false, false] },
    }
    const late = { name: 'late', type: '', value: 'known' }
    expect(compare(shown, { after: { set: ['a', late, 'b'] } })).toEqual([])
    expect(compare(shown, { after: { set: [late, 'b', 'a'] } })).toHaveLength(1)
    expect(compare(shown, { after: { set: [{ ...late, selector: {} }, 'a', 'b'] } })).toHaveLength(1)
  })

  test('what is hidden is free, but for a saved plan, and the text around a secret is bound', () => {
    const change = (secret, host = 'db') => ({
      address: 'kubernetes_manifest.a',
      secret,
      after: {
        token: secret,
        url: `${secret}@${host}`,
        manifest: { kind: 'Secret', stringData: { short: secret[0] } },
      },
      sensitive: { token: true },
    })
    expect(compare(change('first-password'), change('second-password'))).toEqual([])
    expect(compare(change('first-password'), change('first-password', 'other'))).toEqual([' at url'])
    expect(compare(change('first-password'), change('second-password'), { secrets: true })).toHaveLength(1)
  })
})

describe('a release', () => {
  const object = (name, data, more = {}) => ({
    action: 'create',
    ref: { group: '', kind: 'ConfigMap', namespace: 'default', name },
    source: 'templates/map.yaml',
    after: { metadata: { name }, data },
    ...more,
  })
  const holding = (changes, files = 'same', hooks = []) => ({ release: { files, contents: { changes, hooks } } })
  const hook = (runs) => ({ ...object('hook').ref, runs, body: () => ({}) })
  const random = {
    unstable: [
      ['data', 'roll'],
      ['metadata', 'name'],
    ],
  }
  const shown = holding([object('a', { level: 1 }), object('x1', { roll: 1, level: 1 }, random)])
  const [same, rolled] = [object('a', { level: 1 }), object('x2', { roll: 2, level: 1 }, random)]

  test('with values that are unknown, its objects compare only while they still are', () => {
    const lacking = (level) => ({
      release: { contents: { changes: [object('a', { level })], hooks: [], lacksValues: true } },
    })
    expect(compare(lacking(1), lacking(2))).toHaveLength(1)
    expect(compare(lacking(1), holding([object('a', { level: 2 })]))).toEqual([])
  })

  test('an object that is never the same twice is free as a whole', () => {
    const update = (name) => holding([object(name, { [name]: 1 }, { action: 'update', before: {}, unstable: [[]] })])
    expect(compare(update('a'), update('b'))).toEqual([])
  })

  test.each([
    ['random fields', holding([same, rolled], 'edited', [hook(false)]), []],
    ['a change that was made meanwhile', holding([rolled]), []],
    ['a dropped object', holding([rolled], 'edited'), [': create ConfigMap default/a is no longer in its chart']],
    ['an edit', holding([object('a', { level: 2 }), rolled]), [': create ConfigMap default/a differs']],
    [
      'an edit beside a random field',
      holding([same, object('x2', { roll: 2, level: 2 }, random)]),
      [': create ConfigMap default/x2 differs at data'],
    ],
    ['a hook', holding([same, rolled], 'same', [hook(true)]), [': run ConfigMap default/hook was not shown']],
    ['no rehearsal', { release: { files: 'same' } }, []],
    ['no rehearsal of an edited chart', { release: { files: 'edited' } }, [': the files of its chart were edited']],
  ])('with %s', (_, now, expected) => {
    expect(compare(shown, now)).toEqual(expected)
  })
})

describe('what no plan shows', () => {
  const ROOT = `variable "region" { default = "eu" }
variable "token" { default = "first" }
locals {
  host = "https://one"
  unrelated = 1
}
data "aws_eks_cluster" "main" { name = "staging" }
provider "aws" {
  region = var.region
  token = var.token
}
provider "kubernetes" {
  host = local.host
  cluster_ca_certificate = data.aws_eks_cluster.main.ca
}
resource "aws_vpc" "a" {}
module "child" {
  source = "./child"
  script = "echo  one"
}
removed {
  from = aws_vpc.gone
}
`
  const CHILD = `variable "script" {}
action "local_command" "note" {
  config { command = "true" }
}
resource "kubernetes_namespace" "a" {
  provisioner "local-exec" { command = var.script }
  lifecycle {
    action_trigger { actions = [action.local_command.note] }
  }
}
`
  async function texts(from = '', to = '') {
    const module = (prefix, directory, text) => ({
      prefix,
      directory,
      files: [{ name: 'main.tf', text: text.replaceAll(from, to) }],
    })
    const configuration = await parseConfiguration([module('', '.', ROOT), module('module.child.', 'child', CHILD)])
    return ['module.child.kubernetes_namespace.a', 'aws_vpc.a', 'aws_vpc.gone'].map((address) => [
      providerText(configuration, providerOf(configuration, address)),
      commandText(configuration, address),
    ])
  }

  test.each([
    ['https://one', 'https://two'],
    ['staging', 'production'],
    ['"eu"', '"us"'],
    ['echo  one', 'echo one'],
    ['"true"', '"false"'],
    ['from = aws_vpc.gone', 'from = aws_vpc.gone\nprovisioner "local-exec" { command = "x" }'],
  ])('%s is bound', async (from, to) => {
    expect(await texts(from, to)).not.toEqual(await texts())
  })

  test.each([
    [' = ', '   = /* why */ '],
    ['\n', '\r\n'],
    ['unrelated = 1', 'unrelated = 2'],
    ['"first"', '"second"'],
  ])('%j is not', async (from, to) => {
    expect(await texts(from, to)).toEqual(await texts())
  })

  test('only the variables that say where a provider works are compared', async () => {
    expect((await texts()).map(([provider]) => provider.variables)).toEqual([[], ['region'], ['region']])
  })
})
