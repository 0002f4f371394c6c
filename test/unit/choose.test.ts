import { describe, expect, test } from 'vitest'
import { describePhase } from '../../src/explain/phase.ts'
import { guard } from '../../src/phases/safety/guard.ts'
import { blocksToFreeze } from '../../src/phases/safety/repeats.ts'
import { deleteFirst } from '../../src/phases/safety/teardown.ts'
import { pendingReplacements } from '../../src/phases/safety/triggers.ts'
import { choicesOf } from '../../src/phases/select/choose.ts'
import { targetsFor } from '../../src/phases/select/targets.ts'
import { advance, initialState } from '../../src/phases/state.ts'
import { unblock } from '../../src/phases/unblock.ts'
import { NO_VALUES } from '../../src/terraform/plan-json.ts'
import { analysis, blocker } from '../support/analysis.ts'
import { configMap, crd, custom } from '../support/hcl.ts'

const WIDGET = 'kubernetes_manifest.widget'
const create = { action: 'create' }
const blocked = (resources, needs = [], options = {}) =>
  analysis({ ...resources, [WIDGET]: { needs } }, { blockers: [blocker(WIDGET)], ...options })
const choosePhase = (given, scope) => choicesOf(given)(scope)
const chosen = (given, scope = 'likely') => choosePhase(given, scope).proposal?.changes.map(({ address }) => address)
const refused = (given) => choosePhase(given, 'likely').violations.map(({ change, why }) => `${why} ${change.address}`)

describe('the least phase', () => {
  test('is the ancestors when one of them can install', () => {
    const resources = {
      'kubernetes_namespace.a': create,
      'helm_release.a': { ...create, needs: ['kubernetes_namespace.a'] },
      'helm_release.b': create,
    }
    const given = blocked(resources, ['helm_release.a'])
    expect(chosen(given)).toEqual(['kubernetes_namespace.a', 'helm_release.a'])
    expect(choosePhase(given, 'likely').proposal.targets).toEqual(['helm_release.a'])
  })

  test('is the ancestors even when none is known to install, if nothing else is', () => {
    expect(
      chosen(
        blocked({ 'google_container_cluster.a': { action: 'update' }, 'kubernetes_secret.b': create }, [
          'google_container_cluster.a',
        ]),
      ),
    ).toEqual(['google_container_cluster.a'])
  })

  test('prefers a manifest of the CRD, then a release whose chart is not known, then a script', () => {
    const resources = {
      'kubernetes_manifest.crd': { ...create, values: { manifest: crd('Widget') } },
      'helm_release.other': create,
      'null_resource.script': { ...create, hasProvisioner: true },
    }
    const unrelated = { 'kubernetes_manifest.unrelated': { ...create, values: { manifest: crd('Gadget') } } }
    Object.keys(resources).forEach((address, index) => {
      expect(chosen(blocked({ ...unrelated, ...Object.fromEntries(Object.entries(resources).slice(index)) }))).toEqual([
        address,
      ])
    })
  })

  test('adds plain creates outside the cluster, but no rename, script, update or what needs one', () => {
    const resources = {
      'helm_release.a': create,
      'aws_iam_role.a': create,
      'aws_eks_node_group.a': { ...create, needs: ['aws_iam_role.a'] },
      'aws_s3_bucket.new': create,
      'aws_s3_bucket.old': { action: 'delete' },
      'aws_instance.a': { ...create, hasProvisioner: true },
      'terraform_data.a': create,
      'aws_vpc.a': { action: 'update' },
      'aws_subnet.a': { ...create, needs: ['aws_vpc.a'] },
    }
    expect(chosen(blocked(resources))).toEqual(['helm_release.a', 'aws_iam_role.a', 'aws_eks_node_group.a'])
  })

  test("starts with the configuration of the installer's provider", () => {
    const given = blocked({ 'aws_eks_cluster.a': { action: 'update' }, 'helm_release.a': create }, [], {
      providers: { helm: ['aws_eks_cluster.a'] },
    })
    expect(chosen(given)).toEqual(['aws_eks_cluster.a'])
    expect(describePhase(given, []).deferred).toContainEqual({
      address: 'helm_release.a',
      reason: 'has a provider whose configuration is changing',
    })
  })

  test('takes a workload with the rest of its block, and a CRD alone', () => {
    const object = (kind, name = 'a') => ({ ...create, values: { api_version: 'v1', kind, name } })
    const operator = {
      'kubectl_manifest.all[0]': object('Deployment'),
      'kubectl_manifest.all[1]': object('ServiceAccount'),
    }
    expect(chosen(blocked(operator))).toEqual(Object.keys(operator))
    expect(
      chosen(
        blocked({ ...operator, 'kubectl_manifest.all[2]': object('CustomResourceDefinition', 'widgets.shop.test') }),
      ),
    ).toEqual(['kubectl_manifest.all[2]'])
  })

  test('gives a release of a later phase the custom objects that it may wait for', () => {
    const resources = {
      'helm_release.b': create,
      'kubernetes_manifest.pool': { ...create, values: { manifest: custom('Pool', 'a') } },
    }
    expect(chosen(blocked(resources))).toEqual(['helm_release.b'])
    expect(chosen(blocked(resources, [], { installed: ['helm_release.a'] }))).toEqual(Object.keys(resources))
  })

  test('holds the deletes of a changing provider, and believes nothing else of it', () => {
    const resources = {
      'aws_eks_cluster.a': { action: 'update' },
      'helm_release.live': create,
      'helm_release.old': { action: 'delete' },
    }
    const given = blocked(resources, [], { providers: { helm: ['aws_eks_cluster.a'] } })
    expect(describePhase(given, given.changes.slice(0, 1)).held).toEqual([
      { address: 'helm_release.old', action: 'delete' },
    ])
  })

  test('names a resource where all its instances are chosen, and instances where not', () => {
    const resources = {
      'helm_release.a[0]': create,
      'helm_release.a[1]': create,
      'helm_release.b[0]': create,
      'helm_release.b[1]': { action: 'delete' },
    }
    expect(choosePhase(blocked(resources), 'likely').proposal.targets).toEqual(['helm_release.a', 'helm_release.b[0]'])
  })
})

