// tf-crd-apply-engine, called as scripts and Atlantis call the engine.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { until } from '../support/cluster.ts'
import { crd, custom, manifest, resource } from '../support/hcl.ts'
import { CORE, DIST, execute, newProject, Project, ROOT, stack } from '../support/project.ts'

const FIXTURE = path.join(ROOT, 'test/fixtures/saved-plan')
const PIPED = ['pipe', 'pipe', 'pipe']

const engine = (project: Project, args: string[], options = {}) =>
  project.node('engine.js', [`-chdir=${project.dir}`, ...args], options)

async function exits(code: number, project: Project, args: string[], options = {}): Promise<string> {
  const run = await engine(project, args, options)
  expect(run.code, run.output).toBe(code)
  return run.output
}

/** A module that needs two phases and no cluster. */
function twoPhases(): Project {
  const project = new Project()
  project.configure(fs.readFileSync(path.join(FIXTURE, 'main.tf'), 'utf8'))
  return project
}

function wrapper(file: string): string {
  fs.mkdirSync(path.dirname(file), { recursive: true })
  fs.writeFileSync(file, `#!/bin/sh\nexec '${process.execPath}' '${DIST}/engine.js' "$@"\n`, { mode: 0o755 })
  return file
}

test('the Atlantis example plans, shows and applies a CRD with its object', CORE, async () => {
  const project = await newProject()
  const widget = custom('Widget', 'one', { spec: { size: '${var.size}' } })
  project.configure('variable "size" { type = number }', manifest('crd', crd('Widget')), manifest('widget', widget))
  wrapper(project.path('bin/tf-crd-apply-engine'))
  const files = { PLANFILE: project.path('default plan'), SHOWFILE: project.path('default.json') }
  const { phases } = parse(fs.readFileSync(path.join(ROOT, 'examples/atlantis/repos.yaml'), 'utf8')).workflows
  // The version that the project pins is not the one on PATH.
  fs.renameSync(project.path('bin', stack.binary), project.path('bin', `${stack.binary}1.2.3`))
  project.write('env/default.tfvars', 'size = 7')
  project.write('more.tf', 'variable "note" {}', 'output "note" { value = var.note }')
  const stage = async (name: string, ...comment: string[]) => {
    const env = {
      ...project.env,
      ...files,
      WORKSPACE: 'default',
      TF_VAR_size: '8',
      ATLANTIS_TERRAFORM_DISTRIBUTION: stack.binary,
      ATLANTIS_TERRAFORM_VERSION: '1.2.3',
      COMMENT_ARGS: comment.map((word) => word.replace(/./g, '\\$&')).join(),
    }
    let last = { code: 1, output: '' }
    for (const step of phases[name].steps.filter((each) => each.env || each.run)) {
      const { command = step.run, shell = 'sh' } = step.env ?? step.run
      last = await execute(shell, ['-c', command], { cwd: project.dir, env })
      if (step.env) env[step.env.name] = last.output.trim()
    }
    return last
  }

  const { output } = await stage('plan', '-var', 'note=a, $(b) *')
  expect(output).toMatch(/^Plan: 2 to add, 0 to change, 0 to destroy\.\n\nChanges to Outputs:\n.* "a, \$\(b\) \*"$/m)
  expect(output).toMatch(/^ {2}# kubernetes_manifest\.widget will be created$/m)
  expect(fs.statSync(files.PLANFILE).mode & 0o777).toBe(0o600)
  expect(await project.cluster.has(crd('Widget'))).toBe(false)
  expect(await stage('policy_check')).toEqual({ code: 0, output: '' })
  const { resource_changes: changes } = JSON.parse(fs.readFileSync(files.SHOWFILE, 'utf8'))
  expect(changes.find(({ name }) => name === 'widget').change.after.manifest.spec).toEqual({ size: 7 })
  expect(await exits(0, project, ['show', files.PLANFILE])).toMatch(
    /widget will be created[\s\S]*size += 7[\s\S]*^Plan: 2/m,
  )

  expect((await stage('apply')).output).toMatch(/^Apply complete! Resources: 2 added, 0 changed, 0 destroyed\.$/m)
  expect((await project.cluster.get(widget)).spec).toEqual({ size: 7 })
  expect(await stage('apply')).toMatchObject({ code: 1, output: expect.stringContaining('Saved plan is stale') })

  fs.renameSync(project.path('bin', `${stack.binary}1.2.3`), project.path('bin', stack.binary))
  await exits(0, project, ['plan', '-destroy', '-var=size=7', '-var=note=', '-out=teardown'])
  expect(await exits(0, project, ['apply', 'teardown'])).toMatch(/in 2 phases[\s\S]*0 added, 0 changed, 2 destroyed/)
})

test('a saved plan of version 1 is applied with its variables, and only with its values', async () => {
  const project = twoPhases()
  const apply = ['apply', path.join(FIXTURE, 'version-1.json')]
  const options = { env: { CI_PROJECT_DIR: project.dir } }
  const original = fs.readFileSync(path.join(project.dir, 'main.tf'), 'utf8')
  project.configure(original.replace('input = var.size', 'input = var.size + 1'))
  expect(await exits(1, project, apply, options)).toMatch(/terraform_data\.first[\s\S]*not-reviewed/)
  expect(project.addresses()).toEqual([])
  project.configure(original)
  expect(await exits(0, project, apply, options)).toMatch(
    /2 added, 0 changed, 0 destroyed\.\n\nOutputs:\n\nsize = 7\n$/,
  )
})

test("with nothing blocked the saved plan is the engine's own, and the policy still guards it", CORE, async () => {
  const project = new Project()
  project.configure('variable "text" {}', resource('terraform_data', 'only', 'input = var.text'))
  project.write('later.tfvars', 'text = "forbidden"')
  const plan = ['plan', '-detailed-exitcode', '-var', 'text=earlier', '-var-file=later.tfvars', '-out=saved']
  await exits(2, project, plan)
  expect((await project.plain('show', 'saved')).output).toContain('"forbidden"')

  const policy = (word: string) => ({ env: { TF_CRD_APPLY_INPUT_POLICY_COMMAND: `sh -c '! grep -q ${word} "$0"'` } })
  expect(await exits(1, project, ['apply', 'saved'], policy('forbidden'))).toContain('The policy denies the plan')
  expect(project.addresses()).toEqual([])
  expect(await exits(0, project, ['apply', 'saved'], policy('absent'))).toContain('Apply complete! Resources: 1 added')
  expect(await exits(0, project, plan)).toMatch(/^No changes\. Your infrastructure matches the configuration\.$/m)
  expect((await project.plain('show', 'saved')).code).toBe(0)

  project.configure('not HCL')
  await exits(1, project, plan)
  expect(fs.existsSync(path.join(project.dir, 'saved'))).toBe(false)
})

test('-json is one stream for all phases, and holds no secret', CORE, async () => {
  const project = twoPhases()
  project.write('more.tf', 'variable "password" {}', 'output "hidden" {\n  value = var.password\n  sensitive = true\n}')
  const stream = async (code: number, ...args: string[]) => {
    const output = await exits(code, project, [...args, '-json', '-auto-approve', '-var=password=correct-horse'])
    expect(output).not.toContain('correct-horse')
    const messages = output
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line))
    expect(messages[0]).toMatchObject({ type: 'version', [stack.binary]: expect.stringMatching(/^1\./) })
    return (type: string) => messages.filter((message) => message.type === type)
  }
  expect((await stream(1, 'apply'))('diagnostic').at(-1).diagnostic.severity).toBe('error')
  const applied = await stream(0, 'apply', '-var=size=3')
  expect(applied('planned_change').map(({ change }) => change.resource.resource_name)).toEqual(['first', 'second'])
  expect(applied('apply_complete')).toHaveLength(2)
  expect(applied('change_summary')).toMatchObject([
    { changes: { add: 1, operation: 'plan' } },
    { changes: { add: 2, change: 0, remove: 0, operation: 'apply' } },
  ])
  expect(applied('outputs').at(-1).outputs).toMatchObject({ size: { value: 3 }, hidden: { sensitive: true } })
  const destroyed = await stream(0, 'destroy', '-var=size=3')
  expect(destroyed('change_summary').at(-1)['@message']).toBe('Destroy complete! Resources: 2 destroyed.')
})

