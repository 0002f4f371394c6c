// The engine's plan holds its configuration. A phased plan is made again from the checkout, and a provider reads a
// chart only at the apply, so those files must still be the ones that were planned.
import { createHash } from 'node:crypto'
import path from 'node:path'
import { chartDigest } from '../configuration/chart-files.ts'
import { readSources } from '../configuration/sources.ts'
import { unique } from '../model/collections.ts'
import { RunError } from '../model/failure.ts'
import { isRelease } from '../model/resource-types.ts'
import type { Seals } from '../model/seals.ts'
import type { Environment } from '../model/settings.ts'
import { indented } from '../model/text.ts'
import type { EngineName } from '../terraform/identity.ts'
import { lockedProviders } from '../terraform/lock-file.ts'
import type { PlanValues } from '../terraform/plan-json.ts'
import { dataDirectory } from '../terraform/workspace.ts'
import type { SavedPlan } from './saved-plan.ts'

/** A module's files are named by its address, since `init` may put it elsewhere in another job. */
export function sourcesIn(directory: string, env: Environment, engine: EngineName): Record<string, string> {
  const files = readSources(directory, dataDirectory(directory, env), engine).flatMap(({ prefix, files }) =>
    files.map(({ name, text }) => [
      `${path.posix.basename(name)}${prefix && ` of ${prefix.slice(0, -1)}`}`,
      createHash('sha256')
        .update(text.replace(/^\uFEFF|\r(?=\n)/g, ''))
        .digest('hex'),
    ]),
  )
  const providers = lockedProviders(directory).map(({ source, version }) => [`the version of ${source}`, version])
  return Object.fromEntries([...files, ...providers])
}

export const chartsIn = (directory: string, { planned }: PlanValues): SavedPlan['charts'] =>
  [...planned.values()].flatMap(({ address, actions, after }) => {
    const release = { chart: after?.chart, repository: after?.repository, dependency_update: after?.dependency_update }
    const digest = isRelease(address) && !actions.includes('no-op') && chartDigest(directory, release)
    return digest ? [{ address, release, digest }] : []
  })

/** The seals of the releases whose objects may change though no local chart does, if there are any. */
export function sealsBeyondFiles(seals: Seals | undefined, { planned }: PlanValues): Seals | undefined {
  const releases = Object.entries(seals?.releases ?? {}).filter(([address, { files, objects }]) => {
    const postrender = [planned.get(address)?.after?.postrender ?? []].flat()
    return objects && (files === undefined || postrender.length > 0)
  })
  const others = { values: {}, blocks: {}, clusters: {} }
  return seals && releases.length > 0 ? { ...seals, ...others, releases: Object.fromEntries(releases) } : undefined
}

/** Throws if any file is not as it was. `current` is what `sourcesIn` gives now. */
export function checkFiles(
  directory: string,
  { sources, charts }: Pick<SavedPlan, 'sources' | 'charts'>,
  current: Record<string, string> = {},
): void {
  const names = sources ? unique([...Object.keys(sources), ...Object.keys(current)]) : []
  const edited = [
    ...names.filter((name) => sources?.[name] !== current[name]),
    ...charts
      .filter(({ release, digest }) => chartDigest(directory, release) !== digest)
      .map(({ address }) => `the chart of ${address}`),
  ]
  if (edited.length > 0)
    throw new RunError({
      reason: 'not-reviewed',
      message: `These have changed since the plan was saved:\n${indented(edited)}\nRun plan again.`,
    })
}
