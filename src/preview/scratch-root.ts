// A root module of our own, which stands where the user's does and has its providers.
import fs from 'node:fs'
import type { Values } from '../model/instance.ts'
import type { Environment } from '../model/settings.ts'
import type { RootModule } from '../setup/root-module.ts'
import { LOCK_FILE, type LockedProvider } from '../terraform/lock-file.ts'
import type { ShadowFiles } from '../terraform/shadow.ts'
import { stateBindings } from '../terraform/workspace.ts'

/** The files that make a folder the user's root module, and those that an apply may write there. */
const ROOT_FILE = /\.(tf|tofu|auto\.tfvars)(\.json)?$|^terraform\.tfvars(\.json)?$|\.tfstate(\.|$)|^crash\.log$/

export interface ScratchResource {
  name: string
  body: Values
  /** The block of its provider. */
  provider: Values
  /** The names of the resources that go first. */
  after?: readonly string[]
  /** What state holds of it. */
  stored?: { values: Values; schemaVersion?: number }
  /** The id of an object that exists, to take over. */
  importId?: string
}

/** A provider's own variables would beat its block, or lead it to another cluster or to a SQL store. */
export const withoutClusterAccess = (env: Environment): Environment =>
  Object.fromEntries(Object.keys(env).flatMap((name) => (/^(KUBE_|HELM_DRIVER)/.test(name) ? [[name, undefined]] : [])))

/** In JSON syntax every string is a template, and the user's text must stay text. */
const asText = (_: string, value: unknown): unknown =>
  typeof value === 'string' ? value.replace(/([$%])\{/g, '$1$1{') : value

/** The configuration and the state of resources of one type. `source` is the address of their provider. */
function scratchModule(source: string, type: string, resources: readonly ScratchResource[]): ShadowFiles {
  const local = source.split('/').at(-1) ?? ''
  const providers = [...new Set(resources.map(({ provider }) => JSON.stringify(provider)))]
  const aliasOf = ({ provider }: ScratchResource): string => `p${providers.indexOf(JSON.stringify(provider))}`
  const blocks = resources.map((each) => [
    each.name,
    { ...each.body, provider: `${local}.${aliasOf(each)}`, depends_on: each.after?.map((name) => `${type}.${name}`) },
  ])
  const imports = resources
    .filter(({ importId }) => importId)
    .map((each) => ({ to: `${type}.${each.name}`, id: each.importId, provider: `${local}.${aliasOf(each)}` }))
  const root = {
    terraform: { required_providers: { [local]: { source } } },
    provider: { [local]: providers.map((text, index) => ({ ...JSON.parse(text), alias: `p${index}` })) },
    resource: { [type]: Object.fromEntries(blocks) },
    import: imports.length > 0 ? imports : undefined,
  }
  const stored = resources
    .filter((each) => each.stored)
    .map((each) => ({
      mode: 'managed',
      type,
      name: each.name,
      provider: `provider["${source}"].${aliasOf(each)}`,
      instances: [{ schema_version: each.stored?.schemaVersion, attributes: each.stored?.values }],
    }))
  return new Map([
    ['main.tf.json', JSON.stringify(root, asText)],
    ['terraform.tfstate', JSON.stringify({ version: 4, serial: 1, lineage: 'scratch', resources: stored })],
  ])
}

/** In the place of the user's root module, a relative path leads to the same chart, program or kubeconfig. */
export function scratchFiles(
  { directory, env }: RootModule,
  { source, block }: LockedProvider,
  type: string,
  resources: readonly ScratchResource[],
): ShadowFiles {
  const hidden = [...fs.readdirSync(directory).filter((name) => ROOT_FILE.test(name)), ...stateBindings(directory, env)]
  return new Map([
    ...hidden.map((name): [string, string | null] => [name, null]),
    [LOCK_FILE, block],
    ...scratchModule(source, type, resources),
  ])
}
