// Where engines and their versions differ, in what they take and in what they print.
import { expect, test } from 'vitest'
import type { Settings } from '../../src/model/settings.ts'
import { Arguments, NO_INPUTS } from '../../src/terraform/arguments.ts'
import { lockFailure } from '../../src/terraform/errors.ts'
import type { EngineName } from '../../src/terraform/identity.ts'
import { Transcript } from '../../src/terraform/stream.ts'

const settings = { lock: true, refresh: true } as Settings
const inputs = { ...NO_INPUTS, variables: ['-var-file=pass'], pairs: ['pass=a=b'] }

test.each<[EngineName, string, string, object]>([
  ['terraform', '1.5.7', '', {}],
  ['terraform', '1.14.9', 'apply', {}],
  ['terraform', '1.15.0', 'init show graph state apply', {}],
  ['tofu', '1.7.3', '', {}],
  ['tofu', '1.9.1', 'init show graph state output workspace', { TF_VAR_pass: 'a=b' }],
  ['tofu', '1.11.0', 'init show graph state output workspace apply', {}],
])('%s %s takes variables in: %s', (name, version, commands, environment) => {
  const args = new Arguments(settings, inputs, { name, version })
  const lines = [
    args.init(),
    args.show('-json', 'plan'),
    args.graph(),
    args.statePull(),
    args.output(),
    args.selectWorkspace('prod', false),
    args.apply('plan'),
  ]
  const given = lines.filter((words) => words.includes('-var-file=pass')).map(([command]) => command)
  expect(given.join(' ')).toBe(commands)
  expect(args.applyEnvironment()).toEqual(environment)
})

function transcriptOf(...lines: object[]) {
  const events = []
  const transcript = new Transcript({ emit: (event) => events.push(event) })
  for (const line of lines) transcript.read(JSON.stringify(line))
  return { transcript, events }
}

const planned = (addr: string, action: string) => ({ type: 'planned_change', change: { resource: { addr }, action } })

test.each([
  ['noop', { forgets: true }],
  ['transmute', {}],
])('the action "%s" counts as a replacement, unless it is of a data source', (action, more) => {
  const { transcript } = transcriptOf(
    planned('a.b', action),
    planned('data.a.b', action),
    planned('ephemeral.a.b', action),
  )
  expect(transcript.changes).toEqual([{ address: 'a.b', action: 'replace', ...more }])
})

test("an action's progress is shown under its address", () => {
  const hook = { action: { addr: 'action.aws_lambda_invoke.warm' } }
  const { events } = transcriptOf({ type: 'action_start', '@message': 'Action started', hook })
  expect(events).toEqual([{ type: 'provisioner', address: 'action.aws_lambda_invoke.warm', text: 'Action started' }])
})

test.each([
  ['its own lock, as up to Terraform 1.14', 'mine', 'ID: theirs\nWait'],
  ["the holder's lock", 'theirs', 'ID: theirs\n  Who: runner@job\nWait'],
])('an http backend that lists %s', (_, listed, shown) => {
  const text = `Error acquiring the state lock
Error message: HTTP remote state already locked: ID=theirs
Lock Info:
  ID:        ${listed}
  Who:       runner@job`
  const { message } = lockFailure(text, 'terraform')
  expect(message).toContain(shown)
  expect(message).toMatch(/terraform force-unlock theirs$/)
})
