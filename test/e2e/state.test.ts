// State is never lost or forked: when it cannot be saved, when it is locked, and when two runs want it at once.
import fs from 'node:fs'
import path from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { httpBackend } from '../support/backend.ts'
import { until } from '../support/cluster.ts'
import { printed, shell } from '../support/cures.ts'
import { resource, script } from '../support/hcl.ts'
import { CORE, DIST, execute, Project, stack } from '../support/project.ts'

/** Takes two phases with no cluster: the keys of `second` are known only once `first` exists. */
function twoPhases(): Project {
  const project = new Project()
  project.configure(
    script('first', 'echo first >> ../log'),
    script('second', 'echo second >> ../log', 'for_each = toset([terraform_data.first.id])'),
  )
  return project
}

const scriptsRun = (project: Project): string => fs.readFileSync(project.path('log'), 'utf8')

test.each([
  ['errored.tfstate', false],
  ['terraform.tfstate.unsaved-', true],
])('state that the backend refuses is kept in %s, and the printed push restores it', CORE, async (name, isTaken) => {
  const project = twoPhases()
  const backend = await httpBackend(project)
  backend.forbidden = ['POST']
  // A folder of that name stands for a disk that refuses the engine's own copy.
  if (isTaken) fs.mkdirSync(path.join(project.dir, 'errored.tfstate'))
  const { message, output } = await project.fails('apply-failed')
  const file = printed(message, /only copy of the new state is (.*?)\. It holds/)
  expect(file).toContain(path.join(project.dir, name))
  if (isTaken) expect(fs.statSync(file).mode & 0o077).toBe(0)
  expect(message).toContain('Already applied:\n  create terraform_data.first')
  expect(output).not.toMatch(/"lineage"|run again/i)

  backend.forbidden = []
  await shell(project, printed(message, /\w+ state push .*/))
  await project.succeeds('apply')
  expect(backend.addresses()).toEqual(['terraform_data.first', 'terraform_data.second'])
  expect(scriptsRun(project)).toBe('first\nsecond\n')
})

test.each(['local', 'http'])('two runs at once on a new %s state create everything once', async (kind) => {
  const project = twoPhases()
  const backend = kind === 'http' ? await httpBackend(project) : undefined
  // Their first plans start together, so that one waits for the other's lock.
  project.beforeEngine(
    'if [ "$1" = plan ]; then touch "$TF_DATA_DIR.ready"; until [ -e ../a.ready ] && [ -e ../b.ready ]; do sleep 0.01; done; fi',
  )
  const apply = async (name: string) => {
    const report = project.path(`${name}.json`)
    const args = ['apply', '--auto-approve', '--lock-timeout', '90s', '--report', report]
    // Each has a .terraform of its own, as two jobs have.
    const env = { ...project.env, TF_DATA_DIR: project.path(name) }
    const { output } = await execute(process.execPath, [path.join(DIST, 'cli.js'), ...args], { cwd: project.dir, env })
    return { output, ...JSON.parse(fs.readFileSync(report, 'utf8')) }
  }
  const runs = await Promise.all([apply('a'), apply('b')])
  const shown = runs.map(({ output }) => output).join('\n')
  const statuses = runs.map(({ status }) => status)
  expect(statuses, shown).toContain('applied')
  for (const { failure } of runs) if (failure) expect(failure.message).toContain('Another run changed the state')
  expect(scriptsRun(project), shown).toBe('first\nsecond\n')
  expect(backend?.addresses() ?? project.addresses(), shown).toEqual([
    'terraform_data.first',
    expect.stringMatching(/^terraform_data\.second/),
  ])
})

test('lock-timeout also waits for a lock that names no holder, as none does while it changes hands', CORE, async () => {
  const project = new Project()
  const holding = 'rm .terraform.tfstate.lock.info; touch ../held; until [ -e ../free ]; do sleep 0.05; done'
  project.configure(script('holder', holding))
  const other = project.plainApply()
  onTestFinished(() => fs.writeFileSync(project.path('free'), ''))
  await until(() => fs.existsSync(project.path('held')))

  const { message, calls } = await project.fails('state-locked')
  expect(message).toContain('set lock-timeout')
  expect(calls.filter((call) => call.startsWith('plan '))).toHaveLength(1)

  project.beforeEngine('if [ "$1" = plan ]; then [ -e ../tried ] && touch ../free; touch ../tried; fi')
  expect((await project.succeeds('apply', ['--lock-timeout', '90s'])).report.status).toBe('no-changes')
  await other
})

