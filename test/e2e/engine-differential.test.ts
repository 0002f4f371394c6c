// On a root that needs no phases, a tool cannot tell tf-crd-apply-engine from the engine by what it reads.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { resource } from '../support/hcl.ts'
import { CORE, Project, stack } from '../support/project.ts'

const data = (name, ...lines) => resource('terraform_data', name, ...lines)
const output = (name, value, ...lines) => `output "${name}" {\n${[`value = ${value}`, ...lines].join('\n')}\n}`
const FORGET =
  stack.name === 'terraform-1.5' ? '' : 'removed {\nfrom = terraform_data.forgotten\nlifecycle { destroy = false }\n}'

const BEFORE = [
  ...['moved', 'edited', 'forgotten', 'deleted'].map((name) => data(name, 'input = 1')),
  data('replaced', 'triggers_replace = 1'),
  output('same', 1),
  output('gone', 1),
]
const AFTER = [
  data('renamed', 'input = 1'),
  'moved {\nfrom = terraform_data.moved\nto = terraform_data.renamed\n}',
  data('edited', 'input = 2'),
  data('replaced', 'triggers_replace = 2'),
  data('imported', 'input = 2'),
  'import {\nto = terraform_data.imported\nid = "outside"\n}',
  data('new', 'for_each = toset(["a \\"b\\""])', 'provisioner "local-exec" { command = "echo made" }'),
  FORGET,
  output('same', 1),
  output('hidden', '"x"', 'sensitive = true'),
]

const HEADING =
  /^(Plan:|Changes to Outputs:|No changes\.|(Apply|Destroy) complete!|Outputs:|\s+# \S+ (will|must|has) ).*/gm

/** What tools read of a log. The order of resources is the engine's whim, and ids and times are new in each run. */
function reading({ code, output }, isJson) {
  if (!isJson) {
    const lines = (output.match(HEADING) ?? []).map((line) => line.trim())
    const isResource = (line) => line.startsWith('#')
    return { code, lines: lines.filter((line) => !isResource(line)), resources: lines.filter(isResource).sort() }
  }
  const messages = output
    .replace(/"@timestamp":"[^"]*",|,"elapsed_seconds":\d+|after \d+s|[\da-f]{8}-[\da-f-]{27}/g, '')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ type }) => type !== 'log')
    .map(({ diagnostic, ...rest }) =>
      diagnostic
        ? {
            ...rest,
            diagnostic: [diagnostic.severity, diagnostic.summary, diagnostic.address, diagnostic.range?.start.line],
          }
        : rest,
    )
  const isOrdered = ({ type }) => ['version', 'change_summary', 'outputs'].includes(type)
  const others = messages.filter((message) => !isOrdered(message)).map((message) => JSON.stringify(message))
  return { code, ordered: messages.filter(isOrdered), others: others.sort() }
}

test.for(['-no-color', '-json'])("with %s, the lines and exit codes are the engine's", CORE, async (format) => {
  const project = new Project()
  const state = path.join(project.dir, 'terraform.tfstate')
  /** Runs a command both ways, from the same state. */
  const agree = async (command, ...flags) => {
    const args = [command, format, ...flags]
    const start = fs.readFileSync(state)
    const ours = await project.node('engine.js', [`-chdir=${project.dir}`, ...args])
    fs.writeFileSync(state, start)
    const theirs = await project.plain(...args)
    expect(reading(ours, format === '-json'), `${args}\n${ours.output}`).toEqual(reading(theirs, format === '-json'))
    return theirs.code
  }
  project.configure(...BEFORE)
  await project.plainApply()

  project.configure(...AFTER)
  expect(await agree('plan', '-detailed-exitcode')).toBe(2)
  expect(await agree('apply', '-auto-approve')).toBe(0)
  expect(await agree('plan', '-detailed-exitcode')).toBe(0)
  expect(await agree('apply', '-auto-approve')).toBe(0)
  project.configure(...AFTER, output('added', 2))
  expect(await agree('plan', '-detailed-exitcode')).toBe(2)
  expect(await agree('apply', '-auto-approve')).toBe(0)
  expect(await agree('plan', '-destroy')).toBe(0)
  expect(await agree('destroy', '-auto-approve')).toBe(0)
  project.configure(data('failing', 'provisioner "local-exec" { command = "false" }'))
  expect(await agree('apply', '-auto-approve')).toBe(1)
  project.configure(data('broken', 'input = var.undeclared', 'triggers_replace = local.undeclared'))
  expect(await agree('plan', '-detailed-exitcode')).toBe(1)
})
