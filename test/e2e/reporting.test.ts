// Whatever ends a run, its report says what happened and what was applied.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { after, resource, script } from '../support/hcl.ts'
import { CORE, DIST, execute, Project } from '../support/project.ts'

test("a script that prints the engine's own errors is not taken for the engine", async () => {
  const project = new Project()
  project.write(
    'words',
    'Error: Error acquiring the state lock',
    'Lock Info:\n  ID: 1234',
    'Error: Failed to save state',
    'Error: Saved plan is stale',
    'Running apply in HCP Terraform.',
  )
  project.configure(
    resource('terraform_data', 'first'),
    script('nested', 'cat words; exit 1', after('terraform_data.first')),
  )
  const { message, report } = await project.fails('apply-failed')
  expect(message).toContain(
    'Already applied:\n  create terraform_data.first\nPartly applied:\n  create terraform_data.nested: state holds it as tainted\nNot completed: terraform_data.nested.',
  )
  expect(message).not.toMatch(/Another run|force-unlock|state push|Nothing was changed/)
  expect(report.phases.map(({ unfinished }) => unfinished)).toEqual([['terraform_data.nested']])
})

test('the moves and imports of a failed apply are listed as applied', CORE, async () => {
  const project = new Project()
  project.configure(resource('terraform_data', 'old'))
  await project.plainApply()
  project.configure(
    resource('terraform_data', 'new'),
    'moved {\n  from = terraform_data.old\n  to = terraform_data.new\n}',
    resource('random_integer', 'adopted', 'min = 1', 'max = 9'),
    'import {\n  to = random_integer.adopted\n  id = "4,1,9"\n}',
    script('broken', 'exit 1', after('terraform_data.new', 'random_integer.adopted')),
  )
  const { message, report } = await project.fails('apply-failed')
  expect(project.state()).toMatchObject({ 'terraform_data.new': {}, 'random_integer.adopted': { result: 4 } })
  expect(report.phases[0].unfinished).toEqual(['terraform_data.broken'])
  expect(message).toMatch(/Already applied:[\s\S]*import random_integer\.adopted/)
  expect(message).toMatch(/Already applied:[\s\S]*move terraform_data\.new/)
})

/** Runs the words after it with a file system of 2 MB, which only they see, at TMPDIR. */
const SMALL_TMPDIR = ['-rm', 'sh', '-c', 'mount -t tmpfs -o size=2m tmpfs "$TMPDIR" && exec "$@"', 'sh']

test('a temporary folder that fills up is named, and what was applied is listed', async ({ skip }) => {
  const project = new Project()
  const options = { cwd: project.dir, env: project.env }
  skip(spawnSync('unshare', [...SMALL_TMPDIR, 'true'], options).status !== 0, 'no mount namespace can be made here')
  project.configure(
    script('fill', 'cat /dev/zero > "$TMPDIR/filler"; true'),
    resource('terraform_data', 'next', after('terraform_data.fill')),
    resource('terraform_data', 'late', 'for_each = toset([terraform_data.next.id])'),
  )
  const cli = [process.execPath, path.join(DIST, 'cli.js'), 'apply', '--auto-approve', '--report', '../report.json']
  const { code, output } = await execute('unshare', [...SMALL_TMPDIR, ...cli], options)
  expect(code, output).toBe(1)
  const { failure, phases } = JSON.parse(fs.readFileSync(project.path('report.json'), 'utf8'))
  expect(failure.message).toMatch(/is full[\s\S]*set TMPDIR/)
  expect(failure.message).toContain('Already applied:\n  create terraform_data.fill\n  create terraform_data.next')
  expect(phases[0].unfinished).toBeUndefined()
  expect(project.addresses()).toEqual(['terraform_data.fill', 'terraform_data.next'])
  expect((await project.succeeds('apply')).phases).toEqual([[expect.stringMatching(/^create terraform_data\.late/)]])
})

test('a flag in TF_CLI_ARGS is honoured, or warned of by name', async () => {
  const project = new Project()
  project.configure('variable "size" {}', resource('terraform_data', 'item', 'input = var.size'))
  const env = {
    TF_CLI_ARGS: '-no-color -lock-timeout=7s',
    TF_CLI_ARGS_plan: '-out saved.tfplan -detailed-exitcode -refresh=false -var size=3',
    TF_CLI_ARGS_apply: '-parallelism=1',
  }
  const { output, calls } = await project.succeeds('apply', [], { env })
  expect(output).toContain('TF_CLI_ARGS_plan holds -out, which has no effect here.')
  expect(output).toContain('TF_CLI_ARGS_plan holds -detailed-exitcode, which has no effect here.')
  const flagsOf = (command: string) => calls.find((call) => call.startsWith(`${command} `)).split(' ')
  expect(flagsOf('plan')).toEqual(expect.arrayContaining(['-lock-timeout=7s', '-refresh=false']))
  expect(flagsOf('apply')).toEqual(expect.arrayContaining(['-lock-timeout=7s', '-parallelism=1']))
  expect(flagsOf('apply')).not.toContain('-refresh=false')
  expect(project.state()['terraform_data.item'].output.value).toBe('3')
})