test('it asks on standard input, and applies nothing without a yes', async () => {
  const project = twoPhases()
  const answering = (text: string) => ({ stdio: PIPED, onStart: (child) => child.stdin.end(text) })
  const apply = ['apply', '-var=size=1']
  expect(await exits(1, project, [...apply, '-input=false'])).toContain('Add -auto-approve')
  await exits(1, project, apply, answering('no\n'))
  expect(project.addresses()).toEqual([])
  expect(await exits(0, project, apply, answering('yes\nyes\n'))).toContain('changes that were not shown before')
  expect(project.addresses()).toHaveLength(2)
})

test('other commands get the input, the signals and the exit code of the real engine', async () => {
  const project = new Project()
  project.configure('')
  const console = { stdio: PIPED, onStart: (child) => child.stdin.end('1 + 2\n') }
  expect(await exits(0, project, ['console'], console)).toBe('3\n')
  project.configure('locals {\na=1\n}\n')
  expect(await exits(3, project, ['fmt', '-check'])).toBe('main.tf\n')

  project.beforeEngine(`trap 'echo interrupted; exit 42' INT`, 'echo ready', 'for i in $(seq 300); do sleep 0.1; done')
  const onStart = async (child, output) => {
    await until(() => output().includes('ready'))
    child.kill('SIGINT')
  }
  expect(await exits(42, project, ['import', 'a.b', 'c'], { onStart })).toBe('ready\ninterrupted\n')
})

