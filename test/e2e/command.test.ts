import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { commitAll, copyRelease } from '../support/git.ts'
import { crd, custom, manifest, resource } from '../support/hcl.ts'
import { execute, newProject, Project, ROOT, stack, temporaryFolder } from '../support/project.ts'

const { version } = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8'))

function simple() {
  const project = new Project()
  project.configure(
    'variable "a" { default = "" }',
    'variable "b" { default = "" }',
    resource('terraform_data', 'item', 'input = "${var.a}|${var.b}"'),
  )
  return project
}

test('--help and --version', async () => {
  const project = new Project()
  expect(await project.node('cli.js', ['--version'])).toMatchObject({ code: 0, output: `${version}\n` })
  expect((await project.node('cli.js', ['apply', '--help'])).output).toMatch(
    /^Usage: [\s\S]*--allow-early-destroy ADDRESS/,
  )
})

test.each([
  [['--wait-timout', '5s'], {}, 'There is no option --wait-timout. Did you mean --wait-timeout?'],
  [['--wait-timeout', 'soon'], {}, 'wait-timeout: "soon" is not a duration.'],
  [['--working-directory', 'absent'], {}, 'working-directory: there is no directory absent'],
  [['--var-file', 'absent.tfvars'], {}, 'var-file: there is no file absent.tfvars'],
  [['--auto-approve=false'], {}, 'There is no terminal to ask'],
  [[], { PATH: '/nowhere' }, 'No engine was found'],
  [['--binary', '/bin/true'], {}, 'did not answer "version"'],
  [[], { TF_CLI_ARGS_plan: '-target=a.b' }, 'TF_CLI_ARGS_plan holds -target.'],
])('%j %j is refused before anything runs', async (args, env, said) => {
  const run = await simple().fails('invalid-input', args, { env })
  expect(run.message).toContain(said)
  expect(run.output).toContain(said)
  expect(run.calls).toEqual([])
})

test('variables reach the plan as they are, from options and from TF_CLI_ARGS_apply', async () => {
  const project = simple()
  project.write('b.tfvars', 'a = "loses"\nb = "from a file"')
  await project.succeeds('apply', ['--var', 'a=$(x) `y` "z",=', '--parallelism', '2', '--lock-timeout', '3'], {
    env: { TF_CLI_ARGS_apply: '-auto-approve -var-file "b.tfvars"' },
  })
  expect(project.state()['terraform_data.item'].output.value).toBe('$(x) `y` "z",=|from a file')
})

test.skipIf(stack.name === 'terraform-1.5')('an ephemeral variable is given again at apply', async () => {
  const project = new Project()
  project.configure('variable "key" {\n  ephemeral = true\n}', resource('terraform_data', 'item'))
  expect((await project.succeeds('apply', ['--var', 'key=x'])).report.status).toBe('applied')
})

test('colour follows FORCE_COLOR and NO_COLOR', async () => {
  const project = simple()
  expect((await project.succeeds('plan', [], { env: { FORCE_COLOR: '1' } })).output).toContain('\x1b[1mPhase 1')
  expect((await project.succeeds('plan', [], { env: { FORCE_COLOR: '1', NO_COLOR: '1' } })).output).not.toContain(
    '\x1b',
  )
})

test.each(['npm pack', 'a git URL'])('installed from %s, it does its main job', async (from) => {
  const [source, prefix] = [copyRelease(temporaryFolder()), temporaryFolder()]
  const npm = async (cwd, ...args) => {
    const { code, output } = await execute('npm', [...args, '--loglevel=error', '--prefer-offline'], { cwd })
    expect(code, output).toBe(0)
  }
  if (from === 'npm pack') await npm(source, 'pack')
  else commitAll(source)
  await npm(
    prefix,
    'install',
    '--prefix',
    prefix,
    from === 'npm pack' ? path.join(source, `tf-crd-apply-${version}.tgz`) : `git+file://${source}`,
  )

  const project = await newProject()
  project.configure(manifest('crd', crd('Widget')), manifest('widget', custom('Widget', 'one')))
  const env = { ...project.env, PATH: `${project.path('bin')}:${path.dirname(process.execPath)}:${project.env.PATH}` }
  const run = await execute(path.join(prefix, 'node_modules/.bin/tf-crd-apply'), ['apply', '--auto-approve'], {
    cwd: project.dir,
    env,
  })
  expect(run.output).toMatch(/Discovery: Widget[\s\S]*Applied 2 changes in 2 phases/)
  expect(fs.readFileSync(path.join(prefix, 'node_modules/tf-crd-apply/dist/licenses.txt'), 'utf8')).toContain(
    '@kubernetes/client-node 1.4.0 (Apache-2.0)',
  )
})
