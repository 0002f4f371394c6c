import fs from 'node:fs'
import path from 'node:path'
import { getExecOutput } from '@actions/exec'
import type { Subject } from '../model/report.ts'
import type { Environment } from '../model/settings.ts'

/** For @actions/exec, which takes no variable that is undefined. */
const definedIn = (env: Environment): Record<string, string> =>
  Object.fromEntries(Object.entries(env).flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])))

/** Names the root module so that two checkouts of the same files, in different jobs, agree. */
export async function placeOf(directory: string, env: Environment): Promise<Omit<Subject, 'workspace'>> {
  const options = { cwd: directory, env: definedIn(env), silent: true }
  const git = await getExecOutput('git', ['rev-parse', 'HEAD', 'HEAD^{tree}', '--show-prefix'], options).catch(
    () => undefined,
  )
  const [commit, tree, prefix = ''] = git?.stdout.split(/\r?\n/) ?? []
  if (commit) return { directory: prefix.replace(/\/$/, '') || '.', commit, tree }
  // A job may have its files with no git, or one that distrusts their owner.
  const checkout = env.GITHUB_WORKSPACE || env.CI_PROJECT_DIR
  const place = checkout ? path.relative(checkout, directory) || '.' : fs.realpathSync(directory)
  return { directory: place.replaceAll(path.sep, '/'), commit: env.GITHUB_SHA || env.CI_COMMIT_SHA || undefined }
}
