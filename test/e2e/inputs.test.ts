// Variables and backend settings: each is read once, and none is on the engine's command line.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { expect, test } from 'vitest'
import { resource } from '../support/hcl.ts'
import { CORE, Project } from '../support/project.ts'

/** A named pipe that gives its text to the first reader alone. */
function pipe(project, name, text) {
  execFileSync('mkfifo', [project.path(name)])
  void fs.promises.writeFile(project.path(name), text)
  return project.path(name)
}

const variable = (name, type) => `variable "${name}" {\n${type ? `type = ${type}\n` : ''}}`
const ODD = '$${a} ${b} %{c} "d" \\e\nf é'

test('each value means what it means to the engine, and reaches it in a file', CORE, async () => {
  const project = new Project()
  const types = { bare: '', text: 'string', size: 'number', list: 'list(string)', free: 'any', changed: 'string' }
  const all = `{ ${Object.keys(types).map((name) => `${name} = var.${name}`)} }`
  project.configure(
    ...Object.entries(types).map(([name, type]) => variable(name, type)),
    resource('terraform_data', 'all', `input = ${all}`),
    'terraform {\n  backend "local" {}\n}',
  )
  project.write('override.tf', variable('changed', 'map(number)'))
  project.write('terraform.tfvars', 'text = "loses"')
  const pairs = ['bare=["hunter2"]', `text=${ODD}`, 'size=12', 'list=["a",\n"b"] # c', 'free={a=1}', 'changed={b=2}']
  const state = project.path('${hunter2} "%{state}"')
  const flags = [...pairs.flatMap((pair) => ['--var', pair]), '--backend-config', `path=${state}`]
  const { calls } = await project.succeeds('apply', flags)
  expect(calls.join('\n')).not.toMatch(/hunter2|-var=/)
  expect(JSON.parse(fs.readFileSync(state, 'utf8')).resources).toHaveLength(1)
  const plain = await project.plain('plan', '-detailed-exitcode', ...pairs.map((pair) => `-var=${pair}`))
  expect(plain.code, plain.output).toBe(0)
})

test('a file may be a pipe: in an option, in TF_CLI_ARGS, and as the engine', CORE, async () => {
  const project = new Project()
  project.configure(
    'variable "a" { default = "none" }\nvariable "b" { default = "none" }',
    resource('terraform_data', 'item', 'input = "${var.a} ${var.b}"'),
    'terraform {\n  backend "local" {}\n}',
  )
  const shared = `-var-file=${pipe(project, 'b.json', '{"b": "two"}')}`
  await project.succeeds(
    'apply',
    [
      '--var-file',
      pipe(project, 'a', 'a = "one"'),
      '--backend-config',
      pipe(project, 'c', 'path = "terraform.tfstate"'),
    ],
    { env: { TF_CLI_ARGS_plan: shared, TF_CLI_ARGS_apply: shared } },
  )
  expect(project.state()['terraform_data.item'].output.value).toBe('one two')

  const line = ['apply', '-auto-approve', '-var-file', pipe(project, 'd', 'a = "three"'), '-var', 'b=four']
  const { code, output, calls } = await project.node('engine.js', line, { cwd: project.dir })
  expect(code, output).toBe(0)
  expect(project.state()['terraform_data.item'].output.value).toBe('three four')
  expect(calls.join('\n')).not.toContain('four')
})

test("an error names the user's own file, and a variable that is not declared is refused", async () => {
  const project = new Project()
  project.configure(variable('size', 'number'))
  project.write('env/prod.tfvars', '\nsize = large')
  const wrong = await project.run('apply', ['--var-file', 'env/prod.tfvars'])
  expect(wrong.message).toMatch(/ env\/prod\.tfvars line 2|^env\/prod\.tfvars:2/m)
  expect(wrong.output).not.toContain(project.path('tmp'))
  const { message } = await project.run('apply', ['--var', 'size=1', '--var', 'sise=2'])
  expect(message).toContain('Value for undeclared variable')
})
