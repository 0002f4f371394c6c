import { existsSync } from 'node:fs'
import fs from 'node:fs/promises'
import os from 'node:os'
import path from 'node:path'
import type { Environment } from '../../model/settings.ts'

/** Where verified engines are kept from one run to the next. Both methods give the folder that holds the program. */
export interface ToolCache {
  find(tool: string, version: string): Promise<string | undefined>
  store(tool: string, version: string, file: string): Promise<string>
}

/** A cache in the user's cache folder, for where no runner provides one. */
export function folderCache(env: Environment): ToolCache {
  const folderOf = (tool: string, version: string): string =>
    path.resolve(env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'), 'tf-crd-apply', tool, version, process.arch)
  return {
    find: async (tool, version) => (existsSync(folderOf(tool, version)) ? folderOf(tool, version) : undefined),
    async store(tool, version, file) {
      const folder = folderOf(tool, version)
      await fs.mkdir(path.dirname(folder), { recursive: true })
      // The folder appears whole or not at all, and another run may get there first.
      const staging = await fs.mkdtemp(`${folder}-`)
      await fs.copyFile(file, path.join(staging, path.basename(file)))
      await fs.rename(staging, folder).catch(() => fs.rm(staging, { recursive: true }))
      return folder
    },
  }
}
