import { describe, expect, test } from 'vitest'
import { crd } from '../support/hcl.ts'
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
