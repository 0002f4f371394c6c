// What the command line leaves for a CI system that has no integration of its own.
import fs from 'node:fs'
import { expect, test } from 'vitest'
import { resource } from '../support/hcl.ts'
import { Project } from '../support/project.ts'

test('a plan exits with 2 while changes are pending, and the summary is written on failure too', async () => {
  const project = new Project()
  project.configure(resource('terraform_data', 'item', 'input = "a value"'))
  const summary = () => fs.readFileSync(project.path('summary.md'), 'utf8')
  const flags = ['--detailed-exitcode', '--summary', 'summary.md']
  const plan = () => project.node('cli.js', ['plan', '--working-directory', project.dir, ...flags])

  expect((await plan()).code).toBe(2)
  expect(summary()).toMatch(/Plan: 1 to add[\s\S]*"a value"/)
  await project.fails('invalid-input', flags)
  expect(summary()).toContain('detailed-exitcode: this option is for plan.')
  expect((await project.fails('invalid-input', ['--summary', project.dir])).calls).toEqual([])
  await project.plainApply()
  expect((await plan()).code).toBe(0)
})