test.skipIf(stack.name === 'terraform-1.5')(
  'test says why it fails on a kind to come, with a cure that works',
  async () => {
    const project = await newProject()
    const widget = manifest('widget', custom('Widget', 'one'), 'depends_on = [kubernetes_manifest.crd]')
    project.configure(manifest('crd', crd('Widget')), widget)
    project.write('main.tftest.hcl', 'run "all" {}')
    await exits(0, project, ['init'])
    const output = await exits(1, project, ['test', '-no-color'])
    expect(output).toMatch(/no matches for kind[\s\S]*cannot apply it in phases/)
    const [cure] = /run "crds" \{[\s\S]*\}/.exec(output)
    project.write('main.tftest.hcl', cure.replace('helm_release.operator', 'kubernetes_manifest.crd'), 'run "all" {}')
    expect(await exits(0, project, ['test', '-no-color'])).toContain('2 passed')
  },
)

test('it never takes itself for the engine, behind a link or a wrapper', async () => {
  const project = twoPhases()
  const wrapped = path.dirname(wrapper(project.path('wrapped', stack.binary)))
  fs.mkdirSync(project.path('linked'))
  fs.symlinkSync(path.join(DIST, 'engine.js'), project.path('linked', stack.binary))
  const first = `${project.path('linked')}:${wrapped}`
  const options = { env: { PATH: `${first}:${project.env.PATH}` } }
  expect(await exits(0, project, ['version'], options)).toMatch(/^(Terraform|OpenTofu) v1\./)
  expect(await exits(0, project, ['plan', '-var=size=1'], options)).toContain('Plan: 1 to add')
  expect(await exits(1, project, ['version'], { env: { PATH: first } })).toContain('is tf-crd-apply-engine itself')
  // The command itself finds the wrapper, which must then stand aside.
  expect((await project.succeeds('apply', ['--var=size=1'], options)).phases).toHaveLength(2)
})

test("the action's setup command gives later steps the program and its options", async () => {
  const project = twoPhases()
  const files = {
    GITHUB_ENV: project.path('env'),
    GITHUB_PATH: project.path('path'),
    GITHUB_OUTPUT: project.path('out'),
  }
  const setup = (inputs: Record<string, string>) => {
    for (const file of Object.values(files)) fs.writeFileSync(file, '')
    return project.node('index.js', [], {
      env: { ...files, RUNNER_TEMP: project.path('home'), INPUT_COMMAND: 'setup', ...inputs },
    })
  }
  expect(await setup({ INPUT_WORKSPACE: 'a' })).toMatchObject({
    code: 1,
    output: expect.stringContaining('not for setup'),
  })
  expect((await setup({ INPUT_DIFF: 'some' })).output).toContain('diff: "some" is not one of')
  expect((await project.node('cli.js', ['setup'])).output).toContain('"setup" is not one of apply, plan, destroy')

  expect((await setup({ INPUT_VAR: 'size=5', INPUT_DIFF: 'compact', 'INPUT_GITHUB-TOKEN': 'token' })).code).toBe(0)
  const written = [...fs.readFileSync(files.GITHUB_ENV, 'utf8').matchAll(/^(\w+)<<(\S+)\n(.*?)\n\2$/gms)]
  const exported = Object.fromEntries(written.map(([, name, , value]) => [name, value]))
  const folder = fs.readFileSync(files.GITHUB_PATH, 'utf8').trim()
  expect(exported).toEqual({
    TG_TF_PATH: path.join(folder, 'tf-crd-apply-engine'),
    TF_CRD_APPLY_BINARY: project.path('bin', stack.binary),
    TF_CRD_APPLY_INPUT_VAR: 'size=5',
  })
  const env = { ...project.env, ...exported, PATH: `${folder}:/usr/bin:/bin` }
  const { output } = await execute('tf-crd-apply-engine', ['apply', '-auto-approve'], { cwd: project.dir, env })
  expect(output).toContain('size = 5')
})
