import { describe, expect, test } from 'vitest'
import { configMap, crd, custom } from '../support/hcl.ts'
import { missingKind, recorded, World } from '../support/simulator.ts'

const OPERATOR = 'helm_release.operator'
const WIDGET = 'kubernetes_manifest.widget'
const create = { action: 'create' }
const widget = { ...create, uses: 'Widget', needs: [OPERATOR] }
const operator = (more) => ({ ...create, brings: 'Widget', ...more })
const UNAUTHORIZED = [{ severity: 'error', summary: 'Unauthorized', detail: '' }]

describe('phases and waits', () => {
  test('a blocked run takes three plans, and the last is of everything', async () => {
    const world = new World({ [OPERATOR]: operator(), [WIDGET]: widget })
    const { phases, report } = await world.run('apply')
    expect(phases).toEqual([[OPERATOR], [WIDGET]])
    expect(world.plans.map(({ targets }) => targets)).toEqual([[], [OPERATOR], []])
    expect(report.status).toBe('applied')
  })

  test('a slow operator is waited for at discovery, with no plans and no widening', async () => {
    const world = new World({
      [OPERATOR]: operator({ afterMs: 100_000 }),
      'helm_release.other': { action: 'update' },
      [WIDGET]: widget,
    })
    const { phases, report } = await world.run('apply')
    expect(phases).toEqual([[OPERATOR], ['helm_release.other', WIDGET]])
    expect(world.plans).toHaveLength(3)
    expect(report.waits).toEqual([{ afterPhase: 1, subject: 'Widget (shop.test)', seconds: 100 }])
  })

  test('when the linked release does not deliver, the phase widens at half of wait-timeout', async () => {
    const world = new World({ [OPERATOR]: create, 'helm_release.other': operator(), [WIDGET]: widget })
    const { phases, report } = await world.run('apply', '--wait-timeout=100s')
    expect(phases).toEqual([[OPERATOR], ['helm_release.other'], [WIDGET]])
    expect(report.waits[0].seconds).toBe(50)
  })

  test('a kind that never comes ends the run at the deadline, which says what was applied', async () => {
    const world = new World({ [OPERATOR]: create, [WIDGET]: widget })
    const { reason, message, report } = await world.run('apply', '--wait-timeout=40s')
    expect(reason).toBe('kind-not-served')
    expect(message).toContain(`Already applied:\n  create ${OPERATOR}`)
    expect(report.waits[0].seconds).toBe(40)
  })

  test('a run that only has to wait applies one whole plan, and reports it as its preview', async () => {
    const world = new World({ [WIDGET]: { ...create, uses: 'Widget' } }, { served: { Widget: 9000 } })
    const { phases, report } = await world.run('apply')
    expect(phases).toEqual([[WIDGET]])
    expect(report.preview).toEqual({
      complete: true,
      unseen: [],
      changes: [{ address: WIDGET, action: 'create', checked: true, phase: 1 }],
    })
  })

  test('plan applies nothing, and lists what it cannot see', async () => {
    const world = new World({ [OPERATOR]: operator(), [WIDGET]: widget })
    const { phases, report } = await world.run('plan')
    expect(phases).toEqual([])
    expect(report.preview).toMatchObject({
      complete: false,
      unseen: [{ address: WIDGET, reason: 'needs Widget (shop.test)' }],
    })
  })

  test('an installer that must be replaced is refused, unless that is allowed', async () => {
    const world = () => new World({ [OPERATOR]: operator({ action: 'replace' }), [WIDGET]: widget })
    expect(await world().run('apply')).toMatchObject({ reason: 'early-destroy', phases: [] })
    expect((await world().run('apply', `--allow-early-destroy=${OPERATOR}`)).phases).toEqual([[OPERATOR], [WIDGET]])
  })

  test('an object that is gone after a successful apply is a loss', async () => {
    const { reason, message } = await new World({
      [OPERATOR]: operator(),
      [WIDGET]: { ...widget, vanishes: true },
    }).run('apply')
    expect(reason).toBe('object-loss')
    expect(message).toContain(`${WIDGET}: Widget widget`)
  })
})

