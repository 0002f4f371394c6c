// act opens a socket to a public address at every start, so these tests run again inside a network namespace that has
// only loopback, cluster and all.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { describe, expect, test } from 'vitest'
import { parse, stringify } from 'yaml'
import { installRunners } from '../../scripts/stack/runners.mjs'
import { forge } from '../support/forge.ts'
import { commitAll, copyRelease } from '../support/git.ts'
import { crd, custom, manifest, resource } from '../support/hcl.ts'
import { execute, newProject, ROOT, temporaryFolder } from '../support/project.ts'

const { bin, gitlabCiLocal } = installRunners()
const isolated = process.env.TEST_ISOLATED === '1' && Object.keys(os.networkInterfaces()).join() === 'lo'
const widget = custom('Widget', 'one')
const phased = [
  manifest('crd', crd('Widget')),
  manifest('widget', widget),
  'variable "note" {}\noutput "note" { value = var.note }',
]
const NOTE = 'a "b" `c`; d'

async function checkout() {
  const project = await newProject()
  project.env.PATH = `${bin}:${project.env.PATH}`
  project.env.HOME = temporaryFolder()
  project.env.TMPDIR = temporaryFolder()
  return project
}

describe.runIf(!process.env.TEST_ISOLATED)('outside', () => {
  test('actionlint accepts every workflow, and the inputs that the examples use', async () => {
    const folder = copyRelease(temporaryFolder())
    fs.cpSync(path.join(ROOT, '.github'), path.join(folder, '.github'), { recursive: true })
    for (const name of fs.readdirSync(path.join(ROOT, 'examples/github'))) {
      const text = fs.readFileSync(path.join(ROOT, 'examples/github', name), 'utf8')
      fs.writeFileSync(path.join(folder, '.github/workflows', name), text.replaceAll('org/tf-crd-apply@v1', './'))
    }
    commitAll(folder)
    // GitHub has had this key since May 2026, and actionlint 1.7.12 does not know it.
    const flags = ['-ignore', 'unexpected key "queue" for "concurrency"']
    expect(await execute(path.join(bin, 'actionlint'), flags, { cwd: folder })).toEqual({ code: 0, output: '' })
  })

  test('act and gitlab-ci-local, in a loopback-only network namespace', async ({ skip }) => {
    const unshare = [
      process.getuid?.() === 0 ? '-n' : '-rn',
      'sh',
      '-c',
      'PATH=$PATH:/usr/sbin:/sbin ip link set lo up && exec "$@"',
      'sh',
    ]
    skip(spawnSync('unshare', [...unshare, 'true']).status !== 0, 'no network namespace can be made here')
    const vitest = [
      process.execPath,
      'node_modules/vitest/vitest.mjs',
      'run',
      '--project=e2e',
      fileURLToPath(import.meta.url),
    ]
    const { code, output } = await execute('unshare', [...unshare, ...vitest], {
      cwd: ROOT,
      env: { ...process.env, TEST_ISOLATED: '1', NO_COLOR: '1' },
    })
    expect(code, output).toBe(0)
    expect(output).toMatch(/Tests +5 passed/)
  })
})

