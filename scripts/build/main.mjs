// Builds dist/, and every file that is made from the table of options.
import fs from 'node:fs'
import { actionFile } from './action.mjs'
import { bundle, importSource } from './bundle.mjs'
import { componentFile } from './component.mjs'
import { licences } from './licences.mjs'
import { referencePage } from './reference.mjs'

const inputs = await bundle('dist')
fs.writeFileSync('dist/licenses.txt', licences(inputs))

const table = {
  ...(await importSource('src/options/table.ts')),
  ...(await importSource('src/gitlab/job-options.ts')),
  ...(await importSource('src/report/outputs.ts')),
}
fs.writeFileSync('action.yml', actionFile(table))
const names = { ...(await importSource('src/gitlab/names.ts')), ...(await importSource('src/options/variables.ts')) }
fs.writeFileSync('templates/gitlab-ci.yml', componentFile(table, names))
fs.writeFileSync('docs/reference.md', referencePage(table))