describe('an early phase destroys nothing unasked', () => {
  const upgrade = { 'helm_release.a': { action: 'update' } }

  test('an ancestor that is replaced, and not needed, waits', () => {
    expect(
      chosen(blocked({ ...upgrade, 'random_id.a': { action: 'replace' } }, ['helm_release.a', 'random_id.a'])),
    ).toEqual(['helm_release.a'])
  })

  test.each([
    ['needed helm_release.a', { 'helm_release.a': { action: 'replace' } }],
    [
      'needed aws_iam_role.a[1]',
      { 'helm_release.a': { action: 'update', needs: ['aws_iam_role.a'] }, 'aws_iam_role.a[1]': { action: 'delete' } },
    ],
    [
      'dependent aws_iam_role.a',
      { ...upgrade, 'aws_iam_role.a': { action: 'delete', storedNeeds: ['helm_release.a'] } },
    ],
    [
      'name helm_release.old',
      {
        'helm_release.a': { ...create, values: { name: 'x' } },
        'helm_release.old': { action: 'delete', stored: { name: 'x' } },
      },
    ],
  ])('%s', (refusal, resources) => {
    expect(refused(blocked(resources, ['helm_release.a']))).toEqual([refusal])
    const address = refusal.split(' ')[1]
    expect(chosen(blocked(resources, ['helm_release.a'], { allowEarlyDestroy: [address] }))).toContain(address)
  })

  test('a name that a deferred resource of another type holds cannot be allowed', () => {
    const resources = {
      'helm_release.a': { ...create, needs: ['kubernetes_manifest.new'] },
      'kubernetes_manifest.new': { ...create, values: { manifest: configMap('x') } },
      'kubernetes_config_map_v1.old': { needs: [WIDGET], stored: { metadata: [{ name: 'x' }] } },
    }
    expect(
      refused(blocked(resources, ['helm_release.a'], { allowEarlyDestroy: ['kubernetes_config_map_v1.old'] })),
    ).toEqual(['hidden-name kubernetes_config_map_v1.old'])
  })

  test('an order of replacement that only a deferred resource declares is refused before any targeted plan', () => {
    const resources = (needs) => ({
      'helm_release.a': { action: 'update', needs: ['random_id.key'] },
      'random_id.key': { action: 'replace', createsFirst: true },
      'aws_instance.user': { needs: ['random_id.key', ...needs], createBeforeDestroy: true },
    })
    const given = (needs) => blocked(resources(needs), ['helm_release.a'], { allowEarlyDestroy: ['random_id.key'] })
    expect(refused(given([WIDGET]))).toEqual(['order random_id.key'])
    expect(choosePhase(given([]), 'likely').proposal.targets).toEqual(['helm_release.a', 'aws_instance.user'])
  })

  test('a delete in another instance of the module is not required', () => {
    const resources = {
      'module.m["a"].helm_release.a': { action: 'update' },
      'module.m["b"].aws_iam_role.a': { action: 'delete', storedNeeds: ['module.m.helm_release.a'] },
    }
    expect(chosen(blocked(resources))).toEqual(['module.m["a"].helm_release.a'])
  })

  test.each([
    ['helm_release.b', { reason: 'tainted' }, []],
    ['time_sleep.b', {}, []],
    ['null_resource.b', { hasProvisioner: true }, []],
    ['null_resource.b', { hasDestroyProvisioner: true }, ['needed null_resource.b']],
    ['aws_instance.b', { reason: 'tainted' }, ['needed aws_instance.b']],
  ])('replacing %s %j', (address, more, violations) => {
    expect(
      refused(
        blocked({ 'helm_release.a': { ...create, needs: [address] }, [address]: { action: 'replace', ...more } }, [
          'helm_release.a',
        ]),
      ),
    ).toEqual(violations)
  })

  test('the guard judges what a targeted plan really holds', () => {
    const resources = { ...upgrade, 'aws_iam_role.a': { action: 'delete', storedNeeds: ['helm_release.a'] } }
    const planned = [{ address: 'helm_release.a', action: 'update' }]
    expect(guard(blocked(resources), planned, NO_VALUES).kind).toBe('refuse')
    expect(guard(blocked(resources, [], { allowEarlyDestroy: ['aws_iam_role.a'] }), planned, NO_VALUES)).toEqual({
      kind: 'extend',
      targets: ['aws_iam_role.a'],
    })
    expect(guard(blocked(upgrade, [], { attempted: ['helm_release.a'] }), planned, NO_VALUES).kind).toBe('useless')
  })
})