test("a held http lock is reported with the holder's id, which the printed force-unlock frees", CORE, async () => {
  const project = new Project()
  project.configure(resource('terraform_data', 'item'))
  const backend = await httpBackend(project)
  await project.plainApply()
  backend.lock = JSON.stringify({ ID: 'held-by-job-7', Who: 'runner@job-7', Operation: 'OperationTypeApply' })
  const { message } = await project.fails('state-locked')
  expect(printed(message, /force-unlock (.*)/)).toBe('held-by-job-7')
  expect(message).not.toMatch(/Who: (?!runner@job-7)/)
  await shell(project, `echo yes | ${printed(message, /\w+ force-unlock .*/)}`)
  expect((await project.succeeds('apply')).report.status).toBe('no-changes')
})

test('an identity that may not lock is told to plan without the lock', async () => {
  const project = new Project()
  project.configure(resource('terraform_data', 'item'))
  const backend = await httpBackend(project)
  backend.forbidden = ['LOCK', 'POST']
  const { message } = await project.fails('state-locked', [], { command: 'plan' })
  expect(message).toContain('set the lock option to false')
  expect(message).not.toMatch(/Wait for|force-unlock/)
  expect((await project.succeeds('plan', ['--lock=false'])).phases).toEqual([['create terraform_data.item']])
})

test('-lock=false for plans does not let an apply write under the lock of another run', async () => {
  const project = twoPhases()
  const backend = await httpBackend(project)
  const env = { TF_CLI_ARGS_plan: '-lock=false' }
  backend.lock = JSON.stringify({ ID: 'held-by-job-7' })
  const { message, calls } = await project.fails('state-locked', [], { env })
  expect(message).toMatch(/Nothing was changed|No change was completed/)
  expect(calls.filter((call) => call.startsWith('apply '))).toEqual([expect.not.stringContaining('-lock=false')])
  expect([backend.state, fs.existsSync(project.path('log'))]).toEqual(['', false])

  backend.lock = ''
  await project.succeeds('apply', [], { env })
  expect([scriptsRun(project), backend.unlockedWrites]).toEqual(['first\nsecond\n', 0])
})

test(
  'a phase is checked and applied beside state that an older provider wrote, within 8 GB of address space',
  CORE,
  async () => {
    const project = new Project()
    const old = resource('random_string', 'old', 'length = 4')
    project.configure(old)
    await project.plainApply()
    const file = path.join(project.dir, 'terraform.tfstate')
    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('"schema_version": 2', '"schema_version": 1'))
    const before = project.state()['random_string.old'].result

    project.configure(
      old.replace('\n}', '\n  depends_on = [terraform_data.keyed]\n}'),
      resource('terraform_data', 'key', 'input = "one"'),
      resource('terraform_data', 'keyed', 'for_each = toset([terraform_data.key.output])'),
      resource('kubernetes_config_map_v1', 'none', 'count = 0', 'metadata { name = "a" }'),
    )
    const limited = ['-c', 'ulimit -v 8388608 && exec "$@"', 'sh', process.execPath, path.join(DIST, 'cli.js')]
    const flags = ['--auto-approve', '--debug', '--policy-command', `sh -c 'cat "$0" >> ${project.path('judged')}'`]
    const { code, output } = await execute('/bin/sh', [...limited, 'apply', ...flags], {
      cwd: project.dir,
      env: project.env,
    })
    expect(code, output).toBe(0)
    // OpenTofu shows a plan whatever schema its state has.
    expect(output.includes('show exited with 1')).toBe(stack.name !== 'tofu')
    expect(output).not.toContain('runs alone')
    expect(fs.readFileSync(project.path('judged'), 'utf8')).toContain('"address":"terraform_data.key"')
    expect(project.addresses()).toEqual(['random_string.old', 'terraform_data.key', 'terraform_data.keyed["one"]'])
    expect(project.state()['random_string.old'].result).toBe(before)
  },
)
