// What a configuration adds to its state. That is known before any plan, and tells how likely a plan is to be blocked.
import type { Configuration } from '../configuration/configuration.ts'
import { blocksOf } from '../configuration/syntax.ts'
import { type Address, addressesOf, blockOf, modulePrefix, parseAddress, typeOf } from '../model/address.ts'
import type { Instance } from '../model/instance.ts'
import { isRelease } from '../model/object.ts'

/** `objects`: a kubernetes_manifest is new. `operator`: so is a release. */
export type Additions = 'none' | 'objects' | 'operator'

/** A block that is switched off by `count` or `for_each`, of its own or of a module, is never in state. */
function hasOneInstance(configuration: Configuration, block: Address): boolean {
  const { modules } = parseAddress(block)
  const calls = modules.map(({ name }, depth) => `${modulePrefix(modules.slice(0, depth))}module.${name}`)
  return [block, ...calls]
    .map((address) => configuration.block(address))
    .every(
      (each) =>
        !each?.attributes.has('count') &&
        !each?.attributes.has('for_each') &&
        !blocksOf(each, 'lifecycle')[0]?.attributes.has('enabled'),
    )
}

export function additionsOf(configuration: Configuration, stored: readonly Instance[]): Additions {
  const known = new Set(addressesOf(stored).map(blockOf))
  const added = configuration.resources().flatMap(([block]) => (known.has(block) ? [] : [block]))
  if (!added.some((block) => typeOf(block) === 'kubernetes_manifest')) return 'none'
  return added.some((block) => isRelease(block) && hasOneInstance(configuration, block)) ? 'operator' : 'objects'
}