test('after a linked operator it widens only when a grace is over, and gives up at the deadline', () => {
  const [needs, installers, everything] = [['helm_release.a'], 150_000, 225_000]
  const resources = { 'helm_release.a': {}, 'helm_release.b': create, 'kubernetes_secret.c': create }
  const state = advance(initialState([]), { type: 'waited', since: 0, served: [] })
  const step = (attempted, now) => {
    const found = unblock(blocked(resources, needs, { installed: ['helm_release.a'], attempted }), state, {
      now,
      timeoutMs: 300_000,
    })
    return found.proposal?.targets[0] ?? found.untilMs ?? found.kind
  }
  expect([step([], 0), step([], installers)]).toEqual([installers, 'helm_release.b'])
  expect([step(['helm_release.b'], 0), step(['helm_release.b'], everything)]).toEqual([
    everything,
    'kubernetes_secret.c',
  ])
  const all = Object.keys(resources)
  expect([step(all, 0), step(all, 300_000)]).toEqual([300_000, 'give-up'])
})

test('a trigger with each.key owes only the instance of the same key, in the same module instance', () => {
  const job = { needs: [WIDGET], stored: {}, triggers: [{ resource: 'terraform_data.v', key: 'own', path: [] }] }
  const given = blocked({
    'module.m[0].terraform_data.v["a"]': { action: 'update' },
    'module.m[0].random_id.job["a"]': job,
    'module.m[0].random_id.job["b"]': job,
    'module.m[1].random_id.job["a"]': job,
  })
  expect(pendingReplacements(given, given.changes).map(({ address }) => address)).toEqual([
    'module.m[0].random_id.job["a"]',
  ])
})

test('an object that an operator depends on is destroyed after the other objects', () => {
  const object = (kind) => ({ action: 'delete', stored: { manifest: custom(kind, 'one') } })
  const given = analysis(
    {
      'kubernetes_manifest.issuer': object('Issuer'),
      'helm_release.a': { action: 'delete', storedNeeds: ['kubernetes_manifest.issuer'] },
      'kubernetes_manifest.app': object('App'),
    },
    { blockers: [] },
  )
  expect(deleteFirst(given, given.changes)).toEqual(['kubernetes_manifest.app'])
})

