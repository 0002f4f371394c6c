import path from 'node:path'
import type { ToolCache } from '../terraform/install/cache.ts'

/** The runner's own cache of tools, which a self-hosted runner keeps from job to job. */
export const runnerCache: ToolCache = {
  find: async (tool, version) => (await import('@actions/tool-cache')).find(tool, version) || undefined,
  store: async (tool, version, file) =>
    (await import('@actions/tool-cache')).cacheFile(file, path.basename(file), tool, version),
}
