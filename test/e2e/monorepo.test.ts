// Many units, one overview. No unit needs a cluster.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { installTerragrunt } from '../../scripts/stack/runners.mjs'
import { forge } from '../support/forge.ts'
import { commitAll, copyRelease } from '../support/git.ts'
import { resource } from '../support/hcl.ts'
import { DIST, execute, Project, ROOT, stack, temporaryFolder } from '../support/project.ts'

const example = (name: string) => parse(fs.readFileSync(path.join(ROOT, 'examples', name), 'utf8'))
const rowsOf = (text: string) =>
  text.match(/^\| `live\/.*/gm).map((row) =>
    row
      .split(/ ?\| ?/)
      .slice(1, 3)
      .join(' '),
  )

test('50 units at once share one job summary, one file and one comment, with every deletion', async () => {
  const [project, github] = [new Project(), await forge()]
  const names = Array.from({ length: 50 }, (_, index) => `u${index}`)
  const gone = (name: string) => ({
    mode: 'managed',
    type: 'terraform_data',
    name: `old_${name}`,
    provider: 'provider["terraform.io/builtin/terraform"]',
    instances: [0, 1, 2].map((index_key) => ({ index_key, schema_version: 0, attributes: { id: 'x' } })),
  })
  for (const name of names) {
    const folder = `live/${name}/.terragrunt-cache/a/b`
    project.write(`${folder}/main.tf`, resource('terraform_data', 'large', 'input = [for i in range(200) : sha1(i)]'))
    project.write(
      `${folder}/terraform.tfstate`,
      JSON.stringify({ version: 4, serial: 1, lineage: name, resources: [gone(name)] }),
    )
  }
  const env = {
    ...project.env,
    TF_CRD_APPLY_BINARY: stack.binaryPath,
    TF_CRD_APPLY_INPUT_SUMMARY: project.path('overview.md'),
    GITHUB_WORKSPACE: project.dir,
    RUNNER_TEMP: project.path('home'),
    GITHUB_STEP_SUMMARY: project.path('step.md'),
    GITHUB_EVENT_PATH: path.join(ROOT, 'test/fixtures/pull-request.json'),
    GITHUB_API_URL: github.url,
    GITHUB_TOKEN: 'comment-token',
  }
  fs.writeFileSync(env.GITHUB_STEP_SUMMARY, 'An earlier line.\n')
  const plan = (name: string) =>
    execute(process.execPath, [path.join(DIST, 'engine.js'), 'plan'], {
      cwd: path.join(project.dir, `live/${name}/.terragrunt-cache/a/b`),
      env,
    })
  for (const { code, output } of await Promise.all(names.map(plan)))
    expect([code, /Warning/.test(output)], output).toEqual([0, false])

  expect(github.comments).toHaveLength(1)
  const [{ body }] = github.comments
  const [step, file] = [env.GITHUB_STEP_SUMMARY, env.TF_CRD_APPLY_INPUT_SUMMARY].map((each) =>
    fs.readFileSync(each, 'utf8'),
  )
  expect(Buffer.byteLength(body)).toBeLessThanOrEqual(65_536)
  expect(step).toBe(`An earlier line.\n${file}`)
  for (const text of [body, file]) {
    expect(rowsOf(text)).toEqual(names.map((name) => `\`live/${name}\` 📋 Plan: 1 to add, 3 to destroy`))
    expect(new Set(text.match(/old_u\d+\[\d\]/g)).size).toBe(150)
  }
})

