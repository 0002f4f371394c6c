// Times the dry runs of a plan, as its debug log gives them.
import { crd, KUBECTL, release, resource } from '../../test/support/hcl.ts'
import { enforce } from './limits.mjs'
import { median, onWorkbench } from './workbench.mjs'

const COUNT = 500
const KINDS = ['Route', 'Listener', 'Backend', 'Grant', 'Monitor']

/** Of 200 fields, with bounds, defaults and 20 CEL rules. */
function definition(kind) {
  const made = crd(kind, { scope: 'Namespaced' })
  const fields = (count, schema) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`field${index}`, schema]))
  made.spec.versions[0].schema.openAPIV3Schema.properties.spec.properties = fields(20, {
    type: 'object',
    properties: fields(10, { type: 'integer', minimum: 0, default: 1, description: 'Sets a part of it. '.repeat(10) }),
    'x-kubernetes-validations': [{ rule: 'self.field0 >= self.field1' }],
  })
  return made
}

const objects = resource(
  'kubectl_manifest',
  'objects',
  `count = ${COUNT}`,
  `yaml_body = yamlencode({
    apiVersion = "shop.test/v1", kind = element(${JSON.stringify(KINDS)}, count.index)
    metadata = { name = "object-\${count.index}", namespace = "default" }
    spec = { for index in range(20) : "field\${index}" => { field0 = count.index + 1 } }
  })`,
)

const rowOf =
  (title, limit, isServed) =>
  ({ rounds = 3 }) =>
    onWorkbench(async (bench) => {
      const definitions = KINDS.map(definition)
      if (isServed) for (const each of definitions) await bench.cluster.create(each)
      bench.configure(KUBECTL, isServed ? '' : release('operator', definitions), objects)
      const times = []
      for (let round = 0; round < rounds; round++) {
        await bench.product('plan', '--debug', '--report', 'report.json')
        const validated = JSON.parse(bench.read('report.json')).objects.filter((each) => each.validated)
        if (validated.length < COUNT) throw new Error(`only ${validated.length} objects were validated`)
        const took = [...bench.output().matchAll(/Dry runs of \d+ objects took (\d+) ms/g)]
        times.push(took.length > 0 ? took.reduce((sum, [, ms]) => sum + ms / 1000, 0) : Number.NaN)
      }
      enforce(title, median(times), limit, ' s')
      return [title, `${median(times).toFixed(1)} s`, `${limit} s`]
    })

export const verdict = {
  header: ['Dry runs', 'Time', 'Limit'],
  rows: {
    'verdict-served': rowOf(`${COUNT} objects of 5 kinds that are served`, 5, true),
    'verdict-to-come': rowOf(`${COUNT} objects of 5 kinds whose CRDs are still to come`, 10, false),
  },
}
