// Renders charts with the user's own helm provider, all in one plan.
import fs from 'node:fs'
import { type Provider, providerOf } from '../configuration/providers.ts'
import { describeDiagnostic } from '../explain/errors.ts'
import type { Address } from '../model/address.ts'
import type { Chart } from '../model/chart.ts'
import { textAt, type Values } from '../model/instance.ts'
import { providerValues } from '../setup/evaluate.ts'
import type { Run } from '../setup/run.ts'
import { LOCK_FILE } from '../terraform/lock-file.ts'
import { stateBindings } from '../terraform/workspace.ts'
import { dataAddress, scratchRoot, type Template } from './template.ts'

type Parts = Pick<Run, 'engine' | 'root' | 'recorder'>

export interface Release extends Template {
  address: Address
}

const FETCH_ARGUMENTS = [
  'registries',
  'registry_config_path',
  'repository_config_path',
  'repository_cache',
  'plugins_path',
]

/** The files that make a folder the user's root module. */
const ROOT_FILE = /\.(tf|tofu|auto\.tfvars)(\.json)?$|^terraform\.tfvars(\.json)?$/

/** What cannot be evaluated yet is left out: the chart may not need it. */
async function fetchSettings(parts: Parts, provider: Provider): Promise<Values> {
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

/** The charts of these releases, by index. One that will not render is undefined. */
export async function renderCharts(parts: Parts, releases: readonly Release[]): Promise<(Chart | undefined)[]> {
  const { engine, root, recorder } = parts
  const helm = root.providers.find(({ type }) => type === 'helm')
  if (!helm) return []
  const configuration = await root.configuration()
  const settings = new Map<string, Promise<Values>>()
  const renderings = await Promise.all(
    releases.map(async ({ address, body }) => {
      const provider = providerOf(configuration, address)
      if (!settings.has(provider.id)) settings.set(provider.id, fetchSettings(parts, provider))
      return { body, provider: (await settings.get(provider.id)) ?? {} }
    }),
  )
  // The scratch root stands where the user's does, so that a relative path leads to the same chart.
  const hidden = [
    ...fs.readdirSync(root.directory).filter((name) => ROOT_FILE.test(name)),
    ...stateBindings(root.directory, root.env),
  ]
  const files = new Map([
    ...hidden.map((name): [string, string | null] => [name, null]),
    ['main.tf.json', scratchRoot(helm.source, renderings)],
    [LOCK_FILE, helm.block],
  ])
  const [plan, { objectsIn }] = await Promise.all([
    engine.plan({
      mode: 'normal',
      targets: [],
      lookahead: true,
      scratchRoot: true,
      files,
      env: { TF_WORKSPACE: undefined },
    }),
    import('../documents/index.ts'),
  ])
  for (const error of plan.errors) recorder.debug(`Rendering: ${describeDiagnostic(error)}`)
  const read = new Map((await plan.dataSources()).map(({ address, values }) => [address, values]))
  return releases.map(({ address, exact, body }, index) => {
    const values = read.get(dataAddress(index))
    if (!values)
      return void recorder.note(
        `The chart of ${address} could not be rendered ahead, so what it holds is not known. The debug option shows why.`,
      )
    const crds = Array.isArray(values.crds) ? values.crds.flatMap((text) => objectsIn(String(text))) : []
    recorder.debug(`Rendered ${String(body.name)} for ${address}${exact ? '' : ', with some values unknown'}`)
    return { objects: objectsIn(textAt(values, 'manifest') ?? ''), crds, exact, hooks: [], changes: [], staleCrds: [] }
  })
}