test('a replacement that has only now come to depend on a new installer waits for the last phase', () => {
  const replaced = { action: 'replace', needs: ['helm_release.a'], storedNeeds: ['helm_release.a'] }
  const beside = (release) => blocked({ 'helm_release.a': release, 'aws_iam_role.a': replaced }, ['helm_release.a'])
  expect(chosen(beside(create))).toEqual(['helm_release.a'])
  expect(refused(beside({ action: 'update', stored: {} }))).toEqual(['dependent aws_iam_role.a'])
})

test('unknown keys are refused at once if their source cannot go early, whatever else the block depends on', () => {
  const given = analysis(
    {
      'aws_vpc.a': { action: 'replace', stored: {} },
      'aws_iam_role.a': create,
      'aws_subnet.a': { needs: ['aws_vpc.a', 'aws_iam_role.a'], keyedBy: ['aws_vpc.a'] },
    },
    { blockers: [blocker('aws_subnet.a', 'keys')] },
  )
  expect(chosen(given)).toBeUndefined()
  expect(refused(given)).toEqual(['needed aws_vpc.a'])
})

test('a dependency that loses an instance is targeted whole, so that its new instances come first too', () => {
  const given = analysis(
    {
      'aws_subnet.a["old"]': { action: 'delete', stored: {} },
      'aws_subnet.a["new"]': create,
      'helm_release.a': { ...create, needs: ['aws_subnet.a'] },
    },
    { blockers: [] },
  )
  expect(targetsFor(given, given.changes)).toEqual(['aws_subnet.a', 'helm_release.a'])
})

test('the other calls of a module go along with one that differs in every plan, as they share its block', () => {
  const step = { action: 'replace', stored: {}, location: { file: 'step/main.tf', line: 1 } }
  const resources = {
    'module.restless.terraform_data.this': { ...step, volatile: true },
    'module.follower.terraform_data.this': step,
    'module.other.terraform_data.this': { ...step, location: { file: 'other/main.tf', line: 1 } },
    'helm_release.a': { ...create, needs: ['module.restless.terraform_data.this'] },
  }
  expect(chosen(blocked(resources, ['helm_release.a']))).toEqual([
    'module.restless.terraform_data.this',
    'module.follower.terraform_data.this',
    'helm_release.a',
  ])
})

test('a phase does not take the CRD of an object whose replacement is deferred', () => {
  const given = analysis(
    {
      'kubernetes_manifest.crd': {
        action: 'replace',
        stored: { manifest: crd('Gadget') },
        values: { manifest: crd('Widget') },
      },
      [WIDGET]: { stored: { manifest: custom('Gadget', 'one') } },
    },
    {
      blockers: [blocker(WIDGET)],
      allowEarlyDestroy: ['kubernetes_manifest.crd'],
      previewed: [{ address: WIDGET, action: 'replace' }],
    },
  )
  expect(refused(given)).toEqual([`hidden-kind ${WIDGET}`])
})

test('an update that shares a generated value with a new resource goes with it, and is not renewed later', () => {
  const location = { file: 'main.tf', line: 1 }
  const given = blocked(
    { 'helm_release.a': { action: 'update', volatile: true, location }, 'kubernetes_secret.a': create },
    ['helm_release.a'],
  )
  given.resources.generated = [{ source: 'local.key', readers: ['helm_release.a', 'kubernetes_secret.a'] }]
  expect(chosen(given)).toEqual(['helm_release.a', 'kubernetes_secret.a'])

  const frozenAfter = (changes) => {
    const outcome = {
      type: 'applied',
      changes,
      completed: changes,
      failed: [],
      installers: [],
      triggered: [],
      unsent: [],
    }
    return blocksToFreeze(given.resources, given.changes.slice(0, 1), advance(initialState([]), outcome))
  }
  expect(frozenAfter(given.changes)).toEqual([{ address: 'helm_release.a', location }])
  expect(frozenAfter(given.changes.slice(0, 1))).toEqual([])
})
