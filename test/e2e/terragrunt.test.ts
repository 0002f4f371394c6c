// Real Terragrunt orders two units that each need phases. The saved plans go through the GitLab example's own scripts.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { installTerragrunt } from '../../scripts/stack/runners.mjs'
import { commitAll, copyRelease } from '../support/git.ts'
import { crd, custom, manifest } from '../support/hcl.ts'
import { CORE, DIST, execute, newProject, ROOT, temporaryFolder } from '../support/project.ts'

const definition = (group: string) => crd('Widget', { group })
const widget = (group: string) => custom('Widget', 'one', { apiVersion: `${group}/v1` })
const GROUPS = ['platform.test', 'team.platform.test']

const unit = (project, name: string, ...lines: string[]) =>
  project.write(
    `live/${name}/terragrunt.hcl`,
    'terraform { source = "../../module" }',
    'remote_state {\n  backend = "local"',
    `  config = { path = "${project.path(`${name}.tfstate`)}" }\n}`,
    ...lines,
  )

test('Terragrunt applies saved plans in another checkout, then destroys and applies with none', CORE, async () => {
  const project = await newProject()
  project.write(
    'module/main.tf',
    'terraform {\n  backend "local" {}\n}',
    'variable "group" {}\noutput "group" { value = var.group }',
    manifest('crd', definition('${var.group}')),
    manifest('widget', widget('${var.group}')),
  )
  unit(project, 'platform', 'inputs = { group = "platform.test" }')
  unit(
    project,
    'team',
    'dependency "platform" {\n  config_path = "../platform"\n  mock_outputs = { group = "platform.test" }\n}',
    'inputs = { group = "team.${dependency.platform.outputs.group}" }',
  )
  commitAll(project.dir)
  const second = project.path('second checkout')
  fs.cpSync(project.dir, second, { recursive: true })
  const release = copyRelease(temporaryFolder())
  commitAll(release)

  const example = parse(fs.readFileSync(path.join(ROOT, 'examples/gitlab/terragrunt.yml'), 'utf8'))
  const { variables, before_script: before } = example['.terragrunt']
  const PATH = [installTerragrunt(), path.dirname(process.execPath), project.env.PATH].join(':')
  const shell = async (cwd: string, lines: string[], more = {}) => {
    const source = { TF_CRD_APPLY_SOURCE: `file://${release}`, TF_CRD_APPLY_REF: 'main' }
    const env = {
      ...project.env,
      ...variables,
      ...source,
      PATH,
      CI_PROJECT_DIR: cwd,
      CLUSTER_KUBECONFIG: project.cluster.kubeconfig,
      ...more,
    }
    const { code, output } = await execute('sh', ['-ec', lines.join('\n')], { cwd, env })
    expect(code, output).toBe(0)
    return output
  }
  const all = (command: string) =>
    shell(second, [`terragrunt run --all --working-dir live -- ${command}`], {
      TG_TF_PATH: path.join(DIST, 'engine.js'),
    })
  const existing = (objectIn) => Promise.all(GROUPS.map((group) => project.cluster.has(objectIn(group))))

  const planned = await shell(project.dir, [...before, ...example.plan.script])
  expect(planned.match(/Plan: 2 to add, 0 to change, 0 to destroy\./g)).toHaveLength(2)
  expect(await existing(definition)).toEqual([false, false])
  fs.cpSync(path.join(project.dir, 'plans'), path.join(second, 'plans'), { recursive: true })
  await shell(second, [...before, ...example.apply.script])
  expect(await existing(widget)).toEqual([true, true])

  expect((await all('destroy')).match(/Destroy complete! Resources: 2 destroyed\./g)).toHaveLength(2)
  expect(await existing(definition)).toEqual([false, false])
  await all('apply')
  expect(await existing(widget)).toEqual([true, true])
})