test('the monorepo examples plan what a change touches, and apply in order what was reviewed', async () => {
  const [project, gitlab] = [new Project(), await forge()]
  const unit = (name: string, module: string, uses: string[], ...lines: string[]) =>
    project.write(
      `live/${name}/terragrunt.hcl`,
      `terraform { source = "../..//modules/${module}" }`,
      `locals { uses = [for folder in ${JSON.stringify(uses)} : mark_as_read("\${get_repo_root()}/\${folder}")] }`,
      `remote_state {\n  backend = "local"\n  config = { path = "${project.path(`${name}.tfstate`)}" }\n}`,
      `inputs = { name = "${name}" }`,
      ...lines,
    )
  const module = (name: string, input: string) =>
    project.write(
      `modules/${name}/main.tf`,
      'terraform {\n  backend "local" {}\n}\nvariable "name" {}',
      resource(
        'terraform_data',
        'item',
        `input = ${input}`,
        `provisioner "local-exec" { command = "echo \${var.name} >> ${project.path('order')}" }`,
      ),
    )
  module('shared', '1')
  module('plain', 'fileset("../../chart", "**")')
  unit('operator', 'shared', ['modules/shared'])
  unit('app', 'plain', ['modules/plain', 'chart'], 'dependencies { paths = ["../operator"] }')
  unit('untouched', 'plain', ['modules/plain'])
  const git = commitAll(project.dir)
  const change = () => {
    git('add', '--all')
    git('commit', '--message', 'change')
  }
  const release = copyRelease(temporaryFolder())
  commitAll(release)

  const { '.terragrunt': shared, plan, apply } = example('gitlab/monorepo.yml')
  const env = {
    ...project.env,
    ...shared.variables,
    PATH: [installTerragrunt(), path.dirname(process.execPath), project.env.PATH].join(':'),
    TF_CRD_APPLY_SOURCE: `file://${release}`,
    TF_CRD_APPLY_REF: 'main',
    CI_API_V4_URL: gitlab.url,
    CI_PROJECT_ID: '1',
    CI_COMMIT_SHA: 'merge',
    CI_MERGE_REQUEST_DIFF_BASE_SHA: 'HEAD^',
    GITLAB_TOKEN: 'note-token',
  }
  const job = async (script: string[], more = {}) => {
    const cwd = temporaryFolder()
    git('clone', project.dir, cwd)
    const lines = [...shared.before_script, ...script].join('\n')
    const run = await execute('sh', ['-ec', lines], {
      cwd,
      env: { ...env, CI_PROJECT_DIR: cwd, RUNNER_TEMP: cwd, ...more },
    })
    return { ...run, read: (name: string) => fs.readFileSync(path.join(cwd, name)) }
  }
  const inRequest = { CI_MERGE_REQUEST_IID: '5' }

  module('shared', 'var.missing')
  project.write('chart/templates/new (1).yaml', '')
  change()
  expect((await job(plan.script, inRequest)).code).toBe(1)
  expect(rowsOf(gitlab.comments[0].body)).toEqual([
    expect.stringMatching(/^`live\/operator` ❌ Failed/),
    '`live/app` 📋 Plan: 1 to add',
  ])

  module('shared', '2')
  project.write('chart/values.yaml', 'edited: true')
  change()
  const planned = await job(plan.script, inRequest)
  expect(planned.code, planned.output).toBe(0)
  expect(gitlab.comments.map(({ body }) => rowsOf(body))).toEqual([
    ['app', 'operator'].map((name) => `\`live/${name}\` 📋 Plan: 1 to add`),
  ])
  const choice = example('github/monorepo.yml').jobs.plan.steps.find(({ name }) => name === 'Choose the units')
  expect((await job([choice.run])).read('reviews/units')).toEqual(planned.read('reviews/units'))

  for (const [url, body] of Object.entries({
    'repository/commits/merge/merge_requests': '[{"iid":4,"state":"closed"},{"iid":5,"state":"merged"}]',
    'merge_requests/5/pipelines': '[{"id":6}]',
    'pipelines/6/jobs': '[{"id":7,"name":"lint"},{"id":8,"name":"plan"}]',
    'jobs/8/artifacts/reviews.tar': planned.read('reviews.tar'),
  }))
    gitlab.files.set(`/projects/1/${url}`, body)
  module('shared', '3')
  change()
  expect(String((await job(apply.script)).read('overview.md'))).toContain('Failed (not-reviewed)')
  expect(fs.existsSync(project.path('order'))).toBe(false)
  module('shared', '2')
  change()
  const applied = await job(apply.script)
  expect(applied.code, applied.output).toBe(0)
  expect(fs.readFileSync(project.path('order'), 'utf8')).toBe('operator\napp\n')
})