describe('a failed apply', () => {
  const failing = (fails) => new World({ 'terraform_data.first': create, 'kubectl_manifest.a': { ...create, fails } })

  test('is tried again, ever more slowly, until a webhook is up', async () => {
    const world = failing((_, { now }) => now < 20_000 && recorded('webhook'))
    const { report, phases } = await world.run('apply')
    expect(report.status).toBe('applied')
    expect(phases.slice(1)).toEqual(Array(5).fill(['kubectl_manifest.a']))
  })

  test('is not tried beyond wait-timeout', async () => {
    const world = failing(() => recorded('webhook'))
    const { reason, message } = await world.run('apply', '--wait-timeout=30s')
    expect(reason).toBe('apply-failed')
    expect(message).toContain('check.shop.test')
    expect(world.now).toBeGreaterThanOrEqual(30_000)
    expect(world.now).toBeLessThan(35_000)
  })

  test('gets one fresh token, and no more', async () => {
    expect((await failing([UNAUTHORIZED]).run('apply')).report.status).toBe('applied')
    const { reason, phases } = await failing(() => UNAUTHORIZED).run('apply')
    expect([reason, phases.length]).toEqual(['apply-failed', 2])
  })

  test('is not tried for ever on a kind that discovery serves', async () => {
    const world = new World(
      { 'kubectl_manifest.a': { ...create, fails: () => missingKind('Widget') } },
      { served: { Widget: 0 } },
    )
    const { report, phases } = await world.run('apply')
    expect([report.status, phases.length]).toEqual(['failed', 5])
  })

  test.each(['invalid', 'exists', 'immutable'])('is never tried again for the error "%s"', async (name) => {
    const { reason, phases, report } = await failing(() => recorded(name)).run('apply')
    expect([reason, phases.length]).toEqual(['apply-failed', 1])
    expect(report.phases[0].unfinished).toEqual(['kubectl_manifest.a'])
  })

  test('names what could have been waited for, beside an error that ends the run', async () => {
    const world = new World({
      'kubectl_manifest.a': { ...create, fails: () => recorded('invalid') },
      'kubectl_manifest.b': { ...create, fails: () => recorded('webhook') },
    })
    expect((await world.run('apply')).message).toMatch(/kubectl_manifest\.b failed, as it needs .*check\.shop\.test/)
  })

  test('is not tried again if it left a first install that state does not hold', async () => {
    const world = new World({ 'helm_release.a': { ...create, fails: [recorded('first-install')] } })
    expect(await world.run('apply')).toMatchObject({ reason: 'apply-failed', phases: [['helm_release.a']] })
  })

  test('is planned afresh once if the provider planned an unknown value wrongly', async () => {
    const error = [{ severity: 'error', summary: 'Provider produced inconsistent final plan', detail: '' }]
    const run = (fails) => new World({ 'kubernetes_manifest.a': { ...create, fails } }).run('apply')
    expect((await run([error])).report.status).toBe('applied')
    expect((await run(() => error)).phases).toHaveLength(2)
  })

  test('is planned afresh once if it speaks of a kind whose CRD was changing', async () => {
    const denial = (kind) => [{ severity: 'error', summary: `You have to deploy ${kind} first`, detail: '' }]
    const run = (fails) =>
      new World({
        'kubernetes_manifest.crd': { ...create, values: { manifest: crd('Widget') } },
        'helm_release.a': { ...create, fails },
      }).run('apply', '--allow-object-loss=kubernetes_manifest.crd')
    expect((await run([denial('Widget')])).report.status).toBe('applied')
    expect((await run(() => denial('Widget'))).phases).toHaveLength(2)
    expect((await run([denial('Gadget')])).phases).toHaveLength(1)
  })
})

describe('an interrupt', () => {
  const resources = { [OPERATOR]: operator({ afterMs: 60_000 }), [WIDGET]: widget }

  test('ends a wait at once, and the report lists the phase before it', async () => {
    const world = new World(resources, { onSleep: ({ now, interrupt }) => now > 5000 && interrupt.abort() })
    const { reason, message } = await world.run('apply')
    expect([reason, world.now]).toEqual(['interrupted', 5200])
    expect(message).toContain(`create ${OPERATOR}`)
  })

  test('during an apply lets no other begin', async () => {
    const world = new World(resources, { onApply: ({ interrupt }) => interrupt.abort() })
    expect(await world.run('apply')).toMatchObject({ reason: 'interrupted', phases: [[OPERATOR]] })
  })
})

