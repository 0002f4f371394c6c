// Real Terragrunt orders two units that each need phases. The saved plans go through the GitLab example's own scripts.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { installTerragrunt } from '../../scripts/stack/runners.mjs'
import { commitAll, copyRelease } from '../support/git.ts'
import { crd, custom, manifest, resource } from '../support/hcl.ts'
import { CORE, DIST, execute, newProject, ROOT, temporaryFolder } from '../support/project.ts'

const widget = custom('Widget', 'one')

function unit(project, name: string, module: string[], ...lines: string[]) {
  project.write(`modules/${name}/main.tf`, 'terraform {\n  backend "local" {}\n}', ...module)
  project.write(
    `live/${name}/terragrunt.hcl`,
    `terraform { source = "../../modules/${name}" }`,
    `remote_state {\n  backend = "local"\n  config = { path = "${project.path(`${name}.tfstate`)}" }\n}`,
    ...lines,
  )
}

test('Terragrunt applies saved plans in another checkout, then destroys and applies with none', CORE, async () => {
  const project = await newProject()
  unit(project, 'base', [
    resource('terraform_data', 'first', 'input = "one"'),
    resource('terraform_data', 'second', 'for_each = toset([terraform_data.first.id])'),
    'output "name" { value = terraform_data.first.output }',
  ])
  unit(
    project,
    'team',
    ['variable "name" {}', manifest('crd', crd('Widget')), manifest('widget', custom('Widget', '${var.name}'))],
    'dependency "base" {\n  config_path = "../base"\n  mock_outputs = { name = "one" }\n}',
    'inputs = { name = dependency.base.outputs.name }',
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
  const terragrunt = (args: string) =>
    shell(second, [`terragrunt run ${args}`], { TG_TF_PATH: path.join(DIST, 'engine.js') })

  const planned = await shell(project.dir, [...before, ...example.plan.script])
  expect(planned.match(/Plan: \d to add/g)).toEqual(['Plan: 1 to add', 'Plan: 2 to add'])
  expect(await project.cluster.has(crd('Widget'))).toBe(false)
  fs.cpSync(path.join(project.dir, 'plans'), path.join(second, 'plans'), { recursive: true })
  const applied = await shell(second, [...before, ...example.apply.script])
  expect(applied.match(/Applied 2 changes in 2 phases/g)).toHaveLength(2)
  expect(await project.cluster.has(widget)).toBe(true)

  const destroyed = await terragrunt('--all --working-dir live -- destroy')
  expect(destroyed.match(/Destroy complete! Resources: 2 destroyed\./g)).toHaveLength(2)
  expect(await project.cluster.has(crd('Widget'))).toBe(false)
  expect(await terragrunt('--working-dir live/base -- apply -auto-approve')).toContain('Applied 2 changes in 2 phases')
})
