import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { asLive, editsOf } from '../../src/objects/edits.ts'
import { editedFiles } from '../../src/preview/local-chart.ts'

const pod = (...containers) => ({ kind: 'Pod', metadata: { name: 'web' }, spec: { containers } })
const managed = (object, entries) => ({
  ...object,
  metadata: { managedFields: Object.entries(entries).map(([manager, fieldsV1]) => ({ manager, fieldsV1 })) },
})
const inContainer = (name, fields) => ({ 'f:spec': { 'f:containers': { [`k:{"name":"${name}"}`]: fields } } })

test('what the server fills in, drops or spells anew is no edit, nor is an item that others add', () => {
  const declared = {
    name: 'web',
    tty: false,
    env: [],
    ports: [{ containerPort: 80 }],
    resources: { limits: { cpu: 0.5 } },
  }
  const stored = {
    name: 'web',
    ports: [{ containerPort: 80, protocol: 'TCP' }],
    resources: { limits: { cpu: '500m' } },
  }
  const fields = { 'f:ports': { 'k:{"containerPort":80,"protocol":"TCP"}': { '.': {} } } }
  expect(editsOf(pod(declared), managed(pod({ name: 'proxy' }, stored), { helm: inContainer('web', fields) }))).toEqual(
    [],
  )
})

test('an edit has its place in the declared object, and its manager', () => {
  const declared = pod({ name: 'web', image: 'web:1', args: ['a', 'b'] }, { name: 'gone' }, { name: 'last' })
  const live = managed(pod({ name: 'last' }, { name: 'web', image: 'web:2', args: ['a'] }), {
    helm: inContainer('web', { 'f:name': {} }),
    'kubectl-set': inContainer('web', { 'f:image': {} }),
    tuner: inContainer('web', { 'f:args': {} }),
  })
  expect(editsOf(declared, live)).toEqual([
    { path: ['spec', 'containers', 0, 'image'], value: 'web:2', managers: ['kubectl-set'] },
    { path: ['spec', 'containers', 0, 'args'], value: ['a'], managers: ['tuner'] },
    { path: ['spec', 'containers', 1], managers: [] },
  ])
  expect(asLive(declared, live)).toEqual(pod({ name: 'web', image: 'web:2', args: ['a'] }, { name: 'last' }))
})

test("a Secret's stringData is compared with its data", () => {
  const declared = { kind: 'Secret', stringData: { same: 'a', other: 'b' } }
  const owners = { helm: { 'f:data': {} }, 'kubectl-edit': { 'f:data': { 'f:other': {} } } }
  expect(editsOf(declared, managed({ data: { same: btoa('a'), other: btoa('c') } }, owners))).toEqual([
    { path: ['data', 'other'], value: btoa('c'), managers: ['kubectl-edit'] },
  ])
})

const INSTALLED = { 'templates/a.yaml': 'a: 1\n', 'files/app.conf': 'x', 'README.md': 'old' }

test.each([
  [{}, []],
  [{ 'templates/a.yaml': '\uFEFFa: 1\r\n', 'values.yaml': '# Sizes\nsize: 1\nunset:\n', 'README.md': 'new' }, []],
  [{ '.helmignore': '*.bak\n', 'templates/a.yaml.bak': '', 'templates/.a.yaml.swp': '' }, []],
  [{ 'templates/a.yaml': 'a: 2\n', 'templates/more/b.yaml': '' }, ['templates/a.yaml', 'templates/more/b.yaml']],
  [{ 'files/app.conf': null, 'values.yaml': 'size: 2\n' }, ['files/app.conf', 'values.yaml']],
  [{ 'values.yaml': null }, ['values.yaml']],
  [{ 'Chart.yaml': null, 'templates/a.yaml': 'a: 2\n' }, []],
])('a local chart with %o differs in %o', (edits, expected) => {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'chart-'))
  onTestFinished(() => fs.rmSync(root, { recursive: true }))
  const files = { ...INSTALLED, 'Chart.yaml': '', 'values.yaml': 'size: 1\n', ...edits }
  for (const [name, text] of Object.entries(files).filter(([, text]) => text !== null)) {
    fs.mkdirSync(path.dirname(path.join(root, 'charts/app', name)), { recursive: true })
    fs.writeFileSync(path.join(root, 'charts/app', name), text)
  }
  const recorded = new Map(Object.entries(INSTALLED).map(([name, text]) => [name, btoa(text)]))
  for (const values of [{ chart: './charts/app' }, { repository: './charts', chart: 'app' }])
    expect(editedFiles(root, values, { files: recorded, defaults: { size: 1 } })).toEqual(expected)
})
