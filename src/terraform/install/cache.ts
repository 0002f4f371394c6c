import { existsSync } from 'node:fs'
import fs from 'node:fs/promises'
import os from 'node:os'
import path from 'node:path'
import type { Environment } from '../../model/settings.ts'

/** Where verified engines and their signing keys are kept from one run to the next. Both methods give the folder that holds the file. */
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
      const name = path.basename(file)
      await fs.copyFile(file, path.join(staging, name))
      await fs.rename(staging, folder).catch(async () => {
        // A renewed key replaces the old one. Windows cannot replace a program that runs, which is the same anyway.
        await fs.rename(path.join(staging, name), path.join(folder, name)).catch(() => {})
        await fs.rm(staging, { recursive: true })
      })
      return folder
    },
  }
}
