// The engine's saved plan holds what its data sources read. A phased plan is made again, and reads them again. So in a
// shadow folder, each reference to one that now reads otherwise is pointed at a local value, which has what was saved.
import path from 'node:path'
import { type Address, blockOf, parseAddress } from '../model/address.ts'
import { groupBy } from '../model/collections.ts'
import type { Values } from '../model/instance.ts'
import { literal } from './inline.ts'
import type { ModuleSource } from './sources.ts'

const FILE = 'zzzz_tf_crd_apply_saved.tf'
const DEPENDS_ON = String.raw`\bdepends_on"?\s*[=:]\s*\[(?:[^[\]]|\[[^\]]*\])*\]`

/** The conditions give each saved value the type of the attribute, and its mark if that is sensitive. */
function withSaved(instance: string, saved: Values): string {
  const attributes = Object.entries(saved).map(([name, value]) => {
    const [now, then] = [`${instance}.${name}`, literal(value)]
    return `${name} = try(${now} == ${now} ? ${then} : ${now}, ${now} == ${now} ? ${then} : ${then})`
  })
  return `merge(${instance}, { ${attributes.join(', ')} })`
}

function expressionFor(reference: string, instances: readonly (readonly [Address, Values])[]): string {
  const keyed = instances.map(([address, saved]) => {
    const key = parseAddress(address).resource?.key ?? ''
    return { key, text: withSaved(reference + key, saved) }
  })
  const [first] = keyed
  if (!first?.key) return first?.text ?? reference
  const byKey = `{ ${keyed.map(({ key, text }) => `${key.slice(1, -1)} = ${text}`).join(', ')} }`
  return first.key.startsWith('["')
    ? `merge(${reference}, ${byKey})`
    : `[for index, read in ${reference} : try(${byKey}[index], read)]`
}

/** A module's files serve all its instances, so what one of many has read cannot be written into them. */
export function canRestore(sources: readonly ModuleSource[], address: Address): boolean {
  const own = moduleOf(sources, address)
  const isRepeated = parseAddress(address).modules.some(({ key }) => key !== '')
  return !isRepeated && sources.filter(({ directory }) => directory === own?.directory).length === 1
}

const referenceTo = (address: Address): string => blockOf(address).split('.').slice(-3).join('.')

const moduleOf = (sources: readonly ModuleSource[], address: Address): ModuleSource | undefined =>
  sources.find(({ prefix }) => prefix + referenceTo(address) === blockOf(address))

/** `files`, with what makes each data source instance give these attributes. Every line keeps its number. */
export function withSavedReads(
  sources: readonly ModuleSource[],
  files: ReadonlyMap<string, string | null>,
  reads: ReadonlyMap<Address, Values>,
): Map<string, string | null> {
  const result = new Map(files)
  for (const [block, instances] of groupBy(reads, ([address]) => blockOf(address))) {
    const module = moduleOf(sources, block)
    if (!module) continue
    const reference = referenceTo(block)
    const local = `tf_crd_apply_saved_${reference.replaceAll('.', '--')}`
    const uses = new RegExp(`${DEPENDS_ON}|(?<![\\w.-])${reference.replaceAll('.', '\\.')}(?![\\w-])`, 'g')
    for (const { name, text } of module.files) {
      const current = result.has(name) ? result.get(name) : text
      if (current?.includes(reference))
        result.set(
          name,
          current.replace(uses, (use) => (use === reference ? `local.${local}` : use)),
        )
    }
    const own = path.posix.join(module.directory, FILE)
    result.set(own, `${result.get(own) ?? ''}locals {\n  ${local} = ${expressionFor(reference, instances)}\n}\n`)
  }
  return result
}