test('a phase that would lead to a provisioner running twice stops first, and its cure works', async () => {
  const lines = ['user_data = timestamp()', 'provisioner "local-exec" { command = "true" }']
  const resources = {
    'helm_release.operator[0]': operator({ lines }),
    'helm_release.operator[1]': { action: 'replace', lines },
    [WIDGET]: { ...widget, needs: [] },
  }
  const stopped = await new World(resources).run('apply')
  expect([stopped.reason, stopped.phases]).toEqual(['unsafe-split', []])
  expect(stopped.message).toContain('list in allow-early-destroy: helm_release.operator[1]')
  const { phases } = await new World(resources).run('apply', '--allow-early-destroy=helm_release.operator[1]')
  expect(phases).toEqual([['helm_release.operator[0]', 'helm_release.operator[1]'], [WIDGET]])
})

describe('objects', () => {
  const summary = ({ objects }) => objects.map(({ action, kind, name }) => `${action} ${kind}/${name}`).sort()
  const served = { Widget: 0 }

  test('a plan shows every phase and every object, and applies nothing', async () => {
    const world = new World({ [OPERATOR]: operator({ holds: [crd('Widget'), configMap('own')] }), [WIDGET]: widget })
    const { report, phases } = await world.runPreviewed('plan')
    expect(report.preview).toMatchObject({
      complete: true,
      changes: [
        { address: OPERATOR, phase: 1 },
        { address: WIDGET, phase: 2, checked: true },
      ],
    })
    expect(summary(report)).toEqual([
      'create ConfigMap/own',
      'create CustomResourceDefinition/widgets.shop.test',
      'create Widget/widget',
    ])
    expect([phases, report.warnings]).toEqual([[], []])
  })

  test('a refusal of an object of the last phase stops the run before the first', async () => {
    const resources = {
      [OPERATOR]: operator({ holds: [crd('Widget')] }),
      [WIDGET]: widget,
      'helm_release.app': { ...create, needs: [WIDGET], holds: [configMap('bad')] },
    }
    const refusal = ({ metadata }) => metadata.name === 'bad' && 'Invalid value'
    const { reason, phases } = await new World(resources, { refusal }).runPreviewed('apply')
    expect([reason, phases]).toEqual(['rejected', []])
    const allowed = await new World(resources, { refusal }).runPreviewed('apply', '--allow-rejected=helm_release.app')
    expect(allowed.phases).toEqual([[OPERATOR], [WIDGET, 'helm_release.app']])
  })

  test('an upgrade that takes a CRD away stops only if the kind has objects', async () => {
    const upgrade = { [OPERATOR]: { action: 'update', held: [crd('Widget'), configMap('a')], holds: [configMap('a')] } }
    const used = await new World({ ...upgrade, [WIDGET]: { uses: 'Widget' } }, { served }).runPreviewed('apply')
    expect([used.reason, used.phases]).toEqual(['object-loss', []])
    const unused = await new World(upgrade, { served }).runPreviewed('apply')
    expect(summary(unused.report)).toEqual(['delete CustomResourceDefinition/widgets.shop.test'])
    expect(unused.report.status).toBe('applied')
  })

  const tenant = (lingersMs) => ({
    [OPERATOR]: { held: [crd('Widget')] },
    'helm_release.tenant': { held: [custom('Widget', 'one')], lingersMs },
  })

  test('a destroy removes the operator only once its objects have gone, as its plan says', async () => {
    const planned = await new World(tenant(0), { served }).runPreviewed('plan', '--destroy')
    expect(planned.report.preview.changes.map(({ address, phase }) => [address, phase])).toEqual([
      [OPERATOR, 2],
      ['helm_release.tenant', 1],
    ])
    const times = []
    const world = new World(tenant(30_000), { served, onApply: ({ now }) => times.push(now) })
    expect((await world.runPreviewed('destroy')).phases).toEqual([['helm_release.tenant'], [OPERATOR]])
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(30_000)
  })

  test('a finalizer that outlasts the wait leaves the operator in place', async () => {
    const world = new World(tenant(Number.POSITIVE_INFINITY), { served })
    const { reason, message, phases } = await world.runPreviewed('destroy')
    expect([reason, phases]).toEqual(['apply-failed', [['helm_release.tenant']]])
    expect(message).toContain('shop.test/clean')
  })
})
