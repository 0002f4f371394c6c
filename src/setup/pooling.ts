// When the provider pool changes nothing but the time.
import { versionConstraints } from '../configuration/providers.ts'
import type { Change } from '../model/change.ts'
import { isCrd } from '../model/object.ts'
import { writerOf } from '../model/resource-types.ts'
import type { Settings } from '../model/settings.ts'
import type { ObjectChanges } from '../objects/changes.ts'
import { satisfies } from '../terraform/install/constraints.ts'
import { pooledProvider } from '../terraform/pool/pool.ts'
import type { Host } from './host.ts'
import type { RootModule } from './root-module.ts'

/**
 * The engine does not hold a provider that it has not started to the configuration's constraints. Where no `init` of
 * this run has done that and the lock file is stale, it must run alone, to say so.
 */
export async function poolSize({ providerProcesses }: Settings, host: Host, root: RootModule): Promise<number> {
  const provider = pooledProvider(root.providers)
  if (!provider || !host.initialised || providerProcesses === 1) return providerProcesses
  const constraints = versionConstraints(await root.configuration(), provider.type)
  const fits = constraints.every((each) => satisfies(provider.version, each.replace(/^\s*(?=\d)/, '=')))
  return fits ? providerProcesses : 1
}

/**
 * Each process reads the cluster's schemas once, so nothing in the apply may change them. A provisioner could, and an
 * engine that it started would inherit the way to the pool.
 */
export async function mayPoolApply(
  root: RootModule,
  changes: readonly Change[],
  { objects, unseen }: ObjectChanges,
): Promise<boolean> {
  if (objects.length === 0 || unseen.length > 0 || objects.some(({ ref }) => isCrd(ref))) return false
  const configuration = await root.configuration()
  return !changes.some(
    ({ address }) =>
      writerOf(address) === 'helm' || configuration.block(address)?.blocks.some(({ type }) => type === 'provisioner'),
  )
}
