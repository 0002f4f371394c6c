// The root module's backend as it is declared. `init` need not have run, or have passed.
import { parseConfiguration } from '../configuration/configuration.ts'
import { readModuleFiles } from '../configuration/sources.ts'
import { blocksOf } from '../configuration/syntax.ts'
import { textAt } from '../model/instance.ts'
import type { ObjectRef } from '../model/object.ts'
import type { Environment, Settings } from '../model/settings.ts'
import { readOnce } from '../options/read-once.ts'
import { initialisedBackend } from '../terraform/backend.ts'
import { currentWorkspace } from '../terraform/workspace.ts'

export interface DeclaredBackend {
  type: string
  /** A setting that is one word: from `backend-config`, or else as the block has it. */
  setting(name: string): string | undefined
}

export async function declaredBackend({
  workingDirectory,
  backendConfig,
}: Settings): Promise<DeclaredBackend | undefined> {
  const files = readModuleFiles(workingDirectory, '.', 'tofu').filter(({ text }) => text.includes('backend'))
  if (files.length === 0) return undefined
  const { modules } = await parseConfiguration([{ prefix: '', directory: '.', files }])
  const block = modules
    .get('')
    ?.allBlocks.filter(({ type }) => type === 'terraform')
    .flatMap((each) => blocksOf(each, 'backend'))
    .at(-1)
  if (!block) return undefined
  const given = await Promise.all(
    backendConfig.map(async (item) =>
      item.includes('=') ? item : String(await readOnce('backend-config', item, workingDirectory)),
    ),
  )
  const setting = (name: string): string | undefined => {
    const pattern = new RegExp(`^\\s*${name}\\s*=\\s*"?([^"\\s]+)`, 'm')
    const written = block.attributes.get(name)
    const override = given.map((text) => pattern.exec(text)?.[1]).findLast(Boolean)
    return override ?? (written && String(written.constant() ?? written.text))
  }
  return { type: block.labels[0] ?? '', setting }
}

/** The Lease that is the lock of a state in the kubernetes backend. Undefined for any other backend. */
export async function stateLease(
  settings: Settings,
  env: Environment,
  workspace = currentWorkspace(settings.workingDirectory, env),
): Promise<ObjectRef | undefined> {
  const declared = await declaredBackend(settings)
  if (declared?.type !== 'kubernetes') return undefined
  const { config } = initialisedBackend(settings.workingDirectory, env)
  const setting = (name: string): string | undefined => declared.setting(name) ?? textAt(config, name)
  return {
    group: 'coordination.k8s.io',
    kind: 'Lease',
    namespace: setting('namespace') || env.KUBE_NAMESPACE || 'default',
    name: `lock-tfstate-${workspace}-${setting('secret_suffix') ?? 'SUFFIX'}`,
  }
}
