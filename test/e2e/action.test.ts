// The action's entry point, started as a runner starts it.
import fs from 'node:fs'
import { expect, test } from 'vitest'
import { forge, mirror } from '../support/forge.ts'
import { resource } from '../support/hcl.ts'
import { Project, stack } from '../support/project.ts'

async function act(project, inputs = {}, more = {}) {
  const files = { GITHUB_OUTPUT: project.path('output'), GITHUB_STEP_SUMMARY: project.path('summary') }
  for (const file of Object.values(files)) fs.writeFileSync(file, '')
  const named = Object.entries({ 'working-directory': 'infra code', ...inputs }).map(([name, value]) => [
    `INPUT_${name.toUpperCase()}`,
    value,
  ])
  const env = {
    GITHUB_WORKSPACE: project.root,
    RUNNER_TEMP: project.path('home'),
    ...files,
    ...Object.fromEntries(named),
    ...more,
  }
  const run = await project.node('index.js', [], { env })
  const written = [...fs.readFileSync(files.GITHUB_OUTPUT, 'utf8').matchAll(/^([\w-]+)<<(\S+)\n(.*?)\n\2$/gms)]
  const outputs = Object.fromEntries(written.map(([, name, , value]) => [name, value]))
  return { ...run, outputs, summary: fs.readFileSync(files.GITHUB_STEP_SUMMARY, 'utf8') }
}

test('it sets every output, masks secrets, folds the diff, and keeps text from acting as a command', async () => {
  const project = new Project()
  project.configure(
    'variable "note" {}\nvariable "password" {}',
    resource(
      'terraform_data',
      'chatty',
      'input = var.password',
      `provisioner "local-exec" { command = "echo '##[error]injected'" }`,
    ),
    resource('terraform_data', 'late', 'for_each = toset([terraform_data.chatty.id])'),
    'output "note" { value = var.note }\noutput "hidden" {\n  value = "x"\n  sensitive = true\n}',
  )
  const run = await act(project, {
    var: '\nnote=a=b, <img> | c\r\npassword=correct-horse\n',
    documents: '',
    summary: 'out/summary.md',
  })
  expect(run.code, run.output).toBe(0)
  expect(run.outputs).toEqual({
    status: 'applied',
    phases: '2',
    add: '2',
    change: '0',
    destroy: '0',
    complete: expect.stringMatching(/^(true|false)$/),
    drift: '0',
    'failure-reason': '',
    report: expect.any(String),
    outputs: '{"note":"a=b, <img> | c"}',
  })
  expect(JSON.parse(fs.readFileSync(run.outputs.report, 'utf8')).phases).toHaveLength(2)
  expect(run.output.match(/.*correct-horse.*/g)).toEqual(['::add-mask::correct-horse'])
  expect(fs.readFileSync(project.path('out/summary.md'), 'utf8')).toBe(run.summary)
  expect(run.summary).not.toContain('correct-horse')
  expect(run.summary).toMatch(/^## ✅ Applied 2 changes in 2 phases[\s\S]*```mermaid/)
  expect(run.output).toContain('::group::Diff of ')
  expect(run.output).toContain('| ##[error]injected')
  expect(run.output.replace(/^::stop-commands::(\S+)$.*?^::\1::$/gms, '')).not.toContain('##[')
})

test('a failure is annotated at its file and line, and a mistyped input is refused', async () => {
  const project = new Project()
  project.configure('', resource('terraform_data', 'item', 'input = var.absent'))
  const run = await act(project)
  expect(run).toMatchObject({
    code: 1,
    outputs: { status: 'failed', complete: 'false', 'failure-reason': 'plan-failed' },
  })
  expect(run.output).toMatch(/^::error title=tf-crd-apply,file=infra code\/main\.tf,line=3::/m)
  expect((await act(project, { reveiwed: 'report.json', 'wait-timeout': '' })).output).toContain(
    'There is no option reveiwed. Did you mean reviewed?',
  )
  expect((await act(project, {}, { INPUT_REGION: 'eu' })).outputs['failure-reason']).toBe('plan-failed')
})

test('each state keeps one comment on the pull request', async () => {
  const [project, github] = [new Project(), await forge()]
  project.configure(resource('terraform_data', 'item'))
  fs.writeFileSync(project.path('event.json'), '{"pull_request":{"number":4}}')
  const env = {
    GITHUB_EVENT_PATH: project.path('event.json'),
    GITHUB_API_URL: github.url,
    GITHUB_REPOSITORY: 'shop/infra',
  }
  const token = { 'github-token': 'comment-token' }
  for (const inputs of [{ command: 'plan' }, {}, { workspace: 'prod' }, { workspace: 'quiet', comment: 'false' }])
    await act(project, { ...token, ...inputs }, env)
  expect(github.comments.map(({ body }) => /## \S+ (\w+).*workspace `(\w+)`/s.exec(body).slice(1))).toEqual([
    ['Applied', 'default'],
    ['Applied', 'prod'],
  ])
  expect(github.requests[0]).toMatchObject({
    url: '/repos/shop/infra/issues/4/comments',
    headers: { authorization: 'Bearer comment-token' },
  })
})

test("it goes round a setup action's wrapper", async () => {
  const project = new Project()
  project.configure(resource('terraform_data', 'item'))
  fs.renameSync(project.path('bin', stack.binary), project.path('bin', `${stack.binary}-bin`))
  fs.writeFileSync(project.path('bin', stack.binary), '#!/bin/sh\necho wrapper\n', { mode: 0o755 })
  expect((await act(project)).outputs.status).toBe('applied')
})

test('with no engine on PATH it installs one into the tool cache, and fails closed on a key that is not pinned', async () => {
  const project = new Project()
  project.configure('terraform {\n  required_version = "~> 1.5"\n}', resource('terraform_data', 'item'))
  fs.rmSync(project.path('bin', stack.binary))
  const releases = await mirror(
    stack.binary,
    ['1.6.0', '1.7.1', '2.0.0'],
    () => `#!/bin/sh\nexec '${stack.binaryPath}' "$@"\n`,
  )
  const inputs = { binary: stack.binary, 'engine-mirror': releases.url }
  const env = { RUNNER_TOOL_CACHE: project.path('tools'), PATH: project.path('bin') }

  const refused = await act(project, inputs, env)
  expect(refused.outputs['failure-reason']).toBe('init-failed')
  expect(refused.output).toMatch(/the signing key does not have the fingerprint (C874011F|E3E6E43D)/)

  const trusted = { ...inputs, 'engine-mirror-key': releases.fingerprint }
  expect((await act(project, trusted, env)).output).toContain(
    '(downloaded and verified, for "~> 1.5" from required_version)',
  )
  expect(releases.requests.filter((url) => url.endsWith('.zip'))).toEqual([expect.stringContaining('_1.7.1_')])
  project.write('../.tool-versions', 'terraform 1.7.1\nopentofu 1.7.1')
  expect((await act(project, trusted, env)).output).toContain('(from the cache, for "1.7.1" from .tool-versions)')
  expect(project.addresses()).toEqual(['terraform_data.item'])
})
