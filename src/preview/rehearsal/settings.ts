// What a rehearsal needs of the configuration, because no plan holds it.
import semver from 'semver'
import { scopeOf } from '../../configuration/inline.ts'
import type { Provider } from '../../configuration/providers.ts'
import type { Expression } from '../../configuration/syntax.ts'
import { type Storage, storageOf } from '../../kubernetes/releases.ts'
import type { Address } from '../../model/address.ts'
import { textAt, type Values, valueAt } from '../../model/instance.ts'
import { providerValues } from '../../setup/evaluate.ts'
import type { Run } from '../../setup/run.ts'
import { lockedMajorVersion } from '../../terraform/lock-file.ts'
import type { PlannedInstance } from '../../terraform/plan-json.ts'
import { UNKNOWN } from './release.ts'

type Parts = Pick<Run, 'engine' | 'root'>

const FETCH_ARGUMENTS = [
  'registries',
  'registry_config_path',
  'repository_config_path',
  'repository_cache',
  'plugins_path',
]

/** The provider's arguments that bear on fetching a chart. What cannot be evaluated yet is left out: the chart may not need it. */
export async function fetchSettings(parts: Parts, provider: Provider): Promise<Values> {
  const { block } = provider
  const registryBlocks = block?.blocks.filter(({ type, labels }) => (labels[0] ?? type) === 'registry') ?? []
  const [settings, ...registries] = await Promise.all([
    providerValues(parts, provider, FETCH_ARGUMENTS),
    ...registryBlocks.map((each) =>
      providerValues(parts, { ...provider, block: block && { ...block, blocks: [each] } }, ['registry']),
    ),
  ])
  const registry = registries.flatMap((each) => each?.registry ?? [])
  return { ...settings, ...(registry.length > 0 ? { registry } : {}) }
}

export const storageFor = async (parts: Parts, provider: Provider): Promise<Storage | undefined> =>
  storageOf(textAt(await providerValues(parts, provider, ['helm_driver']), 'helm_driver') ?? parts.root.env.HELM_DRIVER)

async function argumentOf({ root }: Parts, address: Address, name: string): Promise<Expression | undefined> {
  return (await root.configuration()).block(address)?.attributes.get(name)
}

async function inlined({ root }: Parts, address: Address, expression: Expression): Promise<string | undefined> {
  return (await root.inliner()).inline(expression, scopeOf(await root.configuration(), address))
}

/** The entries of `set_wo`, or undefined if their names cannot be told. A value that is not written out is unknown. */
export async function writeOnlyEntries(parts: Parts, address: Address): Promise<Values[] | undefined> {
  const expression = await argumentOf(parts, address, 'set_wo')
  if (!expression) return []
  const written = expression.items()?.map((item) => {
    const [name, value = UNKNOWN, type] = ['name', 'value', 'type'].map((key) => item.fields()?.get(key)?.constant())
    return { name, value, type }
  })
  if (written?.every(({ name }) => name)) return written
  const text = await inlined(parts, address, expression)
  const names = text && (await parts.engine.evaluate(`ephemeralasnull([for entry in ${text} : entry.name])`))
  return Array.isArray(names) && names.every(Boolean) ? names.map((name) => ({ name, value: UNKNOWN })) : undefined
}

/** Whether the release asks for a version that is not known yet. In place of that, provider 2 plans the newest. */
export async function lacksVersion(parts: Parts, { address, after, unknown }: PlannedInstance): Promise<boolean> {
  const expression = await argumentOf(parts, address, 'version')
  if (!expression || expression.constant() !== undefined) return false
  if (valueAt(unknown, 'version') === true) return true
  if ((lockedMajorVersion(parts.root.providers, 'helm') ?? 3) >= 3) return false
  const text = await inlined(parts, address, expression)
  // Only an expression that reads a resource has such a value written into it, and only that can be unknown.
  if (!text || !/jsondecode\(|\bmodule\./.test(text)) return false
  const wanted = await parts.engine.evaluate(text)
  const range = String(wanted ?? '').replaceAll(',', ' ')
  return wanted === undefined || !semver.satisfies(String(after?.version), range, { includePrerelease: true })
}
