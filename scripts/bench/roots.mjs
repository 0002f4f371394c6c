// The blocks of the root modules that are measured.
import { after, crd, custom, deployment, manifest, release } from '../../test/support/hcl.ts'

const kindOf = (name) => `${name[0].toUpperCase()}${name.slice(1)}x`

export const definitionOf = (name) => crd(kindOf(name), { group: `${name}.test` })

/** A release with a controller and the CRD of one kind. The test stack runs no pods, so Helm must not wait. */
export const operator = (name) => release(name, [definitionOf(name), deployment(name)], 'wait = false')

/** `count` objects, of the kinds of these operators in turn. `size` is a field of the first. */
export const objects = (operators, count, { block = manifest, size = 1 } = {}) =>
  Array.from({ length: count }, (_, index) => {
    const owner = operators[index % operators.length]
    const body = { apiVersion: `${owner}.test/v1`, spec: { size: index === 0 ? size : 1 } }
    return block(`${owner}_${index}`, custom(kindOf(owner), `o${index}`, body), after(`helm_release.${owner}`))
  })

/** Operators, and objects of their kinds. */
export const addOns = (operators, count, options) => [...operators.map(operator), ...objects(operators, count, options)]

export const THREE = ['certs', 'metrics', 'routes']

/** Applies three operators and `count` objects. The product does that, as it is the quicker, and leaves the same state. */
export function fill(bench, count) {
  bench.configure(...addOns(THREE, count))
  return bench.product('apply', '--preview=false')
}
