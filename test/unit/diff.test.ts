// The fixtures are what `show -no-color` printed for one configuration: first created, then edited, with three of its
// ConfigMaps changed by hand.
import fs from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { departures } from '../../src/report/diff/compare.ts'
import { fitDiff } from '../../src/report/diff/fit.ts'
import { sectionsOf } from '../../src/report/diff/sections.ts'
import { shapeDiff } from '../../src/report/diff.ts'

const recorded = (name) => fs.readFileSync(`test/fixtures/diffs/${name}.txt`, 'utf8')
const byAddress = (diff) => Object.fromEntries(sectionsOf(diff).map(({ address, text }) => [address, text]))
const compact = (diff) => byAddress(shapeDiff(diff, 'compact'))

describe.each(['terraform', 'tofu', 'terraform-1.5'])('%s', (engine) => {
  const diff = recorded(`${engine}-update`)
  const [full, folded] = [byAddress(diff), compact(diff)]

  test('a diff is split by resource, whatever its values and keys say', () => {
    const sections = sectionsOf(diff)
    expect(sections).toHaveLength(16)
    expect(full['terraform_data.new']).toContain('has moved to')
    expect(full['kubernetes_config_map_v1.typed']).toMatch(/# a\.b will be destroyed[\s\S]*unchanged block/)
    expect(sections.filter(({ destroys }) => destroys).map(({ address }) => address)).toEqual([
      ...(engine === 'terraform-1.5' ? [] : ['helm_release.operator']),
      'kubectl_manifest.gone',
      'kubernetes_manifest.gone',
      'kubernetes_manifest.renamed',
      'terraform_data.keyed["a b will be"]',
    ])
  })

  test('a folded schema says how many lines changed', () => {
    expect(shapeDiff(diff, 'compact')).not.toMatch(/colour|properties|lines, unchanged/)
    expect(folded['kubernetes_manifest.crd'].match(/schema folded.*/g)).toEqual(['schema folded: 3 lines changed)'])
    expect(folded['kubectl_manifest.crd']).toMatch(/schema folded: 4 lines changed\)\n +served: true/)
    expect(folded['helm_release.operator']).toContain('"level": "v2"')
  })

  test('the twin keeps only what the manifest does not say', () => {
    for (const name of ['edited', 'renamed', 'gone', 'crd'])
      expect(folded[`kubernetes_manifest.${name}`]).toMatch(/\n {8}# \(object folded.*\n {4}}$/)
    expect(folded['kubernetes_manifest.both'].match(/\w+ = ".*/g)).toEqual([
      'other = "v1" -> "v2"',
      'level = "by-hand" -> "declared"',
    ])
  })

  test('nothing else is hidden', () => {
    expect(Object.keys(full).filter((address) => full[address] !== folded[address])).toEqual([
      'helm_release.operator',
      'kubectl_manifest.crd',
      'kubectl_manifest.gone',
      ...['both', 'crd', 'edited', 'gone', 'renamed'].map((name) => `kubernetes_manifest.${name}`),
    ])
    expect([shapeDiff(diff, 'full'), shapeDiff(diff, 'none')]).toEqual([diff, ''])
    expect(compact(diff.replaceAll('\n', '\r\n'))).toEqual(folded)
  })
})

test('a new CRD is folded in a manifest, in YAML and in a release', () => {
  const folded = compact(recorded('terraform-create'))
  const counts = (address) => folded[address].match(/(?<=schema folded: )\d+(?= lines changed)/g)
  expect(['kubernetes_manifest.crd', 'kubectl_manifest.crd', 'helm_release.operator'].map(counts)).toEqual([
    ['13'],
    ['13'],
    ['13', '13', '13'],
  ])
  expect(folded['kubernetes_manifest.edited']).not.toContain('known after apply')
})

test('text with no schema and no twin comes back as it is', () => {
  const lines = recorded('terraform-update').split('\n')
  const plain = fc.constantFrom(...lines.filter((line) => !/openAPIV3Schema|resource "kube/.test(line)))
  fc.assert(
    fc.property(
      fc.array(plain, { size: 'medium' }),
      (some) => shapeDiff(some.join('\n'), 'compact') === some.join('\n'),
    ),
    { seed: 1 },
  )
})

const heredoc = (...lines) =>
  `  # a.b will be updated in-place\n  ~ resource "a" "b" {\n      ~ text = <<-EOT\n${lines.map((line) => `          ${line}\n`).join('')}        EOT\n    }`

test('a new value is not folded for following the schema that it replaces', () => {
  const diff = heredoc('+ admins:', '- openAPIV3Schema:', '-   type: object', '+   name: everyone')
  expect(shapeDiff(diff, 'compact')).toMatch(/1 line changed\)\n +\+ {3}name: everyone/)
})

test('the twin does not show what the manifest marks as sensitive', () => {
  const diff = byAddress(recorded('terraform-update'))['kubernetes_manifest.edited']
  expect(shapeDiff(diff.replace('"v1" -> "v2"', '(sensitive value)'), 'compact')).not.toContain('v2')
})

test('the twin of a field that the schema has only now gained is folded', () => {
  const diff = byAddress(recorded('terraform-update'))
    ['kubernetes_manifest.edited'].replace(/~ (\S+ += )"v1" -> /, '+ $1')
    .replace('"v1" -> "v2"', 'null -> "v2"')
  expect(shapeDiff(diff, 'compact').match(/"v2"/g)).toHaveLength(1)
})

test('a dash of YAML is not shown as a removal, and a change at the end of a long text survives', () => {
  const diff = heredoc(...Array(500).fill('  - item'), '- old', '+ new')
  const text = fitDiff(sectionsOf(diff), 2000)
  expect(text.match(/^[-+].*/gm)).toEqual(['-           old', '+           new'])
  expect(text).toMatch(/\d+ lines cut to fit/)
})

test('each resource is cut by itself, with what destroys first', () => {
  const huge = heredoc(...Array(5000).fill('+ a long line of a new text'))
  const sections = sectionsOf(`${huge}\n\n${shapeDiff(recorded('terraform-1.5-update'), 'compact')}`)
  const roomy = fitDiff(sections, 20_000)
  expect(roomy.length).toBeLessThan(20_500)
  expect(roomy.match(/^ {2}# \w/gm)).toHaveLength(15)
  expect(roomy).toMatch(/^ {2}# kubectl_manifest\.gone[\s\S]*"by-hand" -> "declared"/)
  const tight = fitDiff(sections, 3000)
  expect(tight.match(/^ {2}# .*(destroyed|replaced)$/gm)).toHaveLength(4)
  expect(tight).toMatch(/\d+ more resources cut to fit/)
})

test('a phase departs from its preview by new values, known values and new resources', () => {
  const one = (name, value) =>
    `  # a.${name} will be created\n  + resource "a" "${name}" {\n      + size = 1\n      + tier = ${value}\n    }`
  const preview = [one('same', 1), one('known', '(known after apply)'), one('other', 1)]
  const phase = [one('same', 1), one('known', 2), one('other', 2), one('new', 1)]
  const found = departures(sectionsOf(phase.join('\n\n')), sectionsOf(preview.join('\n\n')))
  expect(found.map(({ address, note, text }) => [address, note, text.includes('size')])).toEqual([
    ['a.known', 'values that are now known', false],
    ['a.other', 'differs from the preview', true],
    ['a.new', 'not in the preview', true],
  ])
  expect(found[0].text).toContain('+ tier = 2')
})