if (isolated) {
  test('a workflow with `uses: ./` plans, and applies what it planned', async () => {
    const project = await checkout()
    project.configure(...phased)
    const inputs = { 'working-directory': 'infra code', var: `note=${NOTE}` }
    const steps = [
      { uses: 'actions/checkout@v5' },
      { id: 'plan', uses: './', with: { ...inputs, command: 'plan' } },
      { id: 'apply', uses: './', with: { ...inputs, reviewed: '${{ steps.plan.outputs.report }}' } },
      {
        run: 'echo "result: $RESULT"',
        env: {
          RESULT:
            '${{ steps.plan.outputs.status }} ${{ steps.apply.outputs.phases }} ${{ fromJSON(steps.apply.outputs.outputs).note }}',
        },
      },
    ]
    project.write(
      '../.github/workflows/apply.yml',
      stringify({ on: 'push', jobs: { apply: { 'runs-on': 'ubuntu-latest', steps } } }),
    )
    commitAll(copyRelease(project.root))
    const args = [
      'push',
      '-P',
      'ubuntu-latest=-self-hosted',
      '--no-cache-server',
      '--action-offline-mode',
      '--pull=false',
      '--container-daemon-socket',
      '-',
      '-s',
      'GITHUB_TOKEN=unused',
    ]
    const { code, output } = await execute(path.join(bin, 'act'), args, {
      cwd: project.root,
      env: { ...project.env, ACT_DISABLE_VERSION_CHECK: '1' },
    })
    expect(code, output).toBe(0)
    expect(output).toContain(`result: planned 2 ${NOTE}`)
    expect(await project.cluster.has(widget)).toBe(true)
  })

  const pipeline = async (project, variables, ...args) => {
    const given = Object.entries({
      ...project.env,
      CI_COMMIT_BRANCH: 'main',
      CI_DEFAULT_BRANCH: 'main',
      ...variables,
    }).flatMap(([name, value]) => ['--variable', `${name}=${value}`])
    const flags = [
      '--force-shell-executor',
      '--shell-isolation',
      '--json-schema-validation',
      '--concurrency=1',
      '--no-color',
    ]
    return execute(gitlabCiLocal, [...args, ...flags, ...given], { cwd: project.root, env: project.env })
  }

  test('the component, included twice, plans, applies and destroys with managed state', async () => {
    const [project, gitlab] = await Promise.all([checkout(), forge()])
    const source = copyRelease(temporaryFolder())
    commitAll(source)('tag', 'v1')
    const backend = 'terraform {\n  backend "http" {}\n}'
    project.configure(backend, ...phased, 'variable "image" {}\noutput "image" { value = var.image }')
    project.write('../other/main.tf', backend, resource('terraform_data', 'item'))
    fs.cpSync(path.join(source, 'templates'), project.path('templates'), { recursive: true })
    const include = (inputs) => ({
      local: 'templates/gitlab-ci.yml',
      inputs: { source: `file://${source}`, ...inputs },
    })
    const includes = [
      include({
        name: 'cluster',
        'working-directory': 'infra code',
        var: 'note=a `c`; d',
        environment: 'production',
        'plan-json': '.tf-crd-apply/cluster/plan.whole.json',
        'auto-apply': true,
        'destroy-job': true,
      }),
      include({ name: 'other', 'working-directory': 'other' }),
    ]
    const later = {
      stage: '.post',
      script: ['echo "result: $TF_CRD_APPLY_CLUSTER_STATUS $TF_CRD_APPLY_CLUSTER_PHASES"'],
      dependencies: ['cluster:apply'],
    }
    const build = {
      stage: 'build',
      script: ['echo TF_VAR_image=app:v42 > build.env'],
      artifacts: { reports: { dotenv: 'build.env' } },
    }
    project.write('../.gitlab-ci.yml', stringify({ include: includes, build, later }))
    commitAll(project.root)
    const variables = {
      CI_API_V4_URL: `${gitlab.url}/api/v4`,
      CI_PROJECT_ID: '12',
      CI_JOB_TOKEN: 'job-token-value',
      CI_OPEN_MERGE_REQUESTS: 'ops/infra!3',
      GITLAB_TOKEN: 'note-token',
    }

    const { code, output } = await pipeline(project, variables)
    expect(code, output).toBe(0)
    expect(output).toContain('result: applied 2')
    // That is how gitlab-ci-local shows a section.
    expect(output).toContain('tf_crd_apply_1_started')
    expect(output).not.toContain('DeprecationWarning')
    expect(await project.cluster.has(widget)).toBe(true)
    // The other apply job is manual.
    expect([...gitlab.states].map(([name, { outputs }]) => [name, outputs.note.value, outputs.image.value])).toEqual([
      ['cluster', 'a `c`; d', 'app:v42'],
    ])
    expect(gitlab.locks.size).toBe(0)
    const lock = gitlab.requests.find(({ url }) => url === '/api/v4/projects/12/terraform/state/cluster/lock')
    expect(lock.headers.authorization).toBe(`Basic ${btoa('gitlab-ci-token:job-token-value')}`)
    expect(gitlab.comments).toHaveLength(2)
    const widgetFile = project.path(
      '.gitlab-ci-local/artifacts',
      fs.readdirSync(project.path('.gitlab-ci-local/artifacts')).find((name) => /cluster.*plan/.test(name)),
      '.tf-crd-apply/cluster/plan.widget.json',
    )
    expect(fs.readdirSync(path.dirname(widgetFile))).toEqual(['plan.env', 'plan.json', 'plan.md', 'plan.widget.json'])
    expect(JSON.parse(fs.readFileSync(widgetFile, 'utf8'))).toEqual({ create: 2, update: 0, delete: 0 })

    expect((await pipeline(project, variables, 'cluster:destroy')).output).toContain(
      'Destroyed 2 resources in 2 phases',
    )
    expect(await project.cluster.has(crd('Widget'))).toBe(false)
  })

  test('the inputs choose when and where the jobs run', async () => {
    const root = temporaryFolder()
    const project = { root, env: { PATH: `${bin}:${process.env.PATH}`, HOME: root } }
    const example = parse(fs.readFileSync(path.join(ROOT, 'examples/gitlab/managed-state.yml'), 'utf8'))
    const onTag = [{ if: '$CI_COMMIT_TAG' }]
    const include = [
      ...example.include.map(({ inputs }) => inputs),
      {},
      { name: 'tags', 'plan-rules': onTag, 'apply-rules': onTag, 'destroy-rules': [{ ...onTag[0], when: 'manual' }] },
    ].map((inputs) => ({ local: 'component.yml', inputs }))
    fs.copyFileSync(path.join(ROOT, 'templates/gitlab-ci.yml'), path.join(root, 'component.yml'))
    fs.writeFileSync(path.join(root, '.gitlab-ci.yml'), stringify({ ...example, include }))
    commitAll(root)
    const printed = async (variables, flag, start) => {
      const { code, output } = await pipeline(project, variables, flag)
      expect(code, output).toBe(0)
      return parse(start.exec(output)[0])
    }
    const listed = async (variables) =>
      (await printed(variables, '--list-json', /^\[$[\s\S]*^\]$/m))
        .filter(({ when }) => when !== 'never')
        .map(({ name, when, allow_failure }) => `${name} ${when}${allow_failure ? ' optional' : ''}`)
        .sort()

    expect(await listed({})).toEqual([
      'production:apply manual optional',
      'production:plan on_success',
      'staging:apply on_success',
      'staging:destroy manual optional',
      'staging:plan on_success',
      'terraform:apply manual',
      'terraform:plan on_success',
    ])
    expect(await listed({ CI_COMMIT_BRANCH: '', CI_COMMIT_TAG: 'v1' })).toEqual([
      'production:plan on_success',
      'staging:plan on_success',
      'tags:apply on_success',
      expect.stringMatching(/^tags:destroy manual/),
      'tags:plan on_success',
      'terraform:plan on_success',
    ])
    const plans = ['production', 'staging', 'terraform'].map((name) => `${name}:plan on_success`)
    expect(await listed({ CI_COMMIT_BRANCH: 'topic' })).toEqual(plans)
    expect(await listed({ CI_COMMIT_BRANCH: '', CI_PIPELINE_SOURCE: 'merge_request_event' })).toEqual(plans)
    const jobs = await printed({}, '--preview', /^---$[\s\S]*/m)
    // GitLab treats a job as one without rules only if the key is absent.
    expect(jobs['terraform:plan']).not.toHaveProperty('rules')
    expect(jobs['tags:plan'].rules).toEqual(onTag)
    const commands = ['plan', 'apply', 'destroy']
    expect(commands.map((command) => jobs[`staging:${command}`].environment)).toEqual(
      ['prepare', 'start', 'stop'].map((action) => ({ name: 'staging', action })),
    )
    for (const command of commands) {
      const { environment, needs, dependencies, variables } = jobs[`terraform:${command}`]
      expect([environment, needs, dependencies]).toEqual([undefined, undefined, undefined])
      expect('TF_CRD_APPLY_INPUT_PLAN_JSON' in variables).toBe(command === 'plan')
      expect('TF_CRD_APPLY_INPUT_REPLACE' in variables).toBe(command !== 'destroy')
    }
  })

  test('the monorepo example plans in a merge request, and applies on the default branch', async () => {
    const root = temporaryFolder()
    const project = { root, env: { PATH: `${bin}:${process.env.PATH}`, HOME: root } }
    fs.copyFileSync(path.join(ROOT, 'examples/gitlab/monorepo.yml'), path.join(root, '.gitlab-ci.yml'))
    commitAll(root)
    for (const [source, job] of Object.entries({ merge_request_event: 'plan', push: 'apply' })) {
      const { code, output } = await pipeline(project, { CI_PIPELINE_SOURCE: source }, '--list-json')
      expect(code, output).toBe(0)
      const jobs = parse(/^\[$[\s\S]*^\]$/m.exec(output)[0]).filter(({ when }) => when !== 'never')
      expect(jobs.map(({ name }) => name)).toEqual([job])
    }
  })

  test('an image with an old Node gets a clear error', async () => {
    const folder = temporaryFolder()
    fs.writeFileSync(path.join(folder, 'node'), '#!/bin/sh\nexit 1\n', { mode: 0o755 })
    const { code, output } = await execute('/bin/sh', [path.join(ROOT, 'scripts/build/job.sh')], {
      env: { PATH: folder },
    })
    expect([code, output]).toEqual([1, expect.stringContaining('needs Node 20.19 or later')])
  })
}
