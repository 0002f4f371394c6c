import type { Environment } from '../model/settings.ts'
import { type Host, interruptSignal } from '../setup/host.ts'
import { folderCache } from '../terraform/install/cache.ts'
import { runnerCache } from './tool-cache.ts'

export const actionHost = (env: Environment): Omit<Host, 'emit'> => ({
  // The engine, its providers and their scripts have no use for the comment token.
  env: Object.fromEntries(Object.entries(env).filter(([name]) => name !== 'INPUT_GITHUB-TOKEN')),
  signal: interruptSignal(),
  toolCache: env.RUNNER_TOOL_CACHE ? runnerCache : folderCache(env),
  installsEngine: true,
  wantsOutputs: true,
})
