// Checks that many releases, or a large chart, cost neither more plans nor much memory.
import { stringify } from 'yaml'
import { crd, custom, manifest, resource } from '../../test/support/hcl.ts'
import { enforce } from './limits.mjs'
import { addOns } from './roots.mjs'
import { onWorkbench, seconds } from './workbench.mjs'

const MOST_MEGABYTES = 500

const manyReleases = (count) => (bench) => {
  const names = Array.from({ length: count }, (_, index) => `addon${index}`)
  bench.configure(...addOns(names, count))
}

/** A CRD of about 500 KB, most of it descriptions, as the larger ones of kube-prometheus-stack are. */
function largeDefinition(kind) {
  const definition = crd(kind)
  const fields = (count, schemaOf) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`field${index}`, schemaOf(index)]))
  const text = (index) => ({ type: 'string', description: `Sets part ${index} of a ${kind}. `.repeat(8) })
  const { spec } = definition.spec.versions[0].schema.openAPIV3Schema.properties
  spec.properties = fields(40, () => ({ type: 'object', properties: fields(40, text) }))
  return definition
}

function largeChart(bench) {
  const kinds = Array.from({ length: 10 }, (_, index) => `Monitor${index}x`)
  bench.write('large/Chart.yaml', 'apiVersion: v2\nname: large\nversion: 1.0.0\n')
  for (const kind of kinds) bench.write(`large/crds/${kind}.yaml`, stringify(largeDefinition(kind), { lineWidth: 0 }))
  bench.configure(
    resource('helm_release', 'large', 'name = "large"', 'chart = "${path.root}/large"', 'wait = false'),
    ...kinds.map((kind) => manifest(kind, custom(kind, 'one'))),
  )
}

const measure = (configure) =>
  onWorkbench(async (bench) => {
    configure(bench)
    let usage
    const total = await seconds(async () => {
      usage = await bench.product('apply')
    })
    return { ...usage, total }
  })

let baseline
const measureBaseline = () => {
  baseline ??= measure(manyReleases(3))
  return baseline
}

const rowOf = (title, run) => async () => {
  const [few, { total, plans, megabytes }] = [await measureBaseline(), await run()]
  enforce(title, plans, few.plans, ' plans')
  enforce(title, megabytes, MOST_MEGABYTES, ' MB')
  return [title, `${total.toFixed(0)} s`, String(plans), `${megabytes.toFixed(0)} MB`]
}

export const releases = {
  header: ['First install', 'Whole run', 'Plans', 'Own peak memory'],
  rows: {
    'releases-3': rowOf('3 releases, and an object of each', measureBaseline),
    'releases-30': rowOf('30 releases, and an object of each', () => measure(manyReleases(30))),
    'large-chart': rowOf('A chart with 10 CRDs of 500 KB, and an object of each', () => measure(largeChart)),
  },
}
