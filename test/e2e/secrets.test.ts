// `Project.run` fails a test when one of `project.secrets` is in the log or the report. Each test here also checks
// that the text around the secret did get out.
import fs from 'node:fs'
import http from 'node:http'
import { expect, test } from 'vitest'
import { resource, script } from '../support/hcl.ts'
import { CORE, listen, Project, stack } from '../support/project.ts'

const SECRET = 'Zq81marker "a"&b/Xw27marker'
const variable = (mark: string) => `variable "key" {\n  type = string\n  ${mark} = true\n}`

function withSecrets(...blocks: string[]): Project {
  const project = new Project()
  project.configure(...blocks)
  project.secrets.push('Zq81marker', 'Xw27marker', btoa(SECRET))
  project.env.TF_VAR_key = SECRET
  return project
}

test("a provider's warning that quotes a secret, encoded", CORE, async () => {
  const port = await listen(http.createServer((request) => request.socket.destroy()))
  const project = withSecrets(
    variable('sensitive'),
    resource('terraform_data', 'item'),
    `check "health" {
      data "http" "probe" { url = "http://127.0.0.1:${port}/health?key=\${urlencode(var.key)}" }
      assert {
        condition = data.http.probe.status_code == 200
        error_message = "It is down."
      }
    }`,
  )
  const { output } = await project.succeeds('apply', ['--debug', '--summary', 'summary.md'])
  expect(output).toContain('Error making request: GET ***')
  expect(fs.readFileSync(project.path('summary.md'), 'utf8')).not.toContain('marker')
})

test("the engine's own log goes to its file, or nowhere", async () => {
  const project = withSecrets(variable('sensitive'), script('broken', 'exit 1', 'input = var.key'))
  const { output } = await project.fails('apply-failed', ['--debug'], { env: { TF_LOG: 'trace' } })
  expect(output).toContain('TF_LOG is ignored')
  expect(output).not.toContain('[TRACE]')

  const env = { TF_LOG: 'trace', TF_LOG_PATH: project.path('engine.log') }
  expect((await project.fails('apply-failed', [], { env })).output).not.toMatch(/\[TRACE\]|is ignored/)
  expect(fs.readFileSync(env.TF_LOG_PATH, 'utf8')).toContain('[TRACE]')
})

test('the old and the new value at a rotation, and a value that the run itself generates', async () => {
  const project = withSecrets(
    variable('sensitive'),
    resource('random_password', 'made', 'length = 24', 'special = false', 'keepers = { key = var.key }'),
    resource(
      'terraform_data',
      'rotate',
      'triggers_replace = [var.key, random_password.made.result]',
      'provisioner "local-exec" {',
      '  command = "echo $VALUES >> ../values"',
      '  environment = { VALUES = "${var.key} ${random_password.made.result} ${base64encode(var.key)}" }',
      '}',
    ),
  )
  await project.plainApply()
  const before = project.state()['random_password.made'].result
  project.secrets.push(before, 'Nw55marker')
  // The engine does not know that this script reads secrets, and so passes on what it prints.
  project.write(
    'leak.tf',
    script('leak', 'sed "s/^/read: /" ../values; exit 1', 'depends_on = [terraform_data.rotate]'),
  )
  const { output, reportText } = await project.fails('apply-failed', [], { env: { TF_VAR_key: 'Nw55marker-key' } })
  expect(output).toContain('read: *** *** ***')
  const made = project.state()['random_password.made'].result
  expect(made).not.toBe(before)
  // A script's live output comes before state holds the new value, so only what follows the apply can mask that.
  expect(output.slice(output.indexOf('Error: ')) + reportText).not.toContain(made)
})

test.skipIf(stack.name === 'terraform-1.5')('an ephemeral variable, which no plan holds', async () => {
  const project = withSecrets(variable('ephemeral'), script('leak', 'echo "read: $TF_VAR_key"; exit 1'))
  expect((await project.fails('apply-failed')).output).toContain('read: ***')
})

test('a Secret that nothing marks is masked in any form, when it comes, changes and goes', CORE, async () => {
  const project = new Project()
  const write = (mark: string, pin: string) => {
    const stringData = {
      pin,
      entry: `${mark}-plain`,
      'file.ini': `[db]\nurl = ${mark}-line\nid=${pin}\n`,
      'auth.json': JSON.stringify({ auths: { host: { note: `${mark} json`, code: pin } } }),
      words: `${'many words '.repeat(10)}${mark} wrapped ${'more words '.repeat(10)}`,
    }
    const secret = { apiVersion: 'v1', kind: 'Secret', data: { key: btoa(`${mark}-decoded`) }, stringData }
    const objects = [secret, { kind: 'ConfigMap', data: { level: `shown-${mark.length}` } }]
    project.write('objects.json', JSON.stringify(objects))
    project.secrets.push(mark, `"${pin}"`, `=${pin}`, `: ${pin}`, btoa(`${mark}-decoded`))
    const input = (name: string, value: string) => resource('terraform_data', name, `input = ${value}`)
    project.configure(
      'locals { objects = jsondecode(file("objects.json")) }',
      input('value', 'local.objects'),
      input('json', 'jsonencode(local.objects[0])'),
      input('yaml', 'yamlencode({ extraObjects = local.objects })'),
      input('flow', `"kind: Secret\\nstringData: {pin: ${pin}}\\n"`),
      input('copy', `"db/${mark}-decoded/\${base64encode("${mark}-plain")}"`),
      'output "secret" { value = local.objects[0] }',
    )
  }
  const run = async (command: string) => {
    const { output } = await project.succeeds(command, ['--diff', 'full', '--summary', 'summary.md'])
    const summary = fs.readFileSync(project.path('summary.md'), 'utf8')
    expect(project.secrets.filter((secret) => summary.includes(secret))).toEqual([])
    return output
  }
  write('Zq81marker', 'p17')
  expect(await run('apply')).toMatch(/"db\/\*\*\*\/\*\*\*"[\s\S]*pin += \(sensitive value\)[\s\S]*shown-10/)
  write('Xw27', 'p29')
  expect(await run('apply')).toMatch(/~ pin += \(sensitive value\)[\s\S]*"shown-10" -> "shown-4"/)
  const dropIn = await project.node('engine.js', [`-chdir=${project.dir}`, 'apply', '-auto-approve'])
  expect(dropIn.output).toMatch(/Outputs:[\s\S]*"pin" = \(sensitive value\)/)
  expect(project.secrets.filter((secret) => dropIn.output.includes(secret))).toEqual([])
  expect(await run('destroy')).toContain('shown-4')
})
