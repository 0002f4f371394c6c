// One engine call, in which the user's own helm provider applies some releases against the overlay.

import { withoutValues } from '../../explain/redact.ts'
import type { ApiClient } from '../../kubernetes/client.ts'
import type { Storage } from '../../kubernetes/releases.ts'
import { memoize } from '../../model/collections.ts'
import type { Diagnostic } from '../../model/diagnostic.ts'
import type { Values } from '../../model/instance.ts'
import { isRelease, RELEASE_TYPE } from '../../model/resource-types.ts'
import type { Environment } from '../../model/settings.ts'
import type { Run } from '../../setup/run.ts'
import type { LockedProvider } from '../../terraform/lock-file.ts'
import { Overlay } from '../overlay.ts'
import { type ScratchResource, scratchFiles, withoutClusterAccess } from '../scratch-root.ts'
import { MemoryCluster, type Recording, type Scene } from './memory-cluster.ts'

/** One configuration of the helm provider. */
export interface Site {
  /** Absent for a cluster that does not exist yet, or does not answer. */
  client?: ApiClient
  /** Absent if Helm keeps its records outside the cluster. */
  storage?: Storage
  /** The arguments that bear on fetching a chart. */
  settings: Values
}

export interface Part extends Pick<ScratchResource, 'body' | 'stored'> {
  site: Site
  scene: Scene
  recording: Recording
  /** Those that it depends on. */
  after: Part[]
}

/** The limit is there to spare an API server, and the overlay asks for each group only once. */
const BURST_LIMIT = 10_000

const inOneLine = ({ summary, detail }: Diagnostic): string =>
  withoutValues([summary, detail].filter(Boolean).join(': '))
    .replace(/\s*\n\s*/g, ' ')
    .trim()

/**
 * Fills the recording of each part, and returns the errors. A part that has neither was not reached: the engine stops
 * at a chart that it cannot load, and skips what depends on a failure. No two parts may have one name at one site.
 */
export async function perform(
  { engine, root, recorder }: Pick<Run, 'engine' | 'root' | 'recorder'>,
  helm: LockedProvider,
  parts: readonly Part[],
  variables: Environment = {},
): Promise<Map<Part, string>> {
  const overlay = await Overlay.start()
  recorder.hide([overlay.secret])
  try {
    const providerOf = memoize((site: Site): Values => {
      const own = parts.filter((part) => part.site === site)
      const storage = site.storage ?? 'secrets'
      const cluster = new MemoryCluster(site.client, storage, own, (secret) => recorder.hideSecretsIn(secret))
      const host = overlay.mount((request) => cluster.answer(request))
      return { ...site.settings, helm_driver: storage.slice(0, -1), burst_limit: BURST_LIMIT, kubernetes: { host } }
    })
    const nameOf = (part: Part): string => `r${parts.indexOf(part)}`
    const resources = parts.map((part) => ({
      ...part,
      name: nameOf(part),
      provider: providerOf(part.site),
      after: part.after.map(nameOf),
    }))
    const env = { ...withoutClusterAccess(root.env), ...variables }
    const errors = await engine.applyScratch(scratchFiles(root, helm, RELEASE_TYPE, resources), env)
    for (const { record } of parts.map(({ recording }) => recording))
      recorder.hideSecretsIn([record?.manifest, record?.hooks.map(({ manifest }) => manifest)])
    const general = errors.find(({ address }) => !isRelease(address ?? ''))
    return new Map(
      parts.flatMap((part) => {
        const error = errors.find(({ address }) => address === `${RELEASE_TYPE}.${nameOf(part)}`) ?? general
        return error ? [[part, inOneLine(error)]] : []
      }),
    )
  } finally {
    overlay.close()
  }
}
